"""`ttt download YEAR…` gets seasons from Retrosheet."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from engine.imports.retrosheet import summary
from engine.imports.retrosheet.address import announcement
from rosters.play_by_play import NOTICE
from ttt_tui.cli.progress import step_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "years", nargs="+", type=_years, metavar="YEAR", help="a season, or several as 1975-1977"
    )


def run(args: Namespace) -> None:
    from engine.imports.retrosheet.download import download_seasons

    years = [year for each in args.years for year in each]
    print(f"Fetching {announcement(years)}.", file=sys.stderr)
    has_stored = False
    try:
        with step_bar() as show:
            for season in download_seasons(years, lambda progress: show(*progress)):
                has_stored = True
                print(f"Downloaded {summary.headline(season)}")
                print(*summary.details(season), "", sep="\n")
    finally:
        if has_stored:
            print(NOTICE)


def _years(text: str) -> range:
    found = re.fullmatch(r"([12][0-9]{3})(?:-([12][0-9]{3}))?", text)
    if found and (years := range(int(found[1]), int(found[2] or found[1]) + 1)):
        return years
    raise ArgumentTypeError(f"{text!r} is not a year. Write one as 1975, or several as 1975-1977")
