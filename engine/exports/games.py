"""Writes one game in any of the formats."""

from collections.abc import Mapping
from pathlib import Path

from engine.baseball.game import Game
from engine.exports.html import game_html
from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.spreadsheet import game_csv
from engine.exports.text import game_text
from engine.exports.writing import write_export

FORMATS = ("text", "html", "csv", "retrosheet")


def export_game(game: Game, readings: Mapping[str, str], format: str, out: Path) -> None:
    """`readings` are the charts'. For Retrosheet's files, `out` is a folder."""
    match format:
        case "text":
            write_export(out, game_text(game, readings))
        case "html":
            write_export(out, game_html(game, readings))
        case "csv":
            write_export(out, game_csv(game))
        case _:
            with RetrosheetWriter(out) as writer:
                writer.add(game)
