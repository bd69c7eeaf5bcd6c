"""Lays out a strip of ranges, with a marker where the throw landed."""

from engine.rulebooks.card_rows import BOX_EDGE
from engine.rulebooks.strips import Range, RangeKind, Strip
from ttt_tui.chart_card_layout import BoxLine, Look

MARKER = "▲"
_LOOKS: dict[RangeKind, Look] = {
    "homer": "purple",
    "long_hit": "teal",
    "single": "green",
    "walk": "yellow",
    "out": "red",
    "strikeout": "blue",
}


def strip_line(strip: Strip, width: int) -> BoxLine:
    if width < 1:  # A terminal can be made too narrow for any of it.
        return []
    line: BoxLine = []
    widths = _widths(strip, width)
    for place, each in enumerate(strip.ranges):
        widest = widths.index(max(widths))
        follows_a_label = bool(line) and line[-1][0][-1:].isalnum()
        if widths[place] == 1 and follows_a_label and widest > place:
            widths[place] += 1  # For an edge, or H and D would read as HD.
            widths[widest] -= 1
        if widths[place]:
            line += _range_line(each, widths[place], strip.landed)
    return line


def _widths(strip: Strip, width: int) -> list[int]:
    """Each range is as wide as its chance, to the cell. One that was thrown always has a cell."""
    throws = strip.ranges[-1].last
    shares = [divmod(width * (each.last - each.first + 1), throws) for each in strip.ranges]
    widths = [whole for whole, _ in shares]
    by_remainder = sorted(range(len(shares)), key=lambda place: -shares[place][1])
    for place in by_remainder[: width - sum(widths)]:
        widths[place] += 1
    for place, each in enumerate(strip.ranges):
        if not widths[place] and each.first <= strip.landed <= each.last:
            widths[widths.index(max(widths))] -= 1
            widths[place] = 1
    return widths


def _range_line(part: Range, width: int, landed: int) -> BoxLine:
    edge = BOX_EDGE if width > 1 else ""  # A single cell is needed for its letter.
    look, room = _LOOKS[part.kind], width - len(edge)
    if not part.first <= landed <= part.last:
        label = f"{_label(part, room):^{room}}"
        if edge and part.first == 1 and label == label.strip():  # Or HR and D would read as HRD.
            return [(label + " ", look)]
        return [(edge + label, look)]
    at = room * (landed - part.first) // (part.last - part.first + 1)
    before, after = " " * at, " " * (room - at - 1)
    if len(before) > len(after):
        before = _label(part, len(before)).center(len(before))
    else:
        after = _label(part, len(after)).center(len(after))
    return [(edge + before, look), (MARKER, "rolled"), (after, look)]


def _label(part: Range, room: int) -> str:
    return next((label for label in part.labels if len(label) <= room), "")
