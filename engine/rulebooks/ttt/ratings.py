"""Makes a club's cards from its real statistics."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from math import fsum
from statistics import median_low

from engine.baseball.team import Player, Team
from engine.dice import D20, POINTS
from engine.rulebooks.three_dice.drafted import ERROR_LINES, double_play_lines
from engine.rulebooks.ttt.ball_spread import BallSpread
from engine.rulebooks.ttt.cards import (
    BEFORE_DOUBLE_PLAYS,
    BEFORE_ERRORS,
    CHECKS,
    SURE_CHECK,
    WIDEST_DOUBLE_PLAY_RANGE,
    WIDEST_WALK_RANGE,
    BattingOrPitching,
    BattingRatings,
    Card,
    PitchingRatings,
    TeamCard,
    team_card_of,
)
from engine.rulebooks.ttt.chart_effects import chart_effects
from engine.rulebooks.ttt.defense_ratings import Defense
from engine.rulebooks.ttt.fit import RangeFit, batting_hands, fitted_ranges, ranges_for
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.rulebooks.ttt.running_ratings import rate_running
from engine.scouting import splits
from engine.scouting.estimates import ratio
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.parks import park_factors
from engine.scouting.player_report import PlayerReport
from engine.scouting.rates import EVEN, Rates
from engine.scouting.teams import make_team
from rosters.records import Club

SplitFactors = tuple[Rates, Rates]

_LARGEST_PLUS = 10
# Judged: some pitchers reach 20 before the average one does, and a plus adds nothing past it. So
# above this mean check, only this share of a plus counts.
_PLUS_FADES_FROM, _PLUS_THAT_COUNTS = 0.8, 0.6
_SAME = (EVEN, EVEN)


def rate_team(
    league_season: LeagueSeason, club: Club, era: Environment, rules: TopOfTheTenthRules
) -> Team:
    team = make_team(league_season, club)
    fitted = fitted_ranges(league_season, era, chart_effects(rules, league_season))
    defense = Defense(league_season, club, fitted, era, rules)
    team.card = defense.team_card()
    saved = _singles_saved(league_season.clubs[club], defense.spread, rules)
    park = park_factors(club)
    batting_parks, pitching_parks = splits.batting_parks(park), splits.pitching_parks(park)

    for report, player in zip(league_season.clubs[club], team.players, strict=True):
        seen = report.observed
        at_bat = (seen.batting_parks if seen else batting_parks, batting_hands(report, club.year))
        hands = seen.pitching_hands if seen else _SAME
        on_the_mound = (seen.pitching_parks if seen else pitching_parks, hands)
        tiring = _usual_fatigue(player, rules)
        pitching = partial(_pitching, report, fitted, rules, saved, tiring)
        player.card = Card(
            batting=_lines(partial(_batting, report, fitted, rules), *at_bat, rules),
            pitching=_lines(pitching, *on_the_mound, rules),
            running=rate_running(report, league_season, rules),
            errors=defense.errors(report),
            on_the_mound=defense.battery.on_the_mound(report),
            behind_the_plate=defense.battery.behind_the_plate(report),
        )

    return team


def _lines(
    rate: Callable[[Rates], BattingOrPitching],
    parks: SplitFactors,
    hands: SplitFactors,
    rules: TopOfTheTenthRules,
) -> tuple[BattingOrPitching, ...]:
    """A line for each park and hand. Those with the same factors are rated once."""
    parks = parks if rules.options["home_road"] == "on" else _SAME
    hands = hands if rules.options["left_right"] == "on" else _SAME
    factors = [park.times(hand) for park in parks for hand in hands]
    lines = {split: rate(split) for split in set(factors)}
    return tuple(lines[split] for split in factors)


def _batting(
    report: PlayerReport, fitted: RangeFit, rules: TopOfTheTenthRules, split: Rates
) -> BattingRatings:
    rates, checks = fitted.batting[report].times(split), fitted.checks_met[report.club]
    largest = _LARGEST_PLUS if rules.options["plus"] == "on" else 0
    walk_plus = power_plus = 0
    while True:
        widths = ranges_for(rates, _with_plus(checks, walk_plus, power_plus))
        too_wide = widths.walk * POINTS > WIDEST_WALK_RANGE and walk_plus < largest
        too_few_singles = widths.single < 0 and power_plus < largest
        if not (too_wide or too_few_singles):
            break
        if too_wide:
            walk_plus += 1
        if too_few_singles:
            power_plus += 1

    # Without enough plus, his long hits give way so that his average holds.
    squeeze = min(1.0, ratio(rates.hit, widths.homer + widths.triple + widths.double, 1))
    long_hits = (squeeze * width for width in (widths.homer, widths.triple, widths.double))
    ends = accumulate((*long_hits, max(0.0, widths.single)))
    homer, triple, double, single = (min(POINTS, round(POINTS * end)) for end in ends)
    walk = min(WIDEST_WALK_RANGE, round(POINTS * widths.walk))
    line = report.whole_bat
    grade = fitted.pitchers_met[report.club].grade_for(rates.strikeout)
    return BattingRatings(
        hit_by_pitch=round(walk * line.hit_by_pitch / (line.free_passes + 0.5)),
        walk=walk,
        homer=homer,
        triple=triple,
        double=double,
        single=single,
        strikeout=rules.strikeouts.rating("batter", grade, fitted.league.strikeout),
        walk_plus=walk_plus,
        power_plus=power_plus,
    )


def _with_plus(checks: Rates, walk_plus: int, power_plus: int) -> Rates:
    if not (walk_plus or power_plus):
        return checks
    pluses = (walk_plus, power_plus, 0, power_plus, 0, 0)
    raised = (check + plus / 20 for check, plus in zip(checks, pluses, strict=True))
    return Rates._make(
        min(1.0, check, _PLUS_FADES_FROM + _PLUS_THAT_COUNTS * (check - _PLUS_FADES_FROM))
        for check in raised
    )


def _singles_saved(
    reports: Sequence[PlayerReport], spread: BallSpread, rules: TopOfTheTenthRules
) -> float:
    """In each at-bat, by the range of a team's fielders as they really shared the innings."""
    return fsum(
        share * rules.singles_saved(report.gloves[position], spread)
        for report in reports
        for position, share in report.innings_share.items()
    )


