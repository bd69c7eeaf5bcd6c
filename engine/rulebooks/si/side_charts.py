"""Throws on the side charts, and chooses a fielder where no chart names one."""

from engine.baseball.field import DEFENSE_BY_LABEL
from engine.baseball.game import Game
from engine.baseball.play import Ball
from engine.dice import BLACK_AND_WHITE, NUMBER_OF, Dice, Term
from engine.rulebooks.charts import Charts
from engine.rulebooks.si.boxes import ALL_WAYS, BOX_OF, ways_of

Spray = tuple[tuple[Ball, int], ...]  # A hundred balls, each with its fielder.


_SPRAYS = {
    "grounder": Ball.GROUNDER, "error": Ball.GROUNDER, "line_out": Ball.LINER, "pop": Ball.FLY,
    "fly": Ball.FLY, "deep_fly": Ball.DEEP_FLY, "short_single": Ball.GROUNDER, "hit": Ball.LINER,
    "homer": Ball.DEEP_FLY, "bunt": Ball.BUNT,
}  # fmt: skip
_SUCCESSES = (
    "stolen", "stolen_with_error", "steal_balk", "runner_safe", "runner_safe_on_error",
    "bunt_sacrifice", "bunt_single", "bunt_all_safe", "bunt_error",
)  # fmt: skip
_INFIELD_FLIES = {2: Ball.FOUL_POP, **dict.fromkeys((1, 3, 4, 5, 6), Ball.POP)}


class SideCharts:
    def __init__(self, charts: Charts) -> None:
        self.charts = charts
        self._sprays = {
            kind: tuple(self._spray(f"{kind}_{hand}", ball) for hand in ("right", "left"))
            for kind, ball in _SPRAYS.items()
        }

    def throw(self, dice: Dice, question: str) -> int:
        """Throw for anything but a player's own column."""
        throw = dice.throw(question, BLACK_AND_WHITE)
        dice.explain("number", NUMBER_OF[throw])
        return throw

    def consult(
        self, dice: Dice, question: str, chart: str, column: str, rating: Term | None = None
    ) -> str:
        """Throw, and read a column, which a player's `rating` may have picked."""
        results = self.charts.column(chart, column)
        result = results[BOX_OF[self.throw(dice, question)] + 1]
        if rating:
            dice.note(rating.what, rating.whose, rating.amount)
            if dice.takes_notes:
                percent = round(100 * ways_of(results[1:], *_SUCCESSES) / ALL_WAYS)
                dice.note(f"{question}_chance", figure=percent)
        dice.explain(result)
        return result

    def ball(self, game: Game, kind: str, box: int) -> tuple[Ball, int]:
        """How a ball was hit, and to whom. The moment and the box decide, so it needs no throw."""
        lefty = game.bats_left
        for_righty, for_lefty = self._sprays[kind]
        spray = for_lefty if lefty else for_righty
        return spray[fielders_number(game, box) - 1]

    def _spray(self, column: str, ball: Ball) -> Spray:
        self.charts.require("si_fielders", DEFENSE_BY_LABEL, column)
        fielders = [
            DEFENSE_BY_LABEL[label] for label in self.charts.column("si_fielders", column)[1:]
        ]
        others = _INFIELD_FLIES if ball is Ball.FLY else {}
        return tuple((others.get(fielder, ball), fielder) for fielder in fielders)


def fielders_number(game: Game, box: int) -> int:
    """The row of the Fielders chart, from 1 to 100, for a ball that was read in this box."""
    # Both strides are prime, so every one of the hundred balls comes up equally often.
    return (61 * len(game.log) + 37 * box) % 100 + 1
