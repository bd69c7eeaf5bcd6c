"""Reads each row of a table as a player's lines, or says why it is left out or wrong."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from math import fsum

from engine.errors import MalformedError
from engine.imports.stats import names
from engine.imports.stats.cells import Values, is_blank, is_number, number_in
from engine.imports.stats.columns import Column
from engine.imports.stats.headings import ABOUT_THE_ROW, NAMES, TIME_AT
from engine.imports.stats.positions import positions_in
from engine.imports.stats.tables import Table
from engine.teams.custom.toml_table import LONGEST_NAME

NO_FIGURES, NOT_A_PLAYER = "no figures", "not a player"

_SEVERAL_ROWS = re.compile(r"(?i)totals?|career|season|overall|[0-9]+ (yrs|years|seasons)")
_WHOLE_SPLIT = re.compile(r"(?i)[01]|totals?|overall|all")  # OOTP numbers its splits.
_FEWEST_IN_A_TOTAL = 4


@dataclass(eq=False)
class Row:
    line: int
    cells: list[str]
    name: str = ""  # If the row is not a player's, its first words.
    mark: str = ""  # Baseball-Reference's * for a left-hander, or # for a switch hitter.
    about: dict[str, str] = field(default_factory=dict)  # His team, year and so on, by meaning.
    values: dict[str, Values] = field(default_factory=dict)  # By kind.
    note: str = ""
    is_read: bool = True
    is_fault: bool = False

    def cell(self, column: Column) -> str:
        cell = self.cells[column.index] if column.index < len(self.cells) else ""
        return "" if is_blank(cell) and column.meaning not in (*NAMES, "first") else cell

    def leave_out(self, reason: str) -> None:
        self.is_read, self.note = False, reason

    def refuse(self, fault: str) -> None:
        self.is_read, self.is_fault, self.note = False, True, fault

    @contextmanager
    def refused_on_error(self) -> Iterator[None]:
        try:
            yield
        except MalformedError as error:
            self.refuse(f"{self.name}: {error}" if self.name else str(error))

    @property
    def positions(self) -> tuple[str, ...]:
        """Those that are named, and then those that have games or innings, the most first."""
        time = {x: number_in(self.about[at]) or 0 for at, x in TIME_AT.items() if at in self.about}
        played = sorted((x for x in time if time[x] > 0), key=lambda x: -time[x])
        return tuple(dict.fromkeys((*positions_in(self.about.get("pos", "")), *played)))


def rows_in(table: Table, columns: Sequence[Column], team: str) -> list[Row]:
    """Every row, with its name. Those that are still `is_read` are players' rows of this team."""
    rows = [Row(line, cells) for line, cells in (*table.titles, *table.rows)]
    about = [column for column in columns if column.meaning in ABOUT_THE_ROW]
    figures = [column for column in columns if column.meaning and column.kind]
    for row in rows:
        if row.line < table.line:
            row.leave_out("above the headings")
        elif table.is_heading_row(row.cells):
            row.leave_out("the headings again")
        else:
            with row.refused_on_error():
                _identify(row, about, figures)
        if not row.name:
            row.name = next(filter(None, row.cells))[:LONGEST_NAME]
    _leave_out_sums([row for row in rows if row.is_read], figures)
    _refuse_shifted([row for row in rows if row.is_read], table, figures)
    _leave_out_splits([row for row in rows if row.is_read])
    if team and any(column.meaning == "team" for column in about):
        _leave_out_other_teams(rows, team)
    return rows


