"""Imports Retrosheet's files, of one season or of many."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from engine.errors import MalformedError, NewerError, StorageError
from engine.imports import store
from engine.imports.retrosheet.season import ImportedSeason, SeasonContents, build_season
from engine.imports.retrosheet.sources import Sources, members_at
from engine.scouting.stored_seasons import format_1_season, reading_archive
from engine.text.prose import listed
from rosters import bundle
from rosters.play_by_play import file_name
from rosters.season_archive import archive_name


class Imported(NamedTuple):
    seasons: list[ImportedSeason]
    faults: list[str]  # Of what belongs to none of those seasons.


def import_seasons(*paths: Path, replace: bool = False) -> Imported:
    """Add the files' games to what is stored of their years, or `replace` that with them.

    Raises `MalformedError`, having changed nothing, if there is no game that can be used.
    """
    sources = Sources(member for path in paths for member in members_at(path))
    seasons, faults = [], list(sources.faults)
    for year in sorted(sources.years):
        if not has_statistics(year):
            faults.append(no_statistics(year))
            continue
        season = build_season(year, sources, SeasonContents() if replace else stored_contents(year))
        if season.added:
            keep_season(season, replace)
            seasons.append(season)
        else:
            faults += season.faults or [no_games(year)]
    if not seasons:
        raise MalformedError(faults[0] if faults else _no_files(paths))
    return Imported(seasons, faults)


def has_statistics(year: int) -> bool:
    return any(club.year == year for club in bundle.clubs().values())


def no_statistics(year: int) -> str:
    return f"There are no statistics for {year}. Add them first with `ttt import lahman`."


def no_games(year: int) -> str:
    return (
        f"The files have no regular-season or postseason game between two teams of {year}. "
        "Give that season's event files or game log."
    )


def stored_contents(year: int) -> SeasonContents:
    """A damaged archive counts as none, since importing again is how it is mended."""
    try:
        with reading_archive(year) as archive:
            if archive:
                games, players = list(archive.games()), archive.players()
                return SeasonContents(games, players, event_texts=archive.event_texts())
    except NewerError:
        raise
    except StorageError:
        pass
    return SeasonContents()


def keep_season(season: ImportedSeason, replace: bool = False) -> None:
    is_outdone = replace or not _format_1_is_fuller(season)
    store.keep(archive_name(season.year), season.contents.packed())
    if is_outdone:
        store.discard(file_name(season.year))


def _format_1_is_fuller(season: ImportedSeason) -> bool:
    """It kept no plays, so its games cannot be added to the new ones."""
    try:
        older = format_1_season(season.year)
    except NewerError:
        raise
    except StorageError:
        return False
    newer = season.contents.play_by_play
    return older is not None and len(older.games) > (len(newer.games) if newer else 0)


def _no_files(paths: Iterable[Path]) -> str:
    return (
        f"There are no event files or game logs in {listed([str(path) for path in paths])}. "
        "Give a folder or an archive with files named like 1927NYA.EVA or gl1927.txt."
    )
