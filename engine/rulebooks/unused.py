"""The parts of a game that its options can take out of play, which a printout leaves out."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from engine.rulebooks.charts import Chart
from engine.rulebooks.rules import Options


class Unused(NamedTuple):
    when: Options  # All of these choices. A house rule that is not in play is "off".
    charts: tuple[str, ...] = ()  # Whole, or one column or number, as `errors.bases`.
    signals: tuple[str, ...] = ()  # Results of the 1st Roll that then have no effect.
    terms: tuple[str, ...] = ()  # In the glossary, and on a team's card.


class InUse:
    """What is left in play under one choice of options."""

    def __init__(self, unused: Iterable[Unused], options: Options) -> None:
        found = [
            each
            for each in unused
            if all(options.get(key, "off") == choice for key, choice in each.when.items())
        ]
        self._unused_charts = {path for each in found for path in each.charts}
        self._silenced = {signal: "no_effect" for each in found for signal in each.signals}
        self._unused_terms = {term for each in found for term in each.terms}

    def has_term(self, term: str) -> bool:
        return term not in self._unused_terms

    def charts(self, charts: Mapping[str, Chart]) -> list[Chart]:
        return [self._trimmed(x, chart) for x, chart in charts.items() if self._has_chart(x)]

    def _has_chart(self, *path: str) -> bool:
        return ".".join(path) not in self._unused_charts

    def _trimmed(self, name: str, chart: Chart) -> Chart:
        columns = {
            key: {roll: self._silenced.get(result, result) for roll, result in rows.items()}
            for key, rows in chart.columns.items()
            if self._has_chart(name, key)
        }
        numbers = {key: each for key, each in chart.numbers.items() if self._has_chart(name, key)}
        return replace(chart, columns=columns, numbers=numbers)
