"""How often the charts send a ball to each position, which fielders' ratings must allow for."""

from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from engine.baseball.field import DEFENSE, LEFT_FIELDER
from engine.baseball.play import Ball
from engine.dice import LINES
from engine.rulebooks.three_dice.fielders import FielderChart
from engine.scouting.rates import Rates

ByPosition = dict[int, float]

LEFT_HANDED = 0.4  # Counted: the share of balls in play that Retrosheet's left-handers hit.
_FEWEST_GROUNDERS = 0.03  # Judged: in an at-bat, so that any staff's infielders have some.
_FLIES = (Ball.FLY, Ball.DEEP_FLY)


class BallSpread(NamedTuple):
    """Each is for one at-bat."""

    grounders: ByPosition  # The outs, and the errors that replace them.
    catches: ByPosition
    singles: ByPosition
    long_hits: ByPosition  # Doubles and triples.


def shared_out(total: float, fielders: Iterable[tuple[int, int]]) -> ByPosition:
    """Divide some balls evenly among throws, each with its fielders for the two hands.

    >>> shared_out(1.0, [(5, 5), (6, 4)])[6]
    0.3
    """
    pairs = list(fielders)
    shares = dict.fromkeys(DEFENSE, 0.0)
    for for_righty, for_lefty in pairs:
        shares[for_righty] += (1 - LEFT_HANDED) * total / len(pairs)
        shares[for_lefty] += LEFT_HANDED * total / len(pairs)
    return shares


def manual_spread(chart: FielderChart, allowed: Rates, infield_singles: float) -> BallSpread:
    """By the 2nd Roll chart, where hits replace flies and strikeouts replace ground balls."""
    lines = list(zip(chart.balls[1:], chart.out_makers[1:], strict=True))
    ground = [fielders for ball, fielders in lines if ball is Ball.GROUNDER]
    flies = [fielders for ball, fielders in lines if ball in _FLIES]
    pops = [fielders for ball, fielders in lines if ball not in (Ball.GROUNDER, *_FLIES)]
    flied = shared_out(max(0.0, len(flies) / LINES - allowed.hit), flies)
    popped = shared_out(len(pops) / LINES, pops)
    beaten_out = shared_out(allowed.single * infield_singles, chart.infielders[1:])
    through = shared_out(allowed.single * (1 - infield_singles), chart.outfielders[1:])
    return BallSpread(
        shared_out(max(_FEWEST_GROUNDERS, len(ground) / LINES - allowed.strikeout), ground),
        {at: popped[at] + flied[at] for at in DEFENSE},
        {at: beaten_out[at] + through[at] for at in DEFENSE},
        shared_out(allowed.double + allowed.triple, chart.outfielders[1:]),
    )


def in_the_infield(balls: ByPosition) -> float:
    return fsum(share for position, share in balls.items() if position < LEFT_FIELDER)
