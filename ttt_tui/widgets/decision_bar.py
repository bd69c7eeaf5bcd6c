"""The choices that are open now, each with its key. A click works as well."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.events import Click
from textual.message import Message

from engine.baseball.log import Call
from engine.manager.odds.calls import purpose_of
from engine.report.columns import cut, pack
from engine.text.prose import write_chance
from ttt_tui.widgets.canvas import Canvas, Drawing, Span, span_width

# The gap between offers, whether keys lose their padding, and whether odds are shown.
_LAYOUTS = (
    (3, False, True),
    (2, False, True),
    (1, True, True),
    (2, False, False),
    (1, True, False),
)
_SUREST = 0.99  # Judged: a sample cannot show that a call is certain.


class Offer(NamedTuple):
    key: str
    label: str
    action: str  # The screen's, as in a binding.
    call: Call | None = None  # If it has odds.


class DecisionBar(Drawing):
    @dataclass
    class Chosen(Message):
        offer: Offer

    offers: Sequence[Offer] = ()
    odds: dict[Call, float]

    def __init__(self) -> None:
        super().__init__()
        self.odds = {}

    def show(self, offers: Sequence[Offer], odds: dict[Call, float]) -> None:
        """An offer whose odds are still to come keeps room for them."""
        self.offers, self.odds = offers, odds
        self.redraw()

    def draw(self, canvas: Canvas, height: int) -> None:
        for x, y, spans, _ in self._places():
            canvas.write(x, y, spans)

    def on_click(self, event: Click) -> None:
        if (at := event.get_content_offset(self)) is None:
            return
        for x, y, spans, offer in self._places():
            if at.y == y and x <= at.x < x + span_width(spans):
                self.post_message(self.Chosen(offer))

    def _places(self) -> Iterator[tuple[int, int, list[Span], Offer]]:
        """The roomiest layout that fits. A figure never goes without the words that name it."""
        width, height = self.size
        for gap, terse, with_odds in _LAYOUTS:
            buttons = [(self._button(offer, terse, with_odds), offer) for offer in self.offers]
            lines = pack(buttons, lambda button: span_width(button[0]), width, gap)
            if len(lines) <= height:
                break
        for y, line in enumerate(lines):
            x = 0
            for spans, offer in line:
                yield x, y, spans, offer
                x += span_width(spans) + gap

    def _button(self, offer: Offer, terse: bool, with_odds: bool) -> list[Span]:
        key = offer.key if terse else f" {offer.key} "
        spans = [(key, "key"), (" " + cut(offer.label, self.size.width - 8), "bold")]
        if offer.call and with_odds:
            chance = self.odds.get(offer.call)
            figure = "" if chance is None else write_chance(min(_SUREST, chance))
            spans.append((f" {figure:>3} {purpose_of(offer.call).words}", "muted"))
        return spans
