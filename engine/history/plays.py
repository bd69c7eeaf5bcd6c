"""Turns one of Retrosheet's events into a play of our own."""

import re
from functools import lru_cache

from msgspec.structs import replace

from engine.baseball.field import BATTER, FIRST, HOME, LEFT_FIELDER, SECOND, THIRD, occupied
from engine.baseball.play import HITS, ON_THE_GROUND, Ball, Event, Move, MoveKind, Official, Play
from engine.imports.retrosheet.events import ParsedEvent, RunnerPath, read_event

_RESULTS = {
    "K": Event.STRIKEOUT,
    "W": Event.WALK,
    "I": Event.INTENTIONAL_WALK,
    "IW": Event.INTENTIONAL_WALK,
    "HP": Event.HIT_BY_PITCH,
    "C": Event.INTERFERENCE,
}
_BETWEEN_PITCHES = {
    "SB": Event.STEAL,
    "CS": Event.STEAL,
    "POCS": Event.PICKOFF,
    "PO": Event.PICKOFF,
    "WP": Event.WILD_PITCH,
    "PB": Event.PASSED_BALL,
    "BK": Event.BALK,
    "FLE": Event.FOUL,
}
_BALLS = {
    "G": Ball.GROUNDER,
    "L": Ball.LINER,
    "P": Ball.POP,
    "F": Ball.FLY,
    "B": Ball.BUNT,
    "BG": Ball.BUNT,
    "BP": Ball.BUNT_POP,
    "BL": Ball.BUNT_POP,
}
_TRAJECTORY = re.compile(r"(B[GPL]?|[GLPF])(?:[DT]P)?([0-9][0-9A-Z]*)?[-+]*")
_NOT_NOTATION = re.compile(r"[^-+A-Z0-9()/.;]")
_STEALING = ("SB", "CS", "POCS")
_FREE_PASSES = (Event.WALK, Event.INTENTIONAL_WALK, Event.HIT_BY_PITCH, Event.INTERFERENCE)


@lru_cache(maxsize=1 << 14)
def real_play(text: str, two_out: bool) -> Play:
    """The outs matter only to a run that scores on an error.

    >>> play = real_play("64(1)3/GDP.3-H", two_out=False)
    >>> play.ball, play.outs, play.runs, play.official.batted_in
    (<Ball.GROUNDER: 'grounder'>, 2, 1, ())
    """
    parsed = read_event(text)
    event = _event(parsed)
    ball = _ball(parsed, event)
    # Runs come first and the lead runner's first of all, as each counts that is written down.
    safe = sorted((x for x, path in parsed.paths.items() if not path.is_out), reverse=True)
    out = [start for start, path in parsed.paths.items() if path.is_out]
    batted_in = _batted_in(parsed, event, two_out)
    moves = (_move(parsed, start, event, ball, start in batted_in) for start in (*safe, *out))
    errors = _errors(parsed)
    marks = {mark for path in parsed.paths.values() for mark in path.marks} | {*parsed.codes}
    official = Official(
        event=_NOT_NOTATION.sub("", text.upper()),
        batted_in=batted_in,
        unearned=_runs_marked(parsed, "UR"),
        unearned_for_team=_runs_marked(parsed, "TUR"),
        more_errors=errors[1:],
        more_assists=_more_assists(parsed),
        wild_pitch="WP" in marks and event is not Event.WILD_PITCH,
        passed_ball="PB" in marks and event is not Event.PASSED_BALL,
        sacrifice_fly="SF" in parsed.modifiers,
        grounded_into_two=_is_grounded_into_two(parsed),
    )
    return Play(
        event,
        tuple(move for move in moves if move.out or move.how or move.end != move.start),
        ball,
        parsed.fielder if event is not Event.STRIKEOUT else 0,
        errors[0] if errors else 0,
        _saved_by_error(parsed, event, bool(errors) or official.passed_ball),
        official=official,
    )


def with_runners_forced(play: Play, bases: int) -> Play:
    """On a third out, the files leave out the runners who were forced along."""
    taken = {move.end for move in play.moves if not move.out}
    forced: tuple[Move, ...] = ()
    for base in (FIRST, SECOND):
        if base in taken and base in occupied(bases) and not play.move_from(base):
            forced = (Move(base, base + 1), *forced)
            taken.add(base + 1)
    return replace(play, moves=forced + play.moves) if forced else play


