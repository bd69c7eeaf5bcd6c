"""Reads and writes a save's files. Each has a hidden backup, which is its last good copy."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from engine import limits
from engine.errors import StorageError
from engine.storage import files

SUFFIX = ".bak"

_Stamp = tuple[int, int]
_last_written: dict[Path, _Stamp | None] = {}
_trials: list[dict[Path, bytes | None]] = []  # What each file held before it was written.


def backup_of(path: Path) -> Path:
    return path.with_name(f".{path.name}{SUFFIX}")


def original_of(backup: Path) -> Path:
    return backup.with_name(backup.name[1:].removesuffix(SUFFIX))


def read_text(path: Path) -> str:
    return files.read_text(path, limits.MOST_SAVE_BYTES)


def read(path: Path, newest: int) -> dict[str, Any]:
    """The tables of a file whose format is no later than `newest`."""
    stamp = _stamp(path)
    table = files.parse_toml(read_text(path), path)
    files.require_format(table, newest, path)
    _last_written[path] = stamp
    return table


def write(path: Path, text: str) -> None:
    """Replace a file, and then its backup. If another program has changed it, keep that too."""
    if (found := _stamp(path)) and found != _last_written.get(path, found):
        files.copy_aside(path, "changed")
        _last_written[path] = found
    keep_for_trial(path)
    files.write_text(path, text, limits.MOST_SAVE_BYTES)
    _last_written[path] = _stamp(path)
    # The file is on the disk by now, so a power cut that takes its backup takes nothing.
    files.write_atomically(backup_of(path), text, sync=False)


@contextmanager
def on_trial() -> Iterator[None]:
    """Undo every write of the block if it raises."""
    before: dict[Path, bytes | None] = {}
    _trials.append(before)
    try:
        yield
    except Exception:
        for path, content in reversed(before.items()):
            for each in (backup_of(path), path):
                if content is None:
                    each.unlink(missing_ok=True)
                else:
                    files.write_atomically(each, content)
        raise
    finally:
        _trials.pop()


def keep_for_trial(path: Path) -> None:
    """Call it before a file is written or removed, so that a failed trial can put it back."""
    for before in _trials:
        before.setdefault(path, _content(path))


def renew(path: Path) -> None:
    """Take a file that has been read through as the last good copy."""
    if content := _content(path):
        files.write_atomically(backup_of(path), content, sync=False)


def forget(path: Path) -> None:
    """Stop treating a change to this file as another program's."""
    _last_written.pop(path, None)


def is_suspect(path: Path) -> bool:
    """Whether a file has changed since its backup was written, and so needs checking."""
    ours, backup = _stamp(path), _stamp(backup_of(path))
    return backup is not None and (ours is None or ours[0] != backup[0] or ours[1] > backup[1])


def backups_in(save: Path) -> list[Path]:
    found = save.rglob(f".*{SUFFIX}") if save.is_dir() else [backup_of(save)]
    return [each for each in found if _stamp(each)]


def changed_in(save: Path, *, quickly: bool = False) -> list[Path]:
    """The files that differ from their backups. `quickly` trusts sizes and times."""
    found = sorted(map(original_of, backups_in(save)))
    return [
        path
        for path in found
        if (is_suspect(path) or not quickly) and _content(path) != _content(backup_of(path))
    ]


def verify(save: Path) -> None:
    """Raise `StorageError` for a file that is gone or plainly broken. It is quick when none is."""
    for path in changed_in(save, quickly=True):
        if not _stamp(path):
            raise StorageError(f"{path} is missing.")
        text = read_text(path)
        try:
            whole = read_text(backup_of(path)).rstrip()
        except StorageError:
            continue
        if len(text) < len(whole) and whole.startswith(text):
            raise StorageError(f"{path} has been cut short.")
        files.parse_toml(text, path)


def _content(path: Path) -> bytes | None:
    with suppress(OSError, StorageError):
        if path.is_file():
            return files.read_bytes(path, limits.MOST_SAVE_BYTES)
    return None


def _stamp(path: Path) -> _Stamp | None:
    with suppress(OSError):
        found = path.stat()
        return found.st_size, found.st_mtime_ns
    return None
