"""Sets a table's cells out in a width, for the widgets that draw tables."""

from collections.abc import Sequence

from engine.report.columns import cells, fit
from engine.report.tables import Table

GAP = 1
_NARROWEST_TEXT = 12


def natural_widths(table: Table, grid: Sequence[Sequence[str]]) -> list[int]:
    """A figure has a spare cell before it, and text one after it."""
    return [max(map(cells, column)) + 1 for column in zip(table.headings, *grid, strict=True)]


def squeezed(table: Table, widths: Sequence[int], room: int) -> list[int]:
    """Cut the widest text until the columns fit, sparing the first, and leave enough to know."""
    widths = list(widths)
    texts = [place for place, column in enumerate(table.columns) if column.is_text]
    for _ in range(sum(widths) + GAP * (len(widths) - 1) - room):
        if roomy := [place for place in texts if widths[place] > _NARROWEST_TEXT]:
            widths[max(roomy, key=lambda place: widths[place] - 4 * (place == 0))] -= 1
    return widths


def set_in(text: str, width: int, is_text: bool) -> str:
    return fit(text, width) if is_text else text.rjust(width)
