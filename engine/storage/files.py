"""The data directory, and reading and writing TOML in it safely."""

import codecs
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import msgspec

from engine import disk, limits
from engine.errors import MalformedError, NewerError, StorageError, TttError, WriteError
from rosters.imports import data_dir as data_dir

Document = TypeVar("Document")

LARGEST_FILE = 64 * 2**20  # Of statistics. TOML has the lower limit of `engine.limits`.


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        with _open(path) as stream:
            size = os.fstat(stream.fileno()).st_size  # A pipe has none.
            raw = b"" if size > largest else stream.read((size or largest) + 1)
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from error
    if max(size, len(raw)) > largest:
        raise too_large(path, largest)
    return raw


def _open(path: Path) -> BinaryIO:
    if path.is_dir():  # Windows refuses a folder as it does a file that is in use.
        return path.open("rb")
    return disk.retrying(lambda: path.open("rb"))


def too_large(place: object, largest: int) -> StorageError:
    return StorageError(limits.too_large(place, largest))


def read_text(path: Path, largest: int = limits.MOST_BYTES) -> str:
    return decode(read_bytes(path, largest))


def decode(raw: bytes) -> str:
    """A text file as any editor may have saved it, with plain newlines and spaces."""
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        is_from_old_mac = b"\r" in raw and b"\n" not in raw
        text = raw.decode("mac_roman" if is_from_old_mac else "cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        return limits.parse_toml(text, path)
    except MalformedError as error:
        raise StorageError(str(error)) from error


def require_format(document: Mapping[str, Any], newest: int, path: Path) -> None:
    found = document.get("format")
    if type(found) is not int or found < 1:
        raise StorageError(f"{path} has no format number, so it is damaged or not a ttt file.")
    if found > newest:
        raise NewerError(f"{path} was written by a newer ttt (format {found}). Upgrade to open it.")


def convert(document: object, kind: type[Document], path: Path) -> Document:
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        if found := re.fullmatch(r"Object missing required field `(\w+)`", str(error)):
            problem = f"is damaged, and may have been cut short: it has no {found[1]!r}"
            raise StorageError(f"{path} {problem}.") from error
        raise StorageError(f"{path} cannot be used: {error}.") from error


def write_text(path: Path, text: str, largest: int = limits.MOST_BYTES) -> None:
    """Write TOML, unless `read_text` or `parse_toml` would refuse it for its size."""
    content = text.encode()
    with must_reopen():
        if len(content) > largest:
            raise too_large(path, largest)
        limits.check_text(text, path)
    write_atomically(path, content)


@contextmanager
def must_reopen() -> Iterator[None]:
    """Run a reader's checks before a write. A complaint stops the write, so the old file stays."""
    try:
        yield
    except TttError as error:
        raise WriteError(f"It was not written, as it would not open again. {error}") from error


def write_atomically(path: Path, content: str | bytes, sync: bool = True) -> None:
    """Replace a file so that a crash at any moment leaves the old one or the new one, whole."""
    disk.replace_files([(path, content.encode() if isinstance(content, str) else content)], sync)


def copy_aside(path: Path, reason: str) -> Path:
    """Copy a file that is about to be replaced, under a visible name."""
    names = (path.with_stem(f"{path.stem}-{reason}-{number}") for number in count(1))
    kept = next(each for each in names if not os.path.lexists(each))
    try:
        shutil.copy2(path, kept)
    except OSError as error:
        with suppress(OSError):
            kept.unlink()
        raise WriteError(f"Cannot copy {path} aside: {error.strerror}.") from error
    return kept
