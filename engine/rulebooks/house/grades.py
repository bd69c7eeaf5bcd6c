"""The ratings that house rules add to a card: their scales, and their names in print."""

from bisect import bisect
from collections.abc import Sequence

RUNNING_ROW, WALL_ROW, STAMINA_ROW = "House running", "At the wall", "Stamina"
RUNNING, CATCHERS_ARM = "Running", "C arm"
HIT_AND_RUN, GOOD_LEAD, SECOND_STEAL = "H&R", "Good lead", "2nd steal"
START, RELIEF, CLOSER, SAVES = "Start", "Relief", "Closer", "Saves"
REST = "Rest"

RUNNING_RATINGS = range(1, 11)
RANGE_GRADES = ("FR", "AV", "VG", "SP")

# Judged: the manuals give no method, so most men are put in the middle of each scale.
_RUNNING_FROM = (0.04, 0.14, 0.25, 0.4, 0.6, 0.75, 0.88, 0.95, 0.99)  # Ratings 2 to 10.
_RANGES_FROM = (0.25, 0.75, 0.92)


def running_rating(speed_score: float) -> int:
    return RUNNING_RATINGS[bisect(_RUNNING_FROM, speed_score)]


def range_grade(range_score: float) -> str:
    return RANGE_GRADES[bisect(_RANGES_FROM, range_score)]


def speed_score_for(rating: int) -> float:
    """
    >>> speed_score_for(5), running_rating(speed_score_for(10))
    (0.5, 10)
    """
    return _middle(_RUNNING_FROM, RUNNING_RATINGS.index(rating))


def range_score_for(grade: str) -> float:
    return _middle(_RANGES_FROM, RANGE_GRADES.index(grade))


def _middle(starts: Sequence[float], place: int) -> float:
    edges = (0, *starts, 1)
    return round((edges[place] + edges[place + 1]) / 2, 3)
