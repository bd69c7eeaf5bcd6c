"""Prints the real figures by which the Fatigue and Range plays charts are sized."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean, pstdev

from benchmarks.pitching import fits
from benchmarks.pitching.real_outings import read_outings
from benchmarks.seasons import COUNTED, FOLDER_HELP, event_files
from engine.baseball.field import FIRST_BASEMAN, LEFT_FIELDER, RIGHT_FIELDER
from engine.rulebooks.charts import Charts

_YEARS = tuple(year for year in COUNTED if year >= 1927)
_FEWEST_TURNS = 2000
_FIELDERS = {
    "infielder": range(FIRST_BASEMAN, LEFT_FIELDER),
    "outfielder": range(LEFT_FIELDER, RIGHT_FIELDER + 1),
}


def print_table(heading: str, turns: Iterable[tuple[tuple[str, int], float]]) -> None:
    print(f"\n| Role | {heading} | Batters | Points of wOBA | Standard error |")
    print("|---|---|---|---|---|")
    for (role, group), own in sorted(fits.grouped(turns).items()):
        if len(own) >= _FEWEST_TURNS:
            points, error = 1000 * fmean(own), 1000 * pstdev(own) / len(own) ** 0.5
            print(f"| {role} | {group} | {len(own):,} | {points:+.0f} | {error:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=FOLDER_HELP)
    parser.add_argument("years", nargs="*", type=int, default=_YEARS, metavar="YEAR")
    args = parser.parse_args()
    paths = event_files(parser, args.folder, args.years)
    seasons = {year: read_outings(path) for year, path in paths.items()}

    numbers = Charts(["life/fatigue"]).numbers("fatigue")
    step, day = numbers["batters_for_each_step"], numbers["batters_for_each_day_off"]
    faced = (turn for each in seasons.values() for turn in fits.by_batters_faced(each, step))
    print_table("Steps past his usual length", faced)
    rested = (turn for each in seasons.values() for turn in fits.by_days_short(each, day))
    print_table("Days short of rest", rested)
    print("\n| Fielder | Hits a season |\n|---|---|")
    for grade in ("SD", "LD"):
        for kind, positions in _FIELDERS.items():
            hits = fits.hits_a_season(seasons.items(), grade, positions)
            print(f"| {grade} {kind} | {hits:+.0f} |")


if __name__ == "__main__":
    main()
