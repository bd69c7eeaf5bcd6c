"""What the side charts add to a batter's ranges, read from the charts that are in play."""

from statistics import fmean
from typing import NamedTuple

from engine.dice import D20
from engine.rulebooks.three_dice.rules import bunt_results
from engine.rulebooks.ttt.ball_spread import in_the_infield
from engine.rulebooks.ttt.battery_ratings import batters_with_runners
from engine.rulebooks.ttt.life.misplays import CountedMisplays
from engine.rulebooks.ttt.life.pitching_around import FIRST_OPEN, FIRST_TAKEN, PitchingAround
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.scouting import fitted
from engine.scouting.estimates import ratio
from engine.scouting.fielding_grades import RATED_SHARE
from engine.scouting.league_season import LeagueSeason

_FAST_BUNTERS = 0.25  # Judged: the share of SUP and AAR runners among all batters.
_INFIELD_IS_IN = 0.031  # Judged: for this share of ground balls, as often half way as all the way.
# Judged: the share of errors that the manual's charts play as wild pick-offs, and their limit.
_WILD_PICKOFFS, _MOST_WILD_PICKOFFS = 0.45, 0.025


class ChartEffects(NamedTuple):
    grounders: float  # For each at-bat.
    bunts_that_work: float  # For each try, as are the next two.
    bunt_hits: float
    bunt_strikeouts: float
    through_the_infield: float  # Singles past a drawn-in infield, for each ground ball.
    singles_let_by: float  # The share of singles that LD outfielders make doubles.
    doubles_cut_off: float  # The share of doubles that SD outfielders make singles.
    wild_pickoffs: float  # For each batter, where they stand for other errors.
    added_to_walk_check: float  # By pitching around, for the mean batter.


def chart_effects(rules: TopOfTheTenthRules, league_season: LeagueSeason) -> ChartEffects:
    charts, spread = rules.charts, rules.ball_spread(league_season.rates, league_season.year)
    to_the_outfield = 1 - ratio(in_the_infield(spread.singles), league_season.rates.single)
    bunts, reach = bunt_results(charts), charts.numbers("range")
    bunt_hits = bunts.count("bunt_single") + _FAST_BUNTERS * bunts.count("bunt_beaten_out")
    through = fmean(
        charts.column("infield_in", depth).count("through_the_infield") / D20.sides
        for depth in ("all_the_way", "half_way")
    )
    rolls = range(1, D20.sides + 1)
    gets_by = [roll for roll in rolls if roll >= reach["single_gets_by_from"]]
    cut_off = [roll for roll in rolls if roll <= reach["double_cut_off_up_to"]]
    wild_pickoffs = min(_MOST_WILD_PICKOFFS, _WILD_PICKOFFS * league_season.environment.errors)
    return ChartEffects(
        grounders=in_the_infield(spread.grounders),
        bunts_that_work=rules.bunts_that_work,
        bunt_hits=bunt_hits / len(bunts),
        bunt_strikeouts=bunts.count("bunt_strikeout") / len(bunts),
        through_the_infield=_INFIELD_IS_IN * through,
        singles_let_by=RATED_SHARE * to_the_outfield * len(gets_by) / D20.sides,
        doubles_cut_off=RATED_SHARE * len(cut_off) / D20.sides,
        wild_pickoffs=0.0 if isinstance(rules, CountedMisplays) else wild_pickoffs,
        added_to_walk_check=added_to_walk_check(rules, league_season),
    )


def added_to_walk_check(rules: TopOfTheTenthRules, league_season: LeagueSeason) -> float:
    """As a chance. Steals, bunts and errors leave first base open, so early leagues gain most."""
    if not isinstance(rules, PitchingAround):
        return 0.0
    bat, era = league_season.bat, league_season.environment
    advances = ratio(bat.steals + bat.bunts, bat.plate_appearances) + era.errors
    first_open = fitted.FIRST_BASE_OPEN + fitted.FIRST_BASE_OPEN_PER_ADVANCE * advances
    first_taken = batters_with_runners(league_season, era) - first_open
    added = rules.charts.numbers("pitching_around")
    return (first_open * added[FIRST_OPEN] + first_taken * added[FIRST_TAKEN]) / D20.sides
