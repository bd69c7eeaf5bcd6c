"""The picture on the home screen, drawn two pixels to a cell."""

from itertools import zip_longest

from textual.content import Content

import assets

_PAINTS = {'"': "#3f7d4a", ".": "#b98454", "#": "#f7f3e8", " ": "$background"}


def ballpark() -> Content:
    rows = assets.read("art/ballpark.txt").splitlines()
    return Content("\n").join(
        Content.assemble(*(_cell(*pixels) for pixels in zip_longest(upper, lower, fillvalue=" ")))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


def _cell(upper: str, lower: str) -> tuple[str, str]:
    return " " if upper == lower else "▀", f"{_PAINTS[upper]} on {_PAINTS[lower]}"
