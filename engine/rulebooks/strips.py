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
            (("home run", "HR"), "homer", homer),
            (("triple", "3B"), "long_hit", triple),
            (("double", "2B"), "long_hit", double),
            (("single", "1B"), "single", single),
            (("out",), "out", last_out),
            (("strikeout", "K"), "strikeout", highest),
        )
    )


def walk_ranges(last_walk: int, highest: int) -> tuple[Range, ...]:
    return ranges(((("walk", "BB"), "walk", last_walk), (("no walk",), "out", highest)))


def mean_strip(strips: Sequence[Strip]) -> Strip:
    """One card's strips against several pitchers as one, with each range at its mean width."""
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
    """The place of the Second Roll, if it was read against the batter's hits."""
    places = [place for place, each in enumerate(answers) if each.question == "second"]
    return places[-1] if places and find_reading(answers, _SWING_READINGS) else None