def _usual_fatigue(player: Player, rules: TopOfTheTenthRules) -> Sequence[float]:
    """What tiredness adds to each of his checks on average, as chances."""
    if (load := player.workload) is None:
        return [0.0] * len(CHECKS)
    return [rules.usual_fatigue(load, name) / D20.sides for name in CHECKS]


def _pitching(
    report: PlayerReport,
    fitted: RangeFit,
    rules: TopOfTheTenthRules,
    saved: float,
    tiring: Sequence[float],
    split: Rates,
) -> PitchingRatings:
    """His checks when he is fresh, and before his fielders have done anything."""
    checks = fitted.checks(report, split, saved)
    walk, homer, double, single = (
        round(SURE_CHECK * max(0.0, getattr(checks, name) - added))
        for name, added in zip(CHECKS, tiring, strict=True)
    )
    grade = fitted.pitching_grade(report, split)
    strikeout = rules.strikeouts.rating("pitcher", grade, fitted.league.strikeout)
    return PitchingRatings(walk, homer, double, single, strikeout)


def drafted_card(regulars: Mapping[int, Player], sources: Sequence[Team]) -> TeamCard:
    """What the manuals leave unsaid is the middle figure of the players' own clubs."""
    double_plays = min(WIDEST_DOUBLE_PLAY_RANGE, 20 * double_play_lines(regulars))
    team_cards = [team_card_of(team) for team in sources]
    out_of_position = zip(*(card.out_of_position for card in team_cards), strict=True)
    pivots = [card.pivot for card in team_cards if card.pivot is not None]
    return TeamCard(
        double_play=BEFORE_DOUBLE_PLAYS + double_plays,
        pivot=median_low(pivots) if pivots else None,
        errors=BEFORE_ERRORS + 20 * ERROR_LINES,
        out_of_position=tuple(map(median_low, out_of_position)),
    )
