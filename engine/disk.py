"""Replaces files safely on every system, and reads the paths that people type."""

import os
import stat
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from engine.errors import StorageError, WriteError

Returned = TypeVar("Returned")

IS_WINDOWS = os.name == "nt"
TEMPORARY = ".tmp"
NAME_IN_TEMPORARY = 100  # Characters, so that a long name leaves room for the rest.
# Judged: seconds between tries. A virus scanner lets go well within their sum, and play goes on.
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)

# The mask can be read only by setting it, which is not safe once there are threads.
_UMASK = os.umask(0o077)
os.umask(_UMASK)


def expanded(text: str) -> str:
    """With a leading `~` or `~name` as that home folder, if there is one."""
    return os.path.expanduser(text)  # noqa: PTH111  Path's own raises for an unknown user.


def user_path(text: str) -> Path:
    """A typed path, with `~` or `~name` as a home folder. A file's own name may start with `~`."""
    path = Path(text)
    if not text.startswith("~"):
        return path
    first, *rest = path.parts
    if os.path.isdir(home := expanded(first)):  # noqa: PTH112  Path's raises on a long name.
        return Path(home, *rest)
    if rest:
        raise StorageError(f"There is no home folder {first}, so {text} cannot be used.")
    return path


def retrying(action: Callable[[], Returned]) -> Returned:
    """Windows refuses a file for as long as another program has it open, so wait a little.

    Elsewhere a refusal is final.
    """
    for pause in PAUSES if IS_WINDOWS else ():
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def replace_files(contents: Iterable[tuple[Path, bytes]], sync: bool = True) -> None:
    """Write each under a temporary name, and rename them only when all have been written.

    A crash at any moment leaves each file whole, as the old one or the new one.
    """
    temporaries: dict[Path, Path] = {}
    try:
        for path, content in contents:
            with _writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                prefix = f".{path.name[:NAME_IN_TEMPORARY]}."
                handle, name = tempfile.mkstemp(TEMPORARY, prefix, path.parent)
                temporaries[Path(name)] = path
                _fill(handle, content, sync)
        for temporary, path in temporaries.items():
            with _writing(path):
                _put_in_place(temporary, path)
    except BaseException:
        for temporary in temporaries:
            with suppress(OSError):
                temporary.unlink()
        raise


def _fill(handle: int, content: bytes, sync: bool) -> None:
    with os.fdopen(handle, "wb") as stream:
        stream.write(content)
        if sync:
            stream.flush()
            os.fsync(stream.fileno())


def _put_in_place(temporary: Path, path: Path) -> None:
    if os.name == "posix":  # A temporary file is its owner's alone.
        mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else 0o666 & ~_UMASK
        with suppress(OSError):  # Some disks have no permissions.
            temporary.chmod(mode)
    retrying(lambda: temporary.replace(path))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(f"Cannot write {path}: {error.strerror}.") from error
