"""`ttt teams [WORDS]` finds teams."""

import sys
from argparse import ArgumentParser, Namespace

from engine.scouting.search import Grade, Hit, no_such_team, search
from rosters import bundle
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
    hits = _found(text)
    if args.json:
        fields = ("id", "year", "name", "league")
        options.print_json([{key: getattr(hit.club, key) for key in fields} for hit in hits])
    elif hits:
        print(table(map(_row, hits), left=(0, 1, 2, 4)))
    if not hits:
        print(no_such_team(text), file=sys.stderr)


def _found(text: str) -> list[Hit]:
    if not text.strip():
        return [Hit(club, Grade.CLUB) for club in bundle.clubs().values()]
    hits = search(text)
    # A list that is read at leisure has no use for the half-typed names that follow whole ones.
    whole = [hit for hit in hits if hit.grade in (Grade.NAMED, Grade.CLUB)]
    whole = whole or [hit for hit in hits if hit.grade <= Grade.PLAYER]
    return sorted(whole or hits, key=lambda hit: (hit.grade, hit.club.id))


def _row(hit: Hit) -> tuple[str, ...]:
    club = hit.club
    return (
        club.id,
        club.title,
        club.league,
        "" if club.is_decade else f"{club.wins}-{club.losses}",
        note(hit),
    )
