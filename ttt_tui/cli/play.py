"""`ttt play AWAY HOME` opens the lineup cards."""

from argparse import ArgumentParser, Namespace
from typing import get_args

from engine.setup.clubs import find_club
from engine.setup.games import pregame, usable_rules, usable_settings
from engine.storage.settings import Manage
from ttt_tui.cli import options
from ttt_tui.cli.launch import open_app


def configure(parser: ArgumentParser) -> None:
    options.add_pairing(parser)
    parser.add_argument("--manage", choices=get_args(Manage), help="the side that you manage")
    options.add_real_dice(parser)


def run(args: Namespace) -> None:
    away, home = find_club(args.away), find_club(args.home)
    warnings: list[str] = []
    settings = options.settings_from(args, usable_settings(warnings.append))
    rules = usable_rules(settings, warnings.append)
    open_app(pregame(away, home, settings, rules, args.seed), warnings, args.by_hand)
