"""`ttt export`: a saved game or project as a file for other programs."""

import os
from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.errors import StorageError
from engine.exports.games import FORMATS, export_game
from engine.exports.projects import export_project
from engine.exports.site.writer import write_site
from engine.storage.game_file import GameFile
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import find_save, kind_of
from ttt_tui.cli.progress import step_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a save's path, or its name in `ttt saves`")
    parser.add_argument("--format", required=True, choices=FORMATS)
    parser.add_argument(
        "--out",
        required=True,
        metavar="PATH",
        help="the file to write; or a folder, for retrosheet and for all of a competition's csv; "
        "a competition's html has a file for each page if the name ends in /",
    )


def run(args: Namespace) -> None:
    path, out = find_save(args.save), user_path(args.out)
    if kind_of(path) == "draft":
        raise StorageError(f"{path} is a draft, which has no games. Export a league of its teams.")
    if kind_of(path) == "project":
        project = ProjectFolder.open(path).project
        if args.format == "html" and (args.out.endswith(("/", os.sep)) or out.is_dir()):
            with step_bar() as show:
                write_site(project, out, lambda note: show((note, 0, 0)))
        else:
            export_project(project, args.format, out)
        return
    match = GameFile.open(path).match
    export_game(match.game, match.setup.rules.charts.readings, args.format, out)
