"""A table as plain data, for the screen and for every export."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from engine.report.links import Link


class Column(NamedTuple):
    heading: str
    write: Callable[[Any], str] = str
    is_text: bool = False
    low_is_good: bool = False
    is_rate: bool = False  # Sorting by it puts those who qualify first.
    is_optional: bool = False  # A narrow page leaves it out sooner than cut the others.


class TableRow(NamedTuple):
    values: Sequence[Any]  # `None` where there is nothing to say.
    club: int | None = None
    qualifies: bool = True
    links: Mapping[int, Link] = {}  # Where cells lead, by column. The first is the row's own.


class Table(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[TableRow]
    note: str = ""

    @property
    def headings(self) -> list[str]:
        return [column.heading for column in self.columns]

    @property
    def text_places(self) -> list[int]:
        return [place for place, column in enumerate(self.columns) if column.is_text]

    def cells(self, line: TableRow) -> list[str]:
        pairs = zip(self.columns, line.values, strict=True)
        return ["" if value is None else column.write(value) for column, value in pairs]

    def without(self, place: int) -> "Table":
        """With one column fewer."""

        def shortened(row: TableRow) -> TableRow:
            links = {x - 1 if x > place else x: to for x, to in row.links.items() if x != place}
            return row._replace(values=(*row.values[:place], *row.values[place + 1 :]), links=links)

        columns = (*self.columns[:place], *self.columns[place + 1 :])
        return self._replace(columns=columns, rows=list(map(shortened, self.rows)))

    def sorted_by(self, heading: str, worst_first: bool = False) -> "Table":
        """The best first; or for text, in alphabetical order."""
        place = self.headings.index(heading)
        column = self.columns[place]
        descending = not (column.is_text or column.low_is_good)
        if worst_first:
            descending = not descending
        rows = [row for row in self.rows if row.values[place] is not None]
        blanks = [row for row in self.rows if row.values[place] is None]
        rows.sort(key=lambda row: row.values[place], reverse=descending)
        rows.sort(key=lambda row: column.is_rate and not row.qualifies)
        return self._replace(rows=rows + blanks)


def text_columns(*headings: str) -> Iterable[Column]:
    return (Column(heading, is_text=True) for heading in headings)
