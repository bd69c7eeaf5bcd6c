"""A list of one-line rows with a cursor. Only the rows in view are drawn, so it may be long."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from ttt_tui.keys import in_order
from ttt_tui.styles import stylesheet

Item = TypeVar("Item")

_MARGIN = 2  # For the cursor's mark.
BESIDE_THE_TEXT = _MARGIN + 2  # With the scroll bar, and a space before it.


class Rows(ScrollView, Generic[Item], can_focus=True):
    """`describe` draws an item in a given width. A click moves the cursor, and a second chooses."""

    DEFAULT_CSS = stylesheet("rows")
    COMPONENT_CLASSES: ClassVar[set[str]] = {"rows--cursor"}
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "first", show=False),
        Binding("end", "last", show=False),
    )

    class Event(Message):
        def __init__(self, rows: "Rows[Any]") -> None:
            super().__init__()
            self.rows = rows

        @property
        def control(self) -> "Rows[Any]":
            return self.rows

    class Highlighted(Event):
        """The cursor moved, or the rows under it changed."""

    class Chosen(Event):
        """The row at the cursor was clicked."""

    def __init__(
        self,
        describe: Callable[[Item, int], Content],
        items: Sequence[Item] = (),
        *,
        empty: str = "",
        id: str | None = None,
        classes: str | None = None,
        disabled: bool = False,
    ) -> None:
        super().__init__(id=id, classes=classes, disabled=disabled)
        self._describe = describe
        self.empty = empty
        self.items = items
        self.cursor = 0
        self.virtual_size = Size(0, len(items))

    @property
    def item(self) -> Item | None:
        return self.items[self.cursor] if self.items else None

    @property
    def text_width(self) -> int:
        return self.scrollable_content_region.width - _MARGIN - 1

    def show(self, items: Sequence[Item], cursor: int = 0) -> None:
        self.items = items
        self.virtual_size = Size(0, len(items))
        self.move_to(cursor)

    def move_to(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.items) - 1))
        self._reveal_cursor()
        self.refresh()
        self.post_message(self.Highlighted(self))

    def action_step(self, rows: int) -> None:
        self.move_to(self.cursor + rows)

    def action_page(self, pages: int) -> None:
        self.action_step(pages * self.size.height)

    def action_first(self) -> None:
        self.move_to(0)

    def action_last(self) -> None:
        self.move_to(len(self.items))

    def on_resize(self) -> None:
        self._reveal_cursor()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (row := offset.y + self.scroll_offset.y) < len(self.items):
            self.click_row(row, offset.x - _MARGIN)

    def click_row(self, row: int, column: int) -> None:
        """`column` counts from the start of the row's description."""
        if row == self.cursor:
            self.post_message(self.Chosen(self))
        else:
            self.move_to(row)

    def render_line(self, y: int) -> Strip:
        row, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        style, text = self.visual_style, Content("")
        if row < len(self.items):
            text = Content(" " * _MARGIN) + self._describe(self.items[row], self.text_width)
            if row == self.cursor and not self.disabled:
                # The cursor has its own colours, and a mark for a terminal that has none.
                style, text = self.get_visual_style("rows--cursor"), Content("▸" + text.plain[1:])
        elif row == 0:
            text = Content.styled(f"  {self.empty}", "italic $secondary")
        strips = Visual.to_strips(self, text.truncate(width, pad=True), width, 1, style, pad=True)
        return strips[0] if strips else Strip.blank(width)

    def _reveal_cursor(self) -> None:
        if self.size:
            cursor = Region(0, self.cursor, 1, 1)
            self.scroll_to_region(cursor, animate=False, force=True, immediate=True)
