"""Writes an export. One that fails leaves the last as it was, and none replaces a save."""

import os
from collections.abc import Iterable
from pathlib import Path

from engine.disk import replace_files
from engine.errors import StorageError, WriteError

_OPEN_FILES = (Path("/dev"), Path("/dev/fd"))  # Where `/dev/stdout` and its like are.


def write_export(path: Path, text: str) -> None:
    try:
        if path.is_dir():
            raise StorageError(f"{path} is a folder. Give --out the name of a file.")
        if path.exists() and (path.parent in _OPEN_FILES or not path.is_file()):
            path.write_bytes(text.encode())  # A pipe or a device cannot be replaced.
        else:
            replace_files([(_replaceable(path), text.encode())])
    except BrokenPipeError:
        raise
    except OSError as error:
        raise WriteError(f"Cannot write {path}: {error.strerror}.") from error


def write_exports(folder: Path, texts: Iterable[tuple[str, str]]) -> None:
    """Files in one folder, by name. No old one is replaced until every new one is written."""
    contents = ((_replaceable(folder / name), text.encode()) for name, text in texts)
    # A site has thousands of files, and a new folder has nothing for a power cut to take.
    replace_files(contents, sync=os.path.lexists(folder))


def _replaceable(path: Path) -> Path:
    """The file itself, if the path is a link to it."""
    if not os.path.lexists(path):
        return path
    target = Path(os.path.realpath(path))
    if target.suffix.lower() == ".toml":
        raise StorageError(f"{path} may be a save, so it was left alone. Choose another name.")
    if os.path.lexists(target) and not os.access(target, os.W_OK):
        raise WriteError(f"Cannot write {path}: it is read-only.")
    return target
