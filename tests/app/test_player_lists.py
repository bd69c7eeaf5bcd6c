import re

import pytest

from engine.match.pregame import Pregame
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.app.test_project_snapshots import draft
from tests.clubs import real_setup
from ttt_tui.app import TttApp
from ttt_tui.screens.lineups import LineupScreen

FEW_SIZES = [(80, 24), (120, 36), (140, 42)]
MANY_SIZES = [
    (width, height) for width in (80, 100, 131, 132, 200) for height in (24, 32, 33, 42, 50, 60)
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "sizes"),
    [
        ("ttt", FEW_SIZES),
        pytest.param("ttt", MANY_SIZES, marks=pytest.mark.slow),
        pytest.param("si", MANY_SIZES, marks=pytest.mark.slow),
    ],
)
@synchronous
async def test_nine_batters_and_the_pitcher_are_never_cropped(game, sizes):
    pregame = Pregame(real_setup(game=game), (True, False))
    pregame.switch_designated_hitter()
    lineup = pregame.lineup(False)
    async with TttApp(LineupScreen(pregame)).run_test() as pilot:
        for size in sizes:
            await pilot.resize_terminal(*size)
            await pilot.pause()
            text, chances = shown(pilot.app), r"( +\d+%){4}"
            for number, (batter, _) in enumerate(lineup.order, 1):
                row = rf"{number} \w+ +[\w ]*{batter.short_name} +[LRB][ \d.]+?{chances}"
                assert re.search(row, text), (size, number)
            assert re.search(rf"P +[\w ]*Hoyt +R 2\.63 ERA.*allows{chances}", text), size
            assert "Against Ford (L), about:" in text, size
            assert "? Help" in text, size


@pytest.mark.slow
@synchronous
async def test_the_bench_starts_on_the_present_man_and_sorts():
    pregame = Pregame(real_setup(), (True, False))
    before = pregame.lineup(False)
    async with TttApp(LineupScreen(pregame)).run_test() as pilot:
        await type_fast(pilot, "minus")
        assert "already bats first" in warnings(pilot.app)
        await type_fast(pilot, "s", "enter", "p", "enter", "home", "s", "d")
        assert pregame.lineup(False) is before
        assert "First choose a man" in warnings(pilot.app)
        await type_fast(pilot, *["right"] * 4, "down", "enter")
    assert pregame.lineup(False).order[0][0].name == "Ben Paschal"  # Who slugged .549.


@pytest.mark.slow
@synchronous
async def test_the_draft_picks_the_man_at_the_cursor_of_a_sorted_list(tmp_path):
    screen = draft(tmp_path)
    async with TttApp(screen).run_test() as pilot:
        await type_fast(pilot)
        await type_fast(pilot, *["right"] * 3)
        assert "▾HR" in shown(pilot.app)
        assert "Against pool pitchers, about:" in shown(pilot.app)
        await type_fast(pilot, "enter")
    assert screen.draft.signed[1][0].player == "ruthba01"


@pytest.mark.slow
@synchronous
async def test_the_draft_sorts_by_a_chance(tmp_path):
    screen = draft(tmp_path)
    async with TttApp(screen).run_test() as pilot:
        await type_fast(pilot)
        await type_fast(pilot, "left", "left")
        assert "▾HR%" in shown(pilot.app)
        assert re.search("▏ +home run .*▏ +out +▏", shown(pilot.app))  # His strip.
        await type_fast(pilot, "enter")
    assert screen.draft.signed[1][0].player in ("ruthba01", "gehrilo01")
