"""History in the app: finding a real game, stepping through it and taking it over."""

import pytest

from tests.app.driving import shown, synchronous, type_fast
from tests.history.games import COMEBACK, GAME, store
from ttt_tui.app import TttApp
from ttt_tui.screens.download import DownloadDialog

pytestmark = pytest.mark.slow


@synchronous
async def test_a_game_is_found_stepped_through_taken_over_and_wrapped_up(tmp_path):
    store(tmp_path, COMEBACK)
    async with TttApp().run_test() as pilot:
        app = pilot.app
        await type_fast(pilot, "h", *"1927-05-02", "enter")
        assert f"{GAME}:t1" in shown(app)
        await type_fast(pilot, "end", "enter")
        assert "W George Pipgras" in shown(app)
        await type_fast(pilot, "up", "right", "enter")
        assert "Bottom 9th, 0 out, man on 1st" in shown(app)
        await type_fast(pilot, "enter")
        match = app.screen.match
        assert (match.humans, match.game.inning, match.game.bases) == ((False, True), 9, 1)
        await type_fast(pilot, "e", "enter")
        await type_fast(pilot, " ")
        assert "Your ending" in shown(app)
        assert "What really happened" in shown(app)


@synchronous
async def test_a_moment_that_is_not_stored_offers_its_download_and_asks_the_site_nothing(site):
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "h", *"shea", "enter")
        assert isinstance(pilot.app.screen, DownloadDialog)
        assert ("the rest of 1986" in shown(pilot.app), site.asked) == (True, [])
