"""Reads the boxes of a card as `ttt card` draws them."""

import re
from collections import defaultdict
from collections.abc import Sequence

from engine.errors import MalformedError
from engine.rulebooks.card_rows import BOX_EDGE
from engine.rulebooks.si.cards import SWING

_TENS = re.compile(r"\b[123]0s\b")
_TITLE = re.compile(r"vs L|vs R|Pitch|Bat")
_UNIT = re.compile(rf"[0-9] *{BOX_EDGE}")
# The band, and the headings of tens and of units.
_DECORATION = re.compile(r".*\bT[LR]/B[LRB]$|10s ─|0 +1 +2 .*9$")


def codes_of(text: str) -> str:
    """
    >>> codes_of("10s ▏ G ▏   ▏(HR)"), codes_of("G - (HR)")
    ('G - (HR)', 'G - (HR)')
    """
    if BOX_EDGE not in text:
        return text
    _, *boxes = _TENS.sub("", text).split(BOX_EDGE)
    return " ".join(box.strip() or SWING for box in boxes)


def as_rows(lines: Sequence[str]) -> list[str]:
    """The lines of a drawn card, with each upright column laid out as one titled row."""
    rows: list[str] = []
    titles: list[str] = []
    units = []
    for line in lines:
        if _UNIT.match(line):
            units.append(line.split(BOX_EDGE)[1:])
        elif not _TITLE.sub("", line).strip():
            titles = _TITLE.findall(line)
        elif line.startswith("$"):
            rows.append(f"Ratings {line}")
        elif not _DECORATION.match(line):
            rows.append(line)
    if any(len(boxes) != len(titles) for boxes in units):
        raise MalformedError("Each line of boxes needs one box under each of the card's headings.")
    columns: dict[str, list[str]] = defaultdict(list)
    for place, title in enumerate(titles):
        columns[title] += [BOX_EDGE + boxes[place] for boxes in units]
    return rows + [f"{title} {''.join(boxes)}" for title, boxes in columns.items()]
