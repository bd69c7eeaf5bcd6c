"""Writes imported statistics to the folder where `rosters.imports` finds them."""

from pathlib import Path

from engine.disk import retrying
from engine.errors import WriteError
from engine.storage import files
from rosters import imports


def keep(name: str, content: bytes) -> Path:
    """Replace one file in one step. Call it last, so that a failed import changes nothing."""
    path = imports.folder() / name
    files.write_atomically(path, content)
    imports.refresh()
    return path


def discard(name: str) -> None:
    path = imports.folder() / name
    try:
        retrying(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise WriteError(f"Cannot delete {path}: {error.strerror}.") from error
    imports.refresh()
