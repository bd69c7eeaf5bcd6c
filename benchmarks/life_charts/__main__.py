"""Counts the `life` charts from Retrosheet's event files, and prints or rewrites them."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path

import tomlkit

import assets
from benchmarks.life_charts import fielding, running, walks
from benchmarks.life_charts.real_plays import Season, read_season
from benchmarks.life_charts.sample import Counts, Seasons
from benchmarks.seasons import COUNTED, FOLDER_HELP, event_files

FILES: dict[str, Callable[[Seasons], Counts]] = {
    "charts/life/outs": fielding.outs,
    "charts/life/hits": fielding.hits,
    "charts/life/misplays": fielding.misplays,
    "charts/life/extra_bases": running.extra_bases,
    "charts/life/productive_outs": running.productive_outs,
    "charts/life/pitching_around": walks.pitching_around,
    "counted/pickoffs": fielding.pickoffs,
}
# Whatever a file has above this line is kept.
NOTICE = """\
# The rest is written by `python -m benchmarks.life_charts`.
# The information used here was obtained free of charge from and is copyrighted by Retrosheet.
# Interested parties may contact Retrosheet at "www.retrosheet.org".
"""


def recount(seasons: Mapping[int, Season], write: bool) -> None:
    blended = Seasons(seasons)
    for name, count in FILES.items():
        path = Path(assets.__file__).parent / f"{name}.toml"
        kept = path.read_text("utf-8").partition(NOTICE)[0]
        parts = {part: table for part, table in vars(count(blended)).items() if table}
        counted = tomlkit.dumps(parts)
        if write:
            path.write_text(f"{kept.rstrip()}\n\n{NOTICE}\n{counted}", "utf-8")
        else:
            print(f"# {name}\n{counted}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.life_charts", description=__doc__)
    parser.add_argument("folder", type=Path, help=FOLDER_HELP)
    parser.add_argument("--years", type=int, nargs="+", default=COUNTED)
    parser.add_argument("--write", action="store_true", help="rewrite the files in assets")
    args = parser.parse_args()
    archives = event_files(parser, args.folder, args.years)
    recount({year: read_season(path) for year, path in archives.items()}, args.write)


if __name__ == "__main__":
    main()
