"""Standings and chances, from scores that are typed in."""

import pytest

from engine.competition.projects.pennant_chances import pennant_chances, title_chances
from engine.report.projects.results import why_no_series
from engine.report.projects.standings import race_charts, standing_tables
from tests.competition.projects import EIGHT, project
from tests.report.page_reading import printed

TWINS = ["1927-NYA"] * 2


def enter(competition, outcomes):
    """The first club's next games, as in `WWL`. Each is 3-1."""
    for outcome in outcomes:
        fixture = competition.draw.upcoming[0]
        home_wins = (fixture.home == 0) == (outcome == "W")
        competition.enter_score(fixture, *((1, 3) if home_wins else (3, 1)))
    return competition


def test_standings_have_home_away_the_last_ten_the_streak_and_the_magic_number():
    outcomes = "LLWWWLWWLWWW"
    season = enter(project("season", EIGHT[:2], games=20), outcomes)
    at_home = [x for x, game in zip(outcomes, season.schedule, strict=False) if game.home == 0]
    wins, losses = at_home.count("W"), at_home.count("L")
    first, second = printed(standing_tables(season)[0]).values()
    assert (first["Home"], first["Away"]) == (f"{wins}-{losses}", f"{8 - wins}-{4 - losses}")
    assert (first["L10"], first["Strk"], first["Runs"]) == ("8-2", "W3", "+8")
    assert first["Magic"] == str(20 + 1 - 8 - 8)
    assert (second["GB"], second["Strk"], second["W-L*"]) == ("4.0", "L3", "91-63")
    leader, other = race_charts(season)[0].curves
    assert (min(leader.values), leader.values[-1], other.values[-1]) == (-2, 4, -4)


def test_equal_teams_have_equal_chances_until_one_is_sure_of_first_place():
    season = project("season", TWINS, games=9)
    assert pennant_chances(season) == pytest.approx({0: 0.5, 1: 0.5}, abs=0.05)
    assert pennant_chances(enter(season, "WWWW"))[1] == pytest.approx(0.5**5, abs=0.02)
    assert pennant_chances(enter(season, "W")) == {0: 1, 1: 0}
    assert [row["Title"] for row in printed(standing_tables(season)[0]).values()] == ["won", "out"]


def test_an_even_team_that_leads_a_series_3_2_wins_it_three_times_in_four():
    series = enter(project("series", TWINS, best_of=7), "WWWLL")
    assert title_chances(series) == pytest.approx({0: 0.75, 1: 0.25})
    assert title_chances(enter(series, "W")) == {}


def test_a_finished_season_without_playoffs_does_not_promise_them():
    season = project("season", EIGHT[:2], games=3)
    assert "unless teams are tied" in why_no_series(season)
    words = why_no_series(enter(season, "WWW"))
    assert words == "There were no playoffs. The Yankees won by finishing first."
