"""Reads the event field of a `play` record, such as `S8/L.2-H;1X3(85)`.

Retrosheet describes the notation at https://www.retrosheet.org/eventfile.htm.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from engine.baseball.field import BATTER, CATCHER, FIRST, HOME
from engine.errors import MalformedError

OUT = -1  # Where a runner ends when he is put out.

_BASES = {"B": BATTER, "1": 1, "2": 2, "3": 3, "H": HOME}
_HITS = {"S": 1, "D": 2, "DGR": 2, "T": 3, "H": HOME, "HR": HOME}
_SCORERS_MARKS = str.maketrans("", "", "#!? \t")
_UNKNOWN = "99"  # In place of the fielders.

_NOTES = r"((?:\([^()]*\))*)"
# A slash or a full stop inside brackets belongs to the note.
_EVENT = re.compile(r"((?:[^/.()]|\([^()]*\))+)(/[^.]*)?(?:\.(.+))?")
_BATTED = re.compile(r"(DGR|HR|HP|IW|FC|FLE|[SDTHWIKC])([0-9E]*)")
_FIELDED = re.compile(r"([0-9]*E?[0-9]+)(?:\(([B123])\))?")
_RUNNING = re.compile(rf"(SB|CS|POCS|PO)([123H]){_NOTES}|BK|DI|OA|PB|WP|E[0-9]+")
_ADVANCE = re.compile(rf"([B123])([-X])([123H]){_NOTES}")
_THROWS = re.compile(r"([0-9]*)(?:E([0-9]))?[0-9H]*(?:/.*)?")


@dataclass(slots=True)
class RunnerPath:
    """What became of the batter or of one runner."""

    base: int  # Where he stopped, or where he was put out.
    is_out: bool = False
    kind: str = ""  # `SB`, `CS`, `POCS` or `PO`; or `-` if he is named among the batter's outs.
    fielders: tuple[int, ...] = ()  # Who put him out. There are none if they are unknown.
    muffed: tuple[int, ...] = ()  # Who should have put him out. The last made the error.
    errors: tuple[int, ...] = ()  # All that were made on him.
    marks: tuple[str, ...] = ()  # Such as `UR`, `NR` and `WP`.


@dataclass(slots=True)
class ParsedEvent:
    """`result` is the batter's: as `W` or `D`; `-` for a ball fielded; empty if he stays up."""

    result: str = ""
    hit_bases: int = 0
    fielder: int = 0  # Who fielded the ball first, if that is known.
    modifiers: tuple[str, ...] = ()
    # By the base that each mover left. Outs are in the order that they were made.
    paths: dict[int, RunnerPath] = field(default_factory=dict)
    ends: dict[int, int] = field(default_factory=dict)  # Likewise: a base, or `OUT`.
    codes: tuple[str, ...] = ()  # What else happened, such as `WP`, `SB` or `FLE`.
    errors: tuple[int, ...] = ()  # Those that are in no runner's path.
    stole: list[int] = field(default_factory=list)  # The bases that they left.
    caught: list[int] = field(default_factory=list)
    pickoffs: list[int] = field(default_factory=list)  # The positions that threw.

    @property
    def bunt(self) -> bool:
        """A sacrifice bunt, which is no chance to hit."""
        return "SH" in self.modifiers


@lru_cache(maxsize=1 << 16)
def read_event(text: str) -> ParsedEvent:
    """The same object comes back for the same text, so do not change it.

    >>> play = read_event("S8/L.2-H;1X3(85)")
    >>> play.hit_bases, play.fielder, play.ends, play.paths[1].fielders
    (1, 8, {0: 1, 2: 4, 1: -1}, (8, 5))
    """
    found = _EVENT.fullmatch(text.upper().translate(_SCORERS_MARKS))
    play = ParsedEvent(modifiers=tuple(found[2][1:].split("/")) if found and found[2] else ())
    if not (found and _read_basic(play, found[1].rstrip("+-"))):
        raise MalformedError(f"{text[:60]!r} is not a play. Write one such as S8/L.2-H;1-3")
    # A few real plays have a full stop between two advances.
    for advance in filter(None, (found[3] or "").replace(".", ";").split(";")):
        if not _read_advance(play, advance.rstrip("+-")):
            raise MalformedError(f"{advance[:60]!r} is not an advance. Write one such as 1-3")
    play.ends = {start: OUT if path.is_out else path.base for start, path in play.paths.items()}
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
    if fielders[:1].isdigit() and fielders != _UNKNOWN:
        play.fielder = int(fielders[0])
    if code == "FLE":  # A dropped foul.
        play.codes, play.errors = (code,), _positions(fielders[:1])
        return True
    play.result, play.hit_bases = code, _HITS.get(code, 0)
    batter = play.paths[BATTER] = RunnerPath(play.hit_bases or FIRST)
    if code == "K":
        _play_on(batter, [fielders or str(CATCHER)])
    elif code == "C":
        charged = (each[1:2] for each in play.modifiers if each.startswith("E"))
        play.errors = _positions(next(charged, "")) or (CATCHER,)
    return True


