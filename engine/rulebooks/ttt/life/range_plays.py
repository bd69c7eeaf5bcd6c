"""Range that turns hits into outs, and outs into hits."""

from engine.baseball.field import DEFENSE, LEFT_FIELDER
from engine.baseball.play import Ball, Play
from engine.baseball.profile import Glove
from engine.dice import D20
from engine.rulebooks.charts import Charts
from engine.rulebooks.rules import Option, Options
from engine.rulebooks.three_dice.swing import Swing
from engine.rulebooks.ttt.ball_spread import BallSpread
from engine.rulebooks.ttt.rules import TopOfTheTenthRules

OPTION = Option(
    "range_plays",
    "Range plays",
    "On a d20, an SD fielder may take a single away, and an LD fielder may give one up.",
    ("off", "on"),
    is_ours=True,
)

_CAN_BE_MISSED = (Ball.GROUNDER, Ball.FLY, Ball.DEEP_FLY)


class RangePlays(TopOfTheTenthRules):
    """It throws its own d20, since the chart die goes on to settle what the runners do."""

    guide = "life/range_plays"

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        numbers = charts.numbers("range_plays")
        for name, number in numbers.items():
            least, most = (0, D20.sides) if name.endswith("up_to") else (1, D20.sides + 1)
            if not least <= number <= most:
                raise charts.mistake("range_plays", f"{name} must be from {least} to {most}.")
        kinds = {at: "infielder" if at < LEFT_FIELDER else "outfielder" for at in DEFENSE}
        self._takes_up_to = {at: numbers[f"SD_{x}_takes_a_single_up_to"] for at, x in kinds.items()}
        self._misses_from = {at: numbers[f"LD_{x}_misses_from"] for at, x in kinds.items()}

    def hit_to_infielder(self, swing: Swing, fielder: int) -> Play:
        if swing.glove(fielder).range == "SD" and self.takes_single_away(swing, fielder):
            return self.field_ball(swing, Ball.GROUNDER, fielder)
        return super().hit_to_infielder(swing, fielder)

    def hit_to_outfielder(self, swing: Swing, size: int, fielder: int) -> Play:
        if (
            size == 1
            and swing.glove(fielder).range == "SD"
            and self.takes_single_away(swing, fielder)
        ):
            return self.field_ball(swing, Ball.FLY, fielder)
        return super().hit_to_outfielder(swing, size, fielder)

    def field_ball(self, swing: Swing, ball: Ball, fielder: int) -> Play:
        is_tested = swing.glove(fielder).range == "LD" and ball in _CAN_BE_MISSED
        if not (is_tested and self.misses_out(swing, fielder)):
            return super().field_ball(swing, ball, fielder)
        if fielder < LEFT_FIELDER:
            return self.hit_to_infielder(swing, fielder)
        return self.ball_falls_in(swing, 1, fielder)

    def takes_single_away(self, swing: Swing, fielder: int) -> bool:
        roll, limit = swing.dice.throw("range", D20), self._takes_up_to[fielder]
        swing.dice.note_limit(limit, "superior_range", fielder)
        swing.dice.explain("hit_taken_away" if roll <= limit else "hit_not_taken", limit)
        return roll <= limit

    def misses_out(self, swing: Swing, fielder: int) -> bool:
        roll, limit = swing.dice.throw("range", D20), self._misses_from[fielder]
        swing.dice.note_limit(limit, "limited_range", fielder)
        swing.dice.explain("out_missed" if roll >= limit else "out_not_missed", limit)
        return roll >= limit

    def singles_saved(self, glove: Glove, spread: BallSpread) -> float:
        at = glove.position
        if glove.range == "SD":
            return spread.singles[at] * self._takes_up_to[at] / D20.sides
        if glove.range == "LD":
            outs = spread.grounders[at] if at < LEFT_FIELDER else spread.catches[at]
            return -outs * (D20.sides + 1 - self._misses_from[at]) / D20.sides
        return 0.0
