"""Where a batted ball goes, and who fields it."""

from engine.baseball.field import SECOND_BASEMAN, SHORTSTOP
from engine.baseball.play import Ball
from engine.dice import LINES
from engine.rulebooks.charts import Charts
from engine.rulebooks.three_dice.swing import GREEN, WHITE, Fielders

_INFIELD = {
    "pitcher": (1, 1), "catcher": (2, 2), "first": (3, 3), "second": (4, 4), "third": (5, 5),
    "short": (6, 6), "pull_side": (SHORTSTOP, SECOND_BASEMAN),
}  # fmt: skip
_OUTFIELD = {
    "left": (7, 7), "center": (8, 8), "right": (9, 9),
    "left_or_center": (7, 8), "right_or_center": (8, 9),
}  # fmt: skip
BALLS = {
    "shallow_fly": Ball.FLY, "deep_fly": Ball.DEEP_FLY, "line_drive": Ball.LINER,
    "pop_up": Ball.POP, "foul_pop": Ball.FOUL_POP, "ground_ball": Ball.GROUNDER,
}  # fmt: skip


class FielderChart:
    """The kind of ball, and who fields it, for each line of the 2nd Roll."""

    def __init__(self, charts: Charts) -> None:
        self._charts = charts
        self.zones = charts.column("second_roll", "zone")
        charts.require("second_roll", BALLS, "zone")
        self.balls = tuple(BALLS.get(zone, Ball.NONE) for zone in self.zones)
        self.outfielders = self.by_green("second_roll", "outfield", outfield=True)
        usual = self.by_green("second_roll", "ground")
        on_one = self.by_green("second_roll", "ground_on_white_1")
        self.infielders = tuple(
            (on_one if WHITE[line] == 1 else usual)[line] for line in range(LINES + 1)
        )
        pops = self.by_green("second_roll", "pop")
        takers = {
            Ball.FLY: self.outfielders,
            Ball.DEEP_FLY: self.outfielders,
            Ball.GROUNDER: self.infielders,
        }
        self.out_makers = tuple(takers.get(ball, pops)[n] for n, ball in enumerate(self.balls))

    def by_green(self, chart: str, name: str, outfield: bool = False) -> Fielders:
        column, positions = self._charts.column(chart, name), _OUTFIELD if outfield else _INFIELD
        self._charts.require(chart, positions, name)
        return ((0, 0), *(positions[column[green]] for green in GREEN[1:]))

    def by_line(self, chart: str, name: str, otherwise: Fielders) -> Fielders:
        """Infielders from a 3d6 column, which may leave some lines to the green die."""
        column = self._charts.column(chart, name)
        self._charts.require(chart, (*_INFIELD, "by_green"), name)
        return tuple(_INFIELD.get(who, otherwise[line]) for line, who in enumerate(column))
