"""What every screen stands on."""

from typing import TypeVar

from textual import on
from textual.await_remove import AwaitRemove
from textual.events import Resize
from textual.screen import ModalScreen, Screen

Choice = TypeVar("Choice")


class BaseScreen(Screen[Choice]):
    @on(Resize)
    def _ignore_an_old_size(self, event: Resize) -> None:
        # Textual answers a change of size with another event of that size, so two sizes in the
        # queue would take turns for ever. Only the terminal's present one counts.
        if event.size != self.app.size:
            event.prevent_default()

    def remove(self) -> AwaitRemove:
        # Textual would stop them only after the widgets that they write to have gone.
        self.workers.cancel_node(self)
        return super().remove()


class Overlay(ModalScreen[Choice], BaseScreen[Choice]):
    """A screen that lies over another, and takes all the keys."""
