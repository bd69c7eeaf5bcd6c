"""Small tables, laid side by side as far as the width allows."""

from collections.abc import Container, Sequence
from itertools import compress

from engine.report.columns import COLUMN_GAP, aligned, natural_widths, shrunk_to, wrap
from engine.report.tables import Table
from ttt_tui.widgets.canvas import Canvas, Drawing

_GUTTER = 2


class TableGrid(Drawing):
    """Each table's title stands in for its first heading. The player's own clubs are marked."""

    def __init__(self, empty: str, least_width: int = 0) -> None:
        """Tables with a `least_width` have their text cut, down to it, to get more in a row."""
        super().__init__()
        self._empty, self._least_width = empty, least_width
        self._tables: Sequence[Table] = ()
        self._mine: Container[int | None] = ()

    def show(self, tables: Sequence[Table], mine: Container[int | None]) -> None:
        self._tables, self._mine = tables, mine
        self.redraw()
        self.refresh(layout=True)

    def draw(self, canvas: Canvas, height: int) -> None:
        if not self._tables:
            canvas.put(0, 0, self._empty, "muted")
            return
        tables = [_titled(table) for table in self._tables]
        grids = [list(map(table.cells, table.rows)) for table in tables]
        widths = _shared(tables, list(map(natural_widths, tables, grids)))
        needed = self._least_width or max(sum(each) + COLUMN_GAP * len(each) for each in widths) + 1
        across = max(1, min(len(tables), (canvas.width + _GUTTER) // (needed + _GUTTER)))
        room = (canvas.width + _GUTTER) // across - _GUTTER
        top = 0
        for number, (table, grid, natural) in enumerate(zip(tables, grids, widths, strict=True)):
            if number % across == 0:
                top = len(canvas.rows) + 1 if number else 0
            x = number % across * (room + _GUTTER)
            self._draw_table(canvas, x, top, table, grid, shrunk_to(table, natural, room - 1))
        notes = " ".join(dict.fromkeys(table.note for table in tables))
        for y, line in enumerate(wrap(notes, canvas.width - 1), len(canvas.rows) + 1):
            canvas.put(1, y, line, "muted")

    def _draw_table(
        self,
        canvas: Canvas,
        x: int,
        top: int,
        table: Table,
        grid: list[list[str]],
        widths: list[int],
    ) -> None:
        def put(y: int, row: Sequence[str], styles: Sequence[str]) -> None:
            at = x + 1
            for text, width, column, style in zip(row, widths, table.columns, styles, strict=True):
                at = canvas.put(at, y, aligned(text, width, column.is_text), style) + COLUMN_GAP

        put(top, table.headings, ["title", *["muted"] * (len(widths) - 1)])
        usual = [
            "muted" if n and each.heading == "Team" else "" for n, each in enumerate(table.columns)
        ]
        for y, (line, row) in enumerate(zip(table.rows, grid, strict=True), top + 1):
            is_mine = line.club in self._mine
            canvas.put(x, y, "•" if is_mine else "", "accent")
            put(y, row, ["accent", *usual[1:]] if is_mine else usual)


def _titled(table: Table) -> Table:
    first, *rest = table.columns
    return table._replace(columns=(first._replace(heading=table.title), *rest))


def _shared(tables: Sequence[Table], widths: Sequence[list[int]]) -> list[list[int]]:
    """Tables of the same shape line up with each other."""
    shapes = [[column.is_text for column in table.columns] for table in tables]
    return [
        [max(column) for column in zip(*compress(widths, map(own.__eq__, shapes)), strict=True)]
        for own in shapes
    ]
