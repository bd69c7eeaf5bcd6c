"""The pages that the site's menu leads to."""

from collections.abc import Callable, Iterator
from itertools import groupby

from engine.competition.projects.project import Project
from engine.competition.projects.recent_games import start_of_last_day
from engine.competition.projects.statistics import Phase, Statistics
from engine.report.news.digest import digest
from engine.report.news.final_page import final_page
from engine.report.pages import Page, Section, linked_row, nonempty_section
from engine.report.projects import statistics
from engine.report.projects.feats import feat_tables
from engine.report.projects.leaders import leader_tables
from engine.report.projects.links import game_words, team_words
from engine.report.projects.results import occasion, period_of, score, series_table, short_date
from engine.report.projects.standings import race_charts, standing_tables
from engine.report.record_book.entries import project_entries
from engine.report.record_book.page import CHAMPIONS, record_book
from engine.report.tables import Table, text_columns

_LEADERS = 10


def menu_pages(project: Project) -> dict[str, Page]:
    """By their names in the menu. The first is the front page."""
    phases = Statistics(project).phases()
    makers: dict[str, Callable[[Phase], list[Table]]] = {
        "Leaders": lambda phase: leader_tables(project, phase, _LEADERS),
        "Teams": lambda phase: [statistics.club_table(project, phase)],
        "Batting": lambda phase: [statistics.batting_table(project, phase)],
        "Pitching": lambda phase: [statistics.pitching_table(project, phase)],
        "Fielding": lambda phase: [statistics.fielding_table(project, phase)],
    }
    parts = {
        "Standings" if project.schedule else "Series": [
            nonempty_section("", [*standing_tables(project), series_table(project)]),
            nonempty_section("", race_charts(project)),
        ],
        "Games": list(_games(project)),
    }
    for name, make in makers.items():
        parts[name] = [
            nonempty_section(phase if len(phases) > 1 else "", make(phase)) for phase in phases
        ]
    parts["Feats"] = [nonempty_section("", feat_tables(project))]
    parts["Records"] = _records(project)
    if project.draw.champion is None:
        pages = {"News": digest(project, start_of_last_day(project))}
    else:
        pages = {"Champions": final_page(project)}
    for name, sections in parts.items():
        if kept := [section for section in sections if section.blocks]:
            pages[name] = Page(name, "", kept)
    return pages


def _records(project: Project) -> list[Section]:
    """The record book of this competition alone, so that an export depends on no other save."""
    book = record_book([project_entries(project)], names_saves=False)
    return [x for x in book.sections if x.title != CHAMPIONS and isinstance(x.blocks[0], Table)]


def _games(project: Project) -> Iterator[Section]:
    columns = tuple(text_columns("Date", "Visitors", "Home", "Score", "Round"))
    for period, fixtures in groupby(project.fixtures(), lambda each: period_of(project, each)):
        rows = []
        for fixture in fixtures:
            result = project.results.get(fixture.key)
            teams = (team_words(project, club) for club in fixture.clubs)
            runs = result and game_words(score(result), result)
            rows.append(
                linked_row((short_date(project, fixture.day), *teams, runs, occasion(fixture)))
            )
        yield Section(period, [Table("", columns, rows)])
