"""Ten times the usual input should cost about ten times as much, and too much be refused quickly.

Each figure is the best of several in CPU time, taken in turn with its yardstick. A miss exits 1.
"""

import os
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine import limits
from engine.errors import TttError
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.storage import files
from engine.storage.game_file import GameFile
from engine.storage.saves import list_saves

FIXTURE = files.read_text(Path(__file__).parents[1] / "tests/fixtures/game-format-1.toml")
MOST_RATIO, ROUNDS = 13, 5
PLAYS, PLAYERS, SAVES, READINGS = 80, 50, 30, 50  # What is usual.


def game_with(folder, plays, players):
    """The fixture, with a scoreless game of this length and this many more men."""
    head, _, _ = FIXTURE.partition("log = ")
    first = head.index("[[teams.players]]")
    man = head[first : head.index("[[teams.players]]", first + 1)]
    text = head.replace("[charts]", man * players + "[charts]")
    log = "swing | strikeout Bx1(2) | first 3d6+d20 1-5-6:1 no_walk=260\n" * plays
    path = folder / "game.toml"
    files.write_atomically(
        path, f"{text}log = '''\n{log}'''\n".replace("= 16\n", f"= {plays}\n", 1)
    )
    return path


def opening(folder, times):
    return partial(GameFile.open, game_with(folder, PLAYS * times, PLAYERS * times))


def saving(folder, times):
    return opening(folder, times)().save


def listing(folder, times):
    for number in range(SAVES * times):
        files.write_atomically(folder / "saves" / f"{number}.toml", FIXTURE, sync=False)

    def job():
        os.environ["TTT_DATA_DIR"] = str(folder)
        assert len(list_saves()) == SAVES * times

    return job


def charting(_, times):
    lines = "".join(f'extra_{number} = "Some words."\n' for number in range(READINGS * times))
    return partial(rulebook("ttt").rules, {}, {"errors": Source(f"[readings]\n{lines}", "mine")})


def seconds(job):
    began = time.process_time()
    job()
    return time.process_time() - began


def refusal(path):
    with suppress(TttError):
        GameFile.open(path)
        sys.exit(f"{path} was not refused.")


def measure(scratch):
    passed = True
    jobs = {"Opening a game": opening, "Saving it": saving, "Listing saves": listing}
    for number, (name, make) in enumerate((jobs | {"Reading a chart": charting}).items()):
        pair = [make(scratch / f"{number}-{times}", times) for times in (1, 10)]
        taken = [[seconds(job) for job in pair] for _ in range(ROUNDS)]
        usual, large = map(min, zip(*taken, strict=True))
        print(f"{name}: {usual * 1e3:.1f} ms, and {large / usual:.1f} times that for ten times")
        passed &= large / usual <= MOST_RATIO
    too_much = {
        "size": "#" * (limits.MOST_BYTES + 1),
        "brackets": "a = " + "[" * 1_000_000,
        "dotted keys": "a." * 1_000_000,
        "items": "a = [" + "1," * 2 * limits.MOST_ITEMS + "]",
    }
    for name, text in too_much.items():
        files.write_atomically(path := scratch / "too-much.toml", text)
        print(f"Refusing for its {name}: {seconds(partial(refusal, path)) * 1e3:.0f} ms")
    return passed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        passed = measure(Path(folder))
    sys.exit(not passed)
