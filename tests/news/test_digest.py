import pytest

from engine.competition.projects import roster_moves
from engine.competition.projects.project import create_project
from engine.competition.projects.recent_games import start_of_last_day
from engine.report.news.digest import digest
from engine.report.pages import Prose, sentence
from tests.competition.projects import EIGHT, new_plan, project
from tests.news.competitions import league, prose, short_season, stored, win
from ttt_tui.widgets.news_panel import fitted


def news(project, since=None):
    return prose(digest(project, start_of_last_day(project) if since is None else since))


def test_before_any_game_there_is_no_news():
    assert news(league()) == {"": "Nothing has been played yet."}


def test_a_day_tells_my_result_my_place_and_a_change_at_the_top():
    season = league()
    win(season, 0, 1, 1)
    told = news(season)

    assert told["Your team"] == (
        "The Yankees lost to the Athletics 5-2. They are 1-2, 2nd, 1 game behind."
    )
    assert told["At the top"] == "The Athletics take first place, by 1 game."

    win(season, 1)
    assert "At the top" not in news(season)


def test_a_stretch_tells_my_record_in_it_and_the_streaks():
    season = league()
    win(season, 1, *[0] * 6)
    told = news(season, since=1)

    assert told["Your team"].startswith("The Yankees went 6-0. They are 6-1, 1st, 5 games ahead.")
    assert told["Your team"].endswith("The Yankees have won 6 in a row.")
    assert told["Streaks"] == "The Athletics have lost 6 in a row."


def test_first_place_is_no_news_after_one_game():
    season = league()
    win(season, 0)
    assert "At the top" not in news(season)


def test_clinching_is_told_once():
    season = league(games=6)
    win(season, 0, 0, 0)
    assert "At the top" not in news(season)
    win(season, 0)
    assert news(season)["At the top"] == "The Yankees have clinched first place."
    win(season, 1)
    assert "At the top" not in news(season)


def test_a_tie_at_the_finish_is_told_before_its_tie_breaker():
    season = league(games=2)
    win(season, 0, 1, 1)
    assert news(season, since=0)["At the top"] == (
        "The Athletics have won the championship. "
        "The Yankees and the Athletics finished tied for first. "
        "Tie-breaker: the Athletics beat the Yankees 5-2."
    )


def test_a_series_says_who_leads():
    series = project("series", EIGHT[:2], 7)
    win(series, 1, 0)
    assert news(series)["Series"].endswith("have won 1 game each.")
    win(series, 1)
    assert news(series)["Series"] == "The 1927 Athletics lead the 1927 Yankees 2 games to 1."


def test_my_team_is_told_when_it_has_lost_a_series():
    plan = new_plan("series", EIGHT[:2], 3)
    plan.mine = frozenset({0})
    series = create_project(plan)
    win(series, 1, 1)
    assert news(series, since=0)["Your team"].endswith("went 0-2, and lost the series.")


def test_a_record_over_two_rounds_is_not_taken_for_that_of_the_lost_series():
    plan = new_plan("single", EIGHT[:4], 1)
    plan.mine = frozenset({0})
    bracket = create_project(plan)
    win(bracket, 0, 1, 1)
    assert news(bracket, since=0)["Your team"].endswith("went 1-1, and lost their last series.")


def test_the_probable_pitchers_of_an_old_save_are_those_who_then_start():
    season = stored().project
    probable = news(season)["Next"]
    fixture = next(each for each in season.draw.upcoming if 0 in each.clubs)

    for side in season.game_of(season.simulate(fixture)).sides:
        assert f"({side.outings[0].player.short_name}" in probable


@pytest.mark.slow
def test_a_real_trade_is_told():
    season = short_season(1964, "NL", 12, mine="SLN")
    told = []
    while season.draw.upcoming and not season.draw.series:
        since = season.totals.recorded
        for fixture in [x for x in season.draw.upcoming if x.day == season.draw.upcoming[0].day]:
            season.simulate(fixture)
        told.append(" ".join(news(season, since).values()))

    assert " ".join(told).count("Lou Brock goes from the Cubs to the Cardinals.") == 1


def test_moves_are_told_in_the_order_that_they_happened():
    season = league()
    for name in ("Babe Ruth", "Lou Gehrig"):
        season.simulate(season.draw.upcoming[0])
        (star,) = (each for each in season.clubs.team(0).players if each.name == name)
        roster_moves.trade(season, 0, [star], 1, [])
    told = news(season, 0)["Your team"]

    assert told.index("Babe Ruth goes") < told.index("Lou Gehrig goes")


def test_a_small_panel_gives_each_heading_a_sentence_before_any_gets_two():
    parts = [Prose(title, [sentence(f"{title} one."), sentence(f"{title} two.")]) for title in "AB"]
    assert fitted(parts, 8, 3) == [["A one. A", "two."], ["B one."]]
