"""Caches a project's totals, so that opening it need not replay every game.

The layout is private and may change in any release. So a cache is used only by the release that
wrote it, and only if its checksum holds. Otherwise the logs rebuild it.
"""

from importlib.metadata import version
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Raw, Struct

from engine.baseball.stats import Stats
from engine.competition.formats.fixtures import Feat, GameResult
from engine.competition.projects.game_records import (
    FieldingLine,
    GameRecord,
    PlayerLine,
    SideRecord,
    Splits,
)
from engine.competition.projects.totals import ProjectTotals
from engine.disk import retrying
from engine.errors import StorageError
from engine.manager.usage.player_usage import SNAPSHOT_FIELDS
from engine.manager.usage.tracker import UsageSnapshot
from engine.storage import files

_NAME = "totals.json"
_MOST_BYTES = 100 * 2**20
# Between releases too, these are what the totals hold by place and not by name.
_LAYOUT = (
    *Stats._fields,
    *SNAPSHOT_FIELDS,
    *UsageSnapshot.__struct_fields__,
    *GameResult.__struct_fields__,
    *Feat.__struct_fields__,
    *GameRecord.__struct_fields__,
    *SideRecord.__struct_fields__,
    *PlayerLine.__struct_fields__,
    *FieldingLine._fields,
    *Splits._fields,
)


class _Cache(Struct):
    checksum: int
    totals: Raw


def write(folder: Path, seed: int, totals: ProjectTotals) -> None:
    text = msgspec.json.encode(totals)
    cache = _Cache(_checksum(text, seed), Raw(text))
    files.write_atomically(folder / _NAME, msgspec.json.encode(cache), sync=False)


def discard(folder: Path) -> None:
    """Raises `OSError`."""
    retrying(lambda: (folder / _NAME).unlink(missing_ok=True))


def read(folder: Path, seed: int, records: int) -> ProjectTotals | None:
    """The totals of the project with this seed, if they count no more than these records."""
    try:
        cache = msgspec.json.decode(files.read_bytes(folder / _NAME, _MOST_BYTES), type=_Cache)
        if cache.checksum != _checksum(bytes(cache.totals), seed):
            return None
        totals = msgspec.json.decode(cache.totals, type=ProjectTotals)
    except (StorageError, ValueError, RecursionError, msgspec.MsgspecError):
        return None
    return totals if totals.recorded <= records else None


def _checksum(text: bytes, seed: int) -> int:
    return crc32(text, crc32(repr((version("ttt"), _LAYOUT, seed)).encode()))
