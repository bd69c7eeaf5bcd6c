"""A clubhouse that lives by the calendar, is told who is on hand, and can be put away."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from msgspec import Struct

from engine.baseball.team import Player, Team
from engine.manager.usage.tracker import PlayerUsage, UsageTracker

KEPT_IN_BOOKS = tuple(name for name in PlayerUsage.__slots__ if name not in ("player", "load"))


class UsageSnapshot(Struct, array_like=True):
    games: int
    days_off: int
    accounts: list[list[Any]]
    worked: list[tuple[int, tuple[bool, ...]]] = []  # By place on the team.


class CalendarClubhouse(UsageTracker):
    """Call `turn_to` before anything else, for each game."""

    def __init__(self, team: Team, games: int | None) -> None:
        """`games` is the length of its season. A tournament has none."""
        super().__init__(team, games)
        self._paced_games = games or 0
        self._days_off = 0

    def turn_to(self, day: int, men: Iterable[Player]) -> None:
        """Make ready for a game on this day of the calendar, with only these men."""
        days_off = day - self._day - self._days_off
        self._days_off += days_off
        if days_off > 0:
            self.worked = {}
        for account in self._accounts.values():
            account.pitched_on -= days_off
            account.rested_on -= days_off
            account.due = account.trips_owed = 0
        self._squad = [self._accounts[player] for player in men]
        super()._start_day()
        self._present = self._squad
        for account in self._squad:
            # The calendar may bring a traded man a game before the club's own count would.
            account.due = account.due or 1e-6

    def skip(self) -> None:
        """Pass over a game of which only the score is known."""
        self._day += 1
        self.worked = {}

    def days_idle(self, player: Player) -> int:
        return self._day - self._accounts[player].pitched_on

    def is_rested(self, player: Player) -> bool:
        return self._accounts[player].rested_on <= self._day

    def games_out(self, player: Player) -> int:
        return max(0, self._accounts[player].back_on - self._day)

    def books(self) -> UsageSnapshot:
        accounts = self._accounts.values()
        rows = [[copy(getattr(each, name)) for name in KEPT_IN_BOOKS] for each in accounts]
        worked = [(n, self.worked[x]) for n, x in enumerate(self._accounts) if x in self.worked]
        return UsageSnapshot(self._day, self._days_off, rows, worked)

    def reopen(self, books: UsageSnapshot) -> None:
        self._day, self._days_off = books.games, books.days_off
        worked = dict(books.worked)
        self.worked = {player: worked[n] for n, player in enumerate(self._accounts) if n in worked}
        # A man who has just arrived has no row yet.
        for account, row in zip(self._accounts.values(), books.accounts, strict=False):
            for name, value in zip(KEPT_IN_BOOKS, row, strict=True):
                setattr(account, name, copy(value))

    def _start_day(self) -> None:
        """The day starts in `turn_to`, which knows the date."""

    def _call_up(self) -> None:
        """`turn_to` is told who is up."""

    def _sideline(self, account: PlayerUsage, games: int) -> None:
        if self._day < self._paced_games:
            super()._sideline(account, games)
        else:  # With no real playing time to reach, an injury runs its course.
            account.back_on = self._day + 1 + games
