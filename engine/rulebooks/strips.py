"""A card as a strip: the ranges that one throw can land in, each as wide as its chance."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from engine.baseball.log import Answer

RangeKind = Literal["homer", "long_hit", "single", "walk", "out", "strikeout"]

# The readings of a throw that was held against a batter's hits.
_SWING_READINGS = frozenset({
    "homer_range", "triple_range", "double_range", "single_range", "past_hits", "strikeout",
    "era_tells",
})  # fmt: skip

_SHORT_LABELS = {
    "home run": ("HR", "H"),
    "triple": ("3B", "T"),
    "double": ("2B", "D"),
    "single": ("1B", "S"),
    "only a single": ("single", "1B", "S"),
    "out": ("O",),
    "hit or out": ("-",),
    "strikeout": ("K",),
    "walk": ("BB", "W"),
    "no walk": ("no", "-"),
}


class Range(NamedTuple):
    labels: tuple[str, ...]  # The longest first.
    kind: RangeKind
    first: int
    last: int


class Strip(NamedTuple):
    ranges: tuple[Range, ...]
    ratings: tuple[str, ...]  # The labels of the card's cells that it is drawn from.
    is_pitchers: bool = False
    landed: int = 0  # The throw, if there was one.
    place: int | None = None  # Of that throw, among the play's answers.


def labels(result: str) -> tuple[str, ...]:
    """A range's name, and its shorter ones down to a letter."""
    return result, *_SHORT_LABELS[result]


def ranges(ends: Iterable[tuple[tuple[str, ...], RangeKind, int]]) -> tuple[Range, ...]:
    """Ranges that each run on from the last. An empty one is left out."""
    found: list[Range] = []
    for labels, kind, last in ends:
        first = found[-1].last + 1 if found else 1
        if last >= first:
            found.append(Range(labels, kind, first, last))
    return tuple(found)


def swing_ranges(hits: Sequence[int], last_out: int, highest: int) -> tuple[Range, ...]:
    """`hits` are the last throws of the home runs, triples, doubles and singles."""
    homer, triple, double, single = hits
    return ranges(
        (
            (labels("home run"), "homer", homer),
            (labels("triple"), "long_hit", triple),
            (labels("double"), "long_hit", double),
            (labels("single"), "single", single),
            (labels("out"), "out", last_out),
            (labels("strikeout"), "strikeout", highest),
        )
    )


def walk_ranges(last_walk: int, highest: int) -> tuple[Range, ...]:
    return ranges(((labels("walk"), "walk", last_walk), (labels("no walk"), "out", highest)))


def mean_strip(strips: Sequence[Strip]) -> Strip:
    """One card's strips against several opponents as one, with each range at its mean width."""
    fullest = max(strips, key=lambda strip: len(strip.ranges))
    widths = Counter[tuple[str, ...]]()
    for strip in strips:
        widths.update({each.labels: each.last - each.first + 1 for each in strip.ranges})
    ends, total = [], 0
    for each in fullest.ranges:
        total += widths[each.labels]
        ends.append((each.labels, each.kind, round(total / len(strips))))
    return fullest._replace(ranges=ranges(ends))


def find_reading(answers: Sequence[Answer], keys: Collection[str]) -> tuple[int, str, int] | None:
    """The last of these readings in a play: its answer's place, its key and its figure."""
    found = [
        (place, key, figure)
        for place, answer in enumerate(answers)
        for key, figure in answer.readings
        if key in keys
    ]
    return found[-1] if found else None


def swing_place(answers: Sequence[Answer]) -> int | None:
    """The place of the 2nd Roll, if it was read against the batter's hits."""
    places = [place for place, each in enumerate(answers) if each.question == "second"]
    return places[-1] if places and find_reading(answers, _SWING_READINGS) else None
