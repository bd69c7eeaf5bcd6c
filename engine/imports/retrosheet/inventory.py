"""Which seasons are stored, which a download would add to, and removing one."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from engine.errors import StorageError
from engine.imports import store
from engine.imports.retrosheet import summary
from engine.scouting.stored_seasons import format_1_season, listed_games
from rosters import bundle, imports
from rosters.play_by_play import file_name
from rosters.records import NEGRO_LEAGUES, Club
from rosters.season_archive import archive_name


class StoredSeason(NamedTuple):
    holds: str  # In a few words.
    about: str
    size: int  # In bytes.
    is_damaged: bool = False


def describe_season(year: int) -> StoredSeason:
    size = 0
    for name in _file_names(year):
        with suppress(OSError):
            size += (imports.folder() / name).stat().st_size
    try:
        games, older = listed_games(year), format_1_season(year)
    except StorageError as error:
        return StoredSeason("cannot be read", str(error), size, is_damaged=True)
    about = f"{summary.coverage(games)} {summary.unread_games(games)}".strip()
    if older:
        about += " An earlier ttt imported it, and kept only its splits and lineups."
    return StoredSeason(summary.with_plays(games), about, size)


def remove_season(year: int) -> None:
    for name in _file_names(year):
        store.discard(name)


def years_to_offer(clubs: Iterable[Club]) -> list[int]:
    """The seasons of these teams that have not been downloaded.

    Retrosheet's season files have neither the Negro Leagues nor teams that never really played.
    """
    real = bundle.clubs()
    years = {club.year for club in clubs if real.get(club.id) == club and _is_in_game_logs(club)}
    return [year for year in sorted(years) if not _has_game_log(year)]


def _is_in_game_logs(club: Club) -> bool:
    return club.league not in NEGRO_LEAGUES


def _has_game_log(year: int) -> bool:
    try:
        return any(game.in_game_log and game.is_regular for game in listed_games(year))
    except StorageError:
        return False


def _file_names(year: int) -> tuple[str, str]:
    return archive_name(year), file_name(year)
