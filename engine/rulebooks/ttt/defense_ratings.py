"""Rates a club's defense: errors, the battery and double plays."""

from collections import defaultdict
from math import fsum

from engine.baseball.field import CATCHER, DEFENSE, LEFT_FIELDER, PITCHER, SECOND_BASEMAN, SHORTSTOP
from engine.baseball.play import Ball
from engine.dice import LINES, POINTS
from engine.rulebooks.three_dice.fielders import FielderChart
from engine.rulebooks.ttt.cards import (
    BEFORE_DOUBLE_PLAYS,
    BEFORE_ERRORS,
    WIDEST_DOUBLE_PLAY_RANGE,
    WIDEST_ERROR_RANGE,
    Battery,
    TeamCard,
)
from engine.rulebooks.ttt.fit import GROUND_ZONE, RangeFit
from engine.scouting.estimates import PitchLine, ratio, total
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.player_report import PlayerReport
from engine.scouting.rates import Rates, mean
from rosters.records import Club

# Batters who come up with a runner on, for each batter who becomes one.
_BATTERS_PER_RUNNER = 1.4
_CATCHER_CAN_THROW = 0.53  # Of those, the share with a runner whom he can throw behind.
_FIRST_ROLLS_PER_BATTER = 1.04
# One line in 36 of the First Roll, and then a d20.
_ONE_D20_POINT = 1 / 720
# Nearly half of real errors only move runners, and a wild pick-off is the charts' one way to do
# that on the infield. These are such throws for each real error by the man who makes them.
_WILD_THROWS = {PITCHER: 0.9, CATCHER: 0.75}
_CHARGED_TO_THROWER = {PITCHER: 0.5, CATCHER: 1.0}
# Without play-by-play, a pitcher's pick-off rating goes by his hand. Five catchers in six have 1.
_PICKOFF = {"L": 3, "R": 1}
_PULL_IN_BATTERS = 500
_AVERAGE_DOUBLE_PLAY_LINES = 17  # 4-1-1 to 4-3-5.
_SURE_DOUBLE_PLAY_LINES = 6


