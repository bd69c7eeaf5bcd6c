"""What a season's event files add to its statistics. Players and clubs go by Retrosheet's ids."""

from collections import Counter
from datetime import date
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field

FORMAT = 1
NOTICE = (
    "The information used here was obtained free of charge from and is copyrighted by Retrosheet. "
    'Interested parties may contact Retrosheet at "www.retrosheet.org".'
)

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Position = Annotated[int, Meta(ge=1, le=10)]


def file_name(year: int) -> str:
    return f"retrosheet-{year}.json"


class Results(Struct, array_like=True):
    """A batter's or a pitcher's, in one kind of park against one hand."""

    chances: Count = 0  # At-bats and sacrifice flies.
    free_passes: Count = 0  # Unintentional walks and times hit.
    homers: Count = 0
    triples: Count = 0
    doubles: Count = 0
    singles: Count = 0
    strikeouts: Count = 0


class Advances(Struct, array_like=True):
    """How a lead runner did when a hit gave him the chance of an extra base."""

    chances: Count = 0
    taken: Count = 0
    thrown_out: Count = 0


# Indexed by `2 * at_home + opponent_is_left_handed`.
Splits = Annotated[list[Results], Meta(min_length=4, max_length=4)]
# From second on a single, from first on a single, and from first on a double.
Running = Annotated[list[Advances], Meta(min_length=3, max_length=3)]


class Pickoffs(Struct, array_like=True):
    batters: Count = 0  # Who came up with a runner on, while he was at the position.
    runners: Count = 0  # Picked off, but not caught stealing.


def _splits() -> list[Results]:
    return [Results() for _ in range(4)]


class PlayerCounts(Struct, array_like=True):
    """One player's season with one club."""

    joined: date  # The day of his first game with it.
    batting: Splits = field(default_factory=_splits)
    pitching: Splits = field(default_factory=_splits)
    running: Running = field(default_factory=lambda: [Advances() for _ in range(3)])
    steals: Count = 0
    caught_stealing: Count = 0
    on_the_mound: Pickoffs = field(default_factory=Pickoffs)
    behind_the_plate: Pickoffs = field(default_factory=Pickoffs)


class Starters(Struct, frozen=True, array_like=True):
    club: str
    pitcher: str
    order: Annotated[tuple[tuple[str, Position], ...], Meta(min_length=9, max_length=9)]


class RealGame(Struct, frozen=True, array_like=True):
    day: date
    number: int  # In a doubleheader; otherwise 0.
    away: Starters
    home: Starters

    @property
    def key(self) -> tuple[date, int, str]:
        """It tells this game from any other, and sorts by date."""
        return self.day, self.number, self.home.club


class PlayByPlay(Struct, frozen=True, kw_only=True, dict=True):
    format: int = FORMAT
    notice: str = NOTICE
    year: int
    tallies: dict[str, dict[str, PlayerCounts]]  # By club, and then by player.
    games: list[RealGame]  # By date.

    @cached_property
    def games_played(self) -> Counter[str]:
        return Counter(side.club for game in self.games for side in (game.away, game.home))
