"""Opens the app from a command."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.errors import TttError
from ttt_tui.app import TttApp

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
    if app.return_code:
        raise SystemExit(app.return_code)
