"""`ttt resume [SAVE]` continues a saved game, project or draft."""

from argparse import ArgumentParser, Namespace

from engine.errors import StorageError, TttError
from engine.storage.opening import copy_to_offer, open_save
from engine.storage.saves import find_save
from ttt_tui.cli import options
from ttt_tui.cli.launch import has_terminal, open_app


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "save",
        nargs="?",
        metavar="SAVE",
        help="a path, last, or part of a name in `ttt saves` (default: the latest unfinished one)",
    )
    options.add_real_dice(parser)


def run(args: Namespace) -> None:
    path = find_save(args.save)
    try:
        save = open_save(path)
    except TttError as error:
        if not copy_to_offer(path, error):
            raise
        if not has_terminal():
            advice = "Run this in a terminal to go on from its last good copy."
            raise StorageError(f"{error} {advice}") from error
        open_app(path, real_dice=args.by_hand)  # The app says what is wrong, and makes the offer.
    else:
        open_app(save, real_dice=args.by_hand)
