"""Writes a project's exports where the player asks."""

from pathlib import Path

from engine.competition.projects.project import Project
from engine.exports.projects import project_csv, project_html, project_text
from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.writing import write_export


def export_project(project: Project, format: str, out: Path) -> None:
    """For CSV, a folder gets three tables, and a name with a suffix gets the players' alone."""
    match format:
        case "text":
            write_export(out, project_text(project))
        case "html":
            write_export(out, project_html(project))
        case "csv" if out.suffix and not out.is_dir():
            write_export(out, project_csv(project)["players"])
        case "csv":
            for name, text in project_csv(project).items():
                write_export(out / f"{name}.csv", text)
        case _:
            with RetrosheetWriter(out) as writer:
                for result in project.ledger.in_order():
                    if result.has_log:
                        writer.add(project.clubs.game(result))
