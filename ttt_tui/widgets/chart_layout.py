"""A line chart in Braille dots, with each line named at its end."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.report.columns import cells, cut
from engine.report.links import Link
from engine.report.pages import Chart
from ttt_tui.widgets.canvas import Canvas

_FEWEST_ROWS = 10
_AXIS = 6
_LONGEST_NAME = 18
_DOTS_ACROSS, _DOTS_DOWN = 2, 4
_BRAILLE = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # By row and column of a cell.
_STYLES = ("title", "good", "bad", "")  # For the leaders. The rest are muted.
_BETWEEN_DATES = 14

Cell = tuple[int, int]


class CurveLabel(NamedTuple):
    x: int
    y: int
    text: str
    link: Link
    cells: list[Cell]


def draw_chart(canvas: Canvas, chart: Chart, top: int) -> Iterator[CurveLabel]:
    """Draws as it goes, and yields each name that leads somewhere."""
    rows = max(_FEWEST_ROWS, len(chart.curves) + 2)
    names = [f"{cut(x.name, _LONGEST_NAME)} {x.values[-1]:+g}" for x in chart.curves]
    columns = max(2, canvas.width - _AXIS - max(map(cells, names)) - 2)
    low = min(0, *(min(curve.values) for curve in chart.curves))
    high = max(low + 1, 0, *(max(curve.values) for curve in chart.curves))

    def dot_row(value: float) -> int:
        return round((high - value) / (high - low) * (rows * _DOTS_DOWN - 1))

    canvas.put(_AXIS, top + dot_row(0) // _DOTS_DOWN, "┈" * columns, "rule")
    for value in (low, high, 0):
        y = top + dot_row(value) // _DOTS_DOWN
        canvas.right(_AXIS - 1, y, f"{value:+4g}" if value else "   0", "muted")
    for x in range(0, columns - cells(chart.steps[-1]), _BETWEEN_DATES):
        step = chart.steps[round(x / (columns - 1) * (len(chart.steps) - 1))]
        canvas.put(_AXIS + x, top + rows, f"╵{step}", "muted")

    ends = _spread([dot_row(curve.values[-1]) // _DOTS_DOWN for curve in chart.curves], rows)
    for rank in reversed(range(len(chart.curves))):  # The leader is drawn last, over the others.
        curve, style = chart.curves[rank], _STYLES[rank] if rank < len(_STYLES) else "muted"
        heights = [dot_row(value) for value in _sampled(curve.values, columns * _DOTS_ACROSS)]
        dots = _dots(heights)
        for (x, y), bits in dots.items():
            canvas.put(_AXIS + x, top + y, chr(_BRAILLE + bits), style)
        x, y = _AXIS + columns + 1, top + ends[rank]
        canvas.put(x, y, names[rank], style)
        if curve.link:
            path = [(_AXIS + column, top + row) for column, row in dots]
            yield CurveLabel(x, y, names[rank], curve.link, path)


def _sampled(values: Sequence[float], count: int) -> Iterator[float]:
    """Evenly spaced points along the line through these values.

    >>> list(_sampled([0, 2, 0], 5))
    [0.0, 1.0, 2.0, 1.0, 0.0]
    """
    last = len(values) - 1
    for point in range(count):
        step, part = divmod(point * last / (count - 1), 1)
        before, after = values[int(step)], values[min(last, int(step) + 1)]
        yield before + part * (after - before)


def _dots(heights: Sequence[int]) -> dict[Cell, int]:
    dots: dict[Cell, int] = {}
    for x, (before, height) in enumerate(pairwise([heights[0], *heights])):
        between = range(min(before, height) + 1, max(before, height))
        for y in (*between, height):
            cell = x // _DOTS_ACROSS, y // _DOTS_DOWN
            dots[cell] = dots.get(cell, 0) | _DOTS[y % _DOTS_DOWN][x % _DOTS_ACROSS]
    return dots


def _spread(wanted: Sequence[int], rows: int) -> list[int]:
    """A row of its own for each name, near the one that it wants.

    >>> _spread([0, 0, 4, 4], rows=5)
    [0, 1, 3, 4]
    """
    given, free = [0] * len(wanted), 0
    for placed, name in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        given[name] = min(max(free, wanted[name]), rows - len(wanted) + placed)
        free = given[name] + 1
    return given
