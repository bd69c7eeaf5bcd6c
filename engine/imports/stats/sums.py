"""Tells a team's totals and averages from its players by their figures, where names cannot."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from engine.imports.stats import names
from engine.imports.stats.cells import number_in
from engine.imports.stats.columns import Column
from engine.imports.stats.row import NOT_A_PLAYER, Row

TEAM_SIZED = "as large as a whole team"

_COUNTS = ("PA", "AB", "H", "BB", "SO", "ER", "PO")
_MOST_TOTALS = 4  # Judged: a team's and its opponents', in all games and in the league's.
# Judged: one row may be the sum of fewer men than this by chance, unless that sum has so many
# figures in it, and they come to so much.
_FEWEST_MEN, _FEWEST_FIGURES, _LEAST_SUM = 4, 6, 30
# Judged: a team's row is this many times its busiest man's, or this share of all its men's.
_TIMES_THE_BUSIEST, _SHARE_OF_ALL = 2, 0.75
_ROUNDING = 0.5  # Judged: an average may be written as a whole number.


class _Counted(NamedTuple):
    row: Row
    counts: list[float]

    @property
    def size(self) -> float:
        return fsum(self.counts)


def leave_out_sums(rows: Sequence[Row], figures: Sequence[Column]) -> None:
    columns = [column for column in figures if column.meaning in _COUNTS]
    if not columns:
        return
    men, doubtful = list[_Counted](), list[_Counted]()
    for row in rows:
        counts = [number_in(row.cell(column).replace(",", "")) or 0 for column in columns]
        (doubtful if names.may_be_summary(row.name) else men).append(_Counted(row, counts))
    _leave_out_teams(men)
    if men := [each for each in men if each.row.is_read]:
        _leave_out_doubtful(doubtful, men)
    if with_such_names := [each for each in doubtful if each.row.is_read]:
        _leave_out_teams([*men, *with_such_names])  # They are players, so a total counts them.


def _leave_out_teams(rows: Sequence[_Counted]) -> None:
    """The largest few are teams' rows, if one of them is the sum of all the rest.

    If they are only about as large as that, they are read, with a note.
    """
    by_size = sorted(rows, key=lambda each: -each.size)
    for count in range(1, min(_MOST_TOTALS + 1, len(rows) - 1)):
        largest, men = by_size[:count], by_size[count:]
        taken = {each.row.name for each in men}
        if any(each.row.positions or each.row.name in taken for each in largest):
            return
        totals, smallest = _totals(men), largest[-1].size
        dwarfs_each = smallest > _TIMES_THE_BUSIEST * men[0].size
        rivals_all = smallest > _SHARE_OF_ALL * fsum(totals)
        has_total = any(each.counts == totals for each in largest) and _is_beyond_chance(men)
        if has_total and (dwarfs_each or rivals_all):
            for each in largest:
                each.row.leave_out(NOT_A_PLAYER)
            return
        if dwarfs_each and rivals_all and len(men) >= _FEWEST_MEN:
            for each in largest:
                each.row.note = TEAM_SIZED


def _is_beyond_chance(men: Sequence[_Counted]) -> bool:
    totals = _totals(men)
    if len(men) >= _FEWEST_MEN:
        return any(totals)
    return len(men) * len(totals) >= _FEWEST_FIGURES and fsum(totals) >= _LEAST_SUM


def _leave_out_doubtful(doubtful: Sequence[_Counted], men: Sequence[_Counted]) -> None:
    """Such as "Mudville Average", but not Joe Average."""
    totals, busiest = _totals(men), max(each.size for each in men)
    for each in doubtful:
        pairs = zip(each.counts, totals, strict=True)
        is_mean = all(abs(count - total / len(men)) <= _ROUNDING for count, total in pairs)
        is_among_men = each.row.positions or men[0].row.line < each.row.line < men[-1].row.line
        is_total = each.counts == totals or each.size > _TIMES_THE_BUSIEST * busiest
        if is_total or (is_mean and not is_among_men):
            each.row.leave_out(NOT_A_PLAYER)


def _totals(rows: Sequence[_Counted]) -> list[float]:
    return [fsum(column) for column in zip(*(each.counts for each in rows), strict=True)]
