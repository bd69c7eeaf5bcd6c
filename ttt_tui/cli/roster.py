"""`ttt roster TEAM` writes a real club out as a roster file, to start one's own from."""

from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.imports.roster_files import new_roster
from engine.imports.roster_writer import write_real_club
from engine.rulebooks.registry import RULEBOOKS
from engine.storage.settings import load_settings
from engine.teams.entering import RAW, enter, require_nine
from engine.teams.search import find_club


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("team", metavar="TEAM", help='1927-NYA, or "27 yankees"')
    parser.add_argument("--ratings", choices=RULEBOOKS, help="write that game's ratings as well")
    add_out(parser)


def add_out(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=user_path,
        metavar="FILE",
        help="the file to write (default: one in your rosters folder, which the app lists)",
    )


def run(args: Namespace) -> None:
    club, rated = find_club(args.team), None
    require_nine(club)
    if book := RULEBOOKS.get(args.ratings):
        rated = enter([club], book, load_settings().rules(book), RAW)[0], book
    print(new_roster(write_real_club(club, rated), club.id, args.out).roster_file.place)