class Defense:
    """One club's fielding, in the terms of the charts that it will be played on."""

    def __init__(
        self,
        league_season: LeagueSeason,
        club: Club,
        fit: RangeFit,
        era: Environment,
        fielder_chart: FielderChart,
    ):
        self._league_season, self._club = league_season, club
        self._reports = league_season.clubs[club]
        self._staff = total(PitchLine, (each.pitch for each in self._reports))
        self._allowed = mean((fit.pitching[each], each.pitch.chances) for each in self._reports)
        self._era = ratio(era.errors, league_season.environment.errors, 1)
        self._chances = _chances(fielder_chart, self._allowed, league_season)
        runners_on = _BATTERS_PER_RUNNER * max(0.1, league_season.runner_rate + 0.7 * era.errors)
        self._occasions = {PITCHER: runners_on, CATCHER: runners_on * _CATCHER_CAN_THROW}
        self._fielders = [
            (report, position, share)
            for report in self._reports
            for position, share in report.innings_share.items()
            if position in DEFENSE
        ]
        self._spill = 1.0
        wanted = max(0.0, self._errors_in_range())
        for _ in range(6):  # What does not fit the widest range falls to the other infielders.
            self._spill = min(3.0, self._spill * ratio(wanted, self._errors_made(), 1) ** 1.3)

    def errors(self, report: PlayerReport) -> dict[int, int]:
        return {
            position: _error_range(self._error_points(report, position))
            for position in sorted(report.gloves)
            if position in DEFENSE
        }

    def on_the_mound(self, report: PlayerReport) -> Battery:
        line, league = report.whole_pitch, self._league_season.pitch

        def rating(own: float, theirs: float) -> int:
            rate = (own + 300 * ratio(theirs, league.faced)) / (line.faced + 300)
            return _d20(rate / self._occasions[PITCHER])

        pickoff = _PICKOFF[report.throws]
        if report.observed:
            pickoff = _d20(report.observed.on_the_mound)
        return Battery(
            wild=rating(line.wild_pitches, league.wild_pitches),
            pickoff=pickoff,
            pickoff_error=min(20, pickoff + self._wild_throws(report, PITCHER)),
            balk=rating(line.balks, league.balks),
        )

    def behind_the_plate(self, report: PlayerReport) -> Battery:
        usual = self._league_season.fielding.passed_balls
        line = next((each for each in report.season.fielding if each.position == CATCHER), None)
        rate = usual if line else 3 * usual
        if line and line.passed_balls is not None:
            caught = self._batters(report, CATCHER)
            rate = (line.passed_balls + _PULL_IN_BATTERS * usual) / (caught + _PULL_IN_BATTERS)
        pickoff = int(line is not None and report.gloves[CATCHER].arm != "T+1")
        if line and report.observed:
            pickoff = _d20(report.observed.behind_the_plate / _CATCHER_CAN_THROW)
        wild_throws = self._wild_throws(report, CATCHER)
        return Battery(
            _d20(rate / self._occasions[PITCHER]), pickoff, min(20, pickoff + wild_throws)
        )

    def team_card(self, has_pivot: bool) -> TeamCard:
        lines, pivot = self._double_plays(has_pivot)
        usual = self._league_season.fielding.errors
        out_of_position = (2 * self._era * usual[at] * POINTS / self._chances[at] for at in DEFENSE)
        return TeamCard(
            double_play=BEFORE_DOUBLE_PLAYS + 20 * lines,
            pivot=pivot,
            errors=_error_range(self._errors_in_range() / fsum(self._chances.values())),
            out_of_position=(BEFORE_ERRORS, *map(_error_range, out_of_position)),
        )

    def _batters(self, report: PlayerReport, position: int) -> float:
        return report.innings_share.get(position, 0) * self._staff.faced

    def _error_rate(self, report: PlayerReport, position: int) -> float:
        """His errors per batter while at a position, pulled toward the league's."""
        usual = self._league_season.fielding.errors[position]
        made = next((x.errors for x in report.season.fielding if x.position == position), None)
        if made is None:
            return self._era * usual
        batters = self._batters(report, position) + _PULL_IN_BATTERS
        return self._era * (made + _PULL_IN_BATTERS * usual) / batters

    def _wild_throws(self, report: PlayerReport, position: int) -> int:
        rate = _WILD_THROWS[position] * self._error_rate(report, position)
        return min(17, _d20(rate / self._occasions[position]))

    def _thrown_away(self, report: PlayerReport, position: int) -> float:
        """The errors per batter that come of his pick-off error rating."""
        if position not in _WILD_THROWS:
            return 0.0
        return self._wild_throws(report, position) * self._occasions[position] * _ONE_D20_POINT

    def _error_points(self, report: PlayerReport, position: int) -> float:
        thrown = self._thrown_away(report, position) * _CHARGED_TO_THROWER.get(position, 0)
        rate = max(0.0, self._error_rate(report, position) - thrown)
        spill = self._spill if position < LEFT_FIELDER else 1
        return spill * rate * POINTS / self._chances[position]

    def _errors_in_range(self) -> float:
        """What the error ranges must supply to make the club's real errors, in points a batter."""
        return (
            POINTS
            * fsum(
                share * (self._error_rate(report, position) - self._thrown_away(report, position))
                for report, position, share in self._fielders
            )
            / _FIRST_ROLLS_PER_BATTER
        )

    def _errors_made(self) -> float:
        return fsum(
            share
            * min(WIDEST_ERROR_RANGE, self._error_points(report, position))
            * self._chances[position]
            for report, position, share in self._fielders
        )

    def _double_plays(self, has_pivot: bool) -> tuple[int, int]:
        """The lines of the double-play range, and the pivot that makes up the club's real total."""
        league_season, staff = self._league_season, self._staff
        allowed = mean((each.pitching_rates, each.pitch.chances) for each in self._reports)
        on_first = (
            allowed.walk
            + (1 - allowed.walk) * allowed.single
            + league_season.environment.errors / 2
        )
        leaving = ratio(
            league_season.bat.steal_attempts + league_season.bat.bunts,
            league_season.bat.plate_appearances,
        )
        occasions = max(0.05, 0.80 * on_first - 0.9 * leaving)
        in_play = 1 - allowed.hit - allowed.strikeout
        grounders = max(0.03, GROUND_ZONE - allowed.strikeout)

        usual = league_season.fielding.double_plays
        real = ratio(self._club.double_plays or 0, staff.faced) or usual
        elsewhere = 0.0012 + 0.035 * leaving
        wanted = max(0.0, real - elsewhere) / occasions * (1 + league_season.environment.errors)
        per_line = 1.06 * in_play / LINES
        per_pivot = (
            grounders * (1 - allowed.walk - 23 / LINES - league_season.environment.errors) / 20
        )
        widest = WIDEST_DOUBLE_PLAY_RANGE // 20
        lines = min(widest - 2, _AVERAGE_DOUBLE_PLAY_LINES * ratio(real, usual, 1))
        signalled = (lines + _SURE_DOUBLE_PLAY_LINES) * per_line
        pivot = min(16, max(0, round((wanted - signalled) / per_pivot))) if has_pivot else 0
        lines = round((wanted - pivot * per_pivot) / per_line) - _SURE_DOUBLE_PLAY_LINES
        return min(widest, max(0, lines)), pivot


