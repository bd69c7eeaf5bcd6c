"""Opens the game screen on a match, and reads what it shows."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from engine.storage.game_file import GameFile
from engine.storage.settings import Settings
from tests.app.driving import type_fast
from ttt_tui.app import TttApp
from ttt_tui.screens.game import GameScreen

# The 1927 Yankees at the 1961 Yankees. A person manages both, and the save holds its own cards.
EIGHTH_INNING = Path(__file__).parents[1] / "fixtures/eighth-inning.toml"


def stored_game(folder):
    return GameFile.open(Path(shutil.copy(EIGHTH_INNING, folder)))


def game_app(file, theme="dark", **settings):
    return TttApp(GameScreen(file), Settings(theme=theme, **{"tutorial": "off"} | settings))


async def settled(pilot):
    """Wait for the win chances and the odds, which follow the first frame."""
    await pilot.pause()
    await type_fast(pilot)


def looks_the_same(snap_compare, file, size, keys, theme="dark"):
    async def press_keys(pilot):
        await settled(pilot)
        # Odds that arrive under a menu are not drawn until it closes, so each key waits for them.
        for key in keys:
            await type_fast(pilot, key)

    return snap_compare(game_app(file, theme), terminal_size=size, run_before=press_keys)


@asynccontextmanager
async def playing(file, size=(80, 24), **settings):
    async with game_app(file, **settings).run_test(size=size) as pilot:
        await pilot.pause()
        yield pilot
