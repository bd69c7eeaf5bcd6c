"""The plays that every rulebook has in common. Each is built once, from the occupied bases."""

from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from engine.baseball.field import (
    BATTER,
    CATCHER,
    FIRST,
    FIRST_BASEMAN,
    HOME,
    LOADED,
    PITCHER,
    SECOND,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD,
    THIRD_BASEMAN,
    forced,
    occupied,
)
from engine.baseball.play import HITS, Ball, Event, Move, MoveKind, Play

BATTER_SAFE = Move(BATTER, FIRST)
STRIKEOUT = Play(Event.STRIKEOUT, (Move(BATTER, FIRST, True, (CATCHER,)),))
STRUCK_OUT_BUNTING = replace(STRIKEOUT, ball=Ball.BUNT)
FOUL = Play(Event.FOUL)


def advance(runners: Iterable[int], by: int = 1, *, on_error: bool = False) -> tuple[Move, ...]:
    """Move each of these runners up."""
    ends = ((start, min(HOME, start + by)) for start in runners)
    return tuple(Move(start, end, aided=end - start if on_error else 0) for start, end in ends)


def covering(base: int, thrower: int) -> int:
    """Who takes a throw to this base."""
    if base == SECOND:
        return SHORTSTOP if thrower in (1, 2, 3, 4, 9) else SECOND_BASEMAN
    return {FIRST: FIRST_BASEMAN, THIRD: THIRD_BASEMAN, HOME: CATCHER}[base]


def covering_steal(base: int, batter_is_lefty: bool) -> int:
    """Who takes the catcher's throw. At second, it is the man on the batter's opposite field."""
    if base == THIRD:
        return THIRD_BASEMAN
    return SHORTSTOP if batter_is_lefty else SECOND_BASEMAN


def lead_out_on(fielder: int, bases: int) -> int:
    """The runner who is out first on a double play: with the bases full, the battery goes home."""
    return THIRD if bases == LOADED and fielder in (PITCHER, CATCHER) else FIRST


def thrown_out(start: int, base: int, thrower: int, how: MoveKind = MoveKind.RUNNING) -> Move:
    """An out at a base; unassisted if the thrower covers it himself."""
    return Move(start, base, True, tuple(dict.fromkeys((thrower, covering(base, thrower)))), how)


@cache
def free_pass(event: Event, bases: int) -> Play:
    """A walk, hit batter or interference: only forced runners move (Rule 5.06(b))."""
    error = CATCHER if event is Event.INTERFERENCE else 0
    return Play(event, (*advance(forced(bases)), BATTER_SAFE), error=error)


@cache
def runners_up(event: Event, bases: int, error: int = 0) -> Play:
    """A wild pitch, passed ball, balk or wild pick-off throw."""
    return Play(event, advance(occupied(bases), on_error=bool(error)), error=error)


@cache
def picked_off(base: int, thrower: int) -> Play:
    return Play(
        Event.PICKOFF, (thrown_out(base, base, thrower, MoveKind.PICKED_OFF),), fielder=thrower
    )


@cache
def hit(size: int, ball: Ball, fielder: int, runners: tuple[Move, ...]) -> Play:
    return Play(HITS[size - 1], (*runners, Move(BATTER, size)), ball, fielder)


@cache
def plain_hit(size: int, ball: Ball, fielder: int, bases: int) -> Play:
    """A hit on which every runner takes as many bases as the batter."""
    return hit(size, ball, fielder, advance(occupied(bases), size))


@cache
def with_error(play: Play, fielder: int, by: int = 1) -> Play:
    """Add an error that gives every runner who moved `by` more bases."""
    gains = ((move, 0 if move.out else min(by, HOME - move.end)) for move in play.moves)
    moves = tuple(
        replace(move, end=move.end + gain, aided=gain) if gain else move for move, gain in gains
    )
    return replace(play, moves=moves, error=fielder)


@cache
def thrown_away(play: Play, bases: int, fielder: int) -> Play:
    """Add a wild throw, worth a base to everyone still on. It is no error if nobody gains by it."""
    standing = (Move(base, base) for base in occupied(bases) if not play.move_from(base))
    moves = sorted((*play.moves, *standing), key=lambda move: (not move.out, -move.start))
    if all(move.out or move.end == HOME for move in moves):
        return play
    return with_error(replace(play, moves=tuple(moves)), fielder)


