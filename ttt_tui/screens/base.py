"""The base of every screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import isawaitable
from typing import TypeVar

from textual import on
from textual.await_remove import AwaitRemove
from textual.events import Resize
from textual.screen import ModalScreen, Screen

from engine.errors import TttError
from ttt_tui.base_app import BaseApp

Choice = TypeVar("Choice")
Given = TypeVar("Given")


class BaseScreen(Screen[Choice]):
    app: BaseApp

    async def ask(self, dialog: Screen[Given | None], then: Callable[[Given], object]) -> None:
        """Act on the answer, if there is one. What the engine refuses is shown as a warning."""

        async def answered(answer: Given | None) -> None:
            if answer is not None:
                with self.warning_of_errors():
                    if isawaitable(acted := then(answer)):
                        await acted

        await self.app.push_screen(dialog, answered)

    @contextmanager
    def warning_of_errors(self) -> Iterator[None]:
        try:
            yield
        except TttError as error:
            self.app.warn(str(error))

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
