"""The list of saves."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from engine.exports.columns import fit
from engine.storage.saves import Listing, list_saves
from ttt_tui.keys import in_order
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.widgets.rows import Rows

_STATE, _WHEN = 18, 16


class SavesScreen(Page):
    AUTO_FOCUS = "Rows"
    HEADING = "Saved games"
    ABOUT = (
        "Every game is here, the latest first. Enter continues one, or shows a finished one.\n\n"
        "A file that cannot be read is listed with the reason, and is never changed."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "open", "Open", key_display="Enter"),
        BACK,
        HELP,
    )

    def __init__(self) -> None:
        super().__init__(classes="list-page")
        self._saves = Rows(_describe, empty="There are no saves yet.", classes="panel")
        self._about = Static(classes="panel about")

    def body(self) -> ComposeResult:
        yield self._saves
        yield self._about

    def on_mount(self) -> None:
        self._saves.show(list_saves())

    def on_rows_highlighted(self) -> None:
        if listing := self._saves.item:
            summary = listing.summary
            plays = f"{summary.plays} play{'s' * (summary.plays != 1)}"
            about = listing.problem or f"{summary.status}, after {plays}.\n{listing.path.name}"
            self._about.update(Content(about))

    @on(Rows.Chosen)
    async def action_open(self) -> None:
        if listing := self._saves.item:
            await self.resume(listing.path)


def _describe(listing: Listing, width: int) -> Content:
    summary = listing.summary
    colour = "$error" if listing.problem else "$secondary" if summary.finished else "$success"
    return Content.assemble(
        fit(summary.title, width - _STATE - _WHEN - 2),
        (f" {fit(listing.state, _STATE)} ", colour),
        (f"{summary.saved:%Y-%m-%d %H:%M}", "$secondary"),
    )
