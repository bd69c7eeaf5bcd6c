"""A dialog whose list is made afresh from whatever is typed."""

import asyncio
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from engine.text.plain import PLAIN_TEXT
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import Dialog
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.text_box import TextBox

Choice = TypeVar("Choice")
Item = TypeVar("Item")

_PAUSE = 0.15  # Judged: seconds without a key, before the list is made.


class ListingDialog(Dialog[Choice], Generic[Choice, Item]):
    DEFAULT_CSS = stylesheet("listing_dialog")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "choose"),
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "step(-10)"),
        Binding("pagedown", "step(10)"),
    )

    def __init__(self, question: str, text: str = "", placeholder: str = "") -> None:
        super().__init__(question)
        self.add_class("-wide")
        self._box = TextBox(
            text, placeholder, restrict=PLAIN_TEXT, compact=True, select_on_focus=False
        )
        self._found = Rows(self.describe, classes="-active")
        self._found.can_focus = False
        self._note = Static()
        self._listed = ""

    def find(self, text: str) -> Sequence[Item]:
        raise NotImplementedError

    def describe(self, item: Item, width: int) -> Content:
        raise NotImplementedError

    def choose(self, item: Item) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self._list()
        with self._frame:
            yield self._box
            yield self._found
            yield self._note

    @on(Input.Changed)
    @work(exclusive=True, group="listing")
    async def _list_soon(self) -> None:
        await asyncio.sleep(_PAUSE)
        self._list()

    @on(Rows.Chosen)
    async def action_choose(self) -> None:
        await self.action_step(0)
        if self._found.item is not None:
            self.choose(self._found.item)

    async def action_step(self, rows: int) -> None:
        await self._box.catch_up()
        self._list()
        self._found.action_step(rows)

    def _list(self) -> None:
        if self._listed != self._box.value:
            self._listed = self._box.value
            self._found.empty = "Nothing fits." if self._listed.strip() else ""
            self._found.show(self.find(self._listed))
