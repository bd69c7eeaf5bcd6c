"""What the records leave out is estimated from outs, and the fitted constants can be refitted."""

from math import log
from types import SimpleNamespace

import pytest

import assets
from benchmarks.calibrate import misses
from benchmarks.calibrate.fits import FITS
from benchmarks.calibrate.solving import Fit, refitted, write
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.scouting import fitted
from engine.scouting.league_season import league_season_of
from engine.teams.entering import enter
from rosters import bundle


def league_of(club):
    return league_season_of(bundle.clubs()[club])


def test_a_fit_finds_the_constants_that_made_the_misses():
    module = SimpleNamespace(LEVEL=0.5, PER_ERROR=0.0)
    errors = [0.02, 0.04, 0.06, 0.1]

    def rating(season):
        return module.LEVEL + module.PER_ERROR * season

    def missed(seasons):
        return [0.2 * (rating(season) - (0.6 + 2 * season)) for season in seasons]

    fit = Fit("runs", "life", module, {"LEVEL": 100, "PER_ERROR": 100}, missed, rating, (), ())
    assert refitted(fit, errors, slope=0.2) == {"LEVEL": 0.6, "PER_ERROR": 2.0}
    assert fit.values() == {"LEVEL": 0.5, "PER_ERROR": 0.0}


def test_writing_changes_only_the_value(tmp_path):
    path = tmp_path / "constants.py"
    path.write_text("LEVEL = 0.5  # Fitted: to runs.\nLEVEL_TWO = 0.5\n")
    write(path, {"LEVEL": 0.61})
    assert path.read_text() == "LEVEL = 0.61  # Fitted: to runs.\nLEVEL_TWO = 0.5\n"


def test_every_constant_has_a_fit_that_leaves_seasons_out():
    names = [name for fit in FITS if fit.module is fitted for name in fit.constants]
    assert sorted(names) == sorted(filter(str.isupper, vars(fitted)))
    assert all(fit.left_out and set(fit.left_out).isdisjoint(fit.seasons) for fit in FITS)


def test_steals_that_included_extra_bases_are_not_all_risks():
    """At the success rate of 1927, the league of 1887 would have made 6% more outs than it did."""
    bat = league_of("1887-SL4").bat
    assert bat.steals / bat.steal_attempts > 0.7


def test_zeros_that_stand_for_blanks_are_not_errorless_fielding():
    recorded = league_of("1924-KCM").environment.errors
    assert league_of("1925-KCM").environment.errors == pytest.approx(recorded, rel=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("season", ["1885-AA", "1928-NNL", "1967-NL"])
def test_life_scores_the_runs_of_seasons_left_out_of_the_fit(season):
    (miss,) = misses.runs([misses.replay(season, "life", games=800, seed=1)])
    assert abs(miss) < log(1.06)


def test_a_wild_pitch_rating_allows_for_the_rows_of_a_players_own_chart():
    def rating(charts):
        book = rulebook("ttt")
        (team,) = enter([bundle.clubs()["1986-HOU"]], book, book.rules({}, charts))
        return next(each for each in team.players if each.id == "scottmi03").card.on_the_mound.wild

    doubled = assets.read("charts/ttt/first_roll.toml").replace(
        '= "possible_balk"', '= "possible_wild_pitch"'
    )
    halved = rating({"first_roll": Source(doubled, "mine.toml", True)})
    assert 0 < halved < rating({})
