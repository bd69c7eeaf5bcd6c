"""The draft itself."""

import asyncio
from collections.abc import Callable
from functools import cached_property
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from engine.competition.config import Format
from engine.competition.draft import Draft, DraftConfig, scout
from engine.competition.season.plan import tournament
from engine.report.card_chances import Opposition, against_players
from engine.report.columns import cut, fit
from engine.report.player_lists import ListedPlayer, chances_note
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rulebook import Rulebook
from engine.setup.games import new_seed
from engine.setup.projects import apply_settings, choose_game
from engine.storage.draft_file import DraftFile, save_draft
from engine.teams.drafted import Signing
from engine.text.plain import LONGEST_NAME, require_name
from rosters.records import BENCH
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import ChoiceDialog, SearchDialog, TextDialog, WaitDialog
from ttt_tui.screens.page import HELP, PLAYER_PAGE, Page
from ttt_tui.screens.projects.setup import SetupScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.autosave import Autosave
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.player_list import CURSOR_KEYS, SORT_KEYS, PlayerList
from ttt_tui.widgets.rows import Rows

_EVERYONE = "All"
_PICKING = ("pick", "position", "find", "advise", "finish", "player_page")
_PICKING_KEYS = ("tab", "shift+tab", "slash", "a", "e", "i")
_ROOM_FOR_TEAM_NAMES = 140


def scouting(config: DraftConfig) -> WaitDialog[Draft]:
    def job(tell: Callable[[str], None]) -> Draft:
        return Draft(
            config, scout(config, lambda done, total: tell(f"Season {done + 1} of {total}"))
        )

    return WaitDialog("Scouting the pool", job)


