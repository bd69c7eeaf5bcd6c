"""Renaming, copying, recovering and tidying saves of any kind."""

import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from glob import escape
from pathlib import Path

from engine.disk import NAME_IN_TEMPORARY, TEMPORARY
from engine.errors import StorageError
from engine.storage import backups, files, locks, paths, saves
from engine.text.plain import LONGEST_NAME, require_name
from engine.text.toml import write_table

_ABANDONED_AFTER = 600  # Seconds. Until then a temporary file may be another process's.


def rename_save(path: Path, title: str) -> None:
    """Change the title at the top of a save, and nothing else in it."""
    with locks.claimed(path):
        _retitle(paths.top_of(path), title)


def copy_save(path: Path, title: str) -> Path:
    """A copy beside it, which appears whole or not at all."""

    def fill(temporary: Path) -> None:
        (shutil.copytree if path.is_dir() else shutil.copyfile)(path, temporary)

    return _build_beside(path, title, "copy", fill)


def last_good_copy(path: Path) -> saves.Summary | None:
    """What `recover` would make of a save, if its backups differ from it."""
    with suppress(OSError, StorageError):
        if backups.changed_in(path):
            return saves.read_summary(path, from_backup=True)
    return None


def recover(path: Path, title: str) -> Path:
    """A new save made from the backups of a damaged one, which is left as it is."""

    def fill(temporary: Path) -> None:
        if not path.is_dir():
            shutil.copyfile(backups.backup_of(path), temporary)
            return
        # Whatever is not TOML is a cache, which the damage may have reached.
        shutil.copytree(path, temporary, ignore=shutil.ignore_patterns("*.json"))
        for backup in backups.backups_in(temporary):
            shutil.copy2(backup, backups.original_of(backup))

    return _build_beside(path, title, "recovered", fill)


def tidy_save(path: Path) -> None:
    """Remove what a killed app was writing in a save that this one has claimed."""
    if path.is_dir():
        _remove_old(path.rglob(f".*{TEMPORARY}"), 0)
    else:
        for each in (path, backups.backup_of(path)):
            _remove_old(
                path.parent.glob(f".{escape(each.name[:NAME_IN_TEMPORARY])}.*{TEMPORARY}"), 0
            )


def tidy_data_dir() -> None:
    for depth in ("", "*/"):
        _remove_old(files.data_dir().glob(f"{depth}.*{TEMPORARY}"), _ABANDONED_AFTER)


def _remove_old(strays: Iterable[Path], age: float) -> None:
    with suppress(OSError):  # Litter does no harm where it cannot be removed.
        for stray in list(strays):
            if not age or time.time() - stray.lstat().st_mtime >= age:
                shutil.rmtree(stray) if stray.is_dir() else stray.unlink()


def _retitle(top: Path, title: str) -> None:
    lines = backups.read_text(top).split("\n")
    names = [line.partition("=")[0].strip() for line in lines]
    if "title" not in names:
        raise StorageError(f"{top} has no title to change.")
    lines[names.index("title")] = write_table("", {"title": require_name(title)}).strip()
    backups.forget(top)
    # Text that has been changed from outside is not known to be good, so it gets no backup.
    (files.write_atomically if backups.is_suspect(top) else backups.write)(top, "\n".join(lines))


def _build_beside(path: Path, title: str, word: str, fill: Callable[[Path], None]) -> Path:
    title = f"{title[: LONGEST_NAME - len(word) - 3]} ({word})"
    new = paths.new_path(path.parent, title, "" if path.is_dir() else path.suffix)
    temporary = paths.hidden(new)
    try:
        fill(temporary)
        _retitle(paths.top_of(temporary), title)
        paths.move(temporary, new)
    except OSError as error:
        raise StorageError(f"Cannot copy {path}: {error.strerror or error}.") from error
    finally:
        locks.release(new)
        paths.remove(temporary)
    return new
