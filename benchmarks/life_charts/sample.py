"""Blends the counted seasons into a sample for each era, and turns shares into rows of dice."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, zip_longest
from math import fsum
from typing import NamedTuple, TypeVar

from benchmarks.life_charts.real_plays import RealPlay, Season
from engine.dice import DiceSet
from engine.rulebooks.eras import FROM

Key = TypeVar("Key")
Test = Callable[[RealPlay], object]

# Judged: the first years of spells within which no measure moved by much more than a tenth.
ERAS = (1871, 1920, 1935, 1956, 1968, 1981, 1995, 2016, 2023)
_MODERN = 1950  # What does not follow the era is counted from here on.


class Sample:
    """Plays, each with its weight."""

    def __init__(self, plays: Mapping[RealPlay, float]) -> None:
        self.plays = plays

    def where(self, test: Test) -> "Sample":
        return Sample({play: weight for play, weight in self.plays.items() if test(play)})

    @property
    def size(self) -> float:
        return fsum(self.plays.values())

    def mean(self, measure: Callable[[RealPlay], float]) -> float:
        return fsum(measure(play) * weight for play, weight in self.plays.items()) / self.size

    def share(self, test: Test) -> float:
        return self.where(test).size / self.size

    def shares(self, kind: Callable[[RealPlay], Key], order: Sequence[Key]) -> dict[Key, float]:
        """The share of each of these kinds. Any other is left out."""
        weights = dict.fromkeys(order, 0.0)
        for play, weight in self.plays.items():
            if (key := kind(play)) in weights:
                weights[key] += weight
        return {key: weight / fsum(weights.values()) for key, weight in weights.items()}


class Era(NamedTuple):
    suffix: str  # For the name of a column or a number.
    words: str
    sample: Sample


class Seasons:
    """A year between two counted seasons is a blend of both, by how near it is to each."""

    def __init__(self, seasons: Mapping[int, Season]) -> None:
        self._seasons = dict(sorted(seasons.items()))
        self._blend = cache(self._blended)
        self.modern = self._blend(_MODERN, max(seasons))

    def eras(self, starts: Sequence[int] = ERAS) -> Iterator[Era]:
        for start, following in zip_longest(starts, starts[1:]):
            last = following - 1 if following else max(start, *self._seasons)
            words = f"{start} to {last}" if following else f"from {start}"
            yield Era(f"{FROM}{start}", words, self._blend(start, last))

    def _blended(self, first: int, last: int) -> Sample:
        years = list(self._seasons)
        weights = dict.fromkeys(years, 0.0)
        for year in range(first, last + 1):
            if not years[0] < year < years[-1]:
                weights[years[0] if year <= years[0] else years[-1]] += 1
                continue
            before, after = next((a, b) for a, b in pairwise(years) if a <= year < b)
            weights[before] += (after - year) / (after - before)
            weights[after] += (year - before) / (after - before)
        plays: dict[RealPlay, float] = Counter()  # type: ignore[assignment]
        for year, season in self._seasons.items():
            if weight := weights[year] / season.total():
                for play, count in season.items():
                    plays[play] += weight * count
        return Sample(plays)


class Counts:
    """The counted part of one chart."""

    def __init__(self) -> None:
        self.columns: dict[str, dict[str, str]] = {}
        self.numbers: dict[str, int] = {}
        self.labels: dict[str, str] = {}

    def add_number(self, name: str, label: str, number: float) -> None:
        self.numbers[name], self.labels[name] = round(number), label

    def add_column(self, name: str, label: str, dice: DiceSet, results: Sequence[str]) -> None:
        """`results` has one for each throw, from the lowest."""
        rows, first = {"die": dice.name}, 1
        for last, (result, following) in enumerate(zip_longest(results, results[1:]), 1):
            if result != following:
                ends = dict.fromkeys(map(dice.write, (first, last)))
                rows[" to ".join(ends)], first = result, last + 1
        self.columns[name], self.labels[name] = rows, label


def spread(shares: Mapping[str, float], sides: int, step: int = 1) -> list[str]:
    """A result for each throw, in runs that end on a multiple of `step`.

    >>> spread({"safe": 0.62, "out": 0.04, "holds": 0.34}, 6)
    ['safe', 'safe', 'safe', 'safe', 'holds', 'holds']
    """
    results: list[str] = []
    reached = 0.0
    for result, share in shares.items():
        reached += share
        results += [result] * (step * round(reached * sides / step) - len(results))
    return results


def nearest(wanted: float, outcome: Callable[[int], float], choices: range) -> int:
    """The choice whose outcome is nearest to the one wanted; of equals, the smallest change."""
    return min(choices, key=lambda choice: (abs(outcome(choice) - wanted), abs(choice)))
