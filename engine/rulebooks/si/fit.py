"""Finds the shares of each column that give a league's players their real rates.

Batters are fitted against an average pitcher's column, and pitchers against the batters that
result. Each club is fitted against the opponents that it really had. Shares are of the throws that
end a batter's turn.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypeVar

from engine.baseball.profile import BATTERS_PER_INNING
from engine.dice import NUMBERS
from engine.rulebooks.si.boxes import ALL_WAYS, WAYS
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.player_report import PlayerReport
from engine.scouting.rates import Rates, column_means
from rosters.records import Club

DEFENSE_WAYS = 12  # Every pitcher's D.

_ROUNDS = 2
_PITCHERS_PART = 0.3  # Judged: of the walks and the strikeouts, in the average column.
_SPARE_OUTS = 0.1  # Judged: the G and F of the average column, which a worse pitcher gives up.
_GREEN_K, _GREEN_K_FOR_CONTROL = 0.25, 0.8  # Judged: of a pitcher's own strikeouts.
# Judged: no code has an error on a hit, so E stands in for some of those.
_REACHING_ERRORS = 0.65

# Judged: a Tire of 15 for 27 batters an outing, and of 22 for 4.
_HIGHEST_TIRE, _TIRE_PER_BATTER = 23, 0.3
# Judged: a 2 Wind of 18 for a starter who never finished, and of 28 for one who always did.
_LOWEST_SECOND_WIND, _SECOND_WIND_FOR_FINISHING = 18, 10.5

# Judged: bounds that keep a freak record from filling a column, or from dividing by zero.
_LEAST_SHARE, _FEWEST_SWINGS, _MOST_HITS = 0.01, 0.05, 0.9
_LEAST_WEIGHT = 1e-9


class SideChartShares(NamedTuple):
    """What the yellow X and the D add to every pitcher's column, with an average defense."""

    hit_batter: float
    wild_pitch: float
    passed_ball: float
    balk: float
    superb: float
    bonehead: float


class Swings(NamedTuple):
    """A batter's column. What is left is outs in the field."""

    homer: float
    triple: float
    double: float
    single: float
    walk: float
    strikeout: float
    error: float

    @property
    def hit(self) -> float:
        return self.homer + self.triple + self.double + self.single


class Pitches(NamedTuple):
    """A pitcher's column as it plays, tired or not. What is left is G and F."""

    swing: float  # With HR and (HR), but not K.
    hit_or_strikeout: float
    strikeout: float
    walk: float
    single: float
    gopher_ball: float
    no_homer: float


Shares = TypeVar("Shares", Swings, Pitches)


class ColumnFit:
    def __init__(
        self, league_season: LeagueSeason, era: Environment, tires: bool, charts: SideChartShares
    ) -> None:
        self._league_season, self.charts = league_season, charts
        self._errors = _REACHING_ERRORS * era.errors
        batting, pitching = league_season.rates_in(era)
        self.batting_rates = dict(zip(league_season.reports, batting, strict=True))
        self.pitching_rates = dict(zip(league_season.reports, pitching, strict=True))
        self.time_tired = {
            each: _time_tired(each) if tires else 0.0 for each in league_season.reports
        }

        average = _average_pitcher(era.hitters, charts)
        self._pitchers_met = dict.fromkeys(league_season.clubs, average)
        for _ in range(_ROUNDS):
            self._batters_met = self._met(
                lambda each: self.swings(each, self.batting_rates[each]),
                lambda each: each.bat.chances + each.bat.free_passes,
            )
            self._pitchers_met = self._met(self.pitches, lambda each: each.pitch.faced)

    def swings(self, report: PlayerReport, rates: Rates) -> Swings:
        return _swings(rates, self._errors, self._pitchers_met[report.club], self.charts)

    def pitches(self, report: PlayerReport) -> Pitches:
        batter = self._batters_met[report.club]
        return _pitches(self.pitching_rates[report], batter, self.time_tired[report], self.charts)

    def _met(
        self, shares: Callable[[PlayerReport], Shares], weight: Callable[[PlayerReport], float]
    ) -> dict[Club, Shares]:
        """The mean column of each club's opponents."""
        league_season = self._league_season
        own = {
            club: _mean([(shares(x), weight(x)) for x in list(filter(weight, reports)) or reports])
            for club, reports in league_season.clubs.items()
        }
        opponents = {club: league_season.opponents(club) or {club: 1} for club in own}
        return {club: _mean((own[x], n) for x, n in met.items()) for club, met in opponents.items()}


@lru_cache(maxsize=8)
def fitted_columns(
    league_season: LeagueSeason, era: Environment, tires: bool, charts: SideChartShares
) -> ColumnFit:
    return ColumnFit(league_season, era, tires, charts)


