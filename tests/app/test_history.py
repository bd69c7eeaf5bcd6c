"""History in the app: finding a real game, stepping through it and taking it over."""

import pytest
from msgspec.structs import replace

from engine.history.games import open_game
from engine.history.stepping import Stepper
from engine.imports.retrosheet.importing import import_seasons
from tests.app.driving import shown, synchronous, type_fast
from tests.history.games import COMEBACK, GAME, game_text, store, sub
from tests.retrosheet.files import log_line
from ttt_tui.app import TttApp
from ttt_tui.screens.download import DownloadDialog
from ttt_tui.widgets.canvas import Canvas
from ttt_tui.widgets.scoreboard import Scoreboard, WinGraph
from ttt_tui.widgets.scorecard import ScorecardView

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


@synchronous
async def test_a_world_series_game_says_at_80_columns_that_it_has_no_plays(tmp_path):
    game = log_line("19861018", "BOS", changes={7: "NYN"})
    (tmp_path / "glws.txt").write_text(game, encoding="utf-8")
    import_seasons(tmp_path / "glws.txt")
    async with TttApp().run_test(size=(80, 24)) as pilot:
        await type_fast(pilot, "h", *"1986-10-18")
        assert "World Series Game 1, no plays" in shown(pilot.app)


def drawn(panel, width, height):
    canvas = Canvas(width)
    panel.draw(canvas, height)
    return "\n".join("".join(text for text, _ in row) for row in canvas.rows)


def test_a_crowded_scorecard_and_status_line_stay_legible(tmp_path):
    pinch_hitters = [sub(man, True, 1, 11) for man in ("pascb102", "dursc101", "gazem101")]
    halves = {"b1": f"{' '.join(pinch_hitters)} K K K", "b10": "HR"}
    store(tmp_path, game_text(halves, innings=10))
    stepper = Stepper(open_game(GAME))
    stepper.skip_to_end(True)
    stepper.step(False)
    report = stepper.report()
    report = replace(report, own_side=report.game.home, win_chances=[0.64])
    assert "…↳Durst" in drawn(ScorecardView(report), 100, 28)
    assert drawn(WinGraph(report), 33, 1).endswith(" You 64%")


def test_a_line_score_marks_the_innings_that_it_has_no_room_for(tmp_path):
    store(tmp_path, game_text({"b13": "HR"}, innings=13))
    stepper = Stepper(open_game(GAME))
    stepper.skip_to_end(True)
    scoreboard = Scoreboard(stepper.report())
    assert drawn(scoreboard, 46, 3).split()[:2] == ["◂3", "4"]
    assert drawn(scoreboard, 100, 3).split()[:2] == ["1", "2"]
