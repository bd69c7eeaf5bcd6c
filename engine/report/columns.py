"""Lays out plain text by terminal cells, so that a name such as 大谷 keeps its columns."""

from collections.abc import Iterable
from unicodedata import category, east_asian_width

WIDTH = 80


def cells(text: str) -> int:
    """
    >>> cells("Ruth"), cells("大谷")
    (4, 4)
    """
    # The wcwidth library would do, but importing it costs every command a tenth of a second.
    spacing = (each for each in text if category(each) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in spacing)


def fit(text: str, width: int) -> str:
    """Text padded or cut to exactly this many cells.

    >>> fit("大谷翔平", 6), fit("Ruth", 6)
    ('大谷… ', 'Ruth  ')
    """
    if cells(text) > width:
        text = _head(text, width - 1) + "…"
    return text + " " * (width - cells(text))


def wrap(words: Iterable[str], lead: str = "", indent: str = "") -> list[str]:
    """Lines of at most `WIDTH` cells, the first after `lead` and the rest after `indent`."""
    lines, gap = [lead], ""
    for word in words:
        if gap and cells(lines[-1] + gap + word) > WIDTH:
            lines.append(indent)
            gap = ""
        lines[-1] += gap + word
        while cells(lines[-1]) > WIDTH:
            head = _head(lines[-1], WIDTH)
            lines[-1:] = [head, indent + lines[-1].removeprefix(head)]
        gap = " "
    return lines


def _head(text: str, width: int) -> str:
    end = 0
    while end < len(text) and cells(text[: end + 1]) <= width:
        end += 1
    return text[:end]
