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


class _Layout(NamedTuple):
    gap: int
    pads_keys: bool = True
    is_short: bool = False


_LAYOUTS = (
    _Layout(3),
    _Layout(2),
    _Layout(1, pads_keys=False),
    _Layout(2, pads_keys=False, is_short=True),
    _Layout(1, pads_keys=False, is_short=True),
)
# Any other call's figure is the chance that it works, which a crowded bar need not say.
_ALWAYS_NAMED = (Call.SWING, Call.GREEN_LIGHT)
_SUREST = 0.99  # Judged: a sample cannot show that a call is certain.


class Offer(NamedTuple):
    key: str
    label: str
    action: str  # The screen's, as in a binding.
    call: Call | None = None  # If it has odds.
    short_label: str = ""  # For a crowded bar.


_MORE = Offer("Ctrl+P", "More", "app.commands")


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
        layout, lines = self._arranged()
        for y, line in enumerate(lines):
            x = 0
            for offer in line:
                spans = self._button(offer, layout)
                yield x, y, spans, offer
                x += span_width(spans) + layout.gap

    def _arranged(self) -> tuple[_Layout, list[list[Offer]]]:
        """The roomiest layout that fits. If none does, the last offers with no chance give way."""
        offers = list(self.offers)
        for layout in _LAYOUTS:
            if len(lines := self._lines(offers, layout)) <= self.size.height:
                return layout, lines
        offers.append(_MORE)
        lines = self._lines(offers, layout)
        for offer in reversed(self.offers[1:]):
            if offer.call is None and len(lines) > self.size.height:
                offers.remove(offer)
                lines = self._lines(offers, layout)
        return layout, lines

    def _lines(self, offers: list[Offer], layout: _Layout) -> list[list[Offer]]:
        def width(offer: Offer) -> int:
            return span_width(self._button(offer, layout))

        return pack(offers, width, self.size.width, layout.gap)

    def _button(self, offer: Offer, layout: _Layout) -> list[Span]:
        key = f" {offer.key} " if layout.pads_keys else offer.key
        label = offer.short_label if layout.is_short and offer.short_label else offer.label
        spans = [(key, "key"), (" " + cut(label, self.size.width - 8), "bold")]
        if offer.call:
            chance = self.odds.get(offer.call)
            figure = "" if chance is None else write_chance(min(_SUREST, chance))
            spans.append((f" {figure:>3}", "muted"))
            if not layout.is_short or offer.call in _ALWAYS_NAMED:
                spans.append((f" {purpose_of(offer.call).words}", "muted"))
        return spans
