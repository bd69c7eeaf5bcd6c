"""The lineup cards: the visitors', and then the home team's."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar, NamedTuple

from msgspec.structs import replace
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from engine.baseball.field import PITCHER, POSITION_LABELS
from engine.baseball.lineup import Lineup
from engine.baseball.side import Outing
from engine.baseball.team import Player
from engine.errors import TttError
from engine.manager import lineup_edits
from engine.match.pregame import Pregame
from engine.report import rest
from engine.report.background import Background, ToDate
from engine.report.card_chances import LineupOpposition
from engine.report.player_lists import ABOUT_TO_DATE, ListedPlayer, chances_note
from engine.rulebooks.house.switches import chosen
from engine.setup.games import usable_rules
from engine.storage.saves import new_save
from engine.text.prose import counted
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.page import BACK, HELP, PLAYER_PAGE, TURN_CARD, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.glossary import Glossary
from ttt_tui.widgets.player_list import CURSOR_KEYS, SORT_KEYS, PlayerList
from ttt_tui.widgets.rows import Rows

_BATTERS = 9
_ALWAYS = ("back", "help", "turn_card", "cursor", "player_page")
_ON_THE_BENCH = ("bring_in", "sort", "reverse")
_KEYS_OF_THE_LINEUP = frozenset("sfpdmhr+=")


class LineupRow(NamedTuple):
    """A line of the card. A pitcher who does not bat has one of his own, with no number."""

    number: str
    player: Player
    position: int


class LineupScreen(Page):
    DEFAULT_CSS = stylesheet("lineups")
    VERTICAL_BREAKPOINTS = [(0, "-short"), (33, "-tall"), (60, "-very-tall")]  # noqa: RUF012
    HEADING = "Lineup cards"
    ABOUT = (
        "Each lineup has the team's ace and its regulars against the other starter. Enter or "
        "Space accepts the visitors' lineup, then the home team's, and the game begins.\n\n"
        "Each man has his real season, and then his chances of a walk (BB%), a hit (H%), a home "
        "run (HR%) and a strikeout (K%) against the other starter. A pitcher has what he allows "
        "to the other lineup. On a man's card, ● marks the row that will be in play.\n\n"
        "s lists the men who could replace the one at the cursor. A ? marks a man at a position "
        "that he never played. h sets this game's house rules and park, and i opens a player's "
        "page.\n\n" + ABOUT_TO_DATE
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter,space", "accept", "Accept", key_display="Enter", tooltip="Accept this card"),
        Binding("enter,space", "bring_in", "Choose", key_display="Enter"),
        *CURSOR_KEYS,
        *SORT_KEYS,
        Binding("minus", "move(-1)", "Order", key_display="-+", tooltip="Bat him earlier or later"),
        Binding("plus,equals_sign,shift+down", "move(1)", show=False),
        Binding("shift+up", "move(-1)", show=False),
        Binding("s", "swap", "Swap", tooltip="Replace him from the bench"),
        Binding("f", "field", "Position", tooltip="Change his position"),
        Binding("p", "pitcher", "Pitcher", tooltip="Choose the starting pitcher"),
        Binding("d", "hitter", "DH", tooltip="Switch the designated hitter, for both teams"),
        Binding("m", "manager", "Manager", tooltip="Switch this team between you and the computer"),
        Binding("h", "house_rules", "House rules, and the ballpark", show=False),
        Binding("r", "reset", "Put the regulars back", show=False),
        PLAYER_PAGE,
        BACK,
        Binding("t", "turn_card", "Show the rest of a long card", show=False),
        TURN_CARD,
        HELP,
    )

    def __init__(
        self,
        pregame: Pregame,
        begin: Callable[[], Awaitable[None]] | None = None,
        background: Background | None = None,
    ) -> None:
        super().__init__()
        self._background = background
        self._approved: set[Player] = set()  # To start on short rest.
        self._begin = begin or self._begin_alone
        self._has_own_rules = begin is None and bool(pregame.setup.book.switches)
        self.pregame = pregame
        self.book = pregame.setup.book
        self._home = False
        self._is_swapping = False
        self._order = PlayerList(sorts=False, id="order", classes="panel")
        self._bench = PlayerList(id="bench", classes="panel")
        self._rivals = PlayerList(sorts=False, id="rivals", classes="panel")
        self._rivals.rows.disabled = True
        self._card = CardView(self.book, turn_key="(t)", id="card")
        self._rival_card = CardView(self.book, turn_key="(click)", id="rival-card")

    @property
    def lineup(self) -> Lineup:
        return self.pregame.lineup(self._home)

    @property
    def _slot(self) -> int:
        return self._order.rows.cursor

    @property
    def _line(self) -> LineupRow:
        return _lines(self.lineup)[self._slot]

    @property
    def _active(self) -> PlayerList:
        return self._bench if self._is_swapping else self._order

    def body(self) -> ComposeResult:
        yield Horizontal(self._order, self._rivals, id="lists")
        yield self._bench
        yield Horizontal(self._card, self._rival_card, id="cards")
        yield Glossary(self.pregame.setup.book, classes="panel")

    def on_mount(self) -> None:
        self._show(cursor=0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _ALWAYS:
            return True
        if action == "house_rules" and not self._has_own_rules:
            return False
        return self._is_swapping == (action in _ON_THE_BENCH)

    def on_key(self, event: events.Key) -> None:
        """Only a key whose binding is switched off gets this far."""
        book = self.pregame.setup.book
        if self._is_swapping and event.character in _KEYS_OF_THE_LINEUP:
            self.app.refuse("First choose a man with Enter, or go back with Esc.")
        elif event.key == "h" and book.switches:
            self.app.refuse("This game follows the rules of its competition.")
        elif event.key == "h":
            self.app.refuse(f"{book.title} has no house rules.")

    def on_click(self, event: events.Click) -> None:
        if event.widget in (self._order.rows, self._bench.rows):
            self._set_swapping(event.widget is self._bench.rows)

    @on(Rows.Highlighted)
    def _follow_cursor(self, event: Rows.Highlighted) -> None:
        if event.rows is self._order.rows and not self._is_swapping:
            self._show_bench()
        self._card.show_listed(self._active.rows.item)

    @on(Rows.Chosen)
    async def _clicked_twice(self, event: Rows.Chosen) -> None:
        if event.rows is self._bench.rows:
            await self.action_bring_in()
        else:
            self.call_later(self.action_swap)  # After `on_click`, which would undo it.

    async def action_cursor(self, move: str) -> None:
        await self._active.rows.run_action(move)

    def action_sort(self, step: int) -> None:
        self._bench.sort(step)

    def action_reverse(self) -> None:
        self._bench.reverse()

    async def action_player_page(self) -> None:
        if man := self._active.rows.item:
            await self.app.show_player(self.pregame.setup.book, man)

    async def action_accept(self) -> None:
        pitcher = self.lineup.pitcher
        if self.pregame.humans[self._home] and self._short_rest(pitcher):
            await self._ask_about_rest(pitcher, self.action_accept, usual=True)
        elif not self._home:
            self._home = True
            self._show(cursor=0)
        elif self.is_active:
            await self._begin()

    async def action_house_rules(self) -> None:
        setup = self.pregame.setup
        book, options = setup.book, dict(setup.rules.options)

        def adopt(_: None) -> None:
            settings = replace(self.app.settings, game=book.key, options={book.key: options})
            self.pregame.play_by(usable_rules(settings, self.app.warn))
            self._show()

        hosts = setup.home.team
        await self.app.show_house_rules(book, options, options.update, "this game", hosts, adopt)

    def action_back(self) -> None:
        if self._is_swapping:
            self._set_swapping(False)
        elif self._home:
            self._home = False
            self._show(cursor=0)
        else:
            super().action_back()

    def action_move(self, step: int) -> None:
        slot = self._slot
        if slot >= _BATTERS:
            self.app.refuse(
                "The pitcher does not bat in this game. d switches the designated hitter."
            )
        elif not 0 <= slot + step < _BATTERS:
            self.app.refuse(f"He already bats {'first' if step < 0 else 'last'}.")
        else:
            self._edit(partial(lineup_edits.move_batter, slot=slot, to=slot + step), slot + step)

    def action_swap(self) -> None:
        self._show_bench()
        self._set_swapping(True)

    def action_pitcher(self) -> None:
        self._order.rows.move_to([line.position for line in _lines(self.lineup)].index(PITCHER))
        self.action_swap()

    async def action_bring_in(self) -> None:
        man = self._bench.rows.item
        self._set_swapping(False)
        if man is None or man.stays_first:
            return
        player = man.player
        start = partial(self._edit, partial(lineup_edits.start_pitcher, pitcher=player))
        if self._line.position != PITCHER:
            self._edit(partial(lineup_edits.bring_in, slot=self._slot, reserve=player))
        elif self._short_rest(player):
            await self._ask_about_rest(player, start, usual=False)
        else:
            start()

    async def action_field(self) -> None:
        line, slot = self._line, self._slot
        if line.player is self.lineup.pitcher:
            self.app.refuse("The starting pitcher keeps his position. Press p to choose another.")
            return

        def move(position: int | None) -> None:
            if position:
                self._edit(partial(lineup_edits.change_position, slot=slot, position=position))

        positions = lineup_edits.open_positions(self.lineup, slot)
        labels = {position: _experience(line.player, position) for position in positions}
        question = f"Where does {line.player.short_name} play?"
        await self.app.push_screen(ChoiceDialog(question, labels, line.position), move)

    def action_hitter(self) -> None:
        self.pregame.switch_designated_hitter()
        self._show()

    def action_manager(self) -> None:
        self.pregame.switch_manager(self._home)
        self._show()

    def action_reset(self) -> None:
        self.pregame.reset(self._home)
        self._show()

    def _to_date(self, player: Player) -> ToDate | None:
        return self._background.players[player] if self._background else None

    def _short_rest(self, pitcher: Player) -> str:
        """What to warn of, unless the player has already said to start him."""
        to_date = self._to_date(pitcher)
        if to_date is None or pitcher in self._approved:
            return ""
        return rest.short_rest(pitcher, to_date)

    async def _ask_about_rest(
        self, pitcher: Player, then: Callable[[], object], usual: bool
    ) -> None:
        def answered(is_wanted: bool) -> object:
            if not is_wanted:
                self.action_pitcher()
                return None
            self._approved.add(pitcher)
            return then()

        question = f"Start {pitcher.short_name} on short rest?"
        labels = {True: "Yes, start him", False: "No, choose another"}
        await self.ask(ChoiceDialog(question, labels, usual, self._short_rest(pitcher)), answered)

    async def _begin_alone(self) -> None:
        await self.app.open_game(new_save(self.pregame.start()))

    def _edit(self, change: Callable[[Lineup], Lineup], cursor: int | None = None) -> None:
        try:
            self.pregame.edit(self._home, change(self.lineup))
        except TttError as error:
            self.app.refuse(str(error))
        else:
            self._show(cursor)

    def _show(self, cursor: int | None = None) -> None:
        pregame = self.pregame
        rivals = pregame.lineup(not self._home)
        for card, home in ((self._order, self._home), (self._rivals, not self._home)):
            lineup, opposition = pregame.lineup(home), LineupOpposition(pregame.setup, home)
            men = [_listed(line, opposition, self._to_date(line.player)) for line in _lines(lineup)]
            side = "Home" if home else "Visitors"
            manager = "you" if pregame.humans[home] else "the computer"
            card.border_title = Content(f"{side}: {lineup.team.short_title}, managed by {manager}")
            card.border_subtitle = Content(chances_note(men))
            card.show(men, card.rows.cursor if cursor is None else cursor)
        self._set_swapping(False)
        their_opposition = LineupOpposition(pregame.setup, not self._home)
        self._rival_card.show_listed(ListedPlayer(rivals.pitcher, True, their_opposition))
        hitter = "DH" if pregame.setup.regulations.designated_hitter else "no DH"
        if chosen(pregame.setup.rules.options):
            hitter += ", house rules"
        facing = f"{rivals.pitcher.name} ({rivals.pitcher.throws})"
        self.retitle(f"{2 if self._home else 1} of 2, against {facing}, {hitter}")

    def _show_bench(self) -> None:
        """The present man comes first, to compare, and so that Enter alone changes nothing."""
        lineup, line = self.lineup, self._line
        pitching, players = line.position == PITCHER, lineup.reserves
        if pitching:
            active = (*lineup.reserves, *(player for player, _ in lineup.order))
            players = [x for x in active if x.workload and x is not line.player] or lineup.reserves
        opposition = LineupOpposition(self.pregame.setup, self._home)

        def listed(player: Player, label: str) -> ListedPlayer:
            rules, is_present = self.pregame.setup.rules, player is line.player
            stamina = rest.stamina(rules, lineup, Outing(player, 0)) if pitching else ""
            to_date = self._to_date(player)
            return ListedPlayer(player, pitching, opposition, label, stamina, is_present, to_date)

        men = [listed(line.player, "Keep")]
        men += [
            listed(player, _position_label(player, line.position))
            for player in lineup_edits.best_first(players, line.position)
        ]
        self._bench.show(men)
        self._bench.border_title = Content(f"Instead of {line.player.short_name}")
        self._bench.border_subtitle = Content(chances_note(men))

    def _set_swapping(self, is_swapping: bool) -> None:
        self._is_swapping = is_swapping
        self.set_class(is_swapping, "-swapping")
        for players in (self._order, self._bench):
            players.set_class(players is self._active, "-active")
            players.rows.set_class(players is self._active, "-active")
        self._card.show_listed(self._active.rows.item)
        self.refresh_bindings()


def _lines(lineup: Lineup) -> list[LineupRow]:
    lines = [LineupRow(str(number), *spot) for number, spot in enumerate(lineup.order, 1)]
    pitcher_bats = any(line.position == PITCHER for line in lines)
    return lines if pitcher_bats else [*lines, LineupRow(" ", lineup.pitcher, PITCHER)]


def _listed(line: LineupRow, opposition: LineupOpposition, to_date: ToDate | None) -> ListedPlayer:
    """A man who never played his position has a `?` beside it."""
    label = POSITION_LABELS[line.position] + ("" if line.player.plays(line.position) else "?")
    return ListedPlayer(
        line.player, line.position == PITCHER, opposition, f"{line.number} {label}", to_date=to_date
    )


def _position_label(player: Player, position: int) -> str:
    """The open position if he really played it, or else his own."""
    if player.glove_at[position].games:
        return POSITION_LABELS[position]
    return player.positions.partition("-")[0]


def _experience(player: Player, position: int) -> str:
    games = player.glove_at[position].games
    played = counted(games, "game") if games else "never played there"
    return f"{POSITION_LABELS[position]:<4}{played}"
