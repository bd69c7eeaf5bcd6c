"""Plays out a list of games many times over, as tosses of loaded coins."""

import struct
from collections.abc import Iterable, Sequence
from random import Random

_BYTE_VALUES = 256


def wins_in_trials(
    wins: Sequence[int], games: Iterable[tuple[int, int, float]], trials: int, random: Random
) -> list[tuple[int, ...]]:
    """Each club's final wins in each trial, from its wins so far.

    A game is one club, the other, and the first one's chance. A season has millions of tosses, too
    many to make one at a time. So a club's wins in all the trials are one long integer, with two
    bytes for each trial, and one addition counts a game in them all.

    >>> wins_in_trials([5, 0], [(0, 1, 1), (0, 1, 0), (1, 0, 1)], 3, Random(0))
    [(6, 6, 6), (2, 2, 2)]
    >>> (won, _) = wins_in_trials([0, 0], [(0, 1, 0.75)], 10_000, Random(0))
    >>> 7_300 < sum(won) < 7_700
    True
    """
    layout = struct.Struct(f"<{trials}H")
    one_in_each = int.from_bytes(layout.pack(*[1] * trials), "little")
    totals = [each * one_in_each for each in wins]
    for one, other, chance in games:
        winning = round(_BYTE_VALUES * chance)
        as_win_or_loss = bytes([1] * winning + [0] * (_BYTE_VALUES - winning))
        tosses = random.randbytes(layout.size).translate(as_win_or_loss)
        won = int.from_bytes(tosses, "little") & one_in_each
        totals[one] += won
        totals[other] += one_in_each - won
    return [layout.unpack(each.to_bytes(layout.size, "little")) for each in totals]
