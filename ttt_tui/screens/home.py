"""The first screen."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Footer, Static

import assets
from engine.report.columns import fit
from engine.storage.saves import list_saves, unfinished
from ttt_tui.keys import in_order
from ttt_tui.screens.page import HELP, Page
from ttt_tui.screens.saves import SavesScreen
from ttt_tui.screens.settings import SettingsScreen
from ttt_tui.screens.teams import TeamsScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.ballpark import ballpark
from ttt_tui.widgets.rows import Rows


class MenuItem(NamedTuple):
    key: str
    label: str
    detail: str
    open: Callable[[], Awaitable[object]]


class HomeScreen(Page):
    DEFAULT_CSS = stylesheet("home")
    AUTO_FOCUS = "Rows"
    HEADING = "Top of the Tenth"
    ABOUT = (
        "Choose any two teams since 1871, hand in the lineup cards, and let the dice and the "
        "players' cards decide each play. Enter takes the sensible choice at every step.\n\n"
        "A game is saved after every play, so you can leave at any moment and continue later."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter,space", "choose", "Choose", key_display="Enter"),
        *(Binding(key, f"shortcut('{key}')", show=False) for key in "cntgs"),
        Binding("q", "app.quit", "Quit"),
        HELP,
    )

    def __init__(self) -> None:
        super().__init__()
        # Filled at once, because a key that was typed ahead comes before the screen is mounted.
        self._menu = Rows(_describe, list(self._entries()), id="menu")

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(ballpark(), id="ballpark")
            yield Static(assets.read("art/marquee.txt").rstrip("\n"), id="marquee")
            yield Static("Dice baseball with every real team since 1871", id="motto")
            yield self._menu
        yield Footer(compact=True)

    def on_screen_resume(self) -> None:
        self._menu.show(list(self._entries()))

    @on(Rows.Chosen)
    async def action_choose(self) -> None:
        if entry := self._menu.item:
            await entry.open()

    async def action_shortcut(self, key: str) -> None:
        for entry in self._menu.items:
            if entry.key == key:
                await entry.open()

    async def _catalogue(self) -> None:
        # Imported here, so that the first screen does not wait for it.
        from ttt_tui.screens.projects.catalogue import CatalogueScreen

        await self.app.push_screen(CatalogueScreen())

    def _entries(self) -> Iterator[MenuItem]:
        push, listings = self.app.push_screen, list_saves()
        if latest := unfinished(listings):
            detail = f"{latest.summary.title}, {latest.state}"
            yield MenuItem("c", "Continue", detail, partial(self.resume, latest.path))
        yield MenuItem("n", "New game", "Any two teams, of any eras", lambda: push(TeamsScreen()))
        yield MenuItem("t", "Tournament", "Brackets, series, seasons and drafts", self._catalogue)
        if listings:
            detail = f"{len(listings)} saved"
            if damaged := sum(bool(each.problem) for each in listings):
                detail += f", of which {damaged} cannot be read"
            yield MenuItem("g", "Saved games", detail, lambda: push(SavesScreen()))
        yield MenuItem("s", "Settings", "Rules, era and theme", lambda: push(SettingsScreen()))
        yield MenuItem("q", "Quit", "", self.app.action_quit)


def _describe(entry: MenuItem, width: int) -> Content:
    return Content.assemble(
        (f"{entry.key}  ", "bold $accent"),
        (fit(entry.label, 13), "bold"),
        (fit(entry.detail, width - 16), "$secondary"),
    )
