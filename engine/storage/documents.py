"""The TOML files that projects and drafts are made of."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from engine import limits
from engine.errors import StorageError, TttError
from engine.storage import backups, files
from engine.text.toml import write_table

FORMAT = 1
# Format 1 had no `sacrifice_flies`, no rulesets and fewer options.
# Format 2 had no real hosts, squads or `world_series_rules`.
MANIFEST_FORMAT = 3

Document = TypeVar("Document")


def read_part(path: Path, kind: type[Document], newest: int = FORMAT) -> Document:
    return files.convert(backups.read(path, newest), kind, path)


def write_part(path: Path, tables: dict[str, Any], format: int = FORMAT) -> None:
    """Put a table that the reader needs last, so that a file cut short never passes for whole."""
    document = msgspec.to_builtins({"format": format} | tables, builtin_types=[datetime])
    with files.must_reopen():
        limits.check_shape(document, path)
    backups.write(path, write_table("", document))


@contextmanager
def damage_in(path: Path) -> Iterator[None]:
    """Name the file in any complaint about what it holds."""
    try:
        yield
    except StorageError:
        raise  # It names a file already.
    except TttError as error:
        raise StorageError(f"{path} is damaged. {error}") from error
