"""Counts how real managers answered the computer manager's questions, and writes its tables."""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import numpy as np

import assets
from benchmarks.habits.fitting import Fit, as_season, fit
from benchmarks.habits.real_games import count_season
from benchmarks.seasons import COUNTED, FOLDER_HELP, event_files
from engine.manager.habits import HUNDREDTHS, TABLES, Question

# Each era's middle year, and the seasons that are counted for it.
ERAS = {
    1921: (1914, 1921, 1927),
    1955: (1950, 1961),
    1980: (1975, 1986),
    1998: (1998,),  # It fills a long gap, and adds nothing to the weights that all eras share.
    2013: (2013,),
    2020: (2019, 2023),
}
SEASONS = [year for years in ERAS.values() for year in years]

_HEADING = f"""\
# How often real managers made each move. Written by `python -m benchmarks.habits`; do not edit.
#
# Figures are natural logarithms of odds, in hundredths. `level` and `ceiling` are by season. A
# factor has a list for each of the values in its comment, and each list is by era.
#
# The information used here was obtained free of charge from and is copyrighted by Retrosheet.
# Interested parties may contact Retrosheet at "www.retrosheet.org".

seasons = {SEASONS}
eras = {list(ERAS)}
"""


def count(zips: Mapping[int, Path]) -> dict[Question, dict[int, np.ndarray]]:
    rows: dict[Question, dict[int, np.ndarray]] = {}
    for year, path in zips.items():
        for question, own in count_season(path, year).rows.items():
            rows.setdefault(question, {})[year] = np.array(own, dtype=float)
    return rows


def write_tables(rows: dict[Question, dict[int, np.ndarray]]) -> None:
    lines = [_HEADING]
    for question in sorted(rows, key=lambda each: each.name):
        no_rows = np.empty((0, 3 + len(question.factors)))
        seasons = {year: as_season(question, rows[question].get(year, no_rows)) for year in SEASONS}
        lines += _table(question, fit(question, seasons, ERAS, COUNTED))
        print(f"{question.name}: {sum(each.done.sum() for each in seasons.values()):,.0f} moves")
    (Path(assets.__file__).parent / TABLES).write_text("\n".join(lines), encoding="utf-8")


def _table(question: Question, fitted: Fit) -> Iterator[str]:
    yield f"[{question.name}]"
    yield f"level = {_in_hundredths(fitted.levels)}"
    yield f"ceiling = {_in_hundredths(fitted.ceilings)}"
    columns = iter(fitted.weights.T)
    for name, values in question.factors.items():
        yield f"# {', '.join(map(str, values))}"
        yield f"{name} = {[_in_hundredths(next(columns)) for _ in values]}"
    yield ""


def _in_hundredths(logarithms: Iterable[float]) -> list[int]:
    return [round(HUNDREDTHS * float(each)) for each in logarithms]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.habits", description=__doc__)
    parser.add_argument("folder", type=Path, help=FOLDER_HELP)
    write_tables(count(event_files(parser, parser.parse_args().folder, SEASONS)))


if __name__ == "__main__":
    main()
