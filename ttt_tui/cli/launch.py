"""Opens the app from a command."""

import sys
from collections.abc import Iterable
from typing import Any

from textual.screen import Screen

from engine.errors import TttError
from ttt_tui.app import TttApp


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise TttError("The app needs a terminal. For a script, see `ttt sim --help`.")


def open_app(
    first: Screen[Any] | None = None, warnings: Iterable[str] = (), real_dice: bool | None = None
) -> None:
    require_terminal()
    app = TttApp(first, warnings=warnings, real_dice=real_dice)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
