"""The data directory, and reading and writing TOML in it safely."""

import codecs
import os
import tempfile
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from engine.errors import StorageError
from rosters.imports import data_dir as data_dir

Document = TypeVar("Document")


def read_text(path: Path) -> str:
    """A text file as any editor may have saved it, with plain newlines and spaces."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from error
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:  # Its own error, or a number too long to convert.
        raise StorageError(f"{path} is not valid TOML: {error}.") from error
    except RecursionError as error:
        raise StorageError(f"{path} is nested too deeply to read.") from error


def require_format(document: Mapping[str, Any], newest: int, path: Path) -> None:
    found = document.get("format")
    if type(found) is not int or found < 1:
        raise StorageError(f"{path} has no format number, so it is damaged or not a ttt file.")
    if found > newest:
        raise StorageError(
            f"{path} was written by a newer ttt (format {found}). Upgrade to open it."
        )


def convert(document: object, kind: type[Document], path: Path) -> Document:
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        raise StorageError(f"{path} cannot be used: {error}.") from error


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file so that a crash at any moment leaves the old one or the new one, whole."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
        draft = Path(name)
        try:
            with os.fdopen(handle, "wb") as stream:
                stream.write(content.encode() if isinstance(content, str) else content)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
