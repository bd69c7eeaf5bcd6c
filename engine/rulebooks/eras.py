"""The columns and numbers of a chart that change with the year of the home team.

Each has its first year at the end of its name, as `left_handed_from_1920`, and lasts until the next
of the same name. The earliest also serves any year before it.
"""

from collections.abc import Collection, Iterable
from functools import cache

from msgspec.structs import replace

from engine.rulebooks.charts import Chart

FROM = "_from_"


def name_in(names: Iterable[str], name: str, year: int) -> str:
    """
    >>> eras = ["deep_from_1871", "deep_from_1920", "deep_from_1995", "shallow_from_1930"]
    >>> name_in(eras, "deep", 1994), name_in(eras, "deep", 1995), name_in(eras, "deep", 1860)
    ('deep_from_1920', 'deep_from_1995', 'deep_from_1871')
    """
    starts = sorted(start for stem, start in map(_parts, names) if stem == name and start)
    begun = [start for start in starts if start <= year]
    return f"{name}{FROM}{begun[-1] if begun else starts[0]}"


def for_years(chart: Chart, years: Collection[int]) -> Chart:
    """The chart without the columns and numbers of other eras."""

    def is_used(names: Collection[str], name: str) -> bool:
        stem, start = _parts(name)
        return not start or any(name_in(names, stem, year) == name for year in years)

    return replace(
        chart,
        columns={key: rows for key, rows in chart.columns.items() if is_used(chart.columns, key)},
        numbers={key: each for key, each in chart.numbers.items() if is_used(chart.numbers, key)},
    )


class NumbersByEra:
    """A chart's numbers, as `numbers.of("first_to_third", 1927)`."""

    def __init__(self, numbers: dict[str, int]) -> None:
        self._numbers = numbers
        self.of = cache(self._find)

    def _find(self, name: str, year: int) -> int:
        return self._numbers[name if name in self._numbers else name_in(self._numbers, name, year)]


def _parts(name: str) -> tuple[str, int]:
    """A name without its era, and the era's first year or 0."""
    stem, _, year = name.rpartition(FROM)
    return (stem, int(year)) if stem and year.isdigit() else (name, 0)
