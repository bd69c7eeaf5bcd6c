"""The rows of cells in a file: delimited text, an Excel workbook or a web page."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from engine.errors import MalformedError
from engine.imports.delimited import NumberedRow, rows_of
from engine.imports.stats.headings import meaning_of
from engine.imports.stats.web_page import tables_in_page
from engine.storage import files
from engine.text.plain import made_plain

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".html", ".htm")
LARGEST_TABLE = 16 * 2**20
MOST_ROWS, MOST_COLUMNS = 20_000, 1_000

_LARGEST_UNPACKED = 8 * LARGEST_TABLE
_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ADVICE = "Save its table as CSV, or as an .xlsx workbook."


class Sheet(NamedTuple):
    place: str
    row_word: str  # What the numbers of its rows count: "line" or "row".
    rows: list[NumberedRow]  # Those that hold anything.


def sheets_in(path: Path, place: str) -> list[Sheet]:
    """The content tells the format, because sites name web pages and text `.xls`."""
    content = files.read_bytes(path, LARGEST_TABLE)
    if content.startswith(_OLD_WORKBOOK):
        raise MalformedError(f"{place} is an old workbook, or has a password. {_ADVICE}")
    if content.startswith(_ZIP):
        sheets = _workbook_sheets(content, place)
    elif _is_web_page(text := files.decode(content)):
        sheets = [
            Sheet(f"{place}, table {number}", "row", _limited(_numbered(rows), place))
            for number, rows in enumerate(tables_in_page(text), 1)
        ]
    else:
        rows = rows_of(text, place, lambda cell: bool(meaning_of(cell)))
        sheets = [Sheet(place, "line", _limited(rows, place))]
    _limited((row for sheet in sheets for row in sheet.rows), place)
    return [sheets[0]._replace(place=place)] if len(sheets) == 1 else sheets


def _is_web_page(text: str) -> bool:
    return bool(re.search(r"(?i)<table\b", text) and re.search(r"(?i)<t[dh]\b", text))


def _limited(rows: Iterable[NumberedRow], place: str) -> list[NumberedRow]:
    kept = list(islice(rows, MOST_ROWS + 2))
    if len(kept) > MOST_ROWS + 1:  # One is the headings.
        raise MalformedError(f"{place}: A file may have {MOST_ROWS:,} rows. Keep one team's.")
    if any(any(cells[MOST_COLUMNS:]) for _, cells in kept):
        raise MalformedError(f"{place}: A table may have {MOST_COLUMNS:,} columns. Remove some.")
    return [(line, cells[:MOST_COLUMNS]) for line, cells in kept]


def _numbered(rows: Iterable[Sequence[object]]) -> Iterator[NumberedRow]:
    for number, values in enumerate(rows, 1):
        if any(cells := [_text_of(value) for value in values]):
            yield number, cells


def _text_of(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10f}".rstrip("0").removesuffix(".")
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else " ".join(str(value).split())


def _workbook_sheets(content: bytes, place: str) -> list[Sheet]:
    """Those that are not hidden, with each formula's last result."""
    from openpyxl import load_workbook  # It is slow to import, and seldom needed.

    sheets = []
    try:
        if sum(x.file_size for x in ZipFile(io.BytesIO(content)).infolist()) > _LARGEST_UNPACKED:
            raise MalformedError(f"{place} is too large when it is unpacked. Keep one team's rows.")
        with warnings.catch_warnings(action="ignore"):  # They are about styles and charts.
            for sheet in load_workbook(io.BytesIO(content), True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Many tools misstate them.
                    rows = _limited(_numbered(sheet.iter_rows(values_only=True)), place)
                    title = made_plain(sheet.title)
                    sheets.append(Sheet(f"{place}, sheet {title}", "row", _padded(rows)))
    except MalformedError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part happens to raise.
        raise MalformedError(f"{place} is not a whole .xlsx workbook. {_ADVICE}") from error
    return sheets


def _padded(rows: Sequence[NumberedRow]) -> list[NumberedRow]:
    """A workbook does not store the blank cells at the end of a row."""
    width = max((len(cells) for _, cells in rows), default=0)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in rows]
