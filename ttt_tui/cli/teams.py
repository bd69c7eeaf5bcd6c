"""`ttt teams [WORDS]` finds teams."""

import sys
from argparse import ArgumentParser, Namespace

from engine.scouting.search import Hit, listing, no_such_team
from ttt_tui.cli import options
from ttt_tui.cli.table import table
from ttt_tui.club_notes import note


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "words", nargs="*", metavar="WORDS", help="a year, club, league or player (default: all)"
    )
    options.add_json(parser)


def run(args: Namespace) -> None:
    text = " ".join(args.words)
    hits = listing(text)
    if args.json:
        fields = ("id", "year", "name", "league")
        options.print_json([{key: getattr(hit.club, key) for key in fields} for hit in hits])
    elif hits:
        print(table(map(_row, hits), left=(0, 1, 2, 4)))
    if not hits:
        print(no_such_team(text), file=sys.stderr)


def _row(hit: Hit) -> tuple[str, ...]:
    club = hit.club
    return (
        club.id,
        club.title,
        club.league,
        "" if club.is_decade else f"{club.wins}-{club.losses}",
        note(hit),
    )
