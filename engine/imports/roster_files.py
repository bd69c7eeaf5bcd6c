"""The player's roster files: those in the `rosters` folder, and any that he names by its path."""

import os
from pathlib import Path
from typing import NamedTuple

from engine.errors import StorageError, TttError
from engine.scouting.custom_club import CustomClub
from engine.storage import files, locks, paths
from engine.teams.custom.editing import Change, with_changes
from engine.teams.custom.roster import read_unfinished, require_finished
from engine.text.plain import made_plain

LARGEST_ROSTER = 2**20


class RosterListing(NamedTuple):
    path: Path
    club: CustomClub | None  # None if the file cannot be read.
    problem: str = ""

    @property
    def title(self) -> str:
        return self.club.title if self.club else made_plain(self.path.name)

    @property
    def is_deleted(self) -> bool:
        return self.path.parent == deleted_dir()


def rosters_dir() -> Path:
    return files.data_dir() / "rosters"


def deleted_dir() -> Path:
    return rosters_dir() / "deleted"


def open_roster(path: Path) -> CustomClub:
    return require_finished(open_unfinished(path))


def open_unfinished(path: Path) -> CustomClub:
    """As `open_roster`, but the club may have too few men to play."""
    return _read(files.read_text(path, LARGEST_ROSTER), path)


def list_rosters(folder: Path) -> list[RosterListing]:
    listings = []
    for path in sorted(folder.glob("[!.]*.[tT][oO][mM][lL]")):
        try:
            listings.append(RosterListing(path, open_unfinished(path)))
        except TttError as error:
            listings.append(RosterListing(path, None, str(error)))
    return listings


def custom_clubs(unfinished_too: bool = False) -> tuple[list[CustomClub], list[str]]:
    """The club of each file in the folder that can be read, and what is wrong with the others."""
    clubs, problems = [], []
    for _, club, problem in list_rosters(rosters_dir()):
        if club is None:
            problems.append(problem)
            continue
        try:
            clubs.append(club if unfinished_too else require_finished(club))
        except TttError as error:
            problems.append(str(error))
    return clubs, problems


def new_roster(text: str, title: str, path: Path | None = None) -> CustomClub:
    """Write a file, unless it would not read. Without a path it gets a free name in the folder."""
    if path is None:
        path = _free_path(rosters_dir(), paths.safe_name(title).lower() or "roster")
    elif os.path.lexists(path):
        raise StorageError(f"{path} exists, so it was left alone. Choose another name.")
    club = _read(text, path)
    files.write_text(path, text, LARGEST_ROSTER)
    return club


def copy_roster(club: CustomClub, name: str) -> CustomClub:
    names = (Change(None, "name", name), Change(None, "nickname", ""))
    return new_roster(with_changes(club.roster_file.text, names), name)


def club_from_text(club: CustomClub, text: str) -> CustomClub:
    """The club that this text would make of its file. Nothing is written."""
    return _read(text, Path(club.roster_file.place))


def rewrite_roster(club: CustomClub, text: str) -> CustomClub:
    """Replace a club's file, unless the text would not read or another program has changed it."""
    path = Path(club.roster_file.place)
    if files.read_text(path, LARGEST_ROSTER) != club.roster_file.text:
        raise StorageError(f"{path} has changed since it was read. Go back and open it again.")
    edited = club_from_text(club, text)
    ending = "\r\n" if b"\r\n" in files.read_bytes(path).replace(b"\0", b"") else "\n"
    files.write_text(path.resolve(), text.replace("\n", ending), LARGEST_ROSTER)
    return edited


def delete_roster(path: Path) -> Path:
    """Move a file to where `restore_roster` finds it. Saves have their own copies of a team."""
    return _move_to(deleted_dir(), path)


def restore_roster(path: Path) -> Path:
    return _move_to(rosters_dir(), path)


def _move_to(folder: Path, path: Path) -> Path:
    moved = _free_path(folder, path.stem)
    paths.move(path, moved)
    return moved


def _free_path(folder: Path, stem: str) -> Path:
    path = paths.free_path(folder, stem, ".toml")
    locks.discard(path)  # A roster is never held open, and people look in its folder.
    return path


def _read(text: str, path: Path) -> CustomClub:
    return read_unfinished(text, str(path), f"my-{paths.safe_name(path.stem).lower()}")