def added_pickoffs(league_season: LeagueSeason) -> float:
    """What real pick-off ratings add to the standard ones, for each chance of an extra base."""
    pitchers = _PICKOFF["R"] + league_season.lefty_share * (_PICKOFF["L"] - _PICKOFF["R"])
    standard = (pitchers + 5 / 6 * _CATCHER_CAN_THROW) * _ONE_D20_POINT
    return league_season.on_the_bases.pickoffs - standard * league_season.on_the_bases.batters


def _chances(
    fielder_chart: FielderChart, allowed: Rates, league_season: LeagueSeason
) -> dict[int, float]:
    """How often, for each batter, the charts would put an error signal to each position."""
    chances: dict[int, float] = defaultdict(float)
    ground_lines = fielder_chart.balls.count(Ball.GROUNDER)
    fly_lines = fielder_chart.balls.count(Ball.FLY) + fielder_chart.balls.count(Ball.DEEP_FLY)
    infield_hits = allowed.single / 9
    kept = {
        Ball.GROUNDER: max(0.15, 1 - (allowed.strikeout - infield_hits) * LINES / ground_lines)
        if ground_lines
        else 0,
        **dict.fromkeys(
            (Ball.FLY, Ball.DEEP_FLY), 1 - ratio((allowed.homer + infield_hits) * LINES, fly_lines)
        ),
    }
    for ball, (for_righty, for_lefty) in zip(
        fielder_chart.balls[1:], fielder_chart.out_makers[1:], strict=True
    ):
        chances[for_righty] += 0.6 * kept.get(ball, 1) / LINES
        chances[for_lefty] += 0.4 * kept.get(ball, 1) / LINES
    steals = ratio(league_season.bat.steal_attempts, league_season.bat.plate_appearances)
    for position, share in ((CATCHER, 0.5), (SECOND_BASEMAN, 0.27), (SHORTSTOP, 0.18)):
        chances[position] += share * steals
    return {position: max(0.005, chances[position]) for position in DEFENSE}


def _error_range(points: float) -> int:
    return BEFORE_ERRORS + min(WIDEST_ERROR_RANGE, round(points))


def _d20(rate: float) -> int:
    return min(20, round(rate / _ONE_D20_POINT))
