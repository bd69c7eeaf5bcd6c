"""The ranges that both three-dice manuals give a club of assorted players, in lines."""

from collections.abc import Mapping

from engine.baseball.field import FIRST_BASEMAN, SECOND_BASEMAN, SHORTSTOP, THIRD_BASEMAN
from engine.baseball.team import Player

# Only Extra Innings gives this one. Top of the Tenth's manual has no draft-league error range.
ERROR_LINES = 6

_DOUBLE_PLAY_LINES = 17
_INFIELD = {SHORTSTOP: 2, SECOND_BASEMAN: 2, THIRD_BASEMAN: 1, FIRST_BASEMAN: 1}
_RANGES = {"SD": 1, "--": 0, "LD": -1}


def double_play_lines(regulars: Mapping[int, Player]) -> int:
    grades = (lines * _RANGES[regulars[at].glove_at[at].range] for at, lines in _INFIELD.items())
    return _DOUBLE_PLAY_LINES + sum(grades)
