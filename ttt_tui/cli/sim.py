"""`ttt sim AWAY HOME` plays games with nobody watching."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence

from engine.baseball.game import Game
from engine.baseball.side import Side
from engine.baseball.team import Team
from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.text import box_score_text
from engine.report.series_summary import series_summary
from engine.rulebooks.registry import rulebook
from engine.setup.clubs import find_club
from engine.setup.games import series
from ttt_tui.cli import options


def configure(parser: ArgumentParser) -> None:
    options.add_pairing(parser)
    parser.add_argument(
        "--games", type=options.positive, default=1, metavar="N", help="how many (default: 1)"
    )
    options.add_retrosheet(parser)
    options.add_json(parser)


def run(args: Namespace) -> None:
    away, home = find_club(args.away), find_club(args.home)
    settings = options.settings_from(args)
    rules = settings.rules(rulebook(settings.game))
    teams, games = series(away, home, settings, rules, args.games, args.seed)
    if args.retrosheet:
        with RetrosheetWriter(args.retrosheet) as writer:
            _report(teams, _written(games, writer), args)
    else:
        _report(teams, games, args)


def _written(games: Iterable[Game], writer: RetrosheetWriter) -> Iterator[Game]:
    for game in games:
        writer.add(game)
        yield game


def _report(teams: Sequence[Team], games: Iterable[Game], args: Namespace) -> None:
    if args.json:
        _print_json(games, args.seed)
        return
    text = "".join(map(box_score_text, games)) if args.games == 1 else series_summary(teams, games)
    print(f"{text.rstrip()}\n\nSeed {args.seed}")


def _print_json(games: Iterable[Game], seed: int) -> None:
    """Each game is written as it ends, so that any number of them takes the same memory."""
    sys.stdout.write(f'{{"seed": {seed}, "games": [')
    for number, game in enumerate(games):
        record = {"innings": game.inning, "away": _totals(game.away), "home": _totals(game.home)}
        sys.stdout.write(("," if number else "") + "\n" + json.dumps(record))
    print("\n]}")


def _totals(side: Side) -> dict[str, int]:
    return {"runs": side.runs, "hits": side.hits, "errors": side.errors}
