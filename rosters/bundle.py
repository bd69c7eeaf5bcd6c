"""Reads the bundled statistics. Each season is its own member, so only what is used is unpacked."""

from functools import cache, lru_cache
from importlib.resources import files
from zipfile import ZipFile

import msgspec

from rosters.records import Career, Club, Roster, Series

BUNDLE = "lahman.zip"


@cache
def clubs() -> dict[str, Club]:
    """Every club by its id, oldest first.

    >>> clubs()["1927-NYA"].wins
    110
    """
    listed = msgspec.json.decode(_member("clubs.json"), type=list[Club])
    return {club.id: club for club in listed}


@lru_cache(maxsize=8)
def season(year: int) -> tuple[Roster, ...]:
    """Every club of one year, with its players."""
    return msgspec.json.decode(_member(f"seasons/{year}.json"), type=tuple[Roster, ...])


@cache
def careers() -> tuple[Career, ...]:
    return msgspec.json.decode(_member("careers.json"), type=tuple[Career, ...])


@cache
def postseason() -> tuple[Series, ...]:
    return msgspec.json.decode(_member("postseason.json"), type=tuple[Series, ...])


def _member(name: str) -> bytes:
    with files("rosters").joinpath(BUNDLE).open("rb") as stream, ZipFile(stream) as archive:
        return archive.read(name)