def _event(parsed: ParsedEvent) -> Event:
    if not parsed.result:
        return _BETWEEN_PITCHES.get(parsed.codes[0], Event.NO_PLAY)
    if parsed.hit_bases:
        return HITS[parsed.hit_bases - 1]
    if parsed.result in _RESULTS:
        return _RESULTS[parsed.result]
    if parsed.bunt:
        return Event.SACRIFICE
    return Event.ERROR if _is_muffed(parsed) else Event.OUT


def _is_muffed(parsed: ParsedEvent) -> bool:
    """Whether a batted ball brought an error in place of an out."""
    batter = parsed.paths[BATTER]
    others_out = any(path.is_out and path.kind == "-" for x, path in parsed.paths.items() if x)
    return batter.kind == "-" and bool(batter.muffed) and not others_out


def _ball(parsed: ParsedEvent, event: Event) -> Ball:
    if parsed.result == "DGR":
        return Ball.GROUND_RULE
    if event is Event.HOME_RUN and (parsed.fielder or "IPHR" in parsed.modifiers):
        return Ball.NONE  # It stayed in the park, so it must not be told as a ball hit out of it.
    if event is Event.STRIKEOUT:
        return Ball.BUNT if "BF" in parsed.modifiers else Ball.NONE
    found = next(filter(None, map(_TRAJECTORY.fullmatch, parsed.modifiers)), None)
    ball = _BALLS[found[1]] if found else _likely_ball(parsed, event)
    is_infield = 0 < parsed.fielder < LEFT_FIELDER
    if event is Event.SACRIFICE and ball is Ball.GROUNDER:
        return Ball.BUNT
    if "FL" in parsed.modifiers and is_infield and ball in (Ball.NONE, Ball.POP, Ball.FLY):
        return Ball.FOUL_POP
    if ball is Ball.FLY and is_infield:
        return Ball.POP
    if ball is Ball.FLY and found and "D" in (found[2] or ""):
        return Ball.DEEP_FLY
    return ball


def _likely_ball(parsed: ParsedEvent, event: Event) -> Ball:
    """Old accounts seldom say how a ball was hit, but the way of the out often shows it."""
    if event not in (Event.OUT, Event.SACRIFICE):
        return Ball.NONE
    batter = parsed.paths[BATTER]
    if parsed.fielder >= LEFT_FIELDER:
        return Ball.FLY if batter.is_out and len(batter.fielders) == 1 else Ball.NONE
    if event is Event.SACRIFICE:
        return Ball.BUNT
    is_thrown = len(batter.fielders) > 1 or not batter.is_out or batter.kind != "-"
    return Ball.GROUNDER if is_thrown else Ball.NONE


def _move(parsed: ParsedEvent, start: int, event: Event, ball: Ball, is_batted_in: bool) -> Move:
    path = parsed.paths[start]
    if not path.is_out:
        how = MoveKind.STEALING if path.kind in _STEALING else MoveKind.RUNNING
        aided = 0 if is_batted_in else _bases_owed_to_errors(parsed, start, event)
        return Move(start, path.base, False, path.muffed, how, aided)
    end, how = path.base, MoveKind.RUNNING
    if path.kind == "SB":
        end, how = max(end, min(HOME, start + 2)), MoveKind.STEALING
    elif path.kind in _STEALING:
        end, how = start + 1, MoveKind.STEALING
    elif path.kind == "PO":
        how = MoveKind.PICKED_OFF
    elif start != BATTER and _is_caught(parsed, ball) and (path.kind == "-" or end == start):
        end, how = start, MoveKind.DOUBLED_OFF
    elif start != BATTER and path.kind == "-" and not _is_batter_out_first(parsed):
        how = MoveKind.FORCED
    return Move(start, end, True, path.fielders, how)


def _is_batter_out_first(parsed: ParsedEvent) -> bool:
    return next(iter(parsed.paths)) == BATTER and parsed.paths[BATTER].is_out


def _is_caught(parsed: ParsedEvent, ball: Ball) -> bool:
    return parsed.result == "-" and ball not in ON_THE_GROUND and _is_batter_out_first(parsed)


