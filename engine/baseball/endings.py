"""Drops the part of a play that came after the third out or the winning run."""

from functools import cache

from msgspec.structs import replace

from engine.baseball.field import BATTER, FIRST, THIRD
from engine.baseball.play import HITS, Event, Move, MoveKind, Play


def is_force(move: Move) -> bool:
    """Whether this is a force, or the batter out before first. As a third out, it cancels runs."""
    return move.out and (
        move.how is MoveKind.FORCED or (move.start == BATTER and move.end == FIRST)
    )


@cache
def at_third_out(play: Play, outs: int) -> Play:
    """The play as far as the third out, given the outs before it (Rule 5.08(a))."""
    if play.official:  # A real play is already as it was scored.
        return play
    out_at = [index for index, move in enumerate(play.moves) if move.out]
    if outs + len(out_at) < 3:
        return _owed_to_error(play) if outs == 2 and play.saved_by_error == BATTER else play
    last = out_at[2 - outs]
    done, late = play.moves[: last + 1], play.moves[last + 1 :]
    if any(map(is_force, play.moves[last:])):  # The defense may take a later force instead.
        late += tuple(move for move in done if not move.out)
        done = tuple(move for move in done if move.out)
    if any(move.start == BATTER for move in done if is_force(move)):
        return replace(play, moves=done)
    reach = play.hit_bases or 1
    return replace(play, moves=done + _held_up(late, reach))


@cache
def at_winning_run(play: Play, needed: int) -> Play:
    """The play as far as the run that ends the game (Rule 9.06(f) and (g))."""
    scored_at = [index for index, move in enumerate(play.moves) if move.scores]
    if len(scored_at) < needed or play.event is Event.HOME_RUN or play.official:
        return play
    last = scored_at[needed - 1]
    done, late = play.moves[: last + 1], play.moves[last + 1 :]
    winner = done[-1]
    if not play.hit_bases:
        # The batter or a forced runner must still be played on before the run is safe.
        done += tuple(move for move in late if is_force(move))
        late = tuple(move for move in late if not is_force(move))
    reach = min(play.hit_bases or 1, winner.end - winner.start)
    error_counts = winner.aided or play.saved_by_error == BATTER or play.event is Event.INTERFERENCE
    moves = done + _held_up(late, reach)
    play = replace(play, moves=moves)
    if not error_counts:
        play = replace(play, error=0, saved_by_error=None)
    if play.hit_bases and play.batter:
        play = replace(play, event=HITS[min(play.hit_bases, play.batter.end) - 1])
    return play


def _owed_to_error(play: Play) -> Play:
    """The batter should have made the third out, so he drives nobody in (Rule 9.04(a)(3))."""
    moves = (replace(m, aided=m.end - m.start) if m.scores else m for m in play.moves)
    return replace(play, moves=tuple(moves))


def _held_up(moves: tuple[Move, ...], reach: int) -> tuple[Move, ...]:
    """Where runners stood when play stopped: safe, short of home, at most `reach` bases on."""
    held, limit = [], THIRD
    for move in sorted(moves, key=lambda move: -move.start):
        end = min(move.end, move.start + reach, limit)
        limit = end - 1
        if end > move.start:
            held.append(Move(move.start, end))
    return tuple(held)
