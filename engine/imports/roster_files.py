"""The player's roster files: those in the `rosters` folder, and any that he names by its path."""

import os
from collections.abc import Callable
from pathlib import Path

from engine.errors import StorageError, TttError
from engine.imports.roster_editing import with_line
from engine.scouting.custom_club import CustomClub
from engine.storage import files, paths
from engine.teams.custom.roster import read_roster

LARGEST_ROSTER = 2**20


def rosters_dir() -> Path:
    return files.data_dir() / "rosters"


def open_roster(path: Path) -> CustomClub:
    return _read(files.read_text(path, LARGEST_ROSTER), path)


def custom_clubs() -> tuple[list[CustomClub], list[str]]:
    """The club of each file in the folder that can be read, and what is wrong with the others."""
    clubs, problems = [], []
    for path in sorted(rosters_dir().glob("[!.]*.[tT][oO][mM][lL]")):
        try:
            clubs.append(open_roster(path))
        except TttError as error:
            problems.append(str(error))
    return clubs, problems


def new_roster(text: str, title: str, path: Path | None = None) -> CustomClub:
    """Write a file, unless it would not read. Without a path it gets a free name in the folder."""
    if path is None:
        stem = paths.safe_name(title).lower() or "roster"
        path = paths.free_path(rosters_dir(), stem, ".toml")
    elif os.path.lexists(path):
        raise StorageError(f"{path} exists, so it was left alone. Choose another name.")
    club = _read(text, path)
    files.write_text(path, text, LARGEST_ROSTER)
    return club


def edit_roster(
    club: CustomClub,
    player: int | None,
    key: str,
    value: str,
    try_out: Callable[[CustomClub], object] | None = None,
) -> CustomClub:
    """Change one of a player's lines in the club's file, or one of the team's.

    A mistake changes nothing, and nor does one that `try_out` raises.
    """
    path = Path(club.roster_file.place)
    if files.read_text(path, LARGEST_ROSTER) != club.roster_file.text:
        raise StorageError(f"{path} has changed since it was read. Go back and open it again.")
    edited = _read(with_line(club.roster_file.text, player, key, value), path)
    if try_out:
        try_out(edited)
    ending = "\r\n" if b"\r\n" in files.read_bytes(path).replace(b"\0", b"") else "\n"
    files.write_text(path.resolve(), edited.roster_file.text.replace("\n", ending), LARGEST_ROSTER)
    return edited


def _read(text: str, path: Path) -> CustomClub:
    return read_roster(text, str(path), f"my-{paths.safe_name(path.stem).lower()}")
