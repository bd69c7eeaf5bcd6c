"""A search for a club, with a look at its cards."""

import asyncio
from collections.abc import Sequence
from itertools import chain
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid
from textual.content import Content
from textual.widgets import Input

from engine.baseball.team import Player, Team
from engine.errors import TttError
from engine.imports.roster_files import new_roster
from engine.imports.roster_writer import write_real_club
from engine.report.card_chances import Opposition, against_league
from engine.report.club_notes import note
from engine.report.columns import cells, fit
from engine.report.players import roster_order
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rulebook import Rulebook
from engine.scouting.custom_club import CustomClub
from engine.setup.clubs import players_clubs
from engine.setup.games import usable_rules
from engine.teams import search
from engine.teams.drafted import DraftedClub
from engine.teams.entering import enter, require_nine
from engine.teams.search import SearchResult
from engine.text.plain import PLAIN_TEXT
from engine.text.prose import counted
from rosters import bundle
from rosters.records import LEAGUE_NAMES, Career, Club, write_year
from ttt_tui.background import in_background
from ttt_tui.keys import in_order
from ttt_tui.screens.careers import CareerPage
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.page import BACK, HELP, TURN_CARD, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.player_row import player_row
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.text_box import TextBox

_PAUSE = 0.12  # Judged: seconds that the cursor rests on a club before its cards are dealt.
_ROOM_FOR_NOTES = 60


