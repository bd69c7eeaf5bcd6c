"""The list of saves."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from engine.report.columns import fit
from engine.storage import paths
from engine.storage.manage_saves import copy_save, rename_save
from engine.storage.opening import checked_saves
from engine.storage.saves import SaveListing
from engine.text.plain import require_name
from engine.text.prose import counted
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import TextDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.widgets.rows import Rows

_STATE, _WHEN = 26, 16
_STEPS = {"project": "game", "draft": "pick"}  # What a save's `plays` counts, if not plays.


class SavesScreen(Page):
    AUTO_FOCUS = "Rows"
    HEADING = "Saved games"
    ABOUT = (
        "Every game, competition and draft is here, the latest first. Enter continues one, or "
        "shows a finished one. A copy can be played separately, and has the same dice to come.\n\n"
        "A file that cannot be read is listed with the reason, and is never changed. Enter "
        "offers its last good copy."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "open", "Open", key_display="Enter"),
        Binding("r", "rename", "Rename"),
        Binding("c", "copy", "Copy"),
        Binding("d,delete", "delete", "Delete", key_display="d"),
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
        self._show()

    def on_rows_highlighted(self) -> None:
        if listing := self._saves.item:
            summary = listing.summary
            plays = counted(summary.plays, _STEPS.get(summary.kind, "play"))
            about = listing.problem or f"{summary.status}, after {plays}.\n{listing.path.name}"
            self._about.update(Content(about))
        else:
            self._about.update("")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("open", "rename", "copy", "delete") or bool(self._saves.items)

    def why_unusable(self, key: str) -> str:
        return "There are no saves yet." if key in ("enter", "r", "c", "d", "delete") else ""

    @on(Rows.Chosen)
    async def action_open(self) -> None:
        if listing := self._saves.item:
            await self.app.open_save(listing.path)

    async def action_rename(self) -> None:
        def rename(title: str) -> None:
            if listing:
                rename_save(listing.path, title)
                self._show()

        if listing := self._readable():
            hint = f"It is now called {listing.summary.title}."
            await self.ask(TextDialog("A new name", hint, require_name), rename)

    def action_copy(self) -> None:
        if listing := self._readable():
            with self.warning_of_errors():
                self._show(copy_save(listing.path, listing.summary.title))

    async def action_delete(self) -> None:
        if not (listing := self._saves.item):
            return

        def delete() -> None:
            paths.remove(listing.path)
            self._show()

        await self.confirm(f"Delete {listing.summary.title}?", "Yes, delete it for good", delete)

    def _readable(self) -> SaveListing | None:
        listing = self._saves.item
        if listing and listing.problem:
            self.app.warn(f"{listing.problem} The save has been left as it is.")
            return None
        return listing

    def _show(self, at: Path | None = None) -> None:
        listings = checked_saves()
        found = (number for number, each in enumerate(listings) if each.path == at)
        self._saves.show(listings, next(found, self._saves.cursor))
        self.refresh_bindings()


def _describe(listing: SaveListing, width: int) -> Content:
    summary = listing.summary
    colour = "$error" if listing.problem else "$secondary" if summary.finished else "$success"
    return Content.assemble(
        fit(summary.title, width - _STATE - _WHEN - 2),
        (f" {fit(listing.state, _STATE)} ", colour),
        (f"{summary.saved:%Y-%m-%d %H:%M}", "$secondary"),
    )
