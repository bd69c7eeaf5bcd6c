"""Naming, moving and removing saves, whether they are files or folders."""

import os
import re
import shutil
from datetime import datetime
from itertools import count
from pathlib import Path

from engine.disk import TEMPORARY, retrying
from engine.errors import InUseError, WriteError
from engine.storage import backups, locks

MANIFEST = "project.toml"
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def safe_name(text: str) -> str:
    """
    >>> safe_name("Ruth / Gehrig: 1927")
    'Ruth-Gehrig-1927'
    """
    return "-".join("".join(each if each.isalnum() else " " for each in text).split())[:40]


def new_path(folder: Path, title: str, suffix: str = "") -> Path:
    """An unused name in the folder, made from the time and the title. It is returned locked."""
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{safe_name(title)}".rstrip("-")
    return free_path(folder, stem, suffix)


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    names = (stem + (f"-{number}" if number > 1 else "") + suffix for number in count(1))
    return next(path for name in names if _take(path := folder / name))


def _take(path: Path) -> bool:
    if _WINDOWS_DEVICE.fullmatch(path.stem) or os.path.lexists(path):
        return False
    try:
        locks.claim(path)
    except InUseError:  # Another copy of the app chose it in the same second.
        return False
    return True


def top_of(path: Path) -> Path:
    """The file that begins with a save's summary."""
    return path / MANIFEST if path.is_dir() else path


def is_in_archive(part: Path) -> bool:
    """Whether a file of a project is one of those that its totals are counted from."""
    return part.parent.name in ("cards", "games")


def hidden(path: Path) -> Path:
    """The temporary name of a folder that is being built or deleted. No list of saves shows it."""
    return path.with_name(f".{path.name}{TEMPORARY}")


def move(old: Path, new: Path) -> None:
    try:
        retrying(lambda: old.rename(new))
        if (backup := backups.backup_of(old)).exists():
            retrying(lambda: backup.replace(backups.backup_of(new)))
    except OSError as error:
        raise WriteError(f"Cannot move {old} to {new}: {error.strerror}.") from error


def remove(path: Path) -> None:
    """Delete a save with its backups, unless another copy of the app has it open."""
    with locks.claimed(path):
        try:
            if path.is_dir() and not path.is_symlink():
                gone = retrying(lambda: path.rename(hidden(path)))
                retrying(lambda: shutil.rmtree(gone))
            else:
                # The backup goes first, since one that is left alone means a lost file.
                retrying(lambda: backups.backup_of(path).unlink(missing_ok=True))
                retrying(lambda: path.unlink(missing_ok=True))
        except OSError as error:
            raise WriteError(f"Cannot delete {path}: {error.strerror}.") from error
    locks.discard(path)
