"""Reads and writes a save's files. Each has a hidden backup, which is its last good copy."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.errors import StorageError
from engine.storage import files

SUFFIX = ".bak"

_Stamp = tuple[int, int]
_last_written: dict[Path, _Stamp | None] = {}


def backup_of(path: Path) -> Path:
    return path.with_name(f".{path.name}{SUFFIX}")


def original_of(backup: Path) -> Path:
    return backup.with_name(backup.name[1:].removesuffix(SUFFIX))


def read(path: Path, newest: int) -> dict[str, Any]:
    """The tables of a file whose format is no later than `newest`."""
    stamp = _stamp(path)
    table = files.parse_toml(files.read_text(path), path)
    files.require_format(table, newest, path)
    _last_written[path] = stamp
    return table


def write(path: Path, text: str) -> None:
    """Replace a file, and then its backup. If another program has changed it, keep that too."""
    if (found := _stamp(path)) and found != _last_written.get(path, found):
        files.copy_aside(path, "changed")
        _last_written[path] = found
    files.write_atomically(path, text)
    _last_written[path] = _stamp(path)
    # The file is on the disk by now, so a power cut that takes its backup takes nothing.
    files.write_atomically(backup_of(path), text, sync=False)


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


def verify(save: Path) -> None:
    """Raise `StorageError` for a file that has plainly been broken. It is quick when none has."""
    for backup in backups_in(save):
        if _stamp(path := original_of(backup)) and is_suspect(path):
            text = files.read_text(path)
            try:
                whole = files.read_text(backup).rstrip()
            except StorageError:
                continue
            if len(text) < len(whole) and whole.startswith(text):
                raise StorageError(f"{path} has been cut short.")
            files.parse_toml(text, path)


def _stamp(path: Path) -> _Stamp | None:
    with suppress(OSError):
        found = path.stat()
        return found.st_size, found.st_mtime_ns
    return None
