"""The player's own teams in the app: making, editing, deleting and playing them."""

import pytest

from engine.errors import TttError
from engine.storage.settings import Settings
from engine.teams.entering import rate_unfinished
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.custom.rosters import TEXT, changed, write
from ttt_tui.app import TttApp
from ttt_tui.screens.teams import rater

pytestmark = pytest.mark.slow


def app_for_ei():
    """Its cards are the quickest to rate."""
    return TttApp(settings=Settings(game="ei"))


async def press(pilot, *steps):
    """Each step is a key, or a list of keys that are typed without a pause."""
    for step in steps:
        await type_fast(pilot, *([step] if isinstance(step, str) else step))


@synchronous
async def test_a_search_finds_a_real_player_on_a_team_of_ones_own(data_dir):
    write(data_dir / "rosters" / "nine.toml", TEXT + '\n[[players]]\nreal = "koufasa01 1965-LAN"\n')
    async with app_for_ei().run_test(size=(100, 30)) as pilot:
        await press(pilot, ["enter", *"mudville koufax"])
        assert "Sandy Koufax  P" in shown(pilot.app)


@synchronous
async def test_a_rating_is_edited_from_the_search_for_a_team(data_dir):
    path = write(data_dir / "rosters" / "nine.toml", TEXT)
    write(data_dir / "rosters" / "bad.toml", changed("1-3-2:14", "1-3-7"))
    async with TttApp().run_test() as pilot:
        await press(pilot, ["enter", *"mudville batter"])
        assert "bad.toml, line 14" in warnings(pilot.app)
        await press(pilot, "tab", "e", "enter", ["down"] * 3, "end", "backspace", ["7", "enter"])
        assert "Batting: " in shown(pilot.app)
        assert "'3-2-7' is not a dice reading" in shown(pilot.app)
        assert path.read_text(encoding="utf-8") == TEXT
        await press(pilot, "backspace", ["6", "enter"])
        assert path.read_text(encoding="utf-8") == changed("S 3-2-1", "S 3-2-6")
        await press(pilot, "escape")
        assert "New game" in shown(pilot.app)
        assert "3-2-6" in shown(pilot.app)


@synchronous
async def test_a_team_is_started_and_filled_from_the_keyboard(data_dir):
    path = data_dir / "rosters" / "stars.toml"
    async with app_for_ei().run_test() as pilot:
        await press(pilot, "m", "n", "enter", [*"Stars", "enter"])
        assert "Needs 9 batters and a pitcher" in shown(pilot.app)
        await press(pilot, "a", "enter", [*"ruth 27", "enter", *"koufax 65", "enter"], "escape")
        assert 'real = "ruthba01 1927-NYA"' in path.read_text(encoding="utf-8")
        assert "26-8" in shown(pilot.app)

        await press(pilot, "a", "down", "enter", [*"Casey", "tab", *"cf", "down", "tab"])
        await press(pilot, [*"500", "tab", "tab", *"200"])
        assert ".400" in shown(pilot.app)
        assert "Casey" not in path.read_text(encoding="utf-8")
        await press(pilot, "enter")
        assert 'batting = "AB 500 H 200"' in path.read_text(encoding="utf-8")
        assert "Needs 7 more batters. Nobody for C, 1B, 2B, 3B, SS," in shown(pilot.app)

        await press(pilot, "f", "home", "enter")
        assert "?C  Casey" in shown(pilot.app)
        await press(pilot, "d", "down", "enter")
        assert "Casey" not in path.read_text(encoding="utf-8")
        await press(pilot, "u")
        assert "?C  Casey" in shown(pilot.app)


@synchronous
async def test_a_broken_team_is_listed_and_a_deleted_one_comes_back(data_dir):
    path = write(data_dir / "rosters" / "nine.toml", TEXT)
    write(data_dir / "rosters" / "bad.toml", changed("1-3-2:14", "1-3-7"))
    async with app_for_ei().run_test() as pilot:
        await press(pilot, "m")
        assert "cannot be read" in shown(pilot.app)
        assert "bad.toml, line 14" in shown(pilot.app)
        await press(pilot, "down", "d", "enter")
        assert path.exists()
        await press(pilot, "d", "down", "enter")
        assert not path.exists()
        await press(pilot, "enter")
        assert path.read_text(encoding="utf-8") == TEXT


@synchronous
async def test_a_real_team_is_copied_and_renamed(data_dir):
    async with app_for_ei().run_test() as pilot:
        await press(pilot, "m", "n", "down", "enter", [*"27 yanks", "enter"])
        assert "Ready to play" in shown(pilot.app)
        await press(pilot, "escape", "r", [*"Sluggers [/]", "enter"])
        assert "1927 Sluggers [/]" in shown(pilot.app)
        assert "Babe Ruth" in (data_dir / "rosters" / "1927-nya.toml").read_text(encoding="utf-8")


@synchronous
async def test_a_column_is_corrected_before_a_table_is_imported(data_dir, tmp_path):
    rows = "".join(f"Man {letter},400,{100 + n}\n" for n, letter in enumerate("ABCDEFGH"))
    table = write(tmp_path / "my club.csv", f"Name,AB,Knocks\n{rows}")
    async with app_for_ei().run_test() as pilot:
        await press(pilot, "m", "i", [*f"'{table}'", "enter"])
        assert "No batting column gives hits" in shown(pilot.app)
        assert "--column" not in shown(pilot.app)
        await press(pilot, "enter", "1", ["down", "down", "c"], ["h", "enter"])
        assert "Nothing has been written yet" in shown(pilot.app)
        assert not list(data_dir.glob("rosters/*.toml"))
        await press(pilot, "enter", "enter")
        assert "Needs 1 more batter" in shown(pilot.app)
        assert "AB 400 H 107" in (data_dir / "rosters" / "my-club.toml").read_text(encoding="utf-8")


@synchronous
async def test_a_corrected_file_is_read_again_with_its_corrected_columns(tmp_path):
    table = write(tmp_path / "club.csv", "Name,AB,Knocks\nDi Dunn,300,400\n")
    async with app_for_ei().run_test() as pilot:
        await press(pilot, "m", "i", [*f"'{table}'", "enter"])
        await press(pilot, "1", ["down", "down", "c"], ["h", "enter"])
        assert "H 400 is more than AB 300" in shown(pilot.app)
        write(table, "Name,AB,Knocks\nDi Dunn,300,100\n")
        await press(pilot, "r")
        assert "1 player and 10 stand-in pitchers" in shown(pilot.app)


@synchronous
async def test_a_man_who_cannot_be_rated_can_still_be_removed(data_dir, monkeypatch):
    def rate(club, *arguments):
        if "Casey" in [each.season.name for each in club.roster_file.players]:
            raise TttError("Casey cannot be rated.")
        return rate_unfinished(club, *arguments)

    monkeypatch.setattr(rater, "rate_unfinished", rate)
    text = 'name = "Two"\n[[players]]\nname = "Casey"\n[[players]]\nname = "Flynn"\n'
    path = write(data_dir / "rosters" / "two.toml", text)
    async with app_for_ei().run_test() as pilot:
        await press(pilot, "m", "enter", "plus")
        assert "Casey cannot be rated" in shown(pilot.app)
        assert path.read_text(encoding="utf-8") == text
        await press(pilot, "d", "down", "enter")
        assert "Needs 8 more batters" in shown(pilot.app)
