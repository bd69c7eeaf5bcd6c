"""Every fit, in the order that they are made. To fit another constant, add a `Fit` here."""

from math import log

from benchmarks import seasons
from benchmarks.calibrate import misses
from benchmarks.calibrate.misses import Replayed
from benchmarks.calibrate.solving import Fit
from engine.rulebooks.rulesets import BOOK, LIFE, STANDARD
from engine.rulebooks.ttt.chart_effects import added_to_walk_check
from engine.rulebooks.ttt.double_play_ratings import double_play_chances
from engine.rulebooks.ttt.fit import MEAN_CHECKS
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.rulebooks.ttt.running_ratings import league_extra_base
from engine.scouting import fitted
from engine.scouting.league_season import FIRST_INTERLEAGUE_YEAR

MODERN = (
    "1902-AL", "1908-NL", "1915-AL", "1921-NL", "1930-NL", "1941-AL", "1950-NL", "1955-AL",
    "1961-NL", "1968-AL", "1977-NL", "1987-AL", "1993-NL", "2013", "2023",
)  # fmt: skip
# Leagues differed most before 1950, so runs are fitted on more of those years.
BEFORE_1950 = (
    "1901-AL", "1907-AL", "1911-AL", "1912-NL", "1917-NL", "1919-AL", "1925-NL", "1927-AL",
    "1933-NL", "1936-AL", "1946-NL",
)  # fmt: skip
EARLY = (
    "1873-NA", "1877-NL", "1879-NL", "1883-AA", "1884-NL", "1887-AA", "1888-NL", "1892-NL",
    "1895-NL", "1897-NL",
)  # fmt: skip
NEGRO_LEAGUES = (
    "1922-NNL", "1923-NNL", "1925-NNL", "1926-ECL", "1927-NNL", "1935-NN2", "1939-NN2", "1940-NAL",
    "1943-NN2", "1944-NAL",
)  # fmt: skip
LEFT_OUT = tuple(
    f"{year}{league}"
    for year in seasons.LEFT_OUT
    for league in (("-AL", "-NL") if year < FIRST_INTERLEAGUE_YEAR else ("",))
)
OTHERS_LEFT_OUT = ("1876-NL", "1885-AA", "1894-NL", "1928-NNL", "1946-NN2")


def _extra_base(season: Replayed) -> float:
    assert isinstance(season.rules, TopOfTheTenthRules)
    return league_extra_base(season.league_season, season.rules)


def _double_play_chances(season: Replayed) -> float:
    assert isinstance(season.rules, TopOfTheTenthRules)
    league_season = season.league_season
    return log(double_play_chances(league_season, league_season.rates, season.rules))


def _pitching_around(season: Replayed) -> float:
    assert isinstance(season.rules, TopOfTheTenthRules)
    return added_to_walk_check(season.rules, season.league_season) / MEAN_CHECKS.walk


def _double_plays(ruleset: str, prefix: str, figure: misses.Misses) -> Fit:
    constants = {f"{prefix}DOUBLE_PLAY_CHANCES": 1.0, f"{prefix}DOUBLE_PLAY_CHANCES_LOST": 1.0}
    rating = _double_play_chances
    return Fit("double plays", ruleset, fitted, constants, figure, rating, MODERN, LEFT_OUT, -1)


def _divisor(name: str, ruleset: str, constant: str, figure: misses.Misses) -> Fit:
    """For a count of chances, which a rating is divided by."""

    def rating(_: Replayed) -> float:
        return log(getattr(fitted, constant))

    return Fit(name, ruleset, fitted, {constant: 1.0}, figure, rating, MODERN, LEFT_OUT, -1)


FITS = (
    _double_plays(STANDARD, "", misses.double_plays),
    _divisor("steals", STANDARD, "STEAL_CHANCES", misses.steals),
    Fit(
        "runs",
        STANDARD,
        fitted,
        {
            "EXTRA_BASE": 0.2,
            "EXTRA_BASE_PER_SPARE_OUT": 2,
            "EXTRA_BASE_PER_ERROR": 2,
            "EXTRA_BASE_PER_ON_BASE": 1,
            "EXTRA_BASE_PER_DEADBALL_ERROR": 3,
            "EXTRA_BASE_PER_STRIKEOUT": 0.5,
            "EXTRA_BASE_IN_NEGRO_LEAGUES": 0.2,
        },
        misses.runs,
        _extra_base,
        MODERN + BEFORE_1950 + NEGRO_LEAGUES,
        LEFT_OUT + OTHERS_LEFT_OUT,
    ),
    Fit(
        "runs",
        BOOK,
        fitted,
        {"EXTRA_BASE_WITHOUT_PIVOT": 0.3},
        misses.runs,
        _extra_base,
        MODERN[1:-2:2],
        LEFT_OUT[::2],
    ),
    _double_plays(LIFE, "COUNTED_", misses.double_plays_on_batted_balls),
    _divisor("steals", LIFE, "COUNTED_STEAL_CHANCES", misses.steals),
    _divisor("wild pitches", LIFE, "BATTERS_PER_RUNNER", misses.wild_pitches),
    _divisor("errors", LIFE, "ERROR_CHANCES", misses.errors),
    Fit(
        "walks",
        LIFE,
        fitted,
        {"FIRST_BASE_OPEN": 0.1, "FIRST_BASE_OPEN_PER_ADVANCE": 1},
        misses.walks,
        _pitching_around,
        MODERN + EARLY,
        LEFT_OUT,
        slope=-1,
    ),
    Fit(
        "runs",
        LIFE,
        fitted,
        {
            # The first and third are held close, since those extra bases were counted.
            "COUNTED_EXTRA_BASE": 0.01,
            "COUNTED_EXTRA_BASE_IN_DEADBALL": 0.5,
            "COUNTED_EXTRA_BASE_PER_HIT": 1,
            "COUNTED_EXTRA_BASE_PER_DEADBALL_HIT": 5,
            "COUNTED_EXTRA_BASE_IN_NEGRO_LEAGUES": 0.5,
        },
        misses.runs,
        _extra_base,
        MODERN + BEFORE_1950 + EARLY + NEGRO_LEAGUES,
        LEFT_OUT + OTHERS_LEFT_OUT,
    ),
)
