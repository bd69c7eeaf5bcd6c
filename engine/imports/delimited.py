"""Rows of text as a website or a spreadsheet saves them, whatever parts the cells."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from engine.errors import MalformedError

NumberedRow = tuple[int, list[str]]  # A line number and its cells.

_DELIMITERS = ",;\t|"
_LINES_TO_THE_HEADER = 100
_GROUPED = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}|[' ’\u202f][0-9]{3}|\.(?!000)[0-9]{3})")


def rows_of(text: str, place: str, is_heading: Callable[[str], bool]) -> Iterator[NumberedRow]:
    """The rows that hold anything. The delimiter is the one that reveals the most headings."""
    if text.startswith(("PK\x03\x04", "ÐÏ")):
        raise MalformedError(f"{place} is a workbook or an archive. Save its table as CSV.")
    top = [line[:5000] for line in text.split("\n", _LINES_TO_THE_HEADER)[:_LINES_TO_THE_HEADER]]

    def headings(delimiter: str) -> int:
        return max(sum(is_heading(x.strip(' "')) for x in line.split(delimiter)) for line in top)

    delimiter = max(_DELIMITERS, key=headings)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if any(stripped := [cell.strip(" \t\n\x1a\ufeff") for cell in cells]):
                yield reader.line_num, stripped
    except csv.Error as error:
        raise MalformedError(
            f"{place}, line {reader.line_num}: {error}. Look for a quotation mark left open."
        ) from error


def ungrouped(count: str) -> str:
    """A whole number without the mark between its thousands.

    >>> ungrouped("1,024"), ungrouped("1.024"), ungrouped("12,0")
    ('1024', '1024', '12.0')
    """
    return re.sub(r"\D", "", count) if _GROUPED.fullmatch(count) else count.replace(",", ".")
