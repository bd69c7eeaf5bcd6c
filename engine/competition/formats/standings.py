"""The table of a round robin or a season."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from engine.competition.config import ClubEntry
from engine.competition.formats.fixtures import Fixture, GameResult

_TIE_BREAKS = ("games among the tied", "run difference", "runs", "seeding")


@dataclass(slots=True)
class Standing:
    club: int
    scheduled: int = 0
    wins: int = 0
    losses: int = 0
    runs: int = 0
    runs_allowed: int = 0
    streak: int = 0  # Wins in a row, or below zero, losses.
    beat: Counter[int] = field(default_factory=Counter)

    @property
    def percentage(self) -> Fraction:
        return _share(self.wins, self.losses)

    def games_behind(self, leader: "Standing") -> float:
        return (leader.wins - self.wins + self.losses - leader.losses) / 2

    def magic_number(self, rivals: Iterable["Standing"]) -> int:
        """The wins, or losses by its nearest rival, that make first place sure; 0 once it is.

        >>> leader, second = Standing(0, 162, 96, 58), Standing(1, 162, 93, 62)
        >>> leader.magic_number([second])
        5
        """
        best = (_share(each.scheduled - each.losses, each.losses) for each in rivals)
        return max([0, *(int(self.scheduled * share) + 1 - self.wins for share in best)])


class WonLost(NamedTuple):
    """One club's record in some games."""

    wins: int
    losses: int
    runs: int
    runs_allowed: int

    @classmethod
    def of(cls, results: Sequence[GameResult], club: int) -> "WonLost":
        wins = sum(1 for each in results if each.winner == club)
        runs = sum(each.runs_of(club) for each in results)
        return cls(wins, len(results) - wins, runs, sum(sum(each.runs) for each in results) - runs)

    @property
    def percentage(self) -> float | None:
        return self.wins / (self.wins + self.losses) if self.wins + self.losses else None

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}"


class RacePlace(NamedTuple):
    place: int  # By percentage. Clubs that are tied share the higher place.
    is_tied: bool
    gap: float  # The games behind the leader; or for a sole leader, ahead of the next club.


def race_place(own: Standing, rivals: Sequence[Standing]) -> RacePlace:
    """
    >>> race_place(Standing(0, 9, 2, 4), [Standing(1, 9, 5, 4), Standing(2, 9, 1, 2)])
    RacePlace(place=2, is_tied=True, gap=1.5)
    """
    place = 1 + sum(1 for each in rivals if each.percentage > own.percentage)
    is_tied = any(each.percentage == own.percentage for each in rivals)
    if not rivals or (place == 1 and is_tied):
        return RacePlace(place, is_tied, 0)
    behind = own.games_behind(ranked(rivals)[0])
    # With more games played, a club can be level or ahead in games though behind in percentage.
    return RacePlace(place, is_tied, max(0, -behind if place == 1 else behind))


def tabulate(
    clubs: int, schedule: Sequence[Fixture], results: Mapping[str, GameResult]
) -> list[Standing]:
    """Each club's standing, in the order of entry."""
    table = [Standing(club) for club in range(clubs)]
    for fixture in schedule:
        table[fixture.away].scheduled += 1
        table[fixture.home].scheduled += 1
        if result := results.get(fixture.key):
            winner, loser = table[result.winner], table[result.loser]
            fewer, more = sorted(result.runs)
            winner.wins += 1
            winner.beat[loser.club] += 1
            winner.streak = max(0, winner.streak) + 1
            loser.losses += 1
            loser.streak = min(0, loser.streak) - 1
            for standing, scored, allowed in ((winner, more, fewer), (loser, fewer, more)):
                standing.runs += scored
                standing.runs_allowed += allowed
    return table


def ranked(standings: Iterable[Standing]) -> list[Standing]:
    """Best first. Ties go by games among the tied, then run difference, runs, and seeding."""
    in_order = sorted(standings, key=lambda each: -each.percentage)
    ties = (list(tied) for _, tied in groupby(in_order, lambda each: each.percentage))
    return [standing for tied in ties for standing in _break_tie(tied)]


def divisions(entries: Sequence[ClubEntry]) -> dict[tuple[str, str], list[int]]:
    """The clubs of each league and division."""
    groups: dict[tuple[str, str], list[int]] = {}
    for club, entry in enumerate(entries):
        groups.setdefault((entry.league, entry.division), []).append(club)
    return dict(sorted(groups.items()))


def division_of(entries: Sequence[ClubEntry], club: int) -> list[int]:
    """The clubs of its division, with itself."""
    return divisions(entries)[entries[club].league, entries[club].division]


def leagues(entries: Sequence[ClubEntry]) -> dict[str, list[int]]:
    """The clubs of each league."""
    groups: dict[str, list[int]] = {}
    for club, entry in enumerate(entries):
        groups.setdefault(entry.league, []).append(club)
    return dict(sorted(groups.items()))


def what_broke_the_tie(tied: Sequence[Standing]) -> str:
    """What puts the first of some clubs with equal records ahead of the next."""
    best, second, *_ = sorted((_merit(each, tied) for each in tied), reverse=True)
    compared = zip(_TIE_BREAKS, best, second, strict=True)
    return next(name for name, ours, theirs in compared if ours != theirs)


def _break_tie(tied: list[Standing]) -> list[Standing]:
    return sorted(tied, key=lambda each: _merit(each, tied), reverse=True)


def _merit(one: Standing, tied: Sequence[Standing]) -> tuple[Fraction, int, int, int]:
    """In each of `_TIE_BREAKS`."""
    won = sum(one.beat[other.club] for other in tied)
    lost = sum(other.beat[one.club] for other in tied)
    return _share(won, lost), one.runs - one.runs_allowed, one.runs, -one.club


def _share(wins: int, losses: int) -> Fraction:
    return Fraction(wins, wins + losses) if wins + losses else Fraction(1, 2)
