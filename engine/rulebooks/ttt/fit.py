"""Fits batters' ranges and pitchers' checks together, so that each gives back his real rates
against the opponents he really had, leaving out his own club."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from engine.rulebooks.ttt.chart_effects import ChartEffects
from engine.scouting.estimates import ratio
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.player_report import PlayerReport
from engine.scouting.rates import EVEN, Rates, mean
from engine.scouting.splits import platoon
from rosters.records import Club

# Judged: a check can only take a result away, so the league's mean leaves room on both sides.
MEAN_CHECKS = Rates(walk=0.5, homer=0.5, triple=1, double=0.7, single=0.5, strikeout=1)

# Fitted: to staffs' extra bases on hits in the park, which go as this power of those hits. Only
# play-by-play has doubles allowed, and the D check must stand for triples too.
_HARD_HIT = 1.31

# Judged: what else on the 1st Roll moves a runner and restarts the turn, for each batter.
_OTHER_RESTARTS = 0.005

# Judged: limits that keep the smallest samples playable.
_FEWEST_STRIKEOUTS, _MOST_STRIKEOUTS = 0.004, 0.8
_LOWEST_CHECK = 0.05
_MOST_BUNTS, _PULL_IN_SWINGS = 0.3, 30
_TINY_WEIGHT = 1e-6  # So that a league of one team has opponents, and every batter a left-hander.

_ROUNDS = 3


class StrikeoutOdds(NamedTuple):
    """The log-odds that a group adds to a strikeout: their mean and their variance."""

    mean: float
    variance: float

    def grade_for(self, rate: float) -> float:
        """The log-odds that gives this rate against the group, allowing for the curve's bend."""
        rate = min(_MOST_STRIKEOUTS, max(_FEWEST_STRIKEOUTS, rate))
        return log(rate / (1 - rate)) - self.mean - self.variance * (1 - 2 * rate) / 2


class RangeFit:
    """One league's season, fitted for one era. Ranges and checks are held as `Rates` of chances."""

    def __init__(self, league_season: LeagueSeason, era: Environment, charts: ChartEffects) -> None:
        self._league_season = league_season
        batting, pitching = league_season.rates_in(era)
        self.batting = {
            report: _swinging_away(rates, report, league_season, charts)
            for report, rates in zip(league_season.reports, batting, strict=True)
        }
        self._batters = [report for report in league_season.reports if report.bat.chances]
        self._pitchers = [report for report in league_season.reports if report.pitch.chances]
        self.league = mean((self.batting[each], _at_bat(each)) for each in self._batters)
        # Batters' totals are the better kept, so pitchers' are brought into line with them.
        allowed = mean(zip(pitching, map(_on_the_mound, league_season.reports), strict=True))
        in_line = self.league.over(allowed)
        self.pitching = {
            report: rates.times(in_line)
            for report, rates in zip(league_season.reports, pitching, strict=True)
        }
        self._opponents = {
            club: league_season.opponents(club) | {club: _TINY_WEIGHT}
            for club in league_season.clubs
        }

        self.checks_met = dict.fromkeys(league_season.clubs, MEAN_CHECKS)
        self._hold = EVEN
        for _ in range(_ROUNDS):
            self._ranges_met = self._fit_batters()
            self.checks_met = self._fit_pitchers()
        self._fit_strikeouts()

    def checks(self, report: PlayerReport, split: Rates = EVEN, saved: float = 0.0) -> Rates:
        """A pitcher's checks, in a park and against a hand.

        They allow as many more singles in an at-bat as his fielders' range has `saved`.
        """
        rates = self.pitching[report].times(split)
        against_right, against_left = self._ranges_met[report.club]
        ranges = against_left if report.throws == "L" else against_right
        long_hits = ranges.homer + ranges.triple + ranges.double
        others = ratio(self.pitching[report].double, self.league.double, 1)
        doubles = split.double * others**_HARD_HIT
        if seen := report.observed:
            doubles = others * split.double * seen.doubles.over(others ** (_HARD_HIT - 1))
        checks = Rates(
            walk=ratio(rates.walk, ranges.walk),
            homer=ratio(rates.homer, ranges.homer, MEAN_CHECKS.homer),
            triple=1,
            double=MEAN_CHECKS.double * doubles,
            single=ratio(rates.hit + saved - long_hits, ranges.single),
            strikeout=1,
        )
        return Rates._make(min(1.0, max(0.0, each)) for each in checks.times(self._hold))

    def pitching_grade(self, report: PlayerReport, split: Rates = EVEN) -> float:
        strikeouts = self.pitching[report].strikeout * split.strikeout
        return self._batters_met[report.club].grade_for(strikeouts)

    def _fit_batters(self) -> dict[Club, tuple[Rates, Rates]]:
        """The mean ranges that each club's right-handers and left-handers face."""
        by_hand: tuple[dict[PlayerReport, tuple[Rates, float]], ...] = ({}, {})
        for report in self._batters:
            factors = batting_hands(report, self._league_season.year)
            shares = (1 - report.lefties_faced, max(_TINY_WEIGHT, report.lefties_faced))
            for ranges, factor, share in zip(by_hand, factors, shares, strict=True):
                rates = self.batting[report].times(factor)
                own = ranges_for(rates, self.checks_met[report.club])
                ranges[report] = (own, share * _at_bat(report))
        right, left = map(self._met, by_hand)
        return {club: (right[club], left[club]) for club in right}

    def _fit_pitchers(self) -> dict[Club, Rates]:
        """The mean checks that each club's batters face, with the league's held in place."""
        self._hold = EVEN
        loose = mean((self.checks(each), _on_the_mound(each)) for each in self._pitchers)
        self._hold = MEAN_CHECKS.over(loose)
        return self._met(
            {each: (self.checks(each), _on_the_mound(each)) for each in self._pitchers}
        )

    def _fit_strikeouts(self) -> None:
        half = StrikeoutOdds(0, 0).grade_for(self.league.strikeout) / 2
        self._batters_met = dict.fromkeys(self._league_season.clubs, StrikeoutOdds(half, 0))
        for _ in range(2):
            grades = {
                each: (self.pitching_grade(each), each.pitch.chances) for each in self._pitchers
            }
            self.pitchers_met = self._strikeout_odds_met(grades)
            grades = {
                each: (
                    self.pitchers_met[each.club].grade_for(self.batting[each].strikeout),
                    each.bat.chances,
                )
                for each in self._batters
            }
            self._batters_met = self._strikeout_odds_met(grades)

    def _strikeout_odds_met(
        self, grades: Mapping[PlayerReport, tuple[float, float]]
    ) -> dict[Club, StrikeoutOdds]:
        moments = {
            report: (Rates(grade, grade * grade, 0, 0, 0, 0), weight)
            for report, (grade, weight) in grades.items()
        }
        met = self._met(moments)
        return {club: StrikeoutOdds(each[0], each[1] - each[0] ** 2) for club, each in met.items()}

    def _met(self, players: Mapping[PlayerReport, tuple[Rates, float]]) -> dict[Club, Rates]:
        """For each club, the mean of these players on the clubs that it played."""
        everyone = mean(players.values())
        own = {
            club: mean([(everyone, 1), *(players[each] for each in reports if each in players)])
            for club, reports in self._league_season.clubs.items()
        }
        return {
            club: mean((own[other], share) for other, share in opponents.items())
            for club, opponents in self._opponents.items()
        }


