"""Lays a page's blocks out on a canvas, side by side where they fit, and notes where links fall."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from engine.report.columns import (
    aligned,
    cells,
    column_widths,
    cut,
    cut_list,
    natural_widths,
    shrunk_to,
    wrap,
)
from engine.report.links import Link
from engine.report.pages import Block, Chart, Printed, Prose, Sentence
from engine.report.tables import Table
from ttt_tui.widgets.canvas import Canvas
from ttt_tui.widgets.chart_layout import draw_chart

_GUTTER = 2
_MARGIN = 1  # For the mark beside the player's own team.
_WIDEST_PROSE = 100
_SHORTEST_NAME = 16  # A table is folded in two before its first column is cut below this.


class Spot(NamedTuple):
    """Where a link is."""

    x: int
    y: int
    text: str
    link: Link
    top: int  # The first row to bring into view with it: its block's, if that is near.
    curve: Sequence[tuple[int, int]] = ()  # In a chart, the cells that its line goes through.

    def covers(self, x: int, y: int) -> bool:
        return y == self.y and self.x <= x < self.x + cells(self.text)


class Layout(NamedTuple):
    canvas: Canvas
    spots: list[Spot]


def lay_out(
    blocks: Sequence[Block], width: int, mine: Container[int | None], least_width: int = 0
) -> Layout:
    """With a `least_width`, tables have their text cut, down to it, to get more in a row."""
    room = width
    if least_width:
        room = (width + _GUTTER) // max(1, (width + _GUTTER) // (least_width + _GUTTER)) - _GUTTER
    tables = [_narrowed(_titled(x), room - _MARGIN) for x in blocks if isinstance(x, Table)]
    drawn = iter(_tables(tables, room, mine))
    pieces = [next(drawn) if isinstance(x, Table) else _other(x, width, mine) for x in blocks]
    page, x, top = Layout(Canvas(width), []), width, 0
    for piece in pieces:
        if x + piece.canvas.width > width:
            x, top = 0, len(page.canvas.rows) + 1 if page.canvas.rows else 0
        _paste(piece, page, x, top)
        x += max(piece.canvas.width, room if least_width else 0) + _GUTTER
    notes = " ".join(dict.fromkeys(x.note for x in blocks if isinstance(x, Table | Chart)))
    for y, line in enumerate(wrap(notes, width - _MARGIN), len(page.canvas.rows) + 1):
        page.canvas.put(_MARGIN, y, line, "muted")
    return page


def _paste(piece: Layout, page: Layout, x: int, top: int) -> None:
    page.canvas.put(0, top + len(piece.canvas.rows) - 1, "")
    for y, row in enumerate(piece.canvas.rows, top):
        page.canvas.rows[y][x : x + len(row)] = row
    for spot in piece.spots:
        curve = [(x + column, top + row) for column, row in spot.curve]
        page.spots.append(
            Spot(x + spot.x, top + spot.y, spot.text, spot.link, top + spot.top, curve)
        )


def _titled(table: Table) -> Table:
    """A table's title stands in for its first heading."""
    first, *rest = table.columns
    return table._replace(columns=(first._replace(heading=table.title), *rest))


def _narrowed(table: Table, room: int) -> Table:
    """Without its optional column, if it would not otherwise fit."""
    for place, column in enumerate(table.columns):
        if column.is_optional:
            widths = natural_widths(table, list(map(table.cells, table.rows)))
            return table.without(place) if sum(widths) - 1 > room else table
    return table


def _tables(tables: Sequence[Table], room: int, mine: Container[int | None]) -> Iterator[Layout]:
    grids = [[table.headings, *map(table.cells, table.rows)] for table in tables]
    widths = list(map(column_widths, grids))
    shapes = [(x.headings[1:2], x.text_places, len(x.columns)) for x in tables]
    for table, grid, shape in zip(tables, grids, shapes, strict=True):
        # Tables of the same shape line up with each other.
        alike = compress(widths, (shape == other for other in shapes))
        yield _table(table, grid, list(map(max, zip(*alike, strict=True))), room - _MARGIN, mine)


