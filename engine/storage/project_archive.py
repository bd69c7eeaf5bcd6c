"""A project's cards, a file to a team, and its finished games, in batches that only ever grow."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.baseball.game import Game
from engine.baseball.regulations import Regulations
from engine.baseball.team import Team
from engine.competition.config import FEWEST_CLUBS, LAST_DAY
from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.archive import FinishedGame, ProjectArchive
from engine.competition.season.clubs import Clubs
from engine.errors import StorageError, TttError, WriteError
from engine.rulebooks.rulebook import Rulebook
from engine.storage import backups, log_format
from engine.storage.documents import FORMAT, damage_in, read_part, write_part
from engine.storage.log_format import LineupTable
from engine.storage.paths import safe_name
from engine.storage.team_format import TeamTable, read_team, team_table
from engine.text.plain import require_plain
from engine.text.toml import write_table

BATCH = 25
RULES = "rules.toml"


class _Play(Struct, forbid_unknown_fields=True):
    log: str
    regulations: Regulations
    lineups: tuple[LineupTable, LineupTable]


class _Game(Struct, forbid_unknown_fields=True, omit_defaults=True):
    fixture: Fixture
    runs: tuple[int, int]
    voids: tuple[str, ...] = ()
    play: _Play | None = None


class _End(Struct):
    games: int


class _Batch(Struct):
    games: list[_Game]
    end: _End


class _Cards(Struct):
    team: TeamTable
    end: dict[str, int]


class FolderArchive(ProjectArchive):
    """Keeps the archive in a folder. Nothing is on disk until `flush` returns."""

    def __init__(self, folder: Path, book: Rulebook) -> None:
        super().__init__()
        self.folder, self._book = folder, book
        self._unwritten_cards: dict[str, Team] = {}
        self._last_read: tuple[int, list[_Game]] = (-1, [])
        numbers = (path.stem for path in (folder / "games").glob("*.toml"))
        self._first = max((int(each) - 1 for each in numbers if each.isdecimal()), default=-1)
        # The games from the start of batch `_first` on, each with its text once that is rendered.
        self._tail = self._read(self._first) if self._first >= 0 else []
        self._texts: list[str] = []
        self._first = max(0, self._first)
        self._flushed = len(self._tail)
        self._size = self._size_on_disk()

    @property
    def count(self) -> int:
        return self._first * BATCH + len(self._tail)

    def has_cards(self, name: str) -> bool:
        return super().has_cards(name) or self._cards_path(name).exists()

    def cards(self, name: str) -> Team:
        if not super().has_cards(name):
            require_in_place(self.folder)
            path = self._cards_path(name)
            table = read_part(path, _Cards).team
            with damage_in(path):
                team = read_team(table, self._book)
                if len(team.players) < 9 or not team.habits.games:
                    raise TttError("A team needs nine players, and the length of its season.")
            super().keep_cards(name, team)
        return super().cards(name)

    def keep_cards(self, name: str, team: Team) -> None:
        self._unwritten_cards[name] = team
        super().keep_cards(name, team)

    def keep(self, record: FinishedGame) -> None:
        play = None
        if game := record.game:
            away, home = (log_format.lineup_table(side.lineup) for side in game.sides)
            play = _Play(log_format.write_log(game), game.regulations, (away, home))
        self._tail.append(_Game(record.fixture, record.runs, record.voids, play))

    def flush(self) -> None:
        for name, team in list(self._unwritten_cards.items()):
            tables = {"team": team_table(team, self._book), "end": {"players": len(team.players)}}
            write_part(self._cards_path(name), tables)
            del self._unwritten_cards[name]
        while self._flushed < len(self._tail):
            # A batch that has been cut or deleted meanwhile is simply written again.
            if self._size_on_disk() > self._size:
                raise WriteError(
                    f"Another ttt, or an editor, has added to {self._batch_path(self._first)}. "
                    "Leave this competition and resume it."
                )
            if self._flushed == BATCH:
                del self._tail[:BATCH], self._texts[:]
                self._first, self._flushed, self._size = self._first + 1, 0, 0
                continue
            games = self._tail[:BATCH]
            for game in games[len(self._texts) :]:
                self._texts.append(write_table("", {"games": [msgspec.to_builtins(game)]}))
            end = write_table("end", {"games": len(games)})
            text = f"format = {FORMAT}\n{''.join(self._texts)}{end}"
            try:
                backups.write(self._batch_path(self._first), text)
            finally:  # The batch may be written though its backup is not.
                self._size = self._size_on_disk()
            self._flushed = len(games)

    def game(self, serial: int, teams: Sequence[Team]) -> Game:
        table = self._table(serial)
        with damage_in(self._batch_path(serial // BATCH)):
            if table.play is None:
                raise TttError(f"Game {table.fixture.key} has no log.")
            away, home = map(log_format.read_lineup, table.play.lineups, teams)
            game = log_format.read_log(table.play.log, away, home, table.play.regulations)
            if not game.over or (game.away.runs, game.home.runs) != table.runs:
                raise TttError(f"The log of game {table.fixture.key} does not give its score.")
        return game

    def records(self, start: int, clubs: Clubs) -> Iterator[FinishedGame]:
        """The records from one serial number on."""
        for serial in range(start, self.count):
            table, game = self._table(serial), None
            with damage_in(self._batch_path(serial // BATCH)):
                _check(table, len(clubs))
            if table.play:
                game = self.game(serial, [clubs.team(club) for club in table.fixture.clubs])
            yield FinishedGame(table.fixture, table.runs, game, table.voids)

    def read_through(self, path: Path, clubs: Clubs) -> None:
        """Raise `StorageError` for any fault in one file of cards or of games."""
        if path == self._cards_path(path.stem):
            self.cards(path.stem)
        elif path.stem.isdecimal() and path == self._batch_path(batch := int(path.stem) - 1):
            list(islice(self.records(batch * BATCH, clubs), BATCH))

    def _table(self, serial: int) -> _Game:
        batch, place = divmod(serial, BATCH)
        if batch >= self._first:
            return self._tail[serial - self._first * BATCH]
        if self._last_read[0] != batch:
            self._last_read = batch, self._read(batch)
        if place >= len(self._last_read[1]):
            raise StorageError(f"{self._batch_path(batch)} is damaged. Games are missing from it.")
        return self._last_read[1][place]

    def _read(self, batch: int) -> list[_Game]:
        require_in_place(self.folder)
        path = self._batch_path(batch)
        document = read_part(path, _Batch)
        if not len(document.games) == document.end.games <= BATCH:
            raise StorageError(f"{path} is damaged. It should hold {document.end.games} games.")
        return document.games

    def _size_on_disk(self) -> int:
        path = self._batch_path(self._first)
        return path.stat().st_size if path.is_file() else 0

    def _batch_path(self, batch: int) -> Path:
        return _batch_path(self.folder, batch)

    def _cards_path(self, name: str) -> Path:
        return self.folder / "cards" / f"{safe_name(name)}.toml"


def require_in_place(folder: Path) -> None:
    """To write on after a move would leave half of the project in each place."""
    if not folder.is_dir():
        raise WriteError(f"Its folder has been moved or deleted. Put it back as {folder}.")


def require_files(folder: Path, records: int, clubs: int = 0) -> None:
    """Raise `StorageError` if a file that so many need is gone. It reads none of them."""
    clubs = clubs or len([x for x in (folder / "cards").glob("*.toml") if x.stem.isdecimal()])
    cards = [folder / "cards" / f"{club}.toml" for club in range(max(clubs, FEWEST_CLUBS))]
    batches = (_batch_path(folder, first // BATCH) for first in range(0, records, BATCH))
    for path in chain([folder / RULES], cards, batches):
        if not path.exists():
            raise StorageError(f"{path} is missing.")


def _batch_path(folder: Path, batch: int) -> Path:
    return folder / "games" / f"{batch + 1:04}.toml"


def _check(table: _Game, clubs: int) -> None:
    fixture, (fewer, more) = table.fixture, sorted(table.runs)
    require_plain(fixture.key + fixture.round + fixture.series, "The name of a game")
    if fixture.away == fixture.home or not all(0 <= club < clubs for club in fixture.clubs):
        raise TttError(f"Game {fixture.key} does not name two of the competition's teams.")
    if not (0 <= fixture.day <= LAST_DAY and 0 <= fewer < more):
        raise TttError(f"Game {fixture.key} cannot have that day or that score.")
