"""Reads a season's event files into a count of each different play in each situation."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from engine.baseball.field import BATTER, HOME, LEFT_FIELDER, PITCHER, bases_of, occupied
from engine.errors import MalformedError
from engine.imports.retrosheet.event_file import GameRecords, fields_of, games_in
from engine.imports.retrosheet.events import OUT, read_event

_ERROR = re.compile(r"E([1-9])")
_FIRST_FIELDER = re.compile(r"(?:FC|E|S|D|T|HR?)?([1-9])")
_IN_THE_AIR = re.compile(r"/(?:[FLP](?:[0-9]|DP|TP|[-+]?(?:/|$))|FL|IF|SF)")
# Nobody fields a ball over the fence. One to left-center or right-center counts for its side.
_WHERE_IT_LANDED = re.compile(r"/[FL]?([789]+)")
_FIELDS = {"7": 7, "78": 7, "8": 8, "89": 9, "9": 9}
_BUNT = re.compile(r"/(?:B[GPLF]?(?![A-Z])|B[GP]DP|SH)")


class RealPlay(NamedTuple):
    bases: int
    outs: int
    bats_left: bool
    result: str  # As `ParsedEvent` has it, but `E` for a batter safe on an error.
    hit_bases: int
    fielder: int  # Who fielded the ball first, or 0 if that is not known.
    is_bunt: bool
    in_the_air: bool
    ends: tuple[int, ...]  # Where each man finished, by the base that he left; or `OUT`.
    errors: tuple[int, ...]  # The positions charged.
    running: str  # `SB`, `CS`, `PO` or `POCS`, if the play was one of those.
    picked_by: int

    @property
    def runners(self) -> tuple[int, ...]:
        return occupied(self.bases)

    @property
    def outs_made(self) -> int:
        return self.ends.count(OUT)

    @property
    def is_in_play(self) -> bool:
        """Whether it was swung at and fielded for an out, or should have been."""
        return self.result in ("-", "E", "FC") and bool(self.fielder) and not self.is_bunt

    @property
    def is_infield(self) -> bool:
        return 0 < self.fielder < LEFT_FIELDER

    @property
    def is_outfield(self) -> bool:
        return self.fielder >= LEFT_FIELDER


Season = Counter[RealPlay]


def read_season(archive: Path) -> Season:
    with ZipFile(archive) as files:
        texts = {name.upper(): files.read(name).decode("latin-1") for name in files.namelist()}
    rosters = (text for name, text in texts.items() if name.endswith(".ROS"))
    lines = (fields_of(line) for text in rosters for line in text.splitlines())
    hands = {fields[0]: (fields[3], fields[4]) for fields in lines if len(fields) > 4}
    written: Counter[tuple[str, int, int, bool]] = Counter()
    for name, text in texts.items():
        if re.search(r"\.E[VD][AN]$", name):
            for game in games_in(name, text):
                with suppress(MalformedError):  # The rest of such a game is left out.
                    written.update(_situations(game, hands))
    season: Season = Counter()
    for situation, count in written.items():
        season[_real_play(*situation)] += count
    return season


def _situations(
    game: GameRecords, hands: Mapping[str, tuple[str, str]]
) -> Iterator[tuple[str, int, int, bool]]:
    """Each play as written, with the bases and outs before it and whether the batter hit left."""
    pitchers: dict[str, str] = {}
    half: list[str] = []
    runners: set[int] = set()
    placed: set[int] = set()
    outs = 0
    for _, kind, fields in (*game.starts, *game.events):
        if kind in ("start", "sub") and fields[4] == str(PITCHER):
            pitchers[fields[2]] = fields[0]
        elif kind == "radj":
            placed = {int(fields[1])}
        elif kind == "play" and not fields[5].startswith("NP"):
            if fields[:2] != half:
                half, runners, placed, outs = fields[:2], placed, set(), 0
            bats, _ = hands.get(fields[2], ("R", "R"))
            _, throws = hands.get(pitchers["1" if fields[1] == "0" else "0"], ("R", "R"))
            bats_left = bats == "L" or (bats == "B" and throws == "R")
            ends = read_event(fields[5]).ends
            yield fields[5], bases_of(runners), outs, bats_left
            outs += list(ends.values()).count(OUT)
            runners = (runners - ends.keys()) | (set(ends.values()) - {OUT, HOME})


def _real_play(text: str, bases: int, outs: int, bats_left: bool) -> RealPlay:
    event = read_event(text)
    described = text.partition(".")[0]
    basic = described.partition("/")[0]
    is_error = event.result == "-" and "E" in basic and OUT not in event.ends.values()
    first = None if "99" in basic else _FIRST_FIELDER.match(basic)
    fielder = int(first[1]) if first else 0
    if event.hit_bases == 4 and (landed := _WHERE_IT_LANDED.search(described)):
        fielder = _FIELDS.get(landed[1], fielder)
    # Old accounts seldom say how a ball was hit, but one man's putout is nearly always a catch.
    is_catch = bool(re.fullmatch(r"[124-9]|[1-9]\(B\).*", basic)) and "/G" not in described
    running = re.search(r"POCS|PO|SB|CS", basic)
    picked = re.search(r"PO(?:CS)?[123H]\(E?([12])", basic)
    return RealPlay(
        bases,
        outs,
        bats_left,
        result="E" if is_error else event.result,
        hit_bases=event.hit_bases,
        fielder=fielder,
        is_bunt=bool(_BUNT.search(described)),
        in_the_air=is_catch or fielder >= LEFT_FIELDER or bool(_IN_THE_AIR.search(described)),
        ends=tuple(event.ends.get(base, base) for base in range(BATTER, HOME)),
        errors=tuple(map(int, _ERROR.findall(text))),
        running=running[0] if running else "",
        picked_by=int(picked[1]) if picked else 0,
    )
