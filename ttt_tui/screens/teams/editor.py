"""One of the player's own teams: its men, their roles, and what it lacks."""

from contextlib import suppress
from typing import ClassVar, NamedTuple

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static
from textual.worker import Worker, WorkerCancelled

import assets
from engine.baseball.field import POSITION_LABELS
from engine.baseball.team import Player, Team
from engine.errors import TttError
from engine.manager.team_roles import TeamRoles
from engine.report.card_chances import Opposition
from engine.report.columns import fit
from engine.report.players import roster_order, unrated
from engine.report.team_needs import team_needs
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.rulebook import Rulebook
from engine.scouting.custom_club import CustomClub
from engine.setup.team_editor import TeamEditor
from engine.teams.custom.roles import LINEUP_POSITIONS, with_roles
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.page import BACK, HELP, TURN_CARD, Page
from ttt_tui.screens.teams.forms import PlayerForm, TeamForm
from ttt_tui.screens.teams.rater import TeamRater
from ttt_tui.screens.teams.real_seasons import RealSeasonDialog
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.player_row import player_row
from ttt_tui.widgets.rows import Rows

_KINDS = {
    True: "A real player, from any season",
    False: "My own, from figures or a paper card",
}
_HOLDER = 17
_ROTATION, _BULLPEN = "Rotation", "Bullpen"


class PlayerRow(NamedTuple):
    player: Player
    place: int  # In the file.
    number: int = 0  # In the batting order or the rotation, from 1.
    position: int = 0  # In the batting order.
    pitches: bool = False  # Whether he is listed as a pitcher.


