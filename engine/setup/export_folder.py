"""Exports a game into the data folder, under a name that nothing else has."""

import os
from datetime import date
from itertools import count
from pathlib import Path

from engine.exports.games import FORMATS, export_game
from engine.match.match import Match
from engine.report.background import Background
from engine.storage import files
from engine.storage.paths import safe_name


def export_to_data_dir(match: Match, format: str, background: Background | None = None) -> Path:
    """Return the new file; or for Retrosheet's files, the new folder."""
    folder = files.data_dir() / "exports"
    stem = f"{date.today()}-{safe_name(match.setup.title)}"
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    paths = (folder / (each + FORMATS[format].ending) for each in stems)
    out = next(path for path in paths if not os.path.lexists(path))
    export_game(match.game, match.setup.rules.charts.readings, format, out, background)
    return out
