"""`ttt print AWAY [HOME]`: all that a game at a table needs, as one page to print."""

from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.errors import TeamError
from engine.exports.print_kit import PARTS, print_kit
from engine.exports.writing import write_export
from engine.rulebooks.registry import rulebook
from engine.setup.clubs import find_club
from engine.teams.entering import enter
from ttt_tui.cli import options
from ttt_tui.cli.output import confirm


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "teams", nargs="*", metavar="TEAM", help="the teams, which are rated to play one another"
    )
    parser.add_argument(
        "--out", required=True, type=user_path, metavar="PATH", help="the HTML file"
    )
    parser.add_argument(
        "--only", choices=PARTS, action="append", help="print just this part (repeatable)"
    )
    options.add_game(parser)
    options.add_era(parser)


def run(args: Namespace) -> None:
    if not args.teams and {"rosters", "cards"} & set(args.only or ()):
        raise TeamError('Rosters and cards need a team, such as 1927-NYA or "27 yankees".')
    settings = options.settings_from(args)
    book = rulebook(settings.game)
    rules, clubs = settings.rules(book), [find_club(team) for team in args.teams]
    teams = enter(clubs, book, rules, settings.era) if clubs else []
    write_export(args.out, print_kit(book, rules, teams, args.only or PARTS, settings.era))
    confirm(f"Wrote {args.out}. Open it in a browser to print it.")
