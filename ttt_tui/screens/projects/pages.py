"""The pages of a project's players, teams and games, and the way from one to another."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from engine.competition.formats.fixtures import GameResult
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report.links import GameLink, Link, PlayerLink, TeamLink
from engine.report.live import LiveReporter
from engine.report.projects.game_page import game_page
from engine.report.projects.player_page import player_page
from engine.report.projects.team_page import team_page
from engine.storage.project_folder import ProjectFolder
from ttt_tui.base_app import BaseApp
from ttt_tui.keys import in_order
from ttt_tui.screens.base import Overlay
from ttt_tui.screens.careers import follow_real_link
from ttt_tui.screens.linked_page import LinkedPage
from ttt_tui.screens.page import Page
from ttt_tui.screens.projects.club import ClubScreen, rivals_of
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.scorecard import ScorecardView


class ProjectPages:
    """Opens each page over the last, so that Escape goes back the way that it came."""

    def __init__(
        self, screen: Page, folder: ProjectFolder, replay: Callable[[GameResult], Awaitable[None]]
    ) -> None:
        """`screen` is the project's own, and `replay` shows a finished game on the game screen."""
        self._screen, self._folder, self.replay = screen, folder, replay
        self.project = folder.project

    @property
    def _app(self) -> BaseApp:
        return self._screen.app

    async def follow(self, link: Link) -> None:
        match link:
            case PlayerLink(club, place):
                await self._app.push_screen(PlayerPage(self, PlayerKey(club, place)))
            case TeamLink(club):
                await self._app.push_screen(TeamPage(self, club))
            case GameLink(key) if key in self.project.results:
                await self._app.push_screen(GamePage(self, self.project.results[key]))
            case _:
                await follow_real_link(self._app, link)

    async def open_roster(self, club: int, place: int | None = None) -> None:
        """With the cursor on the man at this place, if he is still there."""
        if self._is_in_a_game():
            self._app.refuse("Leave the game first, to change a roster.")
            return
        self.project.clubs.tracker(club)  # A damaged file is then found before the screen opens.
        await self._app.push_screen(ClubScreen(self._folder, club, self.follow, place))

    def _is_in_a_game(self) -> bool:
        """Whether a lineup card or a game is open beneath the pages."""
        stack = self._app.screen_stack
        between = stack[stack.index(self._screen) + 1 :]
        return not all(isinstance(x, LinkedPage | ClubScreen | Overlay) for x in between)


class PlayerPage(LinkedPage):
    HEADING = "Player"
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("c", "roster", "Roster", tooltip="Find him on his team's roster")
    )

    def __init__(self, pages: ProjectPages, who: PlayerKey) -> None:
        self._pages, self._who = pages, who
        figures = Statistics(pages.project)
        self.book = pages.project.book
        card = CardView(self.book, figures.player(who))
        super().__init__(player_page(figures, who), pages.follow, {"Card": card})

    def action_view(self, number: int) -> None:
        super().action_view(number)
        card = self.query_one(CardView)
        if card.display and card.player:  # Its chances take a moment, so they wait to be seen.
            rivals = rivals_of(self._pages.project, self._who.club)
            card.show(card.player, chances=rivals.chances(card.player, card.player.is_pitcher))

    async def action_roster(self) -> None:
        with self.warning_of_errors():
            await self._pages.open_roster(*self._who)


class TeamPage(LinkedPage):
    HEADING = "Team"
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("c", "roster", "Roster", tooltip="Its roster, rotation and trades")
    )

    def __init__(self, pages: ProjectPages, club: int) -> None:
        self._pages, self._club = pages, club
        self._trades = len(pages.project.config.transfers)
        super().__init__(team_page(Statistics(pages.project), club), pages.follow)

    def on_screen_resume(self) -> None:
        project = self._pages.project
        if self._trades != len(project.config.transfers):
            self._trades = len(project.config.transfers)
            self.show_page(team_page(Statistics(project), self._club))

    async def action_roster(self) -> None:
        with self.warning_of_errors():
            await self._pages.open_roster(self._club)


class GamePage(LinkedPage):
    HEADING = "Game"
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("g", "replay", "Dice", tooltip="The game screen, with dice unless simulated"),
        Binding("o", "other_side", "Other team", tooltip="The other team's scorecard"),
        Binding("right", "innings(1)", "Later innings on the scorecard", show=False),
        Binding("left", "innings(-1)", "Earlier innings on the scorecard", show=False),
    )

    def __init__(self, pages: ProjectPages, result: GameResult) -> None:
        self._replay = partial(pages.replay, result)
        self._cards = _scorecards(pages.project, result)
        self._both = VerticalScroll(*self._cards)
        page = game_page(Statistics(pages.project), result, pages.project.game_of(result))
        super().__init__(page, pages.follow, {"Scorecard": self._both})

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("innings", "other_side"):
            return self._both.display
        return super().check_action(action, parameters)

    def action_other_side(self) -> None:
        card = self._cards[0 if self._both.scroll_y else 1]
        self._both.scroll_to_widget(card, animate=False, top=True)

    def action_innings(self, step: int) -> None:
        for card in self._cards:
            card.move(step)

    async def action_replay(self) -> None:
        with self.warning_of_errors():
            await self._replay()


def _scorecards(project: Project, result: GameResult) -> list[ScorecardView]:
    """The visitors' and the home side's."""
    report = LiveReporter(project.match_of(result)).report()
    cards = [ScorecardView(report), ScorecardView(report)]
    for card, side in zip(cards, report.game.sides, strict=True):
        if card.card.side is not side:
            card.turn_over()
    return cards
