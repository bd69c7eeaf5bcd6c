"""How often real managers made each move, by situation and era.

The odds of a move are real usage, times the season's level, times a weight for each part of the
situation and each detail of the players.
`python -m benchmarks.habits` counts the weights from real games.
"""

import tomllib
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import exp, prod
from typing import Any, Generic, TypeVar

import assets
from engine.baseball.state import GameState

Subject = TypeVar("Subject")
Values = dict[str, tuple[float, ...]]  # By each factor's name, those at which it has a weight.

TABLES = "manager/habits.toml"
HUNDREDTHS = 100  # The tables hold logarithms of weights, in these.

_look_up = dict.__getitem__  # Much quicker than `operator.getitem`, on a subclass.


@dataclass(frozen=True)
class Factors(Generic[Subject]):
    """Some things that a manager looks at, and a function that reads a value for each."""

    values: Values
    read: Callable[[Subject], tuple[float, ...]]


NO_FACTORS = Factors[Any]({}, lambda subject: ())


@dataclass(frozen=True, eq=False)
class Question(Generic[Subject]):
    """Whether to make one kind of move. Real games are counted by the same functions."""

    name: str
    usage: Callable[[Subject], float]  # Real usage, which is 0 where the question does not arise.
    situation: Factors[Subject]  # These may depend only on the inning, lead, outs and bases.
    details: Factors[Subject]

    @property
    def factors(self) -> Values:
        return self.situation.values | self.details.values


class _Weights(dict[float, float]):
    """A factor's weight for any value, worked out when it is first wanted."""

    def __init__(self, values: Sequence[float], logarithms: Sequence[float]) -> None:
        self._values, self._logarithms = values, logarithms

    def __missing__(self, value: float) -> float:
        self[value] = exp(interpolate(self._values, self._logarithms, value) / HUNDREDTHS)
        return self[value]


class Habit:
    """One year's answer to a question."""

    __slots__ = (
        "_ceiling", "_details", "_known", "_level", "_read_details", "_read_situation",
        "_situation", "_usage",
    )  # fmt: skip

    def __init__(self, question: Question[Any], year: int) -> None:
        tables = _tables()
        table, seasons, eras = tables[question.name], tables["seasons"], tables["eras"]
        self._usage = question.usage
        self._read_situation, self._read_details = question.situation.read, question.details.read
        self._level = exp(interpolate(seasons, table["level"], year) / HUNDREDTHS)
        # The details hardly ever weigh more than this.
        self._ceiling = exp(interpolate(seasons, table["ceiling"], year) / HUNDREDTHS)
        self._situation, self._details = (
            [
                _Weights(values, [interpolate(eras, by_era, year) for by_era in table[name]])
                for name, values in factors.values.items()
            ]
            for factors in (question.situation, question.details)
        )
        self._known: dict[tuple[int, int, int, int], float] = {}  # Each situation's odds.

    def odds(self, subject: object) -> float:
        assert not self._situation, "A question with a situation is answered by `chance`."
        weight = prod(map(_look_up, self._details, self._read_details(subject)))
        return self._usage(subject) * self._level * weight

    def chance(self, game: GameState, draw: float = 0.0, lean: float = 1.0) -> float:
        """The chance of the move, with its odds multiplied by `lean`.

        It is 0 if the situation alone shows it to be under `draw`. That saves reading the details.
        """
        key = (game.inning, game.lead, game.outs, game.bases)
        if (odds := self._known.get(key)) is None:
            weight = prod(map(_look_up, self._situation, self._read_situation(game)))
            odds = self._known[key] = self._level * weight
        odds *= lean * self._usage(game)
        highest = odds * self._ceiling
        if draw * (1.0 + highest) >= highest:
            return 0.0
        odds *= prod(map(_look_up, self._details, self._read_details(game)))
        return odds / (1.0 + odds)


class Habits(dict[Question[Any], Habit]):
    """One year's habits, by question."""

    def __init__(self, year: int) -> None:
        self.year = year

    def __missing__(self, question: Question[Any]) -> Habit:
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
