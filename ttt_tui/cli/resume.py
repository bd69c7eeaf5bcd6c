"""`ttt resume [SAVE]` continues a saved game, project or draft."""

from argparse import ArgumentParser, Namespace

from engine.storage.saves import find_save
from ttt_tui.cli import options
from ttt_tui.cli.launch import open_app
from ttt_tui.screens.opening import screen_for


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "save",
        nargs="?",
        metavar="SAVE",
        help="a path, or a name from `ttt saves` (default: the latest unfinished one)",
    )
    options.add_real_dice(parser)


def run(args: Namespace) -> None:
    open_app(screen_for(find_save(args.save)), real_dice=args.by_hand)
