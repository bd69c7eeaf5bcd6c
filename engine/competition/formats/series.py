"""A best-of-N series: who hosts each game, on what day, and how it stands."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.competition.config import Pattern, RestDays, SeriesRules
from engine.competition.formats.fixtures import Fixture, GameResult

_DAYS_BETWEEN_ROUNDS = 2


class BracketSlot(NamedTuple):
    """A place in a bracket. Until its club is known, it has only a label."""

    club: int | None
    seed: int = 0
    label: str = ""
    free_on: int = 0
    won: str = ""  # The key of the series that leads here.


class RealHosting(NamedTuple):
    """Where a real series was played, as a `Pairing` has it."""

    home_field: int | None = None
    hosts: str = ""


_BY_SEED = RealHosting()


class Series:
    def __init__(
        self,
        key: str,
        round: str,
        spots: tuple[BracketSlot, BracketSlot],
        terms: SeriesRules,
        first_day: int,
        results: Mapping[str, GameResult],
        real: RealHosting = _BY_SEED,
    ) -> None:
        self.key, self.round, self.spots, self.terms = key, round, spots, terms
        self.first_day = first_day
        self._home_field = real.home_field
        self._hosts = hosts(terms.best_of, terms.pattern)
        if terms.pattern == "real" and len(real.hosts) == terms.best_of:
            self._hosts = tuple(park == "H" for park in real.hosts)
        self._days = days(self._hosts, terms.rest_days)
        self.results: list[GameResult] = []
        self.wins = [0, 0]
        while not self.is_over and (result := results.get(f"{key}.{len(self.results) + 1}")):
            self.results.append(result)
            self.wins[1 if result.winner == spots[1].club else 0] += 1

    @property
    def is_over(self) -> bool:
        return max(self.wins) > self.terms.best_of // 2

    @property
    def clubs(self) -> tuple[int | None, int | None]:
        return self.spots[0].club, self.spots[1].club

    def next_fixture(self) -> Fixture | None:
        if self._home_field is None:
            host, guest = (spot.club for spot in sorted(self.spots, key=lambda spot: spot.seed))
        else:
            host, guest = self.clubs[self._home_field], self.clubs[1 - self._home_field]
        if self.is_over or host is None or guest is None:
            return None
        played = len(self.results)
        day = self.first_day + self._days[played]
        if self.results:
            day = max(day, self.results[-1].fixture.day + 1)
        away, home = (guest, host) if self._hosts[played] else (host, guest)
        return Fixture(f"{self.key}.{played + 1}", day, away, home, self.round, self.key)

    def outcome(self) -> tuple[BracketSlot, BracketSlot]:
        """The slots in later rounds for its winner and its loser."""
        last_day = self.first_day + self._days[-1]
        last_day = max([last_day, *(result.fixture.day for result in self.results)])
        free_on = last_day + _DAYS_BETWEEN_ROUNDS
        winner, loser = BracketSlot(None), BracketSlot(None, label=f"Loser of {self.key}")
        if self.is_over:
            loser, winner = self.spots if self.wins[1] > self.wins[0] else self.spots[::-1]
        return winner._replace(free_on=free_on, won=self.key), loser._replace(
            free_on=free_on, won=""
        )


@cache
def hosts(best_of: int, pattern: Pattern) -> tuple[bool, ...]:
    """Whether the higher seed is at home, game by game.

    >>> ["".join("AH"[home] for home in hosts(games, "2-3-2")) for games in (3, 5, 7, 9)]
    ['HAH', 'HHAAH', 'HHAAAHH', 'HHHAAAAHH']
    >>> "".join("AH"[home] for home in hosts(7, "2-2-1"))
    'HHAAHAH'
    """
    if pattern == "host":
        return (True,) * best_of
    if pattern in ("2-3-2", "real"):  # The usual one stands in where the real one is unknown.
        first, away = (best_of + 3) // 4, best_of // 2
        return tuple(not first <= game < first + away for game in range(best_of))
    in_pairs = 4 if pattern == "2-2-1" and best_of > 3 else 0
    return tuple(game < 2 if game < in_pairs else game % 2 == 0 for game in range(best_of))


@cache
def days(at_home: tuple[bool, ...], rest_days: RestDays) -> tuple[int, ...]:
    """Each game's day, from the first.

    >>> days(hosts(7, "2-3-2"), "travel")
    (0, 1, 3, 4, 5, 7, 8)
    """
    rests = (
        rest_days == "daily" or (rest_days == "travel" and here != there)
        for here, there in pairwise(at_home)
    )
    return tuple(accumulate((2 if rest else 1 for rest in rests), initial=0))
