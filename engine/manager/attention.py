"""The most likely that each move ever is, by a rule of thumb.

Nearly every draw is above it, and the manager then thinks no further. Without these he would cost
more than the rest of a game. Each is set so that it cuts off only a few of the real moves.
"""

# Judged: a pitcher's chance of leaving when he has faced his usual batters. It grows with each
# further batter, and a runner counts as several. So does a run, and twice if it came this inning.
# A starter is watched from this many batters at the latest, and anyone who is this many past
# his usual is watched at every batter.
MID_INNING_HOOK, HOOK_BETWEEN_INNINGS = 0.13, 0.8
GROWTH, BATTERS_PER_RUNNER = 1.17, 4
STARTERS_BATTERS, STRAINED = 24, 13
FOR_THOSE_CUT_OFF = 1.15  # Judged: the odds of a change are raised, to make up for the few.

# Judged: a pinch hitter for an average hitter, and how much less for each run a trip above that,
# down to the least for anyone.
PINCH_HIT, PINCH_HIT_PER_RUN, LEAST_PINCH_HIT = 0.25, 5, 0.05
PINCH_RUN = 0.3  # Judged, likewise.

# Judged: as multiples of the player's real rate.
BUNT, INTENTIONAL_WALK, STEAL_SECOND, STEAL_THIRD = 50, 80, 2.0, 0.5
