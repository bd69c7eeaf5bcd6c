"""`ttt export`: a saved game or project as a file for other programs."""

import os
from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.errors import MalformedError, StorageError, TttError
from engine.exports.games import FORMATS, export_game, format_of
from engine.exports.projects import export_project
from engine.exports.site.writer import write_site
from engine.storage.game_file import GameFile
from engine.storage.opening import copy_to_offer, read_save
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import find_save
from ttt_tui.cli.output import confirm
from ttt_tui.cli.progress import step_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "save", metavar="SAVE", help="a path, last, or part of a name in `ttt saves`"
    )
    parser.add_argument("--format", choices=FORMATS, help="(default: by the ending of --out)")
    parser.add_argument(
        "--out",
        required=True,
        metavar="PATH",
        help="the file to write; or a folder, for retrosheet and for all of a competition's csv; "
        "a competition's html has a file for each page if the name ends in /",
    )


def run(args: Namespace) -> None:
    out = user_path(args.out)
    if not (format := args.format or format_of(out)):
        raise MalformedError(
            f"The name {args.out} does not tell the format. End it in .txt, .html or .csv, "
            f"or add --format with one of: {', '.join(FORMATS)}."
        )
    save = _read(args.save)
    if isinstance(save, GameFile):
        export_game(save.match.game, save.match.setup.rules.charts.readings, format, out)
    elif format == "html" and (args.out.endswith(("/", os.sep)) or out.is_dir()):
        with step_bar() as show:
            write_site(save.project, out, lambda note: show((note, 0, 0)))
    else:
        export_project(save.project, format, out)
    confirm(f"Wrote {out}.")


def _read(name: str) -> GameFile | ProjectFolder:
    path = find_save(name)
    try:
        save = read_save(path)
    except TttError as error:
        if not copy_to_offer(path, error):
            raise
        advice = f'`ttt resume "{name}"` offers its last good copy.'
        raise StorageError(f"{error} {advice}") from error
    if isinstance(save, ProjectFolder):
        save.collect()
    elif not isinstance(save, GameFile):
        raise StorageError(f"{path} is a draft, which has no games. Export a league of its teams.")
    return save
