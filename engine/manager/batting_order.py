"""Puts nine batters in order, as real managers did.

Each batter has a score for each slot, a weighted sum of his `Traits`. The likeliest order has the
highest total. `benchmarks/batting_orders.py` fits the weights to real lineups.
"""

import tomllib
from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from math import fsum, log, sqrt
from operator import add, attrgetter, mul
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
from engine.baseball.profile import TRIPS_PER_START
from engine.baseball.team import Player, Team
from engine.manager.assignment import best_assignment

WEIGHTS_FILE = "manager/batting_order.toml"
SLOTS, LEADOFF, CLEANUP = 9, 0, 3
_TURNS_PER_SLOT = 10 / (SLOTS * TRIPS_PER_START)  # In the tenths that `Traits.turns` counts.
_FEW_GAMES = 15  # Judged: a short record is mixed with this many average games.
_EARLY_UNTIL, _YEARS_FROM_EARLY = 1960, 50  # Judged: from how bunts and steals fell away.
_MODERN_FROM, _YEARS_TO_MODERN = 2005, 15  # Judged: from who has batted second.
# Judged: in a season a manager tries another order every few games. At 1 his orders would vary as
# much as real ones do, and at 0 not at all.
_GAMES_PER_ORDER, _VARIETY = 4, 0.7
# Judged: how a score for each slot marks a man for the bottom of the order.
_LATENESS = (-3, -3, -3, -1, 1, 2, 3, 4, 0)

Weights = Mapping[str, Sequence[float]]  # For each trait, by slot.


class Traits(NamedTuple):
    """What a batter's record says about where he batted."""

    turns: float  # How many more than an average slot has in a whole game, in tenths of it.
    turns_squared: float
    regular: float  # The share of his team's games that he started.
    regulars_turns: float  # A regular's turns are surer evidence.
    regulars_turns_squared: float
    # A slot is worth about a quarter, and these let each have a narrow range of turns. Then it is a
    # part-timer who moves to an unfilled slot, and not a regular whose own is plain.
    regulars_turns_above_fifth: float
    regulars_turns_above_fourth: float
    regulars_turns_above_third: float
    runs: float  # This and the next are above his team's average, as a share of it.
    runs_batted_in: float
    regulars_runs_batted_in: float
    regulars_turns_by_runs_batted_in: float  # Tells the heart of the order from the top.
    on_base: float
    power: float
    bunts: float
    steals: float
    speed: float
    intentional_walks: float
    left_handed: float
    off_the_bench: float  # A share of his games.
    catcher: float  # This and the next two are shares of his starts.
    middle_infield: float
    corner: float
    early_bunts: float  # These fade to nothing. Once everyone ran and bunted, and catchers hit low.
    early_steals: float
    early_catcher: float
    modern_power: float  # These grow from nothing, as sluggers move to the top of the order.
    modern_steals: float
    modern_runs_batted_in: float
    modern_left_handed: float


def traits_of(player: Player, team: Team) -> Traits:
    offense, usage, starts = player.offense, player.usage, player.games_started
    turns = 10 * ((usage.turn_index or _guessed_turn_index(player)) - 1)
    regular = min(1.0, starts / max(1, team.habits.games))
    early = max(0.0, min(1.0, (_EARLY_UNTIL - team.year) / _YEARS_FROM_EARLY))
    modern = max(0.0, min(1.0, (team.year - _MODERN_FROM) / _YEARS_TO_MODERN))

    def share_at(*positions: int) -> float:
        return min(1.0, fsum(player.glove_at[at].starts for at in positions) / max(1, starts))

    batted_in, power, catcher = usage.rbi_index - 1, 10 * offense.power, share_at(CATCHER)
    bunts, steals = 10 * sqrt(offense.bunt_rate), sqrt(offense.steal_rate)
    left_handed = 1.0 if player.bats == "L" else 0.0
    return Traits(
        turns=turns,
        turns_squared=turns**2,
        regular=regular,
        regulars_turns=regular * turns,
        regulars_turns_squared=regular * turns**2,
        regulars_turns_above_fifth=regular * max(0.0, turns),
        regulars_turns_above_fourth=regular * max(0.0, turns - _TURNS_PER_SLOT),
        regulars_turns_above_third=regular * max(0.0, turns - 2 * _TURNS_PER_SLOT),
        runs=usage.run_index - 1,
        runs_batted_in=batted_in,
        regulars_runs_batted_in=regular * batted_in,
        regulars_turns_by_runs_batted_in=regular * turns * batted_in,
        on_base=10 * offense.on_base,
        power=power,
        bunts=bunts,
        steals=steals,
        speed=offense.speed_score,
        intentional_walks=10 * sqrt(offense.intentional_walk_rate),
        left_handed=left_handed,
        off_the_bench=max(0.0, usage.games - starts) / max(1, usage.games),
        catcher=catcher,
        middle_infield=share_at(SECOND_BASEMAN, SHORTSTOP),
        corner=share_at(FIRST_BASEMAN, LEFT_FIELDER, RIGHT_FIELDER, DESIGNATED_HITTER),
        early_bunts=early * bunts,
        early_steals=early * steals,
        early_catcher=early * catcher,
        modern_power=modern * power,
        modern_steals=modern * steals,
        modern_runs_batted_in=modern * batted_in,
        modern_left_handed=modern * left_handed,
    )


