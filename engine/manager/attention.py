"""When a manager is asked at all, and the most likely that each move then is, by a rule of thumb.

Nearly every draw is above that, and he then thinks no further. Without these limits he would cost
more than the rest of a game. Each is set so that it cuts off only a few of the real moves.
"""

from math import log

from engine.baseball.field import PITCHER
from engine.baseball.state import GameState
from engine.manager.questions.offense import FIRST_SUBSTITUTES
from engine.manager.questions.pitching import may_leave_in_mid_inning

# Judged: a pitcher's chance of leaving in mid-inning when he has faced his usual batters, and how
# it grows with his *strain*, which is the batters that he has faced beyond those.
_MID_INNING_HOOK, _GROWTH = 0.15, 1.1
# Judged: his *trouble* is the runs that he has allowed, and these for a runner on base and for a
# run in this inning. Each point of it adds to his strain, and more so for a starter.
TROUBLE_PER_RUNNER, TROUBLE_PER_RUN_THIS_INNING = 3, 2
STARTERS_STRAIN_PER_TROUBLE, RELIEVERS_STRAIN_PER_TROUBLE = 2.5, 1.5
STRAIN_OF_FATIGUE = 8  # Judged.
# Judged: a starter's usual batters are taken to be at most the first of these. The second is added,
# as he is seldom lifted in mid-inning, and the third if he finished all his games.
STARTERS_BATTERS, STARTERS_GRACE, FINISHERS_BATTERS = 24, 11, 18
# Judged: he is much sooner lifted between innings. His strain is multiplied, and then raised.
BETWEEN_INNINGS_TIMES, BETWEEN_INNINGS_PLUS = 2, 36
FOR_THOSE_CUT_OFF = 1.15  # Judged: the odds of a change are raised, to make up for the few.

# Judged: a pinch hitter for an average hitter, and how much less for each run a trip above that,
# down to the least for anyone.
PINCH_HIT, PINCH_HIT_PER_RUN, LEAST_PINCH_HIT = 0.25, 5, 0.05
PINCH_RUN = 0.1  # Judged: in the sixth inning, and as much more in each later one.

# Judged: as multiples of the player's real rate.
BUNT, INTENTIONAL_WALK, STEAL_SECOND, STEAL_THIRD = 50, 80, 2.0, 0.5


def may_bring_a_change(game: GameState) -> bool:
    """Whether anything has come up. If not, no manager is asked for a substitution or an order."""
    return (
        game.bases > 0
        or game.inning >= FIRST_SUBSTITUTES
        or not game.under_way
        or may_leave_in_mid_inning(game)
        or game.batter.position == PITCHER
        or game.batting.unsettled
        or game.fielding.unsettled
    )


def patience(draw: float) -> float:
    """The least strain at which a manager with this draw thinks of a change.

    >>> patience(0.15), round(patience(0.15 * 1.1**3))
    (0.0, 3)
    """
    return log(draw / _MID_INNING_HOOK, _GROWTH)