class DraftScreen(Page):
    DEFAULT_CSS = stylesheet("draft")
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (112, "-wide")]  # noqa: RUF012
    HEADING = "Draft"
    ABOUT = (
        "The list holds the men whom you may take now, the most valuable first, with each one's "
        "salary. It leaves out any pick that would keep a team from filling every position or "
        "staying under the cap.\n\n"
        "Each man has his real season, and then his chances of a walk (BB%), a hit (H%), a home "
        "run (HR%) and a strikeout (K%) against the whole pool. Left and Right sort by any of "
        "them; the first sort by a chance takes some seconds. Tab "
        "shows one position; SP and RP have a pitcher's columns. i opens a man's career.\n\n"
        "Advice goes to the man who is furthest ahead of those who will be left at his position. "
        "Under a cap, it passes over a star who would leave too little for the other places.\n\n"
        "When the draft is over, Enter sets up a league of its teams. They also appear in the "
        "team search for any game or competition, for as long as this draft is kept. n renames "
        "your team, or the one whose roster is shown."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "pick", "Draft", key_display="Enter"),
        Binding("enter", "league", "Start a league", key_display="Enter"),
        Binding("tab", "position(1)", "Filter", key_display="Tab", tooltip="Show one position"),
        Binding("shift+tab", "position(-1)", show=False),
        *CURSOR_KEYS,
        *SORT_KEYS[:2],
        Binding("minus", "reverse", "Reverse the order", key_display="-", show=False),
        Binding("a", "advise", "Advice", tooltip="Go to the man whom the computer would take"),
        Binding("e", "finish", "Auto", tooltip="Let the computer make the rest of your picks"),
        Binding("c", "next_club", "Roster", tooltip="See the next team's roster"),
        Binding("n", "rename", "Name the team whose roster is shown", show=False),
        Binding("slash", "find", "Find", tooltip="Find a man by name"),
        PLAYER_PAGE,
        Binding("t", "turn_card", "Show the rest of a long card", show=False),
        Binding("escape,q", "back", "Back", key_display="Esc", tooltip="Leave; the draft is saved"),
        HELP,
    )

    book: Rulebook

    def __init__(self, file: DraftFile, draft: Draft | None = None) -> None:
        """Without a `draft`, it first scouts the pool of the one that is saved."""
        super().__init__()
        self._draft = draft
        self._autosave = Autosave(file.path, lambda: save_draft(file.path, self.draft))
        self._file, self._config = file, file.config
        self.book = rulebook(self._config.game)
        self._role, self._is_waiting = _EVERYONE, True
        self._shown = next((n for n, each in enumerate(self._config.owners) if each.mine), 0)
        self._first_shown = self._shown
        self._pool = PlayerList(empty="Nobody here is open to you.", is_long=True, id="pool")
        self._pool.rows.add_class("-active")
        self._roster = Rows(self._describe_place, id="roster")
        self._roster.can_focus = False
        self._picks, self._card = Static(id="picks"), CardView(self.book, turn_key="(t)")

    @property
    def draft(self) -> Draft:
        assert self._draft is not None
        return self._draft

    @cached_property
    def _opposition(self) -> Opposition:
        prospects = list(self.draft.prospects.values())
        players = (each.player for each in prospects)
        return against_players(self.book, self.book.rules(), prospects[0].team, players, "pool")

    def body(self) -> ComposeResult:
        yield Horizontal(self._pool.add_class("panel", "-active"), self._roster.add_class("panel"))
        yield self._picks
        yield self._card
        yield self._autosave

    def on_mount(self) -> None:
        def scouted(draft: Draft | None) -> None:
            self._draft = draft
            if draft:
                self._let_computer_pick()
            else:
                self.action_back()

        if self._draft:
            scouted(self._draft)
        else:
            self.app.push_screen(scouting(self._config), scouted)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("back", "help"):
            return True
        if self._is_waiting:
            return False
        return (
            self.draft.is_over
            if action == "league"
            else not (action in _PICKING and self.draft.is_over)
        )

    def on_key(self, event: events.Key) -> None:
        """Only a key whose binding is switched off gets this far."""
        if not self._is_waiting and self.draft.is_over and event.key in _PICKING_KEYS:
            self.app.refuse("The draft is over. Enter sets up a league.")

    @on(Rows.Highlighted, "#pool Rows")
    def _show_card(self) -> None:
        self._card.show_listed(self._pool.rows.item)

    async def action_cursor(self, move: str) -> None:
        await self._pool.rows.run_action(move)

    def action_sort(self, step: int) -> None:
        self._pool.sort(step)

    async def action_player_page(self) -> None:
        if man := self._pool.rows.item:
            await self.app.show_player(self.book, man)

    def action_reverse(self) -> None:
        self._pool.reverse()

    @on(Rows.Chosen, "#pool Rows")
    def action_pick(self) -> None:
        if (man := self._pool.rows.item) and self.check_action("pick", ()):
            self._shown = self.draft.on_the_clock
            self.remove_class("-rosters")
            self.draft.pick(man.player.id)
            self._role = _EVERYONE
            self._let_computer_pick()

    def action_back(self) -> None:
        if self._autosave.may_leave():
            super().action_back()

    def action_position(self, step: int) -> None:
        roles = [_EVERYONE, *(role for role in self.draft.places if role != BENCH)]
        self._role = roles[(roles.index(self._role) + step) % len(roles)]
        self._show()

    async def action_find(self) -> None:
        prospects = (self.draft.prospects[player] for player in self.draft.choices())
        labels = {
            each.player.id: f"{each.player.name}, {each.team.short_title}" for each in prospects
        }
        await self.ask(SearchDialog("Find whom?", labels), self._go_to)

    def action_advise(self) -> None:
        self._go_to(self.draft.advice())

    async def action_finish(self) -> None:
        labels = {False: "No, I will make them", True: "Yes, finish the draft"}
        dialog = ChoiceDialog("Let the computer make your picks?", labels, True)
        await self.ask(dialog, self._let_computer_pick)

    def action_next_club(self) -> None:
        """A narrow screen shows each roster in turn, and then none."""
        if self._roster.display:
            self._shown = (self._shown + 1) % len(self._config.owners)
            self.set_class(self._shown != self._first_shown, "-rosters")
        else:
            self._first_shown = self._shown
            self.add_class("-rosters")
        self._show(self._pool.rows.cursor)

    async def action_rename(self) -> None:
        owner = self._config.owners[self._shown]

        def rename(name: str) -> None:
            owner.rename(name)
            self._autosave.save()
            self._show(self._pool.rows.cursor)

        await self.ask(TextDialog(f"Rename the {owner.name}", "A name.", require_name), rename)

    async def action_league(self) -> None:
        config = self._config
        title = f"{config.title[: LONGEST_NAME - 7]} league"
        plan = tournament(title, Format.SEASON, self._file.clubs())
        plan.mine = frozenset(n for n, each in enumerate(config.owners) if each.mine)
        apply_settings(plan, self.app.settings, new_seed())
        choose_game(plan.config, self.app.settings, config.game)
        plan.config.qualifiers = 2
        await self.app.push_screen(SetupScreen(plan))

    def _go_to(self, player: str) -> None:
        self._role = _EVERYONE
        self._show()
        rows = self._pool.rows
        rows.move_to([man.player.id for man in rows.items].index(player))

    def _let_computer_pick(self, for_everyone: bool = False) -> None:
        self._is_waiting = True
        self._pick_until_mine(for_everyone)

    @work
    async def _pick_until_mine(self, for_everyone: bool) -> None:
        draft, owners = self.draft, self._config.owners
        try:
            while not draft.is_over and (for_everyone or not owners[draft.on_the_clock].mine):
                draft.pick(draft.advice())
                made, total = len(self._config.picks), draft.rounds * len(owners)
                self.retitle(f"wait for the computer: pick {made} of {total}")
                await asyncio.sleep(0)
        finally:
            self._autosave.save()
        self._is_waiting = False
        self._show()

    def _show(self, cursor: int = 0) -> None:
        draft, config, shown = self.draft, self._config, self._shown
        round, place = divmod(len(config.picks), len(config.owners))
        if draft.is_over:
            stage = f"{config.title} is over"
            signings = draft.signed[shown]
            club = self._file.clubs()[shown]
            self._pool.border_title = Content(f"Drafted by {club.name}, whose id is {club.id}")
        else:
            stage = f"round {round + 1} of {draft.rounds}, pick {place + 1}: your turn"
            choices = draft.choices().values()
            signings = [
                x for x in choices if self._role in (_EVERYONE, draft.prospects[x.player].role)
            ]
            self._pool.border_title = f"Open to you: {self._role}"
        men = [self._listed(signing) for signing in signings]
        self._pool.show(men, cursor)

        waiting = list(draft.signed[shown])
        places: list[tuple[str, Signing | None]] = []
        for role in draft.places.elements():
            signing = next((each for each in waiting if each.role == role), None)
            waiting = [each for each in waiting if each is not signing]
            places.append((role, signing))
        self._roster.show(places, next((n for n, x in enumerate(places) if not x[1]), 0))
        self._roster.border_title = Content(config.owners[shown].name)
        cap = f" of {config.cap}" if config.cap else ""
        payroll = f"payroll {draft.payroll(shown)}{cap}"
        self._roster.border_subtitle = payroll
        self._pool.border_subtitle = Content(chances_note(men))
        self.retitle(f"{stage}.  {config.owners[shown].name}: {payroll}")
        self._picks.update(self._latest_picks())
        self.refresh_bindings()

    def _latest_picks(self) -> Content:
        config = self._config
        return Content("   ").join(
            Content.assemble(
                (f"{config.owners[config.owner_of(number)].name} ", "$secondary"),
                self.draft.prospects[pick.player].player.short_name,
            )
            for number, pick in list(enumerate(config.picks))[:-9:-1]
        )

    def _listed(self, signing: Signing) -> ListedPlayer:
        player, team, role, *_ = self.draft.prospects[signing.player]
        position = player.positions.partition("-")[0] if role == BENCH else role
        has_room = self.app.size.width >= _ROOM_FOR_TEAM_NAMES
        season = cut(team.short_title, 18) if has_room else team.year
        remark = f"{f'${signing.salary}':>3} {season}"
        return ListedPlayer(player, player.is_pitcher, self._opposition, position, remark)

    def _describe_place(self, place: tuple[str, Signing | None], width: int) -> Content:
        role, signing = place
        label = Content.styled(f"{role:<6}", "$primary")
        if signing is None:
            return label + Content.styled("·", "$secondary")
        player = self.draft.prospects[signing.player].player
        name = player.name if width > 30 else player.short_name
        return label + Content.assemble(
            fit(name, width - 10), (f"${signing.salary}".rjust(4), "$secondary")
        )
