"""Covers the app for as long as the terminal is too small to show it."""

from textual.app import ComposeResult
from textual.geometry import Size
from textual.widgets import Static

from ttt_tui.screens.base import Overlay
from ttt_tui.styles import stylesheet

# A standard terminal, less the row that tmux or screen takes.
SMALLEST = Size(80, 23)


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


class TooSmallScreen(Overlay[None]):
    DEFAULT_CSS = stylesheet("too_small")
    BINDINGS = [("q,ctrl+c", "app.quit")]  # noqa: RUF012

    def compose(self) -> ComposeResult:
        yield Static()

    def on_resize(self) -> None:
        self._check()

    def on_screen_resume(self) -> None:
        self._check()

    def _check(self) -> None:
        size = self.app.size
        if not fits(size):
            self.query_one(Static).update(
                "[b $accent]The terminal is too small[/]\n"
                f"It is {size.width}×{size.height}, and needs {SMALLEST.width}×{SMALLEST.height}.\n"
                "Enlarge it to go on, or press q to quit."
            )
        elif self.is_active:
            self.dismiss()
