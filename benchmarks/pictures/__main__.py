"""`python -m benchmarks.pictures [TOUR…]` writes the pictures to `docs/pictures`."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from textual.strip import Strip

from benchmarks.pictures.drawing import draw
from benchmarks.pictures.following import follow
from benchmarks.pictures.tours import TOURS

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def save(name: str, rows: Sequence[Strip]) -> None:
    path = FOLDER / f"{name}.png"
    draw(rows).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1024} KB")


parser = ArgumentParser(description=__doc__)
parser.add_argument("tours", nargs="*", metavar="TOUR", help=f"any of {', '.join(TOURS)}")
names = parser.parse_args().tours or list(TOURS)
if unknown := [name for name in names if name not in TOURS]:
    parser.error(f"There is no tour called {unknown[0]}. Choose from {', '.join(TOURS)}.")
for name in names:
    follow(TOURS[name], save)
