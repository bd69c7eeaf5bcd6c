"""Rates a club's pitchers and catchers for wild pitches, passed balls, balks and pick-offs."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import ceil, floor, fsum

from engine.baseball.field import CATCHER, PITCHER
from engine.dice import D20, POINTS
from engine.rulebooks.ttt.cards import Battery
from engine.rulebooks.ttt.life.corrections import corrections
from engine.rulebooks.ttt.life.misplays import CountedMisplays
from engine.rulebooks.ttt.life.pickoff_rates import pickoff_rates
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.scouting import fitted
from engine.scouting.estimates import PitchLine, ratio, total
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.lost_runners import REACHED_PER_ERROR
from engine.scouting.player_report import PlayerReport

ErrorRate = Callable[[PlayerReport, int], float]  # A man's errors per batter at a position.

_CATCHER_CAN_THROW = 0.53  # Counted: of replayed batters with a runner on, one is on his base.
_FEWEST_RUNNERS = 0.1  # Judged: for each batter, in a league of a few games.
_PICKOFF_SIGNALS = {PITCHER: "possible_pickoff", CATCHER: "possible_catcher_pickoff"}

# Judged: nearly half of real errors only move runners, and a wild pick-off is the manual's one way
# to do that on the infield. These are such throws for each real error by the man who makes them.
_WILD_THROWS = {PITCHER: 0.9, CATCHER: 0.75}
_MOST_WILD_THROWS = 17
# Without play-by-play, a pitcher's pick-off rating goes by his hand. Five catchers in six have 1.
_PICKOFF = {"L": 3, "R": 1}
_CATCHERS_WHO_PICK_OFF = 5 / 6
_LEFT_HANDERS_MOVE = 2  # His real pick-offs for each of a right-hander's.

_PITCHERS_PULL_IN_BATTERS = 300
_CATCHERS_PULL_IN_BATTERS = 500
_STAND_INS_PASSED_BALLS = 3  # For each of a real catcher's.


class BatteryRater:
    def __init__(
        self,
        league_season: LeagueSeason,
        reports: Sequence[PlayerReport],
        era: Environment,
        rules: TopOfTheTenthRules,
        error_rate: ErrorRate,
    ) -> None:
        self._league_season, self._rules, self._error_rate = league_season, rules, error_rate
        self._faced = total(PitchLine, (each.pitch for each in reports)).faced
        self.runners_on = batters_with_runners(league_season, era)
        self._occasions = {PITCHER: self.runners_on, CATCHER: self.runners_on * _CATCHER_CAN_THROW}
        self._is_counted = isinstance(rules, CountedMisplays)
        self._widest = rules.highest_wild_rating
        self._counted = {
            position: self._counted_pickoffs(reports, position, era)
            for position in (PITCHER, CATCHER)
            if self._is_counted
        }

    def on_the_mound(self, report: PlayerReport) -> Battery:
        line, league = report.whole_pitch, self._league_season.pitch

        def rating(signal: str, own: float, theirs: float, widest: int) -> int:
            usual = _PITCHERS_PULL_IN_BATTERS * ratio(theirs, league.faced)
            rate = (own + usual) / (line.faced + _PITCHERS_PULL_IN_BATTERS)
            return self._d20(signal, rate / self.runners_on, widest)

        pickoff = self._counted[PITCHER][report][0] if self._is_counted else _PICKOFF[report.throws]
        if report.observed:
            pickoff = self._d20(_PICKOFF_SIGNALS[PITCHER], report.observed.on_the_mound)
        return Battery(
            wild=rating(
                "possible_wild_pitch", line.wild_pitches, league.wild_pitches, self._widest
            ),
            pickoff=pickoff,
            pickoff_error=min(D20.sides, pickoff + self._wild_throws(report, PITCHER)),
            balk=rating("possible_balk", line.balks, league.balks, D20.sides),
        )

    def behind_the_plate(self, report: PlayerReport) -> Battery:
        usual = self._league_season.fielding.passed_balls
        line = next((each for each in report.season.fielding if each.position == CATCHER), None)
        rate = usual if line else _STAND_INS_PASSED_BALLS * usual
        if line and line.passed_balls is not None:
            caught = report.innings_share.get(CATCHER, 0) * self._faced + _CATCHERS_PULL_IN_BATTERS
            rate = (line.passed_balls + _CATCHERS_PULL_IN_BATTERS * usual) / caught
        if line is None:
            pickoff = 0
        elif report.observed:
            picked = report.observed.behind_the_plate / _CATCHER_CAN_THROW
            pickoff = self._d20(_PICKOFF_SIGNALS[CATCHER], picked)
        elif self._is_counted:
            pickoff = self._counted[CATCHER][report][0]
        else:
            pickoff = 0 if report.gloves[CATCHER].arm == "T+1" else 1
        pickoff_error = min(D20.sides, pickoff + self._wild_throws(report, CATCHER))
        passed_balls = self._d20("possible_passed_ball", rate / self.runners_on, self._widest)
        return Battery(passed_balls, pickoff, pickoff_error)

    def thrown_away(self, report: PlayerReport, position: int) -> float:
        """The errors per batter that come of his pick-off error rating."""
        if position not in self._occasions:
            return 0.0
        return self._wild_throws(report, position) * self._per_pickoff_number(position)

    def _per_pickoff_number(self, position: int) -> float:
        """What one number of a pick-off rating comes to, for each batter."""
        return self._occasions[position] * _per_number(self._rules, _PICKOFF_SIGNALS[position])

    def _d20(self, signal: str, rate: float, widest: int = D20.sides) -> int:
        return min(widest, round(rate / _per_number(self._rules, signal)))

    def _wild_throws(self, report: PlayerReport, position: int) -> int:
        if self._is_counted:
            return self._counted[position][report][1]
        rate = _WILD_THROWS[position] * self._error_rate(report, position)
        return min(_MOST_WILD_THROWS, round(rate / self._per_pickoff_number(position)))

    def _counted_pickoffs(
        self, reports: Sequence[PlayerReport], position: int, era: Environment
    ) -> dict[PlayerReport, tuple[int, int]]:
        """Each man's d20 numbers for an out and for a wild throw, at the real rates of his era."""
        league_season = self._league_season
        per_number = self._per_pickoff_number(position) / self.runners_on
        outs, errors = (rate / per_number for rate in pickoff_rates(position, league_season.year))
        by_outs = corrections(league_season)
        outs *= by_outs.pickoffs
        for_both = fsum(map(self._per_pickoff_number, _PICKOFF_SIGNALS))
        errors += by_outs.wild_throws * era.errors / for_both
        moves = dict.fromkeys(reports, outs)
        if position == PITCHER:
            right = outs / (1 + league_season.lefty_share * (_LEFT_HANDERS_MOVE - 1))
            moves = {x: right * (_LEFT_HANDERS_MOVE if x.throws == "L" else 1) for x in reports}
        time = {report: report.innings_share.get(position, 0.0) for report in reports}
        picked, wild = _rounded(moves, time), _rounded(dict.fromkeys(reports, errors), time)
        return {x: (picked[x], max(0, min(wild[x], D20.sides - picked[x]))) for x in reports}


