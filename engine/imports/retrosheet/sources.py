"""Finds the event files, game logs and rosters among some files, and sorts their games by year."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from engine.errors import MalformedError
from engine.imports import source_files
from engine.imports.retrosheet.event_file import GameText, cut_into_games, delimiter_of, fields_of
from engine.imports.retrosheet.game_log import ROUND_LOGS, LogLine, lines_in
from engine.imports.source_files import SourceFile
from engine.storage import files
from engine.text.plain import made_plain
from rosters.real_games import ListedPlayer

MOST_TEXT = 400 * 2**20  # In one import. A decade of plays has 120 MB, and every game log 230.

# Games from scorers' accounts, and games deduced from newspapers. Box scores (.EB?) have no plays.
_EVENT_FILE = re.compile(r".+\.e[vd][a-z]")
_ROSTER_FILE = re.compile(r".+\.ros")
_LOG_NAME = rf"(?:gl[0-9]{{4}}|{'|'.join(ROUND_LOGS)})"
_GAME_LOG = re.compile(rf"{_LOG_NAME}.*\.(?:txt|csv)")
_RETROSHEET_ZIP = re.compile(rf"(?:{_LOG_NAME}|[0-9]{{4}}s?(?:eve|post)).*\.zip")
_YEAR_OF_ROSTER = re.compile(r".{3}([0-9]{4})\.ros")


@dataclass
class YearSources:
    games: list[GameText] = field(default_factory=list)
    log: list[LogLine] = field(default_factory=list)


class Sources:
    """What some files hold. It is read only as far as finding each game's year."""

    def __init__(self, members: Iterable[SourceFile] = ()) -> None:
        self.years: dict[int, YearSources] = defaultdict(YearSources)
        self.faults: list[str] = []  # Of the files and games that have no year.
        self._rosters: dict[int | None, dict[str, ListedPlayer]] = defaultdict(dict)
        self._room = MOST_TEXT
        self.add(members)

    def add(self, members: Iterable[SourceFile]) -> None:
        for member in sorted(members, key=lambda each: each.place):
            if _EVENT_FILE.fullmatch(member.name):
                self._add_games(member.place, self._text(member))
            elif _GAME_LOG.fullmatch(member.name):
                self._add_log(member.place, self._text(member))
            elif _ROSTER_FILE.fullmatch(member.name):
                found = _YEAR_OF_ROSTER.fullmatch(member.name)
                self._rosters[int(found[1]) if found else None] |= _roster(self._text(member))

    def count(self, year: int) -> int:
        """How many games' plays and lines of game logs there are of one year."""
        found = self.years.get(year)
        return len(found.games) + len(found.log) if found else 0

    def players(self, year: int) -> dict[str, ListedPlayer]:
        """From that year's roster files, and from any whose names give no year."""
        return self._rosters[None] | self._rosters[year]

    def _text(self, member: SourceFile) -> str:
        raw = member.read()
        self._room -= len(raw)
        if self._room < 0:
            raise files.too_large(f"With {member.place}, this import", MOST_TEXT)
        return files.decode(raw)

    def _add_games(self, file: str, text: str) -> None:
        try:
            games = list(cut_into_games(file, text))
        except MalformedError as error:
            self.faults.append(str(error))
            return
        for game in games:
            try:
                self.years[game.year()].games.append(game)
            except MalformedError as error:
                self.faults.append(name_fault(game, error))

    def _add_log(self, file: str, text: str) -> None:
        lines = lines_in(file, text)
        if not lines:
            self.faults.append(
                f"{file} holds no game. A game log has a line for each, which begins with a date "
                "such as 19270412."
            )
        for line in lines:
            try:
                self.years[line.year()].log.append(line)
            except MalformedError as error:
                self.faults.append(str(error))


def name_fault(game: GameText, error: MalformedError) -> str:
    return f"{made_plain(game.id[:20])}: {error}"


def members_at(path: Path) -> Iterator[SourceFile]:
    """A path may be a folder, an archive or one file. Retrosheet's zips are opened inside those."""
    name = path.name.lower()
    if name.endswith((".txt", ".csv")) and not _GAME_LOG.fullmatch(name):
        name = "gl0000.txt"  # A text file that is given by itself is a game log, whatever its name.
    if (_EVENT_FILE.fullmatch(name) or _GAME_LOG.fullmatch(name)) and not path.is_dir():
        yield SourceFile(name, str(path), partial(files.read_bytes, path))
        return
    for member in source_files.members(path):
        if _RETROSHEET_ZIP.fullmatch(member.name):
            yield from source_files.members_of_zip(member.place, member.read())
        else:
            yield member


def _roster(text: str) -> dict[str, ListedPlayer]:
    """Roster files are optional, so a line that gives no hands is passed over."""
    players = {}
    for line in text.split("\n"):
        fields = fields_of(line, delimiter_of(line))
        if len(fields) > 4:
            player, last, first, bats, throws = fields[:5]
            if {bats.upper(), throws.upper()} <= {"L", "R", "B"}:
                name = f"{first} {last}".strip()
                players[player.lower()] = ListedPlayer(name, bats.upper(), throws.upper())
    return players
