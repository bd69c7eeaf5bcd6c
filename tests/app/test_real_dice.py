"""Real dice and overrules, by keys and by pictures."""

from dataclasses import replace
from pathlib import Path

import pytest

from engine.baseball.lineup import Lineup
from engine.imports.roster_files import open_roster
from engine.match.match import Match
from engine.setup.games import pregame
from engine.storage.game_file import GameFile
from engine.storage.settings import Settings
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.app.game_table import looks_the_same, playing, stored_game
from tests.table import BOOK, Table
from ttt_tui.app import TttApp
from ttt_tui.screens.game import GameScreen

MUDVILLE = Path(__file__).parents[1] / "fixtures/roster-format-1.toml"
KEY_NAMES = {":": "colon", "-": "minus", "\n": "enter", "<": "backspace", "?": "question_mark"}


async def type_dice(pilot, text):
    await type_fast(pilot, *(KEY_NAMES.get(key, key) for key in text))
    return " ".join(shown(pilot.app).split())


def batter_a_against_pitcher_a(folder):
    club = open_roster(MUDVILLE)
    setup = pregame(club, club, Settings(), BOOK.rules(), seed=1).setup
    order = sorted(setup.away.order, key=lambda spot: spot[0].name != "Batter A")
    setup = replace(setup, away=Lineup.of(setup.away.team, order, setup.away.pitcher))
    assert setup.home.pitcher.name == "Pitcher A"
    return GameFile(folder / "game.toml", Match(setup, (True, True)))


@pytest.mark.slow
@synchronous
async def test_the_manuals_batter_a_and_pitcher_a_from_a_roster_file(tmp_path):
    examples = {
        "1 3 2 14 10": ("(or 11 and a tie-break)", "HR◆"),
        "132:14 11 3": ("threw 11, level with his check", "HR◆"),
        "132:14 11 4": ("then needed 4 or more", "1B¹"),
        "1-3-2:15": ("inside his triple range", "3B³"),
        "215:4 6 7": ("then needed 8 or more", "2B²"),
        "215:4 7": ("needed 7 or more (or 6 and a tie-break)", "1B¹"),
        "321:20 14 12": ("then needed 13 or more", "1B¹"),
        "321:20 14 13": ("an out instead.", "1 out"),
    }
    async with playing(batter_a_against_pitcher_a(tmp_path), (100, 30)) as pilot:
        await type_dice(pilot, "D")
        for dice, (meaning, mark) in examples.items():
            screen = await type_dice(pilot, f"666{dice}")
            assert meaning in screen
            assert mark in screen
            assert "Type dice" in screen
            await type_dice(pilot, "u")


@pytest.mark.slow
@synchronous
async def test_a_slip_is_named_and_corrected_and_half_a_play_is_saved(tmp_path):
    file = GameFile(tmp_path / "game.toml", Table().match())
    async with playing(file) as pilot:
        assert "The white die shows 1 to 6, not 7." in await type_dice(pilot, "D67")
        assert "2nd Roll" in await type_dice(pilot, "<66")
        assert GameFile.open(file.path).match.pending == file.match.pending
        assert "1 out" in await type_dice(pilot, "411")
        assert "2nd Roll" in await type_dice(pilot, "<")
        await type_dice(pilot, "\n")
    assert [each.source for each in file.match.turns[0].answers] == ["person", "stream"]


@pytest.mark.slow
@synchronous
async def test_digits_do_nothing_without_real_dice(tmp_path):
    file = GameFile(tmp_path / "game.toml", Table().match())
    async with playing(file) as pilot:
        await type_dice(pilot, "666411:0<")
        assert "real dice" in warnings(pilot.app)
    assert (file.match.turns, file.match.pending) == ([], None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "flag", "is_under_way", "by_hand"),
    [
        ("on", None, False, True),
        ("on", None, True, False),
        ("on", False, False, False),
        ("off", True, True, True),
    ],
)
@synchronous
async def test_the_setting_is_for_new_games_and_the_flag_for_any(
    tmp_path, setting, flag, is_under_way, by_hand
):
    file = GameFile(tmp_path / "game.toml", Table(outs=int(is_under_way)).match())
    app = TttApp(GameScreen(file), Settings(real_dice=setting), real_dice=flag)
    async with app.run_test() as pilot:
        await pilot.pause()
        assert ("Type dice" in shown(app)) is by_hand


@pytest.mark.slow
@synchronous
async def test_a_hit_is_ruled_an_error(tmp_path):
    file = GameFile(tmp_path / "game.toml", Table(bases="1").match())
    async with playing(file) as pilot:
        assert "Score it: error by CF" in await type_dice(pilot, "O")
        assert "Here you overrule the dice" in await type_dice(pilot, "?")
        await pilot.press("escape")
        screen = await type_dice(pilot, "\n")
        assert "*E8¹" in screen
        assert "(Overruled: the dice said single.)" in await type_dice(pilot, "l")
    assert GameFile.open(file.path).match.game.home.errors == 1


LOOKS = {
    "slip-small-dark": ((80, 24), "dark", "D666 47"),
    "typing-large-light": ((160, 50), "light", "D666 41"),
    "overrule-small-light": ((80, 24), "light", "O\n\nO"),
    "overruled-large-dark": ((160, 50), "dark", "O\n\n"),
}


@pytest.mark.parametrize("look", LOOKS)
def test_look(snap_compare, tmp_path, look):
    size, theme, text = LOOKS[look]
    keys = [KEY_NAMES.get(key, key) for key in text]
    assert looks_the_same(snap_compare, stored_game(tmp_path), size, keys, theme)
