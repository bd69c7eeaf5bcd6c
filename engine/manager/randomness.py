"""A manager's random numbers, which depend only on the game's seed and the moment.

Asking twice gives the same number, so undo and resume cannot change a decision.
"""

from array import array
from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

from msgspec import Struct

from engine.manager.attention import patience

Choice = TypeVar("Choice")

_SIZE = 8191
_random = Random(0).random
# Evenly spaced, so that even a rare call is made at its true rate.
_EVEN_DRAWS = ((index + 0.5) / _SIZE for index in range(_SIZE))
_SHUFFLED = sorted(_EVEN_DRAWS, key=lambda _: _random())
_REPEATS = 4  # So that the longest game can read on from any start.
_DRAWS = memoryview(array("f", _SHUFFLED) * _REPEATS)
_PATIENCE = memoryview(array("f", map(patience, _SHUFFLED)) * _REPEATS)
_APART = 367  # So that no two kinds of decision, of either side, share a game's numbers.


class Draws(Struct, frozen=True):
    """For each kind of decision, a number from 0 to 1 for each batter, in the order they bat."""

    patience: Sequence[float]  # The strain at which the hook's draw makes him consider it.
    hook: Sequence[float]
    reliever: Sequence[float]
    pinch_hit: Sequence[float]
    pinch_run: Sequence[float]
    substitute: Sequence[float]
    glove: Sequence[float]
    bunt: Sequence[float]
    hit_and_run: Sequence[float]
    steal_second: Sequence[float]
    steal_third: Sequence[float]
    walk: Sequence[float]


def draws_for(seed: int, home: bool) -> Draws:
    span = _APART * (len(Draws.__struct_fields__) - 1)
    first = seed % _SIZE + (span if home else 0)
    draws = [_DRAWS[start:] for start in range(first, first + span, _APART)]
    return Draws(_PATIENCE[first:], *draws)


def pick(weights: Mapping[Choice, float], draw: float) -> Choice:
    """One of the choices, in proportion to its weight.

    >>> [pick({"rare": 1, "common": 3}, draw) for draw in (0.2, 0.3)]
    ['rare', 'common']
    """
    ends = list(accumulate(weights.values()))
    place = bisect(ends, draw * ends[-1])
    return list(weights)[place % len(ends)]  # The first, if none has any weight.