def _guessed_turn_index(player: Player) -> float:
    """For a save from before the index was kept. Each game off the bench is taken for one trip."""
    usage, starts = player.usage, player.games_started
    whole_games = (usage.plate_appearances - (usage.games - starts)) / TRIPS_PER_START
    return (whole_games + _FEW_GAMES) / (starts + _FEW_GAMES)


@cache
def fitted_weights() -> Weights:
    return tomllib.loads(assets.read(WEIGHTS_FILE))


class _Batter:
    """One man's scores for each slot."""

    __slots__ = ("lateness", "place", "player", "scores", "usual_scores", "whim")

    def __init__(self, player: Player, place: int, scores: list[float]) -> None:
        self.player, self.place = player, place
        self.usual_scores = scores
        # Sorted by this, batters are near their likeliest order. His place on the team breaks ties.
        self.lateness = fsum(map(mul, scores, _LATENESS)), place
        self.scores, self.whim = scores, -1  # With the manager's latest whim, and its number.


class BattingOrders:
    """One team's orders."""

    def __init__(self, team: Team, weights: Weights | None = None) -> None:
        weights = weights or fitted_weights()
        self._team = team
        self._by_slot = list(zip(*(weights[trait] for trait in Traits._fields), strict=True))
        self._batters: dict[Player, _Batter] = {}
        dh_starts = fsum(each.glove_at[DESIGNATED_HITTER].starts for each in team.players)
        self._pitchers_batted = dh_starts < team.habits.games / 2

    def arrange(
        self, positions: Mapping[Player, int], games_played: int | None = None
    ) -> list[tuple[Player, int]]:
        """These batters in order, each with his position. Pitchers bat last.

        It is their likeliest order, unless `games_played` gives a point in a season.
        """
        known = self._batters
        hitters = [known.get(x) or self._new_batter(x) for x in positions if not x.is_pitcher]
        hitters.sort(key=attrgetter("lateness"))
        if games_played is None:
            order = _likeliest_order(hitters)
        else:
            order = self._varied_order(hitters, games_played // _GAMES_PER_ORDER)
        if len(order) > CLEANUP and _belongs_ahead(order[CLEANUP], order[CLEANUP - 1]):
            order.insert(CLEANUP - 1, order.pop(CLEANUP))
        if len(order) < len(positions):
            pitchers = [each for each in positions if each.is_pitcher]
            order += sorted(pitchers, key=lambda each: each.offense.value, reverse=True)
        return [(each, positions[each]) for each in order]

    def _new_batter(self, player: Player) -> _Batter:
        traits = traits_of(player, self._team)
        scores = [fsum(map(mul, traits, slot)) for slot in self._by_slot]
        if self._pitchers_batted:
            # They had the ninth slot, so its score is extended from the seventh and eighth.
            scores[-1] = 2 * scores[-2] - scores[-3]
        self._batters[player] = _Batter(player, self._team.players.index(player), scores)
        return self._batters[player]

    def _varied_order(self, hitters: list[_Batter], whim: int) -> list[Player]:
        """A likely order under this whim. Swapping pairs is quick, and good enough."""
        whims, first_row = _whims(), whim * len(self._team.players)
        for each in hitters:
            if each.whim != whim:
                row = whims[(first_row + each.place) % len(whims)]
                each.scores, each.whim = list(map(add, each.usual_scores, row)), whim
        rows = [each.scores for each in hitters]
        for early, later_slots in _pairs_to_try(len(rows)):
            first = rows[early]
            for late in later_slots:
                second = rows[late]
                if first[late] + second[early] > first[early] + second[late]:
                    rows[early], rows[late], first = second, first, second
                    hitters[early], hitters[late] = hitters[late], hitters[early]
        return [each.player for each in hitters]


def _likeliest_order(hitters: list[_Batter]) -> list[Player]:
    slots = best_assignment([each.usual_scores[: len(hitters)] for each in hitters])
    by_slot = dict(zip(slots, hitters, strict=True))
    return [by_slot[slot].player for slot in range(len(hitters))]


@cache
def _pairs_to_try(slots: int) -> list[tuple[int, tuple[int, ...]]]:
    """Each slot with those after it. The first five, which matter most, are then tried again."""
    ends = (slots, min(slots, 5))
    return [(early, tuple(range(early + 1, end))) for end in ends for early in range(end - 1)]


@cache
def _whims() -> list[Sequence[float]]:
    """Rows of fixed noise, by slot. With Gumbel noise, the likelier orders come up more often."""
    draw = Random(0).random
    return [array("d", (-_VARIETY * log(-log(draw())) for _ in range(SLOTS))) for _ in range(1009)]


def _belongs_ahead(batter: Player, other: Player) -> bool:
    """Whether the cleanup man has the marks of batting third, where the scores are least sure.

    He came up more often and was seldom walked on purpose, as with a feared hitter behind him. If
    nobody counted those walks, he reached base and scored more, and drove in fewer.
    """
    if "intentional walks" not in batter.estimated:
        is_protected = (
            batter.offense.intentional_walk_rate < other.offense.intentional_walk_rate / 2
        )
        return is_protected and batter.usage.turn_index > other.usage.turn_index
    return (
        batter.offense.on_base > other.offense.on_base
        and batter.usage.run_index > other.usage.run_index
        and batter.usage.rbi_index < other.usage.rbi_index
    )
