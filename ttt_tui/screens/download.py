"""Offers to download seasons from Retrosheet, and shows how the download goes."""

from collections.abc import Sequence
from threading import Event, Thread
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import ProgressBar, Static

from engine.errors import CancelledError, TttError
from engine.imports.retrosheet import summary
from engine.imports.retrosheet.address import announcement
from engine.imports.retrosheet.years import write_years
from rosters.play_by_play import NOTICE
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import Dialog
from ttt_tui.styles import stylesheet

_NOTES = 3  # Of the seasons that were stored, the last few.
_BETWEEN_LOOKS = 0.1  # Judged: seconds, often enough for the bar to look alive.


class DownloadDialog(Dialog[bool]):
    """Uses the network only after Enter. Answers True if a season was stored, and else None."""

    DEFAULT_CSS = stylesheet("download_dialog")
    BINDINGS: ClassVar[list[BindingType]] = in_order(Binding("enter", "start"))

    class Ended(Message):
        def __init__(self, failure: Exception | None) -> None:
            super().__init__()
            self.failure = failure

    def __init__(self, years: Sequence[int], reason: str = "") -> None:
        several = f"{len(years)} seasons"
        super().__init__(f"Download {years[0] if len(years) == 1 else several}")
        self.add_class("-wide")
        self._frame.border_subtitle = "Enter downloads, Esc cancels"
        offer = f"This fetches {announcement(years)}. After that, it all works offline."
        self._offer = Static(Content(f"{reason}\n\n{offer}".strip()), id="note")
        self._status = Static(id="status", markup=False)
        self._bar = ProgressBar(total=1, show_eta=False, show_percentage=False)
        self._status.display = self._bar.display = False
        self._years = list(years)
        self._stop = Event()
        self._is_downloading = False
        # The thread writes these two, and the dialog only reads them.
        self._progress: tuple[str, int, int] = ("Starting", 0, 0)
        self._stored: list[str] = []

    def compose(self) -> ComposeResult:
        with self._frame:
            yield self._offer
            yield self._status
            yield self._bar
            yield Static(Content(NOTICE))

    def on_mount(self) -> None:
        self.set_interval(_BETWEEN_LOOKS, self._show_progress)

    def on_unmount(self) -> None:
        self._stop.set()

    def action_start(self) -> None:
        if self._is_downloading:
            return
        self._is_downloading = self._status.display = self._bar.display = True
        self._frame.border_subtitle = "Esc cancels"
        self._progress = ("Starting", 0, 0)
        self._show_progress()
        # A daemon, so that quitting never waits for a site that has gone quiet.
        Thread(target=self._download, name="download", daemon=True).start()

    def action_cancel(self) -> None:
        self._stop.set()
        self._close()
        if self._is_downloading and (left := list(self._years)):
            years = write_years(left)
            self.app.notify(f"The download was cancelled. Nothing was changed for {years}.")

    def on_download_dialog_ended(self, event: Ended) -> None:
        self._is_downloading = self._bar.display = False
        if event.failure is None:
            self._close()
        elif isinstance(event.failure, TttError):
            self._offer.display = False
            self._status.update(Content.styled(str(event.failure), "$error"))
            self._frame.border_subtitle = "Enter tries again, Esc closes"
        else:
            raise event.failure

    def _show_progress(self) -> None:
        if self._is_downloading:
            step, done, total = self._progress
            self._status.update(f"{step}…")
            self._bar.update(total=total or 1, progress=done if total else 0)

    def _close(self) -> None:
        if not self.is_active:  # A message that the terminal is too small may be above it.
            self.set_timer(_BETWEEN_LOOKS, self._close)
            return
        self.answer(True if self._stored else None)
        if self._stored:
            self.app.call_later(self.app.notify, "\n".join(self._stored[-_NOTES:]), markup=False)

    def _download(self) -> None:
        from engine.imports.retrosheet.download import download_seasons

        def tell(progress: tuple[str, int, int]) -> None:
            self._progress = progress

        try:
            for season in download_seasons(list(self._years), tell, self._stop):
                self._years.remove(season.year)  # Trying again need not fetch it again.
                self._stored.append(summary.in_brief(season))
        except CancelledError:
            pass
        except Exception as error:  # The dialog shows it, or raises it where the app will see.
            self.post_message(self.Ended(error))
        else:
            self.post_message(self.Ended(None))
