"""Reads the figures of a table's players, with each column's unit and what its blanks mean."""

from collections.abc import Sequence
from functools import cache
from math import fsum
from statistics import median

from engine.errors import MalformedError
from engine.imports.stats.cells import AVERAGES, INNINGS, PAIRS, RATES, Values, is_fraction, unit_of
from engine.imports.stats.columns import Column
from engine.imports.stats.figures import check
from engine.imports.stats.headings import BATTING, FIELDING, PITCHING, SIZES
from engine.imports.stats.row import Row

BLANKS_ARE_ZERO = "blanks are 0"
_DID_NOT_PLAY = "no at-bats or innings"

_MOST_IN_A_GAME = {"PA": 10, "AB": 10, "IP": 36, "INN": 54}
_NEVER_ZERO = ("G", "PA", "AB", "BF", "TB", "IPouts", *INNINGS)
_OFTEN_ZERO = ("3B", "HR")
_SHORTER_GAMES = (6, 7)
_SAMPLE = 200  # Rows enough to tell a projection.
# Judged: a blank is not 0 where the other rows would have him get more than this. Hits and runs
# are the heart of a card, so the limit is lower for them, except in one game.
_MOST_MISSED, _MOST_HITS_MISSED = 10, 2
_HITS_AND_RUNS = ("H", "R", "ER")
# What nobody has without an at-bat, or without pitching.
_NEEDS_A_SIZE = {
    BATTING: ("H", "1B", "2B", "3B", "HR", "TB", "SO", "AVG", "SLG"),
    PITCHING: ("H", "R", "ER", "BB", "SO", "HR", "BF", "ERA", "WHIP"),
}


def read_values(rows: Sequence[Row], columns: Sequence[Column]) -> None:
    """Give each row its values, or refuse it, or leave it out if it has none."""
    figures = [column for column in columns if column.meaning and column.kind]
    counts = [x for x in figures if x.meaning not in (*RATES, *PAIRS, *INNINGS)]
    written = [cell for row in rows[:_SAMPLE] for column in counts if (cell := row.cell(column))]
    is_projection = 2 * sum(map(is_fraction, written)) > len(written)
    # A column of its own outranks the half of a pair, so it is read later.
    for column in sorted(figures, key=lambda column: column.meaning not in PAIRS):
        cells = [row.cell(column) for row in rows]
        unit = unit_of(column.meaning, cells, is_projection)
        column.note = unit.note or column.note
        read = cache(unit.read)  # A long column has few different cells.
        for row, cell in zip(rows, cells, strict=True):
            if cell and row.is_read:
                try:  # `refused_on_error` would be slow, for each cell.
                    row.values.setdefault(column.kind, {}).update(read(cell))
                except MalformedError as error:
                    row.refuse(f"{row.name}: {error}")
    for row in _still_read(rows):
        with row.refused_on_error():
            row.values = {kind: x for kind, x in row.values.items() if _settle_size(kind, x)}
    if any((column.kind, column.meaning) == (BATTING, "H") for column in counts):
        _forget_running_averages(_still_read(rows))
    _read_blanks(_still_read(rows), counts)
    _note_shorter_games(_still_read(rows), figures)
    for row in _still_read(rows):
        with row.refused_on_error():
            for kind, values in row.values.items():
                check(kind, values)
        if figures and not row.values:
            row.leave_out(_DID_NOT_PLAY)


def _still_read(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.is_read]


def is_one_game(values: Values) -> bool:
    sizes = [values[x] <= most for x, most in _MOST_IN_A_GAME.items() if x in values]
    return bool(sizes) and all(sizes)


def _settle_size(kind: str, values: Values) -> bool:
    """Whether he did any of this. Tables list those who never pitched, with blanks or zeros."""
    if kind in SIZES and SIZES[kind].isdisjoint(values):
        if kind == BATTING and values.get("AVG") and "H" in values:
            return True
        if given := next((x for x in _NEEDS_A_SIZE[kind] if values.get(x)), None):
            size = "AB" if kind == BATTING else "IP"
            raise MalformedError(f"{size} is blank, but {given} is {values[given]:g}. Fill it in.")
        return False
    if kind == FIELDING and values.get("INN") == 0:  # GameChanger's are those as a catcher.
        del values["INN"]
    if kind == PITCHING and (outs := values.pop("IPouts", None)) is not None:
        whole = values.setdefault("IP", outs)
        if whole == outs - outs % 3:  # OOTP's IP leaves out the thirds.
            values["IP"] = outs
    if kind == PITCHING:
        return any(values.get(x) for x in ("IP", "BF", "H", "BB", "R", "ER"))
    return bool(values)


def _is_log(lines: Sequence[Values]) -> bool:
    return len(lines) > 1 and all(map(is_one_game, lines))


def _forget_running_averages(rows: Sequence[Row]) -> None:
    """Beside one game's counts, a table gives the averages of his season so far."""
    batters = [row for row in rows if "AB" in row.values.get(BATTING, ())]
    is_log = _is_log([row.values[BATTING] for row in batters])
    for row in batters:
        if is_log or "game" in row.about:
            for label in AVERAGES:
                row.values[BATTING].pop(label, None)


def _note_shorter_games(rows: Sequence[Row], figures: Sequence[Column]) -> None:
    """Where a game has six or seven innings, a card shows a higher ERA than the table does."""
    lines = [row.values.get(PITCHING, {}) for row in rows if "game" not in row.about]
    lengths = [x["ERA"] * x["IP"] / 3 / x["ER"] for x in lines if x.get("ER") and x.get("ERA")]
    if lengths and (innings := round(median(lengths))) in _SHORTER_GAMES:
        for column in figures:
            if column.meaning == "ERA":
                column.note = f"it is for {innings} innings, and cards are for 9"


def _read_blanks(rows: Sequence[Row], counts: Sequence[Column]) -> None:
    """A column that never writes 0 may leave it blank. In any other, a blank is not known."""
    is_log = _is_log([values for row in rows for values in row.values.values()])
    has_zero = any(row.values.get(x.kind, {}).get(x.meaning) == 0 for row in rows for x in counts)
    for column in counts:
        label = column.meaning
        if label in _NEVER_ZERO or (column.kind == FIELDING and not is_log):
            continue
        lines = [row.values[column.kind] for row in rows if column.kind in row.values]
        given = [values for values in lines if label in values]
        if not is_log and any(values[label] == 0 for values in given):
            continue
        is_mostly_blank = 2 * len(given) <= len(lines)
        is_surely_zero = label in _OFTEN_ZERO and (is_log or is_mostly_blank or not has_zero)
        rate = fsum(x[label] for x in given) / max(1, fsum(map(_size, given)))
        most = _MOST_HITS_MISSED if label in _HITS_AND_RUNS and not is_log else _MOST_MISSED
        for values in lines:
            if label in values or (label == "H" and values.get("AVG")):
                continue
            if is_surely_zero or (given and rate * _size(values) <= most):
                values[label] = 0
                column.note = BLANKS_ARE_ZERO


def _size(values: Values) -> float:
    return next((values[x] for x in ("IP", "AB", "PA", "G") if x in values), 0)
