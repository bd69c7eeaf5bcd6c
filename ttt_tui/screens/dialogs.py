"""Small questions. Each gives its answer, or `None` if the player backs out."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from engine.errors import TttError
from engine.text.plain import PLAIN_TEXT
from engine.text.words import WordIndex, words_of
from ttt_tui.base_app import TIME_TO_READ
from ttt_tui.keys import in_order
from ttt_tui.screens.base import Overlay
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.text_box import TextBox

Choice = TypeVar("Choice")
Item = TypeVar("Item")

_BEFORE_LOOKING_AGAIN = 0.1  # Judged: seconds, too few to notice.


class Dialog(Overlay[Choice | None]):
    DEFAULT_CSS = stylesheet("dialogs")
    BINDINGS: ClassVar[list[BindingType]] = in_order(Binding("escape", "cancel"))

    def __init__(self, question: str) -> None:
        super().__init__()
        self._frame = Vertical(classes="dialog-frame")
        self._frame.border_title = Content(question)
        self._frame.border_subtitle = "Enter accepts, Esc cancels"

    def answer(self, answer: Choice | None) -> None:
        if self.is_active:
            self.dismiss(answer)

    def action_cancel(self) -> None:
        self.answer(None)


class NoteDialog(Dialog[None]):
    """Something to read, with nothing to answer."""

    BINDINGS: ClassVar[list[BindingType]] = in_order(Binding("enter,q", "cancel"))

    def __init__(self, title: str, text: str) -> None:
        super().__init__(title)
        self.add_class("-wide")
        self._frame.border_subtitle = "Esc closes"
        self._text = Static(Content(text), id="note")

    def compose(self) -> ComposeResult:
        with self._frame:
            yield self._text


class ChoiceDialog(Dialog[Choice]):
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "choose"), Binding("q", "cancel")
    )

    def __init__(
        self, question: str, labels: Mapping[Choice, str], current: Choice, note: str = ""
    ) -> None:
        super().__init__(question)
        self._note = note
        self._choices = Rows[Choice](lambda choice, _: Content(labels[choice]), list(labels))
        self._choices.cursor = list(labels).index(current)

    def compose(self) -> ComposeResult:
        with self._frame:
            if self._note:
                yield Static(Content(self._note))
            yield self._choices

    def on_rows_chosen(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        self.answer(self._choices.item)


class TextDialog(Dialog[str]):
    """`read` tidies the text, or raises `TttError` to say what is wrong with it."""

    def __init__(
        self,
        question: str,
        hint: str,
        read: Callable[[str], str],
        text: str = "",
        longest: int = 40,
    ) -> None:
        super().__init__(question)
        self._input = Input(
            text, max_length=longest, restrict=PLAIN_TEXT, compact=True, select_on_focus=False
        )
        self._hint = Static(Content(hint))
        self._read = read

    def compose(self) -> ComposeResult:
        with self._frame:
            yield self._input
            yield self._hint

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.answer(self._read(event.value))
        except TttError as error:
            self._hint.update(Content.styled(str(error), "$error"))


class ListingDialog(Dialog[Choice], Generic[Choice, Item]):
    """Its list is made afresh from whatever is typed."""

    PAUSE: ClassVar[float] = 0.15  # Judged: seconds without a key, before the list is made.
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
        self._box = TextBox(
            text, placeholder, restrict=PLAIN_TEXT, compact=True, select_on_focus=False
        )
        self._found = Rows(self.describe, classes="-active")
        self._found.can_focus = False
        self._note = Static()
        self._listed: str | None = None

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
        await asyncio.sleep(self.PAUSE)
        self._list()

    @on(Rows.Chosen)
    async def action_choose(self) -> None:
        await self.action_step(0)
        if self._found.items:
            self.choose(self._found.items[self._found.cursor])

    async def action_step(self, rows: int) -> None:
        await self._box.catch_up()
        self._list()
        self._found.action_step(rows)

    def _list(self) -> None:
        if self._listed != self._box.value:
            self._listed = self._box.value
            self._found.empty = "Nothing fits." if self._listed.strip() else ""
            self._found.show(self.find(self._listed))


class SearchDialog(ListingDialog[Choice, Choice]):
    """A choice from a long list, which typing narrows."""

    PAUSE = 0

    def __init__(self, question: str, labels: Mapping[Choice, str]) -> None:
        super().__init__(question, placeholder="Type to search")
        self._note.display = False
        self._labels = labels
        self._words = {choice: words_of(label) for choice, label in labels.items()}
        self._index = WordIndex(self._words.items())

    def find(self, text: str) -> list[Choice]:
        """Those that begin with the very words that are typed come first.

        After two words or more the shortest leads, so `1961 american` means that league alone.
        """
        typed = words_of(text)
        found = self._index.find_all(typed)

        def rank(choice: Choice) -> tuple[bool, int]:
            words = self._words[choice]
            begins_so = words[: len(typed)] == typed
            return not begins_so, len(words) if begins_so and len(typed) > 1 else 0

        return sorted(found, key=lambda each: (rank(each), found[each]))

    def describe(self, item: Choice, width: int) -> Content:
        return Content(self._labels[item])

    def choose(self, item: Choice) -> None:
        self.answer(item)


class _StoppedError(Exception):
    """Ends a job that the player has stopped."""


class WaitDialog(Dialog[Choice]):
    """Runs a slow job in a thread, and answers with its result. The job may say how far it is."""

    def __init__(
        self, title: str, job: Callable[[Callable[[str], None]], Choice], can_stop: bool = False
    ) -> None:
        """If it `can_stop`, Escape ends the job when it next says how far it is."""
        super().__init__(title)
        self._frame.border_subtitle = "Esc stops" if can_stop else ""
        self._can_stop, self._must_stop = can_stop, False
        self._job, self._note = job, Static("One moment…", markup=False)

    def compose(self) -> ComposeResult:
        with self._frame:
            yield self._note

    def action_cancel(self) -> None:
        self._must_stop = self._can_stop

    @work
    async def on_mount(self) -> None:
        answer = None
        try:
            answer = await asyncio.to_thread(self._job, self._tell)
        except _StoppedError:
            self.notify("Stopped before the end.")
        except TttError as error:
            self.notify(str(error), severity="warning", timeout=TIME_TO_READ, markup=False)
        while not self.is_active:  # A message that the terminal is too small may be above it.
            await asyncio.sleep(_BEFORE_LOOKING_AGAIN)
        self.answer(answer)

    def _tell(self, note: str) -> None:
        if self._must_stop:
            raise _StoppedError
        self.call_later(self._note.update, note)
