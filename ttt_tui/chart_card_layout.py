"""Lays out the columns of a card that is a chart, with the likelier boxes larger.

Upright, as on the printed card, the tens run across and the units down. Flat, for where there is
little height, the units run across. Each piece of text has the name of its look: a box's color,
`rolled` or `label`.
"""

from collections.abc import Sequence, Set
from typing import Literal

from engine.report.columns import cut
from engine.rulebooks.card_rows import BOX_EDGE, CardBox, CardRow, Color

Look = Color | Literal["purple", "teal", "rolled", "label"]
BoxLine = list[tuple[str, Look]]

UNITS = 10
_HEADINGS = 2  # The lines above an upright card's boxes.
SHORTEST_UPRIGHT = _HEADINGS + UNITS + 3  # With fewer lines its rows would all be alike.

# A card is printed in its own colors, whatever the theme. They stay apart in 16 colors.
STYLES: dict[Look, str] = {
    "green": "#ffffff on #17801e",
    "red": "#ffffff on #b42222",
    "blue": "#ffffff on #1c30b8",
    "purple": "#ffffff on #8a3fb3",
    "teal": "#ffffff on #1d7f86",
    "yellow": "#1b1b1b on #e3c04b",
    "white": "#1b1b1b on #cfcfc8",
    "rolled": "bold #000000 on #ffffff",
}

_FLOOR, _ROLLED = "_", "▶"  # So that neither a box nor the throw depends on color.
_TENS_WIDTH = len("30s ")
_NARROWEST = 5
_SMALLEST_BOX = 2  # An edge and a letter.
_TALLEST_FLAT = 6  # One line for the 10s, two for the 20s and three for the 30s.
_WIDEST = 9  # A mean width for boxes, past which they only look empty.


def upright(columns: Sequence[CardRow], width: int, height: int, lit: Set[str]) -> list[BoxLine]:
    """Side by side within each tens. It takes a line for each unit, and more if there are any."""
    places = [(tens, column) for tens in _tens(columns[0]) for column in columns]
    boxes = [_units(column, tens) for tens, column in places]
    least = [max(_NARROWEST, len(column.title)) for _, column in places]
    room = min(width - 2, _WIDEST * len(places))
    widths = apportion(room, [each[0].ways for each in boxes], least)
    heights = apportion(height - _HEADINGS, [box.ways for box in boxes[0]], [1] * UNITS)

    tens_line: BoxLine = [("  ", "label")]
    for first in range(0, len(places), len(columns)):
        span = sum(widths[first : first + len(columns)])
        tens_line.append((f"{places[first][0]}0s ".ljust(span - 1, "─") + " ", "label"))
    titles = "".join(x.title.center(size) for (_, x), size in zip(places, widths, strict=True))
    lines: list[BoxLine] = [tens_line, [(f"  {titles}", "label")]]
    for unit, tall in enumerate(heights):
        lines += _row(f"{unit} ", [each[unit] for each in boxes], widths, lit, tall)
    return lines


