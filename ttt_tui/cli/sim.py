"""`ttt sim AWAY HOME` plays games with nobody watching."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator

from engine.baseball.game import Game
from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.text import box_score_text
from engine.report.series_summary import series_summary
from engine.rulebooks.registry import rulebook
from engine.setup.clubs import find_club
from engine.setup.games import series
from ttt_tui.cli import options

Teller = Callable[[Iterable[Game]], str]


def configure(parser: ArgumentParser) -> None:
    options.add_pairing(parser)
    parser.add_argument(
        "--games", type=options.positive, default=1, metavar="N", help="how many (default: 1)"
    )
    options.add_retrosheet(parser)
    options.add_json(parser)


def run(args: Namespace) -> None:
    options.check_pairing(args)
    games, tell = _between_teams(args) if args.start is None else _from_real_game(args)
    if args.retrosheet:
        with RetrosheetWriter(args.retrosheet) as writer:
            _report(_written(games, writer), tell, args)
    else:
        _report(games, tell, args)


def _between_teams(args: Namespace) -> tuple[Iterator[Game], Teller]:
    away, home = find_club(args.away), find_club(args.home)
    settings = options.settings_from(args)
    rules = settings.rules(rulebook(settings.game))
    teams, games = series(away, home, settings, rules, args.games, args.seed)

    def tell(games: Iterable[Game]) -> str:
        if args.games == 1:
            return "".join(map(box_score_text, games))
        return series_summary(teams, games)

    return games, tell


def _from_real_game(args: Namespace) -> tuple[Iterator[Game], Teller]:
    from engine.history.starts import read_start
    from engine.report.endings import endings_summary, real_result, takeover_heading
    from engine.setup.takeovers import endings, setup_from

    settings = options.settings_from(args)
    rules = settings.rules(rulebook(settings.game))
    setup = setup_from(read_start(args.start), settings, rules, args.seed)

    def tell(games: Iterable[Game]) -> str:
        if args.games > 1:
            return endings_summary(setup, games)
        box = "".join(map(box_score_text, games))
        return f"{takeover_heading(setup)}\n\n{box}\n\n{real_result(setup)}."

    return endings(setup, args.games), tell


def _written(games: Iterable[Game], writer: RetrosheetWriter) -> Iterator[Game]:
    for game in games:
        writer.add(game)
        yield game


def _report(games: Iterable[Game], tell: Teller, args: Namespace) -> None:
    if args.json:
        _print_json(games, args.seed)
    else:
        print(f"{tell(games).rstrip()}\n\nSeed {args.seed}")


def _print_json(games: Iterable[Game], seed: int) -> None:
    """Each game is written as it ends, so that any number of them takes the same memory."""
    sys.stdout.write(f'{{"seed": {seed}, "games": [')
    for number, game in enumerate(games):
        away, home = map(options.totals, game.sides)
        record = {"innings": game.inning, "away": away, "home": home}
        sys.stdout.write(("," if number else "") + "\n" + json.dumps(record))
    print("\n]}")