class ClubSearch(Page):
    DEFAULT_CSS = stylesheet("club_search")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "choose", "Choose", key_display="Enter"),
        Binding("enter", "career", "Career", key_display="Enter", tooltip="His career and awards"),
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("tab", "app.focus_next", "Teams or players", key_display="Tab"),
        Binding("e", "edit", "Edit team"),
        TURN_CARD,
        BACK,
        HELP,
    )

    book: Rulebook

    def __init__(self) -> None:
        super().__init__()
        self._own, self._problems = players_clubs(unfinished_too=True)
        self._league: Opposition | None = None  # Of the team on show, once it is rated.
        self._edited = ""  # The name of the player to go back to.
        self.chosen: list[Club] = []
        self._searched: str | None = None
        self._search = TextBox(
            placeholder="27 yanks, 1975-CIN, federal league, josh gibson…",
            max_length=80,
            restrict=PLAIN_TEXT,
        )
        self._clubs = Rows(_describe, empty="No team fits.", id="clubs", classes="panel -active")
        self._clubs.can_focus = False
        self._players = Rows[Player](player_row, id="players", classes="panel")

    def hits(self, text: str) -> list[SearchResult]:
        return search.search_with(self._own, text)

    async def choose(self, club: Club) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self.book = rulebook(self.app.settings.game)
        self._rules = usable_rules(self.app.settings, self.app.warn)
        yield self._search
        with Grid():
            yield self._clubs
            yield self._players
            yield CardView(self.book)

    def on_mount(self) -> None:
        self.run_worker(search.prepare, thread=True)
        for problem in filter(None, (bundle.complaint(), *self._problems)):
            self.app.warn(problem)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Keys that move the cursor belong to the part that has the focus."""
        among_players = self.focused is self._players
        if action in ("edit", "career"):
            return among_players
        if action == "turn_card":
            return among_players or self._search.cursor_at_end
        return not (among_players and action in ("choose", "step", "page"))

    def on_descendant_focus(self) -> None:
        self._clubs.set_class(self._search.has_focus, "-active")

    @on(Input.Changed)
    def _find(self) -> None:
        if self._searched == self._search.value:
            return
        self._searched = self._search.value
        hits = self.hits(self._searched)
        # The same club twice is allowed, but is nobody's first thought.
        fresh = (number for number, hit in enumerate(hits) if hit.club not in self.chosen)
        self._clubs.show(hits, next(fresh, 0))
        self._clubs.border_subtitle = counted(len(hits), "team")

    @on(Rows.Highlighted, "#clubs")
    @work(exclusive=True, group="preview")
    async def _preview(self) -> None:
        hit = self._clubs.item
        self._league = None
        self._players.empty = ""
        self._players.show([])
        club = hit.club if hit else None
        self._players.border_title = Content(club.title if club else "")
        self._players.border_subtitle = Content(_standing(club) if club else "")
        if hit is None:
            return
        await asyncio.sleep(_PAUSE)
        try:
            team = await in_background(self._rated_team, hit.club)
        except TttError as error:
            if isinstance(club, CustomClub):
                self.app.warn(str(error))
            else:
                self._players.empty = "Too few players are on record."
            self._players.show([])
            return
        players = roster_order(team.players)
        places = {player.name: place for place, player in enumerate(players)}
        sought = _place_of(hit.player, players) if hit.player else 0
        self._players.show(players, places.get(self._edited, sought))
        self._edited = ""
        self._league = await in_background(
            against_league, self.book, self._rules, team, self.app.settings.era
        )
        self._show_card()

    @on(Rows.Highlighted, "#players")
    def _show_card(self) -> None:
        player, chances = self._players.item, None
        if player and self._league:
            chances = self._league.chances(player, player.is_pitcher)
        self.query_one(CardView).show(player, chances=chances)

    @on(Rows.Chosen, "#clubs")
    async def action_choose(self) -> None:
        await self._catch_up()
        if not (hit := self._clubs.item):
            return
        try:
            require_nine(hit.club)
            await self.choose(hit.club)
        except TttError as error:
            self.app.warn(str(error))

    @on(Rows.Chosen, "#players")
    async def action_career(self) -> None:
        def jump(club_id: str) -> None:
            self._edited = player.name if player else ""
            self._search.value = club_id
            self.set_focus(self._search)

        if player := self._players.item:
            chances = self._league.chances(player, player.is_pitcher) if self._league else None
            await self.app.push_screen(CareerPage(self.book, player, chances, jump))

    async def action_edit(self) -> None:
        hit, player = self._clubs.item, self._players.item
        if hit is None or player is None:
            return

        def edited(_: None) -> None:
            self._own, _problems = players_clubs(unfinished_too=True)
            fresh = {club.id: club for club in self._own}
            self.chosen[:] = [fresh.get(club.id, club) for club in self.chosen]
            self._edited = player.name
            self._clubs.show(self.hits(self._search.value), self._clubs.cursor)

        async def copy(wanted: bool) -> None:
            if wanted:
                club = new_roster(write_real_club(hit.club), hit.club.id)
                self._own.append(club)
                self._search.value = club.id
                await self.app.show_team_editor(club, player.name, edited)

        if isinstance(hit.club, CustomClub):
            await self.app.show_team_editor(hit.club, player.name, edited)
        elif isinstance(hit.club, DraftedClub):
            self.app.warn("A drafted team keeps its players' real cards.")
        else:
            choices = {True: "Copy it to a team of my own", False: "Leave it"}
            await self.ask(ChoiceDialog("A real team cannot be edited", choices, True), copy)

    async def action_step(self, rows: int) -> None:
        await self._catch_up()
        self._clubs.action_step(rows)

    async def action_page(self, pages: int) -> None:
        await self._catch_up()
        self._clubs.action_page(pages)

    async def _catch_up(self) -> None:
        await self._search.catch_up()
        self._find()

    def start_search(self, question: str) -> None:
        self._searched = None
        self._search.border_title = question
        self._search.clear()
        self.set_focus(self._search)
        self._find()

    def _rated_team(self, club: Club) -> Team:
        return enter([club], self.book, self._rules, self.app.settings.era)[0]


def _standing(club: Club) -> str:
    return f"{club.id}  {LEAGUE_NAMES.get(club.league, club.league)}"


def _place_of(sought: Career, players: Sequence[Player]) -> int:
    """A real player on a team of one's own has another id once he is rated."""
    by_id = (place for place, each in enumerate(players) if each.id == sought.id)
    by_name = (place for place, each in enumerate(players) if each.name == sought.name)
    return next(chain(by_id, by_name), 0)


def _describe(hit: SearchResult, width: int) -> Content:
    club = hit.club
    record = (
        f" {club.wins:3}-{club.losses:<3}"
        if club.wins + club.losses and not club.is_decade
        else " " * 8
    )
    if width >= _ROOM_FOR_NOTES:
        record = f" {club.league:<3}{record} {fit(note(hit), 19)}"
    year = f"{write_year(club.year, club.league)} "
    name = fit(club.name, width - len(year) - cells(record))
    return Content.assemble((year, "$primary"), name, (record, "$secondary"))
