"""Rates a club's defense: its errors here, with its battery and its double plays."""

from collections.abc import Sequence
from functools import cache
from math import fsum

from engine.baseball.field import CATCHER, DEFENSE, LEFT_FIELDER, PITCHER, SECOND_BASEMAN, SHORTSTOP
from engine.dice import D20, POINTS
from engine.rulebooks.three_dice.swing import POSSIBLE_INTERFERENCE
from engine.rulebooks.ttt.ball_spread import BallSpread, ByPosition, shared_out
from engine.rulebooks.ttt.battery_ratings import BatteryRater
from engine.rulebooks.ttt.cards import BEFORE_DOUBLE_PLAYS, BEFORE_ERRORS, TeamCard
from engine.rulebooks.ttt.double_play_ratings import rate_double_plays
from engine.rulebooks.ttt.fit import RangeFit
from engine.rulebooks.ttt.life.corrections import corrections
from engine.rulebooks.ttt.life.misplays import CountedMisplays
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.scouting import fitted
from engine.scouting.estimates import PitchLine, ratio, total
from engine.scouting.fielding import kept_lines
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.player_report import PlayerReport
from engine.scouting.rates import mean
from rosters.records import NEGRO_LEAGUES, Club

# Judged: half of a steal's signals go to the catcher, and the rest to whoever covers the base.
_ON_A_STEAL = {CATCHER: 0.5, SECOND_BASEMAN: 0.27, SHORTSTOP: 0.18}
# Judged: a pitcher's wild pick-off is charged to the man who took it on an even green die.
_CHARGED_TO_THROWER = {PITCHER: 0.5, CATCHER: 1.0}
_FEWEST_CHANCES = 0.005  # Judged: for each batter, for a position that a chart leaves out.
# Judged: errors that do not fit the widest range fall to the other infielders, up to this many
# times their own. Each round overshoots a little, since some of them reach the widest range too.
_MOST_SPILL, _SPILL_STEP = 3.0, 1.3
_SPILL_ROUNDS = 6
_PULL_IN_BATTERS = 500
_OUT_OF_POSITION = 2  # His errors for each of a real fielder's.


