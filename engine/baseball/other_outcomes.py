"""The other ways that a play could have gone, for a person who overrules the dice."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    BATTER,
    CATCHER,
    CENTER_FIELDER,
    DEFENSE,
    FIRST,
    HOME,
    LEFT_FIELDER,
    ON_FIRST,
    THIRD,
    forced,
)
from engine.baseball.game import Game
from engine.baseball.play import HITS, ON_THE_GROUND, Ball, Event, Move, MoveKind, Play

_IN_PLAY = (*HITS[:3], Event.OUT, Event.SACRIFICE, Event.ERROR)
_LIVE_BALLS = (*_IN_PLAY, Event.STEAL, Event.WILD_PITCH, Event.PASSED_BALL)
_LOOSE_PITCHES = {Event.WILD_PITCH: Event.PASSED_BALL, Event.PASSED_BALL: Event.WILD_PITCH}


def rescorings(play: Play) -> Iterator[Play]:
    """The same play, with everyone where he ended, as another scorer might have seen it."""
    batter = play.batter
    if play.event in _LOOSE_PITCHES:
        yield replace(play, event=_LOOSE_PITCHES[play.event])
    if play.event not in _IN_PLAY or batter is None or batter.out or not play.fielder:
        return
    if play.event is not Event.ERROR and not play.outs:
        moves = tuple(replace(move, aided=move.end - move.start) for move in play.moves)
        error = play.error or play.fielder
        yield replace(play, event=Event.ERROR, moves=moves, error=error, saved_by_error=BATTER)
    # 9.05(b)(1): it is no hit if a runner is forced out.
    is_clean_hit = play.hit_bases and not play.error
    if not is_clean_hit and batter.end < HOME and not any(_is_forced_out(x) for x in play.moves):
        moves = tuple(replace(x, aided=0, fielders=x.fielders if x.out else ()) for x in play.moves)
        yield replace(play, event=HITS[batter.end - 1], moves=moves, error=0, saved_by_error=None)


def runner_moves(before: Game, play: Play, start: int) -> Iterator[Play]:
    """The play with one man safe or out at each other base that he could have reached."""
    old = play.move_from(start)
    if play.event not in _LIVE_BALLS or (start == BATTER and (old is None or play.retires_batter)):
        return
    runs = play.batter is not None and not _is_caught(play)
    must_run = runs and start in forced(before.bases)
    if start == BATTER:
        lowest = max(FIRST, play.hit_bases)
    else:
        lowest = start + 1 if must_run else start
    for end in range(lowest, HOME + 1):
        if not old or old.out or old.end != end:
            yield from _if_possible(before, _with_move(play, start, _safe(play, start, end)))
        is_past_his_own = end > (lowest if start == BATTER else start)
        is_force = must_run and end == start + 1
        if is_past_his_own and not (old and old.out and old.end == end):
            if is_force and (play.hit_bases or play.event is not Event.OUT):
                continue  # That would be a different result for the batter.
            how = MoveKind.FORCED if is_force else _how(old, end)
            out = common_plays.thrown_out(start, end, play.fielder or CATCHER, how)
            yield from _if_possible(before, _with_move(play, start, out))


def plain_results(before: Game) -> Iterator[Play]:
    """Every common result, with the runners moving no more than they must."""
    bases, can_get_two = before.bases, before.outs < 2
    for size in range(1, HOME + 1):
        ball = Ball.DEEP_FLY if size == HOME else Ball.LINER
        yield common_plays.plain_hit(size, ball, CENTER_FIELDER, bases)
    yield common_plays.free_pass(Event.WALK, bases)
    yield common_plays.free_pass(Event.HIT_BY_PITCH, bases)
    yield common_plays.STRIKEOUT
    for fielder in DEFENSE:
        ball = Ball.GROUNDER if fielder < LEFT_FIELDER else Ball.FLY
        yield common_plays.reached_on_error(ball, fielder, bases)
        yield common_plays.caught(Ball.POP if fielder < LEFT_FIELDER else ball, fielder)
        if fielder >= LEFT_FIELDER:
            continue
        yield common_plays.out_at_first(fielder, forced(bases))
        if bases & ON_FIRST:
            yield common_plays.runner_out(FIRST, fielder, bases)
        if bases & ON_FIRST and can_get_two:
            yield common_plays.runner_out(FIRST, fielder, bases, double_play=True)
    if bases:
        yield from (
            common_plays.runners_up(event, bases) for event in (*_LOOSE_PITCHES, Event.BALK)
        )


def _is_forced_out(move: Move) -> bool:
    return move.out and move.how is MoveKind.FORCED


def _is_caught(play: Play) -> bool:
    return play.ball not in ON_THE_GROUND and play.retires_batter


def _how(old: Move | None, end: int) -> MoveKind:
    """An out counts as caught stealing only at the base that he was trying to steal."""
    stealing = old is not None and old.how is MoveKind.STEALING and end == old.start + 1
    return MoveKind.STEALING if stealing else MoveKind.RUNNING


def _safe(play: Play, start: int, end: int) -> Move | None:
    """A move to this base. If the play has an error, any extra base is credited to it."""
    if end == start:
        return None
    old = play.move_from(start) or Move(start, start)
    aided = max(0, old.aided + end - old.end) if play.error else 0
    return Move(
        start, end, how=old.how if old.how is MoveKind.STEALING else MoveKind.RUNNING, aided=aided
    )


def _with_move(play: Play, start: int, move: Move | None) -> Play:
    """The play with one man's move replaced.

    The moves are ordered catch, runs, outs, so that a run counts before any tag. Each out's throw
    starts from the fielder who made the one before.
    """
    moves = [each for each in (*(x for x in play.moves if x.start != start), move) if each]
    catch = play.batter if _is_caught(play) else None
    moves.sort(key=lambda x: (x is not catch, not x.scores, not _is_forced_out(x)))
    holder = play.fielder or CATCHER
    for place, each in enumerate(moves):
        if each.out and each.fielders[0] != holder:
            moves[place] = common_plays.thrown_out(each.start, each.end, holder, each.how)
        holder = moves[place].fielders[-1] if each.out else holder
    return replace(play, moves=tuple(moves))


def _if_possible(before: Game, play: Play) -> Iterator[Play]:
    """Nobody may pass another runner or share his base, and an error must still help someone."""
    ends = {base: base for base in before.runners} | {x.start: x.end for x in play.moves}
    gone = {move.start for move in play.moves if move.out}
    safe = [ends[start] for start in sorted(ends) if start not in gone]
    in_order = all(behind < ahead or ahead > THIRD for behind, ahead in pairwise(safe))
    helps = any(move.aided for move in play.moves) and play.saved_by_error not in gone
    spoils_sacrifice = play.event is Event.SACRIFICE and (gone - {BATTER} or len(play.moves) < 2)
    is_idle = play.batter is None and not any(not x.out or x.how for x in play.moves)
    fits = in_order and before.outs + play.outs <= 3 and (helps or not play.error)
    assists = [fielder for move in play.moves for fielder in move.fielders[:-1]]
    if fits and len(set(assists)) == len(assists) and not spoils_sacrifice and not is_idle:
        yield play
