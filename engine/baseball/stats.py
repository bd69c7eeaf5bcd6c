"""Statistics, and the tallies that they are counted in."""

import struct
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from msgspec import Struct

from engine.baseball.field import CATCHER, PITCHER
from rosters import formulas

Line = TypeVar("Line")


class Stats(NamedTuple):
    """What a player did with bat and glove; or, for a pitcher's outing, what he allowed."""

    games: int = 0
    starts: int = 0
    plate_appearances: int = 0
    at_bats: int = 0
    runs: int = 0
    hits: int = 0
    doubles: int = 0
    triples: int = 0
    homers: int = 0
    runs_batted_in: int = 0
    walks: int = 0
    intentional_walks: int = 0
    hit_by_pitch: int = 0
    strikeouts: int = 0
    sacrifices: int = 0
    sacrifice_flies: int = 0
    grounded_into_double_plays: int = 0
    steals: int = 0
    caught_stealing: int = 0
    putouts: int = 0
    assists: int = 0
    errors: int = 0
    passed_balls: int = 0
    outs: int = 0
    earned_runs: int = 0
    wild_pitches: int = 0
    balks: int = 0
    wins: int = 0
    losses: int = 0
    saves: int = 0
    complete_games: int = 0
    shutouts: int = 0
    holds: int = 0
    blown_saves: int = 0

    @property
    def missing_from_cycle(self) -> list[str]:
        """
        >>> Stats(hits=3, doubles=1, homers=1).missing_from_cycle
        ['triple']
        """
        counts = (formulas.singles(self), self.doubles, self.triples, self.homers)
        names = ("single", "double", "triple", "homer")
        return [name for name, count in zip(names, counts, strict=True) if not count]

    @property
    def average(self) -> float:
        return formulas.per_at_bat(self.hits, self.at_bats)

    @property
    def earned_run_average(self) -> float:
        return formulas.earned_run_average(self.earned_runs, self.outs)


_LAYOUT = struct.Struct(f"<{len(Stats._fields)}I")
_UNITS = {name: 1 << 32 * place for place, name in enumerate(Stats._fields)}
_PLATE_APPEARANCES = 32 * Stats._fields.index("plate_appearances")
_PLATE_APPEARANCES_MASK = 0xFFFFFFFF << _PLATE_APPEARANCES
# Counted: as Rule 9.22 has them, for each of the club's games.
_TRIPS_FOR_BATTING_TITLE, _OUTS_FOR_ERA_TITLE = 3.1, 3


class Tally(Struct, frozen=True, array_like=True, gc=False):
    """Every counter of `Stats` packed in one integer, so that adding two is one addition.

    >>> (tally(at_bats=1, hits=1) + tally(at_bats=3)).stats.average
    0.25
    """

    packed: int = 0  # 32 bits for each counter.

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.packed + other.packed)

    def __sub__(self, other: "Tally") -> "Tally":
        """Raises `ValueError` if a counter would go below zero, and so borrow from the next."""
        for name, own, taken in zip(Stats._fields, self.stats, other.stats, strict=True):
            if taken > own:
                raise ValueError(f"Cannot take {taken} {name} from {own}.")
        return Tally(self.packed - other.packed)

    def __bool__(self) -> bool:
        return self.packed != 0

    @property
    def stats(self) -> Stats:
        return Stats._make(_LAYOUT.unpack(self.packed.to_bytes(_LAYOUT.size, "little")))

    @property
    def plate_appearances(self) -> int:
        return plate_appearances_in(self.packed)


EMPTY_TALLY = Tally()


def tally(**counts: int) -> Tally:
    packed = 0
    for name, count in counts.items():
        if count < 0:
            raise ValueError(f"A tally cannot count {count} {name}.")
        packed += _UNITS[name] * count
    return Tally(packed)


def plate_appearances_in(packed: int) -> int:
    """Much quicker than unpacking all of `Stats`."""
    return (packed & _PLATE_APPEARANCES_MASK) >> _PLATE_APPEARANCES


def sum_tallies(tallies: Iterable[Tally]) -> Tally:
    return Tally(sum(each.packed for each in tallies))


def add_lines(kind: Callable[..., Line], lines: Iterable[Iterable[int]]) -> Line:
    """
    >>> add_lines(Stats, [Stats(hits=2), Stats(hits=1)]).hits, add_lines(Stats, []).hits
    (3, 0)
    """
    # Whole numbers.
    return kind(*map(sum, zip(*lines, strict=True)))


def qualifies_for_batting_title(plate_appearances: float, club_games: float) -> bool:
    """Rule 9.22(a).

    >>> qualifies_for_batting_title(502, 162), qualifies_for_batting_title(501, 162)
    (True, False)
    """
    return plate_appearances >= round(_TRIPS_FOR_BATTING_TITLE * club_games)


def qualifies_for_era_title(outs: float, club_games: float) -> bool:
    """Rule 9.22(b).

    >>> qualifies_for_era_title(3 * 162, 162), qualifies_for_era_title(3 * 162 - 1, 162)
    (True, False)
    """
    return outs >= _OUTS_FOR_ERA_TITLE * club_games


def qualifies_for_fielding_title(position: int, games: int, outs: int, club_games: int) -> bool:
    """Rule 9.22(c).

    >>> [qualifies_for_fielding_title(at, 81, 2000, 162) for at in (CATCHER, 6)]
    [True, False]
    """
    if position == PITCHER:
        return qualifies_for_era_title(outs, club_games)
    if position == CATCHER:
        return 2 * games >= club_games
    return 3 * games >= 2 * club_games


def write_innings(outs: int) -> str:
    """
    >>> write_innings(14)
    '4.2'
    """
    return f"{outs // 3}.{outs % 3}"


def write_average(average: float) -> str:
    """
    >>> write_average(0.3556), write_average(1)
    ('.356', '1.000')
    """
    return f"{average:.3f}".removeprefix("0")


def write_era(era: float) -> str:
    """In five characters at most.

    >>> write_era(3), write_era(108)
    ('3.00', '108.0')
    """
    return f"{era:.2f}"[:5]
