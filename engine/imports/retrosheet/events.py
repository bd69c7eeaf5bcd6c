"""Reads the event field of a `play` record, such as `S8/L.2-H;1X3(85)`, as far as ratings need it.

Retrosheet describes the notation at https://www.retrosheet.org/eventfile.htm.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from engine.baseball.field import BATTER, FIRST, HOME
from engine.errors import MalformedError

OUT = -1  # Where a runner ends when he is put out.

_BASES = {"B": BATTER, "1": 1, "2": 2, "3": 3, "H": HOME}
_HITS = {"S": 1, "D": 2, "DGR": 2, "T": 3, "H": HOME, "HR": HOME}
_FREE_PASSES = {"W", "HP", "I", "IW", "C"}
_SCORERS_MARKS = str.maketrans("", "", "#!? \t")

_NOTES = r"((?:\([^()]*\))*)"
# A slash or a full stop inside brackets belongs to the note.
_EVENT = re.compile(r"((?:[^/.()]|\([^()]*\))+)(/[^.]*)?(?:\.(.+))?")
_BATTED = re.compile(r"(DGR|HR|HP|IW|FC|FLE|[SDTHWIKC])([0-9E]*)")
_FIELDED = re.compile(r"([0-9]*E?[0-9]+)(?:\(([B123])\))?")
_RUNNING = re.compile(rf"(SB|CS|POCS|PO)([123H]){_NOTES}|BK|DI|OA|PB|WP|E[0-9]+")
_ADVANCE = re.compile(rf"([B123])([-X])([123H]){_NOTES}")
_PUTOUT, _MUFF = re.compile(r"\([0-9]+H?(/[^()]*)?\)"), re.compile(r"\([0-9]*E[0-9]")


@dataclass(slots=True)
class ParsedEvent:
    """`result` is the batter's: as `W` or `D`; `-` for a ball fielded; empty if he stays up."""

    result: str = ""
    hit_bases: int = 0
    fielder: int = 0  # Of a hit, if it is known.
    bunt: bool = False  # A sacrifice bunt, which is no chance to hit.
    ends: dict[int, int] = field(default_factory=dict)  # By the base that each mover left.
    stole: list[int] = field(default_factory=list)  # The bases that they left, likewise.
    caught: list[int] = field(default_factory=list)
    pickoffs: list[int] = field(default_factory=list)  # The positions that threw.


@lru_cache(maxsize=1 << 16)
def read_event(text: str) -> ParsedEvent:
    """The same object comes back for the same text, so do not change it.

    >>> play = read_event("S8/L.2-H;1X3(85)")
    >>> play.hit_bases, play.fielder, play.ends
    (1, 8, {0: 1, 2: 4, 1: -1})
    """
    play = ParsedEvent()
    found = _EVENT.fullmatch(text.upper().translate(_SCORERS_MARKS))
    if not (found and _read_basic(play, found[1].rstrip("+-"))):
        raise MalformedError(f"{text[:60]!r} is not a play. Write one such as S8/L.2-H;1-3")
    play.bunt = "SH" in (found[2] or "").split("/")
    for advance in filter(None, (found[3] or "").split(";")):
        move = _ADVANCE.fullmatch(advance.rstrip("+-"))
        if not move or _BASES[move[3]] < _BASES[move[1]]:
            raise MalformedError(f"{advance[:60]!r} is not an advance. Write one such as 1-3")
        is_out = move[2] == "X" and _is_putout(move[4])
        play.ends[_BASES[move[1]]] = OUT if is_out else _BASES[move[3]]
    return play


def _read_basic(play: ParsedEvent, text: str) -> bool:
    first, *rest = re.split("[+;]", text)
    if _RUNNING.fullmatch(first) and not first.startswith("E"):
        rest.insert(0, first)
    elif not (_read_batted(play, first) or _read_fielded(play, first)):
        return False
    return all(_read_running(play, each) for each in rest)


def _read_batted(play: ParsedEvent, text: str) -> bool:
    if not (found := _BATTED.fullmatch(text)):
        return False
    code, fielders = found.groups()
    if code == "FLE":  # A dropped foul.
        return True
    play.result, play.hit_bases = code, _HITS.get(code, 0)
    if fielders[:1].isdigit() and fielders != "99":  # 99 is Retrosheet's "unknown".
        play.fielder = int(fielders[0])
    safe = code in _FREE_PASSES or code == "FC" or "E" in fielders
    play.ends[BATTER] = play.hit_bases or (FIRST if safe else OUT)
    return True


def _read_fielded(play: ParsedEvent, text: str) -> bool:
    """Outs and errors. Each run of fielders plays on the runner named, or else the batter."""
    play.result, play.ends[BATTER] = "-", FIRST
    at = 0
    while found := _FIELDED.match(text, at):
        start = _BASES[found[2] or "B"]
        play.ends[start] = start + 1 if "E" in found[1] else OUT
        at = found.end()
    return 0 < at == len(text)


def _read_running(play: ParsedEvent, text: str) -> bool:
    if not (found := _RUNNING.fullmatch(text)):
        return False
    kind, base, notes = found.groups()
    if kind == "PO":
        if _is_putout(notes):
            play.ends[_BASES[base]] = OUT
            play.pickoffs += map(int, re.findall(r"^\(([0-9])", notes))
        return base != "H"
    if kind:
        start = _BASES[base] - 1
        (play.stole if kind == "SB" else play.caught).append(start)
        play.ends[start] = OUT if kind != "SB" and _is_putout(notes) else start + 1
        return start != BATTER
    return True


def _is_putout(notes: str) -> bool:
    """An error among the fielders cancels an out, unless another note completes it."""
    return bool(_PUTOUT.search(notes)) or not _MUFF.search(notes)
