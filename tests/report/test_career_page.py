"""Real careers, against the published figures."""

import pytest

from engine.report.career_page import career_page, real_team_page
from engine.report.links import CareerLink, RealTeamLink
from tests.report.page_reading import blocks, links, printed, table, words

pytestmark = pytest.mark.slow  # A career reads many seasons.


def test_a_career_adds_up_though_its_first_year_had_no_sacrifice_flies():
    career = printed(table(career_page("kalinal01"), "Batting", "Batting"))["Career"]
    figures = [career[each] for each in ("H", "HR", "AVG", "OBP", "SLG")]
    assert figures == ["3007", "399", ".297", ".376", ".480"]


def test_a_pitchers_career_opens_at_his_pitching_and_has_his_awards():
    page = career_page("gibsobo01")
    assert page.sections[0].title == "Pitching"
    years = printed(table(page, "Pitching", "Pitching"))
    assert (years["1968 Cardinals"]["ERA"], years["1968 Cardinals"]["WHIP"]) == ("1.12", "0.85")
    assert (years["Career"]["W"], years["Career"]["SO"]) == ("251", "3117")
    assert ": 1968, 1970" in words(page, "Awards")


def test_a_career_leads_to_his_teams_and_they_lead_back():
    assert RealTeamLink("1935-BSN") in links(blocks(career_page("ruthba01")))
    assert CareerLink("ruthba01") in links(blocks(real_team_page("1935-BSN")))


def test_a_man_who_is_not_real_has_no_career():
    assert "no career" in words(career_page("nobody"))
