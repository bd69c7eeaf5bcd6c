"""What an error makes of an attempt to steal."""

from msgspec.structs import replace

from engine.baseball.field import HOME, ON_THIRD, occupied
from engine.baseball.play import Move, Play


def thrown_away(steal: Play, bases: int, fielder: int) -> Play:
    """A steal, and then one base for every runner. It is no error if nobody gains by it."""
    if bases == ON_THIRD:
        return steal
    moves = []
    for base in occupied(bases):
        move = steal.move_from(base) or Move(base, base)
        moves.append(move if move.end == HOME else replace(move, end=move.end + 1, aided=1))
    return replace(steal, moves=tuple(moves), error=fielder)


def muffed(caught: Play, fielder: int) -> Play:
    """The runner had been out. He is safe, and nobody goes further."""
    lead, *trailing = caught.moves
    handled = lead.fielders[: lead.fielders.index(fielder) + 1]
    safe = replace(lead, out=False, fielders=handled, aided=1)
    return replace(caught, moves=(safe, *trailing), error=fielder, spared=lead.start)
