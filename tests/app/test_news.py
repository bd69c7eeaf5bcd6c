"""The news, the final page and the record book, by keys alone at 80x24."""

import pytest

from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.news.competitions import stored
from ttt_tui.app import TttApp
from ttt_tui.screens.projects.project import ProjectScreen


@pytest.mark.slow
@synchronous
async def test_from_a_days_news_through_the_final_page_into_the_next_season():
    async with TttApp(ProjectScreen(stored())).run_test(size=(80, 24)) as pilot:

        async def after(*keys):
            for key in keys:
                await type_fast(pilot, key)
            return shown(pilot.app)

        await after("a")
        assert "when the last game has been played" in warnings(pilot.app)
        assert "Your team  " in await after("d", "down", "enter")
        assert "Next\n" in (await after("w")).replace(" ", "")
        assert "Real winner" in await after("escape", "e", "down", "enter")
        assert "Real all-star" in await after("tab")
        assert "Big plays" in await after("tab", "down", "enter")
        assert "‹ 1928 Yankees ›" in await after("escape", "n")
        await after("enter")
        assert pilot.app.screen.project.config.title == "1928 American League"
        assert "Four from 1927" in await after("escape", "b")
        assert "1927 New York Yankees" in await after("5")
        await after("1", "down", "enter")
        assert pilot.app.screen.project.config.title == "Four from 1927"
