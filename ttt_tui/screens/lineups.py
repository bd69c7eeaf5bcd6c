"""The lineup cards: the visitors', and then the home team's."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar, NamedTuple

from msgspec.structs import replace
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from engine.baseball.field import PITCHER, POSITION_LABELS
from engine.baseball.lineup import Lineup
from engine.baseball.team import Player
from engine.errors import TttError
from engine.manager import lineup_edits
from engine.match.pregame import Pregame
from engine.rulebooks.house.switches import chosen
from engine.setup.games import usable_rules
from engine.storage.saves import new_save
from engine.text.prose import counted
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.page import HELP, TURN_CARD, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.glossary import Glossary
from ttt_tui.widgets.player_row import player_row
from ttt_tui.widgets.rows import Rows

_BATTERS = 9


class LineupRow(NamedTuple):
    """A line of the card. A pitcher who does not bat has one of his own, with no number."""

    number: str
    player: Player
    position: int


class LineupScreen(Page):
    DEFAULT_CSS = stylesheet("lineups")
    HEADING = "Lineup cards"
    ABOUT = (
        "Each card holds the team's ace and its regulars against the other starter. Enter accepts "
        "the visitors' card, then the home team's, and the game begins.\n\n"
        "The list beside the card holds the men who could replace the one at the cursor. A ? "
        "marks a man at a position that he never played. h sets this game's house rules and park."
    )
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "accept", "Accept", key_display="Enter", tooltip="Accept this card"),
        Binding("enter", "bring_in", "Put him in", key_display="Enter"),
        Binding("minus", "move(-1)", "Order", key_display="-+", tooltip="Bat him earlier or later"),
        Binding("plus,equals_sign,shift+down", "move(1)", show=False),
        Binding("shift+up", "move(-1)", show=False),
        Binding("s", "swap", "Swap", tooltip="Replace him from the bench"),
        Binding("f", "field", "Field", tooltip="Change his position"),
        Binding("p", "pitcher", "Pitcher", tooltip="Choose the starting pitcher"),
        Binding("d", "hitter", "DH", tooltip="Switch the designated hitter, for both teams"),
        Binding("m", "manager", "Manage", tooltip="Switch this team between you and the computer"),
        Binding("h", "house_rules", "House rules, and the ballpark", show=False),
        Binding("r", "reset", "Put the regulars back", show=False),
        Binding("escape", "back", "Back", show=False),
        TURN_CARD,
        HELP,
    )

    def __init__(
        self, pregame: Pregame, begin: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        super().__init__()
        self._begin = begin or self._begin_alone
        self._has_own_rules = begin is None and bool(pregame.setup.book.switches)
        self.pregame = pregame
        self.book = pregame.setup.book
        self._home = False
        self._order = Rows(_describe, id="order", classes="panel")
        self._bench = Rows(self._describe_reserve, empty="Nobody.", id="bench", classes="panel")
        self._rivals = Rows(_describe, id="rivals", classes="panel", disabled=True)
        self._card = CardView(self.book, id="card")
        self._rival_card = CardView(self.book, id="rival-card")

    @property
    def lineup(self) -> Lineup:
        return self.pregame.lineup(self._home)

    @property
    def _line(self) -> LineupRow:
        return self._order.items[self._order.cursor]

    def body(self) -> ComposeResult:
        yield Horizontal(self._order, self._bench, self._rivals, id="lists")
        yield Horizontal(self._card, self._rival_card, id="cards")
        yield Glossary(self.pregame.setup.book, classes="panel")

    def on_mount(self) -> None:
        self.set_focus(self._order)
        self._show(cursor=0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        on_the_bench = self.focused is self._bench
        if action in ("back", "help", "turn_card"):
            return True
        if action == "house_rules":
            return self._has_own_rules
        return on_the_bench == (action == "bring_in")

    @on(Rows.Highlighted, "#order")
    def _show_bench(self) -> None:
        if self.focused is self._bench:
            return
        lineup, line = self.lineup, self._line
        if line.position == PITCHER:
            active = (*lineup.reserves, *(player for player, _ in lineup.order))
            staff = [each for each in active if each.workload]
            men = [each for each in staff if each is not line.player] or lineup.reserves
        else:
            men = lineup.reserves
        self._bench.show(lineup_edits.best_first(men, line.position))
        self._bench.border_title = Content(f"Instead of {line.player.short_name}")

    @on(Rows.Highlighted)
    def on_descendant_focus(self) -> None:
        reserve = self._bench.item if self.focused is self._bench else None
        self._card.show(reserve or self._line.player)

    async def action_accept(self) -> None:
        if not self._home:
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
        if self.focused is self._bench:
            self.set_focus(self._order)
        elif self._home:
            self._home = False
            self._show(cursor=0)
        else:
            super().action_back()

    def action_move(self, step: int) -> None:
        slot = self._order.cursor
        if slot < _BATTERS and 0 <= slot + step < _BATTERS:
            self._edit(partial(lineup_edits.move_batter, slot=slot, to=slot + step), slot + step)

    @on(Rows.Chosen, "#order")
    def action_swap(self) -> None:
        self._show_bench()
        self.set_focus(self._bench)

    def action_pitcher(self) -> None:
        self._order.move_to([line.position for line in self._order.items].index(PITCHER))
        self.action_swap()

    @on(Rows.Chosen, "#bench")
    def action_bring_in(self) -> None:
        if not (player := self._bench.item):
            return
        self.set_focus(self._order)
        if self._line.position == PITCHER:
            self._edit(partial(lineup_edits.start_pitcher, pitcher=player))
        else:
            self._edit(partial(lineup_edits.bring_in, slot=self._order.cursor, reserve=player))

    async def action_field(self) -> None:
        line, slot = self._line, self._order.cursor
        if line.player is self.lineup.pitcher:
            self.app.warn("The starting pitcher keeps his position. Press p to choose another.")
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

    async def _begin_alone(self) -> None:
        await self.app.open_game(new_save(self.pregame.start()))

    def _edit(self, change: Callable[[Lineup], Lineup], cursor: int | None = None) -> None:
        try:
            self.pregame.edit(self._home, change(self.lineup))
        except TttError as error:
            self.app.warn(str(error))
        else:
            self._show(cursor)

    def _show(self, cursor: int | None = None) -> None:
        pregame = self.pregame
        rivals = pregame.lineup(not self._home)
        for rows, home in ((self._order, self._home), (self._rivals, not self._home)):
            lineup = pregame.lineup(home)
            side = "Home" if home else "Visitors"
            rows.border_title = Content(f"{side}: {lineup.team.short_title}")
            rows.border_subtitle = f"managed by {'you' if pregame.humans[home] else 'the computer'}"
            rows.show(_lines(lineup), rows.cursor if cursor is None else cursor)
        self._rival_card.show(rivals.pitcher)
        hitter = "DH" if pregame.setup.regulations.designated_hitter else "no DH"
        if chosen(pregame.setup.rules.options):
            hitter += ", house rules"
        facing = f"{rivals.pitcher.name} ({rivals.pitcher.throws})"
        self.retitle(f"{2 if self._home else 1} of 2, against {facing}, {hitter}")

    def _describe_reserve(self, player: Player, width: int) -> Content:
        """A man is shown at the open position if he really played it."""
        position = self._line.position
        played = player.glove_at[position].games
        return player_row(player, width, POSITION_LABELS[position] if played else "")


def _lines(lineup: Lineup) -> list[LineupRow]:
    lines = [LineupRow(str(number), *spot) for number, spot in enumerate(lineup.order, 1)]
    pitcher_bats = any(line.position == PITCHER for line in lines)
    return lines if pitcher_bats else [*lines, LineupRow(" ", lineup.pitcher, PITCHER)]


def _describe(line: LineupRow, width: int) -> Content:
    """A man who never played his position has a `?` beside it."""
    label = POSITION_LABELS[line.position] + ("" if line.player.plays(line.position) else "?")
    return Content.styled(f"{line.number} ", "bold") + player_row(line.player, width - 2, label)


def _experience(player: Player, position: int) -> str:
    games = player.glove_at[position].games
    played = counted(games, "game") if games else "never played there"
    return f"{POSITION_LABELS[position]:<4}{played}"
