"""Opens a save of any kind."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from engine.errors import InUseError, NewerError, TttError, WriteError
from engine.storage import backups, locks, manage_saves, paths
from engine.storage.game_file import GameFile
from engine.storage.saves import SaveListing, Summary, kind_of, list_saves, unreadable

if TYPE_CHECKING:
    from engine.storage.draft_file import DraftFile
    from engine.storage.project_folder import ProjectFolder

    Save = GameFile | ProjectFolder | DraftFile


def open_save(path: Path) -> Save:
    """Claim a save and read it, or raise `TttError` and leave it as it is."""
    locks.claim(path)
    try:
        save = read_save(path)
    except TttError:
        locks.release(path)
        raise
    manage_saves.tidy_save(path)
    with suppress(OSError, WriteError):  # Then they are read through again the next time.
        _accept_changes(path)
    if path.is_dir():
        cast("ProjectFolder", save).collect()
    return save


def read_save(path: Path) -> Save:
    """Read a save without claiming it or writing anything."""
    backups.verify(path)
    match kind_of(path):  # A game does not wait for the other kinds to be imported.
        case "project":
            from engine.storage.project_folder import ProjectFolder

            return ProjectFolder.read(path)
        case "draft":
            from engine.storage.draft_file import DraftFile, read_draft

            return DraftFile(path, read_draft(path))
        case _:
            return GameFile.open(path)


def checked_saves() -> list[SaveListing]:
    """As `list_saves`, but any that has been changed from outside is read through."""
    return list(map(_checked, list_saves()))


def rescue(path: Path, save: Callable[[], None]) -> bool:
    """Save after a crash, which may have left anything half done, and say whether that worked.

    Unless the save then opens from its logs alone, it is put back as it was.
    """
    try:
        with backups.on_trial():
            try:
                save()
            finally:
                _discard_totals(path)
            read_save(path)
    except Exception:
        return False
    return True


def copy_to_offer(path: Path, error: TttError) -> Summary | None:
    """The last good copy of a save that would not open, if damage was the reason."""
    return None if isinstance(error, InUseError | NewerError) else manage_saves.last_good_copy(path)


def _checked(listing: SaveListing) -> SaveListing:
    if listing.problem:
        return listing
    try:
        if listing.path.is_dir():
            from engine.storage.project_archive import require_files

            require_files(listing.path, listing.summary.plays)
        if backups.changed_in(listing.path, quickly=True):
            read_save(listing.path)
    except TttError as error:
        return unreadable(listing.path, listing.summary.saved, error)
    return listing


def _accept_changes(save: Path) -> None:
    """Files that were edited, or written just before a kill, have now been read through."""
    if changed := backups.changed_in(save):
        if any(map(paths.is_in_archive, changed)):
            _discard_totals(save)
        for each in changed:
            backups.renew(each)


def _discard_totals(save: Path) -> None:
    if save.is_dir():
        from engine.storage import totals_cache

        totals_cache.discard(save)