def tire(report: PlayerReport) -> int:
    """From his batters an outing."""
    rating = round(_HIGHEST_TIRE - _TIRE_PER_BATTER * _batters_an_outing(report))
    return max(NUMBERS.start + 2, rating)


def second_wind(report: PlayerReport) -> int:
    """From the share of his starts that he finished; none for a man who never started."""
    line = report.season.pitching
    if line is None or not line.starts:
        return 0
    finished = min(1.0, line.complete_games / line.starts)
    return round(_LOWEST_SECOND_WIND + _SECOND_WIND_FOR_FINISHING * finished)


def _batters_an_outing(report: PlayerReport) -> float:
    line = report.season.pitching
    return report.pitch.faced / max(1, line.games) if line else 0.0


def _time_tired(report: PlayerReport) -> float:
    """The share of his innings that he pitches without his stuff."""
    tires, recovers = (
        sum(WAYS[: max(0, rating - NUMBERS.start)]) / ALL_WAYS
        for rating in (tire(report), second_wind(report))
    )
    innings = max(1, ceil(_batters_an_outing(report) / BATTERS_PER_INNING))
    tired = total = 0.0
    for _ in range(innings):
        tired = tired * (1 - recovers) + (1 - tired) * tires
        total += tired
    return total / innings


def _average_pitcher(hitters: Rates, charts: SideChartShares) -> Pitches:
    walk = max(0.0, _PITCHERS_PART * hitters.walk - charts.hit_batter)
    strikeouts = _PITCHERS_PART * (1 - hitters.walk) * hitters.strikeout
    swing = 1 - charts.hit_batter - charts.bonehead - _SPARE_OUTS - walk - strikeouts
    return Pitches(swing, strikeouts / 3, 2 * strikeouts / 3, walk, charts.bonehead, 0, 0)


def _swings(rates: Rates, errors: float, pitcher: Pitches, charts: SideChartShares) -> Swings:
    chances, swings = 1 - rates.walk, pitcher.swing + pitcher.hit_or_strikeout
    hit = min(1.0, max(0.0, chances * rates.hit - pitcher.single) / swings)
    unchanged = swings - pitcher.gopher_ball
    homers = max(0.0, chances * rates.homer - pitcher.gopher_ball * hit)
    homer = min(hit, homers / max(_LEAST_SHARE, unchanged - pitcher.no_homer))
    triple, double = chances * rates.triple / unchanged, chances * rates.double / unchanged
    conceded = pitcher.strikeout + pitcher.hit_or_strikeout * (1 - hit)
    return Swings(
        homer,
        triple,
        double,
        max(0.0, hit - homer - triple - double),
        walk=max(0.0, rates.walk - pitcher.walk - charts.hit_batter) / pitcher.swing,
        strikeout=max(0.0, chances * rates.strikeout - conceded) / pitcher.swing,
        error=errors / pitcher.swing,
    )


def _pitches(rates: Rates, batter: Swings, time_tired: float, charts: SideChartShares) -> Pitches:
    chances, hit = 1 - rates.walk, min(_MOST_HITS, max(_LEAST_SHARE, batter.hit))
    hits = chances * rates.hit
    single, swings = charts.bonehead, max(_FEWEST_SWINGS, (hits - charts.bonehead) / hit)
    green = 0.0
    for _ in range(4):  # Each share depends a little on the others.
        swing = max(_LEAST_SHARE, min(1.0, swings) - green)
        walk = rates.walk - charts.hit_batter - swing * batter.walk
        own = max(0.0, chances * rates.strikeout - swing * batter.strikeout)
        # A green K also swallows the batter's walks, which is the only way to have fewer.
        part = _GREEN_K if rates.walk > swings * batter.walk else _GREEN_K_FOR_CONTROL
        part += (1 - part) * time_tired
        green, strikeout, walk = part * own / (1 - hit), (1 - part) * own, max(0.0, walk)
        room = 1 - charts.hit_batter - charts.superb - walk - strikeout
        single = max(charts.bonehead, (hits - hit * room) / (1 - hit))
        swings = max(_FEWEST_SWINGS, (hits - single) / hit)
    swing = max(_LEAST_SHARE, swings - green)
    surplus = chances * rates.homer - swings * batter.homer
    gopher_ball = max(0.0, surplus) / max(_LEAST_SHARE, hit - batter.homer)
    no_homer = max(0.0, -surplus) / batter.homer if batter.homer else 0.0
    plain = max(0.0, swing - DEFENSE_WAYS / ALL_WAYS)
    return Pitches(
        swing, green, strikeout, walk, single, min(plain, gopher_ball), min(plain, no_homer)
    )


def _mean(weighted: Iterable[tuple[Shares, float]]) -> Shares:
    """If none has any weight, all count alike."""
    pairs = [(shares, weight + _LEAST_WEIGHT) for shares, weight in weighted]
    return type(pairs[0][0])(*column_means(pairs))
