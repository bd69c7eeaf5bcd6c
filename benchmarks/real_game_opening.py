"""How long a real game takes to open, beside a save of a finished dice game between its teams.

python -m benchmarks.real_game_opening NYN198610250

The game's season must be stored. Each opening is the first in a new process, after its imports,
and is timed by the processor until the screen's report is ready.
"""

import subprocess
import sys
import tempfile
import time
from argparse import SUPPRESS, ArgumentParser, RawDescriptionHelpFormatter
from dataclasses import replace
from pathlib import Path

from engine.errors import TttError
from engine.history.games import open_game
from engine.history.starts import Start
from engine.history.stepping import Stepper
from engine.match.match import Match
from engine.report.live import LiveReporter
from engine.rulebooks.registry import rulebook
from engine.setup.takeovers import setup_from
from engine.storage import locks
from engine.storage.game_file import GameFile
from engine.storage.opening import open_save
from engine.storage.settings import Settings

ROUNDS = 5


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("game", help="Retrosheet's id")
    parser.add_argument("--once", action="store_true", help=SUPPRESS)
    args = parser.parse_args()
    if args.once:
        print(_seconds_to_open(args.game))
        return
    with tempfile.TemporaryDirectory() as folder:
        try:
            save = _write_save(args.game, Path(folder, "game.toml"))
        except TttError as error:
            parser.error(str(error))
        rounds = [[_in_new_process(each) for each in (args.game, save)] for _ in range(ROUNDS)]
    real, saved = map(min, zip(*rounds, strict=True))
    print(f"Real game {real * 1000:.0f} ms, save {saved * 1000:.0f} ms: {real / saved:.2f} times")


def _write_save(game_id: str, path: Path) -> str:
    settings = Settings()
    setup = setup_from(Start(game_id), settings, settings.rules(rulebook(settings.game)), seed=1)
    match = Match(replace(setup, takeover=None), (False, True))
    match.simulate(to_the_end=True)
    GameFile(path, match).save()
    locks.release(path)
    return str(path)


def _in_new_process(name: str) -> float:
    command = [sys.executable, "-m", "benchmarks.real_game_opening", name, "--once"]
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def _seconds_to_open(name: str) -> float:
    start = time.process_time()
    if name.endswith(".toml"):
        save = open_save(Path(name))
        assert isinstance(save, GameFile)
        LiveReporter(save.match).report()
    else:
        Stepper(open_game(name)).report()
    return time.process_time() - start


if __name__ == "__main__":
    main()
