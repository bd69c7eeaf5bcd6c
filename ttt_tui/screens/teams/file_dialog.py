"""Choosing a file."""

from collections.abc import Collection
from pathlib import Path

from textual.content import Content

from engine.setup.browsing import Found, as_typed, browse
from engine.text.plain import made_plain
from ttt_tui.screens.dialogs import ListingDialog

_HINT = "Type part of a name, or paste a whole path."


class FileDialog(ListingDialog[Path, Found]):
    """Enter takes a file, or goes into a folder."""

    def __init__(self, question: str, folder: Path, suffixes: Collection[str]) -> None:
        super().__init__(question, made_plain(as_typed(folder)))
        self.add_class("-wide")
        self._suffixes = suffixes

    def on_mount(self) -> None:
        self._note.update(f"{_HINT}\nIt lists these files: {' '.join(self._suffixes)}")

    def find(self, text: str) -> list[Found]:
        return browse(text, self._suffixes)

    def describe(self, item: Found, width: int) -> Content:
        return Content.styled(item.label, "$primary" if item.is_folder else "")

    def choose(self, item: Found) -> None:
        if item.is_folder:
            self._box.value = made_plain(as_typed(item.path))
            self._box.action_end()
        else:
            self.answer(item.path)
