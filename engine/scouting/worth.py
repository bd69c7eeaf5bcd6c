"""What a player's season was worth, in one figure, for drafts and salaries."""

from math import fsum

from engine.baseball.field import PITCHER
from engine.baseball.profile import TeamTendencies
from engine.baseball.team import Player

# Judged: a man who can be had for nothing is this many runs a trip below average, or allows this
# multiple of the league's runs.
REPLACEMENT_BAT, REPLACEMENT_ARM = 0.03, 1.25
# Judged: runs a season for playing each position, from the pitcher to the designated hitter.
_POSITIONS = (0, 0, 12, -12, 3, 2, 7, -7, 2, -7, -17)
_RANGE = 16  # Runs a season between the worst fielder and the best.
_SEASON, _MOST_TRIPS, _MOST_OUTS = 162, 750, 900


def runs_above_replacement(player: Player, habits: TeamTendencies) -> float:
    """In a season of 162 games, and no more of it than a modern club could use."""
    stretch, load = _SEASON / max(60, habits.games), player.workload
    runs = 0.0
    if load:
        saved = REPLACEMENT_ARM * habits.league_runs - load.runs_per_nine
        runs = saved * min(_MOST_OUTS, stretch * load.outs) / 27
    if player.is_pitcher:
        return runs
    trips = min(_MOST_TRIPS, stretch * player.usage.plate_appearances)
    fielding = fsum(
        glove.starts * (_POSITIONS[glove.position] + _RANGE * (glove.range_score - 0.5))
        for glove in player.gloves
        if glove.position != PITCHER
    )
    batting = (player.offense.value + REPLACEMENT_BAT) * trips
    return max(0.0, runs) + batting + stretch * fielding / _SEASON


def position_runs(position: int, games: int) -> float:
    """The runs that playing a hard position is worth, or that playing an easy one costs."""
    return _POSITIONS[position] * games / _SEASON
