"""A club from one of the player's own roster files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rosters.records import Club, PlayerSeason

Ratings = dict[str, dict[str, str]]  # As typed: by the line of a saved card, and then by label.

# What is said to be estimated for a man whom a roster gives no statistics.
NO_BATTING, NO_PITCHING = "batting statistics", "pitching statistics"


class RealPlayer(NamedTuple):
    """One real man's season with one club."""

    club: Club
    season: PlayerSeason


class Spot(NamedTuple):
    """A place in the batting order, from 1, and a position."""

    number: int
    position: int


@dataclass(eq=False)
class CustomPlayer:
    """A player's completed statistics, and any ratings typed in their place."""

    season: PlayerSeason
    lines: Mapping[str, str] = field(default_factory=dict)  # As written, by keys such as `ttt.sb`.
    ratings: Mapping[str, Ratings] = field(default_factory=dict)  # By game.
    grades: Ratings = field(default_factory=dict)  # For every game.
    estimated: list[str] = field(default_factory=list)
    real: RealPlayer | None = None  # If he is one, `season` is only a stand-in for his own.
    spot: Spot | None = None
    turn: int | None = None  # In the rotation, from 1.

    @property
    def record(self) -> PlayerSeason:
        """His real season, if he has one."""
        return self.real.season if self.real else self.season


@dataclass(frozen=True)
class RosterFile:
    """A roster file, read. Two are equal if their files are."""

    place: str
    text: str
    host: Club = field(compare=False)  # A real club of the league that this one is rated against.
    nickname: str = field(compare=False)
    players: tuple[CustomPlayer, ...] = field(compare=False)
    lines: Mapping[str, str] = field(compare=False)  # The team's own, as for a player.
    ratings: Mapping[str, Ratings] = field(compare=False)
    missing_batters: int = field(compare=False)  # Before the team can play.

    @property
    def has_pitcher(self) -> bool:
        return any(each.season.pitching for each in self.players)

    @property
    def is_finished(self) -> bool:
        return self.has_pitcher and not self.missing_batters


class CustomClub(Club, frozen=True, kw_only=True):
    roster_file: RosterFile

    @property
    def id(self) -> str:
        return self.code

    @property
    def is_guest(self) -> bool:
        return True