@cache
def caught(ball: Ball, fielder: int, runners: tuple[Move, ...] = ()) -> Play:
    return Play(Event.OUT, (Move(BATTER, FIRST, True, (fielder,)), *runners), ball, fielder)


@cache
def doubled_off(ball: Ball, fielder: int, runners: tuple[int, ...]) -> Play:
    """A catch, and then each of these runners out at the base that he left."""
    moves, thrower = [], fielder
    for base in runners:
        moves.append(thrown_out(base, base, thrower, MoveKind.DOUBLED_OFF))
        thrower = moves[-1].fielders[-1]
    return caught(ball, fielder, tuple(moves))


@cache
def out_at_first(fielder: int, advancing: tuple[int, ...], ball: Ball = Ball.GROUNDER) -> Play:
    return Play(Event.OUT, (*advance(advancing), thrown_out(BATTER, FIRST, fielder)), ball, fielder)


@cache
def runner_out(
    runner: int, fielder: int, bases: int, double_play: bool = False, ball: Ball = Ball.GROUNDER
) -> Play:
    """A ground ball that gets one runner, and perhaps the batter too. The others move up."""
    how = MoveKind.FORCED if runner in forced(bases) else MoveKind.RUNNING
    lead = thrown_out(runner, runner + 1, fielder, how)
    batter = thrown_out(BATTER, FIRST, lead.fielders[-1]) if double_play else BATTER_SAFE
    others = advance(base for base in occupied(bases) if base != runner)
    return Play(Event.OUT, (*others, lead, batter), ball, fielder)


@cache
def sacrifice(fielder: int, bases: int) -> Play:
    # A first baseman who charges the bunt leaves the bag to the second baseman.
    cover = SECOND_BASEMAN if fielder == FIRST_BASEMAN else FIRST_BASEMAN
    batter = Move(BATTER, FIRST, True, (fielder, cover))
    return Play(Event.SACRIFICE, (*advance(occupied(bases)), batter), Ball.BUNT, fielder)


@cache
def stolen(runners: tuple[int, ...]) -> Play:
    return Play(Event.STEAL, tuple(Move(base, base + 1, how=MoveKind.STEALING) for base in runners))


@cache
def caught_stealing(runners: tuple[int, ...], tagger: int) -> Play:
    """The lead runner is out, and those behind him earn no steal (Rule 9.07(d))."""
    lead, *trailing = runners
    fielders = (CATCHER,) if lead == THIRD else (CATCHER, tagger)
    out = Move(lead, lead + 1, True, fielders, MoveKind.STEALING)
    return Play(Event.STEAL, (out, *advance(trailing)))


@cache
def muffed_steal(caught: Play, fielder: int) -> Play:
    """A caught stealing undone by this fielder's error. The runner is safe, and stops there."""
    lead, *trailing = caught.moves
    safe = replace(lead, out=False, fielders=tuple(dict.fromkeys((CATCHER, fielder))), aided=1)
    return replace(caught, moves=(safe, *trailing), error=fielder, saved_by_error=lead.start)


@cache
def muffed_steal_held(caught: Play, fielder: int) -> Play:
    """The same error, where every runner gets back to the base that he left."""
    muffed = muffed_steal(caught, fielder)
    lead = muffed.moves[0]
    return replace(muffed, moves=(replace(lead, end=lead.start, aided=0),))


@cache
def strikeout_and(steal: Play) -> Play:
    return replace(steal, event=Event.STRIKEOUT, moves=STRIKEOUT.moves + steal.moves)


@cache
def reached_on_error(ball: Ball, fielder: int, bases: int) -> Play:
    """A one-base error in place of an out."""
    moves = advance((*occupied(bases), BATTER), on_error=True)
    return Play(Event.ERROR, moves, ball, fielder, error=fielder, saved_by_error=BATTER)


def sacrifice_with_error(fielder: int, bases: int) -> Play:
    """The runners move up on the bunt, and the batter is safe on the error."""
    moves = (*advance(occupied(bases)), Move(BATTER, FIRST, aided=1))
    return Play(Event.SACRIFICE, moves, Ball.BUNT, fielder, error=fielder, saved_by_error=BATTER)
