"""Reads pages as a person would: by the names of their tables, rows and columns."""

import shutil
from pathlib import Path

from engine.competition.projects.stints import PlayerKey
from engine.report.pages import Chart, Linked, Prose
from engine.report.tables import Table
from engine.storage.project_folder import ProjectFolder

OLD_SAVE = Path(__file__).parents[1] / "fixtures/project-format-1"


def old_folder(folder):
    return ProjectFolder.open(shutil.copytree(OLD_SAVE, folder / "project"))


def blocks(page, section=None):
    return [x for each in page.sections if section in (None, each.title) for x in each.blocks]


def tables(page, section):
    return [block for block in blocks(page, section) if isinstance(block, Table)]


def table(page, section, title):
    return next(each for each in tables(page, section) if each.title == title)


def rows(table):
    """Each row's values, by heading."""
    return [dict(zip(table.headings, row.values, strict=True)) for row in table.rows]


def printed(table):
    """Each row's text by heading, under the words that start the row."""
    texts = map(table.cells, table.rows)
    return {each[0].strip(): dict(zip(table.headings, each, strict=True)) for each in texts}


def words(page, section=None):
    prose = [block for block in blocks(page, section) if isinstance(block, Prose)]
    return " ".join(each.text for block in prose for each in block.sentences)


def links(shown):
    for block in shown:
        if isinstance(block, Table):
            yield from (link for row in block.rows for link in row.links.values())
        elif isinstance(block, Prose):
            parts = (part for each in block.sentences for part in each.parts)
            yield from (part.link for part in parts if isinstance(part, Linked))
        elif isinstance(block, Chart):
            yield from (curve.link for curve in block.curves if curve.link)


def key(project, club, player_id):
    return PlayerKey(club, [each.id for each in project.clubs.team(club).players].index(player_id))
