"""A line chart with each line named at its end.

It is drawn in box characters, which every terminal's font has. Only a few lines are solid, since
more could not be told apart: the first three, and those of the player's own teams.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from engine.report.columns import cells, cut
from engine.report.links import Link, TeamLink
from engine.report.pages import Chart, Curve, spread
from ttt_tui.widgets.canvas import Canvas

_FEWEST_ROWS, _ROWS_FOR_A_CURVE, _MOST_ROWS = 11, 2, 19
_COLUMNS_FOR_A_ROW = 5  # A narrow screen is likely to be short too.
_AXIS = 6
_LONGEST_NAME = 18
_SOLID = ("title", "good", "bad")
_DOTTED = "muted"
_BETWEEN_DATES = 14

Cell = tuple[int, int]


class CurveLabel(NamedTuple):
    x: int
    y: int
    text: str
    link: Link
    cells: list[Cell]


def draw_chart(
    canvas: Canvas, chart: Chart, top: int, mine: Container[int | None]
) -> Iterator[CurveLabel]:
    """Draws as it goes, and yields each name that leads somewhere."""
    curves = chart.curves
    rows = min(_MOST_ROWS, _ROWS_FOR_A_CURVE * len(curves), canvas.width // _COLUMNS_FOR_A_ROW)
    rows = max(_FEWEST_ROWS, len(curves), rows)
    names = [f"{cut(x.name, _LONGEST_NAME)} {chart.write(x.values[-1])}" for x in curves]
    columns = max(2, canvas.width - _AXIS - max(map(cells, names)) - 2)
    values = [*chart.levels, *(value for curve in curves for value in curve.values)]
    low, high = min(values), max(values)

    def row_of(value: float) -> int:
        return round((high - value) / (high - low or 1) * (rows - 1))

    canvas.put(_AXIS, top + row_of(chart.levels[0]), "┈" * columns, "rule")
    for value in (low, high, *chart.levels):
        canvas.right(_AXIS - 1, top + row_of(value), f"{chart.write(value):>4}", "muted")
    named = ""
    for x in range(0, columns - cells(chart.steps[-1]), _BETWEEN_DATES):
        if (step := chart.steps[round(x / (columns - 1) * (len(chart.steps) - 1))]) != named:
            canvas.put(_AXIS + x, top + rows, f"╵{step}", "muted")
        named = step

    ends = spread([row_of(curve.values[-1]) for curve in curves], gap=1, limit=rows - 1)
    styles = [_style(curve, rank, mine) for rank, curve in enumerate(curves)]
    for rank in sorted(range(len(curves)), key=lambda each: (styles[each] != _DOTTED, -each)):
        curve, style = curves[rank], styles[rank]
        heights = [row_of(value) for value in _sampled(curve.values, columns)]
        marks = dict.fromkeys(enumerate(heights), "·") if style == _DOTTED else _line(heights)
        for (x, y), mark in marks.items():
            canvas.put(_AXIS + x, top + y, mark, style)
        x, y = _AXIS + columns + 1, top + int(ends[rank])
        canvas.put(x, y, names[rank], style)
        if curve.link:
            path = [(_AXIS + column, top + row) for column, row in marks]
            yield CurveLabel(x, y, names[rank], curve.link, path)


def _style(curve: Curve, rank: int, mine: Container[int | None]) -> str:
    if isinstance(curve.link, TeamLink) and curve.link.club in mine:
        return "accent"
    return _SOLID[rank] if rank < len(_SOLID) else _DOTTED


def _sampled(values: Sequence[float], count: int) -> Iterator[float]:
    """Evenly spaced points along the line. Where they are fewer than the values, each is a mean.

    >>> list(_sampled([0, 2, 0], 5)), list(_sampled([0, 1, 5, 0, 1], 3))
    ([0.0, 1.0, 2.0, 1.0, 0.0], [0.0, 2.0, 1.0])
    """
    last = len(values) - 1
    for point in range(count):
        place, part = divmod(point * last / (count - 1), 1)
        step = int(place)
        if reach := min(last // count, step, last - step):
            yield fmean(values[step - reach : step + reach + 1])
        else:
            yield values[step] + part * (values[min(last, step + 1)] - values[step])


def _line(heights: Sequence[int]) -> dict[Cell, str]:
    """
    >>> _line([2, 0])
    {(0, 2): '─', (1, 1): '│', (1, 2): '╯', (1, 0): '╭'}
    """
    marks: dict[Cell, str] = {}
    for x, (before, height) in enumerate(pairwise([heights[0], *heights])):
        for y in range(min(before, height) + 1, max(before, height)):
            marks[x, y] = "│"
        if height == before:
            marks[x, height] = "─"
        else:
            marks[x, before], marks[x, height] = ("╯", "╭") if height < before else ("╮", "╰")
    return marks
