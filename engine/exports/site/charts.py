"""Lays a chart out as the points of an SVG drawing."""

from math import ceil, floor
from typing import NamedTuple

from engine.report.pages import Chart, Curve, spread

WIDTH, HEIGHT = 900, 340
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 730, 12, 312  # The plot. The curves' names are to its right.
_NAME_HEIGHT = 15
_MOST_LEVELS, _MOST_DATES = 10, 7
_LEVEL_STEPS = (1, 2, 5, 10, 20, 50)


class PlottedCurve(NamedTuple):
    curve: Curve
    points: str
    end: float  # The height of its last point, and then of its name.
    name_at: float


class Level(NamedTuple):
    """A line across the plot."""

    label: str
    height: float
    is_even: bool  # Such as .500, or a chance of 50%.


class Plot(NamedTuple):
    curves: list[PlottedCurve]
    levels: list[Level]
    steps: list[tuple[str, float]]  # Some of the chart's, with their places along the bottom.
    box: tuple[int, int, int, int] = (_LEFT, _RIGHT, _TOP, _BOTTOM)
    size: tuple[int, int] = (WIDTH, HEIGHT)


def plot(chart: Chart) -> Plot:
    values = [value for curve in chart.curves for value in curve.values]
    low, high = floor(min([*chart.levels, *values])), ceil(max([*chart.levels, *values]))
    high = max(high, low + 1)
    last = max(1, len(chart.steps) - 1)

    def x(step: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * step / last, 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    curves = sorted(chart.curves, key=lambda curve: -curve.values[-1])
    ends = [y(curve.values[-1]) for curve in curves]
    points = [" ".join(f"{x(n)},{y(each)}" for n, each in enumerate(c.values)) for c in curves]
    gap = next((each for each in _LEVEL_STEPS if high - low <= each * _MOST_LEVELS), 100)
    levels = [each for each in range(low, high + 1) if each % gap == 0]
    dates = range(0, len(chart.steps), ceil(len(chart.steps) / _MOST_DATES))
    return Plot(
        list(map(PlottedCurve, curves, points, ends, spread(ends, _NAME_HEIGHT, _BOTTOM))),
        [Level(chart.write(each), y(each), each == chart.levels[0]) for each in levels],
        [(chart.steps[step], x(step)) for step in dates],
    )
