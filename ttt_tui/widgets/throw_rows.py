"""Lays out a play's throws: the dice down the left, and beside each its card or its meaning."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from itertools import dropwhile, groupby, takewhile, zip_longest
from typing import NamedTuple

from engine.report.columns import cells, cut, fit, wrap
from engine.report.explanation import Reason, Throw
from engine.report.play_view import CardInPlay, PlayView, readings_of
from ttt_tui.chart_card_layout import rolled_line
from ttt_tui.strip_layout import strip_line
from ttt_tui.widgets.canvas import Line, span_width
from ttt_tui.widgets.dice import large_dice, small_dice
from ttt_tui.widgets.ratings import charted, inline, styled_boxes

_LABEL = 10
_SMALL_DICE, _LARGE_DICE = 14, 32


class Priority(IntEnum):
    """Where there is no room, the row with the lowest goes first."""

    SPACE = auto()
    DETAIL = auto()  # The steps of a throw that is drawn on a card.
    IDLE_THROW = auto()
    UNUSED_CARD = auto()
    MEANING = auto()  # The whole of it. The result alone is needed as much as its throw.
    NOTATION = auto()
    ADJUSTMENT = auto()  # Why a sentence's figure is not the card's.
    THROW = auto()
    CARD = auto()


class ThrowRow(NamedTuple):
    lines: list[Line]
    priority: Priority
    place: int  # Of the throw that it belongs to.
    instead: "ThrowRow | None" = None  # A shorter one to stand for it, if it has to go.


class DiceStyle(NamedTuple):
    has_pips: bool
    is_lettered: bool


def fitted(rows: list[ThrowRow], height: int) -> list[ThrowRow]:
    """The rows that fit. Nothing is cut in the middle: a row is whole, shortened or gone."""
    rows = list(rows)
    while rows and sum(len(row.lines) for row in rows) > height:
        least = min(rows, key=lambda row: row.priority)
        if least.instead is None:
            rows.remove(least)
        else:
            rows[rows.index(least)] = least.instead
    return rows


def without_detail(rows: list[ThrowRow]) -> list[ThrowRow]:
    """Of the steps of a throw that is drawn on a card, only the adjustments stay."""
    kept = (row.instead if row.priority is Priority.DETAIL else row for row in rows)
    return [row for row in kept if row]


def _reads_its_own_throw(reason: Reason) -> bool:
    return not reason.rereads


class ThrowRows:
    def __init__(
        self,
        play: PlayView,
        width: int,
        style: DiceStyle,
        *,
        whole_charts: bool,
        every_step: bool = False,
    ) -> None:
        """With `every_step`, each step has its own line, even one that came to nothing."""
        self._play, self._width, self._style = play, width, style
        self._whole_charts, self._every_step = whole_charts, every_step
        self._column = _LABEL + (_LARGE_DICE if style.has_pips else _SMALL_DICE)
        self._room = width - self._column

    def rows(self) -> list[ThrowRow]:
        play = self._play
        rows: list[ThrowRow] = []
        for place, throw in enumerate(play.explanation.throws):
            card = self._card_of(place, throw)
            if self._style.has_pips and card and rows:  # Or one throw's dice would touch the next.
                rows.append(ThrowRow([[]], Priority.SPACE, place))
            rows += self._on_card(place, throw, card) if card else [self._plain(place, throw)]
            if card is play.batter and card.strip:
                rows += self._pitcher_who_did_not_throw(place)
            if self._every_step:
                rows += self._read_again(place, throw)
        return rows

    def _card_of(self, place: int, throw: Throw) -> CardInPlay | None:
        """The card that a throw landed on."""
        readings = readings_of(throw.answer)
        for card in (self._play.batter, self._play.pitcher):
            on_a_box = any(not readings.isdisjoint(box.lit_by) for box in card.row.boxes)
            if on_a_box or (card.strip and card.strip.place == place):
                return card
        return None

    def _on_card(self, place: int, throw: Throw, card: CardInPlay) -> Iterator[ThrowRow]:
        picture, reasons = self._picture(card), self._reasons(throw)
        if self._style.has_pips:
            lines = [self._notation(card, self._room), *picture]
            if len(lines) < 3:
                lines, reasons = lines + reasons[:1], reasons[1:]
            yield ThrowRow(self._beside(throw, lines, large=True), Priority.CARD, place)
        else:
            yield ThrowRow([self._notation(card, self._width)], Priority.NOTATION, place)
            yield ThrowRow(self._beside(throw, picture), Priority.CARD, place)
        if reasons:
            adjustments = self._adjustments(throw)
            short = ThrowRow(adjustments, Priority.ADJUSTMENT, place) if adjustments else None
            yield ThrowRow(self._indented(reasons), Priority.DETAIL, place, short)

    def _adjustments(self, throw: Throw) -> list[Line]:
        """Under the throw's card or its meaning, or from the margin if that saves a line."""
        text, style = "; ".join(throw.adjustments), "muted" if throw.is_idle else ""
        if not text:
            return []
        if cells(text) <= self._room:
            return self._indented([[(text, style)]])
        return [[(line, style)] for line in wrap(text, self._width)]

    def _pitcher_who_did_not_throw(self, place: int) -> Iterator[ThrowRow]:
        """His ratings still count: for strikeouts, or in a check that needs no die of its own."""
        card = self._play.pitcher
        if card.strip and card.strip.place is not None:
            return
        if self._style.has_pips:
            notation = self._indented([self._notation(card, self._room)])
        else:
            notation = [self._notation(card, self._width)]
        yield ThrowRow(notation, Priority.NOTATION if card.strip else Priority.UNUSED_CARD, place)
        if card.strip:
            note = "Check: the same d20" if card.strip.landed else "Check: no throw needed"
            line = [
                (fit(note, self._column), "muted"),
                *styled_boxes(strip_line(card.strip, self._room)),
            ]
            yield ThrowRow([line], Priority.CARD, place)

    def _plain(self, place: int, throw: Throw) -> ThrowRow:
        reasons, large = self._reasons(throw), self._style.has_pips and place == 0
        lines = self._beside(throw, [[], *reasons] if large else reasons, large)
        if throw.is_idle:
            brief = self._beside(throw, [[(self._brief(throw), "muted")]])
            if lines == brief:
                lines = brief + self._adjustments(throw)
            short = ThrowRow(self._idle_line(throw), Priority.IDLE_THROW, place)
            return ThrowRow(lines, Priority.IDLE_THROW, place, short if len(lines) > 1 else None)
        if len(lines) == 1:
            return ThrowRow(lines, Priority.THROW, place)
        short = ThrowRow(self._beside(throw, [[(self._brief(throw), "")]]), Priority.THROW, place)
        return ThrowRow(lines, Priority.MEANING, place, short)

    def _idle_line(self, throw: Throw) -> list[Line]:
        """Its adjustments replace its reading, which without them could contradict the card."""
        text = f"no effect; {'; '.join(throw.adjustments)}"
        if not throw.adjustments or cells(text) > self._room:
            text = self._brief(throw)
        return self._beside(throw, [[(text, "muted")]])

    def _picture(self, card: CardInPlay) -> list[Line]:
        if card.strip:
            return [styled_boxes(strip_line(card.strip, self._room))]
        readings = self._play.readings
        whole = charted(card.row, self._room, readings) if self._whole_charts else []
        return whole or [styled_boxes(rolled_line(card.row, self._room, readings))]

    def _notation(self, card: CardInPlay, width: int) -> Line:
        """His name, the line of his card that is in play, and its ratings."""
        ratings = next(iter(inline(card.drawn_row, width - _LABEL, self._play.readings)), [])
        room = width - span_width(ratings[:-1])
        name, title = card.player.short_name, f" ({card.row.title})"
        if cells(name + title) >= room:
            name, title = cut(name, room - 1), ""
        gap = max(1, min(self._column, room) - cells(name + title))
        if self._style.has_pips:
            gap = min(gap, 2)
        return [(name, "bold"), (title, "muted"), (" " * gap, ""), *ratings[:-1]]

    def _reasons(self, throw: Throw) -> list[Line]:
        if self._every_step:
            return self._wrapped(takewhile(_reads_its_own_throw, throw.reasons))
        text = "; ".join(each.text for each in throw.main_reasons)
        if cells(text) > self._room:
            if not throw.is_idle:  # Run together over several lines, the steps are hard to follow.
                return self._wrapped(throw.main_reasons)
            text = self._brief(throw)
        return self._wrapped([Reason(text, throw.is_idle)] if text else [])

    def _read_again(self, place: int, throw: Throw) -> Iterator[ThrowRow]:
        """The steps that go back to an earlier throw, each beside that throw's name."""
        later = dropwhile(_reads_its_own_throw, throw.reasons)
        for label, reasons in groupby(later, key=lambda each: each.rereads or throw.label):
            first, *rest = self._wrapped(reasons)
            name = fit(f"{fit(label, _LABEL - 1)} read again", self._column), "muted"
            yield ThrowRow([[name, *first], *self._indented(rest)], Priority.DETAIL, place)

    def _wrapped(self, reasons: Iterable[Reason]) -> list[Line]:
        return [
            [(line, "muted" if each.is_idle else "")]
            for each in reasons
            for line in wrap(each.text, self._room)
        ]

    def _brief(self, throw: Throw) -> str:
        """A throw's own reading, as fully as one line allows."""
        for last in (throw.own_reasons or throw.main_reasons)[-1:]:
            for text in (last.text, *last.shorter):
                if 0 < cells(text) <= self._room:
                    return text
        return "no effect" if throw.is_idle else "y shows its steps"

    def _beside(self, throw: Throw, lines: list[Line], large: bool = False) -> list[Line]:
        label = fit(throw.label, _LABEL - 1) + " ", "muted"
        if large and throw.faces:
            top, middle, bottom = large_dice(throw.faces, self._style.is_lettered)
            blank = " " * _LABEL, ""
            left = [[blank, *top], [label, *middle], [blank, *bottom]]
        elif throw.faces:
            left = [[label, *small_dice(throw.faces, self._style.is_lettered)]]
        else:
            left = [[(throw.label, "muted")]]
        return [
            [*(dice or ()), (" " * (self._column - span_width(dice or ())), ""), *(line or ())]
            for dice, line in zip_longest(left, lines)
        ]

    def _indented(self, lines: list[Line]) -> list[Line]:
        return [[(" " * self._column, ""), *line] for line in lines]
