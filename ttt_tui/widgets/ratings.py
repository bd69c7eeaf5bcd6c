"""A card's ratings as spans of text, in the manual's notation."""

from collections.abc import Set

from engine.report.columns import pack
from engine.rulebooks.card_rows import CardCell, CardRow
from ttt_tui import chart_card_layout
from ttt_tui.widgets.canvas import Span, span_width


def inline(
    row: CardRow, width: int, readings: Set[str] = frozenset(), title: str = ""
) -> list[list[Span]]:
    """A card's cells as `HR 1-3-2:14`, one after another. Each line ends with a gap."""

    def spans(cell: CardCell) -> list[Span]:
        if not readings.isdisjoint(cell.lit_by):
            return [(f"{cell.label} {cell.value}", "lit")]
        return [(f"{cell.label} ", "muted"), (cell.value, "")]

    cells = [spans(cell) for cell in row.cells]
    if title:
        cells.insert(0, [(f"{title}:", "muted")])
    tight = pack(cells, span_width, width, 1)
    gap = 2 if len(pack(cells, span_width, width, 2)) == len(tight) else 1
    return [
        [span for cell in line for span in (*cell, (" " * gap, ""))]
        for line in pack(cells, span_width, width, gap)
    ]


def charted(row: CardRow, width: int, readings: Set[str] = frozenset()) -> list[list[Span]]:
    """A column's boxes; nothing, if the card has none or they are too wide."""
    lines = (
        list(map(styled_boxes, chart_card_layout.flat([row], width, readings))) if row.boxes else []
    )
    return lines if all(span_width(line) <= width for line in lines) else []


def styled_boxes(line: chart_card_layout.BoxLine) -> list[Span]:
    return [(text, "muted" if look == "label" else f"box-{look}") for text, look in line]
