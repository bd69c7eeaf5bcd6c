"""The player's `charts` folder, where each file is named for the chart that it replaces."""

import os
import re
from pathlib import Path
from string import Template

import assets
from engine.errors import StorageError
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.rulebook import Rulebook
from engine.storage import files
from engine.text.spelling import find_name, suggestion


def charts_dir() -> Path:
    return files.data_dir() / "charts"


def bundled_paths() -> dict[str, str]:
    """Where each chart of any game is in the assets, by name."""
    paths = (path for book in RULEBOOKS.values() for path in paths_of(book))
    return {path.rpartition("/")[2]: path for path in paths}


def chart_name(text: str, place: object = None) -> str:
    """The chart that a file's stem or a typed name means."""
    known = sorted(bundled_paths())
    if (name := find_name(text, known)) is None:
        subject = f"{place} is not named for a chart" if place else f"There is no chart {text!r}"
        raise StorageError(f"{subject}. {suggestion(text, known)}")
    return name


def custom_chart_files() -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(charts_dir().glob("[!.]*.[tT][oO][mM][lL]")):
        if found.setdefault(name := chart_name(path.stem, path), path) != path:
            raise StorageError(f"{path} and {found[name]} are the same chart. Remove one.")
    return found


def read_chart(path: Path) -> Source:
    return Source(files.read_text(path), str(path), is_custom=True)


def custom_charts() -> dict[str, Source]:
    return {name: read_chart(path) for name, path in custom_chart_files().items()}


def write_out(name: str) -> Path:
    """Copy a bundled chart into the folder, with notes on how to edit it."""
    path = custom_chart_files().get(name, charts_dir() / f"{name}.toml")
    if os.path.lexists(path):
        raise StorageError(
            f"{path} is there already, and was left alone. Delete it to start again."
        )
    files.write_atomically(path, _annotated(name))
    return path


def paths_of(book: Rulebook) -> tuple[str, ...]:
    added = dict.fromkeys(path for addition in book.additions for path in addition.chart_paths)
    return (*book.chart_paths, *added, *book.house_chart_paths)


def _annotated(name: str) -> str:
    text = assets.read(f"charts/{bundled_paths()[name]}.toml")
    games = [x.title for x in RULEBOOKS.values() if bundled_paths()[name] in paths_of(x)]
    text = re.sub(r'(?m)^origin = "(\w+)"$', r'origin = "player"  # It was "\1".', text, count=1)
    head, *notes = assets.read("help/own_chart.txt").split("\n\n")
    for note in notes:
        heading, _, words = note.partition("\n")
        text = text.replace(f"\n{heading}", f"\n{words.strip()}\n{heading}", 1)
    return f"{Template(head).substitute(games=' and '.join(games), name=name)}\n\n{text}"
