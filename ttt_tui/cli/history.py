"""`ttt history` lists the famous moments or a season's real games, or prints one game."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from engine.baseball.side import Side
from engine.errors import MalformedError, TeamError, TttError
from engine.exports.text import game_text
from engine.history.games import find_listing, open_game, require_stored
from engine.history.listings import Listing
from engine.history.moments import moments
from engine.history.search import find_games
from engine.report.columns import grid_text, wrap_indented
from engine.storage.moment_records import load_attempts, record_of
from engine.teams.search import no_such_team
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
        _print_games(_games_of(int(args.what), " ".join(args.words)), args.json)
    elif args.words:
        raise MalformedError(f"{args.what[:40]!r} is not a year. Write, say, 1986 mets.")
    elif args.json:
        _print_games([find_listing(args.what)], as_json=True)
    else:
        real = open_game(args.what)
        print(real.listing.occasion, game_text(real.game, {}), _notice(), sep="\n")


def _games_of(year: int, words: str) -> list[Listing]:
    listings = require_stored(year)
    if not words.strip():
        return list(listings.values())
    found = find_games(words if str(year) in words else f"{year} {words}")
    if games := [each for each in found.games if each.game.id in listings]:
        return games
    if found.is_understood:
        raise MalformedError(f"No stored game of {year} fits {words[:80]!r}.")
    raise TeamError(no_such_team(f"{year} {words}"))


def _print_games(listings: Sequence[Listing], as_json: bool) -> None:
    if as_json:
        options.print_json([_document(each) for each in listings])
        return
    rows = [(each.game.id, each.game.day, each.score, each.notes) for each in listings]
    print(grid_text([("Game", "Date", "Score", ""), *rows], left=range(4)))
    print(f"\n{_notice()}")


def _document(listing: Listing) -> dict[str, object]:
    """A game that can be played is scored by our scorer. Any other has the game log's figures."""
    listed, sides = listing.game, None
    if listed.has_plays:
        try:
            sides = open_game(listed.id).sides
        except TttError:
            sides = None
    away, home = map(_totals, sides or listed.sides)
    return {
        "id": listed.id,
        "date": listed.day.isoformat(),
        "playable": sides is not None,
        "away": {"id": listing.away.id, **away},
        "home": {"id": listing.home.id, **home},
    }


def _totals(side: Side | ListedSide) -> dict[str, int | None]:
    figures = side if isinstance(side, Side) else side.totals
    return {"runs": side.runs, "hits": figures.hits, "errors": figures.errors}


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
