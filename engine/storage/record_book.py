"""Gathers the record book from the saves, and caches what each of them adds to it.

The cache is private. Whatever is missing from it, out of date or unreadable is worked out again.
"""

from collections.abc import Generator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.errors import StorageError, TttError, WriteError
from engine.report.pages import Page
from engine.report.record_book.entries import SaveEntries, game_entries, project_entries
from engine.report.record_book.page import record_book
from engine.storage import files, paths
from engine.storage.game_file import GameFile
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import SaveListing, list_saves

_MOST_BYTES = 100 * 2**20


class _Cached(Struct):
    stamp: str  # Of the save when it was read.
    entries: SaveEntries


def cache_path() -> Path:
    return files.data_dir() / "records.json"


class RecordBook:
    """Reads the saves that have changed, one at a time. None is claimed or written to."""

    def __init__(self, afresh: bool = False) -> None:
        listings, cached = list_saves(), {} if afresh else _read_cache()
        self._listings = list(filter(_has_finished_games, reversed(listings)))
        self._unreadable = sum(1 for listing in listings if listing.problem)
        self._stamps = {each.path.name: _stamp(each) for each in self._listings}
        self._known = {name: x for name, x in cached.items() if x.stamp == self._stamps.get(name)}

    def read(self) -> Generator[str, None, None]:
        """Gives each save's title before reading it. What was read is kept, if it is stopped."""
        unread = [each for each in self._listings if each.path.name not in self._known]
        try:
            for listing in unread:
                yield listing.summary.title
                name = listing.path.name
                try:
                    entries = replace(_entries(listing), name=name)
                    self._known[name] = _Cached(self._stamps[name], entries)
                except (TttError, OSError):
                    self._unreadable += 1
        finally:
            if unread:
                with suppress(WriteError):
                    text = msgspec.json.encode(self._known)
                    files.write_atomically(cache_path(), text, sync=False)

    def page(self) -> Page:
        """Of the saves that have been read so far."""
        known = (self._known.get(each.path.name) for each in self._listings)
        return record_book([each.entries for each in known if each], self._unreadable)


def _has_finished_games(listing: SaveListing) -> bool:
    summary = listing.summary
    if summary.kind == "project":
        return summary.plays > 0
    return summary.kind == "game" and summary.finished


@cache
def _release() -> str:
    return version("ttt")


def _stamp(listing: SaveListing) -> str:
    try:
        top = paths.top_of(listing.path).stat()
    except OSError:  # It has just gone, and reading it will say so.
        return ""
    return f"{_release()} {listing.summary.saved} {top.st_mtime_ns} {top.st_size}"


def _entries(listing: SaveListing) -> SaveEntries:
    if listing.summary.kind == "project":
        return project_entries(ProjectFolder.read(listing.path).project)
    match = GameFile.open(listing.path).match
    if not match.game.over:
        raise StorageError(f"{listing.path} says that it is finished, but its log is not.")
    return game_entries(match)


def _read_cache() -> dict[str, _Cached]:
    try:
        text = files.read_bytes(cache_path(), _MOST_BYTES)
        return msgspec.json.decode(text, type=dict[str, _Cached])
    except (StorageError, ValueError, RecursionError, msgspec.MsgspecError):
        return {}
