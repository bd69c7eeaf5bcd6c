"""The statistics that a play earns, whoever took part. Rule numbers are the Official Rules'."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import TypeVar, cast

from msgspec import Struct

from engine.baseball.field import BATTER, CATCHER, FIRST, HOME, LEFT_FIELDER, bases_of
from engine.baseball.log import Call, Turn
from engine.baseball.play import HITS, Ball, Event, Move, MoveKind, Play
from engine.baseball.regulations import SacrificeFlies
from engine.baseball.stats import EMPTY_TALLY, Tally, tally

_AT_BAT = tally(at_bats=1)
_HIT = tally(at_bats=1, hits=1)
_BATTER_CREDITS = {
    Event.SINGLE: _HIT,
    Event.DOUBLE: _HIT + tally(doubles=1),
    Event.TRIPLE: _HIT + tally(triples=1),
    Event.HOME_RUN: _HIT + tally(homers=1),
    Event.WALK: tally(walks=1),
    Event.INTENTIONAL_WALK: tally(walks=1, intentional_walks=1),
    Event.HIT_BY_PITCH: tally(hit_by_pitch=1),
    Event.INTERFERENCE: EMPTY_TALLY,  # 9.02(a)
    Event.STRIKEOUT: tally(at_bats=1, strikeouts=1),
    Event.OUT: _AT_BAT,
    Event.SACRIFICE: tally(sacrifices=1),
    Event.ERROR: _AT_BAT,
}
_IN_THE_AIR = (Ball.FLY, Ball.DEEP_FLY, Ball.ROBBED, Ball.LINER)
_RUNNERS_ALLOWED = (*HITS, Event.WALK, Event.HIT_BY_PITCH, Event.ERROR)

Part = TypeVar("Part")
_PARTS: dict[object, object] = {}


class Running(Struct, frozen=True):
    """Where a play leaves the batter and the runners, each known by the base that he started on."""

    leaving: tuple[int, ...]  # The runners who move or are out.
    stopping: tuple[tuple[int, int], ...]  # Those who are safe short of home, and where.
    scoring: tuple[int, ...]
    bases_left: int
    bases_reached: int


class Scoring(Struct, frozen=True):
    """The tallies that a play earns, and its effect on the inning."""

    play: Play
    plain_turn: Turn  # For the log, after a swing whose dice were not recorded.
    ends_turn: bool
    batter: Tally
    pitcher: Tally
    fielders: tuple[tuple[int, Tally], ...]  # By position.
    runners: tuple[tuple[int, Tally], ...]  # By the base that each started from.
    outs: int
    runs: int
    runs_batted_in: int
    is_hit: bool
    allows_runner: bool  # Not by an intentional walk, interference or a fielder's choice.
    is_sacrifice_fly: bool
    is_misplay: bool  # Whether earned runs now need the inning replayed without it.
    is_fielders_choice: bool
    is_routine: bool  # Whether, at most, the batter is out before first, with no misplay.
    running: Running


@cache
def score_play(play: Play, sacrifice_flies: SacrificeFlies = "run") -> Scoring:
    """Score a play that `endings` has already cut short."""
    on_the_ground = play.ball in (Ball.GROUNDER, Ball.BUNT)
    runner_out = any(move.out and move.start != BATTER for move in play.moves)
    # 9.02(a)(17): a force double play, or a reverse force.
    force = any(
        move.out and (move.how is MoveKind.FORCED or move.start == FIRST) for move in play.moves
    )
    grounded_into_two = play.event is Event.OUT and on_the_ground and play.outs == 2 and force
    is_caught = not on_the_ground and play.batter is not None and play.batter.out
    is_sacrifice_fly = _is_sacrifice_fly(play, sacrifice_flies)
    runs_batted_in = 0 if grounded_into_two else _runs_batted_in(play)  # 9.04(b)
    if official := play.official:
        grounded_into_two, is_sacrifice_fly = official.grounded_into_two, official.sacrifice_fly
        runs_batted_in = len(official.batted_in)

    is_misplay = bool(play.error) or play.has_passed_ball
    moves_runners = play.hit_bases > 0 or any(
        move.start != BATTER or move.end != FIRST or not move.out for move in play.moves
    )

    batter = EMPTY_TALLY
    if play.batter:
        batter = tally(sacrifice_flies=1) if is_sacrifice_fly else _BATTER_CREDITS[play.event]
        batter += tally(
            plate_appearances=1,
            runs_batted_in=runs_batted_in,
            grounded_into_double_plays=1 if grounded_into_two else 0,
        )
    return Scoring(
        play=play,
        plain_turn=Turn(Call.SWING, play),
        ends_turn=play.batter is not None,
        batter=_shared(batter),
        pitcher=_shared(batter + _pitch_credit(play)),
        fielders=_shared(_fielding_credits(play)),
        runners=tuple(
            (move.start, _steal_credit(move, play))
            for move in play.moves
            if move.how is MoveKind.STEALING
        ),
        outs=play.outs,
        runs=play.runs,
        runs_batted_in=runs_batted_in,
        is_hit=play.hit_bases > 0,
        allows_runner=play.event in _RUNNERS_ALLOWED,
        is_sacrifice_fly=is_sacrifice_fly,
        is_misplay=is_misplay,
        is_fielders_choice=play.event is Event.OUT and runner_out and not is_caught,
        is_routine=not (is_misplay or moves_runners),
        running=_shared(_running(play)),
    )


def drives_in(move: Move, play: Play) -> bool:
    """Whether a run is the batter's doing, leaving double plays aside (9.04(a))."""
    if play.official:
        return move.start in play.official.batted_in
    batted = play.batter is not None and play.event is not Event.STRIKEOUT
    return batted and move.scores and not move.aided and move.how is not MoveKind.STEALING


