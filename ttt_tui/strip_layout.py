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
    line: BoxLine = []
    for each, size in zip(strip.ranges, _widths(strip, width), strict=True):
        # A single cell is needed for its letter, unless H and D would then read as HD.
        follows_a_label = bool(line) and line[-1][0][-1:].isalnum()
        edge = BOX_EDGE if size > 1 or follows_a_label else ""
        if size:
            line += _range_line(each, size, strip.landed, edge)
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


def _range_line(part: Range, width: int, landed: int, edge: str) -> BoxLine:
    look, room = _LOOKS[part.kind], width - len(edge)
    if not part.first <= landed <= part.last:
        label = f"{_label(part, room):^{room}}"
        if edge and part.first == 1 and label == label.strip():  # Or HR and D would read as HRD.
            return [(label + " ", look)]
        return [(edge + label, look)]
    if not room:
        return [(MARKER, "rolled")]
    at = room * (landed - part.first) // (part.last - part.first + 1)
    before, after = " " * at, " " * (room - at - 1)
    if len(before) > len(after):
        before = _label(part, len(before)).center(len(before))
    else:
        after = _label(part, len(after)).center(len(after))
    return [(edge + before, look), (MARKER, "rolled"), (after, look)]


def _label(part: Range, room: int) -> str:
    return next((label for label in part.labels if len(label) <= room), "")
