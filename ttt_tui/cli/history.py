"""`ttt history` lists the famous moments or a season's real games, or prints one game."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from engine.exports.text import told_game_text
from engine.history.games import find_listing, open_game, playable_sides
from engine.history.listings import Listing
from engine.history.moments import moments
from engine.history.remarks import real_remarks
from engine.history.search import games_asked_for
from engine.history.starts import Start, read_start
from engine.report.columns import grid_text, wrap_indented
from engine.storage.moment_records import load_attempts
from rosters.play_by_play import NOTICE
from rosters.real_games import ListedSide
from ttt_tui.cli import options

_LIKE_AN_ID = re.compile(r"[A-Za-z][A-Za-z0-9]{2}[0-9]{5}\S*")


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
        return
    text = " ".join([args.what, *args.words])
    if not _LIKE_AN_ID.fullmatch(text.strip()):
        _print_games(games_asked_for(text), args.json)
    elif args.json:
        _print_games([find_listing(read_start(text).game_id)], as_json=True)
    else:
        _print_game(read_start(text))


def _print_game(start: Start) -> None:
    real = open_game(start.game_id)
    print(real.occasion)
    if moment := moments().get(str(start)):
        print(*wrap_indented(f"{moment.title}: {moment.about}".split()), "", sep="\n")
    print(told_game_text(real.game, real_remarks(real)), _notice(), sep="\n")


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
    played = {each: attempts.get(key, []) for key, each in moments().items()}
    if as_json:
        options.print_json(
            [
                {"from": x.key, "title": x.title, "about": x.about, **x.record(own)._asdict()}
                for x, own in played.items()
            ]
        )
        return
    rows = [(x.key, x.title, x.team, x.records_in_words(own)) for x, own in played.items()]
    print(grid_text([("From", "Moment", "You manage", "Record"), *rows], left=range(4)))
    print("\nAfter `ttt download 1986`, play one with `ttt play --from NYN198610250:b10`,")
    print("or read about it with `ttt history NYN198610250:b10`.")


def _notice() -> str:
    return "\n".join(wrap_indented(NOTICE.split()))
