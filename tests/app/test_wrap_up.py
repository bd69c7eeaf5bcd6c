"""The wrap-up, the review and exporting, as a player reaches them."""

from contextlib import asynccontextmanager

import pytest

from engine.report.wrap_up import wrap_up
from engine.storage.game_file import GameFile
from engine.storage.settings import Settings
from engine.text.prose import write_chance
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.app.game_table import settled, stored_game
from ttt_tui.app import TttApp
from ttt_tui.big_letters import big_letters
from ttt_tui.screens.box_score import BoxScoreScreen
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.game.export import ask_export
from ttt_tui.screens.game.wrap_up import WrapUpScreen

SMALL, BETWEEN, LARGE = (80, 24), (120, 36), (160, 50)


def won_game(folder):
    file = stored_game(folder)
    while not file.match.game.over:
        file.match.autoplay()
    home_won = file.match.game.winner.home
    file.match.hand_over((not home_won, home_won))
    return file


@asynccontextmanager
async def wrapping_up(file, may_rematch=True, answers=None):
    async with TttApp(settings=Settings()).run_test(size=SMALL) as pilot:
        on_close = None if answers is None else answers.append
        await pilot.app.push_screen(WrapUpScreen(file, may_rematch), on_close)
        await pilot.pause()
        yield pilot


@pytest.mark.slow
@synchronous
async def test_nothing_is_cropped_at_any_size(tmp_path):
    file = won_game(tmp_path)
    report = wrap_up(file.match)
    async with wrapping_up(file) as pilot:
        for size in (SMALL, (100, 33), BETWEEN, LARGE):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            text = " ".join(shown(pilot.app).split())
            assert report.score in text
            banners = (big_letters(f"{report.headline}!", large) for large in (True, False))
            assert any(all(row.strip() in shown(pilot.app) for row in rows) for rows in banners)
            assert " ".join(report.story) in text
            assert report.stars[0].line in text
            for swing in report.swings:
                assert f"{swing.what} {write_chance(swing.before)} →" in text


@pytest.mark.slow
@synchronous
async def test_keys_lead_to_each_page_and_back(tmp_path):
    file, answers = won_game(tmp_path), []
    async with wrapping_up(file, may_rematch=False, answers=answers) as pilot:
        assert "Rematch" not in shown(pilot.app)
        await type_fast(pilot, "r", "x")
        assert isinstance(pilot.app.screen, BoxScoreScreen)
        await type_fast(pilot, "enter", "v")
        assert "The dice went" in shown(pilot.app)
        assert "List all" in shown(pilot.app)
        await type_fast(pilot, "a")
        assert "Short list" in shown(pilot.app)
        await type_fast(pilot, "q", "escape")
        await pilot.app.push_screen(WrapUpScreen(file, False), answers.append)
        await type_fast(pilot, "enter")
        assert answers == [False, True]


@pytest.mark.slow
@synchronous
async def test_a_rematch_has_the_same_lineups_and_its_own_dice_and_save(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.setup.rematch.new_seed", lambda: 4321)
    file = won_game(tmp_path)
    async with wrapping_up(file) as pilot:
        await type_fast(pilot, "r")
        assert isinstance(pilot.app.screen, GameScreen)
        path = pilot.app.screen.file.path
    old, new = file.match, GameFile.open(path).match
    assert path != file.path
    assert (new.setup.seed, new.humans, new.turns) == (4321, old.humans, [])
    assert [man.id for man, _ in new.setup.home.order] == [
        man.id for man, _ in old.setup.home.order
    ]


@pytest.mark.slow
@synchronous
async def test_an_unfinished_game_exports_in_every_format_and_overwrites_nothing(
    tmp_path, data_dir
):
    file = stored_game(tmp_path)
    async with TttApp(settings=Settings()).run_test(size=SMALL) as pilot:
        notes = ""
        for downs in (0, 0, 1, 2, 3):
            await ask_export(pilot.app.screen, file)
            await type_fast(pilot, *["down"] * downs, "enter")
            notes += warnings(pilot.app)
        made = list((data_dir / "exports").iterdir())
        assert sorted(path.suffix for path in made) == ["", ".csv", ".html", ".txt", ".txt"]
        assert all(str(path) in notes for path in made)
    [events] = (data_dir / "exports").glob("*/*.EVA")
    assert "The game is unfinished" in events.read_text(encoding="utf-8")


@pytest.mark.slow
@synchronous
async def test_an_export_that_cannot_be_written_says_why(tmp_path, data_dir):
    data_dir.mkdir()
    (data_dir / "exports").write_text("In the way.")
    async with wrapping_up(won_game(tmp_path)) as pilot:
        await type_fast(pilot, "E", "enter")
        assert "Cannot write" in warnings(pilot.app)


LOOKS = {
    "wrap-up-small-dark": (SMALL, "dark", []),
    "wrap-up-large-light": (LARGE, "light", []),
    "review-small-light": (SMALL, "light", ["v"]),
    "review-large-dark": (LARGE, "dark", ["v"]),
}


@pytest.mark.parametrize("look", LOOKS)
def test_look(snap_compare, tmp_path, look):
    size, theme, keys = LOOKS[look]

    async def open_it(pilot):
        await pilot.press(*keys)
        await settled(pilot)

    app = TttApp(WrapUpScreen(won_game(tmp_path), True), Settings(theme=theme))
    assert snap_compare(app, terminal_size=size, run_before=open_it)
