"""Finds the tables in a sheet: one under another, or side by side, among titles and notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, zip_longest

from engine.imports.delimited import NumberedRow
from engine.imports.stats.cells import is_blank, is_number
from engine.imports.stats.headings import NAMES, SIZES, meaning_of, section_of
from engine.imports.stats.sheets import Sheet

_FEWEST_FIGURES = 3
_SIZES = frozenset({"PO"}).union(*SIZES.values())
# Hands and positions, which are spelled like headings.
_ALSO_CELLS = frozenset({"R", "L", "B", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"})


@dataclass
class Table:
    sheet: Sheet
    line: int
    headings: list[str]
    sections: list[str]  # The row above the headings, which may say where each kind begins.
    rows: list[NumberedRow] = field(default_factory=list)
    titles: list[NumberedRow] = field(default_factory=list)  # Rows above the sheet's first table.

    def place_of(self, line: int) -> str:
        return f"{self.sheet.place}, {self.sheet.row_word} {line}"

    def is_heading_row(self, cells: Sequence[str]) -> bool:
        pairs = zip_longest(cells, self.headings, fillvalue="")
        return all(cell.casefold() == heading.casefold() for cell, heading in pairs)

    def cells_under(self, index: int) -> list[str]:
        """Those that are not blank, in the rows that may be players'."""
        return [x[index] for x in self._body if index < len(x) and not is_blank(x[index])]

    @cached_property
    def _body(self) -> list[list[str]]:
        rows = [cells for _, cells in self.rows if not self.is_heading_row(cells)]
        return [cells for cells in rows if any(map(is_number, cells))] or rows


def tables_in(sheet: Sheet) -> list[Table]:
    """A table is found even if none of its headings is known, so that they can be corrected."""
    # OOTP ends each row with a word.
    rows = [(line, x[:-1] if x[-1] == "eol" and any(x[:-1]) else x) for line, x in sheet.rows]
    starts: list[int] = []
    for at, (_, cells) in enumerate(rows):
        below = rows[at + 1][1] if at + 1 < len(rows) else []
        is_under_headings = bool(starts) and starts[-1] == at - 1  # Words there explain them.
        if _is_headings(cells) or (_heads_figures(cells, below) and not is_under_headings):
            starts.append(at)
    tables: list[Table] = []
    for start, end in pairwise([*starts, len(rows)]):
        line, cells = rows[start]
        if tables and tables[-1].is_heading_row(cells):
            tables[-1].rows += rows[start:end]
        else:
            above = rows[start - 1][1] if start else []
            tables.append(Table(sheet, line, cells, above, rows[start + 1 : end]))
    if tables:
        tables[0].titles = [x for x in rows[: starts[0]] if not marks_sections(x[1])]
    return [part for table in tables if table.rows for part in _side_by_side(_aligned(table))]


def marks_sections(cells: Sequence[str]) -> bool:
    return len({section_of(cell) for cell in cells} - {""}) > 1


def _is_headings(cells: Sequence[str]) -> bool:
    words = [cell for cell in cells if cell and not is_number(cell)]
    meanings = {meaning_of(x) for x in words if x.upper() not in _ALSO_CELLS} - {""}
    if len(meanings) < 2 or sum(map(is_number, cells)) >= len(meanings):
        return False
    return not (meanings.isdisjoint(NAMES) and meanings.isdisjoint(_SIZES))


def _heads_figures(cells: Sequence[str], below: Sequence[str]) -> bool:
    """Whether it is all words, several of which have figures under them."""
    if any(map(is_number, cells)):
        return False
    over_figures = {word for word, x in zip(cells, below, strict=False) if is_number(x)}
    return sum(not is_blank(word) for word in over_figures) >= _FEWEST_FIGURES


def _aligned(table: Table) -> Table:
    """R's write.table begins each row with its number or name, and gives those no heading."""
    rows = [cells for _, cells in table.rows]
    if any(len(x) != len(table.headings) + 1 for x in rows) or not any(x[-1] for x in rows):
        return table
    meanings = [meaning_of(heading) for heading in table.headings]
    # A comma in each name lengthens the rows too. Then a first column of numbers has a heading.
    is_numbered = all(x[0].isdecimal() and (meanings[0] or is_number(x[1])) for x in rows)
    if is_numbered or NAMES.isdisjoint(meanings):
        return replace(table, headings=["", *table.headings])
    return table


def _side_by_side(table: Table) -> Iterator[Table]:
    """A second column of names, with statistics of its own, begins another table."""
    meanings = [meaning_of(heading) for heading in table.headings]
    starts = [0]
    for at, meaning in enumerate(meanings):
        before = meanings[starts[-1] : at]
        is_name = meaning in NAMES or meaning == "first"
        if is_name and NAMES & {*before} and _SIZES & {*before} and _SIZES & {*meanings[at:]}:
            gaps = [x for x in range(starts[-1] + 1, at) if not table.headings[x]]
            starts.append(gaps[-1] if gaps else at)
    if len(starts) == 1:
        yield table
        return
    for start, end in pairwise([*starts, len(meanings)]):
        rows = [(line, cells[start:end]) for line, cells in table.rows if any(cells[start:end])]
        yield Table(table.sheet, table.line, table.headings[start:end], [], rows)
