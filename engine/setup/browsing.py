"""Lists the files and folders that a half-typed path could mean."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from engine.disk import expanded
from engine.text.plain import is_plain

# Where a whole path begins, that was pasted after the folder that the line held.
_FRESH_START = re.compile(r"""(?<=[^/\\][/\\])(?=['"]?(?:/|~[/\\]|[A-Za-z]:\\))""")


class Found(NamedTuple):
    path: Path
    label: str
    is_folder: bool


def first_folder() -> Path:
    """Where the app was started, unless that folder has since gone."""
    try:
        return Path.cwd()
    except OSError:
        return Path.home()


def as_typed(folder: Path) -> str:
    """A folder's path, ready for a name to be typed after it."""
    return os.path.join(folder, "")  # noqa: PTH118  A Path drops the last separator.


def browse(typed: str, suffixes: Collection[str]) -> list[Found]:
    """In the typed folder, whatever has the typed name in its own: files first, the newest first.

    A file that is named in full is listed whatever its suffix.
    """
    text = expanded(_as_pasted(typed))
    folder, name = os.path.split(text)
    try:
        with os.scandir(folder or os.curdir) as listing:
            entries = [each for each in listing if _fits(each.name, name)]
    except (OSError, ValueError):
        return []
    wanted = (x for x in entries if x.name == name or Path(x.name).suffix.lower() in suffixes)
    files = sorted(filter(os.path.isfile, wanted), key=_changed, reverse=True)
    folders = sorted(filter(os.path.isdir, entries), key=lambda each: each.name.casefold())
    found = [Found(Path(each), each.name, is_folder=False) for each in files]
    found += [Found(Path(each), each.name + os.sep, is_folder=True) for each in folders]
    if name:
        return sorted(found, key=lambda each: each.path.name != name)
    above = Path(os.path.abspath(folder)).parent  # noqa: PTH100  `resolve` would follow links.
    return [*found, Found(above, "Up one folder", is_folder=True)]


def _as_pasted(typed: str) -> str:
    """A terminal puts quotes round a file that is dropped on it, or escapes its spaces."""
    text = _FRESH_START.split(typed)[-1].strip().strip("'\"")
    return text if os.name == "nt" else text.replace("\\ ", " ")


def _fits(entry: str, typed: str) -> bool:
    is_hidden = entry.startswith((".", "~")) and not typed.startswith(entry[0])
    return is_plain(entry) and not is_hidden and typed.casefold() in entry.casefold()


def _changed(entry: os.DirEntry[str]) -> float:
    try:
        return entry.stat().st_mtime
    except OSError:
        return 0
