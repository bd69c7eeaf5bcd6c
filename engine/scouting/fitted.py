"""The constants of base running and defense that `python -m benchmarks.calibrate` refits.

Read each as `fitted.NAME` when it is used, so that the command can try another value.
"""

# Fitted: to leagues' runs. They make the mean Extra rating, where the manual's charts are played.
EXTRA_BASE = 0.566
EXTRA_BASE_PER_SPARE_OUT = 5.91
EXTRA_BASE_PER_ERROR = 0.687
EXTRA_BASE_PER_ON_BASE = 1.08
EXTRA_BASE_PER_DEADBALL_ERROR = 4.23
EXTRA_BASE_PER_STRIKEOUT = 1.33
EXTRA_BASE_IN_NEGRO_LEAGUES = 0.209
EXTRA_BASE_WITHOUT_PIVOT = -0.0624

# Fitted: to leagues' runs. They make the mean Extra rating, where the counted charts are played.
COUNTED_EXTRA_BASE = 0.497
COUNTED_EXTRA_BASE_IN_DEADBALL = 0.291
COUNTED_EXTRA_BASE_PER_HIT = 5.83
COUNTED_EXTRA_BASE_PER_DEADBALL_HIT = 4.04
COUNTED_EXTRA_BASE_IN_NEGRO_LEAGUES = 0.389

# Fitted: to leagues' double plays. Batters up with first occupied and fewer than two out, for each
# man who reaches first; and those lost to each steal or bunt. The first pair is for the manual's
# 2nd Roll chart, and the second for the counted Outs chart.
DOUBLE_PLAY_CHANCES = 0.786
DOUBLE_PLAY_CHANCES_LOST = 0.73
COUNTED_DOUBLE_PLAY_CHANCES = 0.809
COUNTED_DOUBLE_PLAY_CHANCES_LOST = 1.17

# Fitted: to leagues' steals. The chances of one in a replay, for each real chance, with the
# manual's base running and with the counted.
STEAL_CHANCES = 1.05
COUNTED_STEAL_CHANCES = 0.97

# Fitted: to leagues' errors. The chances of one in a replay, for each that the ratings count on.
ERROR_CHANCES = 0.987

# Fitted: to leagues' wild pitches. Batters who come up with a runner on, for each who becomes one.
BATTERS_PER_RUNNER = 1.44

# Fitted: to leagues' walks. The share of batters who come up with a runner on and first base open;
# and more for each steal, bunt or error.
FIRST_BASE_OPEN = 0.104
FIRST_BASE_OPEN_PER_ADVANCE = 0.624
