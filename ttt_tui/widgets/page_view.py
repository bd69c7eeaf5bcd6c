"""A page's tables, sentences and charts, with a cursor that moves among their links."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.geometry import Region, Size
from textual.message import Message

from engine.report.links import Link
from engine.report.pages import Block, Prose, sentence
from ttt_tui.keys import in_order
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.canvas import Canvas, Drawing
from ttt_tui.widgets.page_layout import Layout, Spot, lay_out

_SAME_COLUMN = 12  # Links that start within this many cells of each other.
_NARROWEST = 40  # A page that is not yet shown has no width.


class PageView(VerticalScroll):
    """The cursor is on no link until an arrow moves it. Its screen decides what Enter does."""

    DEFAULT_CSS = stylesheet("page_view")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("down", "step(1)", "Names", key_display="↑↓", tooltip="Move among the names"),
        Binding("up", "step(-1)", show=False),
        Binding("right", "across(1)", show=False),
        Binding("left", "across(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("home", "first", show=False),
        Binding("end", "last", show=False),
    )

    @dataclass
    class Followed(Message):
        """A link was clicked."""

        link: Link

    class Moved(Message):
        """The cursor has come onto a link, or left one."""

    def __init__(self, empty: str = "", least_width: int = 0) -> None:
        """With a `least_width`, tables have their text cut, down to it, to get more in a row."""
        super().__init__()
        self._empty = empty
        self._sheet = _Sheet(least_width)

    @property
    def link(self) -> Link | None:
        return spot.link if (spot := self._sheet.spot) else None

    @property
    def has_links(self) -> bool:
        return bool(self._spots)

    def compose(self) -> ComposeResult:
        yield self._sheet

    def show(self, blocks: Sequence[Block], mine: Container[int | None] = ()) -> None:
        """The cursor and the scrolling stay as they were. `mine` are the teams to mark."""
        self._sheet.show(blocks or [Prose("", [sentence(self._empty)])], mine)

    def release(self) -> None:
        """Take the cursor off its link."""
        self._move_to(None)

    def action_step(self, rows: int) -> None:
        """To the next link up or down; or if none is in view, scroll."""
        spot, top, height = self._sheet.spot, self.scroll_offset.y, self.size.height
        in_view = [each for each in self._spots if top - 1 <= each.y <= top + height]
        if spot is None or spot not in in_view:
            ahead = [x for x in in_view if top <= x.y < top + height] if rows > 0 or top else []
            self._move_to(min(ahead, key=lambda each: (each.y * rows, each.x), default=None))
        else:
            ahead = [each for each in in_view if (each.y - spot.y) * rows > 0]
            below = [each for each in ahead if abs(each.x - spot.x) <= _SAME_COLUMN]
            if ahead:
                nearest = min(below or ahead, key=lambda x: (x.y * rows, abs(x.x - spot.x)))
                self._move_to(nearest)
            elif rows < 0 and not top:
                self.release()
        if not ahead:
            self._scroll_to_row(top + rows)

    def action_across(self, step: int) -> None:
        if (spot := self._sheet.spot) is None:
            self.action_step(1)
            return
        top, height = self.scroll_offset.y, self.size.height
        ahead = [x for x in self._spots if (x.x - spot.x) * step > 0 and top <= x.y < top + height]
        if ahead:
            self._move_to(min(ahead, key=lambda each: (abs(each.y - spot.y), each.x * step)))

    def action_page(self, pages: int) -> None:
        self.release()
        self._scroll_to_row(self.scroll_offset.y + pages * max(1, self.size.height - 2))

    def action_first(self) -> None:
        self.release()
        self._scroll_to_row(0)

    def action_last(self) -> None:
        self.release()
        self._scroll_to_row(self.max_scroll_y)

    def on_click(self, event: events.Click) -> None:
        if (at := event.get_content_offset(self._sheet)) is None:
            return
        for spot in self._spots:
            if spot.covers(*at):
                self.post_message(self.Followed(spot.link))

    @property
    def _spots(self) -> list[Spot]:
        return self._sheet.laid_out().spots

    def _move_to(self, spot: Spot | None) -> None:
        self._sheet.cursor = self._spots.index(spot) if spot else None
        self._sheet.redraw()
        if spot:
            bottom = max([spot.y, *(y + 1 for _, y in spot.curve)])
            rows = Region(0, spot.top, 1, bottom - spot.top + 1)
            self.scroll_to_region(rows, animate=False, force=True, immediate=True)
        self.post_message(self.Moved())

    def _scroll_to_row(self, y: int) -> None:
        self.scroll_to(y=y, animate=False, force=True, immediate=True)


class _Sheet(Drawing):
    def __init__(self, least_width: int) -> None:
        super().__init__()
        self.cursor: int | None = None  # Among the links.
        self._least_width = least_width
        self._blocks: Sequence[Block] = ()
        self._mine: Container[int | None] = ()
        self._layouts: dict[int, Layout] = {}  # By width.

    @property
    def spot(self) -> Spot | None:
        if self.cursor is None:
            return None
        spots = self.laid_out().spots
        return spots[self.cursor] if self.cursor < len(spots) else None

    def show(self, blocks: Sequence[Block], mine: Container[int | None]) -> None:
        self._blocks, self._mine, self._layouts = blocks, mine, {}
        self.redraw()
        self.refresh(layout=True)

    def laid_out(self, width: int = 0) -> Layout:
        width = max(width or self.size.width, _NARROWEST)
        if width not in self._layouts:
            self._layouts = {width: lay_out(self._blocks, width, self._mine, self._least_width)}
        return self._layouts[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.laid_out(width).canvas.rows)

    def draw(self, canvas: Canvas, height: int) -> None:
        canvas.rows = [row[: canvas.width] for row in self.laid_out(canvas.width).canvas.rows]
        if spot := self.spot:
            for x, y in spot.curve:
                canvas.put(x, y, "•", "accent")
            canvas.put(spot.x, spot.y, spot.text, "lit")