def batted_in(scoring: Scoring, overruled: Mapping[int, bool]) -> dict[int, bool]:
    """Whether each run is batted in, by the base that its runner started from."""
    runs = (move for move in scoring.play.moves if move.scores)
    any_are = scoring.runs_batted_in > 0
    return {x.start: overruled.get(x.start, any_are and drives_in(x, scoring.play)) for x in runs}


def _shared(part: Part) -> Part:
    """One copy of a part that many plays have. A simulation then reads much less memory."""
    return cast(Part, _PARTS.setdefault(part, part))


def _running(play: Play) -> Running:
    leaving = tuple(move.start for move in play.moves if move.start != BATTER)
    safe = [move for move in play.moves if not move.out]
    stopping = tuple((move.start, move.end) for move in safe if move.end != HOME)
    return Running(
        leaving=leaving,
        stopping=stopping,
        scoring=tuple(move.start for move in safe if move.scores),
        bases_left=bases_of(leaving),
        bases_reached=bases_of({end for _, end in stopping}),
    )


def _runs_batted_in(play: Play) -> int:
    return sum(drives_in(move, play) for move in play.moves)


def _is_sacrifice_fly(play: Play, rule: SacrificeFlies) -> bool:
    """9.08(d), which includes a dropped fly that would have scored the runner anyway."""
    in_the_air = play.ball in _IN_THE_AIR and play.fielder >= LEFT_FIELDER
    if rule == "never" or not in_the_air or play.event not in (Event.OUT, Event.ERROR):
        return False
    tagged = [move for move in play.moves if move.start != BATTER and not (move.out or move.aided)]
    return any(move.scores or rule == "advance" for move in tagged)


def _pitch_credit(play: Play) -> Tally:
    if play.has_wild_pitch:
        return tally(wild_pitches=1)
    return tally(balks=1) if play.event is Event.BALK else EMPTY_TALLY


def _steal_credit(move: Move, play: Play) -> Tally:
    """9.07(f) and (h): a runner saved by a muffed throw was still caught stealing."""
    caught = move.is_caught_stealing or move.start == play.saved_by_error
    return tally(caught_stealing=1) if caught else tally(steals=1)


def _fielding_credits(play: Play) -> tuple[tuple[int, Tally], ...]:
    credits = defaultdict[int, Tally](Tally)
    for move in play.moves:
        if move.out and move.fielders:  # Those of a real play may be unknown.
            credits[move.fielders[-1]] += tally(putouts=1)
        for fielder in set(move.fielders[:-1]):  # 9.10(a): one for each out, even in a run-down.
            credits[fielder] += tally(assists=1)
    for fielder in play.official.more_assists if play.official else ():
        credits[fielder] += tally(assists=1)
    for fielder in play.errors:
        credits[fielder] += tally(errors=1)
    if play.has_passed_ball:
        credits[CATCHER] += tally(passed_balls=1)
    return tuple(sorted(credits.items()))
