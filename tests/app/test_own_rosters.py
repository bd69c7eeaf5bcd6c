"""The player's rosters in the team list, and editing them there."""

import pytest

from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.custom.rosters import TEXT, changed, write
from ttt_tui.app import TttApp


@pytest.mark.slow
@synchronous
async def test_a_rating_is_edited_in_its_file(data_dir):
    path = write(data_dir / "rosters" / "nine.toml", TEXT)
    write(data_dir / "rosters" / "bad.toml", changed("1-3-2:14", "1-3-7"))
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "enter", *"mudville batter")
        assert "bad.toml, line 14" in warnings(pilot.app)
        for key in ("tab", "e", "enter", "backspace", "7", "enter"):
            await type_fast(pilot, key)
        assert "'3-2-7' is not a dice reading" in shown(pilot.app)
        assert path.read_text(encoding="utf-8") == TEXT
        for key in ("backspace", "6", "enter"):
            await type_fast(pilot, key)
        assert path.read_text(encoding="utf-8") == changed("S 3-2-1", "S 3-2-6")
        assert "S 3-2-6" in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_a_team_range_is_typed_with_its_start(data_dir):
    path = write(data_dir / "rosters" / "nine.toml", TEXT)
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "enter", *"mudville batter")
        for key in ("tab", "e", "end", "up", "enter", "ctrl+u"):
            await type_fast(pilot, key)
        await type_fast(pilot, *"4-1-1 thru 4-3-5")
        await type_fast(pilot, "enter")
        assert path.read_text(encoding="utf-8") == changed("DP 4-2-3 Pivot 9", "4-1-1 thru 4-3-5")


@pytest.mark.slow
@synchronous
async def test_a_real_club_is_copied_to_be_edited(data_dir):
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "enter", *"27 yanks")
        for key in ("tab", "e", "enter"):
            await type_fast(pilot, key)
        assert "1927 My Yankees" in shown(pilot.app)
        assert "Babe Ruth" in (data_dir / "rosters" / "1927-nya.toml").read_text(encoding="utf-8")
