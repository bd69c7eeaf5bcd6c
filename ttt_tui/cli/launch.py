"""Opens the app from a command."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from textual.screen import Screen

from engine.errors import TttError
from ttt_tui.app import TttApp


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def require_terminal() -> None:
    if not has_terminal():
        raise TttError("The app needs a terminal. For a script, see `ttt sim --help`.")


def open_app(
    first: Screen[Any] | Path | None = None,
    warnings: Iterable[str] = (),
    real_dice: bool | None = None,
) -> None:
    require_terminal()
    app = TttApp(first, warnings=warnings, real_dice=real_dice)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
