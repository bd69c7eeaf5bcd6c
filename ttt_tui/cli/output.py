"""Standard output and standard error, whatever they lead to."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast

from engine import disk
from engine.errors import TttError


class OutputError(TttError):
    """Standard output refused. It is not a `WriteError`, which a save would try again."""


class _CheckedOutput:
    """Stands in for a stream, so that its failures can be told from those of any file."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise self._failure(error) from error

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise self._failure(error) from error

    def _failure(self, error: OSError) -> Exception:
        _discard(self._stream)
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and disk.IS_WINDOWS):
            return BrokenPipeError()
        return OutputError(f"Cannot write the output: {error.strerror}.")


@contextmanager
def checked_output() -> Iterator[None]:
    """Printing raises `BrokenPipeError` if the reader has gone, and otherwise `OutputError`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            _choose_encoding(stream)
    if sys.stdout is None:
        raise OutputError("Cannot write the output: it is closed.")
    with redirect_stdout(cast(TextIO, _CheckedOutput(sys.stdout))):
        try:
            yield
        finally:
            sys.stdout.flush()  # Also after --help, which leaves by SystemExit.


def complain(message: object) -> None:
    """On standard error, if that will take it."""
    try:
        print(f"ttt: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def confirm(message: str) -> None:
    """Tell a person that a job is done. A script gets only the exit status."""
    if sys.stderr and sys.stderr.isatty():
        print(message, file=sys.stderr)


def _choose_encoding(stream: io.TextIOWrapper) -> None:
    """UTF-8 for a file or a pipe. A terminal keeps its own, with `?` for what that lacks."""
    is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
    stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")


def _discard(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would complain again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
