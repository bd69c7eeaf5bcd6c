"""The folder of saves."""

import os
from collections.abc import Iterable
from datetime import datetime
from itertools import count
from pathlib import Path

from msgspec import Struct

from engine.errors import StorageError
from engine.match.match import Match
from engine.storage import files
from engine.storage.game_file import FORMAT, GameFile


class Summary(Struct, frozen=True):
    """What the top of a save says about it."""

    kind: str
    title: str
    status: str
    plays: int
    finished: bool
    saved: datetime


class Listing(Struct, frozen=True):
    """A save as it is listed. One that cannot be read is still listed, with the reason."""

    path: Path
    summary: Summary
    problem: str = ""

    @property
    def state(self) -> str:
        return "cannot be read" if self.problem else self.summary.status


def saves_dir() -> Path:
    return files.data_dir() / "saves"


def new_save(match: Match) -> GameFile:
    """A file for a new game, under a name that no other has. Nothing is written yet."""
    teams = "-at-".join(_file_safe(each.team.id) for each in (match.setup.away, match.setup.home))
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{teams}"
    names = (stem + (f"-{number}" if number > 1 else "") + ".toml" for number in count(1))
    return GameFile(next(path for n in names if not (path := saves_dir() / n).exists()), match)


def list_saves() -> list[Listing]:
    """Every save, the latest first."""
    listings = [_listing(path) for path in saves_dir().glob("*.toml")]
    return sorted(listings, key=lambda each: each.summary.saved.timestamp(), reverse=True)


def unfinished(listings: Iterable[Listing]) -> Listing | None:
    """The first that can be continued."""
    return next((each for each in listings if not (each.problem or each.summary.finished)), None)


def find_save(name: str | None = None) -> Path:
    """A save by its path or its name in the folder; or the latest, an unfinished one first."""
    if name is None:
        listings = list_saves()
        if not listings:
            raise StorageError("There is no saved game yet. Start one with `ttt`.")
        # A damaged latest save is reported when it is opened, not passed over for an older one.
        latest = listings[0]
        return (latest if latest.problem else unfinished(listings) or latest).path
    for path in (Path(name), saves_dir() / name, saves_dir() / f"{name}.toml"):
        if os.path.isfile(path):  # noqa: PTH113  Path.is_file raises on a name that is too long.
            return path
    raise StorageError(f"There is no save {name!r}. `ttt saves` lists them.")


def _listing(path: Path) -> Listing:
    try:
        # Only the lines before the first table are parsed, so a long list opens at once.
        top = files.parse_toml(files.read_text(path).partition("\n[")[0], path)
        files.require_format(top, FORMAT, path)
        summary = files.convert(top, Summary, path)
        if not (summary.kind + summary.title + summary.status).isprintable():
            raise StorageError(f"{path} has a control character in its title or status.")
        return Listing(path, summary)
    except StorageError as error:
        changed = datetime.fromtimestamp(path.lstat().st_mtime).astimezone()
        return Listing(path, Summary("unreadable", path.stem, "", 0, False, changed), str(error))


def _file_safe(text: str) -> str:
    return "".join(each if each.isalnum() else "-" for each in text)[:40]