class TeamScreen(Page):
    DEFAULT_CSS = stylesheet("team")
    AUTO_FOCUS = "#batters"
    HEADING = "Team"
    ABOUT = assets.read("help/team.txt")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "edit", "Edit", key_display="Enter", tooltip="His figures and ratings"),
        Binding("a", "add", "Add", tooltip="Add a real player, or one of your own"),
        Binding("minus", "move(-1)", "Move", key_display="-+", tooltip="Move him up or down"),
        Binding("plus,equals_sign,shift+down", "move(1)", show=False),
        Binding("shift+up", "move(-1)", show=False),
        Binding("f", "role", "Role", tooltip="Give him a position, or a place in the rotation"),
        Binding("d,delete", "remove", "Remove", key_display="d"),
        Binding("t", "details", "Team", tooltip="The team's name, park, season and ratings"),
        Binding("u", "undo", "Undo", tooltip="Take back the last change"),
        Binding(
            "tab,shift+tab", "other_list", "Batters or pitchers", key_display="Tab", show=False
        ),
        Binding("r", "reset", "Leave this order or rotation to the computer", show=False),
        Binding("g", "next_game", "Show the cards of the next dice game", show=False),
        TURN_CARD,
        BACK,
        HELP,
    )

    book: Rulebook

    def __init__(self, club: CustomClub, player_name: str = "") -> None:
        """The cursor begins on the man of that name."""
        super().__init__()
        self._editor, self._first_name = TeamEditor(club), player_name
        self._batters = Rows(self._describe, id="batters", classes="panel")
        self._pitchers = Rows(self._describe, id="pitchers", classes="panel")
        self._batters.border_title = "Batting order and bench"
        self._pitchers.border_title = "Rotation and bullpen (Tab)"
        self._needs = Static(id="needs")
        self._cards = self._team = Team(club.id, club.year, club.name, club.league, ())
        self._roles = TeamRoles([], [], [], [])
        self._fault = ""  # Why the cards could not be dealt.
        self._league: Opposition | None = None
        self._rating: Worker[None] | None = None

    @property
    def _list(self) -> Rows[PlayerRow]:
        return self._pitchers if self.focused is self._pitchers else self._batters

    def body(self) -> ComposeResult:
        self._use(TeamRater(self.app))
        yield Horizontal(self._batters, self._pitchers)
        yield self._needs
        yield CardView(self.book)

    def on_mount(self) -> None:
        self._rate()

    @on(Rows.Highlighted)
    def on_descendant_focus(self) -> None:
        self._show_card()

    @on(Rows.Chosen)
    async def action_edit(self) -> None:
        if row := await self._row(needs_cards=False):
            await self._open_form(row.place)

    async def action_add(self) -> None:
        async def add(is_real: bool) -> None:
            if is_real:
                await self.app.push_screen(RealSeasonDialog(self._editor, added))
            else:
                await self._open_form(None)

        def added() -> None:
            self._rate(self._editor.club.players - 1)

        await self.ask(ChoiceDialog("Add a player", _KINDS, True), add)

    async def action_move(self, step: int) -> None:
        if not (row := await self._row()):
            return
        with self.warning_of_errors():
            if not row.number:
                self.app.refuse("First give him a place in the order or the rotation, with f.")
            elif row.pitches:
                self._editor.move_in_rotation(self._team, row.player, step)
            else:
                self._editor.move_in_order(self._team, row.player, step)
            self._show(row.place)

    async def action_role(self) -> None:
        if not (row := await self._row()):
            return
        player, roles = row.player, self._roles

        def give(role: str) -> None:
            if role == _BULLPEN:
                self._editor.to_bullpen(self._team, player)
            elif role == _ROTATION:
                self._editor.to_rotation(self._team, player)
            else:
                self._editor.give_position(self._team, player, LINEUP_POSITIONS[role])
            self._show(row.place)

        labels = _role_labels(row, roles)
        now = POSITION_LABELS[row.position] or player.positions.partition("-")[0]
        if row.pitches:
            now = _BULLPEN if row.number else _ROTATION
        first = now if now in labels else next(iter(labels))
        await self.ask(ChoiceDialog(f"A role for {player.name}", labels, first), give)

    async def action_remove(self) -> None:
        if not (row := await self._row(needs_cards=False)):
            return

        def remove() -> None:
            self._editor.remove(row.place)
            self._rate()

        question = f"Remove {row.player.name}?"
        await self.confirm(question, "Yes; u takes it back", remove, no="No, keep him")

    async def action_details(self) -> None:
        await self.app.push_screen(TeamForm(self._editor, self._rater, self._rate))

    def action_undo(self) -> None:
        if not self._editor.can_undo:
            self.app.refuse("Nothing has changed since this team was opened.")
            return
        with self.warning_of_errors():
            self._editor.undo()
            self._rate()

    async def action_other_list(self) -> None:
        await self._wait_for_cards()
        self.set_focus(self._batters if self._list is self._pitchers else self._pitchers)

    async def action_reset(self) -> None:
        if row := await self._row():
            with self.warning_of_errors():
                if row.pitches:
                    self._editor.set_rotation(self._team, [])
                else:
                    self._editor.set_order(self._team, [])
                self._show(row.place)

    async def action_next_game(self) -> None:
        games = list(RULEBOOKS)
        await self._wait_for_cards()
        self._use(TeamRater(self.app, games[(games.index(self.book.key) + 1) % len(games)]))
        self.query_one(CardView).change_game(self.book)
        self._rate()

    async def _open_form(self, place: int | None) -> None:
        def saved() -> None:
            self._rate(self._editor.club.players - 1 if place is None else place)

        await self.app.push_screen(PlayerForm(self._editor, self._rater, place, saved))

    def _use(self, rater: TeamRater) -> None:
        self._rater, self.book = rater, rater.book

    async def _row(self, needs_cards: bool = True) -> PlayerRow | None:
        """The man at the cursor, once the lists are up to date."""
        await self._wait_for_cards()
        if self._fault and (needs_cards or self._list.item is None):
            self.app.refuse(self._fault)
            return None
        if self._list.item is None:
            self.app.refuse("Nobody is here yet. Press a to add a player.")
        return self._list.item

    async def _wait_for_cards(self) -> None:
        while self._rating and not self._rating.is_finished:
            with suppress(WorkerCancelled):
                await self._rating.wait()

    def _rate(self, cursor_on: int | None = None) -> None:
        """Deal every card afresh, and then put the cursor on the man at that place in the file."""
        self.workers.cancel_group(self, "league")
        self._league = None
        self.retitle(f"{self._editor.club.title}   {self.book.title} cards (g)")
        self._rating = self._deal(cursor_on)

    @work(exclusive=True, group="rating")
    async def _deal(self, cursor_on: int | None) -> None:
        club = self._editor.club
        try:
            async for name in self._rater.scout(club):
                self._say_busy(f"Rating {name}…")
            self._say_busy("Rating the players…")
            self._cards, self._fault = await self._rater.team(club), ""
        except TttError as error:
            self._show_fault(str(error))
            return
        places = {player.name: place for place, player in enumerate(self._cards.players)}
        self._show(places.get(self._first_name, cursor_on))
        self._first_name = ""
        self._rate_the_league()

    @work(exclusive=True, group="league")
    async def _rate_the_league(self) -> None:
        self._league = await self._rater.league(self._editor.club)
        self._show_card()

    def _show(self, cursor_on: int | None) -> None:
        roster_file = self._editor.club.roster_file
        self._team = with_roles(self._cards, roster_file)
        self._roles = roles = self._editor.roles(self._team)
        place = self._team.players.index
        batters = [PlayerRow(x, place(x), n, at) for n, (x, at) in enumerate(roles.order, 1)]
        batters += [PlayerRow(x, place(x)) for x in roster_order(roles.bench)]
        pitchers = [
            PlayerRow(x, place(x), n, pitches=True) for n, x in enumerate(roles.rotation, 1)
        ]
        pitchers += [PlayerRow(x, place(x), pitches=True) for x in roster_order(roles.bullpen)]
        self._fill(self._batters, batters, cursor_on, bool(self._team.order))
        self._fill(self._pitchers, pitchers, cursor_on, bool(self._team.rotation))
        for rows in (self._list, self._batters, self._pitchers):  # A man may be in both.
            if rows.item and rows.item.place == cursor_on:
                self.set_focus(rows)
                break
        colour = "$success" if roster_file.is_finished else "$warning"
        self._needs.update(Content.styled(team_needs(roster_file), colour))

    def _fill(
        self, rows: Rows[PlayerRow], men: list[PlayerRow], cursor_on: int | None, is_named: bool
    ) -> None:
        found = (number for number, each in enumerate(men) if each.place == cursor_on)
        rows.empty = "Press a to add a player."
        rows.show(men, next(found, rows.cursor))
        whose = "a set order" if is_named else "computer's order"
        spare = sum(not each.number for each in men)
        if spare:
            whose += f"; {spare} {'in relief' if rows is self._pitchers else 'on the bench'}"
        rows.border_subtitle = whose if men else ""

    def _say_busy(self, note: str) -> None:
        self._needs.update(Content.styled(note, "italic $secondary"))

    def _show_fault(self, fault: str) -> None:
        """The men are still listed, without cards, so that the one at fault can be mended."""
        men = enumerate(self._editor.club.roster_file.players)
        self._fault = fault
        self._pitchers.empty = self._pitchers.border_subtitle = self._batters.border_subtitle = ""
        self._pitchers.show([])
        self._batters.show([PlayerRow(unrated(each.season), place) for place, each in men])
        self.set_focus(self._batters)
        self._needs.update(Content.styled(fault, "$error"))

    def _show_card(self) -> None:
        if not self._rating or not self._rating.is_finished:  # They may be another game's cards.
            return
        row, chances = None if self._fault else self._list.item, None
        if row and self._league:
            chances = self._league.chances(row.player, row.pitches)
        self.query_one(CardView).show(row.player if row else None, chances=chances)

    def _describe(self, row: PlayerRow, width: int) -> Content:
        position = "P" if row.pitches else POSITION_LABELS[row.position]
        number = Content.styled(str(row.number or " "), "bold $accent")
        is_misplaced = row.position and not row.player.plays(row.position)
        mark = Content.styled("?" if is_misplaced else " ", "$warning")
        return number + mark + player_row(row.player, width - 2, position)


def _role_labels(row: PlayerRow, roles: TeamRoles) -> dict[str, str]:
    """Each position with whoever is there now; and for a man who pitches, the two jobs."""
    player, holders = row.player, {at: each for each, at in roles.order}
    labels = {}
    for label, position in LINEUP_POSITIONS.items():
        holder = holders.get(position)
        whose = "open" if holder is None else f"now {holder.short_name}"
        note = "" if player.plays(position) else "  never played there"
        labels[label] = f"{label:<3} {fit(whose, _HOLDER)}{note}"
    jobs = {_ROTATION: _ROTATION, _BULLPEN: _BULLPEN} if player.workload else {}
    if row.pitches:
        return jobs | {x: labels[x] for x, at in LINEUP_POSITIONS.items() if player.plays(at)}
    return labels | jobs
