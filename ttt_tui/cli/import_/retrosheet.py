"""`ttt import retrosheet PATH…` stores seasons from Retrosheet's files on this computer."""

from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.imports.retrosheet import summary
from engine.imports.retrosheet.importing import import_seasons
from rosters import imports
from rosters.play_by_play import NOTICE
from ttt_tui.cli.progress import step_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=user_path,
        metavar="PATH",
        help="event files and game logs, of any years: a file, a folder, a zip or a tar",
    )
    parser.add_argument(
        "--replace",
        action="store_true",
        help="discard what is stored of those years, instead of adding to it",
    )


def run(args: Namespace) -> None:
    with step_bar() as show:
        seasons, faults = import_seasons(*args.paths, replace=args.replace, tell=show)
    for line in summary.import_lines(seasons):
        print(line)
    print(*summary.fault_lines(faults), f"Kept in {imports.folder()}", "", NOTICE, sep="\n")
