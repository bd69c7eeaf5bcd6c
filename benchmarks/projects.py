"""What a large project costs: opening a finished 2,430-game season, and saving a play in it.

Each figure is the best of several, taken in turn with its yardstick. A miss exits 1.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

from engine.competition.projects.statistics import Phase
from engine.competition.projects.stretches import Stretch, Until
from engine.competition.ready_made import real_season
from engine.match.match import Match
from engine.report.project_standings import standing_tables
from engine.report.project_statistics import leader_tables
from engine.storage.project_folder import ProjectFolder

OPENING, LAST_TO_FIRST = 1.0, 1.25  # Seconds; and a ratio, which allows for a disk's noise.
ROUNDS, PLAYS = 5, 40


def seconds(job):
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def simulate(folder, games=None):
    """Play until the project has this many games, or to its end."""
    for day in Stretch(folder.project, Until.END).days(past_mine=True):
        if len(folder.project.results) == games:
            break
        folder.simulate(day[: games - len(folder.project.results)] if games else day)
    folder.save()


def half_played(folder):
    fixture = folder.project.draw.upcoming[0]
    file = folder.start(fixture, Match(folder.project.setup(fixture), (True, True)))
    for _ in range(PLAYS):
        file.match.autoplay()
    return file


def measure(scratch):
    plan = real_season(2023, "AL+NL")
    season = ProjectFolder.create(plan, scratch / "season")
    first = half_played(ProjectFolder.open(shutil.copytree(season.path, scratch / "first")))
    games = len(season.project.schedule)
    simulating = seconds(lambda: simulate(season, games - 1))
    last = half_played(season)
    saves = [(seconds(first.save), seconds(last.save)) for _ in range(20 * ROUNDS)]
    in_first, in_last = map(min, zip(*saves, strict=True))
    simulate(season)

    def reopen():
        standing_tables(ProjectFolder.open(season.path).project)

    opening = min(seconds(reopen) for _ in range(ROUNDS))
    leaders = seconds(
        lambda: leader_tables(ProjectFolder.open(season.path).project, Phase.SCHEDULED)
    )
    size = sum(path.stat().st_size for path in season.path.rglob("*"))
    (season.path / "totals.json").unlink()
    rebuilding = seconds(reopen)

    print(f"Simulating and saving {games:,} games: {simulating:.1f} s, {size / 1e6:.0f} MB on disk")
    print(f"Opening it at its standings: {opening:.2f} s, {rebuilding / opening:.0f} times as fast")
    print(f"  as rebuilding its totals from the logs ({rebuilding:.1f} s)")
    print(f"Opening it at its leaders, which reads every card: {leaders:.2f} s")
    print(f"Saving a play: {in_first * 1e3:.2f} ms in game 1, {in_last * 1e3:.2f} ms in the last")
    print(f"  ratio {in_last / in_first:.2f}")
    return opening <= OPENING and in_last / in_first <= LAST_TO_FIRST


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        passed = measure(Path(folder))
    sys.exit(not passed)
