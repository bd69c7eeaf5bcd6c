"""Asks for a format, exports a game and says where it went."""

from typing import Any

from engine.exports.games import FORMATS
from engine.setup.export_folder import export_to_data_dir
from engine.storage.game_file import GameFile
from ttt_tui.base_app import TIME_TO_READ
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.dialogs import ChoiceDialog

_LABELS = {key: f"{each.title:12}{each.about}" for key, each in FORMATS.items()}


async def ask_export(screen: BaseScreen[Any], file: GameFile) -> None:
    """Every format can hold a game that is still in progress."""
    what = "the game" if file.match.game.over else "the game so far"

    def export(format: str) -> None:
        out = export_to_data_dir(file.match, format, file.background)
        screen.notify(f"Exported {what} to {out}", timeout=TIME_TO_READ, markup=False)

    await screen.ask(ChoiceDialog(f"Export {what}", _LABELS, "text"), export)
