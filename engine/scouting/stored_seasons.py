"""Reads the Retrosheet seasons that the player has downloaded or imported.

| For | Call |
|---|---|
| Which years there are | `stored_years()` |
| Dates, parks, starters, orders, totals and decisions | `listed_games(year)` |
| Names and hands, and who played in which games | `real_players(year)` |
| Splits and base running | `play_by_play(year)` |
| One game's plays | `engine.history.games.stored_game(id)` |

A year that is not stored gives nothing. One that is damaged raises `StorageError`. Results are
shared, so do not change them.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import msgspec

from engine.errors import NewerError, StorageError
from rosters import imports, season_archive
from rosters.archive import DAMAGE
from rosters.play_by_play import FORMAT, PlayByPlay, RealGame, file_name
from rosters.real_games import ListedGame, ListedPlayer, ListedSide, game_id, in_date_order
from rosters.season_archive import FILE_NAME, SeasonArchive, archive_name


class _Header(msgspec.Struct):
    format: int


@imports.cached()
def stored_years() -> tuple[int, ...]:
    try:
        names = [path.name for path in imports.folder().iterdir()]
    except OSError:
        return ()
    return tuple(sorted({int(found[1]) for name in names if (found := FILE_NAME.fullmatch(name))}))


@imports.cached(4)
def listed_games(year: int) -> tuple[ListedGame, ...]:
    """The regular season and the postseason, by date, whether or not they have plays."""
    with reading_archive(year) as archive:
        games = archive.games() if archive else ()
    if older := format_1_season(year):
        by_id = {game.id: game for game in (*map(_as_listed, older.games), *games)}
        return tuple(sorted(by_id.values(), key=in_date_order))
    return games


@imports.cached(4)
def regular_games(year: int) -> tuple[ListedGame, ...]:
    return tuple(game for game in listed_games(year) if game.is_regular)


@imports.cached(4)
def real_players(year: int) -> Mapping[str, ListedPlayer]:
    """By Retrosheet's id: all who played or are on a roster file. A format-1 import has none."""
    with reading_archive(year) as archive:
        return archive.players() if archive else {}


@imports.cached(4)
def play_by_play(year: int) -> PlayByPlay | None:
    """The regular season's. A format-1 import serves until later ones have all its games."""
    with reading_archive(year) as archive:
        newer = archive.play_by_play() if archive else None
    older = format_1_season(year)
    return _joined(older, newer) if older and newer else older or newer


@imports.cached(4)
def format_1_season(year: int) -> PlayByPlay | None:
    name = file_name(year)
    with _naming_damage(name, year):
        if (raw := imports.read(name)) is None:
            return None
        _require_known(msgspec.json.decode(raw, type=_Header).format, FORMAT, name)
        return msgspec.json.decode(raw, type=PlayByPlay)


@contextmanager
def reading_archive(year: int) -> Iterator[SeasonArchive | None]:
    """The year's archive, if it has one. Damage that is met while reading it is named."""
    name = archive_name(year)
    with _naming_damage(name, year):
        archive = None
        if (content := imports.read(name)) is not None:
            archive = SeasonArchive(content)
            _require_known(archive.format(), season_archive.FORMAT, name)
        yield archive


@contextmanager
def _naming_damage(name: str, year: int) -> Iterator[None]:
    try:
        yield
    except (*DAMAGE, KeyError) as error:
        raise StorageError(
            f"{imports.folder() / name} cannot be read. Download or import {year} again, "
            "or delete it."
        ) from error


def _require_known(found: int, newest: int, name: str) -> None:
    if found > newest:
        path = imports.folder() / name
        raise NewerError(f"{path} was written by a newer ttt. Upgrade, or move it away.")


def _joined(older: PlayByPlay, newer: PlayByPlay) -> PlayByPlay:
    """Format 1 kept no plays, so a team's totals come from the one with more of its games."""
    tallies = older.tallies | {
        club: players
        for club, players in newer.tallies.items()
        if newer.games_played[club] >= older.games_played[club]
    }
    games = {game.key: game for game in (*older.games, *newer.games)}
    return PlayByPlay(year=newer.year, tallies=tallies, games=[games[x] for x in sorted(games)])


def _as_listed(game: RealGame) -> ListedGame:
    away, home = (
        ListedSide(side.club, side.pitcher, side.order) for side in (game.away, game.home)
    )
    return ListedGame(game_id(home.club, game.day, game.number), game.day, game.number, away, home)