def flat(columns: Sequence[CardRow], width: int, lit: Set[str], height: int = 0) -> list[BoxLine]:
    """A line of units, and then each column's tens under one another."""
    longest = max(len(column.title) for column in columns)
    if len(columns) == 1:  # Its title goes over the tens, to leave more room for the boxes.
        corner, left = columns[0].title, max(_TENS_WIDTH, longest)
    else:
        corner, left = "", 1 + max(_NARROWEST, longest) + _TENS_WIDTH
    rows = [_units(column, tens) for column in columns for tens in _tens(column)]
    widths = _flat_widths(rows, width - left, lit)
    units = "".join(f" {unit}".center(size) for unit, size in enumerate(widths))
    lines: list[BoxLine] = [[(corner.ljust(left) + units, "label")]]
    for column in columns:
        title, ways = "" if corner else column.title, [box.ways for box in column.boxes[::UNITS]]
        heights = apportion(min(_TALLEST_FLAT, (height - 1) // len(columns)), ways, [1] * len(ways))
        for tens, tall in zip(_tens(column), heights, strict=True):
            label = f"{title.ljust(left - _TENS_WIDTH)}{tens}0s "
            lines += _row(label, _units(column, tens), widths, lit, tall)
            title = ""
    return lines


def rolled_line(column: CardRow, width: int, lit: Set[str]) -> BoxLine:
    """Only the tens that was rolled, after the number; nothing, if this column was not read."""
    rolled = next((box for box in column.boxes if not lit.isdisjoint(box.lit_by)), None)
    if rolled is None:
        return []
    boxes, label = _units(column, rolled.number // UNITS), f"{rolled.number}: "
    return _row(label, boxes, _flat_widths([boxes], width - len(label), lit), lit)[0]


def _tens(column: CardRow) -> list[int]:
    return [box.number // UNITS for box in column.boxes[::UNITS]]


def _units(column: CardRow, tens: int) -> list[CardBox]:
    return [box for box in column.boxes if box.number // UNITS == tens]


def _flat_widths(rows: Sequence[Sequence[CardBox]], room: int, lit: Set[str]) -> list[int]:
    """Room for every result, if it can be had with no box wider than a likelier one."""
    ways = [box.ways for box in rows[0]]
    needs = [max(_least_width(box, lit) for box in boxes) for boxes in zip(*rows, strict=True)]
    least = [max(need for need, its in zip(needs, ways, strict=True) if its <= x) for x in ways]
    while sum(least) > room and (widest := max(least)) > _SMALLEST_BOX:
        rarest = min(its for its, size in zip(ways, least, strict=True) if size == widest)
        least = [
            min(size, widest - 1) if its <= rarest else size
            for its, size in zip(ways, least, strict=True)
        ]
    return apportion(min(room, _WIDEST * UNITS), ways, least)


def _least_width(box: CardBox, lit: Set[str]) -> int:
    """A bracket can stand for a box's edge, but not for the mark of a throw."""
    if box.text.startswith("(") and lit.isdisjoint(box.lit_by):
        return len(box.text)
    return max(_SMALLEST_BOX, 1 + len(box.text))


def _row(
    label: str, boxes: Sequence[CardBox], widths: Sequence[int], lit: Set[str], height: int = 1
) -> list[BoxLine]:
    """Boxes side by side. Tall ones have a floor, to part them from the boxes below."""
    lines = []
    for level in range(height):
        is_middle = level == (height - 1) // 2
        fill = _FLOOR if 0 < level == height - 1 else " "
        line: BoxLine = [(label if is_middle else " " * len(label), "label")]
        for box, width in zip(boxes, widths, strict=True):
            is_rolled = not lit.isdisjoint(box.lit_by)
            edge = _ROLLED if is_rolled and is_middle else BOX_EDGE
            text = box.text if is_middle else ""
            if len(text) >= width and not is_rolled:
                edge = ""
            room = width - len(edge)
            text = cut(text, room).center(room, fill)
            line.append((edge + text, "rolled" if is_rolled else box.color))
        lines.append(line)
    return lines


def apportion(room: int, weights: Sequence[int], least: Sequence[int]) -> list[int]:
    """Sizes as near in proportion to the weights as their least sizes allow.

    >>> apportion(12, [1, 2, 3], [1, 1, 1]), apportion(12, [1, 2, 3], [4, 1, 1])
    ([2, 4, 6], [4, 3, 5])
    """
    sizes = list(least)
    while True:
        claims = [weight / (size + 0.5) for weight, size in zip(weights, sizes, strict=True)]
        best = max(claims)  # Equal claims grow together, or not at all.
        if sum(sizes) + claims.count(best) > room:
            return sizes
        sizes = [
            size + 1 if claim == best else size for size, claim in zip(sizes, claims, strict=True)
        ]
