"""A manager's random numbers, which depend only on the game's seed and the moment.

Asking twice gives the same number, so undo and resume cannot change a decision.
"""

from array import array
from collections.abc import Mapping
from math import fsum
from random import Random
from typing import TypeVar

from engine.baseball.game import Game

Choice = TypeVar("Choice")

_SIZE = 8191
_random = Random(0).random
# Evenly spaced, so that even a rare call is made at its true rate.
_EVEN_DRAWS = ((index + 0.5) / _SIZE for index in range(_SIZE))
_DRAWS = array("d", sorted(_EVEN_DRAWS, key=lambda _: _random()))

# One topic for each kind of decision, to keep them independent.
_TOPICS = 11
HOOK, RELIEVER, PINCH_HIT, PINCH_RUN, SUBSTITUTE, GLOVE = range(6)
BUNT, HIT_AND_RUN, STEAL_SECOND, STEAL_THIRD, WALK = range(6, _TOPICS)

_DRAWS_IN_AN_INNING = 9 * _TOPICS
_DRAWS += _DRAWS[:_DRAWS_IN_AN_INNING]  # So that an inning's draws never wrap round.


class ManagerRandom:
    __slots__ = ("_first", "_game", "_inning", "_offset")

    def __init__(self, game: Game, seed: int, home: bool) -> None:
        self._game = game
        self._offset = seed % _SIZE
        if home:  # About half-way round, so that the two managers draw different numbers.
            self._offset += 4001
        self._inning = self._first = 0  # The latest inning, and where its draws start.

    def now(self, topic: int) -> float:
        """From 0 to 1, and the same throughout this batter's turn."""
        game = self._game
        if game.inning != self._inning:
            self._inning = game.inning
            self._first = (self._offset + _DRAWS_IN_AN_INNING * game.inning) % _SIZE
        return _DRAWS[self._first + (_TOPICS * game.batting.due_up + topic)]

    def pick(self, topic: int, weights: Mapping[Choice, float]) -> Choice:
        """One of the choices, in proportion to its weight."""
        left = self.now(topic) * fsum(weights.values())
        for choice, weight in weights.items():
            left -= weight
            if left < 0:
                return choice
        return next(iter(weights))
