"""A game of a competition on screen: the stakes, figures to date, and pitchers' rest."""

import pytest

from engine.match.match import Match
from engine.storage.project_folder import ProjectFolder
from tests.app.driving import shown, synchronous, type_fast
from tests.competition.projects import new_plan, project
from ttt_tui.app import TttApp
from ttt_tui.screens.box_score import BoxScoreScreen
from ttt_tui.screens.careers import CareerPage
from ttt_tui.screens.projects.pages import PlayerPage
from ttt_tui.screens.projects.project import ProjectScreen

pytestmark = pytest.mark.slow


def second_game(one_starter):
    """Boston's first starter has pitched yesterday."""
    plan = new_plan("series", ["1975-BOS", "1975-CIN"], 7)
    plan.mine = frozenset({0})
    folder = ProjectFolder.create(plan)
    series = folder.project
    [result] = folder.simulate(series.draw.upcoming)
    lineup = series.game_of(result).home.lineup
    if one_starter:
        series.config.entries[0].rotation = (lineup.team.players.index(lineup.pitcher),)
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


@synchronous
async def test_a_name_opens_its_page_from_the_lineup_card_the_bullpen_and_the_box_score():
    app, _ = second_game(one_starter=False)
    async with app.run_test() as pilot:

        async def opens(player, *keys):
            beneath = app.screen
            await press(pilot, *keys)
            assert isinstance(app.screen, PlayerPage)
            assert player.name in app.screen.title_words()
            await press(pilot, "escape")
            assert app.screen is beneath

        await press(pilot, "enter", "enter")
        await opens(app.screen.lineup.order[1][0], "down", "i")
        await press(pilot, "enter", "enter")
        game = app.screen.match.game
        await press(pilot, "space", "r")
        await opens(game.home.outing.player, "i")
        await press(pilot, "escape", "c")
        await opens(game.batter.player, "enter")
        await press(pilot, "escape", "x")
        await opens(game.home.order[1].player, "down", "down", "right", "enter")
        await opens(game.home.outing.player, *["down"] * 12, "enter")
        await press(pilot, *["up"] * 12, "enter")
        assert app.screen.match.game is game


@pytest.mark.parametrize("has_cards", [True, False])
@synchronous
async def test_outside_a_competition_a_click_in_the_box_score_opens_his_career(has_cards):
    series = project("series", ["1975-BOS", "1975-CIN"], 1)
    match = Match(series.setup(series.draw.upcoming[0]), (True, True))
    app = TttApp(BoxScoreScreen(match.game, setup=match.setup if has_cards else None))
    async with app.run_test() as pilot:
        await type_fast(pilot)
        first = match.game.away.lineup.order[0][0]
        rows = shown(app).splitlines()
        row = next(y for y, text in enumerate(rows) if text.startswith(first.short_name))
        await pilot.click(offset=(1, row))
        await type_fast(pilot)
        assert isinstance(app.screen, CareerPage) is has_cards
        assert first.name in shown(app).splitlines()[0]
