"""The state of one play while the charts are being read."""

from msgspec import Struct

from engine.baseball.field import LEFT_FIELDER
from engine.baseball.game import Game
from engine.baseball.profile import Glove
from engine.dice import D20, LINES, Dice, colors_of

# By line.
WHITE, GREEN = ((0, *(colors_of(line)[die] for line in range(1, LINES + 1))) for die in (1, 2))


# Signals from the 1st Roll that the shared charts act on.
SURE_DOUBLE_PLAY = "sure_double_play"
DOUBLE_PLAY = "double_play_on"
SIGNALLED_DOUBLE_PLAYS = frozenset({DOUBLE_PLAY, SURE_DOUBLE_PLAY})  # Those that have held.
POSSIBLE_INTERFERENCE = "possible_interference"
LINER_TAKES_ALL = "liner_takes_all"
DOUBLE_PLAY_SIGNALS = frozenset(
    {SURE_DOUBLE_PLAY, "double_play_from_first", "double_play_anywhere"}
)

CHART_DIE = "chart_die"  # Its name in a note, since it may be part of an earlier throw.

Fielders = tuple[tuple[int, int], ...]  # By line; then for a right- and a left-handed batter.


class Swing(Struct, eq=False, gc=False):
    """The game, the dice, and what has been thrown so far. It lasts for one play."""

    game: Game
    dice: Dice
    lefty: bool  # Whether the batter stands in left-handed.
    going: tuple[int, ...] = ()  # The runners who are off with the pitch, the lead runner first.
    signal: str = ""  # What the 1st Roll holds over the 2nd.
    first: int = 0
    line: int = 0
    d20: int = 0

    def chart_die(self) -> int:
        """The d20 of the 2nd Roll, or a fresh one where that has none to spare."""
        if not self.d20:
            self.d20 = self.dice.throw("chart", D20)
        return self.d20

    def read(self, column: tuple[str, ...], roll: int, die: str = "d20", modifier: int = 0) -> str:
        """Look up a roll, holding a modified one to the column's ends."""
        dice, row = self.dice, roll + modifier
        if not 0 < row < len(column):
            row = 1 if row < 1 else len(column) - 1
        result = column[row]
        if dice.takes_notes:
            dice.note_roll(roll, die)
            dice.note_row(column, roll + modifier)
            dice.explain(result)
        return result

    def note_d20(self, limit: int, what: str, whose: int = 0) -> None:
        """Note that the chart die is compared with a limit."""
        self.dice.note_roll(self.d20, CHART_DIE)
        self.dice.note_limit(limit, what, whose)

    def fielder_in(self, fielders: Fielders, line: int | None = None) -> int:
        """Who a chart names for this batter's hand, on the 2nd Roll or on another line."""
        for_righty, for_lefty = fielders[line or self.line]
        return for_lefty if self.lefty else for_righty

    def glove(self, position: int) -> Glove:
        return self.game.fielding.fielders[position].player.glove_at[position]

    def arm(self, position: int) -> str:
        """The arm that a runner must respect on a batted ball."""
        return self.glove(position).arm if position >= LEFT_FIELDER else "--"
