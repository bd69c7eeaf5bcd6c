from typing import NamedTuple

import pytest

from ttt_tui.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def ttt(capsys):
    def run(*argv):
        try:
            status = main([str(each) for each in argv])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run
