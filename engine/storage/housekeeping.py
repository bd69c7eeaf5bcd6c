"""Renaming and copying saves of any kind."""

import shutil
from pathlib import Path

from engine.competition.charter import LONGEST_NAME, require_name
from engine.errors import StorageError
from engine.storage import files, paths
from engine.storage.toml_text import write_table


def rename_save(path: Path, title: str) -> None:
    """Change the title at the top of a save, and nothing else in it."""
    top = paths.top_of(path)
    lines = files.read_text(top).split("\n")
    names = [line.partition("=")[0].strip() for line in lines]
    if "title" not in names:
        raise StorageError(f"{top} has no title to change.")
    lines[names.index("title")] = write_table("", {"title": require_name(title)}).strip()
    files.write_atomically(top, "\n".join(lines))


def copy_save(path: Path, title: str) -> Path:
    """A copy beside it, which appears whole or not at all."""
    title = f"{title[: LONGEST_NAME - 7]} (copy)"
    copy = paths.new_path(path.parent, title, "" if path.is_dir() else path.suffix)
    draft = paths.hidden(copy)
    try:
        (shutil.copytree if path.is_dir() else shutil.copyfile)(path, draft)
        rename_save(draft, title)
        paths.move(draft, copy)
    except OSError as error:
        raise StorageError(f"Cannot copy {path}: {error.strerror or error}.") from error
    finally:
        paths.remove(draft)
    return copy
