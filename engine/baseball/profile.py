"""What every game's card says about a player in common. A manager reads only this."""

from collections.abc import Iterable
from typing import Literal, Protocol

from msgspec import Struct

from engine.baseball.field import PITCHER

Speed = Literal["SUP", "AAR", "--", "SLO"]
Range = Literal["SD", "--", "LD"]
Arm = Literal["T-1", "--", "T+1"]
Bunting = Literal["A", "B"]
Bats = Literal["L", "R", "B"]
Throws = Literal["L", "R"]

BATTERS_PER_INNING = 4.2  # Judged: a round figure, since it only turns batters into innings.
TRIPS_PER_START = 4.2  # Counted: a team's trips to the plate in a game, over nine.
_SHORTEST_STAY = 1e-9  # Judged: only so that a stay of no length divides.
MOST_DAYS_OFF = 4  # After these, any pitcher is rested.
_STARTS_MISSED = 0.2  # Judged: the days that a missed turn or two add to a starter's mean rest.
# Judged: a man with this many starts for each game in relief belongs to the rotation.
_STARTS_PER_RELIEF = 5
# Judged: a reliever who saved more than this share of his games is a closer. It is low enough to
# take in the firemen of the 1950s.
_CLOSERS_SAVE_SHARE = 0.15


def starters_days_off(games: int, most_starts: int) -> int:
    """The days that a team gave its busiest starter between starts, with a game every day.

    >>> starters_days_off(162, 34), starters_days_off(154, 41), starters_days_off(61, 61)
    (4, 3, 0)
    """
    if not most_starts:
        return MOST_DAYS_OFF
    games_between = games / most_starts - 1
    return max(0, min(MOST_DAYS_OFF, round(games_between - _STARTS_MISSED)))


class Offense(Struct, frozen=True, omit_defaults=True):
    """A player at bat and on the bases. Rates are per plate appearance unless noted."""

    on_base: float = 0.0
    power: float = 0.0  # Extra bases.
    value: float = 0.0  # Runs above the league's average hitter.
    strikeout_rate: float = 0.0
    strikeout_index: float = 1.0  # That rate, as a multiple of the league's.
    bunt_rate: float = 0.0
    intentional_walk_rate: float = 0.0
    steal_rate: float = 0.0  # Attempts per time on first.
    go_chance: float = 0.0  # The chance in each batter's turn, with a green light, that gives it.
    steal_success: float = 0.0
    steals: int = 0  # In the whole season.
    speed_score: float = 0.5  # His place among the league's runners, from 0 to 1.
    speed: Speed = "--"
    bunting: Bunting = "B"


class Glove(Struct, frozen=True, omit_defaults=True):
    """A player at one position."""

    position: int
    games: int = 0
    starts: float = 0.0
    range_score: float = 0.5  # His place among the league's fielders there, from 0 to 1.
    range: Range = "--"
    arm: Arm = "--"


class Workload(Struct, frozen=True, omit_defaults=True):
    """How a club really used a pitcher."""

    games: int = 0
    starts: int = 0
    complete_games: int = 0
    finished: int = 0
    saves: int = 0
    outs: int = 0
    batters_per_start: float = 0.0
    batters_per_relief: float = 0.0
    runs_per_nine: float = 0.0
    days_off: int = MOST_DAYS_OFF  # That his team gave its busiest starter between starts.

    @property
    def reliefs(self) -> int:
        return max(0, self.games - self.starts)


class Role(Struct, frozen=True):
    """What a pitcher was used for. The manager works it out, and an `Outing` keeps it for him."""

    starts: int
    reliefs: int
    batters_per_start: float
    batters_per_relief: float
    complete_share: float  # Of his starts.
    save_share: float  # Of his games in relief,
    finish_share: float  # and likewise.
    start_share: float  # Of all his games.
    extra_runs: float  # In nine innings, above the league's.

    @property
    def is_in_rotation(self) -> bool:
        return self.starts >= _STARTS_PER_RELIEF * max(1, self.reliefs)

    @property
    def is_closer(self) -> bool:
        return self.save_share > _CLOSERS_SAVE_SHARE and self.reliefs > self.starts


class Usage(Struct, frozen=True, omit_defaults=True):
    """How much a club really used a player, and when."""

    games: int = 0
    plate_appearances: int = 0
    pinch_hits: float = 0.0
    pinch_runs: float = 0.0
    # The part of the season that a traded player spent with this club, from 0 to 1.
    joined: float = 0.0
    left: float = 1.0
    # Signs of where he batted, each as a multiple of his team's average: his turns in a whole game,
    # which is 0 if unknown, and his runs and runs batted in for each turn.
    turn_index: float = 0.0
    run_index: float = 1.0
    rbi_index: float = 1.0

    @property
    def is_whole_season(self) -> bool:
        """Whether he played for no other club that year."""
        return self.joined == 0 and self.left == 1

    def share_of_stay(self, part_of_season: float) -> float:
        """How much of his time with the club has gone by, at this point of the season."""
        return (part_of_season - self.joined) / (self.left - self.joined + _SHORTEST_STAY)


class TeamTendencies(Struct, frozen=True, omit_defaults=True):
    """How a club and its league played. Rates are per game."""

    games: int = 0
    league_runs: float = 4.5  # Judged: an ordinary year's. By one side, in nine innings.
    intentional_walks: float = 0.0  # Given, as a multiple of the league's rate.
    pinch_hitters: float = 0.0
    pinch_runners: float = 0.0
    defensive_changes: float = 0.0
    left_handed_pitching: float = 0.25  # Judged: an ordinary league's share of batters faced.


class _GamesAtPosition(Protocol):
    @property
    def position(self) -> int: ...

    @property
    def games(self) -> int: ...


def is_mainly_starter(games: int, starts: int) -> bool:
    return 2 * starts >= games


def is_mainly_pitcher(games_pitched: int | None, fielding: Iterable[_GamesAtPosition]) -> bool:
    """Whether a man pitched at least as many games as he played at other positions."""
    elsewhere = sum(each.games for each in fielding if each.position != PITCHER)
    return games_pitched is not None and games_pitched >= elsewhere
