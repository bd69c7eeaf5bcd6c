"""The first screen."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

import assets
from engine.report import credits
from engine.storage.saves import list_saves, unfinished
from ttt_tui.keys import in_order
from ttt_tui.screens.page import HELP, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.ballpark import ballpark
from ttt_tui.widgets.key_footer import KeyFooter
from ttt_tui.widgets.keyed_menu import menu_keys, menu_row
from ttt_tui.widgets.rows import Rows

_LABELS = {
    "c": "Continue",
    "n": "New game",
    "p": "Quick game",
    "t": "Competition",
    "h": "History",
    "m": "Teams",
    "g": "Saved games",
    "b": "Record book",
    "s": "Settings",
}
_WHY_NOT = {
    "c": "There is no unfinished game to continue. Press n for a new one.",
    "g": "There are no saved games yet. Press n for a new one.",
    "b": "There are no records until a game has been saved. Press n for a new one.",
    "escape": "This is the first screen. Press q to quit.",
}


class MenuItem(NamedTuple):
    key: str
    detail: str
    open: Callable[[], Awaitable[object]]


class HomeScreen(Page):
    DEFAULT_CSS = stylesheet("home")
    AUTO_FOCUS = "Rows"
    HEADING = "Top of the Tenth"
    ABOUT = (
        "Choose any two teams since 1871, hand in the lineup cards, and let the dice and the "
        "players' cards decide each play. Enter takes the sensible choice at every step. "
        "Quick game chooses the teams for you, and starts at once. History has real games "
        "to step through, and to take over at any play.\n\n"
        "A game is saved after every play, so you can leave at any moment and continue later. "
        "The record book has the champions and records of all your saves."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        *menu_keys(_LABELS),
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
            yield Static(credits.IN_BRIEF, id="credit")
        yield KeyFooter()

    def on_screen_resume(self) -> None:
        self._menu.show(list(self._entries()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "shortcut" or any(each.key in parameters for each in self._menu.items)

    def why_unusable(self, key: str) -> str:
        return _WHY_NOT.get(key, "")

    @on(Rows.Chosen)
    async def action_choose(self) -> None:
        if entry := self._menu.item:
            await entry.open()

    async def action_shortcut(self, key: str) -> None:
        for entry in self._menu.items:
            if entry.key == key:
                await entry.open()

    def _entries(self) -> Iterator[MenuItem]:
        app, listings = self.app, list_saves()
        if latest := unfinished(listings):
            detail = f"{latest.summary.title}, {latest.state}"
            yield MenuItem("c", detail, partial(app.open_save, latest.path))
        yield MenuItem("n", "Any two teams, of any eras", app.show_new_game)
        yield MenuItem("p", "Play now, with two great teams", app.open_quick_game)
        yield MenuItem("t", "Tournaments, series, seasons and drafts", app.show_new_projects)
        yield MenuItem("h", "Take over any real game, at any play", app.show_history)
        yield MenuItem("m", "Make, import and edit your own", app.show_own_teams)
        if listings:
            detail = f"{len(listings)} saved"
            if damaged := sum(bool(each.problem) for each in listings):
                detail += f", of which {damaged} cannot be read"
            yield MenuItem("g", detail, app.show_saves)
            yield MenuItem("b", "Champions, records and your wins and losses", app.show_record_book)
        yield MenuItem("s", "Rules, era and theme", app.show_settings)
        yield MenuItem("q", "", self.app.action_quit)


def _describe(entry: MenuItem, width: int) -> Content:
    return menu_row(entry.key, _LABELS.get(entry.key, "Quit"), entry.detail, 13, width)
