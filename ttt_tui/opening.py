"""The screen that continues a save, whatever its kind."""

from pathlib import Path
from typing import Any

from textual.screen import Screen

from engine.errors import InUseError, NewerError, TttError
from engine.storage import backups, locks, manage_saves
from engine.storage.game_file import GameFile
from engine.storage.saves import Summary, kind_of


def screen_for(path: Path) -> Screen[Any]:
    """Claim a save and open it, or raise `TttError` and leave it as it is."""
    locks.claim(path)
    try:
        backups.verify(path)
        screen = _screen_for(path)
    except TttError:
        locks.release(path)
        raise
    manage_saves.tidy_save(path)
    return screen


def copy_to_offer(path: Path, error: TttError) -> Summary | None:
    """The last good copy of a save that would not open, if damage was the reason."""
    return None if isinstance(error, InUseError | NewerError) else manage_saves.last_good_copy(path)


def _screen_for(path: Path) -> Screen[Any]:
    """A game does not wait for the others' imports."""
    match kind_of(path):
        case "project":
            from engine.storage.project_folder import ProjectFolder
            from ttt_tui.screens.projects.project import ProjectScreen

            return ProjectScreen(ProjectFolder.open(path))
        case "draft":
            from ttt_tui.screens.projects.draft_room import DraftScreen

            return DraftScreen(path)
        case _:
            from ttt_tui.screens.game import GameScreen

            return GameScreen(GameFile.open(path))
