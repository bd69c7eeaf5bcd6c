"""A project's cards and finished games, which are read only when they are needed."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.team import Team
from engine.competition.formats.fixtures import Fixture


class FinishedGame(NamedTuple):
    """If the same fixture is recorded again, the later game replaces this one."""

    fixture: Fixture
    runs: tuple[int, int]
    game: Game | None = None  # `None` if it was entered by its score.
    voids: tuple[str, ...] = ()  # Later games of its series, which it has made needless.


class ProjectArchive:
    """Keeps everything in memory. `engine.storage` has one that keeps it in a folder."""

    def __init__(self) -> None:
        self._cards: dict[str, Team] = {}
        self._games: list[Game | None] = []

    def has_cards(self, name: str) -> bool:
        return name in self._cards

    def cards(self, name: str) -> Team:
        return self._cards[name]

    def club_cards(self, club: int) -> Team:
        return self.cards(str(club))

    def keep_cards(self, name: str, team: Team) -> None:
        self._cards[name] = team

    def keep(self, record: FinishedGame) -> None:
        self._games.append(record.game)

    def game(self, serial: int, teams: Sequence[Team]) -> Game:
        """The game of a record that has one, as played by these two teams."""
        game = self._games[serial]
        assert game is not None
        return game
