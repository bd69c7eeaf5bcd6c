"""`ttt history` lists the famous moments or a season's real games, or prints one game."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from engine.errors import MalformedError
from engine.exports.text import game_text
from engine.history.games import find_listing, open_game, playable_sides
from engine.history.listings import Listing
from engine.history.moments import moments
from engine.history.search import games_of_year
from engine.history.starts import read_start
from engine.report.columns import grid_text, wrap_indented
from engine.storage.moment_records import load_attempts, record_of
from rosters.play_by_play import NOTICE
from rosters.real_games import ListedSide
from ttt_tui.cli import options


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "what",
        nargs="?",
        metavar="YEAR|GAME",
        help="a season, or a game such as NYN198610250 (default: list the famous moments)",
    )
    parser.add_argument(
        "words", nargs="*", metavar="TEAM", help="a team, two teams, a player, a date or a round"
    )
    options.add_json(parser)


def run(args: Namespace) -> None:
    if args.what is None:
        _print_moments(args.json)
    elif args.what.isascii() and args.what.isdecimal() and len(args.what) == 4:
        _print_games(games_of_year(int(args.what), " ".join(args.words)), args.json)
    elif args.words:
        raise MalformedError(f"{args.what[:40]!r} is not a year. Write, say, 1986 mets.")
    elif args.json:
        _print_games([find_listing(read_start(args.what).game_id)], as_json=True)
    else:
        real = open_game(read_start(args.what).game_id)
        print(real.listing.occasion, game_text(real.game, {}), _notice(), sep="\n")


def _print_games(listings: Sequence[Listing], as_json: bool) -> None:
    if as_json:
        options.print_json([_document(each) for each in listings])
        return
    rows = [(each.game.id, each.game.day, each.score, each.notes) for each in listings]
    print(grid_text([("Game", "Date", "Score", ""), *rows], left=range(4)))
    print(f"\n{_notice()}")


def _document(listing: Listing) -> dict[str, object]:
    """A game that can be played is scored by our scorer. Any other has the game log's figures."""
    listed, sides = listing.game, playable_sides(listing)
    away, home = map(options.totals, sides) if sides else map(_logged_totals, listed.sides)
    return {
        "id": listed.id,
        "date": listed.day.isoformat(),
        "playable": sides is not None,
        "away": {"id": listing.away.id, **away},
        "home": {"id": listing.home.id, **home},
    }


def _logged_totals(side: ListedSide) -> dict[str, int | None]:
    return {"runs": side.runs, "hits": side.totals.hits, "errors": side.totals.errors}


def _print_moments(as_json: bool) -> None:
    attempts = load_attempts()
    records = {each: record_of(attempts.get(key, [])) for key, each in moments().items()}
    if as_json:
        options.print_json(
            [
                {"from": each.key, "title": each.title, "about": each.about, **record._asdict()}
                for each, record in records.items()
            ]
        )
        return
    rows = [
        (each.key, each.title, each.team, record if any(record) else "")
        for each, record in records.items()
    ]
    print(grid_text([("From", "Moment", "You manage", "Record"), *rows], left=range(3)))
    print("\nPlay one with `ttt play --from NYN198610250:b10`, after `ttt download 1986`.")


def _notice() -> str:
    return "\n".join(wrap_indented(NOTICE.split()))
