"""Opens the app from a command."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from textual.worker import WorkerFailed

from engine.errors import TttError
from ttt_tui.app import Crash, TttApp
from ttt_tui.cli.output import complain

if TYPE_CHECKING:
    from ttt_tui.app import Start


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def require_terminal() -> None:
    if not has_terminal():
        raise TttError("The app needs a terminal. For a script, see `ttt sim --help`.")


def open_app(
    first: Start | None = None,
    warnings: Iterable[str] = (),
    real_dice: bool | None = None,
) -> None:
    require_terminal()
    app = TttApp(first, warnings=warnings, real_dice=real_dice)
    app.run()
    if app.crash:
        _explain(app.crash)
    if app.return_code:
        raise SystemExit(app.return_code)


def _explain(crash: Crash) -> None:
    from ttt_tui.crash_report import report_crash

    error = crash.error
    complain(report_crash(error.error if isinstance(error, WorkerFailed) else error))
    if not all(crash.saved):
        complain("The last move could not be saved. `ttt resume` goes on from the save before it.")
    elif crash.saved:
        complain("Your play is saved. `ttt resume` goes on from there.")
