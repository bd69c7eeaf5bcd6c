"""Rows of text as a website or a spreadsheet saves them, whatever parts the cells."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from engine.errors import MalformedError

NumberedRow = tuple[int, list[str]]  # A line number and its cells.

_DELIMITERS = ",;\t|"
_LINES_TO_THE_HEADER = 100
# In a printed report a name may follow a number, and dots or spaces lead on to its figures.
_PRINTED_NAME = re.compile(
    r'(?m)^( {0,9}(?:[0-9]{1,3} {1,9})?)([^\d\s"][^\d"\n]{0,60}?)'
    r"(?:\.+ +|  +)(?=[-.]?[0-9][-.0-9]*(?: |$))"
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3}|[' ’\u202f][0-9]{3}|\.(?!000)[0-9]{3})")


def rows_of(text: str, place: str, is_heading: Callable[[str], bool]) -> Iterator[NumberedRow]:
    """The rows that hold anything. The delimiter is the one that reveals the most headings."""
    if text.startswith(("PK\x03\x04", "ÐÏ")):
        raise MalformedError(f"{place} is a workbook or an archive. Save its table as CSV.")
    top = [line[:5000] for line in text.split("\n", _LINES_TO_THE_HEADER)[:_LINES_TO_THE_HEADER]]

    def headings(delimiter: str) -> int:
        return max(sum(is_heading(x.strip(' "')) for x in line.split(delimiter)) for line in top)

    delimiter = max(_DELIMITERS, key=headings)
    if headings(delimiter) < 2 and headings(" ") > 2:  # As in R, or in a printed report.
        delimiter, text = " ", _PRINTED_NAME.sub(r'\1"\2" ', text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line, width = 1, max(3, headings(delimiter))
    try:
        for cells in reader:
            # A quoted cell may run over several lines, but it does not hold a whole row.
            runs_on = reader.line_num > line or (cells and cells[-1].endswith("\n"))
            if runs_on and any(_holds_a_row(cell, delimiter, width) for cell in cells):
                raise _open_quote(place, line)
            if any(stripped := [cell.strip(" \t\n\x1a\ufeff") for cell in cells]):
                yield line, stripped
            line, width = reader.line_num + 1, max(width, len(cells))
    except csv.Error as error:
        if reader.line_num > line:
            raise _open_quote(place, line) from error
        raise MalformedError(f"{place}, line {line}: {error}.") from error


def _holds_a_row(cell: str, delimiter: str, width: int) -> bool:
    return "\n" in cell and cell.count(delimiter) >= width - 1


def _open_quote(place: str, line: int) -> MalformedError:
    return MalformedError(
        f'{place}, line {line}: A quotation mark (") is left open. Close the quote, or remove it.'
    )


def ungrouped(count: str) -> str:
    """A whole number without the mark between its thousands.

    >>> ungrouped("1,024"), ungrouped("1.024"), ungrouped("12,0")
    ('1024', '1024', '12.0')
    """
    return re.sub(r"\D", "", count) if _GROUPED.fullmatch(count) else count.replace(",", ".")
