"""Mashing keys, clicking, pasting and resizing never crash a screen."""

import asyncio
import shutil
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from engine.match.pregame import Pregame
from engine.storage.game_file import GameFile
from engine.storage.saves import saves_dir
from tests.app.driving import shown, synchronous, type_fast
from tests.app.game_table import EIGHTH_INNING, stored_game
from tests.app.test_project_snapshots import bracket, draft, stored
from tests.clubs import real_setup
from ttt_tui.app import TttApp
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.lineups import LineupScreen
from ttt_tui.screens.too_small import TooSmallScreen
from ttt_tui.widgets.choices import Choices

KEYS = [
    *"abcdefghijklmnoprstuvwxyzDIOS0123456789é大",
    *("space", "enter", "up", "down", "left", "right", "tab") * 4,
    *("escape", "backspace", "delete", "home", "end", "pageup", "pagedown", "shift+tab", "f1"),
]
PASTES = ["", "27 yanks", "263:14", "5-3", "[/] [b]<b>", "大谷\r\n\t\x1b[31m\x00", "²", "9" * 5000]
SIZES = [(80, 23), (80, 24), (119, 32), (120, 32), (132, 38), (160, 50), (250, 23), (80, 70)]
TINY = [(1, 1), (2, 40), (200, 2), (30, 9), (79, 24)]


def game(folder):
    return GameScreen(stored_game(folder))


def lineups(key):
    def screen(folder):
        setup = real_setup("1985-KCA", "1985-SLN", game=key)
        return LineupScreen(Pregame(setup, (True, True)))

    return screen


def old_lineups(folder):
    return LineupScreen(Pregame(GameFile.open(EIGHTH_INNING).match.setup, (True, True)))


# Where to begin: a first screen, and the keys that lead on from it.
STARTS = {
    "teams": (None, ["n"]),
    "matchup": (None, ["n", "enter", "enter"]),
    "commands": (game, ["ctrl+p"]),
    "settings": (None, ["s"]),
    "stored-seasons": (None, ["s", "d"]),
    "download": (None, ["n", "enter", "enter", "d"]),
    "saves": (None, ["g"]),
    "lineups": (old_lineups, []),
    "game": (game, []),
    "real-dice": (game, ["D"]),
    "project": (stored, []),
    "project-lineups": (stored, ["enter", "enter"]),
    "draft": (draft, []),
    "home": (None, []),
    "house-rules": (None, ["s", "h"]),
    "parks": (old_lineups, ["h", "b"]),
    "catalogue": (None, ["t"]),
    "setup": (None, ["t", "b"]),
    "entries": (None, ["t", "t"]),
    "draft-setup": (None, ["t", "d"]),
    "bracket": (bracket, []),
    "roster": (stored, ["c", "enter"]),
    "terms": (bracket, ["t"]),
    "substitutions": (game, ["p"]),
    "overruling": (game, ["O"]),
    "box-score": (game, ["x"]),
    "help": (game, ["question_mark"]),
    "extra-innings": (lineups("ei"), ["enter", "enter"]),
    "sports-illustrated": (lineups("si"), ["enter", "enter"]),
}


def resize(app, size):
    app._driver._size = size
    app.post_message(events.Resize(Size(*size), Size(*size)))


def mash(app, random):
    """One thing that a person might do. Nothing waits for the app to catch up."""
    chance = random.random()
    if chance < 0.05:
        app.post_message(events.Paste(random.choice(PASTES)))
    elif chance < 0.10:
        x, y = random.randrange(app.size.width), random.randrange(app.size.height)
        for event in (events.MouseDown, events.MouseUp):
            app.post_message(event(None, x, y, 0, 0, 1, False, False, False))
    elif chance < 0.13:
        resize(app, random.choice(SIZES))
    elif chance < 0.16:
        resize(app, random.choice(TINY))
    else:
        key = random.choice(list(app.screen.active_bindings) or KEYS if chance < 0.6 else KEYS)
        app.post_message(events.Key(key, key if len(key) == 1 else None))


def has_recovered(app):
    screen = app.screen
    is_whole = app.size == screen.outer_size == (80, 24)
    return is_whole and not isinstance(screen, TooSmallScreen) and shown(app).strip()


async def survives(folder, start, seed, bursts):
    first, keys = STARTS[start]
    saves_dir().mkdir(parents=True)
    shutil.copy(EIGHTH_INNING, saves_dir())
    app, random = TttApp(first and first(folder)), Random(f"{start} {seed}")
    async with app.run_test(notifications=True) as pilot:
        app.exit = lambda: None  # Or Quit would end the test early.
        for key in keys:
            await type_fast(pilot, key)
        for _ in range(bursts):
            for _ in range(random.choice((1, 1, 2, 4, 12))):
                mash(app, random)
            await pilot.pause(0)
            if (app.size.width, app.size.height) in TINY:
                resize(app, random.choice(SIZES))
        resize(app, (80, 24))
        await pilot.pause()
        async with asyncio.timeout(30):
            while app.is_running and not has_recovered(app):
                await pilot.pause(0.02)
        assert app.is_running


@pytest.mark.slow
@synchronous
async def test_a_screen_ignores_a_size_that_the_terminal_no_longer_has():
    """Or two sizes in its queue would take turns for ever."""
    async with TttApp().run_test() as pilot:
        screen, old = pilot.app.screen, Size(150, 40)
        await pilot.pause()
        screen.post_message(events.Resize(old, old))
        await pilot.pause()
        assert screen.outer_size == (80, 24)


@pytest.mark.slow
@synchronous
async def test_a_list_can_be_paged_before_it_is_laid_out():
    async with TttApp().run_test() as pilot:
        choices = Choices("one", "two")
        choices.display = False
        await pilot.app.screen.mount(choices)
        choices.action_page_down()
        assert choices.highlighted == 0


@pytest.mark.slow
@synchronous
async def test_a_screen_stops_its_workers_before_its_widgets_go(tmp_path):
    async def retitle_for_ever():
        while True:
            screen.retitle("busy")
            await asyncio.sleep(0)

    screen = old_lineups(tmp_path)
    async with TttApp(screen).run_test() as pilot:
        worker = screen.run_worker(retitle_for_ever())
        await pilot.app.pop_screen()
        await pilot.pause(0)
        assert worker.is_cancelled
        assert pilot.app.is_running


@pytest.mark.slow
@synchronous
async def test_a_little_mashing(tmp_path):
    await survives(tmp_path, "game", seed=0, bursts=5)


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("seed", [1, 2])
@synchronous
async def test_a_lot_of_mashing(tmp_path, start, seed):
    await survives(tmp_path, start, seed, bursts=30)
