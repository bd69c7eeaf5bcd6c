"""`ttt card TEAM [PLAYER]` prints cards."""

import shutil
from argparse import ArgumentParser, Namespace

from engine.baseball.team import Player
from engine.errors import TeamError
from engine.report.card_chances import CardChances, against_league
from engine.report.players import heading, real_caption, roster_order
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rulebook import Rulebook
from engine.setup.clubs import find_club
from engine.teams.custom.cards import grades_of
from engine.teams.entering import enter
from engine.teams.search import find_players
from rosters.records import Club
from ttt_tui import card_layout
from ttt_tui.cli import options


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("team", metavar="TEAM", help='1927-NYA, or "27 yankees"')
    parser.add_argument("player", nargs="*", metavar="PLAYER", help="a name or id (default: all)")
    options.add_game(parser)
    options.add_era(parser)
    options.add_json(parser)


def run(args: Namespace) -> None:
    settings = options.settings_from(args)
    book = rulebook(settings.game)
    rules = settings.rules(book)
    [team] = enter([_club(args)], book, rules, settings.era)
    name = " ".join(args.player)
    players = roster_order(find_players(team, name) if name else team.players)
    league = against_league(book, rules, team, settings.era)
    chances = {player: league.chances(player, player.is_pitcher) for player in players}
    if args.json:
        options.print_json([_record(player, book, chances[player]) for player in players])
        return
    width = shutil.get_terminal_size().columns
    print(team.title)
    if not name:
        print(card_layout.plain(card_layout.row_lines(book.display.team_rows(team), width)))
    for player in players:
        print(f"\n{heading(player)}  {real_caption(player)}")
        lines = card_layout.card_lines(player, book, width, chances=chances[player], rules=rules)
        print(card_layout.plain(lines))


def _club(args: Namespace) -> Club:
    try:
        return find_club(args.team)
    except TeamError as error:
        if args.player or not args.team.isalpha():
            raise
        hint = "For one player, name his team first: ttt card 1927-NYA ruth"
        raise TeamError(f"{error}\n{hint}") from error


def _record(player: Player, book: Rulebook, chances: CardChances) -> dict[str, object]:
    fields = ("id", "name", "bats", "throws", "positions", "estimated")
    shares = {name: round(share, 3) for name, share in chances.chances._asdict().items()}
    return {
        **{key: getattr(player, key) for key in fields},
        **grades_of(player),
        **book.notation.write_card(player.card),
        "chances": {"against": chances.opponent, **shares},
    }
