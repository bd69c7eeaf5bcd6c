"""The folder of saves."""

import os
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from engine.disk import user_path
from engine.errors import StorageError
from engine.match.match import Match
from engine.storage import backups, files, paths
from engine.storage.documents import MANIFEST_FORMAT
from engine.storage.game_file import FORMAT, GameFile
from engine.text.plain import is_plain, made_plain
from engine.text.words import words_of

LATEST = "last"
_MOST_NAMED = 8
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
    """A save by its path, by any part of its name or title, or as `last`.

    With no name it is the latest, an unfinished one first.
    """
    if name and (path := _at_path(name)):
        return path
    listings = list_saves()
    if name is not None and name.casefold() != LATEST:
        return _named(name, listings)
    if not listings:
        raise StorageError("There is no saved game yet. Start one with `ttt`.")
    # A damaged latest save is reported when it is opened, not passed over for an older one.
    latest = listings[0]
    return (latest if name or latest.problem else unfinished(listings) or latest).path


def _at_path(name: str) -> Path | None:
    """A save counts even if only its backup is left."""
    for path in (user_path(name), saves_dir() / name, saves_dir() / f"{name}.toml"):
        for top in (path, path / paths.MANIFEST):
            # Unlike that of `Path`, this does not raise on a name that is too long.
            if top.name and any(map(os.path.isfile, (top, backups.backup_of(top)))):
                return top.parent if top.name == paths.MANIFEST else top
    return None


def _named(name: str, listings: list[SaveListing]) -> Path:
    words = words_of(name)

    def has_words(listing: SaveListing) -> bool:
        own = " ".join(words_of(f"{listing.name} {listing.summary.title}"))
        return bool(words) and all(word in own for word in words)

    found = (
        [each for each in listings if each.name == name]
        or [each for each in listings if words and words_of(each.summary.title) == words]
        or list(filter(has_words, listings))
    )
    if not found:
        raise StorageError(f"There is no save {name!r}. `ttt saves` lists them.")
    if len(found) > 1:
        lines = [f"  {made_plain(each.name)}  {each.summary.title}" for each in found[:_MOST_NAMED]]
        heading = f"{len(found)} saves fit {name!r}. Give more of a name; the latest are:"
        raise StorageError("\n".join([heading, *lines]))
    return found[0].path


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
    table = files.parse_toml(backups.read_text(top).partition("\n[")[0], top)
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
        backups.verify(path)
        return SaveListing(path, read_summary(path))
    except (OSError, StorageError) as error:
        return unreadable(path, changed, error)


def unreadable(path: Path, changed: datetime, cause: Exception) -> SaveListing:
    summary = Summary("unreadable", made_plain(path.stem), "", 0, False, changed)
    return SaveListing(path, summary, str(cause))
