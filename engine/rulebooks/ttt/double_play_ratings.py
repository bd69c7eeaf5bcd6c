"""Rates a club's double plays: the range on the 1st Roll, and the pivot for the rest."""

from engine.baseball.field import CATCHER
from engine.dice import D20, LINES
from engine.rulebooks.three_dice.swing import SURE_DOUBLE_PLAY
from engine.rulebooks.ttt.ball_spread import BallSpread, in_the_infield
from engine.rulebooks.ttt.cards import WIDEST_DOUBLE_PLAY_RANGE
from engine.rulebooks.ttt.life.batted_balls import CountedBattedBalls
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.scouting import fitted
from engine.scouting.estimates import PitchLine, ratio, total
from engine.scouting.league_season import LeagueSeason
from engine.scouting.rates import Rates, mean
from rosters.records import Club

_AVERAGE_LINES = 17  # The manual's 4-1-1 to 4-3-5.
_WIDEST_LINES = WIDEST_DOUBLE_PLAY_RANGE // D20.sides
_SPARE_LINES = 2  # Kept back at first, to take up the rounding of the pivot.
_HIGHEST_PIVOT = 16

# Judged: from replays. Flies, strikeouts, steals and bunts make some double plays of their own,
# and a signal may find first base empty.
_ELSEWHERE, _ELSEWHERE_PER_RUNNER_LEAVING = 0.0012, 0.035
_WITH_FIRST_EMPTY_TOO = 1.06
_FEWEST_OCCASIONS = 0.05  # Judged: for each batter, in a league of a few games.


def rate_double_plays(
    league_season: LeagueSeason, club: Club, spread: BallSpread, rules: TopOfTheTenthRules
) -> tuple[int, int]:
    """The lines of the double-play range, and the pivot."""
    reports = league_season.clubs[club]
    allowed = mean((each.pitching_rates, each.pitch.chances) for each in reports)
    errors, grounders = league_season.environment.errors, in_the_infield(spread.grounders)
    if isinstance(rules, CountedBattedBalls):
        signalled_balls = grounders + in_the_infield(spread.catches) - spread.catches[CATCHER]
    else:
        signalled_balls = 1 - allowed.hit - allowed.strikeout

    usual = league_season.fielding.double_plays
    faced = total(PitchLine, (each.pitch for each in reports)).faced
    real = ratio(club.double_plays or 0, faced) or usual
    elsewhere = _ELSEWHERE + _ELSEWHERE_PER_RUNNER_LEAVING * _leaving_first(league_season)
    wanted = max(0.0, real - elsewhere) / double_play_chances(league_season, allowed, rules)

    sure_lines = rules.signals.count(SURE_DOUBLE_PLAY) // D20.sides
    per_line = _WITH_FIRST_EMPTY_TOO * signalled_balls / LINES
    unsignalled = 1 - allowed.walk - (_AVERAGE_LINES + sure_lines) / LINES - errors
    per_pivot = grounders * unsignalled / D20.sides
    usual_lines = min(_WIDEST_LINES - _SPARE_LINES, _AVERAGE_LINES * ratio(real, usual, 1))
    pivot = round(ratio(wanted - (usual_lines + sure_lines) * per_line, per_pivot))
    pivot = min(_HIGHEST_PIVOT, max(0, pivot)) if rules.has_pivot else 0
    lines = round(ratio(wanted - pivot * per_pivot, per_line)) - sure_lines
    return min(_WIDEST_LINES, max(0, lines)), pivot


def double_play_chances(
    league_season: LeagueSeason, allowed: Rates, rules: TopOfTheTenthRules
) -> float:
    """The share of batters who swing with a runner on first and fewer than two out."""
    per_runner, per_leaver = fitted.DOUBLE_PLAY_CHANCES, fitted.DOUBLE_PLAY_CHANCES_LOST
    if isinstance(rules, CountedBattedBalls):
        per_runner = fitted.COUNTED_DOUBLE_PLAY_CHANCES
        per_leaver = fitted.COUNTED_DOUBLE_PLAY_CHANCES_LOST
    errors = league_season.environment.errors
    on_first = allowed.walk + (1 - allowed.walk) * allowed.single + errors / 2
    chances = per_runner * on_first - per_leaver * _leaving_first(league_season)
    return max(_FEWEST_OCCASIONS, chances) / (1 + errors)


def _leaving_first(league_season: LeagueSeason) -> float:
    """Steals and bunts, for each batter."""
    bat = league_season.bat
    return ratio(bat.steal_attempts + bat.bunts, bat.plate_appearances)
