"""A game of a competition on screen: the stakes, figures to date, and pitchers' rest."""

import pytest

from engine.storage.project_folder import ProjectFolder
from tests.app.driving import shown, synchronous, type_fast
from tests.competition.projects import new_plan
from ttt_tui.app import TttApp
from ttt_tui.screens.projects.project import ProjectScreen

pytestmark = pytest.mark.slow


def second_game(one_starter):
    """Boston's first starter has pitched yesterday."""
    plan = new_plan("series", ["1975-BOS", "1975-CIN"], 7)
    plan.mine = frozenset({0})
    folder = ProjectFolder.create(plan)
    project = folder.project
    [result] = folder.simulate(project.draw.upcoming)
    lineup = project.game_of(result).home.lineup
    if one_starter:
        project.config.entries[0].rotation = (lineup.team.players.index(lineup.pitcher),)
    return TttApp(ProjectScreen(folder)), lineup.pitcher


async def press(pilot, *keys):
    for key in keys:
        await type_fast(pilot, key)


@synchronous
async def test_choosing_a_starter_on_short_rest_asks_first():
    app, tired = second_game(one_starter=False)
    async with app.run_test() as pilot:
        await press(pilot, "enter", "enter", "enter", "p")
        screen = app.screen
        assert "Rest Last Week" in shown(app)
        place = [man.player for man in screen._bench.rows.items].index(tired)
        await press(pilot, *["down"] * place, "enter")
        assert f"Start {tired.short_name} on short rest?" in shown(app)
        await press(pilot, "enter")
        assert screen.lineup.pitcher is not tired
        await press(pilot, *["down"] * place, "enter", "up", "enter")
        assert screen.lineup.pitcher is tired


@synchronous
async def test_a_rotation_on_short_rest_asks_too_and_the_game_has_its_stakes_and_totals():
    app, _ = second_game(one_starter=True)
    async with app.run_test() as pilot:
        await press(pilot, "enter", "enter", "enter", "enter")
        assert "yesterday" in shown(app)
        await press(pilot, "enter")
        assert "lead 1-0" in shown(app)
        assert "So far" in shown(app)
        await press(pilot, "x")
        assert "AVG" in shown(app)
