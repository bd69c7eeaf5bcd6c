"""Naming, moving and removing saves, whether they are files or folders."""

import shutil
from datetime import datetime
from itertools import count
from pathlib import Path

from engine.errors import StorageError

MANIFEST = "project.toml"


def safe_name(text: str) -> str:
    """
    >>> safe_name("Ruth / Gehrig: 1927")
    'Ruth-Gehrig-1927'
    """
    return "-".join("".join(each if each.isalnum() else " " for each in text).split())[:40]


def new_path(folder: Path, title: str, suffix: str = "") -> Path:
    """A name that nothing in the folder has, which says when and what. Nothing is written yet."""
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{safe_name(title)}".rstrip("-")
    names = (stem + (f"-{number}" if number > 1 else "") + suffix for number in count(1))
    return next(path for name in names if not (path := folder / name).exists())


def top_of(path: Path) -> Path:
    """The file that begins with a save's summary."""
    return path / MANIFEST if path.is_dir() else path


def hidden(path: Path) -> Path:
    """Where a folder is built or taken apart, so that no list ever shows half of one."""
    return path.with_name(f".{path.name}.tmp")


def move(old: Path, new: Path) -> None:
    try:
        old.rename(new)
    except OSError as error:
        raise StorageError(f"Cannot move {old} to {new}: {error.strerror}.") from error


def remove(path: Path) -> None:
    try:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path.rename(hidden(path)))
        else:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot delete {path}: {error.strerror}.") from error
