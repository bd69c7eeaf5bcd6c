"""What the player is told about a fault in ttt itself."""

import platform
import shlex
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from engine.disk import replace_files
from engine.errors import TttError, WriteError
from rosters.imports import data_dir


def report_crash(error: BaseException) -> str:
    """Write a report, and return the words that say where. With no room for it, they hold it."""
    report = (
        f"ttt {version('ttt')}, Textual {version('textual')}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
        f"{shlex.join(['ttt', *sys.argv[1:]])}\n\n{''.join(traceback.format_exception(error))}"
    )
    name = f"ttt-crash-{datetime.now():%Y-%m-%d-%H%M%S}.txt"
    words = f"Sorry, a fault in the program has stopped it ({type(error).__name__})."
    if isinstance(error, TttError):
        words = str(error)
    folders = [data_dir() / "crashes"]
    with suppress(OSError):
        folders.append(Path(tempfile.gettempdir()))
    for folder in folders:
        with suppress(WriteError):
            replace_files([(folder / name, report.encode(errors="replace"))])
            return f"{words} A report is in {folder / name}"
    return f"{words} No report could be written, so here it is.\n\n{report}"
