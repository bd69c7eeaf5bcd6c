"""The cells of the tables in a web page."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

_WIDEST_SPAN = 200
_UNSEEN = ("script", "style", "sup")  # The last holds the marks of footnotes.


@dataclass
class _Table:
    rows: list[list[str]] = field(default_factory=list)
    open_cell: int | None = None  # The column that text now goes to.
    spans: dict[int, range] = field(default_factory=dict)  # The rows that a column's cell covers.

    def start_cell(self, columns: int, rows: int) -> None:
        """A cell is repeated down the rows that it spans, and blank in its further columns."""
        if not self.rows:
            self.rows.append([])
        row, number = self.rows[-1], len(self.rows) - 1
        while number in (span := self.spans.get(len(row), range(0))):
            row.append(self.rows[span.start][len(row)])
        self.open_cell = len(row)
        if rows > 1:
            self.spans |= {len(row) + x: range(number, number + rows) for x in range(columns)}
        row += [""] * columns


class _TableParser(HTMLParser):
    """End tags of cells and rows are optional in HTML, so only their start tags are relied on."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self._open: list[_Table] = []
        self._is_unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN:
            self._is_unseen = True
        elif tag == "table":
            self._open.append(_Table())
            self.tables.append(self._open[-1])
        elif tag == "tr" and self._open:
            self._open[-1].rows.append([])
            self._open[-1].open_cell = None
        elif tag in ("td", "th") and self._open:
            self._is_unseen = False
            self._open[-1].start_cell(*(_span(dict(attrs).get(x)) for x in ("colspan", "rowspan")))
        elif tag in ("br", "div", "p"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in _UNSEEN:
            self._is_unseen = False
        elif tag == "table" and self._open:
            self._open.pop()
        elif tag in ("td", "th") and self._open:
            self._open[-1].open_cell = None

    def handle_data(self, data: str) -> None:
        if self._open and not self._is_unseen and (cell := self._open[-1].open_cell) is not None:
            self._open[-1].rows[-1][cell] += data

    def handle_comment(self, data: str) -> None:
        # Baseball-Reference keeps most of a page's tables in comments, for a script to show.
        if "<table" in data:
            self.tables += _parsed(data.replace("<!--", ""))


def tables_in_page(page: str) -> list[list[list[str]]]:
    """
    >>> tables_in_page("<table><tr><th colspan=2>Name<th>H<tr><td>Al<td><b>A</b>rden<td>9</table>")
    [[['Name', '', 'H'], ['Al', 'Arden', '9']]]
    """
    return [table.rows for table in _parsed(page)]


def _parsed(page: str) -> list[_Table]:
    parser = _TableParser()
    # Word and Excel write marked sections, on some of which the parser fails.
    parser.feed(page.replace("<![", "<!"))
    parser.close()
    return parser.tables


def _span(text: str | None) -> int:
    if text and text.isdecimal() and len(text) < 5:
        return min(max(1, int(text)), _WIDEST_SPAN)
    return 1
