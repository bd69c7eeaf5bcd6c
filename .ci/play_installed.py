"""Plays a game by keys in an installed copy of the app, and exports its save."""

import asyncio
import sys
from pathlib import Path

import ttt_tui
from engine.storage.saves import list_saves
from ttt_tui.app import TttApp
from ttt_tui.cli import main


async def play() -> None:
    async with TttApp().run_test() as pilot:
        # Enter takes the sensible choice at every step. Then simulate, and open the wrap-up.
        for key in [*["enter"] * 8, "e", "enter", "space"]:
            await pilot.press(key)
            while any(not worker.is_finished for worker in pilot.app.workers):
                await pilot.pause(0.02)


assert Path(ttt_tui.__file__).is_relative_to(sys.prefix), "This is not an installed copy."
asyncio.run(play())
[save] = list_saves()
assert save.summary.finished, save
assert main(["export", str(save.path), "--format", "html", "--out", "game.html"]) == 0
print(f"The installed app played {save.summary.title}: {save.summary.status}.")
