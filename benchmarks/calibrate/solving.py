"""Fits constants by one linear step, so that each season need be replayed only once."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import fsum
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from benchmarks.calibrate.misses import Misses, Replayed

_NUDGE = 1e-4


class Fit(NamedTuple):
    """Some constants of one module, which move one figure of a replay through one rating."""

    name: str
    ruleset: str
    module: ModuleType  # Its constants must be read when they are used, and not copied or cached.
    # For each, the change that is worth making to take 1% off one season's miss.
    constants: Mapping[str, float]
    misses: Misses
    rating: Callable[[Replayed], float]  # What the constants make of a season, with no replay.
    seasons: Sequence[str]
    left_out: Sequence[str]
    slope: float | None = None  # The miss for each unit of the rating, or None to measure it.

    def values(self) -> dict[str, float]:
        return {name: getattr(self.module, name) for name in self.constants}

    def set(self, values: Mapping[str, float]) -> None:
        for name, value in values.items():
            setattr(self.module, name, value)

    @contextmanager
    def trying(self, name: str, change: float) -> Iterator[None]:
        before = self.values()
        self.set({name: before[name] + change})
        try:
            yield
        finally:
            self.set(before)


def refitted(fit: Fit, seasons: Sequence[Replayed], slope: float) -> dict[str, float]:
    """The constants that make the misses least, each held back toward its present value."""
    ratings = [fit.rating(season) for season in seasons]
    columns = []
    for name, scale in fit.constants.items():
        with fit.trying(name, _NUDGE):
            moved = [fit.rating(season) for season in seasons]
        changes = (after - before for before, after in zip(ratings, moved, strict=True))
        columns.append([slope * change / _NUDGE * scale for change in changes])
    steps = least_squares(columns, [-miss for miss in fit.misses(seasons)], ridge=0.01)
    return {
        name: float(f"{value + step * fit.constants[name]:.3g}")
        for (name, value), step in zip(fit.values().items(), steps, strict=True)
    }


def least_squares(
    columns: Sequence[Sequence[float]], wanted: Sequence[float], ridge: float
) -> list[float]:
    """The weights for these columns. A weight of 1 costs as much as a miss of `ridge`.

    >>> [round(x, 3) for x in least_squares([[1, 1, 1], [0, 1, 2]], [5, 7, 9], ridge=1e-6)]
    [5.0, 2.0]
    """

    def dot(first: Sequence[float], second: Sequence[float]) -> float:
        return fsum(a * b for a, b in zip(first, second, strict=True))

    rows = [[*(dot(column, other) for other in columns), dot(column, wanted)] for column in columns]
    for place, row in enumerate(rows):
        row[place] += ridge**2
    for place, pivot in enumerate(rows):
        pivot[:] = [each / pivot[place] for each in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [a - row[place] * b for a, b in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def write(path: Path, values: Mapping[str, float]) -> None:
    """Put new values in a module whose constants each have a line of their own."""
    text = path.read_text("utf-8")
    for name, value in values.items():
        text, found = re.subn(rf"(?m)^{name} = \S+", f"{name} = {value}", text)
        if found != 1:
            raise LookupError(f"{path} has no line that sets {name} alone.")
    path.write_text(text, "utf-8")
