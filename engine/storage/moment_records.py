"""The player's record in each famous moment. It outlasts the saves of those games."""

import os
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from engine.errors import NewerError, StorageError
from engine.match.match import Match
from engine.storage import files
from engine.storage.documents import FORMAT, read_part, write_part


class Attempt(Struct, forbid_unknown_fields=True):
    seed: int
    home: bool  # The side that the player managed.
    runs: tuple[int, int]

    @property
    def is_won(self) -> bool:
        return self.runs[self.home] > self.runs[not self.home]


class _Document(Struct):
    moments: dict[str, list[Attempt]]


class MomentRecord(NamedTuple):
    wins: int = 0
    losses: int = 0

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}"


def records_path() -> Path:
    return files.data_dir() / "moments.toml"


def load_attempts() -> dict[str, list[Attempt]]:
    """By the moment's key, each in the order played. Raises `StorageError`."""
    path = records_path()
    return read_part(path, _Document).moments if os.path.lexists(path) else {}


def record_of(attempts: list[Attempt], home: bool) -> MomentRecord:
    """With one side, since holding a lead is not the same feat as coming back."""
    results = [each.is_won for each in attempts if each.home == home]
    return MomentRecord(results.count(True), results.count(False))


def record(match: Match) -> None:
    """Count a finished moment in which a person managed one side.

    A game is known by its seed, so it counts once however often it is undone, copied or opened.
    """
    takeover, game, side = match.setup.takeover, match.game, match.own_side
    if not (takeover and takeover.moment and game.over and side):
        return
    try:
        moments = load_attempts()
    except NewerError:
        return  # Writing would lose whatever the newer release keeps.
    except StorageError:
        files.copy_aside(records_path(), "damaged")
        moments = {}
    attempt = Attempt(match.setup.seed, side.home, (game.away.runs, game.home.runs))
    earlier = moments.get(takeover.moment, [])
    if attempt not in earlier:
        moments[takeover.moment] = [*(x for x in earlier if x.seed != attempt.seed), attempt]
        write_part(records_path(), {"moments": moments}, FORMAT)
