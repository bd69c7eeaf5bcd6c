"""What a large project costs: opening a finished 2,430-game season, its pages, and saving a play.

Each figure is the best of several, taken in turn with its yardstick. A miss exits 1.

A page's processor time is taken in a new process, from opening the save to laying the page out.
Its yardstick is opening the save and reading every card, which any list of leaders must do.
That is about what the first release took to open its leaders.
"""

import shutil
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from engine.competition.projects.recent_games import start_of_last_day
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.stints import PlayerKey
from engine.competition.projects.stretches import Stretch, Until
from engine.competition.ready_made import real_season
from engine.match.match import Match
from engine.report.career_page import career_page
from engine.report.columns import natural_widths
from engine.report.live import LiveReporter
from engine.report.news.digest import digest
from engine.report.news.final_page import final_page
from engine.report.projects.background import background_of
from engine.report.projects.feats import feat_tables
from engine.report.projects.game_page import game_page
from engine.report.projects.leaders import leader_tables
from engine.report.projects.player_page import player_page
from engine.report.projects.standings import race_charts, standing_tables
from engine.report.projects.statistics import (
    batting_table,
    club_table,
    fielding_table,
    pitching_table,
)
from engine.report.projects.team_page import team_page
from engine.report.record_book.entries import project_entries
from engine.storage.project_folder import ProjectFolder
from ttt_tui.widgets.page_layout import lay_out

OPENING, LAST_TO_FIRST = 1.0, 1.25  # Seconds; and a ratio, which allows for a disk's noise.
PAGE_TO_CARDS = 2.0
ROUNDS, PAGE_ROUNDS, PLAYS, WIDTH = 5, 3, 40, 120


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


def every_card(project):
    for club in range(len(project.clubs)):
        project.clubs.team(club)
    return []


def first_tab(page):
    return page.sections[0].blocks


def man(project, team, player_id):
    club = [entry.id for entry in project.config.entries].index(team)
    return PlayerKey(club, [each.id for each in project.clubs.team(club).players].index(player_id))


def player(team, player_id):
    return lambda project: first_tab(
        player_page(Statistics(project), man(project, team, player_id))
    )


def last_scheduled_game(project):
    result = project.results[project.schedule[-1].key]
    LiveReporter(project.match_of(result)).report()  # For the scorecards.
    return first_tab(game_page(Statistics(project), result, project.game_of(result)))


def last_lineup_card(project):
    fixture = project.schedule[-1]
    background_of(project, fixture, project.setup(fixture))
    return []


def listed(table):
    """A long list draws only the rows in view, but measures them all."""

    def make(project):
        made = table(project, Phase.SCHEDULED)
        natural_widths(made, list(map(made.cells, made.rows)))
        return []

    return make


YARDSTICK = "every card"
PAGES = {
    YARDSTICK: every_card,
    "standings and races": lambda project: [*standing_tables(project), *race_charts(project)],
    "leaders": lambda project: leader_tables(project, Phase.SCHEDULED),
    "feats": feat_tables,
    "teams": listed(club_table),
    "batting": listed(batting_table),
    "pitching": listed(pitching_table),
    "fielding": listed(fielding_table),
    "a batter": player("2023-ATL", "acunaro01"),
    "a pitcher with three teams": player("2023-CHA", "giolilu01"),
    "a team": lambda project: first_tab(team_page(Statistics(project), 0)),
    "a game": last_scheduled_game,
    "the last game's lineup card": last_lineup_card,
    "a day's news": lambda project: first_tab(digest(project, start_of_last_day(project))),
    "the final page": lambda project: first_tab(final_page(project)),
    "a 22-year career": lambda project: first_tab(career_page("pujolal01")),
}


def seconds_to_open(path, name):
    began = time.process_time()
    lay_out(PAGES[name](ProjectFolder.open(path).project), WIDTH, ())
    return time.process_time() - began


def measure_pages(path):
    """Whether every page is quick enough."""
    times = {name: [] for name in PAGES}
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for _ in range(PAGE_ROUNDS):
            for name, taken in times.items():
                taken.append(pool.submit(seconds_to_open, path, name).result())
    ratios = {name: min(taken) / min(times[YARDSTICK]) for name, taken in times.items()}
    print("Opening it at a page, and the ratio to reading every card:")
    for name, ratio in ratios.items():
        print(f"  {name:28}{min(times[name]):5.2f} s{ratio:6.2f}")
    return max(ratios.values()) <= PAGE_TO_CARDS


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
    reading_records = seconds(lambda: project_entries(ProjectFolder.open(season.path).project))
    size = sum(path.stat().st_size for path in season.path.rglob("*"))
    (season.path / "totals.json").unlink()
    rebuilding = seconds(lambda: ProjectFolder.open(season.path).save())

    print(f"Simulating and saving {games:,} games: {simulating:.1f} s, {size / 1e6:.0f} MB on disk")
    print(f"Opening it at its standings: {opening:.2f} s, {rebuilding / opening:.0f} times as fast")
    print(f"  as rebuilding its totals from the logs ({rebuilding:.1f} s)")
    print(f"Reading it for the record book, once after each change: {reading_records:.1f} s")
    print(f"Saving a play: {in_first * 1e3:.2f} ms in game 1, {in_last * 1e3:.2f} ms in the last")
    print(f"  ratio {in_last / in_first:.2f}")
    pages_are_quick = measure_pages(season.path)
    return pages_are_quick and opening <= OPENING and in_last / in_first <= LAST_TO_FIRST


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        passed = measure(Path(folder))
    sys.exit(not passed)