class Defense:
    """One club's fielding, in the terms of the charts that it will be played on."""

    def __init__(
        self,
        league_season: LeagueSeason,
        club: Club,
        fit: RangeFit,
        era: Environment,
        rules: TopOfTheTenthRules,
    ):
        self._league_season, self._club, self._rules = league_season, club, rules
        reports = league_season.clubs[club]
        self._faced = total(PitchLine, (each.pitch for each in reports)).faced
        allowed = mean((fit.pitching[each], each.pitch.chances) for each in reports)
        self.spread: BallSpread = rules.ball_spread(allowed, club.year)
        self._is_unrecorded = club.league in NEGRO_LEAGUES and not kept_lines(reports)
        self._era = ratio(era.errors, league_season.environment.errors, 1)
        self._team_errors = self._errors_beside_the_league(reports)
        self.battery = BatteryRater(league_season, reports, era, rules, self._error_rate)
        is_counted = isinstance(rules, CountedMisplays)
        left_out = corrections(league_season).errors_left_out if is_counted else 0
        self._share_rated = 1 - left_out  # Of the real errors.
        self._chances = self._chances_of_errors()
        self._widest = rules.signals.count("possible_error")
        # Half of the strikeouts that follow its signal are interference, and a catcher's error.
        signalled = rules.signals.count(POSSIBLE_INTERFERENCE) / POINTS
        self._interference = allowed.strikeout * signalled / 2
        self._fielders = [
            (report, position, share)
            for report in reports
            for position, share in report.innings_share.items()
            if position in DEFENSE
        ]
        self._own_errors = cache(self._errors_charged)  # Each round below asks again.
        self._spill = 1.0
        wanted = max(0.0, self._errors_in_range())
        for _ in range(_SPILL_ROUNDS):
            shortfall = ratio(wanted, self._errors_made(), 1)
            self._spill = min(_MOST_SPILL, self._spill * shortfall**_SPILL_STEP)

    def errors(self, report: PlayerReport) -> dict[int, int]:
        return {
            position: self._error_range(self._error_points(report, position))
            for position in sorted(report.gloves)
            if position in DEFENSE
        }

    def team_card(self) -> TeamCard:
        lines, pivot = rate_double_plays(self._league_season, self._club, self.spread, self._rules)
        usual = self._league_season.fielding.errors
        out_of_position = (
            _OUT_OF_POSITION * self._era * usual[at] * POINTS / self._chances[at] for at in DEFENSE
        )
        return TeamCard(
            double_play=BEFORE_DOUBLE_PLAYS + D20.sides * lines,
            pivot=pivot,
            errors=self._error_range(self._errors_in_range() / fsum(self._chances.values())),
            out_of_position=(BEFORE_ERRORS, *map(self._error_range, out_of_position)),
        )

    def _chances_of_errors(self) -> ByPosition:
        """How often, for each batter, the charts would put an error signal to each position."""
        bat = self._league_season.bat
        batted = self._rules.error_chances(self.spread, self.battery.runners_on)
        if isinstance(self._rules, CountedMisplays):
            routine = self._rules.routine_grounders(self.battery.runners_on, self._club.year)
            batted = {at: batted[at] - routine * self.spread.grounders[at] for at in DEFENSE}
        sacrifices = ratio(bat.bunts, bat.plate_appearances)
        bunts = shared_out(sacrifices, self._rules.bunt_fielders[1:])
        swings = 1 - min(0.5, ratio(sacrifices, self._rules.bunts_that_work))
        steals = ratio(bat.steal_attempts, bat.plate_appearances)
        chances = {
            at: swings * batted[at] + bunts[at] + steals * _ON_A_STEAL.get(at, 0) for at in DEFENSE
        }
        return {at: max(_FEWEST_CHANCES, chance) for at, chance in chances.items()}

    def _errors_beside_the_league(self, reports: Sequence[PlayerReport]) -> float:
        """The team's errors, for each that ordinary fielders would have made in the same time."""
        usual = self._league_season.fielding.errors
        lines = [
            (line.errors, usual[line.position] * report.innings_share.get(line.position, 0))
            for report in reports
            for line in report.season.fielding
            if line.position in DEFENSE and line.errors is not None and not self._is_unrecorded
        ]
        pull = _PULL_IN_BATTERS * fsum(usual)
        expected = self._faced * fsum(rate for _, rate in lines)
        return ratio(fsum(made for made, _ in lines) + pull, expected + pull, 1)

    def _error_rate(self, report: PlayerReport, position: int) -> float:
        """His errors per batter while at a position, pulled toward his team's."""
        usual = self._team_errors * self._league_season.fielding.errors[position]
        made = next((x.errors for x in report.season.fielding if x.position == position), None)
        if made is None or self._is_unrecorded:
            return self._era * usual
        batters = report.innings_share.get(position, 0) * self._faced + _PULL_IN_BATTERS
        return self._era * (made + _PULL_IN_BATTERS * usual) / batters

    def _ranged_errors(self, report: PlayerReport, position: int, share_thrown: float) -> float:
        """His errors per batter, less interference and this share of his wild pick-offs."""
        others = share_thrown * self.battery.thrown_away(report, position)
        if position == CATCHER:
            others += self._interference
        return self._error_rate(report, position) - others

    def _errors_charged(self, report: PlayerReport, position: int) -> float:
        thrown = _CHARGED_TO_THROWER.get(position, 0)
        return max(0.0, self._ranged_errors(report, position, thrown))

    def _error_points(self, report: PlayerReport, position: int) -> float:
        spill = self._spill if position < LEFT_FIELDER else 1
        errors = self._share_rated * self._own_errors(report, position)
        return spill * errors * POINTS / self._chances[position]

    def _errors_in_range(self) -> float:
        """What the error ranges must supply to make the club's real errors, in points a batter."""
        rates = (share * self._ranged_errors(each, at, 1) for each, at, share in self._fielders)
        return POINTS * self._share_rated * fsum(rates) / fitted.ERROR_CHANCES

    def _errors_made(self) -> float:
        return fsum(
            share * min(self._widest, self._error_points(report, at)) * self._chances[at]
            for report, at, share in self._fielders
        )

    def _error_range(self, points: float) -> int:
        return BEFORE_ERRORS + max(0, min(self._widest, round(points)))
