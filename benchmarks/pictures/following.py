"""Runs a `ttt` command without a terminal, as a new player would, and presses keys in it."""

import asyncio
import os
import shlex
from collections.abc import Callable, Sequence
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from textual.strip import Strip

from engine.storage import locks
from tests.app.driving import rows, shown, type_fast
from ttt_tui.app import TttApp
from ttt_tui.cli import main

SEED = 1


class Step(NamedTuple):
    keys: str  # Textual's names, with spaces between. Text in quotes is typed.
    expected: str  # Words that the screen must then show.
    picture: str = ""


class Tour(NamedTuple):
    command: str
    steps: Sequence[Step]
    size: tuple[int, int] = (100, 30)


def follow(tour: Tour, take: Callable[[str, Sequence[Strip]], object]) -> None:
    """Call `take` with the name and the rows of each picture."""

    async def press_keys(app: TttApp) -> None:
        async with app.run_test(size=tour.size) as pilot:
            await type_fast(pilot)
            for step in tour.steps:
                for word in shlex.split(step.keys, posix=False):
                    keys = word.strip('"') if word.startswith('"') else [word]
                    await type_fast(pilot, *keys)
                screen = shown(app)
                assert step.expected in screen, f"{step} led to this screen:\n{screen}"
                if step.picture:
                    take(step.picture, rows(app))

    with (
        TemporaryDirectory() as folder,
        patch.dict(os.environ, TTT_DATA_DIR=folder, COLORTERM="truecolor", TERM="xterm-256color"),
        patch("secrets.randbelow", return_value=SEED),
        patch("ttt_tui.cli.launch.has_terminal", return_value=True),
        patch("ttt_tui.cli.launch.TttApp.run", autospec=True) as run,
    ):
        os.environ.pop("NO_COLOR", None)
        assert main(shlex.split(tour.command)[1:]) == 0, tour.command
        [app] = run.call_args.args
        try:
            asyncio.run(press_keys(app))
        finally:
            locks.release_all()
