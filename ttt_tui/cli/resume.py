"""`ttt resume [SAVE]` continues a saved game."""

from argparse import ArgumentParser, Namespace

from engine.storage.game_file import GameFile
from engine.storage.saves import find_save
from ttt_tui.cli.launch import open_app
from ttt_tui.screens.game import GameScreen


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "save",
        nargs="?",
        metavar="SAVE",
        help="a path, or a name from `ttt saves` (default: the latest unfinished game)",
    )


def run(args: Namespace) -> None:
    open_app(GameScreen(GameFile.open(find_save(args.save))))
