"""One table as it was read: its columns and rows, and what must be said about them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from engine.imports.stats.advice import Advice
from engine.imports.stats.cells import is_fraction
from engine.imports.stats.columns import BY_CHOICE, NOT_UNDERSTOOD, Column, columns_of
from engine.imports.stats.figures import figures_from
from engine.imports.stats.headings import (
    ABOUT_THE_MAN,
    ABOUT_THE_ROW,
    BATTING,
    LABELS,
    NAMES,
    PITCHING,
    PLAYERS,
    SIZES,
    USED,
    meaning_of,
)
from engine.imports.stats.lines import ADDED_UP, overused_name
from engine.imports.stats.preview import ColumnPreview, RowPreview, TablePreview
from engine.imports.stats.row import Row
from engine.imports.stats.rows import rows_in
from engine.imports.stats.sums import TEAM_SIZED
from engine.imports.stats.tables import Table
from engine.imports.stats.values import read_values
from engine.report.columns import cut
from engine.teams.custom.stat_lines import write_figures
from engine.text.plain import made_plain
from engine.text.prose import some_of

_EXAMPLES, _LONGEST_SHOWN = 3, 40
_FIGURES = tuple(dict.fromkeys(label for used in USED.values() for label in used))
_BY_KIND = tuple(f"{kind} {label}" for kind, used in USED.items() for label in used)


class ParsedTable:
    def __init__(
        self, number: int, table: Table, corrections: Mapping[int, str], team: str, advice: Advice
    ) -> None:
        self.number, self.table, self._advice = number, table, advice
        self.columns = columns_of(table, corrections)
        self._meanings = {column.meaning for column in self.columns}
        self.kinds = list(dict.fromkeys(x.kind for x in self.columns if x.meaning and x.kind))
        self.why_left_out = self._missing_column()
        self.rows = rows_in(table, self.columns, team)
        if not self.why_left_out and self._meanings.isdisjoint(("game", "split")):
            self.why_left_out = overused_name(self.players)
        if self.why_left_out:
            for row in self.rows:
                row.leave_out("the table is left out")
        else:
            read_values(self.players, self.columns)

    @property
    def players(self) -> list[Row]:
        return [row for row in self.rows if row.is_read]

    @property
    def place(self) -> str:
        return self.table.place_of(self.table.line)

    @property
    def is_unwanted(self) -> bool:
        """Whether the player left out its names, which is how a whole table is left out."""
        is_chosen = any(x.is_corrected and meaning_of(x.heading) in NAMES for x in self.columns)
        return is_chosen and self._meanings.isdisjoint(NAMES)

    @property
    def advice(self) -> str:
        """For a table that lacks something, which may be under a heading that is not known."""
        unknown = [_shown(x.title) for x in self.columns if x.note == NOT_UNDERSTOOD and x.cells]
        if not unknown:
            return "Add the column."
        return (
            f"These headings were not understood: {', '.join(unknown)}. "
            f"{self._advice.correct_column}"
        )

    @property
    def has_unknown_counts(self) -> bool:
        unknown = [x for x in self.columns if x.note == NOT_UNDERSTOOD and x.heading and x.cells]
        return any(not (x.holds_words or any(map(is_fraction, x.cells))) for x in unknown)

    def faults(self) -> Iterator[str]:
        for column in self.columns if not self.why_left_out else ():
            if column.rival:
                first, second = column.index + 1, column.rival.index + 1
                remedy = self._advice.leave_out_column.format(column=f"{self.number}.{second}")
                yield (
                    f"{self.place}: Two columns give {column.meaning}, and they differ: {first} "
                    f"and {second}. {remedy}"
                )
        yield from (f"{self.table.place_of(x.line)}: {x.note}" for x in self.rows if x.is_fault)

    def notes(self) -> Iterator[str]:
        """Every column and row that was left out, or read in a way that might surprise."""
        if self.why_left_out:
            yield f"{self.place}: The table was left out. {self.why_left_out}"
            return
        groups = defaultdict(list)
        for column in self.columns:
            title = _shown(column.title)
            if not column.meaning and (column.heading or column.cells):
                groups[f"Columns left out ({column.note})"].append(title)
            elif column.meaning and column.note:
                renamed = column.is_corrected or meaning_of(column.heading) != column.meaning
                read_as = f"{title} as {self._meaning_of(column)}" if renamed else title
                groups[f"Columns read ({column.note})"].append(read_as)
        lines = [f"{text}: {', '.join(titles)}." for text, titles in groups.items()]
        if len(self.kinds) > 1:
            firsts = {x.kind: x for x in reversed(self.columns) if x.meaning and x.kind}
            starts = (f"{kind} at column {firsts[kind].index + 1}" for kind in self.kinds)
            lines.append(f"Sections begin: {', '.join(starts)}.")
        lines += self._row_notes()
        if lines:
            yield f"{self.place} ({self._kind}):"
            yield from (f"  {line}" for line in lines)

    def preview(self) -> TablePreview:
        choices = (*ABOUT_THE_ROW, *(_BY_KIND if len(self.kinds) > 1 else _FIGURES))
        columns = tuple(
            ColumnPreview(
                x.index + 1,
                _shown(x.heading),
                self._meaning_of(x),
                x.note,
                choices,
                tuple(map(_shown, x.cells[:_EXAMPLES])),
            )
            for x in self.columns
        )
        rows = tuple(
            RowPreview(x.line, made_plain(x.name), _figures(x), x.note, x.is_read, x.is_fault)
            for x in self.rows
        )
        table = self.table
        return TablePreview(self.number, table.sheet.place, table.line, self._kind, columns, rows)

    @property
    def _kind(self) -> str:
        return "left out" if self.why_left_out else ", ".join(self.kinds) or PLAYERS

    def _meaning_of(self, column: Column) -> str:
        if column.meaning and column.kind and len(self.kinds) > 1:
            return f"{column.kind} {column.meaning}"
        return column.meaning

    def _missing_column(self) -> str:
        has = self._meanings.intersection
        if self.is_unwanted:
            return f"Its names are left out, {BY_CHOICE}."
        if not any(x.cells for x in self.columns if x.meaning in (*NAMES, "id")):
            lacking = "names"
        elif self.kinds == [BATTING] and not (
            has(SIZES[BATTING]) or {"H", "AVG"} <= self._meanings
        ):
            lacking = "at-bats (AB or PA)"
        elif self.kinds == [PITCHING] and not has(SIZES[PITCHING]):
            lacking = "innings (IP)"
        elif not self.kinds and not has(ABOUT_THE_MAN):
            lacking = "at-bats (AB) or innings (IP)"
        else:
            return ""
        return f"No column gives {lacking}. {self.advice}"

    def _row_notes(self) -> Iterator[str]:
        groups = defaultdict(list)
        for row in self.rows:
            if not (row.is_read or row.is_fault):
                groups[row.note].append(row)
        for reason, rows in groups.items():
            word = self.table.sheet.row_word
            named = [f"{_shown(row.name)} ({word} {row.line})" for row in rows]
            yield f"Rows left out ({reason}): {some_of(named)}."
        if summed := {x.name.casefold(): x.name for x in self.players if x.note == ADDED_UP}:
            yield f"Rows were added up for: {some_of(list(summed.values()))}."
        if large := [row.name for row in self.players if row.note == TEAM_SIZED]:
            yield f"Rows read as players, though {TEAM_SIZED}: {some_of(large)}."


def _shown(cell: str) -> str:
    return cut(made_plain(" ".join(cell[: 2 * _LONGEST_SHOWN].split())), _LONGEST_SHOWN)


def _figures(row: Row) -> str:
    parts = {
        kind: write_figures(figures_from(kind, values)[0], LABELS[kind])
        for kind, values in row.values.items()
        if row.is_read
    }
    return "; ".join(f"{kind} {text}" if len(parts) > 1 else text for kind, text in parts.items())
