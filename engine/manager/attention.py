"""The most likely that each move ever is, by a rule of thumb.

Nearly every draw is above it, and the manager then thinks no further. Without these he would cost
more than the rest of a game. Each is set so that it cuts off only a few of the real moves.
"""

from math import log

# Judged: a pitcher's chance of leaving in mid-inning when he has faced his usual batters, and how
# it grows with his *strain*, which is the batters that he has faced beyond those.
_MID_INNING_HOOK, _GROWTH = 0.15, 1.1
# Judged: trouble adds to the strain, and more so for a starter, who is allowed more batters.
STARTERS_TROUBLE, RELIEVERS_TROUBLE, STARTERS_GRACE = 2.5, 1.5, 11
# Judged: between innings a starter's strain counts twice, from this much higher.
BETWEEN_INNINGS = 36
# Judged: a starter's usual batters are taken to be at most these, and more by up to these if he
# finished his games.
STARTERS_BATTERS, FINISHERS_BATTERS = 24, 18
TIRED = 8  # Judged: the strain that fatigue adds.
FOR_THOSE_CUT_OFF = 1.15  # Judged: the odds of a change are raised, to make up for the few.

# Judged: a pinch hitter for an average hitter, and how much less for each run a trip above that,
# down to the least for anyone.
PINCH_HIT, PINCH_HIT_PER_RUN, LEAST_PINCH_HIT = 0.25, 5, 0.05
PINCH_RUN = 0.1  # Judged: in the sixth inning, and as much more in each later one.

# Judged: as multiples of the player's real rate.
BUNT, INTENTIONAL_WALK, STEAL_SECOND, STEAL_THIRD = 50, 80, 2.0, 0.5


def patience(draw: float) -> float:
    """The least strain at which a manager with this draw thinks of a change.

    >>> patience(0.15), round(patience(0.15 * 1.1**3))
    (0.0, 3)
    """
    return log(draw / _MID_INNING_HOOK, _GROWTH)
