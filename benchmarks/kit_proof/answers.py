"""The line in which a reader, or the engine, says how a play came out."""

import re
from typing import NamedTuple

from engine.baseball.field import BATTER
from engine.baseball.log import Call
from engine.baseball.notation import BASE_LABELS
from engine.baseball.play import LEADS, Ball, Event, FatigueResult, Play
from engine.errors import MalformedError

EVENTS = (*Event, *LEADS, FatigueResult.FRESH, FatigueResult.TIRED)

INSTRUCTIONS = f"""\
Resolve each numbered situation from the printed kit alone. Each is one play, and stands by itself.

Each has a list of throws for every kind of dice. When the kit tells you to throw, take the next
unused throw of that kind. Most will be left over. Nobody is replaced during a play, and you need
not report injuries or rare plays. The games are solitaire ones.

Write one line for each, such as:

    1 single fielder=8 error=8 2-H 1-3 B-2
    2 out fielder=6 3-H 1-out B-out
    3 steal 1-out
    4 strikeout B-out 1-2   # Anything after this sign is a note, such as a doubt about the kit.

- First the number, and then the event. `out` is any ball in play on which the batter has no hit
  and no sacrifice bunt and somebody is put out; `error` is one in place of an out; `steal` is any
  try, safe or not, and also any play on which runners who were going steal while the batter
  stays up. A wild pick-off throw is `pickoff`, with its `error=`. A dropped foul pop is `foul`,
  with its `fielder=` and `error=`. The events are:
  {", ".join(EVENTS)}.
- `fielder=`, by his number from 1 to 9, is whoever first fields a batted ball, or the outfielder
  over whom a home run goes. Leave it out if the ball was not put in play.
- `error=` is the fielder who is charged with one, if any.
- Then everyone who moved or was put out: B for the batter, or the base that a runner started on;
  a dash; and where he ended, as 1, 2, 3, H or out. Leave out anyone who holds. On a third out, only
  the outs and the runs that count are compared."""

_WORD = re.compile(r"(fielder|error)=([1-9])|([B123])-([123H]|out)")
# With the runners going, one play can be a steal and any of these at once.
_WITH_A_STEAL = {Event.WILD_PITCH, Event.PASSED_BALL, Event.BALK, Event.PICKOFF}


class Result(NamedTuple):
    event: str
    fielder: int
    error: int
    ends: dict[str, str]  # By where each man started.
    is_also_steal: bool = False

    def __str__(self) -> str:
        charged = {"fielder": self.fielder, "error": self.error}
        words = [f"{self.event}+steal" if self.is_also_steal else self.event]
        words += [f"{name}={position}" for name, position in charged.items() if position]
        return " ".join(words + [f"{start}-{end}" for start, end in self.ends.items()])


def result_of(call: Call, play: Play) -> Result:
    event: str = play.note if play.note in LEADS else play.event
    if call is Call.FATIGUE_TEST:
        event = play.form
    ends = {
        BASE_LABELS[move.start]: "out" if move.out else BASE_LABELS[move.end]
        for move in sorted(play.moves, key=lambda move: -move.start)
        if move.out or move.end != move.start or move.start == BATTER
    }
    fielder = 0 if play.ball is Ball.NONE else play.fielder
    is_also_steal = play.event in _WITH_A_STEAL and any(x.how == "stealing" for x in play.moves)
    return Result(event, fielder, play.error, ends, is_also_steal)


def read_answers(text: str) -> dict[int, Result]:
    """
    >>> print(read_answers("7. Single fielder=8 2-2 B-1  # Easy.")[7])
    single fielder=8 B-1
    """
    found = {}
    for line in text.splitlines():
        if words := line.partition("#")[0].split():
            number = words[0].rstrip(".")
            if not number.isdecimal() or len(words) < 2:
                raise MalformedError(f"{line!r} must start with a play's number and its event.")
            if int(number) in found:
                raise MalformedError(f"Play {number} is answered twice.")
            found[int(number)] = _read_result(line, words[1].lower(), words[2:])
    return found


def differences(theirs: Result, right: Result, ends_inning: bool) -> list[str]:
    """The parts of an answer that are wrong."""
    events = {right.event, Event.STEAL} if right.is_also_steal else {right.event}
    agrees = {
        "event": theirs.event in events,
        "fielder": not right.fielder or theirs.fielder == right.fielder,
        "error": theirs.error == right.error,
        "runners": _ends(theirs, ends_inning) == _ends(right, ends_inning),
    }
    return [part for part, is_right in agrees.items() if not is_right]


def _ends(result: Result, ends_inning: bool) -> dict[str, str]:
    """Once the inning is over, it does not matter where a man was left."""
    return {x: end for x, end in result.ends.items() if not ends_inning or end in ("H", "out")}


def _read_result(line: str, written_event: str, words: list[str]) -> Result:
    event = written_event.removesuffix("+steal")
    if event not in EVENTS:
        raise MalformedError(f"{line!r}: {event!r} is not one of {', '.join(EVENTS)}.")
    charged, ends = {"fielder": 0, "error": 0}, {}
    for word in words:
        if not (found := _WORD.fullmatch(word)):
            raise MalformedError(f"{line!r}: {word!r} is not like fielder=6, 1-3 or B-out.")
        name, position, start, end = found.groups()
        if name:
            charged[name] = int(position)
        elif start != end:
            ends[start] = end
    return Result(event, charged["fielder"], charged["error"], ends, event != written_event)
