"""`ttt teams [WORDS]` finds teams."""

import sys
from argparse import ArgumentParser, Namespace

from engine.report.club_notes import note
from engine.report.columns import grid_text
from engine.setup.clubs import list_clubs
from engine.teams.search import SearchResult, no_such_team
from ttt_tui.cli import options


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "words", nargs="*", metavar="WORDS", help="a year, team, league or player (default: all)"
    )
    options.add_json(parser)


def run(args: Namespace) -> None:
    text = " ".join(args.words)
    hits, problems = list_clubs(text)
    for problem in problems:
        print(f"ttt: {problem}", file=sys.stderr)
    if args.json:
        fields = ("id", "year", "name", "league")
        options.print_json([{key: getattr(hit.club, key) for key in fields} for hit in hits])
    elif hits:
        print(grid_text(map(_row, hits), left=(0, 1, 2, 4)))
    if not hits:
        print(no_such_team(text), file=sys.stderr)


def _row(hit: SearchResult) -> tuple[str, ...]:
    club = hit.club
    return (
        club.id,
        club.title,
        club.league,
        "" if club.is_decade or not club.wins + club.losses else f"{club.wins}-{club.losses}",
        note(hit),
    )
