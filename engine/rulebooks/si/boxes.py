"""The thirty boxes of a column, 10 to 39, and how to lay results on them.

A box is known by its place, 0 to 29. A set of boxes is an integer with a bit for each.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import fsum

from engine.dice import NUMBER_OF, NUMBERS

BOXES = range(len(NUMBERS))
WAYS = tuple(map(NUMBER_OF.count, NUMBERS))  # Out of 216, by box.
ALL_WAYS = sum(WAYS)
BOX_OF = tuple(number - NUMBERS.start for number in NUMBER_OF)  # By throw.
EVERY_BOX = (1 << len(BOXES)) - 1

BoxColumn = tuple[str, ...]


def _runs_by_ways() -> dict[int, list[int]]:
    """Every unbroken run of boxes, the longest first."""
    runs = defaultdict(list)
    for length in range(len(BOXES), 0, -1):
        for first in range(len(BOXES) - length + 1):
            runs[sum(WAYS[first : first + length])].append((1 << length) - 1 << first)
    return runs


_RUNS = _runs_by_ways()


def ways_of(column: BoxColumn, *results: str) -> int:
    """How many of the 216 throws read as any of these results."""
    return sum(ways for ways, result in zip(WAYS, column, strict=True) if result in results)


class ColumnBuilder:
    """Fills in a column, keeping like results together.

    `rounding`, from 0 to 1, is where a fraction of a box rounds up. It differs from player to
    player, so that the rare results of a league add up to the right total.

    >>> builder = ColumnBuilder()
    >>> builder.give("HR", 13.6), builder.give("3", 0.2)
    (14, 0)
    >>> ways_of(builder.finish({"F": 1}), "F")
    202
    """

    def __init__(self, rounding: float = 0.5) -> None:
        self._rounding = rounding
        self._free = EVERY_BOX
        self._results = [""] * len(BOXES)

    def put(self, box: int, result: str) -> None:
        self._results[box] = result
        self._free &= ~(1 << box)

    def give(self, result: str, ways: float) -> int:
        """Give a result as near this many ways as the free boxes allow, and say how many."""
        given = self._nearest(ways)
        for box in _members(_choose(self._free, given, False)):
            self.put(box, result)
        return given

    def share(self, results: Mapping[str, float], ways: float) -> int:
        """As `give`, for several results in these proportions."""
        given = self._nearest(ways)
        self._share_out(results, _choose(self._free, given, True))
        return given

    def finish(self, results: Mapping[str, float]) -> BoxColumn:
        """Share out all that is left."""
        self._share_out(results, self._free)
        return tuple(self._results)

    def _nearest(self, ways: float) -> int:
        totals = _totals(self._free)
        ways = min(max(0.0, ways), totals.bit_length() - 1)
        below = (totals & (2 << int(ways)) - 1).bit_length() - 1
        if below == ways:
            return below
        higher = totals >> below + 1
        gap = (higher & -higher).bit_length()
        rounds_up_from = self._rounding if ways < 2 else 0.5
        return below + gap if ways - below > gap * rounds_up_from else below

    def _share_out(self, results: Mapping[str, float], chosen: int) -> None:
        boxes = _members(chosen)
        scale = sum(WAYS[box] for box in boxes) / fsum(results.values())
        coming, result, due = iter(results.items()), "", 0.0
        for box in boxes:
            while due <= self._rounding * WAYS[box]:
                result, share = next(coming, (result, ALL_WAYS))
                due += share * scale
            due -= WAYS[box]
            self.put(box, result)


@lru_cache(maxsize=4096)
def _members(boxes: int) -> tuple[int, ...]:
    return tuple(box for box in BOXES if boxes >> box & 1)


@lru_cache(maxsize=4096)
def _totals(boxes: int) -> int:
    """A bit for each number of ways that some of these boxes add up to."""
    totals = 1
    for box in _members(boxes):
        totals |= totals << WAYS[box]
    return totals


@lru_cache(maxsize=4096)
def _choose(free: int, ways: int, small_boxes: bool) -> int:
    """Free boxes that make exactly these ways: the biggest run that can be part of them, first."""
    for size in range(ways, 0, -1):
        for run in _RUNS[size] if small_boxes else reversed(_RUNS[size]):
            if run & free == run and _totals(free ^ run) >> ways - size & 1:
                return run | _choose(free ^ run, ways - size, small_boxes)
    return 0
