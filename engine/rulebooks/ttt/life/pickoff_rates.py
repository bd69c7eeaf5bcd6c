"""How often pitchers and catchers really picked runners off, by era."""

import tomllib
from functools import cache

import assets
from engine.baseball.field import PITCHER
from engine.rulebooks.eras import NumbersByEra

PLAYS = 100_000


def pickoff_rates(position: int, year: int) -> tuple[float, float]:
    """Runners put out, and wild throws, for each play with a runner on."""
    thrower, counted = "pitcher" if position == PITCHER else "catcher", _counted()
    return counted.of(f"{thrower}_outs", year) / PLAYS, counted.of(
        f"{thrower}_errors", year
    ) / PLAYS


@cache
def _counted() -> NumbersByEra:
    return NumbersByEra(tomllib.loads(assets.read("counted/pickoffs.toml"))["numbers"])
