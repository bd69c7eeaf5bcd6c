"""Reads the bundled statistics. Each season is its own member, so only what is used is unpacked."""

from functools import cache
from importlib.resources import files
from zipfile import ZipFile

import msgspec

from rosters import imports
from rosters.records import Career, Club, Decade, Roster, Series

BUNDLE = "lahman.zip"
DECADES = "decades.json"


@imports.cached()
def clubs() -> dict[str, Club]:
    """Every club by its id, oldest first.

    >>> clubs()["1927-NYA"].wins
    110
    """
    listed = msgspec.json.decode(_member("clubs.json"), type=list[Club])
    return {club.id: club for club in listed}


@cache
def decades() -> dict[str, Decade]:
    """The Teams of the Decade, by their clubs' ids."""
    listed = msgspec.json.decode(files("rosters").joinpath(DECADES).read_bytes(), type=list[Decade])
    return {decade.roster.club.id: decade for decade in listed}


@imports.cached()
def clubs_and_decades() -> dict[str, Club]:
    return clubs() | {key: decade.roster.club for key, decade in decades().items()}


@imports.cached(8)
def season(year: int) -> tuple[Roster, ...]:
    """Every club of one year, with its players."""
    return msgspec.json.decode(_member(f"seasons/{year}.json"), type=tuple[Roster, ...])


@imports.cached()
def careers() -> tuple[Career, ...]:
    return msgspec.json.decode(_member("careers.json"), type=tuple[Career, ...])


@imports.cached()
def postseason() -> tuple[Series, ...]:
    return msgspec.json.decode(_member("postseason.json"), type=tuple[Series, ...])


def _member(name: str) -> bytes:
    with files("rosters").joinpath(BUNDLE).open("rb") as stream, ZipFile(stream) as archive:
        return archive.read(name)
