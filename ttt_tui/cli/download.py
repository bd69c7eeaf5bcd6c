"""`ttt download YEAR…` gets seasons from Retrosheet."""

import sys
from argparse import ArgumentParser, Namespace

from engine.imports.retrosheet import summary
from engine.imports.retrosheet.address import announcement
from engine.imports.retrosheet.download import download_seasons
from engine.imports.retrosheet.years import read_years
from rosters.play_by_play import NOTICE
from ttt_tui.cli.progress import step_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "years", nargs="+", metavar="YEAR", help="a season, or several as 1975-1977"
    )


def run(args: Namespace) -> None:
    years = read_years(" ".join(args.years))
    print(f"Fetching {announcement(years)}.", file=sys.stderr)
    has_stored = False
    try:
        with step_bar() as show:
            for season in download_seasons(years, show):
                has_stored = True
                print(f"Downloaded {summary.headline(season)}")
                print(*summary.details(season), "", sep="\n")
    except KeyboardInterrupt:
        print("ttt: Stopped. Run the command again for any season not yet stored.", file=sys.stderr)
        raise
    finally:
        if has_stored:
            print(NOTICE)