def _table(
    table: Table,
    grid: Sequence[Sequence[str]],
    widths: list[int],
    room: int,
    mine: Container[int | None],
) -> Layout:
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= room else 1
    name_width, widths = widths[0], shrunk_to(table, widths, room)
    if sum(widths) + len(widths) - 1 > room:
        widths[0] = min(room, max(widths[0], min(name_width, _SHORTEST_NAME)))
    folds = _folds(widths, gap, room)
    width = max(sum(widths[place] + gap for place in places) - gap for places in folds)
    piece = Layout(Canvas(_MARGIN + min(room, width)), [])
    canvas, text_places = piece.canvas, table.text_places
    for places in folds:
        top, x = len(canvas.rows) + 1 if canvas.rows else 0, _MARGIN
        for place in places:
            size, is_text = widths[place], place in text_places
            heading = grid[0][place]
            canvas.put(x, top, aligned(heading, size, is_text), "muted" if place else "title")
            is_muted = heading.endswith("*") or (place and heading == "Team")
            for y, (row, texts) in enumerate(zip(table.rows, grid[1:], strict=True), top + 1):
                style = "muted" if is_muted else ""
                if place == 0 and row.club in mine:
                    style = "accent"
                    canvas.put(0, y, "•", style)
                text = cut_list(texts[place], size) if is_text else texts[place]
                text = aligned(text, size, is_text)
                canvas.put(x, y, text, style)
                if place in row.links:
                    start = x + len(text) - len(text.lstrip())
                    first_row = top if y == top + 1 else y
                    piece.spots.append(Spot(start, y, text.strip(), row.links[place], first_row))
            x += size + gap
    return piece


def _folds(widths: Sequence[int], gap: int, room: int) -> list[list[int]]:
    """The columns of each part of a table that is too wide. Every part repeats the first."""
    folds, used = [[0]], widths[0]
    for place, width in enumerate(widths[1:], 1):
        if used + gap + width > room and len(folds[-1]) > 1:
            folds.append([0])
            used = widths[0]
        folds[-1].append(place)
        used += gap + width
    return folds


def _other(block: Prose | Printed | Chart, width: int, mine: Container[int | None]) -> Layout:
    piece = Layout(Canvas(width), [])
    if block.title:
        piece.canvas.put(_MARGIN, 0, cut(block.title, width - _MARGIN), "title")
    if isinstance(block, Chart):
        for x, y, text, link, curve in draw_chart(piece.canvas, block, 1, mine):
            piece.spots.append(Spot(x, y, text, link, 0, curve))
    elif isinstance(block, Printed):
        for line in block.lines:
            piece.canvas.put(_MARGIN, len(piece.canvas.rows), line)
    else:
        for each in block.sentences:
            _sentence(piece, each, min(width, _WIDEST_PROSE), is_listed=len(block.sentences) > 1)
    piece.canvas.put(0, 0, "")
    return piece


def _sentence(piece: Layout, sentence: Sentence, width: int, is_listed: bool) -> None:
    """In a list, a sentence's later lines are indented. A link is never broken."""
    canvas, left = piece.canvas, _MARGIN + 2 if is_listed else _MARGIN
    x, y = _MARGIN, len(canvas.rows)
    first_row = y
    for part in sentence.parts:
        words = re.findall(r"\S+|\s+", part) if isinstance(part, str) else [part.text]
        for word in words:
            # Room is kept for the mark of punctuation that may follow a link.
            needed = cells(word) if isinstance(part, str) else cells(word) + 2
            if x + needed > width and x > left:
                x, y = left, y + 1
            if isinstance(part, str):
                if not (word.isspace() and x == left and y > first_row):
                    x = canvas.put(x, y, word)
            else:
                piece.spots.append(Spot(x, y, word, part.link, max(0, y - 1)))
                x = canvas.put(x, y, word, "link")
