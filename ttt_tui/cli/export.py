"""`ttt export`: a saved game as a file for other programs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.errors import StorageError
from engine.exports.html import game_html
from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.spreadsheet import game_csv
from engine.exports.text import game_text
from engine.storage.game_file import GameFile
from engine.storage.saves import find_save


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a save's path, or its name in `ttt saves`")
    parser.add_argument("--format", required=True, choices=("text", "html", "csv", "retrosheet"))
    parser.add_argument(
        "--out",
        required=True,
        type=Path,
        metavar="PATH",
        help="the file to write; for retrosheet, a folder",
    )


def run(args: Namespace) -> None:
    match = GameFile.open(find_save(args.save)).match
    game, readings = match.game, match.setup.rules.charts.readings
    out = args.out.expanduser()
    match args.format:
        case "text":
            _write(out, game_text(game, readings))
        case "html":
            _write(out, game_html(game, readings))
        case "csv":
            _write(out, game_csv(game))
        case "retrosheet":
            with RetrosheetWriter(out) as writer:
                writer.add(game)


def _write(path: Path, text: str) -> None:
    try:
        if path.is_dir():
            raise StorageError(f"{path} is a folder. Give --out the name of a file.")
        if path.exists() and path.resolve().suffix.lower() == ".toml":
            raise StorageError(f"{path} may be a save, so it was left alone. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
