"""`ttt play AWAY HOME` opens the lineup cards, and `ttt play --from GAME` takes one over."""

from argparse import ArgumentParser, Namespace
from typing import get_args

from msgspec.structs import replace

from engine.match.match import Match
from engine.rulebooks.rules import Rules
from engine.setup.clubs import find_club
from engine.setup.games import pregame, usable_rules, usable_settings
from engine.storage.game_file import GameFile
from engine.storage.saves import new_save
from engine.storage.settings import Manage, Settings
from ttt_tui.cli import options
from ttt_tui.cli.launch import open_app, require_terminal


def configure(parser: ArgumentParser) -> None:
    options.add_pairing(parser)
    parser.add_argument("--manage", choices=get_args(Manage), help="the side that you manage")
    options.add_real_dice(parser)


def run(args: Namespace) -> None:
    options.check_pairing(args)
    warnings: list[str] = []
    settings = options.settings_from(args, usable_settings(warnings.append))
    rules = usable_rules(settings, warnings.append)
    if args.start is None:
        away, home = find_club(args.away), find_club(args.home)
        open_app(pregame(away, home, settings, rules, args.seed), warnings, args.by_hand)
    else:
        open_app(_taken_over(args, settings, rules), warnings, args.by_hand)


def _taken_over(args: Namespace, settings: Settings, rules: Rules) -> GameFile:
    """Without `--manage`, a famous moment is played from the side that its list gives."""
    from engine.history.moments import moments
    from engine.history.starts import read_start
    from engine.setup.takeovers import setup_from

    start = read_start(args.start)
    setup = setup_from(start, settings, rules, args.seed)
    if not args.manage and (moment := moments().get(str(start))):
        settings = replace(settings, manage=moment.manage)
    require_terminal()
    return new_save(Match(setup, settings.humans))
