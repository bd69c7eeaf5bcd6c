"""The one layout of text in columns. Widths are terminal cells, so 大谷 takes four."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import zip_longest
from typing import TypeVar
from unicodedata import category, east_asian_width

from engine.report.tables import Table

PAGE_WIDTH = 80
COLUMN_GAP = 1  # On screen, after each column's own spare cell.
_NARROWEST_TEXT = 12

Item = TypeVar("Item")


def cells(text: str) -> int:
    """
    >>> cells("Ruth"), cells("大谷")
    (4, 4)
    """
    if text.isascii():
        return len(text)
    # The wcwidth library would do, but importing it costs every command a tenth of a second.
    spacing = (each for each in text if category(each) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in spacing)


def cut(text: str, width: int) -> str:
    """Text of at most this many cells, with an ellipsis if it loses anything."""
    return text if cells(text) <= width else _head(text, width - 1) + "…"


def cut_list(text: str, width: int) -> str:
    """As `cut`, but at a comma if there is one, since half of a figure reads as another figure.

    >>> cut_list(".326, 39 HR, 117 RBI", 16), cut_list("Yastrzemski", 6)
    ('.326, 39 HR…', 'Yastr…')
    """
    if cells(text) <= width:
        return text
    whole_items, comma, _ = _head(text, width + 1).rpartition(", ")
    return f"{whole_items}…" if comma else cut(text, width)


def first_that_fits(forms: Sequence[str], width: int) -> str:
    """If none does, the last is cut.

    >>> first_that_fits(["Game 6, Reds lead 3-2", "Game 6"], 10)
    'Game 6'
    """
    return next((each for each in forms if cells(each) <= width), cut(forms[-1], width))


def fit(text: str, width: int) -> str:
    """Text cut or padded to exactly this many cells.

    >>> fit("大谷翔平", 6), fit("Ruth", 6)
    ('大谷… ', 'Ruth  ')
    """
    text = cut(text, width)
    return text + " " * (width - cells(text))


def aligned(text: str, width: int, left: bool) -> str:
    """One cell of a table. Text on the left may be cut, but a figure on the right never is."""
    return fit(text, width) if left else " " * (width - cells(text)) + text


def right_aligned(figures: Iterable[object], width: int) -> str:
    """Figures in columns of one width."""
    return "".join(aligned(str(figure), width, left=False) for figure in figures)


def column_widths(grid: Iterable[Sequence[str]]) -> list[int]:
    return [max(map(cells, column)) for column in zip_longest(*grid, fillvalue="")]


def grid_text(rows: Iterable[Sequence[object]], left: Container[int] = (0,)) -> str:
    """Rows as plain columns, aligned to the right except for those numbered in `left`.

    >>> print(grid_text([("", "HR"), ("Ruth", 60), ("Combs", 6)]))
           HR
    Ruth   60
    Combs   6
    """
    grid = [[str(cell) for cell in row] for row in rows]
    widths = column_widths(grid)
    lines = (
        "  ".join(aligned(text, widths[column], column in left) for column, text in enumerate(row))
        for row in grid
    )
    return "\n".join(line.rstrip() for line in lines)


def table_text(table: Table) -> str:
    """A table with its title and note, as wide as it needs."""
    grid = grid_text([table.headings, *map(table.cells, table.rows)], table.text_places)
    return "\n".join(filter(None, (table.title, grid, table.note)))


def natural_widths(table: Table, grid: Sequence[Sequence[str]]) -> list[int]:
    """Widths for the screen, where each column has one spare cell."""
    return [width + 1 for width in column_widths([table.headings, *grid])]


def shrunk_to(table: Table, widths: Sequence[int], room: int) -> list[int]:
    """Narrow the widest text column until the table fits, or no text would be readable."""
    widths = list(widths)

    def excess(place: int) -> int:
        return widths[place] - 4 if place == 0 else widths[place]  # The first is the name.

    for _ in range(sum(widths) + COLUMN_GAP * (len(widths) - 1) - room):
        if roomy := [place for place in table.text_places if widths[place] > _NARROWEST_TEXT]:
            widths[max(roomy, key=excess)] -= 1
    return widths


def pack(
    items: Iterable[Item], size: Callable[[Item], int], width: int, gap: int
) -> list[list[Item]]:
    """Items in order, as many to a line as will fit."""
    lines: list[list[Item]] = []
    used = width
    for item in items:
        used += gap + size(item)
        if used > width:
            lines.append([])
            used = size(item)
        lines[-1].append(item)
    return lines


def wrap(text: str, width: int) -> list[str]:
    return [" ".join(words) for words in pack(text.split(), cells, width, 1)]


def wrap_indented(words: Iterable[str], lead: str = "", indent: str = "") -> list[str]:
    """Lines of at most `PAGE_WIDTH` cells, the first after `lead` and the rest after `indent`."""
    lines, gap = [lead], ""
    for word in words:
        if gap and cells(lines[-1] + gap + word) > PAGE_WIDTH:
            lines.append(indent)
            gap = ""
        lines[-1] += gap + word
        while cells(lines[-1]) > PAGE_WIDTH:
            head = _head(lines[-1], PAGE_WIDTH)
            lines[-1:] = [head, indent + lines[-1].removeprefix(head)]
        gap = " "
    return lines


def _head(text: str, width: int) -> str:
    end = 0
    while end < len(text) and cells(text[: end + 1]) <= width:
        end += 1
    return text[:end]
