"""Games to be played, and how they came out."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct


class Fixture(Struct, frozen=True, array_like=True):
    """`key` is a scheduled game's number, or a series' key and the game's number in it.

    A project's files hold these fields by place: add new ones last, each with a default.
    """

    key: str
    day: int  # From opening day, which is 0.
    away: int
    home: int
    round: str
    series: str = ""

    @property
    def clubs(self) -> tuple[int, int]:
        return self.away, self.home

    @property
    def number(self) -> int:
        """In its series, or else in the schedule."""
        return int(self.key.rpartition(".")[2])


def independent_runs(schedule: Iterable[Fixture]) -> Iterator[list[Fixture]]:
    """A schedule in order, cut so that no club has two games in one piece.

    >>> pairs = [(0, 1), (2, 3), (1, 0), (4, 2)]
    >>> schedule = [Fixture(str(n), 0, *pair, round="") for n, pair in enumerate(pairs)]
    >>> [[fixture.key for fixture in run] for run in independent_runs(schedule)]
    [['0', '1'], ['2', '3']]
    """
    run: list[Fixture] = []
    playing: set[int] = set()
    for fixture in schedule:
        if not playing.isdisjoint(fixture.clubs):
            yield run
            run, playing = [], set()
        run.append(fixture)
        playing.update(fixture.clubs)
    if run:
        yield run


class DatedGame(NamedTuple):
    """A game of a schedule that is still being put together."""

    day: date
    away: int
    home: int

    def fixture(self, number: int, opening_day: date) -> Fixture:
        day = (self.day - opening_day).days
        return Fixture(str(number), day, self.away, self.home, f"Week {day // 7 + 1}")


class Feat(Struct, frozen=True, array_like=True):
    club: int
    who: str
    what: str
    place: int | None  # His on the team. `None` if several pitchers shared it.
    is_no_hitter: bool = False
    is_perfect: bool = False


class GameResult(Struct, frozen=True, array_like=True):
    """All that standings, brackets and streaks need of a finished game. Pairs are away, home."""

    fixture: Fixture
    serial: int  # Its place among everything that the project has recorded.
    runs: tuple[int, int]
    innings: int = 0  # None were kept, if it was entered by its score.
    feats: tuple[Feat, ...] = ()
    # A bit for each player: those who hit safely, and those whose hitting streak it ended.
    hit: tuple[int, int] = (0, 0)
    hitless: tuple[int, int] = (0, 0)

    @property
    def winner(self) -> int:
        away_runs, home_runs = self.runs
        return self.fixture.home if home_runs > away_runs else self.fixture.away

    @property
    def loser(self) -> int:
        return self.fixture.away if self.winner == self.fixture.home else self.fixture.home

    def runs_of(self, club: int) -> int:
        return self.runs[self.fixture.clubs.index(club)]

    @property
    def has_log(self) -> bool:
        return self.innings > 0


def part_of_season(schedule: Sequence[Fixture], day: int) -> float:
    """The share of a schedule's games that come before a day."""
    return bisect_left(schedule, day, key=attrgetter("day")) / len(schedule)
