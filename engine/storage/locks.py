"""Keeps two copies of the app out of one save.

The lock is the operating system's, so it ends with its process however that ends. The file that it
is taken on means nothing by itself.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import InUseError

if TYPE_CHECKING:
    from filelock import BaseFileLock

_held: dict[Path, "BaseFileLock"] = {}


def lock_path(save: Path) -> Path:
    save = Path(os.path.realpath(save))  # Unlike `resolve`, it bears a link that loops.
    return save.with_name(f".{save.name}.lock")


def claim(save: Path) -> None:
    """Make a save this process's own until it is released, or raise `InUseError`.

    Where no lock can be made, as in a read-only folder, the next write claims it again.
    """
    from filelock import FileLock, Timeout  # Slow to import, and the home screen needs none.

    if (path := lock_path(save)) in _held:
        return
    lock = FileLock(path, blocking=False, thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise InUseError(f"{save} is open in another ttt. Close it there first.") from error
    except (OSError, NotImplementedError):
        return
    _held[path] = lock


def release(save: Path) -> None:
    """A project's game in progress is released with it."""
    own, folder = lock_path(save), os.path.realpath(save)
    for path in [each for each in _held if each == own or each.is_relative_to(folder)]:
        _held.pop(path).release()


def release_all() -> None:
    while _held:
        _held.popitem()[1].release()


def discard(save: Path) -> None:
    """Release a save that is gone, and leave no file behind."""
    release(save)
    with suppress(OSError):
        lock_path(save).unlink()


@contextmanager
def claimed(save: Path) -> Iterator[None]:
    """Hold a save for one job, and afterwards only if it was held before."""
    was_held = lock_path(save) in _held
    claim(save)
    try:
        yield
    finally:
        if not was_held:
            release(save)
