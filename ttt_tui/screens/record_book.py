"""The record book. It opens at once, and fills in as the saves are read."""

from contextlib import closing
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.worker import get_current_worker

import assets
from engine.report.links import Link, SaveLink
from engine.report.record_book.page import while_reading
from engine.storage.record_book import RecordBook
from engine.storage.saves import saves_dir
from ttt_tui.keys import in_order
from ttt_tui.screens.linked_page import LinkedPage


class RecordBookScreen(LinkedPage):
    HEADING = "Record book"
    ABOUT = assets.read("help/record_book.txt")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("r", "rebuild", "Rebuild", tooltip="Read every save again")
    )

    def __init__(self) -> None:
        self._records = RecordBook()
        super().__init__(while_reading(self._records.page()), self._open_save)

    def on_mount(self) -> None:
        self._read(self._records)

    def action_rebuild(self) -> None:
        self._read(RecordBook(afresh=True))

    async def _open_save(self, link: Link) -> None:
        if isinstance(link, SaveLink):
            await self.app.open_save(saves_dir() / link.name)

    @work(thread=True, exclusive=True)
    def _read(self, records: RecordBook) -> None:
        """Leaving the screen stops it, after the save that it is reading."""
        worker = get_current_worker()
        with closing(records.read()) as titles:
            for title in titles:
                if worker.is_cancelled:
                    return
                self.call_later(self.retitle, f"reading {title}…")
        page = records.page()
        self.call_later(self.show_page, page)
        self.call_later(self.retitle, page.subtitle)