def _bases_owed_to_errors(parsed: ParsedEvent, start: int, event: Event) -> int:
    """The files say who gained by an error, but not by how much. This is the likeliest number."""
    path = parsed.paths[start]
    gained = max(0, path.base - start)
    if not (_errors(parsed) or "PB" in parsed.codes or "PB" in path.marks):
        return 0
    if path.muffed or event in (Event.ERROR, Event.PICKOFF, Event.NO_PLAY):
        return gained if not parsed.hit_bases else min(gained, 1)
    own = parsed.hit_bases or 1  # What he had without the error.
    is_unforced = event in _FREE_PASSES and start and not path.kind
    if event in (Event.STRIKEOUT, Event.STEAL) or is_unforced:
        own = 1 if path.kind == "SB" or "WP" in parsed.codes else 0
    batter = parsed.paths.get(BATTER)
    if batter and parsed.hit_bases and start != BATTER:
        # A runner is taken to have gained as much by the error as the batter did.
        own = max(own, gained - max(0, batter.base - parsed.hit_bases))
    owed = max(0, gained - own)
    return min(gained, max(owed, 1)) if path.errors or "NR" in path.marks else owed


def _errors(parsed: ParsedEvent) -> tuple[int, ...]:
    """One that cost an out comes first."""
    paths = sorted(parsed.paths.values(), key=lambda path: not path.muffed)
    return (*(each for path in paths for each in path.errors), *parsed.errors)


def _saved_by_error(parsed: ParsedEvent, event: Event, has_misplay: bool) -> int | None:
    if event is Event.FOUL:
        return BATTER
    safe = {start: path for start, path in parsed.paths.items() if not path.is_out}
    for start, path in safe.items():
        if path.kind in ("CS", "POCS"):
            return start
    if event is Event.STRIKEOUT and BATTER in safe and has_misplay and "WP" not in parsed.codes:
        return BATTER
    saved = [start for start, path in safe.items() if _cost_an_out(path)]
    if parsed.result == "FC" and len(safe) == len(parsed.paths):  # The try for an out went wrong.
        saved += [start for start, path in safe.items() if path.errors]
    return saved[0] if saved else None


def _cost_an_out(path: RunnerPath) -> bool:
    """A wild pick-off throw costs bases, but is not taken to have cost an out."""
    if path.kind == "SB":
        return False
    return len(path.muffed) > 1 or (bool(path.muffed) and path.kind != "PO")


def _more_assists(parsed: ParsedEvent) -> tuple[int, ...]:
    """On a man whom an error saved, but who was put out after all or stayed where he was."""
    paths = (
        path
        for start, path in parsed.paths.items()
        if path.is_out or (path.base == start and path.kind not in _STEALING)
    )
    return tuple(each for path in paths for each in dict.fromkeys(path.muffed[:-1]))


def _is_grounded_into_two(parsed: ParsedEvent) -> bool:
    return any(each.startswith(("GDP", "BGDP")) for each in parsed.modifiers)


def _runs_marked(parsed: ParsedEvent, mark: str) -> tuple[int, ...]:
    return tuple(start for start, path in _runs(parsed) if mark in path.marks)


def _runs(parsed: ParsedEvent) -> list[tuple[int, RunnerPath]]:
    paths = sorted(parsed.paths.items(), key=lambda each: -each[0])
    return [(start, path) for start, path in paths if path.base == HOME and not path.is_out]


def _batted_in(parsed: ParsedEvent, event: Event, two_out: bool) -> tuple[int, ...]:
    """The files mark a run only where it is not as the play would suggest."""
    is_usual = event.ends_turn and event is not Event.STRIKEOUT
    is_usual = is_usual and not _is_grounded_into_two(parsed)
    is_muffed_bunt = event is Event.SACRIFICE and _is_muffed(parsed)
    batted_in = []
    for start, path in _runs(parsed):
        if path.errors:  # Nor is any run behind this one batted in.
            is_usual = False
        if (event is Event.ERROR or is_muffed_bunt) and (start != THIRD or two_out):
            is_usual = False
        if event in _FREE_PASSES and (start != THIRD or FIRST not in parsed.paths or path.kind):
            is_usual = False
        if "RBI" in path.marks or (is_usual and not {"NR", "NORBI"} & {*path.marks}):
            batted_in.append(start)
    return tuple(batted_in)
