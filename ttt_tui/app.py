"""The app: its themes, the player's settings, and the stack of screens."""

from typing import Any

from textual.app import App
from textual.screen import Screen

from engine.storage.settings import Settings
from ttt_tui.styles import stylesheet
from ttt_tui.themes import THEMES


class TttApp(App[None]):
    """Opens at the home screen, or at `first` with the home screen behind it."""

    TITLE = "Top of the Tenth"
    CSS = stylesheet("app")
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, first: Screen[Any] | None = None, settings: Settings | None = None) -> None:
        super().__init__()
        self._first = first
        self.settings = settings or Settings()
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = self.settings.theme

    def on_mount(self) -> None:
        if self._first:
            self.push_screen(self._first)
