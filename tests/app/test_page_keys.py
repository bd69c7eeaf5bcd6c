"""Going from page to page, by keys alone."""

import re

import pytest

from engine.report.links import TeamLink
from engine.report.pages import Chart, Curve, Prose, sentence
from tests.app.driving import shown, synchronous
from tests.app.test_project_keys import app_with, press
from tests.competition.projects import EIGHT
from tests.report.page_reading import old_folder
from ttt_tui.app import TttApp
from ttt_tui.screens.projects.project import ProjectScreen
from ttt_tui.widgets.page_layout import lay_out


def old_app(tmp_path):
    folder = old_folder(tmp_path)
    folder.abandon()
    return TttApp(ProjectScreen(folder))


def heading(pilot):
    return shown(pilot.app).partition("\n")[0]


def drawn(blocks, width):
    rows = lay_out(blocks, width, ()).canvas.rows
    return ["".join(text for text, _ in row).rstrip() for row in rows]


def test_a_sentence_keeps_its_spaces_and_its_later_lines_are_indented():
    prose = Prose("", [sentence("He is first in the league."), sentence("So it is.")])
    assert drawn([prose], 17) == [" He is first in", "   the league.", " So it is."]


def test_a_chart_ends_each_line_at_its_name():
    curves = [Curve("Up", [0, 2, 5], TeamLink(0)), Curve("Down", [0, -2, -5], TeamLink(1))]
    _, top, *_, bottom, dates = drawn([Chart("Race", ["May", "June", "July"], curves)], 60)
    assert top.split()[0] == "+5"
    assert top.endswith("─ Up +5")
    assert bottom.endswith("─ Down -5")
    assert dates.split()[0] == "╵May"


@pytest.mark.slow
@synchronous
async def test_enter_on_a_batter_opens_his_own_page_and_then_his_row_of_the_roster(tmp_path):
    async with old_app(tmp_path).run_test() as pilot:
        project = pilot.app.screen
        await press(pilot, project_tab(project, "Batting"), "down", "down")
        name = project.view.rows.item.values[0]
        await press(pilot, "enter")
        assert name in heading(pilot)
        await press(pilot, "3")
        assert "Scoring position" in shown(pilot.app)
        await press(pilot, "5")
        assert "home run" in shown(pilot.app)
        await press(pilot, "c", "enter")
        assert name in heading(pilot)
        await press(pilot, "escape", "escape", "escape")
        assert pilot.app.screen is project


@pytest.mark.slow
@synchronous
async def test_the_standings_lead_to_a_team_and_its_results_to_both_scorecards(tmp_path):
    async with old_app(tmp_path).run_test() as pilot:
        await press(pilot, "down", "enter")
        assert "real team" in shown(pilot.app)
        await press(pilot, "2", "down", "enter")
        assert "Big plays" in shown(pilot.app)
        await press(pilot, "4")
        visitors = shown(pilot.app).splitlines()[3]
        await press(pilot, "o")
        hosts = shown(pilot.app).splitlines()[3]
        assert "─ 9 ─" in visitors
        assert "─ 9 ─" in hosts
        assert hosts != visitors
        await press(pilot, "g")
        assert pilot.app.screen.match.game.over


@pytest.mark.slow
@synchronous
async def test_a_lineup_card_and_a_game_open_a_players_page_in_their_competition():
    async with app_with("series", EIGHT[:2], mine=[0]).run_test() as pilot:
        await press(pilot, "enter", "enter", "i")
        assert "He has not played yet." in shown(pilot.app)
        await press(pilot, "escape", "enter", "enter", "c", "enter")
        assert "He has not played yet." in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_outside_a_competition_a_player_has_his_career_and_it_finds_his_other_teams():
    async with TttApp().run_test() as pilot:
        await press(pilot, "n", [*"1927 yankees ruth"], "tab", "enter")
        assert "Babe Ruth" in heading(pilot)
        await press(pilot, "down", "enter")
        assert "1914 Boston Red Sox" in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_a_bracket_leads_to_its_teams_and_games_and_enter_plays_once_the_cursor_is_off():
    async with app_with("series", EIGHT[:2], best_of=3).run_test() as pilot:
        await press(pilot, "d", "down", "down", "enter")
        assert "1927 Philadelphia Athletics" in heading(pilot)
        await press(pilot, "escape", "down", "enter")
        assert "game 1" in heading(pilot)
        await press(pilot, "escape", ["up"] * 3, "enter")
        assert "Simulate it" in shown(pilot.app)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (80, 40), (100, 30)])
@synchronous
async def test_every_tab_is_whole_and_apart_from_the_next(tmp_path, size):
    async with old_app(tmp_path).run_test(size=size) as pilot:
        await pilot.pause()
        phrases = re.split(r"\s{2,}", shown(pilot.app))
        for number, view in enumerate(pilot.app.screen._views, 1):
            assert f"{number} {view.title}" in phrases


def project_tab(screen, title):
    return str(1 + [view.title for view in screen._views].index(title))