def _identify(row: Row, about: Sequence[Column], figures: Sequence[Column]) -> None:
    for column in about:
        if cell := row.cell(column):
            row.about[column.meaning] = f"{row.about.get(column.meaning, '')} {cell}".strip()
    has_figures = any(any(map(str.isdigit, row.cell(column))) for column in figures)
    if not has_figures and (figures or len(row.about) < 2):
        row.leave_out(NO_FIGURES)
        with suppress(MalformedError):  # It may be a long note.
            row.name, _ = names.name_in(row.about)
        return
    row.name, row.mark = names.name_in(row.about)
    if not any(column.meaning in NAMES for column in about):
        row.name, _ = names.name_in({"name": row.about.get("id", "")})
    if not row.name:
        is_summary = names.is_summary(next(filter(None, row.cells)))
        row.leave_out(NOT_A_PLAYER if is_summary else "no name")
    elif names.is_summary(row.name) and not row.positions:
        row.leave_out(NOT_A_PLAYER)
    elif any(_SEVERAL_ROWS.fullmatch(row.about.get(key, "")) for key in ("year", "game")):
        row.leave_out("a sum of other rows")


def _leave_out_sums(rows: Sequence[Row], figures: Sequence[Column]) -> None:
    """A row under the team's name, or a doubtful one, is known by its figures."""
    counts = [x for x in figures if x.meaning in ("PA", "AB", "H", "BB", "SO", "ER", "PO")]
    if not counts or len(rows) < 2:
        return
    grid = {row: [number_in(row.cell(x).replace(",", "")) or 0 for x in counts] for row in rows}
    sure = [row for row in rows if not names.may_be_summary(row.name)]
    totals = [fsum(column) for column in zip(*(grid[row] for row in sure), strict=True)]
    largest, is_sure = max((fsum(grid[row]) for row in sure), default=0), set(sure)
    for row in rows if sure else ():
        pairs = list(zip(grid[row], totals, strict=True))
        if row in is_sure:
            is_sum = len(sure) > _FEWEST_IN_A_TOTAL and all(2 * x == total for x, total in pairs)
            is_sum = is_sum and any(totals) and not row.positions
        else:
            is_mean = all(abs(x - total / len(sure)) <= 0.5 for x, total in pairs)
            is_among_players = bool(row.positions) or sure[0].line < row.line < sure[-1].line
            is_sum = (
                (is_mean and not is_among_players)
                or fsum(grid[row]) > 2 * largest
                or grid[row] == totals
            )
        if is_sum:
            row.leave_out(NOT_A_PLAYER)


def _refuse_shifted(rows: Sequence[Row], table: Table, figures: Sequence[Column]) -> None:
    """A cell too many or too few moves every figure after it into the wrong column."""
    width = max(at for at, heading in enumerate(table.headings, 1) if heading)
    last = [row.cells[width - 1] for row in rows if len(row.cells) >= width]
    # Otherwise a short row may just lack the blanks at its end.
    is_last_always_given = all(last) and 2 * len(last) >= len(rows)
    one_kind = len({column.kind for column in figures}) == 1
    for row in rows:
        count = f"{row.name}'s row has {len(row.cells)} cells, and the headings"
        if any(row.cells[len(table.headings) :]):
            row.refuse(
                f"{count} only {len(table.headings)}. "
                "Put double quotes round a name that has a comma."
            )
        elif len(row.cells) < width and is_last_always_given:
            # A man who does not pitch may lack that whole part of a row.
            is_one_cell = len(row.cells) == width - 1
            if is_number(row.cells[-1]) == is_number(last[0]) and (one_kind or is_one_cell):
                row.refuse(f"{count} {width}. Put in the missing cell, even if it is blank.")


def _leave_out_splits(rows: Sequence[Row]) -> None:
    """Where the whole season is given beside its splits."""
    parts = [row for row in rows if not _WHOLE_SPLIT.fullmatch(row.about.get("split", "all"))]
    if len(parts) < len(rows):
        for row in parts:
            row.leave_out("a split of the season")


def _leave_out_other_teams(rows: Sequence[Row], team: str) -> None:
    for row in rows:
        own = row.about.get("team", "")
        if row.is_read and own.casefold() != team.casefold():
            row.leave_out("another team" if own else "the team is blank")
