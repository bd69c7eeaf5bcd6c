"""What a replayed game costs, as a multiple of merely throwing its dice; and its memory."""

import argparse
import os
import subprocess
import sys
import tempfile
from bisect import bisect
from json import loads
from random import Random
from time import process_time
from typing import NamedTuple

from engine.rulebooks.rulesets import RULESET, STANDARD

_BATTERS_PER_GAME = 76
_TTT = "import sys; from ttt_tui.cli import main; sys.exit(main())"


class Run(NamedTuple):
    games: int
    seconds: float  # Of CPU, start-up and rating included.
    megabytes: float


def floor_seconds(games: int = 20_000) -> float:
    """The least that Python could spend on a game: two throws, a look-up and a tally a batter."""
    random, ranges, counts = Random(1).random, [0.03, 0.04, 0.09, 0.26, 0.8], [0] * 7
    started = process_time()
    for _ in range(games * _BATTERS_PER_GAME):
        counts[-1 if random() < 0.09 else bisect(ranges, random())] += 1
    return (process_time() - started) / games


def replay(year: int, times: int, game: str, ruleset: str) -> Run:
    """One run of the real command. `os.wait4` needs Linux or macOS."""
    words = f"replay {year} --times {times} --jobs 1 --seed 1 --game {game} --json".split()
    words += ["--ruleset", ruleset]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        environment = os.environ | {"TTT_DATA_DIR": folder}
        child = subprocess.Popen(
            [sys.executable, "-c", _TTT, *words], stdout=output, env=environment
        )
        _, status, used = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"`ttt {' '.join(words)}` failed.")
        output.seek(0)
        games = loads(output.read())["games"]
    per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return Run(games, used.ru_utime + used.ru_stime, used.ru_maxrss / per_megabyte)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--year", type=int, default=2019)
    parser.add_argument("--games", nargs="+", default=["ttt"], help="the dice games to time")
    parser.add_argument("--ruleset", choices=RULESET.choices, default=STANDARD)
    parser.add_argument("--rounds", type=int, default=3, help="how many runs to take the best of")
    parser.add_argument("--memory", action="store_true", help="compare 10 replays with 100")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")

    floors, runs = [], {game: list[Run]() for game in args.games}
    for _ in range(args.rounds):  # In turn, so that any drift in speed touches both alike.
        floors.append(floor_seconds())
        for game, own in runs.items():
            own.append(replay(args.year, 3, game, args.ruleset))
    print(f"dice floor: {min(floors) * 1e6:.1f} µs a game")
    for game, own in runs.items():
        cost = min(run.seconds / run.games for run in own)
        print(f"{game}: {cost * 1e6:.0f} µs a game, {cost / min(floors):.0f} times the floor")
    if args.memory:
        few, many = (
            replay(args.year, times, args.games[0], args.ruleset).megabytes for times in (10, 100)
        )
        print(
            f"memory: {few:.0f} MB for 10 replays, {many:.0f} MB for 100 ({many / few:.2f} times)"
        )


if __name__ == "__main__":
    main()
