"""Corrections to a league's ratings, so that the counted charts have its real number of runners.

Some errors have no play on the charts, and are left out. Also, the charts before 1920 are those of
one season, and other leagues lost more or fewer men on the bases. Their outs show how many.
"""

from typing import NamedTuple

from engine.scouting.batters_faced import FIRST_SOUND_YEAR
from engine.scouting.estimates import ratio, within
from engine.scouting.league_season import LeagueSeason
from engine.scouting.lost_runners import ERRORS_OF_1914, REACHED_PER_ERROR, runners_lost

# Counted: the share of errors that the charts have no play for, such as a wild throw after a wild
# pitch, or a second error on one play. In the ranges they would put batters on base.
_UNCHARTED_ERRORS = 0.05
# Judged: in these years, leaving those out put too few batters on base.
_YEARS_WITH_EVERY_ERROR = range(FIRST_SOUND_YEAR, 1949)
# Judged: from replays before 1920, for each batter. Runners whom the charts pick off or throw out;
# those whom they pick off; and throws for an extra base that a lower Safe rating can make an out.
_LOST_BY_THE_CHARTS, _PICKED_OFF, _TRIES = 0.015, 0.005, 0.055
# Judged: from replays. Errors beyond the rate of 1914 put this share more on base, because
# a team with a wide error range never makes the out before its wild throw.
_MORE_REACHED = 0.08
# Judged: how far the share of runners who are thrown out may move, so that they still differ.
_THROWN_OUT_MOVES = (-0.015, 0.08)
_MOST_WILD_THROWS = 0.012  # Judged: for each batter, as many as the pick-off ratings have room for.
_MOST_LEFT_OUT = 0.16  # Judged: of a league's errors, so that it still has about its real number.


class Corrections(NamedTuple):
    thrown_out: float  # Added to the chance of it, on a throw for an extra base.
    pickoffs: float  # The share that is kept of the era's.
    wild_throws: float  # The share of errors that become wild pick-offs, beyond the era's.
    errors_left_out: float  # As a share.


def corrections(league_season: LeagueSeason) -> Corrections:
    """Each takes up as much of the surplus as it can, and leaves the rest to the next."""
    errors, surplus = league_season.environment.errors, _surplus(league_season)
    thrown_out = within(surplus / _TRIES, _THROWN_OUT_MOVES)
    surplus -= _TRIES * thrown_out
    pickoffs = within(1 + surplus / _PICKED_OFF, (0.0, 1.0))
    # Errors up to the number of 1914 are taken to have been of the kinds that were counted then.
    harmless = max(0.0, min(errors - ERRORS_OF_1914, surplus / REACHED_PER_ERROR))
    wild_throws = min(_MOST_WILD_THROWS, harmless)
    left_out = harmless - wild_throws
    if league_season.year not in _YEARS_WITH_EVERY_ERROR:
        left_out += _UNCHARTED_ERRORS * min(errors, ERRORS_OF_1914)
    return Corrections(
        thrown_out,
        pickoffs,
        ratio(wild_throws, errors),
        min(_MOST_LEFT_OUT, ratio(left_out, errors)),
    )


def _surplus(league_season: LeagueSeason) -> float:
    """For each batter."""
    if league_season.year >= FIRST_SOUND_YEAR:
        return 0.0
    lost = runners_lost(league_season.bat, league_season.pitch.outs, league_season.fielding)
    more_errors = max(0.0, league_season.environment.errors - ERRORS_OF_1914)
    return lost - _LOST_BY_THE_CHARTS + _MORE_REACHED * more_errors
