"""The ERA Adjustment, by which a pitcher gives a batter hit lines or takes them away."""

from functools import cache
from itertools import accumulate, groupby, pairwise
from math import ceil

from engine.dice import LINES
from engine.rulebooks.charts import Charts
from engine.rulebooks.ei.cards import MOST_ERA_LINES, HitRanges, hitting_lines
from engine.text.prose import counted

_LONG_HITS = ("home run", "triple", "double")
_KINDS = ("homer_line", "triple_line", "double_line", "single_line")


class EraChart:
    def __init__(self, charts: Charts) -> None:
        numbers, column = charts.numbers("ei_era"), charts.column("ei_era", "line")[1:]
        self._low, self._high, self._band = (numbers[x] for x in ("norm_from", "norm_to", "band"))
        if self._band <= 0 or self._low > self._high or not set(column) <= set(_KINDS):
            raise charts.mistake(
                "ei_era",
                "it needs a band of 1 or more, a norm that runs upward, "
                f"and only these in its column: {', '.join(_KINDS)}.",
            )
        self._order = [_KINDS.index(kind) for kind in column]
        self.norm = (self._low + self._high) / 200
        self.adjusted = cache(self._adjusted)

    def lines(self, era: float) -> int:
        """The hit lines that an earned run average adds; or, below zero, takes away."""
        hundredths = round(100 * era)
        if hundredths < self._low:
            return -min(MOST_ERA_LINES, ceil((self._low - hundredths) / self._band))
        return min(MOST_ERA_LINES, ceil(max(0, hundredths - self._high) / self._band))

    def table(self) -> dict[str, str]:
        """By a pitcher's lines: how many of them are longer hits."""
        table = {}
        for long_hits, run in groupby(range(1, MOST_ERA_LINES + 1), self._long_hits):
            first, *rest = run
            table[f"±{first} to ±{rest[-1]}" if rest else f"±{first}"] = long_hits
        return table

    def _long_hits(self, lines: int) -> str:
        counts = {name: self._order[:lines].count(kind) for kind, name in enumerate(_LONG_HITS)}
        words = [counted(count, name) for name, count in counts.items() if count]
        return ", ".join(words) or "only singles"

    def _adjusted(self, hits: HitRanges, lines: int) -> HitRanges:
        """A batter's line against a pitcher who adds so many."""
        widths = [end - start for start, end in pairwise((0, *hits))]
        for kind in self._order[: abs(lines)]:
            # One who has no homer to lose gains none either, or the chart would inflate them.
            if widths[kind]:
                widths[kind] += 1 if lines > 0 else -1
        # The singles come last, so they take up whatever the other kinds could not.
        homer, triple, double, _ = accumulate(widths)
        return hitting_lines(homer, triple, double, max(0, min(LINES, hits[-1] + lines)))
