"""Competitions to tell of, and the words of their pages."""

import shutil
from functools import cache
from pathlib import Path

from engine.competition.projects.project import create_project
from engine.competition.projects.stretches import play_out
from engine.competition.ready_made import postseasons, real_postseason, real_season
from engine.report.pages import Prose
from engine.report.tables import Table
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import saves_dir
from tests.competition.projects import EIGHT, new_plan

FIXTURES = Path(__file__).parents[1] / "fixtures"


def stored(name="stored"):
    """The first release's save: 8 games of a league of four, with playoffs to come."""
    folder = ProjectFolder.open(shutil.copytree(FIXTURES / "project-format-1", saves_dir() / name))
    folder.abandon()
    return folder


def league(clubs=EIGHT[:2], games=30, mine=(0,)):
    plan = new_plan("season", clubs)
    plan.games, plan.mine = games, frozenset(mine)
    return create_project(plan)


def win(project, *winners):
    """Type a score of 5-2 for each of the next games."""
    for winner in winners:
        fixture = project.draw.upcoming[0]
        project.enter_score(fixture, *((5, 2) if fixture.away == winner else (2, 5)))


def short_season(year, leagues, games, mine=""):
    plan = real_season(year, leagues)
    plan.games, plan.as_played = games, None
    plan.mine = frozenset(n for n, club in enumerate(plan.clubs) if club.code == mine)
    return create_project(plan)


@cache
def world_series_of_1975():
    final = next(each for each in postseasons() if each.title == "1975 World Series")
    project = create_project(real_postseason(final))
    play_out(project)
    return project


def blocks(page, kind):
    return [x for section in page.sections for x in section.blocks if isinstance(x, kind)]


def prose(page):
    """Under each title."""
    return {x.title: " ".join(each.text for each in x.sentences) for x in blocks(page, Prose)}


def rows(page, title):
    (table,) = (each for each in blocks(page, Table) if each.title == title)
    return [table.cells(row) for row in table.rows]
