"""Lays out a strip of ranges, with a marker where the throw landed."""

from functools import lru_cache

from engine.rulebooks.card_rows import BOX_EDGE
from engine.rulebooks.strips import Range, RangeKind, Strip
from ttt_tui.chart_card_layout import BoxLine, Look, apportion

MARKER = "▲"
_NARROWEST = 4  # An edge, a short label and the marker.
_LOOKS: dict[RangeKind, Look] = {
    "homer": "purple",
    "long_hit": "teal",
    "single": "green",
    "walk": "yellow",
    "out": "red",
    "strikeout": "blue",
}


def strip_line(strip: Strip, width: int) -> BoxLine:
    return [
        span
        for each, size in zip(strip.ranges, _widths(strip.ranges, width), strict=True)
        for span in _range_line(each, size, strip.landed)
    ]


@lru_cache(maxsize=256)
def _widths(ranges: tuple[Range, ...], width: int) -> list[int]:
    """Each range is as wide as its chance, except that a rare one has room for its label."""
    weights = [each.last - each.first + 1 for each in ranges]
    # Starting just short of each share leaves only a few cells to hand out one by one.
    spare = width - _NARROWEST * len(ranges)
    least = [max(_NARROWEST, spare * weight // sum(weights)) for weight in weights]
    widths = apportion(width, weights, least)
    widths[widths.index(max(widths))] += width - sum(widths)
    return widths


def _range_line(part: Range, width: int, landed: int) -> BoxLine:
    look, room = _LOOKS[part.kind], width - len(BOX_EDGE)
    if not part.first <= landed <= part.last:
        return [(BOX_EDGE + _label(part, room).center(room), look)]
    at = room * (landed - part.first) // (part.last - part.first + 1)
    if max(at, room - at - 1) < len(part.labels[-1]):  # Make way for the label.
        at = 0 if 2 * at < room else room - 1
    before, after = " " * at, " " * (room - at - 1)
    if len(before) > len(after):
        before = _label(part, len(before)).center(len(before))
    else:
        after = _label(part, len(after)).center(len(after))
    return [(BOX_EDGE + before, look), (MARKER, "rolled"), (after, look)]


def _label(part: Range, room: int) -> str:
    return next((label for label in part.labels if len(label) <= room), "")
