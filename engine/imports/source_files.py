"""The files to import from a folder or an archive, at whatever depth and in whatever case."""

import io
import lzma
import os
import tarfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from engine.errors import StorageError
from engine.storage import files
from engine.text.plain import made_plain

MOST_ENTRIES = 5000
LARGEST_ZIP = 256 * 2**20

_TAR_SUFFIXES = (".tar", ".tgz", ".gz", ".bz2", ".xz")


class SourceFile(NamedTuple):
    name: str  # In lower case, without its folders.
    place: str
    read: Callable[[], bytes]


def members(path: Path) -> list[SourceFile]:
    """Nothing is unpacked onto the disk, and nothing in a zip until it is read."""
    in_archive = _in_tar if path.suffix.lower() in _TAR_SUFFIXES else _in_zip
    return _visible(path, _in_folder(path) if path.is_dir() else in_archive(path))


def members_of_zip(place: str, content: bytes) -> list[SourceFile]:
    """Of a zip that is not a file of its own. `place` says where it came from."""
    return _visible(place, _in_zipped(place, content))


def _visible(place: object, entries: Iterator[SourceFile]) -> list[SourceFile]:
    found = list(islice(entries, MOST_ENTRIES + 1))
    if len(found) > MOST_ENTRIES:
        raise StorageError(f"{place} holds over {MOST_ENTRIES:,} files. Give only the data's own.")
    return [each for each in found if not each.name.startswith(".")]


def _in_folder(folder: Path) -> Iterator[SourceFile]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        for path in (Path(parent, name) for name in sorted(names)):
            yield SourceFile(path.name.lower(), str(path), partial(files.read_bytes, path))


def _in_zip(path: Path) -> Iterator[SourceFile]:
    return _in_zipped(str(path), files.read_bytes(path, LARGEST_ZIP))


def _in_zipped(path: str, content: bytes) -> Iterator[SourceFile]:
    try:
        archive = ZipFile(io.BytesIO(content))
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise StorageError(
            f"{path} is not a folder or a whole zip file. Give one of those."
        ) from error

    def read(name: str, place: str) -> bytes:
        # A member cannot unpack to more than the size that it declares.
        if archive.getinfo(name).file_size > files.LARGEST_FILE:
            raise files.too_large(place, files.LARGEST_FILE)
        try:
            with archive.open(name) as stream:
                return stream.read(files.LARGEST_FILE)
        except (BadZipFile, RuntimeError, OSError, EOFError, ValueError, zlib.error) as error:
            raise StorageError(f"Cannot unpack {place}: {error}. Download it again.") from error

    for name in archive.namelist():
        bare, place = _names(path, name)
        yield SourceFile(bare, place, partial(read, name, place))


def _in_tar(path: Path) -> Iterator[SourceFile]:
    """It can be unpacked only from end to end, so the limit is on all that it holds."""
    packed, room = io.BytesIO(files.read_bytes(path, LARGEST_ZIP)), LARGEST_ZIP
    try:
        with tarfile.open(fileobj=packed) as archive:
            for entry in archive:
                if (room := room - entry.size) < 0:
                    raise files.too_large(f"{path}, unpacked,", LARGEST_ZIP)
                stream = archive.extractfile(entry) if entry.isfile() else None
                content = stream.read() if stream else b""
                yield SourceFile(*_names(path, entry.name), partial(bytes, content))
    except (tarfile.TarError, OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise StorageError(f"{path} is not a whole tar archive. Download it again.") from error


def _names(archive: object, name: str) -> tuple[str, str]:
    bare = PurePosixPath(name.replace("\\", "/")).name.lower()
    return bare, f"{archive}/{made_plain(name)}"
