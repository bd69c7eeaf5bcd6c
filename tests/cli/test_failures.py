"""What a command says when its output, a path or the program itself fails."""

import errno
import io
import os
import sys
from pathlib import Path

import pytest

from engine import disk
from ttt_tui.cli import main, teams


class Refusing(io.StringIO):
    def __init__(self, code):
        self._code = code

    def write(self, text):
        raise OSError(self._code, os.strerror(self._code))


@pytest.mark.parametrize(
    ("code", "on_windows", "status", "message"),
    [
        (errno.ENOSPC, False, 2, "ttt: Cannot write the output: No space left on device.\n"),
        (errno.EINVAL, True, 141, ""),  # A closed pipe.
        (errno.EINVAL, False, 2, "ttt: Cannot write the output: Invalid argument.\n"),
    ],
)
def test_output_that_is_refused(code, on_windows, status, message, ttt, monkeypatch):
    monkeypatch.setattr(disk, "IS_WINDOWS", on_windows)
    monkeypatch.setattr(sys, "stdout", Refusing(code))
    assert ttt("--version") == (status, "", message)


def test_redirected_output_is_utf_8_whatever_the_systems_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(raw := io.BytesIO(), "cp1252"))
    monkeypatch.setattr(teams, "run", lambda _: print("█ Acuña", end=""))
    assert main(["teams"]) == 0
    assert raw.getvalue() == "█ Acuña".encode()


@pytest.mark.parametrize(
    "command",
    [
        "roster 1927-NYA --out",
        "print --out",
        "export last --out",
        "sim 1927-NYA 1927-PHA --retrosheet",
        "check",
        "import lahman",
        "import stats",
        "import retrosheet",
        "resume",
    ],
)
def test_the_home_of_an_unknown_user_is_refused(command, ttt):
    status, _, err = ttt(*command.split(), "~no-such-user/a.html")
    assert (status, "There is no home folder ~no-such-user" in err) == (2, True)


def test_a_fault_in_a_command_is_written_to_a_report(ttt, monkeypatch, data_dir):
    monkeypatch.setattr(teams, "run", lambda _: 1 / 0)
    status, _, err = ttt("teams")
    report = Path(err.partition("A report is in ")[2].strip())
    assert (status, report.parent, "Traceback" in err) == (1, data_dir / "crashes", False)
    assert "ZeroDivisionError: division by zero" in report.read_text(encoding="utf-8")
