"""Small questions. Each gives its answer, or `None` if the player backs out."""

from collections.abc import Callable, Mapping
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from engine.errors import TttError
from engine.text.plain import PLAIN_TEXT
from ttt_tui.keys import in_order
from ttt_tui.screens.base import Overlay
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows

Choice = TypeVar("Choice")


class Dialog(Overlay[Choice | None]):
    DEFAULT_CSS = stylesheet("dialogs")
    BINDINGS: ClassVar[list[BindingType]] = in_order(Binding("escape", "cancel"))

    def __init__(self, question: str) -> None:
        super().__init__()
        self._frame = Vertical()
        self._frame.border_title = Content(question)
        self._frame.border_subtitle = "Enter accepts, Esc cancels"

    def answer(self, answer: Choice | None) -> None:
        if self.is_active:
            self.dismiss(answer)

    def action_cancel(self) -> None:
        self.answer(None)


class ChoiceDialog(Dialog[Choice]):
    BINDINGS: ClassVar[list[BindingType]] = in_order(Binding("enter", "choose"))

    def __init__(self, question: str, labels: Mapping[Choice, str], current: Choice) -> None:
        super().__init__(question)
        self._choices = Rows[Choice](lambda choice, _: Content(labels[choice]), list(labels))
        self._choices.cursor = list(labels).index(current)

    def compose(self) -> ComposeResult:
        with self._frame:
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
