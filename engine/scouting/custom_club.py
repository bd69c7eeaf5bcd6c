"""A club from one of the player's own roster files."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.baseball.profile import Arm, Bunting, Range, Speed
from rosters.records import Club, PlayerSeason

Typed = Mapping[str, Mapping[str, str]]  # Lines of ratings: by game, and then by name.

# What is said to be estimated for a man whom a roster gives no statistics.
NO_BATTING, NO_PITCHING = "batting statistics", "pitching statistics"


@dataclass(eq=False)
class CustomPlayer:
    """A player's completed statistics, and any ratings typed in their place."""

    season: PlayerSeason
    typed: Typed = field(default_factory=dict)
    speed: Speed | None = None
    bunt: Bunting | None = None
    ranges: Mapping[int, Range] = field(default_factory=dict)  # By position.
    arms: Mapping[int, Arm] = field(default_factory=dict)
    estimated: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class RosterFile:
    """A roster file, read. Two are equal if their files are."""

    place: str
    text: str
    host: Club = field(compare=False)  # A real club of the league that this one is rated against.
    nickname: str = field(compare=False)
    players: tuple[CustomPlayer, ...] = field(compare=False)
    typed: Typed = field(compare=False)


class CustomClub(Club, frozen=True, kw_only=True):
    roster_file: RosterFile

    @property
    def id(self) -> str:
        return self.code

    @property
    def is_guest(self) -> bool:
        return True
