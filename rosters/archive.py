"""Rosters packed in a zip. Each season is its own member, so only what is used is unpacked."""

import io
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec

from rosters.records import (
    Award,
    Career,
    Club,
    History,
    Honors,
    RealSeries,
    Roster,
    SeasonDates,
    SeriesRoster,
)

FORMAT = 1
# What reading a damaged archive may raise.
DAMAGE = (OSError, EOFError, RuntimeError, ValueError, BadZipFile, zlib.error, msgspec.MsgspecError)

NOTICE = """\
Adapted from the Lahman Baseball Database, copyright SABR (https://sabr.org/lahman-database/),
created by Sean Lahman. Negro Leagues statistics are from Seamheads.com.
Licensed under CC BY-SA 3.0: https://creativecommons.org/licenses/by-sa/3.0/
"""


class Archive:
    def __init__(self, open_zip: Callable[[], IO[bytes]]) -> None:
        self._open_zip = open_zip

    def clubs(self) -> tuple[Club, ...]:
        return msgspec.json.decode(self._member("clubs.json"), type=tuple[Club, ...])

    def season(self, year: int) -> tuple[Roster, ...]:
        return msgspec.json.decode(self._member(f"seasons/{year}.json"), type=tuple[Roster, ...])

    def careers(self) -> tuple[Career, ...]:
        return msgspec.json.decode(self._member("careers.json"), type=tuple[Career, ...])

    def postseason(self) -> tuple[RealSeries, ...]:
        return msgspec.json.decode(self._member("postseason.json"), type=tuple[RealSeries, ...])

    def honors(self) -> tuple[Honors, ...]:
        return msgspec.json.decode(self._member("honors.json"), type=tuple[Honors, ...])

    def awards(self) -> tuple[Award, ...]:
        return msgspec.json.decode(self._member("awards.json"), type=tuple[Award, ...])

    def series_rosters(self) -> tuple[SeriesRoster, ...]:
        packed = self._member("series_rosters.json")
        return msgspec.json.decode(packed, type=tuple[SeriesRoster, ...])

    def dates(self) -> tuple[SeasonDates, ...]:
        return msgspec.json.decode(self._member("dates.json"), type=tuple[SeasonDates, ...])

    def checked_format(self) -> int:
        """Its format, once every member has passed its checksum."""
        with self._open_zip() as stream, ZipFile(stream) as archive:
            if damaged := archive.testzip():
                raise BadZipFile(damaged)
        return msgspec.json.decode(self._member("format.json"), type=int)

    def _member(self, name: str) -> bytes:
        with self._open_zip() as stream, ZipFile(stream) as archive:
            return archive.read(name) if name in archive.namelist() else b"[]"


def pack(
    rosters: Sequence[Roster],
    postseason: Sequence[RealSeries],
    honors: Sequence[Honors],
    history: History,
) -> bytes:
    """The same bytes for the same records."""
    seasons: dict[str, list[Roster]] = defaultdict(list)
    for roster in rosters:
        seasons[f"seasons/{roster.club.year}.json"].append(roster)
    members = {
        "format.json": FORMAT,
        "clubs.json": [roster.club for roster in rosters],
        "careers.json": _careers(rosters),
        "postseason.json": postseason,
        **seasons,
        "honors.json": honors,
        "awards.json": history.awards,
        "series_rosters.json": history.series_rosters,
        "dates.json": history.dates,
    }
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("LICENSE.txt"), NOTICE)
        for name, records in members.items():
            archive.writestr(ZipInfo(name), msgspec.json.encode(records), ZIP_DEFLATED, 9)
    return packed.getvalue()


def _careers(rosters: Sequence[Roster]) -> list[Career]:
    clubs = defaultdict(list)
    for roster in rosters:
        for player in roster.players:
            clubs[player.id, player.name].append(roster.club.id)
    return [Career(key, name, tuple(ids)) for (key, name), ids in sorted(clubs.items())]
