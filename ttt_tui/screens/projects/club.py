"""One club in a project: its active roster, its rotation and its trades."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from engine.baseball.team import Player
from engine.competition.projects import roster_moves
from engine.competition.projects.project import Project
from engine.competition.season.daily_roster import roster_limits
from engine.errors import IllegalError
from engine.report import rest
from engine.report.card_chances import Opposition, against_teams, spread_sample
from engine.report.columns import fit
from engine.report.links import PlayerLink
from engine.report.players import batting_to_date, pitching_to_date, roster_order
from engine.report.projects.background import roster_to_date
from engine.report.projects.results import day_name
from engine.storage.project_folder import ProjectFolder
from engine.text.prose import counted
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import SearchDialog
from ttt_tui.screens.linked_page import Follow
from ttt_tui.screens.page import BACK, HELP, TURN_CARD, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.player_row import player_row
from ttt_tui.widgets.rows import Rows

_NOBODY = -1
_TO_DATE, _TURN, _STATE = 18, 4, 19


class ClubScreen(Page):
    DEFAULT_CSS = stylesheet("club")
    AUTO_FOCUS = "Rows"
    HEADING = "Roster"
    ABOUT = (
        "The team as it stands for its next game. A ● marks the active men, and SP1, SP2 and so on "
        'the rotation. Each man has his real season, and after "now" his figures here so far. The '
        "foot of the list has a pitcher's rest, recent work and usual stamina.\n\n"
        "The computer keeps the roster and the rotation until you change them. After that it only "
        "calls up a stand-in for a man who is hurt, traded or past his usage limit.\n\n"
        "A batting order that you change on the lineup card is remembered, one against "
        "left-handers and one against right-handers."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "open", "Player", key_display="Enter", tooltip="Open his page"),
        Binding("space", "move", "Activate", key_display="Space", tooltip="Call up, or send down"),
        Binding("r", "rotate", "Rotation", tooltip="Put him in the rotation, or take him out"),
        Binding("minus", "reorder(-1)", "Start him earlier or later", key_display="-+", show=False),
        Binding("plus,equals_sign", "reorder(1)", show=False),
        Binding("t", "trade", "Trade", tooltip="Trade him"),
        Binding("m", "manage", "Manage", tooltip="Switch this team between you and the computer"),
        Binding("a", "automatic", "Reset", tooltip="Forget your roster, rotation and lineups"),
        TURN_CARD,
        BACK,
        HELP,
    )

    def __init__(self, folder: ProjectFolder, club: int, follow: Follow, place: int | None) -> None:
        """The cursor starts on the man at this place, if he is still with the club."""
        super().__init__()
        self._follow, self._first = follow, place
        self._folder, self._project, self._club = folder, folder.project, club
        self._entry = self._project.config.entries[club]
        self.book = self._project.book
        self._men = Rows(self._describe, classes="panel")
        self._card = CardView(self.book)
        self._rivals = rivals_of(self._project, club)

    def body(self) -> ComposeResult:
        yield self._men
        yield self._card

    def on_mount(self) -> None:
        self._show()
        if self._first is not None and (man := self._players[self._first]) in self._men.items:
            self._men.move_to(self._men.items.index(man))

    def on_screen_resume(self) -> None:
        self._show()

    def on_rows_highlighted(self) -> None:
        if man := self._men.item:
            work = rest.recent_work(man, self._to_date[man])
            self._men.border_subtitle = work
            self._card.show(man, chances=self._rivals.chances(man, man.is_pitcher))

    @on(Rows.Chosen)
    async def action_open(self) -> None:
        with self.warning_of_errors():
            await self._follow(PlayerLink(self._club, self._players.index(self._man)))

    def action_move(self) -> None:
        active = _toggled(self._ordered(self._entry.active, self._active), self._man)
        self._order(partial(roster_moves.set_active, self._project, self._club, active))

    def action_rotate(self) -> None:
        self._set_rotation(_toggled(self._rotation, self._man))

    def action_reorder(self, step: int) -> None:
        if self._man in (rotation := self._rotation[:]):
            place = rotation.index(self._man)
            rotation.insert(max(0, place + step), rotation.pop(place))
            self._set_rotation(rotation)
        else:
            self.app.refuse("He is not in the rotation. Press r to put him in.")

    def action_manage(self) -> None:
        self._order(partial(setattr, self._entry, "mine", not self._entry.mine))

    def action_automatic(self) -> None:
        self._order(partial(roster_moves.leave_to_computer, self._project, self._club))

    async def action_trade(self) -> None:
        project, man = self._project, self._man

        async def with_club(other: int) -> None:
            men = roster_order(project.clubs.members(other, project.next_day(other)))
            labels = {n: player_row(each, 50).plain for n, each in enumerate(men)}
            dialog = SearchDialog(f"{man.name} for whom?", labels | {_NOBODY: "Nobody"})
            await self.ask(dialog, lambda n: self._order(partial(trade, other, men[n : n + 1])))

        def trade(other: int, men: Sequence[Player]) -> None:
            if self._folder.playing and {self._club, other} & set(self._folder.playing[0].clubs):
                raise IllegalError("A team cannot trade in the middle of its game.")
            day = roster_moves.trade(project, self._club, [man], other, men)
            self.notify(f"The trade takes effect on {day_name(project, day)}.")

        entries = enumerate(project.config.entries)
        clubs = {club: entry.title for club, entry in entries if club != self._club}
        await self.ask(SearchDialog(f"Trade {man.name} to whom?", clubs), with_club)

    @property
    def _players(self) -> Sequence[Player]:
        return self._project.clubs.team(self._club).players

    @property
    def _man(self) -> Player:
        return self._men.items[self._men.cursor]

    def _ordered(self, places: Sequence[int], otherwise: Sequence[Player]) -> list[Player]:
        """The men of a standing order who are still here; or if there is none, the computer's."""
        named = [self._players[place] for place in places]
        return [each for each in named or otherwise if each in self._serving]

    def _set_rotation(self, rotation: Sequence[Player]) -> None:
        self._order(partial(roster_moves.set_rotation, self._project, self._club, rotation))
        if self._entry.rotation and (warning := rest.short_rotation(self._rotation)):
            self.app.warn(warning)

    def _order(self, give: Callable[[], object]) -> None:
        with self.warning_of_errors():
            give()
            self._folder.save_if_possible()
        self._show()

    def _show(self) -> None:
        project, entry = self._project, self._entry
        self._day = project.next_day(self._club)
        daily_roster = project.next_roster(self._club)
        self._serving = project.clubs.members(self._club, self._day)
        self._active, self._starter = daily_roster.active(), daily_roster.pitcher()
        self._rotation = self._ordered(entry.rotation, daily_roster.rotation)
        men = roster_order(dict.fromkeys((*self._serving, *self._active)))
        self._to_date = roster_to_date(project, self._club)
        self._men.show(men, self._men.cursor)
        size, _ = roster_limits(daily_roster.team, entry)
        whose = "your" if entry.active else "the computer's"
        count = f"{len(self._active)} of {size} active, {whose} choice"
        self._men.border_title = Content(f"{entry.title}: {count}")
        self.retitle(f"managed by {'you' if entry.mine else 'the computer'}")

    def _describe(self, player: Player, width: int) -> Content:
        clubs, is_active = self._project.clubs, player in self._active
        tracker, to_date = clubs.tracker(self._club), self._to_date[player]
        turn = f"SP{self._rotation.index(player) + 1}" if player in self._rotation else ""
        state, style = "" if is_active else "inactive", "$secondary"
        if games := tracker.injured().get(player):
            state, style = f"hurt, out {counted(games, 'game')}", "$error"
        elif clubs.is_over_limit(self._club, player, self._day):
            state, style = "past his limit", "$error"
        elif player is self._starter:
            state, style = "starts next", "$success"
        elif not tracker.is_rested(player) or rest.short_rest(player, to_date):
            # The tracker knows nothing of his last outing for another team.
            state, style = "resting", "$warning"
        now = (
            pitching_to_date(to_date.pitching)
            if player.is_pitcher
            else batting_to_date(to_date.batting)
        )
        if to_date.last_outing and is_active:
            state = f"{state} {to_date.last_outing.days_off}d off".strip()
        return Content.assemble(
            ("● ", "$success") if is_active else ("○ ", "$secondary"),
            player_row(player, min(52, width - _TO_DATE - _TURN - _STATE - 2), real=to_date.real),
            fit(f" now {now}", _TO_DATE),
            (fit(turn, _TURN), "bold $primary"),
            (fit(state, _STATE), style),
        )


def rivals_of(project: Project, club: int) -> Opposition:
    """Whom the chances on a club's cards are worked out against."""
    others = [each for each in range(len(project.clubs)) if each != club]
    rivals = [project.clubs.team(each) for each in spread_sample(others)]
    return against_teams(project.book, project.rules, rivals, "rival")


def _toggled(men: Sequence[Player], man: Player) -> list[Player]:
    return [each for each in men if each is not man] if man in men else [*men, man]