@lru_cache(maxsize=8)
def fitted_ranges(league_season: LeagueSeason, era: Environment, charts: ChartEffects) -> RangeFit:
    return RangeFit(league_season, era, charts)


def batting_hands(report: PlayerReport, year: int) -> tuple[Rates, Rates]:
    """His factors against right-handers and left-handers: his own, or else the league's."""
    seen = report.observed
    return seen.batting_hands if seen else platoon(report.bats, year, report.lefties_faced)


def ranges_for(rates: Rates, checks: Sequence[float]) -> Rates:
    """The widths of the ranges that give these rates against these checks.

    Failed home runs and doubles are singles, so the single range supplies only the rest. It comes
    out negative for a batter who has too few singles to absorb them.
    """
    walk, homer, _, double, single, _ = (max(_LOWEST_CHECK, check) for check in checks)
    homers, doubles = rates.homer / homer, rates.double / double
    singles = (rates.hit - homers - rates.triple - doubles) / single
    return Rates(rates.walk / walk, homers, rates.triple, doubles, singles, rates.strikeout)


def _swinging_away(
    rates: Rates, report: PlayerReport, league_season: LeagueSeason, charts: ChartEffects
) -> Rates:
    """The rates that his ranges must give, after taking out what bunts and other charts add."""
    line, league = report.whole_bat, league_season.pitch
    bunts = ratio(line.bunts, charts.bunts_that_work)
    tries = min(_MOST_BUNTS, bunts / (line.chances + _PULL_IN_SWINGS))
    swings = 1 - tries * (1 - charts.bunts_that_work)
    # Whatever moves a runner on the 1st Roll gives the batter another chance to walk.
    restarts = ratio(league.wild_pitches + league.balks, league.faced) + _OTHER_RESTARTS
    restarts += league_season.fielding.passed_balls
    restarts += charts.wild_pickoffs
    singles = (
        rates.single - tries * charts.bunt_hits - charts.grounders * charts.through_the_infield
    )
    lengthened = rates.single * charts.singles_let_by - rates.double * charts.doubles_cut_off
    pitched_around = max(_LOWEST_CHECK, 1 + charts.added_to_walk_check / MEAN_CHECKS.walk)
    return Rates(
        walk=rates.walk * (1 - restarts) / pitched_around,
        homer=rates.homer / swings,
        triple=rates.triple / swings,
        double=max(0.0, rates.double - lengthened) / swings,
        single=max(0.0, singles + lengthened) / swings,
        strikeout=max(rates.strikeout / 4, rates.strikeout - tries * charts.bunt_strikeouts)
        / swings,
    )


def _at_bat(report: PlayerReport) -> float:
    return report.bat.chances + report.bat.free_passes


def _on_the_mound(report: PlayerReport) -> float:
    return report.pitch.chances + report.pitch.free_passes
