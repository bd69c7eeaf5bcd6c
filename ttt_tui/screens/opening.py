"""The screen that continues a save, whatever its kind."""

from pathlib import Path
from typing import Any

from textual.screen import Screen

from engine.storage.game_file import GameFile
from engine.storage.saves import kind_of
from ttt_tui.screens.game import GameScreen


def screen_for(path: Path) -> Screen[Any]:
    """Or `TttError`, if it cannot be read. A game does not wait for the others' imports."""
    match kind_of(path):
        case "project":
            from engine.storage.project_folder import ProjectFolder
            from ttt_tui.screens.projects.project import ProjectScreen

            return ProjectScreen(ProjectFolder.open(path))
        case "draft":
            from ttt_tui.screens.projects.draft_room import DraftScreen

            return DraftScreen(path)
        case _:
            return GameScreen(GameFile.open(path))
