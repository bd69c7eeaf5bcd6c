"""Kills the app at random moments, and checks that nothing that it had shown is lost.

    python -m benchmarks.kills [--kills N] [--seed N]

Each round starts the real app on a save, in a child process with no terminal, and presses keys as
fast as it takes them. After each, the child reports how far it has got. Once it has been killed,
the save must open at once, hold all that was reported, and agree with one that was never disturbed.
"""

import argparse
import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from textual.events import Key

from engine.baseball.regulations import regulations_of
from engine.competition.config import Format
from engine.competition.projects.stretches import Stretch, Until
from engine.competition.ready_made import real_season
from engine.competition.season.plan import tournament
from engine.errors import TttError
from engine.match.match import Match
from engine.match.setup import Setup
from engine.match.simulation import best_lineups
from engine.rulebooks.registry import DEFAULT_GAME, rulebook
from engine.storage import locks
from engine.storage.game_file import GameFile
from engine.storage.opening import open_save
from engine.storage.project_folder import ProjectFolder
from engine.teams.entering import enter
from rosters import bundle
from ttt_tui.app import TttApp
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.projects.project import ProjectScreen

KINDS = ("game", "tournament", "season")
CLUBS = ("1927-NYA", "1961-NYA", "1906-CHN", "1975-CIN")
LONGEST_LIFE = 0.6  # Seconds, from the child's first report.
NOBODY = (False, False)


def progress(save):
    """Games finished, and plays in the one under way. It never goes down."""
    if isinstance(save, GameFile):
        return 0, len(save.match.turns)
    playing = save.playing
    return len(save.project.results), len(playing[1].match.turns) if playing else 0


def next_keys(screen, kind, random):
    if isinstance(screen, GameScreen):
        if screen.match.game.over:
            return [] if kind == "game" else ["escape"]
        return ["n" if kind == "tournament" and random.random() < 0.7 else "space"]
    if isinstance(screen, ChoiceDialog):
        return ["down", "enter"]  # Watch it.
    if isinstance(screen, ProjectScreen) and screen.project.draw.upcoming:
        return ["e" if kind == "season" else "enter"]
    return []


async def play_until_killed(kind, path):
    first, random = open_save(path), Random()
    async with TttApp(first).run_test() as pilot:
        await pilot.pause()
        while True:
            print(*progress(first), flush=True)
            for key in next_keys(pilot.app.screen, kind, random):
                pilot.app.post_message(Key(key, None))
            await pilot.pause(0)


def make_game(path):
    """A save, and the plays that it has to come."""
    book = rulebook(DEFAULT_GAME)
    rules = book.rules()
    teams = enter([bundle.clubs()[each] for each in CLUBS[:2]], book, rules)
    regulations = regulations_of(teams[1].year, teams[1].league)
    match = Match(Setup(book, rules, regulations, *best_lineups(*teams, regulations), 1), NOBODY)
    GameFile(path, match).save()
    while not match.game.over:
        match.proceed()
    return [turn.play for turn in match.turns]


def make_project(path, plan):
    """A save, and the same project played to its end."""
    ProjectFolder.create(plan, path)
    steady = ProjectFolder.open(shutil.copytree(path, path.with_name(f"{path.name}-steady")))
    for day in Stretch(steady.project, Until.END).days(past_mine=True):
        steady.simulate(day)
    return steady.project


def make(kind, path, season_games):
    if kind == "game":
        return make_game(path)
    if kind == "tournament":
        clubs = [bundle.clubs()[each] for each in CLUBS]
        return make_project(path, tournament("Kills", Format.SINGLE, clubs, 3))
    if not season_games:
        return make_project(path, real_season(1927, "AL"))
    plan = tournament("Kills", Format.SEASON, [bundle.clubs()[each] for each in CLUBS])
    plan.games = season_games
    return make_project(path, plan)


def kill_once(kind, path, random):
    """The last progress that the child reported."""
    command = [sys.executable, "-m", "benchmarks.kills", "--child", kind, str(path)]
    root = Path(__file__).parents[1]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root) as child:
        try:
            reports = [child.stdout.readline()]
            time.sleep(random.uniform(0, LONGEST_LIFE))
            if child.poll() is not None or not reports[0]:
                raise RuntimeError(f"The app ended by itself, in a {kind}.")
        finally:
            child.kill()
        reports += [line for line in child.stdout if line.endswith("\n")]
    return tuple(map(int, reports[-1].split()))


def faults_in(save, path, reported, steady) -> Iterator[str]:
    if progress(save) < reported:
        yield f"it showed {reported} but saved {progress(save)}"
    if list(path.parent.rglob(".*.tmp")):
        yield "a temporary file is left"
    if isinstance(save, GameFile):
        plays = [turn.play for turn in save.match.turns]
        if plays != steady[: len(plays)]:
            yield "its plays differ"
        return
    project = save.project
    if project.totals.recorded != len(project.results):
        yield "a game is counted twice"
    if any(each.runs != steady.results[key].runs for key, each in project.results.items()):
        yield "its scores differ"
    totals = [(each.totals.scheduled, each.totals.series) for each in (project, steady)]
    if is_over(save) and totals[0] != totals[1]:
        yield "its totals differ"


def is_over(save):
    if isinstance(save, GameFile):
        return save.match.game.over
    return not save.project.draw.upcoming


def run(kills, seed, scratch, season_games=0):
    """The faults found, and a count of what was put to the test."""
    random, faults, tally = Random(seed), [], Counter()
    name = {kind: "game.toml" if kind == "game" else kind for kind in KINDS}
    steady = {x: make(x, scratch / "fresh" / x / name[x], season_games) for x in KINDS}
    locks.release_all()
    for number, kind in enumerate(islice(cycle(KINDS), kills), 1):
        path = scratch / kind / name[kind]
        if not path.exists():
            shutil.copytree(scratch / "fresh" / kind, path.parent)
        reported = kill_once(kind, path, random)
        tally[f"kills in a {kind}"] += 1
        if list(path.parent.rglob(".*.tmp")):
            tally["in the middle of a write"] += 1
        try:
            save = open_save(path)
            found = list(faults_in(save, path, reported, steady[kind]))
        except TttError as error:
            found = [str(error)]
        locks.release_all()
        faults += [f"Kill {number}, in a {kind}: {each}" for each in found]
        if found or is_over(save):
            if not found:
                tally[f"{kind}s played to the end"] += 1
            shutil.rmtree(path.parent)
    return faults, tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=200, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--child", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        asyncio.run(play_until_killed(args.child[0], Path(args.child[1])))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TTT_DATA_DIR"] = scratch
        faults, tally = run(args.kills, args.seed, Path(scratch))
    for words, count in tally.items():
        print(f"{count:4} {words}")
    print(*faults, f"{len(faults)} faults in {args.kills} kills", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
