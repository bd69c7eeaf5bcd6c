"""Writes one game in any of the formats."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from engine.baseball.game import Game
from engine.exports.html import game_html
from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.spreadsheet import game_csv
from engine.exports.text import game_text
from engine.exports.writing import write_export
from engine.report.background import Background


class ExportFormat(NamedTuple):
    title: str
    about: str
    ending: str  # Of the name of its file or folder.


FORMATS = {
    "text": ExportFormat("Text", "to read or paste", ".txt"),
    "html": ExportFormat("HTML", "a page to share or print", ".html"),
    "csv": ExportFormat("CSV", "for a spreadsheet", ".csv"),
    "retrosheet": ExportFormat("Retrosheet", "event files, for scoring programs", "-retrosheet"),
}
_OTHER_ENDINGS = {".htm": "html", ".text": "text"}


def format_of(out: Path) -> str | None:
    """The format that a name's ending tells, if any.

    >>> [format_of(Path(name)) for name in ("Game.HTM", "1927-retrosheet", "game")]
    ['html', 'retrosheet', None]
    """
    endings = {each.ending: key for key, each in FORMATS.items()} | _OTHER_ENDINGS
    return next((key for end, key in endings.items() if out.name.lower().endswith(end)), None)


def export_game(
    game: Game,
    readings: Mapping[str, str],
    format: str,
    out: Path,
    background: Background | None = None,
) -> None:
    """`readings` are the charts'. For Retrosheet's files, `out` is a folder."""
    match format:
        case "text":
            write_export(out, game_text(game, readings, background))
        case "html":
            write_export(out, game_html(game, readings, background))
        case "csv":
            write_export(out, game_csv(game))
        case _:
            with RetrosheetWriter(out) as writer:
                writer.add(game)
