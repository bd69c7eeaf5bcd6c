"""Opens a save of any kind."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import InUseError, NewerError, TttError
from engine.storage import backups, locks, manage_saves
from engine.storage.game_file import GameFile
from engine.storage.saves import Summary, kind_of

if TYPE_CHECKING:
    from engine.storage.draft_file import DraftFile
    from engine.storage.project_folder import ProjectFolder

    Save = GameFile | ProjectFolder | DraftFile


def open_save(path: Path) -> Save:
    """Claim a save and read it, or raise `TttError` and leave it as it is."""
    locks.claim(path)
    try:
        backups.verify(path)
        save = _read(path)
    except TttError:
        locks.release(path)
        raise
    manage_saves.tidy_save(path)
    return save


def copy_to_offer(path: Path, error: TttError) -> Summary | None:
    """The last good copy of a save that would not open, if damage was the reason."""
    return None if isinstance(error, InUseError | NewerError) else manage_saves.last_good_copy(path)


def _read(path: Path) -> Save:
    """A game does not wait for the other kinds to be imported."""
    match kind_of(path):
        case "project":
            from engine.storage.project_folder import ProjectFolder

            return ProjectFolder.open(path)
        case "draft":
            from engine.storage.draft_file import DraftFile, read_draft

            return DraftFile(path, read_draft(path))
        case _:
            return GameFile.open(path)
