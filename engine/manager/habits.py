"""How often real managers made each move, by situation and era.

The odds of a move are real usage, times the season's level, times a weight for each part of the
situation. `python -m benchmarks.habits` counts the weights from real games.
"""

import tomllib
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import exp, prod
from typing import Any, Generic, TypeVar

import assets

Subject = TypeVar("Subject")

TABLES = "manager/habits.toml"
HUNDREDTHS = 100  # The tables hold logarithms of weights, in these.
_look_up = dict.__getitem__  # Much quicker than `operator.getitem`, on a subclass.


@dataclass(frozen=True, eq=False)
class Question(Generic[Subject]):
    """Whether to make one kind of move. Real games are counted by the same functions."""

    name: str
    usage: Callable[[Subject], float]  # Real usage, which is 0 where the question does not arise.
    read: Callable[[Subject], tuple[float, ...]]  # A value for each factor.
    factors: dict[str, tuple[float, ...]]  # Each with the values at which it has a weight.


class _Weights(dict[float, float]):
    """A factor's weight for any value, worked out when it is first wanted."""

    def __init__(self, values: Sequence[float], logarithms: Sequence[float]) -> None:
        self._values, self._logarithms = values, logarithms

    def __missing__(self, value: float) -> float:
        self[value] = exp(interpolate(self._values, self._logarithms, value) / HUNDREDTHS)
        return self[value]


class Habit(Generic[Subject]):
    """One year's answer to a question."""

    __slots__ = ("_ceiling", "_level", "_read", "_usage", "_weights")

    def __init__(self, question: Question[Subject], year: int) -> None:
        tables = _tables()
        table, seasons, eras = tables[question.name], tables["seasons"], tables["eras"]
        self._usage, self._read = question.usage, question.read
        self._level = exp(interpolate(seasons, table["level"], year) / HUNDREDTHS)
        self._ceiling = exp(interpolate(seasons, table["ceiling"], year) / HUNDREDTHS)
        self._weights = [
            _Weights(values, [interpolate(eras, by_era, year) for by_era in table[name]])
            for name, values in question.factors.items()
        ]

    def odds(self, subject: Subject) -> float:
        usage = self._usage(subject)
        return usage and usage * self._weight(subject)

    def chance(self, subject: Subject) -> float:
        odds = self.odds(subject)
        return odds / (1 + odds)

    def happens(self, subject: Subject, draw: float, lean: float = 1.0) -> bool:
        """Whether a draw from 0 to 1 calls for the move, with its odds multiplied by `lean`."""
        odds = lean * self._usage(subject)
        if draw >= odds * self._ceiling:  # No situation would call for it, so none is read.
            return False
        odds *= self._weight(subject)
        return draw < odds / (1 + odds)

    def _weight(self, subject: Subject) -> float:
        weights: map[float] = map(_look_up, self._weights, self._read(subject))
        return self._level * prod(weights)


class Habits(dict[Question[Any], Habit[Any]]):
    """One year's habits, by question."""

    def __init__(self, year: int) -> None:
        self.year = year

    def __missing__(self, question: Question[Any]) -> Habit[Any]:
        self[question] = Habit(question, self.year)
        return self[question]


@lru_cache(maxsize=64)
def habits_of(year: int) -> Habits:
    return Habits(year)


def interpolate(xs: Sequence[float], ys: Sequence[float], x: float) -> float:
    """Along straight lines between the points, and level beyond the ends.

    >>> [interpolate((0, 4), (10, 30), x) for x in (-1, 1, 9)]
    [10, 15.0, 30]
    """
    after = bisect(xs, x)
    if after == 0:
        return ys[0]
    if after == len(xs):
        return ys[-1]
    part = (x - xs[after - 1]) / (xs[after] - xs[after - 1])
    return ys[after - 1] + part * (ys[after] - ys[after - 1])


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(assets.read(TABLES))