def batters_with_runners(league_season: LeagueSeason, era: Environment) -> float:
    """The share of batters who come up with a runner on."""
    runners = league_season.runner_rate + REACHED_PER_ERROR * era.errors
    return fitted.BATTERS_PER_RUNNER * max(_FEWEST_RUNNERS, runners)


def added_pickoffs(league_season: LeagueSeason, rules: TopOfTheTenthRules) -> float:
    """What real pick-off ratings add to the standard ones, for each chance of an extra base."""
    pitchers = _PICKOFF["R"] + league_season.lefty_share * (_PICKOFF["L"] - _PICKOFF["R"])
    catchers = _CATCHERS_WHO_PICK_OFF * _CATCHER_CAN_THROW
    standard = pitchers * _per_number(rules, _PICKOFF_SIGNALS[PITCHER])
    standard += catchers * _per_number(rules, _PICKOFF_SIGNALS[CATCHER])
    return league_season.on_the_bases.pickoffs - standard * league_season.on_the_bases.batters


def _rounded(
    wanted: Mapping[PlayerReport, float], weights: Mapping[PlayerReport, float]
) -> dict[PlayerReport, int]:
    """Round each up or down so that the weighted mean holds, which plain rounding would lose."""
    whole, owed = {}, 0.0
    for report in sorted(wanted, key=lambda report: -weights[report]):
        exact, weight = wanted[report], weights[report]
        whole[report] = max(floor(exact), min(ceil(exact), round(exact + ratio(owed, weight))))
        owed += weight * (exact - whole[report])
    return whole


@lru_cache(maxsize=32)
def _per_number(rules: TopOfTheTenthRules, signal: str) -> float:
    """The chance of a 1st Roll with this signal, and with one given number on its d20."""
    return max(1, rules.charts.column("first_roll", "signal").count(signal)) / POINTS
