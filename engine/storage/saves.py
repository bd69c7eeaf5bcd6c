"""The folder of saves."""

import os
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from engine.errors import StorageError
from engine.match.match import Match
from engine.storage import backups, files, paths
from engine.storage.documents import MANIFEST_FORMAT
from engine.storage.game_file import FORMAT, GameFile
from engine.text.plain import is_plain, made_plain

_FIRST_YEAR, _LAST_YEAR = 1970, 3000  # Between which every system can compare two times.


class Summary(Struct, frozen=True):
    """What the top of a save says about it."""

    kind: str
    title: str
    status: str
    plays: int
    finished: bool
    saved: datetime


class SaveListing(Struct, frozen=True):
    """A save as it is listed. One that cannot be read is still listed, with the reason."""

    path: Path
    summary: Summary
    problem: str = ""

    @property
    def name(self) -> str:
        return self.path.name.removesuffix(".toml")

    @property
    def state(self) -> str:
        return "cannot be read" if self.problem else self.summary.status


def saves_dir() -> Path:
    return files.data_dir() / "saves"


def new_save(match: Match) -> GameFile:
    """A file for a new game, under a name that no other has."""
    teams = f"{match.setup.away.team.id} at {match.setup.home.team.id}"
    return GameFile(paths.new_path(saves_dir(), teams, ".toml"), match)


def list_saves() -> list[SaveListing]:
    """Every save, the latest first."""
    found = (path for path in saves_dir().glob("[!.]*") if path.suffix == ".toml" or path.is_dir())
    listings = list(map(_listing, found))
    return sorted(listings, key=lambda each: each.summary.saved.timestamp(), reverse=True)


def unfinished(listings: Iterable[SaveListing]) -> SaveListing | None:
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
        # Unlike those of `Path`, these do not raise on a name that is too long.
        if os.path.isfile(path):  # noqa: PTH113
            return path.parent if path.name == paths.MANIFEST else path
        if os.path.isfile(path / paths.MANIFEST):  # noqa: PTH113
            return path
    raise StorageError(f"There is no save {name!r}. `ttt saves` lists them.")


def kind_of(path: Path) -> str:
    """`game`, `project` or `draft`. What cannot be read is opened as what it looks like."""
    return "project" if path.is_dir() else _listing(path).summary.kind


def read_summary(save: Path, *, from_backup: bool = False) -> Summary:
    top = paths.top_of(save)
    if from_backup:
        top = backups.backup_of(top)
    if top.is_fifo():
        raise StorageError(f"{top} is a pipe, which could keep the list waiting for ever.")
    # Only the lines before the first table are parsed, so a long list opens at once.
    table = files.parse_toml(files.read_text(top).partition("\n[")[0], top)
    files.require_format(table, MANIFEST_FORMAT if save.is_dir() else FORMAT, top)
    summary = files.convert(table, Summary, top)
    if not is_plain(summary.kind + summary.title + summary.status):
        raise StorageError(f"{top} has a control character in its title or status.")
    if not _FIRST_YEAR < summary.saved.year < _LAST_YEAR:
        raise StorageError(f"{top} cannot have been saved in the year {summary.saved.year}.")
    return summary


def _listing(path: Path) -> SaveListing:
    changed = datetime.now()
    try:
        changed = datetime.fromtimestamp(path.lstat().st_mtime)
        summary = read_summary(path)
        backups.verify(path)
    except (OSError, StorageError) as error:
        name = made_plain(path.stem)
        return SaveListing(path, Summary("unreadable", name, "", 0, False, changed), str(error))
    return SaveListing(path, summary)
