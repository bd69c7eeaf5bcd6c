"""The play just made: the cards, the dice, what each throw meant, and what happened."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len

from engine.report.columns import cut, pack, wrap
from engine.report.explanation import Throw
from engine.report.live import PlayView
from engine.rulebooks.card_rows import CardRow
from ttt_tui.chart_card_layout import rolled_line
from ttt_tui.widgets.canvas import Canvas, Span, span_width
from ttt_tui.widgets.dice import large_dice, small_dice
from ttt_tui.widgets.matchup import charted, inline, is_lit, stacked, styled_boxes
from ttt_tui.widgets.panel import Panel

Lines = list[list[Span]]

_LABEL = 10
_LARGE_DICE = 32
_NARROWEST_PROSE = 24


class LastPlay(Panel):
    """Shows the richest form that fits. The words come first, so they are never cut off."""

    def draw(self, canvas: Canvas, height: int) -> None:
        report, width = self.report, canvas.width
        canvas.rule(
            0, "Play ball" if not report.last else "Last play" if report.latest else "This play"
        )
        lines = list(self._words(width))
        if report.last:
            forms = list(_forms(report.last, width))
            lines += next((each for each in forms if len(lines + each) < height), forms[-1])
        elif not lines:
            how, *primer = report.welcome
            lines = [[(line, "bold")] for line in wrap(how, width)]
            lines += [[(line, "")] for each in primer for line in wrap(each, width)]
        for y, line in enumerate(lines, 1):
            canvas.write(0, y, line)

    def _words(self, width: int) -> Iterator[list[Span]]:
        latest = self.report.latest
        plays = " ".join(each.text for each in latest if each.is_play)
        style = "accent" if any(each.runs for each in latest) else "bold"
        yield from ([(line, style)] for line in wrap(plays, width))
        changes = " ".join(each.text for each in latest if not each.is_play)
        yield from ([(line, "title")] for line in wrap(changes, width))


def _forms(play: PlayView, width: int) -> Iterator[Lines]:
    """The ways to draw a play, from the tallest down."""
    if not play.throws:
        yield []
        return
    pips = [line for throw in play.throws for line in _large(throw, width)]
    mixed = [
        line
        for throw in play.throws
        for line in (_large if len(throw.faces) > 1 else _small)(throw, width)
    ]
    numbers = [line for throw in play.throws for line in _small(throw, width)]
    tables, strips = _tables(play, width), _strips(play, width)
    yield [[], *tables, *pips]
    yield tables + pips
    yield tables + mixed
    yield strips + mixed
    yield tables + numbers
    yield strips + numbers
    yield _lights(play) + numbers
    yield numbers
    # A long play runs its throws together, and at worst gives up the first: the last decided it.
    for first in range(len(play.throws)):
        yield _run_on(play.throws[first:], width)


def _run_on(throws: Sequence[Throw], width: int) -> Lines:
    words = [
        word
        for throw in throws
        if throw.faces
        for word in (
            [(f"{throw.label} ", "muted"), *small_dice(throw.faces)],
            *([(word, "")] for word in _meaning(throw).split()),
        )
    ]
    lines = pack(words, span_width, width, 1)
    return [[span for word in line for span in (*word, (" ", ""))] for line in lines]


def _tables(play: PlayView, width: int) -> Lines:
    return [
        line
        for player, row in play.cards
        for card in [charted(row, width, play.readings) or stacked(row, width, play.readings)]
        for line in ([(player.name, "")], *card)
    ]


def _strips(play: PlayView, width: int) -> Lines:
    """Each card on one line. One that is too long loses the cells furthest from the lit one."""
    strips: Lines = []
    for player, row in play.cards:
        name = cut(player.short_name, _LABEL - 1)
        name += " " * (_LABEL - cell_len(name))
        if row.boxes:
            rolled = styled_boxes(rolled_line(row, width - _LABEL, play.readings))
            strips += [[(name, ""), *rolled]] if rolled else []
            continue
        cells = list(row.cells)
        while len(lines := inline(CardRow("", tuple(cells)), width - _LABEL, play.readings)) > 1:
            lit = [place for place, cell in enumerate(cells) if is_lit(cell, play.readings)]
            cells.pop(0 if lit and 2 * lit[-1] >= len(cells) else -1)
        strips += [[(name, ""), *line] for line in lines]
    return strips


def _lights(play: PlayView) -> Lines:
    """Only the lit cells of both cards, on one line."""
    line = [
        span
        for player, row in play.cards
        for cell in row.cells
        if is_lit(cell, play.readings)
        for span in (
            (f"{player.short_name} ", ""),
            (f"{cell.label} {cell.value}", "lit"),
            ("  ", ""),
        )
    ]
    return [line] if line else []


def _small(throw: Throw, width: int) -> Lines:
    start = [(cut(throw.label, _LABEL - 1).ljust(_LABEL), "muted"), *small_dice(throw.faces)]
    return _beside([start], _LABEL + 15, _meaning(throw), width)


def _large(throw: Throw, width: int) -> Lines:
    if not throw.faces:
        return _small(throw, width)
    label, dice = [[(throw.label, "muted")]], large_dice(throw.faces)
    if width - _LARGE_DICE < _NARROWEST_PROSE:
        return _beside(label, _LABEL, _meaning(throw), width) + dice
    return label + _beside(dice, _LARGE_DICE, _meaning(throw), width)


def _beside(dice: Lines, column: int, meaning: str, width: int) -> Lines:
    column = max(column, span_width(dice[0]) + 1)
    words = wrap(meaning, width - column)
    words = [""] * ((len(dice) - len(words)) // 2) + words
    return [
        [*(row or ()), (" " * (column - span_width(row or ())), ""), (text or "", "")]
        for row, text in zip_longest(dice, words)
    ]


def _meaning(throw: Throw) -> str:
    return "; ".join(each.text for each in throw.reasons)
