"""What can be seen only from outside the process."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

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


@posix_only
def test_help_into_a_closed_pipe_is_quiet():
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*TTT, "--help"], env=buffered, **pipes) as ttt:
        ttt.stdout.close()
        assert (ttt.stderr.read(), ttt.wait()) == (b"", 141)


@pytest.mark.skipif(sys.platform != "linux", reason="watches for the pool in /proc")
def test_ctrl_c_is_quiet_while_a_replays_workers_start():
    with subprocess.Popen(
        [*TTT, "replay", "1877", "--times", "1000", "--jobs", "2"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as ttt:
        try:
            threads = Path(f"/proc/{ttt.pid}/task")
            while len(list(threads.iterdir())) < 4 and ttt.poll() is None:  # A pool adds three.
                time.sleep(0.01)
            time.sleep(0.1)
            os.killpg(ttt.pid, signal.SIGINT)  # As a terminal does.
            assert (ttt.communicate(timeout=60)[1], ttt.returncode) == (b"", 130)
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
