"""The defense chart: the better the nine in the field, the more superb plays and fewer blunders."""

from functools import cache
from itertools import groupby
from math import ceil

from engine.baseball.field import DEFENSE
from engine.baseball.side import Side
from engine.dice import NUMBERS
from engine.rulebooks.charts import Charts
from engine.rulebooks.si.boxes import ALL_WAYS, BoxColumn, ColumnBuilder
from engine.rulebooks.si.cards import card_of

SUPERB, BONEHEAD, ROUTINE = "superb_play", "bonehead_play", "routine_play"


def defense_of(side: Side) -> int:
    """The sum of the nine fielders' numbers."""
    return sum(card_of(side.fielders[at].player).defense.get(at, 0) for at in DEFENSE)


class DefenseChart:
    def __init__(self, charts: Charts) -> None:
        numbers = charts.numbers("si_defense")
        self._fewest, self._most = numbers["fewest_ways"], numbers["most_ways"]
        self._worst, self._best = numbers["worst_sum"], numbers["best_sum"]
        if not (0 <= self._fewest <= self._most <= ALL_WAYS // 2 and self._worst < self._best):
            raise charts.mistake(
                "si_defense",
                "it needs fewest_ways and then most_ways within 0 to 108, "
                "and worst_sum below best_sum.",
            )

    def table(self) -> dict[str, str]:
        """By the sum of the nine fielders' numbers: the throws that make each kind of play."""
        table = {}
        for column, run in groupby(range(self._worst, self._best + 1), self.column):
            first, *rest = run
            sums = f"{first} to {rest[-1]}" if rest else str(first)
            sums = f"up to {first}" if first == self._worst else sums
            sums = f"{first} or more" if self._best in (first, *rest) else sums
            superb, bonehead = (
                ", ".join(str(n) for n, x in zip(NUMBERS, column, strict=True) if x == kind)
                or "none"
                for kind in (SUPERB, BONEHEAD)
            )
            table[sums] = f"superb (G): {superb}; bonehead (1+): {bonehead}"
        return table

    def column(self, defense: int) -> BoxColumn:
        quality = min(1.0, max(0.0, (defense - self._worst) / (self._best - self._worst)))
        steps = ceil(round(quality * (self._most - self._fewest), 6))
        return _column(self._fewest + steps, self._most - steps)


@cache
def _column(superb: int, bonehead: int) -> BoxColumn:
    builder = ColumnBuilder()
    builder.give(SUPERB, superb)
    builder.give(BONEHEAD, bonehead)
    return builder.finish({ROUTINE: 1})
