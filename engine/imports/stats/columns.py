"""Decides what each column of a table means, from its heading, its neighbours and its cells."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from engine.errors import MalformedError
from engine.imports.delimited import ungrouped
from engine.imports.stats.cells import PAIRS, RATES, is_fraction, is_number, is_pair, number_in
from engine.imports.stats.headings import (
    ABOUT_THE_ROW,
    DESCRIPTIONS,
    FIELDING,
    NAMES,
    PITCHING,
    TIME_AT,
    USED,
    is_not_needed,
    is_pitchers_own,
    meaning_of,
    rank_of,
    spelling_of,
)
from engine.imports.stats.kinds import kinds_of
from engine.imports.stats.positions import positions_in
from engine.imports.stats.preview import LEFT_OUT
from engine.imports.stats.tables import Table

NOT_UNDERSTOOD, NOT_USED, BY_CHOICE = "not understood", "not used", "as you chose"

_IN_KIND = {(PITCHING, "PA"): "BF", (PITCHING, "INN"): "IP", (FIELDING, "IP"): "INN"}


# Judged: a game's number has at most so many digits, and a log skips fewer than half of them.
_DIGITS_IN_A_GAME, _NUMBERS_TO_A_GAME = 3, 2
_FEWEST_POSITIONS = 4  # Judged: different ones, to tell a column of them by its cells.


class _Doubt(NamedTuple):
    """Why a column might not be the one to read. The reasons are in order of weight."""

    is_uncorrected: bool
    is_empty: bool
    is_indirect: bool  # Numbers where words are usual, or a heading of another meaning.
    spelling_rank: int = 0
    size: float = 0


@dataclass(eq=False)
class Column:
    index: int
    heading: str
    cells: list[str]  # Those that are not blank.
    meaning: str = LEFT_OUT
    kind: str = ""  # Which statistics it is among. A name, a team or a hand is among none.
    note: str = ""
    is_corrected: bool = False
    rival: "Column | None" = None  # One with the same heading and other figures.

    @property
    def title(self) -> str:
        return self.heading or f"column {self.index + 1}"

    @property
    def holds_words(self) -> bool:
        return 2 * sum(map(is_number, self.cells)) < len(self.cells)

    @property
    def total(self) -> float:
        return fsum(number_in(ungrouped(cell)) or 0 for cell in self.cells)

    def leave_out(self, reason: str) -> None:
        self.meaning, self.note = LEFT_OUT, reason


def columns_of(table: Table, corrections: Mapping[int, str]) -> list[Column]:
    """`corrections` are by a column's number, and outrank everything else."""
    columns = [Column(at, x, table.cells_under(at)) for at, x in enumerate(table.headings)]
    for column in columns:
        _read_heading(column)
    for number, meaning in corrections.items():
        if not 0 < number <= len(columns):
            raise MalformedError(f"{table.place_of(table.line)}: There is no column {number}.")
        _correct(columns[number - 1], meaning)
    _find_names_and_positions(columns)
    kinds = kinds_of(table, [x.meaning for x in columns])
    for column, kind in zip(columns, kinds, strict=True):
        column.kind = column.kind or kind
    for kind in set(kinds):
        _read_time_at_positions(columns, kind)
    for column in columns:
        _fit_to_kind(column)
    alike = defaultdict(list)
    for column in columns:
        if column.meaning not in (LEFT_OUT, "pos"):  # A man's positions may fill several.
            alike[column.kind, column.meaning].append(column)
    for repeated in alike.values():
        _keep_one(repeated, columns)
    return columns


def _read_heading(column: Column) -> None:
    """Some headings have two meanings, and the cells say which."""
    meaning, spelling = meaning_of(column.heading), spelling_of(column.heading)
    column.meaning = meaning
    if not meaning:
        column.leave_out(NOT_USED if is_not_needed(column.heading) else NOT_UNDERSTOOD)
    elif spelling == "t" and not column.holds_words:
        column.meaning = "3B"
    elif spelling == "game" and _counts_games(column):
        column.meaning = "G"
    elif meaning == "pos" and any(map(is_fraction, column.cells)):
        column.leave_out("runs, not positions")  # As at FanGraphs.
    elif meaning in ("bats", "throws") and column.cells and not column.holds_words:
        column.leave_out(NOT_UNDERSTOOD)
    elif meaning in PAIRS and not all(map(is_pair, column.cells)):
        column.leave_out("not pairs such as 5-2, which spreadsheets turn into dates")
    elif column.heading.endswith(".") and any(map(is_fraction, column.cells)):
        # R writes BB% as "BB.".
        if meaning in ("BB", "SO"):
            column.meaning = "BB%" if meaning == "BB" else "K%"
        elif meaning not in (*RATES, "IP", "INN"):
            column.leave_out(NOT_UNDERSTOOD)


