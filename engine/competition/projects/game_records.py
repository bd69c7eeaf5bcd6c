"""What is kept of each finished game, so that no page has to read the logs.

Pairs have the visitors first, and a player is known by his place on his team.
"""

import zlib
from datetime import date
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from engine.baseball.stats import Stats
from engine.competition.formats.fixtures import GameResult

WPA_DIGITS = 4  # Win probability added is rounded, so that its sums are the same in any order.
_RECORDS_KEPT_UNPACKED, _RECORDS_KEPT_LISTED = 512, 4096


class FieldingLine(NamedTuple):
    """A player at one position. The designated hitter has only games and starts."""

    games: int = 0
    starts: int = 0
    outs: int = 0  # Made by his side while he stood there.
    putouts: int = 0
    assists: int = 0
    errors: int = 0
    double_plays: int = 0
    passed_balls: int = 0


class Splits(NamedTuple):
    """Plate appearances alone: a split has no runs, steals, outs or games."""

    against_left: Stats = Stats()  # The pitcher's arm; or for a pitcher, the side of the plate.
    against_right: Stats = Stats()
    scoring_position: Stats = Stats()


class PlayerLine(Struct, frozen=True, array_like=True, gc=False):
    """One man's game. His wins, losses and saves are in `pitching`."""

    place: int
    positions: tuple[int, ...]  # In the order that he played them, with pinch hitter and runner.
    batting: Stats  # With his fielding, at all positions together.
    pitching: Stats | None
    fielding: dict[int, FieldingLine]  # By position.
    batting_splits: Splits | None
    pitching_splits: Splits | None
    batting_wpa: float  # Win probability added, at bat and on the bases. A whole game is 0.5.
    pitching_wpa: float


class SideRecord(Struct, frozen=True, array_like=True, gc=False):
    club: int
    line_score: tuple[int, ...]
    hits: int
    errors: int
    lines: dict[int, PlayerLine]  # By place: the starting lineup first, then as they came in.
    pitchers: tuple[int, ...]  # In the order that they pitched.
    injuries: dict[int, int]  # Each man who left hurt, with the further games that he is to miss.


class GameRecord(Struct, frozen=True, array_like=True, gc=False):
    result: GameResult  # The fixture, the score, the innings and the feats.
    date: date
    sides: tuple[SideRecord, SideRecord]
    excitement: float  # Every change in the chance of winning, added up. About 2.8 is usual.
    lowest_chance: float  # The winner's, at its worst.
    comeback: int  # The most runs that the winner trailed by.
    is_walk_off: bool

    def side_of(self, club: int) -> SideRecord:
        return self.sides[self.result.fixture.clubs.index(club)]


class _SideOutline(Struct, array_like=True, gc=False):
    """The start of a `SideRecord`, with its figures left unread."""

    club: int
    line_score: Raw
    hits: Raw
    errors: Raw
    lines: dict[int, Raw]


class _GameOutline(Struct, array_like=True, gc=False):
    result: Raw
    date: Raw
    sides: tuple[_SideOutline, _SideOutline]


class _Excitement(Struct, array_like=True, gc=False):
    """The start of a `GameRecord`, with all but this figure left unread."""

    result: Raw
    date: Raw
    sides: Raw
    excitement: float


_DECODER = msgspec.msgpack.Decoder(GameRecord)
_EXCITEMENT_DECODER = msgspec.msgpack.Decoder(_Excitement)
_OUTLINE_DECODER = msgspec.msgpack.Decoder(_GameOutline)


def pack(record: GameRecord) -> bytes:
    """About a kilobyte. A season's records are read only as they are wanted."""
    return zlib.compress(msgspec.msgpack.encode(record), level=1)


@lru_cache(maxsize=_RECORDS_KEPT_UNPACKED)
def unpack(packed: bytes) -> GameRecord:
    return _DECODER.decode(zlib.decompress(packed))


@lru_cache(maxsize=_RECORDS_KEPT_LISTED)
def who_played(packed: bytes) -> dict[int, tuple[int, ...]]:
    """Each club's places. It is far quicker than unpacking a game to find that a man missed it."""
    outline = _OUTLINE_DECODER.decode(zlib.decompress(packed))
    return {side.club: tuple(side.lines) for side in outline.sides}


def excitement_of(packed: bytes) -> float:
    return _EXCITEMENT_DECODER.decode(zlib.decompress(packed)).excitement
