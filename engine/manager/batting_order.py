"""Puts nine batters in order, as real managers did.

Each batter has a score for each slot, a weighted sum of his `Traits`. The order is the one with the
highest total. `benchmarks/batting_orders.py` fits the weights to real lineups.
"""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from math import fsum, log, sqrt
from operator import add, mul
from random import Random
from typing import NamedTuple

import assets
from engine.baseball.field import (
    CATCHER,
    DESIGNATED_HITTER,
    FIRST_BASEMAN,
    LEFT_FIELDER,
    RIGHT_FIELDER,
    SECOND_BASEMAN,
    SHORTSTOP,
)
from engine.baseball.team import Player, Team
from engine.manager.assignment import best_assignment

WEIGHTS_FILE = "manager/batting_order.toml"
SLOTS, LEADOFF, CLEANUP = 9, 0, 3
_TRIPS_PER_GAME = 4.25  # Counted: by a hitter who plays all of it.
_FEW_GAMES = 15  # Judged: a short record is mixed with this many average games.
_MODERN_FROM, _YEARS_TO_MODERN = 2005, 15  # Judged: from who has batted second.
# Judged: in a season a manager tries another order every few games. At 1 his orders would vary as
# much as real ones do, and at 0 not at all.
_GAMES_PER_ORDER, _VARIETY = 4, 0.7

Weights = Mapping[str, Sequence[float]]  # For each trait, by slot.


class Traits(NamedTuple):
    """What a batter's record says about where he batted."""

    turns: float  # How many more than his team's average in a whole game, in tenths of it.
    turns_squared: float
    regulars_turns: float  # A regular's turns are surer evidence.
    regulars_turns_squared: float
    regular: float  # The share of his team's games that he started.
    runs: float
    runs_batted_in: float
    on_base: float
    power: float
    bunts: float
    steals: float
    speed: float
    intentional_walks: float
    modern_power: float  # These two grow from nothing, as sluggers move to the top of the order.
    modern_steals: float
    catcher: float  # This and the next two are shares of his starts.
    middle_infield: float
    corner: float


def traits_of(player: Player, team: Team) -> Traits:
    offense, starts = player.offense, player.games_started
    turns = 10 * ((player.usage.turn_index or _guessed_turn_index(player)) - 1)
    regular = min(1.0, starts / max(1, team.habits.games))
    modern = max(0.0, min(1.0, (team.year - _MODERN_FROM) / _YEARS_TO_MODERN))

    def share_at(*positions: int) -> float:
        return min(1.0, fsum(player.glove_at[at].starts for at in positions) / max(1, starts))

    return Traits(
        turns=turns,
        turns_squared=turns**2,
        regulars_turns=regular * turns,
        regulars_turns_squared=regular * turns**2,
        regular=regular,
        runs=player.usage.run_index,
        runs_batted_in=player.usage.rbi_index,
        on_base=10 * offense.on_base,
        power=10 * offense.power,
        bunts=10 * sqrt(offense.bunt_rate),
        steals=sqrt(offense.steal_rate),
        speed=offense.speed_score,
        intentional_walks=10 * sqrt(offense.intentional_walk_rate),
        modern_power=modern * 10 * offense.power,
        modern_steals=modern * sqrt(offense.steal_rate),
        catcher=share_at(CATCHER),
        middle_infield=share_at(SECOND_BASEMAN, SHORTSTOP),
        corner=share_at(FIRST_BASEMAN, LEFT_FIELDER, RIGHT_FIELDER, DESIGNATED_HITTER),
    )


def _guessed_turn_index(player: Player) -> float:
    """For a save from before the index was kept. Each game off the bench is taken for one trip."""
    usage, starts = player.usage, player.games_started
    whole_games = (usage.plate_appearances - (usage.games - starts)) / _TRIPS_PER_GAME
    return (whole_games + _FEW_GAMES) / (starts + _FEW_GAMES)


@cache
def fitted_weights() -> Weights:
    return tomllib.loads(assets.read(WEIGHTS_FILE))


class BattingOrders:
    """One team's orders."""

    def __init__(self, team: Team, weights: Weights | None = None) -> None:
        weights = weights or fitted_weights()
        self._team = team
        self._places = {player: place for place, player in enumerate(team.players)}
        self._by_slot = list(zip(*(weights[trait] for trait in Traits._fields), strict=True))
        self._scores: dict[Player, list[float]] = {}

    def arrange(
        self, positions: Mapping[Player, int], games_played: int | None = None
    ) -> list[tuple[Player, int]]:
        """These batters in order, each with his position. Pitchers bat last.

        It is their likeliest order, unless `games_played` gives a point in a season.
        """
        men = sorted(positions, key=self._places.__getitem__)  # So that ties always break alike.
        hitters = [each for each in men if not each.is_pitcher]
        scores = [self._scores_of(each, games_played)[: len(hitters)] for each in hitters]
        by_slot = dict(zip(best_assignment(scores), hitters, strict=True))
        order = [by_slot[slot] for slot in range(len(hitters))]
        if len(order) > CLEANUP and _belongs_ahead(order[CLEANUP], order[CLEANUP - 1]):
            order.insert(CLEANUP - 1, order.pop(CLEANUP))
        pitchers = [each for each in men if each.is_pitcher]
        order += sorted(pitchers, key=lambda each: each.offense.value, reverse=True)
        return [(each, positions[each]) for each in order]

    def _scores_of(self, player: Player, games_played: int | None) -> list[float]:
        if player not in self._scores:
            traits = traits_of(player, self._team)
            self._scores[player] = [fsum(map(mul, traits, slot)) for slot in self._by_slot]
        if games_played is None:
            return self._scores[player]
        whims, stretch = _whims(), games_played // _GAMES_PER_ORDER
        row = stretch * len(self._places) + self._places[player]
        return list(map(add, self._scores[player], whims[row % len(whims)]))


@cache
def _whims() -> list[list[float]]:
    """Rows of fixed noise, by slot. With Gumbel noise, the likelier orders come up more often."""
    draw = Random(0).random
    return [[-_VARIETY * log(-log(draw())) for _ in range(SLOTS)] for _ in range(1009)]


def _belongs_ahead(batter: Player, other: Player) -> bool:
    """Whether he reached base and scored more, and drove in fewer: Ruth ahead of Gehrig.

    The scores lean on turns at bat, which say little between the third and fourth slots.
    """
    return (
        batter.offense.on_base > other.offense.on_base
        and batter.usage.run_index > other.usage.run_index
        and batter.usage.rbi_index < other.usage.rbi_index
    )
