"""`ttt import stats PATH…` makes a roster from tables of statistics."""

from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.imports.roster_files import new_roster
from engine.imports.stats.roster import roster_from
from engine.setup.check import rate_and_note
from ttt_tui.cli.options import positive
from ttt_tui.cli.roster import add_out


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=user_path,
        metavar="PATH",
        help="a file of tables, or a folder of them",
    )
    parser.add_argument("--name", help="the team's name (default: the first file's)")
    parser.add_argument("--year", type=positive, help="the real season to rate the team against")
    parser.add_argument("--league", metavar="L", help="that season's league (default: NL)")
    parser.add_argument(
        "--team", default="", help="take only the rows with this in the Team column"
    )
    add_out(parser)


def run(args: Namespace) -> None:
    name = args.name or args.team or args.paths[0].resolve().stem.replace("_", " ").title()
    top = {"name": name, "year": args.year, "league": args.league}
    text, notes = roster_from(args.paths, top, args.team)
    club = new_roster(text, name, args.out)
    print(f"Wrote the {club.title}, with {club.players} players, to {club.roster_file.place}")
    for line in (*notes, *rate_and_note(club)):
        print(line)
