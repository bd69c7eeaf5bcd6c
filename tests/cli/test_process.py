"""What can be seen only from outside the process."""

import os
import signal
import subprocess
import sys

import pytest

TTT = (sys.executable, "-m", "ttt_tui")
ENDLESS = (*TTT, "sim", "1877-LS1", "1871-FW1", "--games", "10000000", "--json")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


@posix_only
@pytest.mark.parametrize(
    ("stop", "status"),
    [(lambda ttt: ttt.stdout.close(), 141), (lambda ttt: ttt.send_signal(signal.SIGINT), 130)],
    ids=["closed pipe", "Ctrl-C"],
)
def test_it_ends_quietly(stop, status):
    with subprocess.Popen(
        ENDLESS,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell starts its background jobs with Ctrl-C ignored, and they pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as ttt:
        try:
            ttt.stdout.readline()
            stop(ttt)
            assert (ttt.wait(timeout=60), ttt.stderr.read()) == (status, b"")
        finally:
            ttt.kill()


def test_a_console_without_accents_and_no_textual_loaded():
    done = subprocess.run(
        [sys.executable, "-v", *TTT[1:], "teams", "2023 acuna"],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert b"Ronald Acu?a" in done.stdout
    assert b"import 'engine'" in done.stderr
    assert b"import 'textual'" not in done.stderr
