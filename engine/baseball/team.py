"""A team as entered in a game or a competition, with its players and their cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import fsum

from msgspec import Struct

from engine.baseball.field import DESIGNATED_HITTER, PINCH_RUNNER, POSITION_LABELS
from engine.baseball.profile import (
    Bats,
    Glove,
    Offense,
    TeamTendencies,
    Throws,
    Usage,
    Workload,
    is_mainly_pitcher,
)
from engine.baseball.stats import Stats
from rosters.records import write_title

_OUT_OF_POSITION = [Glove(position, range="LD", range_score=0) for position in range(13)]


class RealLine(Struct, frozen=True, omit_defaults=True):
    """The real figures that are printed beside a player's name."""

    at_bats: int = 0
    hits: int = 0
    homers: int = 0
    runs_batted_in: int = 0
    steals: int = 0
    on_base: float = 0.0
    slugging: float = 0.0
    wins: int = 0
    losses: int = 0
    saves: int = 0
    outs: int = 0
    earned_runs: int = 0
    seasons: str = ""  # As `1906-1910`, if these are the means of several.

    @property
    def average(self) -> float:
        return Stats(at_bats=self.at_bats, hits=self.hits).average

    @property
    def earned_run_average(self) -> float:
        return Stats(outs=self.outs, earned_runs=self.earned_runs).earned_run_average


@dataclass(slots=True, eq=False)
class Player:
    """One man on one team. The 1927 and 1928 Yankees have two Ruths, so identity is equality."""

    id: str
    name: str
    short_name: str  # Unique within his team.
    bats: Bats
    throws: Throws
    offense: Offense = field(default_factory=Offense)
    gloves: tuple[Glove, ...] = ()
    workload: Workload | None = None
    usage: Usage = field(default_factory=Usage)
    real: RealLine = field(default_factory=RealLine)
    estimated: tuple[str, ...] = ()  # What the records lacked.
    retro_id: str = ""
    card: object = field(default=None, repr=False)  # Only the rulebook that dealt it can read it.
    glove_at: list[Glove] = field(init=False, repr=False)  # By position.
    is_pitcher: bool = field(init=False, repr=False)  # Whether that was his main job.

    def __post_init__(self) -> None:
        self.set_gloves(self.gloves)
        games_pitched = self.workload.games if self.workload else None
        self.is_pitcher = is_mainly_pitcher(games_pitched, self.gloves)

    def set_gloves(self, gloves: Iterable[Glove]) -> None:
        self.gloves = tuple(gloves)
        self.glove_at = _OUT_OF_POSITION[: PINCH_RUNNER + 1]
        for glove in self.gloves:
            self.glove_at[glove.position] = glove

    def plays(self, position: int) -> bool:
        """Whether he really played there. Anyone can be a designated hitter."""
        return position == DESIGNATED_HITTER or self.glove_at[position].games > 0

    def bats_left_against(self, pitcher: "Player") -> bool:
        return self.bats == "L" or (self.bats == "B" and pitcher.throws == "R")

    @property
    def games_started(self) -> float:
        """A two-way player starts at two positions in one game."""
        return min(self.usage.games, fsum(glove.starts for glove in self.gloves))

    @property
    def positions(self) -> str:
        """Where he played, most often first, as in `RF-LF`."""
        gloves = sorted(self.gloves, key=lambda glove: -glove.games)
        return "-".join(POSITION_LABELS[glove.position] for glove in gloves)


@dataclass(slots=True, eq=False)
class Team:
    id: str
    year: int
    name: str
    league: str
    players: tuple[Player, ...]
    habits: TeamTendencies = field(default_factory=TeamTendencies)
    nickname: str = ""
    park: str = ""
    retro_code: str = ""
    card: object = field(default=None, repr=False)  # The ratings of the club as a whole.
    # What its roster file names, if anything. A save keeps neither: a game has its lineup cards,
    # and a competition its standing orders.
    order: tuple[tuple[Player, int], ...] = field(default=(), repr=False)
    rotation: tuple[Player, ...] = field(default=(), repr=False)

    def by_retro_id(self) -> dict[str, Player]:
        """The players who have one."""
        return {player.retro_id: player for player in self.players if player.retro_id}

    @property
    def title(self) -> str:
        return write_title(self.year, self.league, self.name)

    @property
    def short_name(self) -> str:
        return self.nickname or self.name

    @property
    def short_title(self) -> str:
        return write_title(self.year, self.league, self.short_name)