def _read_fielded(play: ParsedEvent, text: str) -> bool:
    """Outs and errors. Each run of fielders plays on the runner named, or else the batter."""
    play.result = "-"
    at, holder = 0, ""
    while found := _FIELDED.match(text, at):
        start, throws = _BASES[found[2] or "B"], found[1]
        if not at and throws != _UNKNOWN:
            play.fielder = int(throws.removeprefix("E")[0])
        if throws != _UNKNOWN and not throws.removeprefix("E").startswith(holder):
            throws = holder + throws
        play.paths[start] = RunnerPath(start + 1, kind="-")
        _play_on(play.paths[start], [throws])
        at, holder = found.end(), "" if throws == _UNKNOWN else throws[-1]
    play.paths.setdefault(BATTER, RunnerPath(FIRST))
    return 0 < at == len(text)


def _read_running(play: ParsedEvent, text: str) -> bool:
    if not (found := _RUNNING.fullmatch(text)):
        return False
    kind, base, notes = found.groups()
    if text.startswith("E"):
        play.errors += _positions(text[1])
        return True
    play.codes += (kind or text,)
    if not kind:
        return True
    start = _BASES[base] if kind == "PO" else _BASES[base] - 1
    if start in (BATTER, HOME):
        return False
    path = play.paths[start] = RunnerPath(_BASES[base], kind=kind)
    if kind == "SB":
        play.stole.append(start)
        _annotate(path, _notes(notes))
        return True
    _play_on(path, _notes(notes))
    if kind != "PO":
        play.caught.append(start)
    elif path.is_out:
        play.pickoffs += path.fielders[:1]
    return True


def _read_advance(play: ParsedEvent, text: str) -> bool:
    if not (found := _ADVANCE.fullmatch(text)):
        return False
    start, base, notes = _BASES[found[1]], _BASES[found[3]], _notes(found[4])
    # A runner may go back one base, or be put out on his way.
    if base < start - 1:
        return False
    path = play.paths.setdefault(start, RunnerPath(base))
    path.base = base
    if found[2] == "X":
        _play_on(path, notes)
    else:
        path.is_out, path.fielders = False, ()
        _annotate(path, notes)
    return True


def _play_on(path: RunnerPath, notes: list[str]) -> None:
    """An error among the fielders cancels the out, unless another note completes it."""
    errors_before = len(path.errors)
    putout = _annotate(path, notes)
    path.is_out = putout is not None or len(path.errors) == errors_before
    if putout is not None:
        path.fielders = putout
    elif not path.is_out:
        path.fielders, path.muffed = (), path.muffed or path.errors[-1:]


def _annotate(path: RunnerPath, notes: list[str]) -> tuple[int, ...] | None:
    """Add the errors and the marks. Return the fielders of a note that has no error."""
    putout = None
    for note in notes:
        found = _THROWS.fullmatch(note)
        if not found or not (found[1] or found[2]):
            path.marks += (note,)
        elif found[2]:
            path.errors += _positions(found[2])
            if found[1]:
                path.muffed = _positions(found[1]) + _positions(found[2])
        else:
            putout = _positions(found[1])
    return putout


def _notes(text: str) -> list[str]:
    return text[1:-1].split(")(") if text else []


def _positions(digits: str) -> tuple[int, ...]:
    if digits == _UNKNOWN:
        return ()
    return tuple(int(each) for each in digits if each in "123456789")
