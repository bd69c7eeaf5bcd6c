"""The app: its themes, the player's settings, and the stack of screens."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from textual import events
from textual.app import App
from textual.geometry import Size
from textual.screen import Screen

from engine.setup.games import usable_settings
from engine.storage.manage_saves import tidy_data_dir
from engine.storage.settings import Settings
from ttt_tui.screens.home import HomeScreen
from ttt_tui.screens.too_small import TooSmallScreen, fits
from ttt_tui.styles import stylesheet
from ttt_tui.themes import THEMES
from ttt_tui.widgets.autosave import Autosave

_TIME_TO_READ = 12  # Seconds, for a message that names a file and what is wrong with it.


class TttApp(App[None]):
    """Opens at the home screen, or at `first` (a screen or a save) with home behind it."""

    TITLE = "Top of the Tenth"
    CSS = stylesheet("app")
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [("ctrl+c", "quit")]  # noqa: RUF012

    def __init__(
        self,
        first: Screen[Any] | Path | None = None,
        settings: Settings | None = None,
        warnings: Iterable[str] = (),
        real_dice: bool | None = None,
    ) -> None:
        super().__init__()
        self.real_dice = real_dice  # From the command line, for every game that is opened.
        self._first = first
        self._warnings = list(warnings)
        self.settings = settings or usable_settings(self._warnings.append)
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = self.settings.theme

    def get_default_screen(self) -> Screen[None]:
        self._home = HomeScreen()
        return self._home

    def on_mount(self) -> None:
        if isinstance(self._first, Path):
            self._home.call_later(self._home.resume, self._first)
        elif self._first:
            self.push_screen(self._first)
        for warning in dict.fromkeys(self._warnings):
            self.warn(warning)
        self._check_size(self.size)
        self.call_after_refresh(tidy_data_dir)

    def on_resize(self, event: events.Resize) -> None:
        if self._is_mounted:
            self._check_size(event.size)

    async def action_quit(self) -> None:
        savers = [saver for screen in self.screen_stack for saver in screen.query(Autosave)]
        if all([saver.may_leave() for saver in savers]):  # noqa: C419  Each must have its try.
            self.exit()

    def warn(self, message: str) -> None:
        self.notify(message, severity="warning", timeout=_TIME_TO_READ, markup=False)

    async def open_from_home(self, screen: Screen[Any]) -> None:
        """Show a screen in place of those that led to it, so that leaving it goes home."""
        with self.batch_update():
            while len(self.screen_stack) > 1:
                self.pop_screen()
            await self.push_screen(screen)

    def _check_size(self, size: Size) -> None:
        if not fits(size) and not isinstance(self.screen, TooSmallScreen):
            self.push_screen(TooSmallScreen())
