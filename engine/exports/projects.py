"""A tournament or a season as HTML, CSV or text."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Statistics
from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.site.writer import site_in_one_file, write_site
from engine.exports.spreadsheet import STAT_HEADINGS, CsvValue, stat_cells, table_csv
from engine.exports.writing import write_export, write_exports
from engine.report.columns import table_text
from engine.report.projects import statistics
from engine.report.projects.feats import feat_tables
from engine.report.projects.leaders import leader_tables
from engine.report.projects.results import (
    game_table,
    project_status,
    series_table,
)
from engine.report.projects.standings import standing_tables
from engine.report.tables import Table, TableRow


def project_csv(project: Project) -> dict[str, str]:
    """The players, the clubs and the games, each as a file's text under its name."""
    figures, entries = Statistics(project), project.config.entries
    phases = figures.phases()
    players: list[list[CsvValue]] = []
    for phase in phases:
        for club, entry in enumerate(entries):
            for _, player, own in figures.seasons(phase, club):
                cells = stat_cells(own.batting, own.pitching if own.pitching.games else None)
                players.append([phase, entry.title, player.id, player.name, *cells])
    tables = {phase: statistics.club_table(project, phase) for phase in phases}
    clubs = [[phase, *_figures(line)] for phase, table in tables.items() for line in table.rows]
    games = game_table(project)
    return {
        "players": table_csv(("phase", "team", "id", "name", *STAT_HEADINGS), players),
        # Scripts know the first column of this file as `Club`.
        "clubs": table_csv(("phase", "Club", *tables[phases[0]].headings[1:]), clubs),
        "games": table_csv(games.headings, map(_figures, games.rows)),
    }


def project_text(project: Project) -> str:
    blocks = [f"{project.config.title}: {project_status(project)}"]
    for heading, tables in _sections(project):
        blocks += [heading.upper(), *map(table_text, tables)]
    return "\n\n".join(blocks) + "\n"


def _sections(project: Project) -> Iterator[tuple[str, Sequence[Table]]]:
    sections = [("Results", [*standing_tables(project), series_table(project)])]
    phases = Statistics(project).phases()
    for phase in phases:
        of = f", {phase.lower()}" if len(phases) > 1 else ""
        makers = (statistics.batting_table, statistics.pitching_table, statistics.fielding_table)
        tables = [statistics.club_table(project, phase), *(make(project, phase) for make in makers)]
        sections.append((f"Leaders{of}", leader_tables(project, phase)))
        sections.append((f"Statistics{of}", tables))
    sections += [("Feats", feat_tables(project)), ("Schedule", [game_table(project)])]
    for heading, section in sections:
        if filled := [table for table in section if table.rows]:
            yield heading, filled


def _figures(line: TableRow) -> list[CsvValue]:
    return [
        "" if value is None else round(value, 4) if isinstance(value, float) else value
        for value in line.values
    ]


def export_project(project: Project, format: str, out: Path) -> None:
    """For CSV, a folder gets three tables, and a name with a suffix gets the players' alone."""
    match format:
        case "text":
            write_export(out, project_text(project))
        case "html":
            write_export(out, site_in_one_file(project))
        case "csv" if out.suffix and not out.is_dir():
            write_export(out, project_csv(project)["players"])
        case "csv":
            tables = project_csv(project)
            write_exports(out, ((f"{name}.csv", text) for name, text in tables.items()))
        case _:
            with RetrosheetWriter(out) as writer:
                _write_dated(project, writer)


def export_site_and_tables(
    project: Project, out: Path, as_folder: bool, tell: Callable[[str], None]
) -> Path:
    """The CSV files and the site, in one folder. It returns the site's front page."""
    export_project(project, "csv", out)
    if as_folder:
        return write_site(project, out / "site", tell)
    front = out / "project.html"
    write_export(front, site_in_one_file(project, tell))
    return front


def _write_dated(project: Project, writer: RetrosheetWriter) -> None:
    """An event file is of its home team's year, so a date in another year is left to the writer."""
    for result in sorted(project.totals.in_order(), key=lambda each: each.fixture.day):
        if result.has_log:
            game, day = project.game_of(result), project.date_of(result.fixture.day)
            writer.add(game, day if day.year == game.home.team.year else None)
