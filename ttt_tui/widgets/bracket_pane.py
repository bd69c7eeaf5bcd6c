"""A bracket that scrolls, with a cursor that moves among its teams and games."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import ScrollableContainer
from textual.geometry import Region

from engine.report.columns import cells
from engine.report.links import Link
from ttt_tui.keys import in_order
from ttt_tui.widgets.bracket import Bracket
from ttt_tui.widgets.page_layout import Spot
from ttt_tui.widgets.page_view import PageView

_SAME_ROUND = 12  # Names that start within this many cells of each other.


class BracketPane(ScrollableContainer):
    """It has the keys of a `PageView`, and posts its messages."""

    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("down", "step(1)", "Names", key_display="↑↓", tooltip="Move among the names"),
        Binding("up", "step(-1)", show=False),
        Binding("right", "across(1)", show=False),
        Binding("left", "across(-1)", show=False),
    )

    def __init__(self, bracket: Bracket) -> None:
        super().__init__(bracket)
        self._bracket = bracket

    @property
    def link(self) -> Link | None:
        return spot.link if (spot := self._bracket.spot) else None

    def action_step(self, rows: int) -> None:
        """To the next name in the round. Up from its first takes the cursor off."""
        if (spot := self._bracket.spot) is None:
            self._start_or_scroll(rows)
            return
        ahead = [x for x in self._bracket.spots if (x.y - spot.y) * rows > 0]
        ahead = [x for x in ahead if abs(x.x - spot.x) <= _SAME_ROUND]
        if ahead or rows < 0:
            self._move_to(min(ahead, key=lambda each: each.y * rows, default=None))
        else:
            self.scroll_relative(y=rows, animate=False)

    def action_across(self, step: int) -> None:
        if (spot := self._bracket.spot) is None:
            self._start_or_scroll(1)
        elif ahead := [x for x in self._bracket.spots if (x.x - spot.x) * step > _SAME_ROUND]:
            self._move_to(min(ahead, key=lambda each: (each.x * step, abs(each.y - spot.y))))
        else:
            self.scroll_relative(x=step * _SAME_ROUND, animate=False)

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self._bracket)
        for spot in self._bracket.spots:
            if at is not None and spot.covers(*at):
                self.post_message(PageView.Followed(spot.link))

    def _start_or_scroll(self, rows: int) -> None:
        window = Region(*self.scroll_offset, *self.size)
        in_view = [each for each in self._bracket.spots if window.contains(each.x, each.y)]
        if in_view and rows > 0:
            self._move_to(min(in_view, key=lambda each: (each.x // _SAME_ROUND, each.y)))
        else:
            self.scroll_relative(y=rows, animate=False)

    def _move_to(self, spot: Spot | None) -> None:
        self._bracket.cursor = (spot.x, spot.y) if spot else None
        self._bracket.redraw()
        if spot:
            left = max(0, spot.x - _SAME_ROUND)
            around = Region(left, spot.top, spot.x - left + cells(spot.text) + _SAME_ROUND, 3)
            self.scroll_to_region(around, animate=False)
        self.post_message(PageView.Moved())
