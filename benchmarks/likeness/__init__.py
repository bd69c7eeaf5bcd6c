"""Can a replay's play-by-play be told from the real season's? Sixty measures say how nearly."""

from benchmarks.likeness.agreement import Verdict, judge, real_counts, real_years
from benchmarks.likeness.counting import Count, Counts, LikenessCounter, count_measures

__all__ = [
    "Count",
    "Counts",
    "LikenessCounter",
    "Verdict",
    "count_measures",
    "judge",
    "real_counts",
    "real_years",
]
