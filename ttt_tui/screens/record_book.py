"""The record book. It opens at once, and fills in as the saves are read."""

from contextlib import closing
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.worker import get_current_worker

import assets
from engine.report.links import Link
from engine.storage.record_book import RecordBook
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
        super().__init__(self._records.page(), _lead_nowhere)

    def on_mount(self) -> None:
        self._read(self._records)

    def action_rebuild(self) -> None:
        self._read(RecordBook(afresh=True))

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


async def _lead_nowhere(link: Link) -> None:
    """The book has no links."""
