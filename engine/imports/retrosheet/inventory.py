"""Which seasons are stored, which a download would add to, and removing one."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from engine.errors import StorageError
from engine.imports import store
from engine.imports.retrosheet import summary
from engine.imports.retrosheet.address import rounds_played
from engine.scouting.stored_seasons import format_1_season, listed_games, reading_archive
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
    holds = summary.with_plays(games)
    if not any(game.is_regular for game in games):
        holds = f"postseason only: {holds}"
    return StoredSeason(holds, about, size)


def remove_season(year: int) -> None:
    for name in _file_names(year):
        store.discard(name)


def years_to_offer(clubs: Iterable[Club]) -> list[int]:
    """The seasons of these teams that a download could add to.

    Retrosheet's season files have neither the Negro Leagues nor teams that never really played.
    """
    years = {x.year for x in clubs if bundle.is_real(x) and x.league not in NEGRO_LEAGUES}
    return [year for year in sorted(years) if needs_download(year)]


@imports.cached(256)
def needs_download(year: int) -> bool:
    """Not once it has been downloaded, however little the site had; nor if it lacks nothing."""
    try:
        with reading_archive(year) as archive:
            return not (archive and (archive.is_downloaded() or _lacks_nothing(year)))
    except StorageError:
        return True


def _lacks_nothing(year: int) -> bool:
    """Whether imported files gave the game log, each postseason round, and every game's plays."""
    games = listed_games(year)
    return (
        any(game.in_game_log and game.is_regular for game in games)
        and {game.kind for game in games} >= set(rounds_played(year))
        and all(game.has_plays or game.fault for game in games)
    )


def _file_names(year: int) -> tuple[str, str]:
    return archive_name(year), file_name(year)
