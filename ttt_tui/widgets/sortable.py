"""A long table that sorts by any column."""

from collections.abc import Container
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from engine.report.columns import COLUMN_GAP, aligned, natural_widths, shrunk_to
from engine.report.tables import Table, TableRow
from ttt_tui.keys import in_order
from ttt_tui.widgets.rows import BESIDE_THE_TEXT, Rows
from ttt_tui.widgets.sort_order import ARROW_KEYS, SortOrder

_ROOM_FOR_FIGURES = 44


class Sortable(Vertical):
    """Names stay in view, and the figures slide along to keep the sorted column there too."""

    BINDINGS: ClassVar[list[BindingType]] = in_order(
        *ARROW_KEYS,
        Binding("minus", "reverse", "Reverse the order", show=False),
    )

    def __init__(self, sorted_by: str) -> None:
        super().__init__()
        self.rows = Rows(self._describe, empty="Nothing has been played yet.")
        self._header = Static()
        self._table = Table("", (), ())
        self._mine: Container[int | None] = ()
        self._order = SortOrder(sorted_by)
        self._natural: list[int] = []
        self._in_view: list[tuple[int, int]] = []  # Each column's place in the table, and width.

    def compose(self) -> ComposeResult:
        yield self._header
        yield self.rows

    def show(self, table: Table, mine: Container[int | None]) -> None:
        self._table, self._mine = table, mine
        self._natural = natural_widths(table, list(map(table.cells, table.rows)))
        self._arrange(self.rows.cursor)

    def on_resize(self) -> None:
        self._arrange(self.rows.cursor)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._header:
            edge = 2
            for place, width in self._in_view:
                edge += width + COLUMN_GAP
                if event.screen_x - self._header.region.x < edge:
                    self._sort_by(self._table.headings[place])
                    return

    def action_sort(self, step: int) -> None:
        if headings := self._table.headings:
            self._sort_by(self._order.beside(headings, step))

    def action_reverse(self) -> None:
        self._sort_by(self._order.heading)

    def _sort_by(self, heading: str) -> None:
        self._order.choose(heading)
        self._arrange(0)

    def _arrange(self, cursor: int) -> None:
        table, room = self._table, self.size.width - BESIDE_THE_TEXT
        if not table.columns:
            return
        chosen = table.headings.index(self._order.heading)
        names = sum(column.is_text for column in table.columns)
        figures = sum(self._natural[names:]) + COLUMN_GAP * len(self._natural[names:])
        widths = shrunk_to(table, self._natural, room + max(0, figures - _ROOM_FOR_FIGURES))
        for first in range(names, len(widths)):
            self._in_view, used = [], 0
            for place in (*range(names), *range(first, len(widths))):
                used += widths[place] + COLUMN_GAP
                if used - COLUMN_GAP <= room:
                    self._in_view.append((place, widths[place]))
            if chosen in dict(self._in_view):
                break

        def heading(place: int, width: int) -> tuple[str, str]:
            column = table.columns[place]
            text, style = self._order.marked(column.heading)
            return aligned(text, width, column.is_text) + " " * COLUMN_GAP, style

        more = "" if len(widths) - 1 in dict(self._in_view) else "›"
        self._header.update(Content.assemble("  ", *(heading(*x) for x in self._in_view), more))
        self.rows.show(table.sorted_by(self._order.heading, self._order.worst_first).rows, cursor)

    def _describe(self, line: TableRow, room: int) -> Content:
        texts, parts = self._table.cells(line), []
        for place, width in self._in_view:
            column = self._table.columns[place]
            style = (
                "$secondary" if column.heading.endswith("*") or (place and column.is_text) else ""
            )
            if column.heading == self._order.heading:
                style = "bold" if line.qualifies or not column.is_rate else "italic $secondary"
            if place == 0 and line.club in self._mine:
                style = "bold $accent"
            parts.append((aligned(texts[place], width, column.is_text) + " " * COLUMN_GAP, style))
        return Content.assemble(*parts)
