"""Standings and chances, from scores that are typed in."""

import pytest

from engine.competition.config import Format
from engine.competition.projects.pennant_chances import pennant_chances, title_chances
from engine.competition.projects.project import create_project
from engine.competition.season.plan import tournament
from engine.report.projects.results import why_no_series
from engine.report.projects.standings import race_charts, standing_tables
from rosters import bundle
from tests.competition.projects import EIGHT, new_plan, project
from tests.news.competitions import league, win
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


def test_a_finished_round_robin_says_what_broke_a_tie():
    plan = new_plan("round-robin", EIGHT[:2])
    plan.meetings = 2
    robin = create_project(plan)
    for club, runs in ((0, 1), (1, 9)):
        fixture = robin.draw.upcoming[0]
        robin.enter_score(fixture, *((runs, 0) if fixture.away == club else (0, runs)))
    (table,) = standing_tables(robin)
    assert printed(table)["1927 Athletics"]["Magic"] == "1st"
    assert table.note.endswith("The 1927 Athletics are first on run difference.")


def test_the_standings_say_who_won_a_tie_breaker():
    season = league(games=2)
    win(season, 0, 1)
    assert "tie-breaker" not in standing_tables(season)[0].note
    win(season, 1)
    assert "The Athletics won the tie-breaker" in standing_tables(season)[0].note


@pytest.mark.parametrize(("format", "month"), [("season", 4), ("round-robin", 10), ("single", 10)])
def test_a_competition_is_dated_in_its_teams_year(format, month):
    clubs = [bundle.clubs()[each] for each in ("1927-NYA", "1961-NYA", "1975-CIN")]
    opening_day = tournament("Test", Format(format), clubs).config.opening_day
    assert (opening_day.year, opening_day.month) == (1961, month)
