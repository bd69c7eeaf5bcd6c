"""Turns a season's event and roster files into the play-by-play that ratings and schedules use."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec

from engine.errors import MalformedError
from engine.imports import source_files, store
from engine.imports.retrosheet.event_file import GameRecords, fields_of, games_in
from engine.imports.retrosheet.tallying import Hands, tally_game
from engine.storage import files
from rosters import bundle
from rosters.play_by_play import PlayByPlay, PlayerCounts, RealGame, file_name

LARGEST_SEASON = 100 * 2**20  # Of event and roster files. A real one has under 15 MB.

# Games from scorers' accounts, and games deduced from newspapers. Box scores (.EB?) have no plays.
_EVENT_FILE = re.compile(r".+\.E[VD][A-Z]", re.IGNORECASE)
_ROSTER_FILE = re.compile(r".+\.ROS", re.IGNORECASE)
# Older All-Star and postseason files say what they are only by name.
_NOT_THE_SEASON = re.compile(r"[0-9]{4}(AS|WS|[AN]L(CS|WC|[DW][0-9]))\.EVE", re.IGNORECASE)
_SEASON_GAMES = ("", "regular", "playoff")  # Retrosheet's `playoff` is a tie-breaker.


class ImportedSeason(NamedTuple):
    season: PlayByPlay
    left_out: int  # Games of other kinds, or of clubs that the statistics do not have.
    unknown_ids: list[str]  # Ids that the statistics do not have with that club.


def import_season(path: Path) -> tuple[ImportedSeason, Path]:
    reading = read_season(path)
    season = reading.season
    return reading, store.keep(file_name(season.year), msgspec.json.encode(season))


def read_season(path: Path) -> ImportedSeason:
    texts = _texts(path)
    games = _games(texts)
    if (first := next(games, None)) is None:
        raise MalformedError(
            f"{path} has no event files. Give a folder or an archive with files named like "
            "1927NYA.EVA."
        )
    year = first.day().year
    players = _players_by_club(year, first)
    hands = {each: own for club in players.values() for each, own in club.items()} | _hands(texts)

    tallies: dict[str, dict[str, PlayerCounts]] = {}
    played: list[RealGame] = []
    seen: dict[str, str] = {}
    for game in chain([first], games):
        _require_new(game, first, seen)
        clubs = {game.fact("visteam").upper(), game.fact("hometeam").upper()}
        if len(clubs & players.keys()) == 2 and _is_in_the_season(game):
            played.append(tally_game(game, hands, tallies))
    if not played:
        raise MalformedError(
            f"{path} has no regular-season game between two teams of {year}. "
            "Give it that season's regular event files."
        )
    played.sort(key=lambda game: (game.day, game.number, game.home.club))
    unknown_ids = {each for club, own in tallies.items() for each in own.keys() - players[club]}
    season = PlayByPlay(year=year, tallies=tallies, games=played)
    return ImportedSeason(season, len(seen) - len(played), sorted(unknown_ids))


def _texts(path: Path) -> dict[str, str]:
    """The event and roster files by their places. One event file may be given alone."""
    if _EVENT_FILE.fullmatch(path.name) and not path.is_dir():
        return {str(path): files.read_text(path, LARGEST_SEASON)}
    texts, room = {}, LARGEST_SEASON
    for member in sorted(source_files.members(path), key=lambda each: each.place):
        if _EVENT_FILE.fullmatch(member.name) or _is_roster(member.name):
            raw = member.read()
            if (room := room - len(raw)) < 0:
                raise files.too_large(f"The season in {path}", LARGEST_SEASON)
            texts[member.place] = files.decode(raw)
    return texts


def _is_roster(name: str) -> bool:
    return bool(_ROSTER_FILE.fullmatch(name))


def _games(texts: Mapping[str, str]) -> Iterator[GameRecords]:
    for name, text in texts.items():
        if not _is_roster(name):
            yield from games_in(name, text)


def _is_in_the_season(game: GameRecords) -> bool:
    by_name = _NOT_THE_SEASON.fullmatch(Path(game.file).name)
    return not by_name and game.fact("gametype", "").lower() in _SEASON_GAMES


def _require_new(game: GameRecords, first: GameRecords, seen: dict[str, str]) -> None:
    """Refuse a game of another season, or one that is there twice."""
    if (year := game.day().year) != first.day().year:
        raise game.fault(
            game.info["date"],
            f"This game is from {year}, but {first.file} begins in {first.day().year}. "
            "Import one season at a time",
        )
    if game.id in seen:
        message = f"The game {game.id} is also in {seen[game.id]}. Remove one of the two"
        raise game.fault(game.heading, message)
    seen[game.id] = f"{game.file}, line {game.heading.line}"


def _players_by_club(year: int, first: GameRecords) -> dict[str, dict[str, Hands]]:
    if not any(club.year == year for club in bundle.clubs().values()):
        message = f"There are no statistics for {year}. Add them first with `ttt import lahman`"
        raise first.fault(first.info["date"], message)
    return {
        roster.club.retro_code: {
            each.retro_id: Hands(each.bats, each.throws) for each in roster.players
        }
        for roster in bundle.season(year)
        if roster.club.retro_code
    }


def _hands(texts: Mapping[str, str]) -> dict[str, Hands]:
    """Roster files are optional, so a line that gives no hands is passed over."""
    lines = (line for name in filter(_is_roster, texts) for line in texts[name].split("\n"))
    return {
        fields[0].lower(): Hands(fields[3], fields[4])
        for fields in map(fields_of, map(str.upper, lines))
        if len(fields) > 4 and {fields[3], fields[4]} <= {"L", "R", "B"}
    }
