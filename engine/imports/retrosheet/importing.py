"""Imports Retrosheet's files, of one season or of many."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from engine.errors import MalformedError, NewerError, StorageError
from engine.imports import store
from engine.imports.retrosheet.season import ImportedSeason, SeasonContents, build_season
from engine.imports.retrosheet.sources import Sources, members_at
from engine.scouting.stored_seasons import format_1_season, reading_archive
from engine.text.prose import listed
from rosters import bundle, imports
from rosters.play_by_play import file_name
from rosters.season_archive import archive_name


class Progress(NamedTuple):
    step: str  # Such as `1927: fetching the plays`.
    done: int = 0  # Bytes or games.
    total: int = 0  # Or 0, if it is not known.


Listener = Callable[[Progress], None]


class Imported(NamedTuple):
    seasons: list[ImportedSeason]
    faults: list[str]  # Of what belongs to none of those seasons.


def import_seasons(
    *paths: Path, replace: bool = False, tell: Listener = lambda progress: None
) -> Imported:
    """Add the files' games to what is stored of their years, or `replace` that with them.

    Raises `MalformedError`, having changed nothing, if there is no game that can be used.
    """
    sources = Sources(member for path in paths for member in members_at(path))
    seasons, faults = [], list(sources.faults)
    for year in sorted(sources.years):
        try:
            seasons.append(import_year(year, sources, tell, replace=replace))
        except MalformedError as error:
            faults.append(str(error))
    if not seasons:
        raise MalformedError(faults[0] if faults else _no_files(paths))
    return Imported(seasons, faults)


def import_year(
    year: int, sources: Sources, tell: Listener, *, replace: bool = False, is_download: bool = False
) -> ImportedSeason:
    """Nothing is changed if `tell` raises, or if no game of the year can be used."""

    def tell_of_games(done: int, total: int) -> None:
        tell(Progress(f"{year}: reading the games", done, total))

    if not has_statistics(year):
        raise MalformedError(no_statistics(year))
    imports.refresh()  # Another process may have stored more of this year.
    stored = SeasonContents() if replace else _stored_contents(year)
    stored.is_downloaded |= is_download
    season = build_season(year, sources, stored, tell_of_games)
    if not season.added:
        raise MalformedError(season.faults[0] if season.faults else _no_games(year))
    drops_format_1 = replace or not _format_1_has_other_games(season)
    packed = season.contents.packed()
    tell(Progress(f"{year}: storing the season"))
    store.keep(archive_name(year), packed)
    if drops_format_1:
        store.discard(file_name(year))
    return season


def has_statistics(year: int) -> bool:
    return bool(bundle.clubs_of(year))


def no_statistics(year: int) -> str:
    return f"There are no statistics for {year}. Add them first with `ttt import lahman`."


def _no_games(year: int) -> str:
    return (
        f"The files have no regular-season or postseason game between two teams of {year}. "
        "Give that season's event files or game log."
    )


def _stored_contents(year: int) -> SeasonContents:
    """A damaged archive counts as none, since importing again is how it is mended."""
    try:
        with reading_archive(year) as archive:
            if archive:
                return SeasonContents(
                    list(archive.games()),
                    archive.players(),
                    event_texts=archive.event_texts(),
                    is_downloaded=archive.is_downloaded(),
                )
    except NewerError:
        raise
    except StorageError:
        pass
    return SeasonContents()


def _format_1_has_other_games(season: ImportedSeason) -> bool:
    """It kept no plays, so its games cannot be added to the new ones."""
    try:
        older = format_1_season(season.year)
    except NewerError:
        raise
    except StorageError:
        return False
    newer = season.contents.play_by_play
    covered = {game.key for game in newer.games} if newer else set()
    return older is not None and any(game.key not in covered for game in older.games)


def _no_files(paths: Iterable[Path]) -> str:
    return (
        f"There are no event files or game logs in {listed([str(path) for path in paths])}. "
        "Give a folder or an archive with files named like 1927NYA.EVA or gl1927.txt."
    )
