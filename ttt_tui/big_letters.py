"""Headlines in block letters. `assets/art/letters.txt` has each letter's five rows of dots."""

from functools import cache

import assets

_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def big_letters(text: str, large: bool) -> list[str]:
    """Three rows, or five if large. None at all if a character has no block letter.

    >>> big_letters("Hi", large=False)
    ['█ █ ▀█▀', '█▀█  █ ', '▀ ▀ ▀▀▀']
    """
    letters, text = _letters(), text.upper()
    if not set(text) <= letters.keys():
        return []
    rows = [".".join(row) for row in zip(*(letters[each] for each in text), strict=True)]
    if large:
        return [row.replace("#", "██").replace(".", "  ") for row in rows]
    rows.append("." * len(rows[0]))
    return [
        "".join(_HALVES[top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


@cache
def _letters() -> dict[str, list[str]]:
    lines = map(str.split, assets.read("art/letters.txt").splitlines())
    return {" ": ["."] * 5} | {letter: rows for letter, *rows in lines}
