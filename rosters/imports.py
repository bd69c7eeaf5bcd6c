"""Statistics that the player has imported. They are files in the data directory's `imports` folder.

A process finds them by its environment alone, so a replay's workers see what their parent sees.
It keeps to the files as it first found them, even if another process imports meanwhile.
"""

import os
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

import platformdirs

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

_VARIABLE = "TTT_DATA_DIR"


def data_dir() -> Path:
    chosen = os.environ.get(_VARIABLE)
    if not chosen:
        return platformdirs.user_data_path("ttt", False)
    return Path(os.path.expanduser(chosen))  # noqa: PTH111  Path's own raises for an unknown user.


def folder() -> Path:
    return data_dir() / "imports"


def cached(
    most: int = 1,
) -> Callable[[Callable[Arguments, Returned]], Callable[Arguments, Returned]]:
    """As `lru_cache`, for whatever is worked out from statistics that an import can replace."""

    def decorate(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
        @lru_cache(most)
        def remembered(
            edition: Hashable, /, *args: Arguments.args, **keywords: Arguments.kwargs
        ) -> Returned:
            return function(*args, **keywords)

        @wraps(function)
        def current(*args: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
            return remembered(_edition(os.environ.get(_VARIABLE)), *args, **keywords)  # type: ignore[arg-type]

        return current

    return decorate


@cached(8)
def read(name: str) -> bytes | None:
    """An imported file, or None if there is none of that name."""
    try:
        return (folder() / name).read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def refresh() -> None:
    """Look at the folder again, after changing it."""
    _edition.cache_clear()


@cache
def _edition(chosen_dir: str | None) -> Hashable:
    """What tells one set of imports from another. Every empty folder has the same edition."""
    try:
        found = [(path, path.stat()) for path in folder().iterdir()]
    except OSError:
        found = []
    return frozenset((path, each.st_ino, each.st_mtime_ns, each.st_size) for path, each in found)
