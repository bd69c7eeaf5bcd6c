"""The kinds of project that can be started."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Static

from engine.competition import ready_made
from engine.competition.config import MOST_CLUBS, Format
from engine.competition.season.plan import ProjectPlan, title_for, tournament
from engine.setup.games import new_seed
from engine.setup.projects import apply_settings
from rosters.records import Club
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import SearchDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.screens.projects.draft_setup import DraftSetupScreen
from ttt_tui.screens.projects.entering import EntryScreen
from ttt_tui.screens.projects.setup import SetupScreen
from ttt_tui.widgets.keyed_menu import menu_keys, menu_row
from ttt_tui.widgets.rows import Rows

_READY_MADE_FIELD = 8
_LABELS = {
    "t": "Tournament",
    "s": "Series",
    "b": "Best of all time",
    "e": "Best of a decade",
    "f": "Best of a franchise",
    "p": "Real postseason",
    "n": "Champions kept apart",
    "r": "Real season",
    "l": "League",
    "d": "Draft",
}


class Kind(NamedTuple):
    key: str
    detail: str
    about: str
    open: Callable[[], Awaitable[object]]


class CatalogueScreen(Page):
    AUTO_FOCUS = "Rows"
    HEADING = "New competition"
    ABOUT = (
        "Choose a kind of competition. The next screens pick its teams and show its terms, and "
        "Enter takes the sensible choice on each."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        *menu_keys(_LABELS),
        BACK,
        HELP,
    )

    def __init__(self) -> None:
        super().__init__(classes="list-page")
        self._kinds = Rows(_describe, classes="panel")
        self._about = Static(classes="panel about")

    def body(self) -> ComposeResult:
        yield self._kinds
        yield self._about

    def on_mount(self) -> None:
        own, best = self._enter, self._best
        self._kinds.show([
            Kind("t", "Any teams, in a bracket or a round robin",
                 "From 2 to 128 teams of any eras, by single or double elimination or round robin.",
                 partial(own, Format.SINGLE)),
            Kind("s", "Any two teams, best of seven",
                 "Of any length, with rotations, rest days and a bullpen that tires.",
                 partial(own, Format.SERIES)),
            Kind("b", "A ready-made bracket",
                 "The best teams since 1901, with no dynasty in it twice.",
                 partial(best, "Best of all time", ready_made.best_clubs)),
            Kind("e", "From the 1870s on",
                 "The best teams of any ten years.", self._decade),
            Kind("f", "One team's great years",
                 "The best seasons of one franchise, in whatever cities.", self._franchise),
            Kind("p", "Any World Series or whole October",
                 "The real bracket, Negro World Series included.", self._postseason),
            Kind("n", "Negro League champion against the Series winner",
                 "The series that segregation never allowed, for any year from 1920 to 1948.",
                 self._kept_apart),
            Kind("r", "Any league, at full length or shortened",
                 "Real divisions, real trades and the playoffs of its era.", self._season),
            Kind("l", "A season of any teams",
                 "A dated schedule, with divisions and playoffs as you like.",
                 partial(own, Format.SEASON)),
            Kind("d", "Build a team against computer owners",
                 "A snake draft from any seasons. Its teams can then play in any competition.",
                 lambda: self.app.push_screen(DraftSetupScreen())),
        ])  # fmt: skip

    def on_rows_highlighted(self) -> None:
        if kind := self._kinds.item:
            self._about.update(Content(kind.about))

    @on(Rows.Chosen)
    async def action_choose(self) -> None:
        if kind := self._kinds.item:
            await kind.open()

    async def action_shortcut(self, key: str) -> None:
        self._kinds.move_to([kind.key for kind in self._kinds.items].index(key))
        await self.action_choose()

    async def _set_up(
        self, plan: ProjectPlan, best: Callable[[int], Sequence[Club]] | None = None
    ) -> None:
        plan = apply_settings(plan, self.app.settings, new_seed())
        await self.app.push_screen(SetupScreen(plan, best))

    async def _enter(self, format: Format) -> None:
        async def entered(clubs: list[Club]) -> None:
            plan = tournament(title_for(format, clubs), format, clubs)
            plan.mine = frozenset({0})
            if format is Format.SEASON:
                plan.config.qualifiers = 2
            await self._set_up(plan)

        most = 2 if format is Format.SERIES else MOST_CLUBS
        await self.app.push_screen(EntryScreen((), entered, most))

    async def _best(self, title: str, best: Callable[[int], Sequence[Club]]) -> None:
        await self._set_up(tournament(title, Format.SINGLE, best(_READY_MADE_FIELD)), best)

    async def _decade(self) -> None:
        def chosen(decade: int) -> Awaitable[None]:
            return self._best(
                f"Best of the {decade}s", partial(ready_made.best_clubs, decade=decade)
            )

        labels = {decade: f"{decade}s" for decade in ready_made.decades()}
        await self.ask(SearchDialog("Which decade?", labels), chosen)

    async def _franchise(self) -> None:
        def chosen(key: str) -> Awaitable[None]:
            return self._best(f"Best {names[key]}", partial(ready_made.best_clubs, franchise=key))

        names = ready_made.franchises()
        await self.ask(SearchDialog("Which franchise?", names), chosen)

    async def _postseason(self) -> None:
        labels = {each: each.title for each in ready_made.postseasons()}
        dialog = SearchDialog("Which postseason?", labels)
        await self.ask(dialog, lambda chosen: self._set_up(ready_made.real_postseason(chosen)))

    async def _kept_apart(self) -> None:
        def chosen(pair: tuple[Club, Club]) -> Awaitable[None]:
            title = title_for(Format.SERIES, pair)
            return self._set_up(tournament(title, Format.SERIES, pair))

        pairs = ready_made.champions_kept_apart()
        labels = {pair: f"{pair[0].title} v. {pair[1].name}" for pair in pairs}
        await self.ask(SearchDialog("Which champions?", labels), chosen)

    async def _season(self) -> None:
        labels = {
            (year, leagues): f"{ready_made.season_title(year, leagues)} ({leagues})"
            for year, leagues in ready_made.league_seasons()
        }
        dialog = SearchDialog("Which season?", labels)
        await self.ask(dialog, lambda chosen: self._set_up(ready_made.real_season(*chosen)))


def _describe(kind: Kind, width: int) -> Content:
    return menu_row(kind.key, _LABELS[kind.key], kind.detail, 22, width)
