"""Reads the bundled statistics, with any imported clubs in place of those that have their ids."""

import io
from functools import cache
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from rosters import imports
from rosters.archive import DAMAGE, FORMAT, Archive
from rosters.records import (
    Award,
    AwardKind,
    Career,
    Club,
    Decade,
    Honors,
    PlayerSeason,
    RealSeries,
    Roster,
    SeasonDates,
    SeriesRoster,
)

BUNDLE = "lahman.zip"
DECADES = "decades.json"


@imports.cached()
def clubs() -> dict[str, Club]:
    """Every club by its id, oldest first.

    >>> clubs()["1927-NYA"].wins
    110
    """
    listed = (club for archive in _archives() for club in archive.clubs())
    return {club.id: club for club in sorted(listed, key=lambda club: (club.year, club.code))}


@imports.cached(16)
def clubs_of(year: int) -> tuple[Club, ...]:
    return tuple(club for club in clubs().values() if club.year == year)


def is_real(club: Club) -> bool:
    """A club of the player's own, a drafted one and a Team of the Decade are not."""
    return clubs().get(club.id) == club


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
    return _read_season(year)


def roster(club_id: str) -> Roster:
    """Of a real club or a Team of the Decade. Raises `KeyError` for any other."""
    if club_id in decades():
        return decades()[club_id].roster
    return {each.club.id: each for each in season(clubs()[club_id].year)}[club_id]


def _read_season(year: int) -> tuple[Roster, ...]:
    rosters = {each.club.code: each for archive in _archives() for each in archive.season(year)}
    return tuple(rosters[code] for code in sorted(rosters))


@imports.cached()
def careers() -> tuple[Career, ...]:
    bundled, *laid_over = _archives()
    if not laid_over:
        return bundled.careers()
    replaced = {club.id for club in laid_over[0].clubs()}
    merged = {
        each.id: replace(each, clubs=kept)
        for each in bundled.careers()
        if (kept := tuple(club for club in each.clubs if club not in replaced))
    }
    for each in laid_over[0].careers():
        earlier = merged[each.id].clubs if each.id in merged else ()
        merged[each.id] = replace(each, clubs=tuple(sorted(earlier + each.clubs)))
    return tuple(merged.values())


def career(player: str) -> Career | None:
    """A player's name and clubs, by his id.

    >>> career("gehrilo01").name
    'Lou Gehrig'
    """
    return _careers_by_id().get(player)


@imports.cached()
def _careers_by_id() -> dict[str, Career]:
    return {each.id: each for each in careers()}


@imports.cached(8)
def seasons_of(player: str) -> tuple[tuple[Club, PlayerSeason], ...]:
    """A player's line with each of his clubs, in order. An unknown id has none."""
    found = career(player)
    club_ids = found.clubs if found else ()
    # A long career would push the seasons that are being played out of the cache of `season`.
    lines = [
        (roster.club, each)
        for year in {clubs()[club].year for club in club_ids}
        for roster in _read_season(year)
        for each in roster.players
        if each.id == player
    ]
    return tuple(sorted(lines, key=lambda line: (line[0].year, line[1].stint)))


@imports.cached()
def postseason() -> tuple[RealSeries, ...]:
    listed = (each for archive in _archives() for each in archive.postseason())
    return tuple({(each.year, each.round): each for each in listed}.values())


@imports.cached()
def honors() -> dict[int, Honors]:
    """Each season's awards. An import that has none for a season leaves the bundled ones."""
    return {each.year: each for archive in _archives() for each in archive.honors()}


def season_awards(year: int) -> list[Award]:
    """The awards that were won in a season, the greatest first.

    >>> [each.player for each in season_awards(1941) if each.kind is AwardKind.MVP]
    ['dimagjo01', 'camildo01']
    """
    return [x for x in _awards() if x.year == year and x.kind is not AwardKind.HALL_OF_FAME]


def awards_of(player: str) -> list[Award]:
    """A player's awards, the greatest first, and each kind by year."""
    return [each for each in _awards() if each.player == player]


@imports.cached()
def _awards() -> list[Award]:
    rank = {kind: number for number, kind in enumerate(AwardKind)}
    listed = dict.fromkeys(each for archive in _archives() for each in archive.awards())
    return sorted(listed, key=lambda each: (rank[each.kind], each.year))


@imports.cached()
def series_rosters() -> dict[tuple[int, str, str], SeriesRoster]:
    """Who played in each postseason series, by its year, its round and the club's code."""
    return {(x.year, x.round, x.club): x for each in _archives() for x in each.series_rosters()}


@imports.cached()
def dates() -> dict[int, SeasonDates]:
    return {each.year: each for archive in _archives() for each in archive.dates()}


def bundled() -> Archive:
    return Archive(lambda: files("rosters").joinpath(BUNDLE).open("rb"))


def complaint() -> str:
    """Why an imported database is not in use, if there is one that cannot be."""
    return _imported()[1]


def _archives() -> list[Archive]:
    return [bundled(), *filter(None, _imported()[:1])]


@imports.cached()
def _imported() -> tuple[Archive | None, str]:
    try:
        if (content := imports.read(BUNDLE)) is None:
            return None, ""
        archive = Archive(lambda: io.BytesIO(content))
        if archive.checked_format() <= FORMAT:
            return archive, ""
        cause = "was written by a newer ttt"
    except DAMAGE:
        cause = "cannot be read"
    place = imports.folder() / BUNDLE
    return (
        None,
        f"{place} {cause}, so the bundled seasons are in use. Import it again, or delete it.",
    )
