"""The seasons that are counted, those that are left out as a test, and their event files."""

from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path

COUNTED = (1914, 1921, 1927, 1950, 1961, 1975, 1986, 2013, 2019, 2023)
LEFT_OUT = (1938, 1967, 1998, 2020)  # But `benchmarks.habits` counts 1998 too.

FOLDER_HELP = "a folder of Retrosheet's zips, named like 1927eve.zip"


def event_files(parser: ArgumentParser, folder: Path, years: Iterable[int]) -> dict[int, Path]:
    """Each year's zip. If any is missing, the command stops and names it."""
    paths = {year: folder / f"{year}eve.zip" for year in years}
    if missing := [path.name for path in paths.values() if not path.is_file()]:
        parser.error(f"{folder} has no {', '.join(missing)}")
    return paths
