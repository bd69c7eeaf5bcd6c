"""Finds the rows of a table that are players', and says why each of the others is not."""

import re
from collections.abc import Sequence
from contextlib import suppress

from engine.errors import MalformedError
from engine.imports.stats import names
from engine.imports.stats.cells import is_number
from engine.imports.stats.columns import Column
from engine.imports.stats.headings import ABOUT_THE_ROW, NAMES
from engine.imports.stats.positions import is_in_labels
from engine.imports.stats.row import NO_FIGURES, NOT_A_PLAYER, Row
from engine.imports.stats.sums import leave_out_sums
from engine.imports.stats.tables import Table
from engine.text.plain import LONGEST_NAME

_SEVERAL_ROWS = re.compile(r"(?i)totals?|career|season|overall|[0-9]+ (yrs|years|seasons)")
_WHOLE_SPLIT = re.compile(r"(?i)[01]|totals?|overall|all")  # OOTP numbers its splits.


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
    _take_positions_from_names([row for row in rows if row.is_read])
    leave_out_sums([row for row in rows if row.is_read], figures)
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


def _take_positions_from_names(rows: Sequence[Row]) -> None:
    """Sites write "Mason Lee C". In a few names, or as one letter, it may be an initial."""
    parts = {row: row.name.rpartition(" ") for row in rows}
    placed = {row: (name, x) for row, (name, _, x) in parts.items() if name and is_in_labels(x)}
    if 2 * len(placed) > len(rows) and any(len(label) > 1 for _, label in placed.values()):
        for row, (name, label) in placed.items():
            row.name = name
            row.about.setdefault("pos", label)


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
                "Put double quotes round a name that has been split."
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
