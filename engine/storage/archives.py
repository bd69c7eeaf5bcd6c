"""Reads the text files in a folder, a zip or a tar archive, within limits, unpacking nothing."""

import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from engine.errors import StorageError
from engine.storage.files import decode

MOST_FILES = 10_000
MOST_MEGABYTES = 200

_MEGABYTE = 1 << 20
_ARCHIVES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz")
# A zip raises the last two for a password or a method that it lacks, and for a garbled name.
_DAMAGE = (
    zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError,
    RuntimeError, ValueError,
)  # fmt: skip


class _Member(NamedTuple):
    place: str  # As a message names it.
    open: Callable[[], IO[bytes] | None]
    cost: int = 0  # The bytes that must be unpacked to get past it, even if it is not wanted.


def texts_in(path: Path, is_wanted: Callable[[str], bool]) -> dict[str, str]:
    """The text of each file whose bare name is wanted, by its place, in order.

    Hidden files are passed over. A plain file is taken as a folder that holds only itself.
    """
    texts, room = {}, MOST_MEGABYTES * _MEGABYTE
    try:
        for count, member in enumerate(_members(path), 1):
            if count > MOST_FILES:
                raise _too_large(path, f"{MOST_FILES:,} files")
            name = Path(member.place).name
            if is_wanted(name) and not name.startswith(".") and (stream := member.open()):
                with stream:
                    raw = stream.read(room + 1)
                room -= len(raw)
                texts[member.place] = decode(raw) if room >= 0 else ""
            else:
                room -= member.cost
            if room < 0:
                raise _too_large(path, f"{MOST_MEGABYTES} MB")
    except OSError as error:
        cause = error.strerror or "it is damaged"
        raise StorageError(f"Cannot read {error.filename or path}: {cause}.") from error
    except _DAMAGE as error:
        raise StorageError(
            f"{path} is damaged, locked or not an archive. "
            "Download it again, or unpack it and give the folder."
        ) from error
    return dict(sorted(texts.items()))


def _members(path: Path) -> Iterator[_Member]:
    path.stat()
    if path.is_dir():
        for folder, _, names in os.walk(path):
            yield from (_on_disk(Path(folder, name)) for name in names)
    elif path.suffix.lower() not in _ARCHIVES:
        yield _on_disk(path)
    elif zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as zipped:
            for entry in zipped.infolist():
                yield _Member(_inside(path, entry.filename), partial(zipped.open, entry))
    else:
        with tarfile.open(path, "r|*") as tar:
            for each in tar:
                opener = partial(tar.extractfile, each) if each.isfile() else lambda: None
                yield _Member(_inside(path, each.name), opener, each.size)


def _on_disk(path: Path) -> _Member:
    return _Member(str(path), lambda: path.open("rb") if path.is_file() else None)


def _inside(archive: Path, name: str) -> str:
    printable = "".join(each if each.isprintable() else "?" for each in name.replace("\\", "/"))
    return f"{archive}/{PurePosixPath(printable)}"


def _too_large(path: Path, limit: str) -> StorageError:
    return StorageError(
        f"{path} holds more than {limit}, which is the limit. "
        "Put only the files to import in a folder, and give that."
    )
