"""Reads a season's event files as pitchers' outings, batter by batter."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from engine.baseball.field import DEFENSE, PITCHER
from engine.errors import MalformedError
from engine.imports.retrosheet.event_file import GameRecords, games_in
from engine.imports.retrosheet.events import read_event


class RealTurn(NamedTuple):
    batter: str
    result: str  # As `ParsedEvent` has it, but `SH` for a sacrifice bunt.
    bases: int  # Of a hit.
    fielders: tuple[str, ...]  # From the pitcher to the right fielder.


class RealOuting(NamedTuple):
    pitcher: str
    team: str
    day: int
    is_start: bool
    turns: list[RealTurn]


def read_outings(archive: Path) -> list[RealOuting]:
    """In the order of their days."""
    outings: list[RealOuting] = []
    with ZipFile(archive) as files:
        for name in files.namelist():
            if re.search(r"\.E[VD][AN]$", name.upper()):
                for game in games_in(name, files.read(name).decode("latin-1")):
                    with suppress(MalformedError):  # Such a game is left out.
                        outings += list(_outings(game))
    return sorted(outings, key=lambda outing: outing.day)


def _outings(game: GameRecords) -> Iterator[RealOuting]:
    teams, day = (game.fact("visteam"), game.fact("hometeam")), game.day().toordinal()
    fielders = [("",) * len(DEFENSE)] * 2
    pitching: dict[int, RealOuting] = {}
    for _, kind, fields in (*game.starts, *game.events):
        if kind in ("start", "sub") and (position := int(fields[4])) in DEFENSE:
            side = int(fields[2])
            fielders[side] = (
                *fielders[side][: position - 1],
                fields[0],
                *fielders[side][position:],
            )
            if position == PITCHER:
                pitching[side] = RealOuting(fields[0], teams[side], day, kind == "start", [])
                yield pitching[side]
        elif kind == "play" and not fields[5].startswith("NP"):
            event, side = read_event(fields[5]), 1 - int(fields[1])
            if event.result:
                result = "SH" if event.bunt else event.result
                pitching[side].turns.append(
                    RealTurn(fields[2], result, event.hit_bases, fielders[side])
                )