def _counts_games(column: Column) -> bool:
    """The numbers of a log's games run in order, or start again for each player."""
    if not all(cell.isdecimal() and len(cell) <= _DIGITS_IN_A_GAME for cell in column.cells):
        return False
    numbers = {int(cell) for cell in column.cells}
    return bool(numbers) and max(numbers) - min(numbers) >= _NUMBERS_TO_A_GAME * len(numbers)


def _correct(column: Column, meaning: str) -> None:
    if meaning != LEFT_OUT and meaning not in DESCRIPTIONS:
        raise MalformedError(f"{meaning!r} is not a meaning that a column can have.")
    kind, _, rest = meaning.partition(" ")
    column.kind, column.meaning = (kind, rest) if kind in USED else ("", meaning)
    column.note, column.is_corrected = BY_CHOICE, True


def _find_names_and_positions(columns: Sequence[Column]) -> None:
    """Under headings that are missing, or in another language."""
    meanings = {column.meaning for column in columns}
    unknown = [x for x in columns if x.note == NOT_UNDERSTOOD and x.holds_words]
    placed = [
        x
        for x in unknown
        if all(map(positions_in, x.cells)) and len(set(x.cells)) >= _FEWEST_POSITIONS
    ]
    if "pos" not in meanings and len(placed) == 1:
        placed[0].meaning, placed[0].note = "pos", "by its cells"
    if meanings & NAMES or any(meaning_of(column.heading) in NAMES for column in columns):
        return
    varied = [x for x in unknown if x not in placed and len(set(x.cells)) >= min(2, len(x.cells))]
    if len(varied) > 1:
        varied = [x for x in varied if 2 * len(set(x.cells)) > len(x.cells)]
    if len(varied) == 1:
        varied[0].meaning, varied[0].note = "name", "by its cells"
    elif first := next((x for x in columns if x.meaning == "first" and not x.is_corrected), None):
        first.meaning = "name"


def _read_time_at_positions(columns: Sequence[Column], kind: str) -> None:
    """1B and C are positions only among the other positions."""
    section = [x for x in columns if x.kind == kind and not x.is_corrected]
    meanings = {column.meaning for column in section}
    has_positions = {"at C", "at SS"} <= meanings and meanings.isdisjoint(("AB", "PA"))
    for column in section:
        if has_positions and f"at {column.meaning}" in TIME_AT:
            column.meaning = f"at {column.meaning}"
        elif has_positions and column.heading.upper() == "P":
            column.leave_out(NOT_USED)  # His pitching shows that he pitches.
        elif not has_positions and column.meaning in TIME_AT:
            column.leave_out(NOT_UNDERSTOOD)


def _fit_to_kind(column: Column) -> None:
    column.meaning = _IN_KIND.get((column.kind, column.meaning), column.meaning)
    if column.meaning in ABOUT_THE_ROW:
        column.kind = ""
    elif column.meaning and column.kind and column.meaning not in USED.get(column.kind, ()):
        column.leave_out(NOT_USED)


def _keep_one(repeated: Sequence[Column], columns: Sequence[Column]) -> None:
    """Of the columns that have one meaning."""
    meaning, kind = repeated[0].meaning, repeated[0].kind
    has_app = any(x.meaning == "G" and is_pitchers_own(x.heading) for x in columns)

    def doubt(column: Column) -> _Doubt:
        if meaning in ABOUT_THE_ROW:
            return _Doubt(not column.is_corrected, not column.cells, not column.holds_words)
        size = 0.0
        if meaning == "PO":  # Baseball-Reference's other PO is pick-offs.
            size = -column.total
        elif meaning == "GS" and has_app:  # The NCAA's other GS is starts at any position.
            size = column.total
        is_converted = meaning_of(column.heading) != meaning
        rank = rank_of(column.heading, kind)
        return _Doubt(not column.is_corrected, not column.cells, is_converted, rank, size)

    kept = min(repeated, key=doubt)
    for column in repeated:
        if column is kept:
            continue
        must_agree = meaning not in (*ABOUT_THE_ROW, *RATES)
        if must_agree and doubt(column) == doubt(kept) and column.cells != kept.cells:
            kept.rival = column
        column.leave_out(f"column {kept.index + 1} gives {meaning}")
