"""Statistics, and the tallies that they are kept in.

A *tally* packs every counter of `Stats` into one integer, 32 bits each. Crediting a play, or adding
a game to a season, is then one addition.

>>> unpack(tally(at_bats=1, hits=1) + 3 * tally(at_bats=1)).average
0.25
"""

import struct
from typing import NamedTuple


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

    @property
    def average(self) -> float:
        return self.hits / self.at_bats if self.at_bats else 0.0

    @property
    def earned_run_average(self) -> float:
        return 27 * self.earned_runs / self.outs if self.outs else 0.0


_LAYOUT = struct.Struct(f"<{len(Stats._fields)}I")
_UNITS = {name: 1 << 32 * place for place, name in enumerate(Stats._fields)}
_PLATE_APPEARANCES = 32 * Stats._fields.index("plate_appearances")


def tally(**counts: int) -> int:
    return sum(_UNITS[name] * count for name, count in counts.items())


def unpack(packed: int) -> Stats:
    return Stats._make(_LAYOUT.unpack(packed.to_bytes(_LAYOUT.size, "little")))


def plate_appearances_in(packed: int) -> int:
    """One counter, for when unpacking them all would cost too much."""
    return packed >> _PLATE_APPEARANCES & 0xFFFFFFFF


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
