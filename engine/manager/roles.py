"""What each pitcher was used for, worked out once from his real workload."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from engine.baseball.profile import Workload
from engine.baseball.team import Player

# The situations that a reliever is called into, which index `Role.suitability`.
SAVE, EARLY, MIDDLE_CLOSE, MIDDLE_DECIDED, LATE_CLOSE, LATE_DECIDED, ROUT = range(7)

BATTERS_PER_RUN = 2  # A run wears on a manager as much as two more batters do.
COMPLETE_GAME_BATTERS = 36

_STAND_IN = Workload(games=1, batters_per_start=18, batters_per_relief=6, runs_per_nine=9)
_BATTERS_PER_NINE = 38


class Role(NamedTuple):
    """A limit is a number of batters. Each run allowed counts as `BATTERS_PER_RUN` more."""

    load: Workload
    save_rate: float
    suitability: tuple[
        float, ...
    ]  # How often he is the choice, by situation; all zero if he never relieved.
    relief_limit: float
    start_limit: float  # For the starts that he does not finish.
    finishes_within: int  # He goes the distance if he allows no more runs than this;
    finish_chance: float  # or, on this share of days, one more.


@lru_cache(maxsize=4096)
def role_of(player: Player, league_runs: float) -> Role:
    load = player.workload or _STAND_IN
    saves = min(0.95, load.saves / (load.reliefs + 2))
    wear = 1 + BATTERS_PER_RUN * min(8.0, load.runs_per_nine) / _BATTERS_PER_NINE
    # His real average includes outings that the last out cut short; long ones most of all.
    relief = load.batters_per_relief * (0.7 + 0.075 * min(12.0, load.batters_per_relief))

    finished = min(1.0, load.complete_games / max(1, load.starts))
    unfinished = (load.batters_per_start - finished * COMPLETE_GAME_BATTERS) / (1.05 - finished)
    start = max(min(12.0, load.batters_per_start), min(28.0, 1.05 * unfinished))
    return Role(
        load,
        saves,
        _fit(player, load, saves, league_runs),
        relief * wear,
        (start if load.starts else 1.5 * relief) * wear,
        *_runs_to_finish(finished, load.runs_per_nine),
    )


def _fit(player: Player, load: Workload, saves: float, league_runs: float) -> tuple[float, ...]:
    outings = load.reliefs if player.workload else 0
    if not player.is_pitcher and outings < 5:  # A fielder who mopped up does it again in a rout.
        return (*[0.0] * ROUT, 8.0 * outings)
    quality = exp(0.25 * (league_runs - min(9.0, load.runs_per_nine)))
    # A closer is kept for the end of the game.
    middle, late = (1 - saves) ** 4 + 1e-3, 1 - saves
    weights = (
        (saves + 0.02) * quality,
        load.batters_per_relief**2 * middle**2,
        middle * quality,
        middle / quality,
        late * quality,
        late / quality,
        middle / quality**2,
    )
    return tuple(outings * weight for weight in weights)


def _runs_to_finish(share: float, runs_per_nine: float) -> tuple[int, float]:
    """The most runs that let a starter finish this share of games, and the chance of one more.

    Runs in a game follow a negative binomial distribution closely. Its mean is raised for the
    pitchers who finished most, as extra innings and pinch hitters cost them games too.
    """
    shape, mean = 4.0, max(0.5, min(1.08, 0.87 + 0.8 * share) * runs_per_nine)
    exactly = (shape / (shape + mean)) ** shape
    for runs in range(25):
        if share < exactly:
            return runs - 1, share / exactly
        share -= exactly
        exactly *= (runs + shape) / (runs + 1) * mean / (shape + mean)
    return 25, 0.0
