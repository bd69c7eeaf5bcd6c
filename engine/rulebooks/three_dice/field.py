"""Where the ball goes, and the steps that each game supplies for itself."""

from abc import abstractmethod

from engine.baseball.field import LEFT_FIELDER, SECOND_BASEMAN, SHORTSTOP
from engine.baseball.play import Ball, Play
from engine.baseball.profile import Glove
from engine.dice import LINES
from engine.rulebooks.charts import Charts
from engine.rulebooks.rulebook import Options, Rules
from engine.rulebooks.three_dice.swing import GREEN, WHITE, Swing

Fielders = tuple[tuple[int, int], ...]  # By line; then for a right- and a left-handed batter.

# Signals from the First Roll that the shared charts act on.
SURE_DOUBLE_PLAY = "sure_double_play"
DOUBLE_PLAY = "double_play_on"
LINER_TAKES_ALL = "liner_takes_all"
DOUBLE_PLAY_SIGNALS = frozenset(
    {SURE_DOUBLE_PLAY, "double_play_from_first", "double_play_anywhere"}
)

_INFIELD = {
    "pitcher": (1, 1), "catcher": (2, 2), "first": (3, 3), "second": (4, 4), "third": (5, 5),
    "short": (6, 6), "pull_side": (SHORTSTOP, SECOND_BASEMAN),
}  # fmt: skip
_OUTFIELD = {
    "left": (7, 7), "center": (8, 8), "right": (9, 9),
    "left_or_center": (7, 8), "right_or_center": (8, 9),
}  # fmt: skip
_BALLS = {
    "shallow_fly": Ball.FLY, "deep_fly": Ball.DEEP_FLY, "line_drive": Ball.LINER,
    "pop_up": Ball.POP, "foul_pop": Ball.FOUL_POP, "ground_ball": Ball.GROUNDER,
}  # fmt: skip


class Field(Rules):
    """The Second Roll chart, laid out by line."""

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.zones = charts.column("second_roll", "zone")
        charts.require("second_roll", _BALLS, "zone")
        self.balls = tuple(_BALLS.get(zone, Ball.NONE) for zone in self.zones)
        self.outfielders = self.fielders_by_green("second_roll", "outfield", outfield=True)
        usual = self.fielders_by_green("second_roll", "ground")
        on_one = self.fielders_by_green("second_roll", "ground_on_white_1")
        self.infielders = tuple(
            (on_one if WHITE[line] == 1 else usual)[line] for line in range(LINES + 1)
        )
        pops = self.fielders_by_green("second_roll", "pop")
        takers = {
            Ball.FLY: self.outfielders,
            Ball.DEEP_FLY: self.outfielders,
            Ball.GROUNDER: self.infielders,
        }
        self.out_makers = tuple(takers.get(ball, pops)[n] for n, ball in enumerate(self.balls))

    def fielders_by_green(self, chart: str, name: str, outfield: bool = False) -> Fielders:
        column, positions = self.charts.column(chart, name), _OUTFIELD if outfield else _INFIELD
        self.charts.require(chart, positions, name)
        return ((0, 0), *(positions[column[green]] for green in GREEN[1:]))

    def fielders_by_line(self, chart: str, name: str, by_green: Fielders) -> Fielders:
        """Infielders from a 3d6 column, which may leave some lines to the green die."""
        column = self.charts.column(chart, name)
        self.charts.require(chart, (*_INFIELD, "by_green"), name)
        return tuple(_INFIELD.get(who, by_green[line]) for line, who in enumerate(column))

    def glove(self, swing: Swing, position: int) -> Glove:
        return swing.game.fielding.fielders[position].player.glove_at[position]

    def arm(self, swing: Swing, position: int) -> str:
        """The arm that a runner must respect on a batted ball."""
        return self.glove(swing, position).arm if position >= LEFT_FIELDER else "--"

    @abstractmethod
    def makes_error(self, swing: Swing, position: int) -> bool:
        """Whether the First Roll charges an error to this fielder."""

    @abstractmethod
    def error_bases(self, swing: Swing) -> int:
        """How far the batter gets on an error that replaces an out."""

    @abstractmethod
    def pivot(self, swing: Swing) -> int | None:
        """The chart die up to which a ground ball is a double play, in a game that has one."""

    @abstractmethod
    def steal(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        """A steal by these runners, the lead runner first, with his rating moved by `lines`."""
