"""A play as one line of text that reads back to the same play.

>>> text = "out ball=grounder fielder=6 3-H 1x2(64)forced Bx1(43)"
>>> write_play(read_play(text)) == text
True
"""

import re
from functools import lru_cache
from typing import Any

import msgspec

from engine.baseball.log import Overrule
from engine.baseball.play import Injury, Move, MoveKind, Official, Play
from engine.errors import MalformedError

BASE_LABELS = "B123H"

_DETAILS = {"ball", "fielder", "error", "note", "form", "spared", "injury", "official"}
_OFFICIAL_LISTS = {
    "batted_in", "unearned", "unearned_for_team", "more_errors", "more_assists", "charged_to",
    "decisions",
}  # fmt: skip
_MOVE = re.compile(r"([B123])([-x])([123H])(?:\(([1-9]{1,30})\))?([a-z_]*)(?:\+([1-4]))?")
_RUN_OVERRULE = re.compile(r"(rbi|earned)=([B123]):(yes|no)")
_PITCHER_OVERRULE = re.compile(r"(win|loss|save)=([0-9]{1,3})")
_INJURY = re.compile(r"(?:fielder([1-9])|runner([B123])):(stays|[0-9]{1,19})")


def write_play(play: Play) -> str:
    details = {"ball": play.ball, "fielder": play.fielder, "error": play.error, "note": play.note}
    words = [f"{key}={value}" for key, value in details.items() if value]
    if play.form:
        words.append(f"form={play.form}")
    if play.saved_by_error is not None:
        words.append(f"spared={BASE_LABELS[play.saved_by_error]}")
    if play.injury:
        words.append(f"injury={_write_injury(play.injury)}")
    if play.official:
        words.append(f"official={_write_official(play.official)}")
    return " ".join([play.event, *words, *map(_write_move, play.moves)])


@lru_cache(maxsize=4096)
def read_play(text: str) -> Play:
    event, *words = text.split() or [""]
    details: dict[str, Any] = dict(word.split("=", 1) for word in words if "=" in word)
    try:
        if unknown := details.keys() - _DETAILS:
            raise ValueError(f"{min(unknown)!r} is not part of a play")
        if "spared" in details:
            details["saved_by_error"] = list("B123").index(details.pop("spared"))
        if "injury" in details:
            details["injury"] = _read_injury(details["injury"])
        moves = tuple(_read_move(word) for word in words if "=" not in word)
        if "official" in details:
            details["official"] = _read_official(details["official"])
        else:
            _check_moves(moves)
        play = msgspec.convert({**details, "event": event, "moves": moves}, Play, strict=False)
        if not (0 <= play.fielder <= 9 and 0 <= play.error <= 9):
            raise ValueError("positions run from 1 to 9")
    except (ValueError, msgspec.ValidationError) as error:
        raise MalformedError(f"Cannot read the play {text!r}: {error}.") from error
    return play


def write_overrule(overrule: Overrule) -> str:
    """
    >>> text = "overruled rbi=3:no earned=B:yes win=2 was single fielder=8 3-H B-1"
    >>> write_overrule(read_overrule(text)) == text
    True
    """
    words = [
        f"{kind}={BASE_LABELS[base]}:{'yes' if so else 'no'}"
        for kind, runs in (("rbi", overrule.batted_in), ("earned", overrule.earned))
        for base, so in runs.items()
    ]
    words += [f"{decision}={number}" for decision, number in overrule.pitchers.items()]
    words += ["was", write_play(overrule.was)] if overrule.was else []
    return " ".join(["overruled", *words])


def read_overrule(text: str) -> Overrule:
    scoring, _, was = text.partition(" was ")
    first, *words = scoring.split()
    if first != "overruled" or not (words or was):
        raise MalformedError(f"{text!r} is not an overrule.")
    overrule = Overrule(read_play(was) if was else None)
    for word in words:
        if found := _RUN_OVERRULE.fullmatch(word):
            runs = overrule.batted_in if found[1] == "rbi" else overrule.earned
            runs[BASE_LABELS.index(found[2])] = found[3] == "yes"
        elif found := _PITCHER_OVERRULE.fullmatch(word):
            overrule.pitchers[found[1]] = int(found[2])
        else:
            raise MalformedError(f"{word!r} is not part of an overrule.")
    return overrule


def _write_move(move: Move) -> str:
    path = BASE_LABELS[move.start] + ("x" if move.out else "-") + BASE_LABELS[move.end]
    fielders = f"({''.join(map(str, move.fielders))})" if move.fielders else ""
    return path + fielders + move.how + (f"+{move.aided}" if move.aided else "")


def _read_move(word: str) -> Move:
    if not (found := _MOVE.fullmatch(word)):
        raise ValueError(f"{word!r} is not a runner's move")
    start, sign, end, fielders, how, aided = found.groups("")
    return Move(
        BASE_LABELS.index(start),
        BASE_LABELS.index(end),
        sign == "x",
        tuple(map(int, fielders)),
        MoveKind(how),
        int(aided or 0),
    )


def _check_moves(moves: tuple[Move, ...]) -> None:
    """Only in a real game does a runner go back, or is he put out by nobody known."""
    for move in moves:
        if move.out and not move.fielders:
            raise ValueError(f"nobody made the putout in {_write_move(move)!r}")
        if move.end < move.start:
            raise ValueError(f"the runner goes backward in {_write_move(move)!r}")


def _write_official(official: Official) -> str:
    """
    >>> _write_official(Official("D7.2-H;1-H", batted_in=(2, 1), is_last=True))
    'event:D7.2-H;1-H,batted_in:2/1,is_last:true'
    """
    parts = []
    for name, value in msgspec.to_builtins(official).items():
        if isinstance(value, tuple | list):
            value = "/".join(map(str, value))
        parts.append(f"{name}:{'true' if value is True else value}")
    return ",".join(parts)


def _read_official(text: str) -> Official:
    fields: dict[str, object] = {}
    for part in filter(None, text.split(",")):
        name, _, value = part.partition(":")
        fields[name] = value.split("/") if name in _OFFICIAL_LISTS else value
    return msgspec.convert(fields, Official, strict=False)


def _write_injury(injury: Injury) -> str:
    who = f"fielder{injury.position}" if injury.position else f"runner{BASE_LABELS[injury.base]}"
    return f"{who}:{injury.games if injury.leaves else 'stays'}"


def _read_injury(word: str) -> Injury:
    if not (found := _INJURY.fullmatch(word)):
        raise ValueError(f"{word!r} is not an injury")
    position, base, length = found.groups()
    leaves = length != "stays"
    games = int(length) if leaves else 0
    return Injury(int(position or 0), BASE_LABELS.index(base or "B"), leaves, games)
