"""What the records leave out is estimated from outs, and the fitted constants can be refitted."""

from types import SimpleNamespace

import pytest

import assets
from benchmarks.calibrate import misses
from benchmarks.calibrate.fits import FITS
from benchmarks.calibrate.solving import Fit, refitted, write
from benchmarks.tolerances import league_rate
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.rulebooks.ttt.chart_effects import chart_effects
from engine.rulebooks.ttt.fit import fitted_ranges
from engine.rulebooks.ttt.life.corrections import corrections
from engine.scouting import fitted, league_season
from engine.scouting.estimates import PitchLine, total
from engine.scouting.league_season import LeagueSeason, league_season_of
from engine.scouting.lost_runners import REACHED_PER_ERROR
from engine.teams.entering import enter
from rosters import bundle

LUCK_OF_800_GAMES = 0.03  # About two standard errors of their runs.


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
    assert path.read_text(encoding="utf-8") == "LEVEL = 0.61  # Fitted: to runs.\nLEVEL_TWO = 0.5\n"


def test_every_constant_has_a_fit_that_leaves_seasons_out():
    names = [name for fit in FITS if fit.module is fitted for name in fit.constants]
    assert sorted(names) == sorted(filter(str.isupper, vars(fitted)))
    assert all(fit.left_out and set(fit.left_out).isdisjoint(fit.seasons) for fit in FITS)


def test_steals_that_included_extra_bases_are_not_all_risks():
    """At the success rate of 1927, the league of 1887 would have made 6% more outs than it did."""
    bat = league_of("1887-SL4").bat
    assert bat.steals / bat.steal_attempts > 0.7


def test_early_pitchers_face_as_many_batters_as_came_to_the_plate():
    """The records of the 1915 AL leave out 3% of them."""
    season = league_of("1915-BOS")
    assert season.pitch.faced == pytest.approx(season.bat.plate_appearances, rel=0.001)


def test_no_early_staff_gets_far_more_of_its_outs_on_the_bases_than_another():
    """As recorded, the staffs of the 1908 NL differ by 4% of their batters. In 1987 it was 0.6%."""
    shares = []
    for club, reports in league_of("1908-CHN").clubs.items():
        staff = total(PitchLine, (each.pitch for each in reports))
        reached = staff.hits + staff.free_passes + REACHED_PER_ERROR * club.errors
        shares.append((staff.outs + reached - club.double_plays) / staff.faced)
    assert max(shares) - min(shares) < 0.01


def test_later_counts_of_batters_faced_are_kept():
    gooden = next(x for x in league_of("1985-NYN").reports if x.season.id == "goodedw01")
    assert gooden.pitch.faced == 1065


def test_zeros_that_stand_for_blanks_are_not_errorless_fielding():
    recorded = league_of("1924-KCM").environment.errors
    assert league_of("1925-KCM").environment.errors == pytest.approx(recorded, rel=0.15)


def test_zeros_that_stand_for_blanks_are_not_safe_steals():
    """As recorded, nine steals in ten worked in the Negro National League of 1921."""
    bat = league_of("1921-KCM").bat
    assert bat.steals / bat.steal_attempts < 0.75


def test_sacrifices_before_1894_come_out_of_the_at_bats():
    season = league_of("1880-CHN")
    lines = [report.season.batting for report in season.reports]
    assert season.bat.bunts > 0
    assert season.bat.plate_appearances == pytest.approx(sum(x.at_bats + x.walks for x in lines))


def test_a_leagues_outs_decide_how_many_of_its_runners_are_lost():
    """With as many errors, far more batters were charged with an out never made in 1871."""
    few, many = (corrections(league_of(club)) for club in ("1871-BS1", "1875-BS1"))
    assert few.thrown_out < 0 < many.thrown_out
    assert few.pickoffs < many.pickoffs == 1
    assert few.wild_throws == 0 < many.wild_throws
    assert few.errors_left_out < many.errors_left_out


def test_base_running_that_was_counted_is_not_corrected():
    assert corrections(league_of("1927-NYA"))[:3] == (0, 1, 0)


@pytest.mark.slow
@pytest.mark.parametrize("season", ["1882-NL", "1906-AL"])
def test_life_brings_as_many_batters_to_the_plate_as_an_early_league_did(season):
    teams = misses.replay(season, "life", games=800, seed=1).comparison.teams
    # Sacrifices are added, since those of 1882 are among its real at-bats.
    at_bats, bunts = (league_rate(teams, column, "IPouts") for column in ("AB", "SH"))
    assert at_bats[0] + bunts[0] == pytest.approx(at_bats[1] + bunts[1], rel=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("season", "limit"),
    [
        ("1967-NL", 0.02),
        ("1928-NNL", 0.05),
        ("1874-NA", 0.05),
        ("1885-AA", 0.09),  # It misses the aim of 5%.
        ("1946-NN2", 0.05),
    ],
)
def test_life_scores_the_runs_of_seasons_left_out_of_the_fit(season, limit):
    replayed = misses.replay(season, "life", games=800, seed=1)
    ours, real = league_rate(replayed.comparison.teams, "R", "IPouts")
    assert ours == pytest.approx(real, rel=limit + LUCK_OF_800_GAMES)


def test_every_team_of_a_league_has_its_caught_stealing_scaled_alike(monkeypatch):
    rosters = [each for each in bundle.season(1908) if each.club.league == "NL"]
    scaled = LeagueSeason(rosters).reports
    monkeypatch.setattr(league_season, "estimate_caught_stealing", lambda *_: None)
    pairs = zip(scaled, LeagueSeason(rosters).reports, strict=True)
    factors = [a.bat.caught_stealing / b.bat.caught_stealing for a, b in pairs if b.bat.steals]
    assert min(factors) == pytest.approx(max(factors))


def test_walk_ranges_give_up_the_walks_that_pitching_around_adds():
    def walk_ranges(choice):
        book = rulebook("ttt")
        rules = book.rules({"pitching_around": choice})
        season = league_of("1887-SL4")
        fit = fitted_ranges(season, season.environment, chart_effects(rules, season))
        return fit.league.walk

    assert 0.9 < walk_ranges("on") / walk_ranges("off") < 0.98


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
