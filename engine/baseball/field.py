"""Positions by their scorecard numbers, and bases."""

from collections.abc import Container, Iterable

PITCHER, CATCHER, FIRST_BASEMAN, SECOND_BASEMAN, THIRD_BASEMAN, SHORTSTOP = range(1, 7)
LEFT_FIELDER, CENTER_FIELDER, RIGHT_FIELDER = range(7, 10)
DESIGNATED_HITTER, PINCH_HITTER, PINCH_RUNNER = range(10, 13)

DEFENSE = range(PITCHER, RIGHT_FIELDER + 1)
POSITION_LABELS = ("", "P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "PH", "PR")

BATTER, FIRST, SECOND, THIRD, HOME = range(5)
BASE_NAMES = ("", "first", "second", "third", "home")

# The occupied bases are a sum of these, so that they can key a cache.
ON_FIRST, ON_SECOND, ON_THIRD = 1, 2, 4
LOADED = 7

DEFENSE_BY_LABEL = {POSITION_LABELS[position]: position for position in DEFENSE}


def empty_positions(filled: Container[int]) -> str:
    """
    >>> empty_positions({1, 2, 3, 4, 5, 7, 8}), empty_positions(DEFENSE)
    ('SS or RF', '')
    """
    return " or ".join(POSITION_LABELS[each] for each in DEFENSE if each not in filled)


def occupied(bases: int) -> tuple[int, ...]:
    """The bases that have runners, the lead runner's first.

    >>> occupied(ON_FIRST + ON_THIRD)
    (3, 1)
    """
    return _OCCUPIED[bases]


def bases_of(runners: Iterable[int]) -> int:
    """The reverse of `occupied`.

    >>> bases_of([THIRD, FIRST]) == ON_FIRST + ON_THIRD
    True
    """
    bases = 0
    for base in runners:
        bases += _ON_BASE[base]
    return bases


def forced(bases: int) -> tuple[int, ...]:
    """The runners who must leave their bases when the batter runs, the lead runner first.

    >>> forced(ON_FIRST + ON_THIRD), forced(ON_SECOND)
    ((1,), ())
    """
    return _FORCED[bases]


_ON_BASE = {FIRST: ON_FIRST, SECOND: ON_SECOND, THIRD: ON_THIRD}

_OCCUPIED = ((), (1,), (2,), (2, 1), (3,), (3, 1), (3, 2), (3, 2, 1))
_FORCED = ((), (1,), (), (2, 1), (), (1,), (), (3, 2, 1))
