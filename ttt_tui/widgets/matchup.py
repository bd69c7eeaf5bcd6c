"""The two cards in play: those coming up, and how any card's cells are set out."""

from collections.abc import Set

from rich.cells import cell_len
from textual.geometry import Size

from engine.baseball.stats import write_innings
from engine.report.columns import cut, pack
from engine.report.players import batting_figures, pitching_figures
from engine.rulebooks.card_rows import CardCell, CardRow
from ttt_tui import chart_card_layout
from ttt_tui.widgets.canvas import Canvas, Span, span_width
from ttt_tui.widgets.panel import Panel

_ROOMY = Size(54, 7)


class Matchup(Panel):
    def draw(self, canvas: Canvas, height: int) -> None:
        game = self.report.game
        if game.over:
            canvas.rule(0, "Decisions")
            for y, note in enumerate(self.report.box.decisions, 1):
                canvas.write(0, y, [(f"{note.label}  ", "accent"), (note.text, "")])
            return
        (batter, batting), (pitcher, pitching) = self.report.coming.cards
        stats, outing = game.batter.stats, game.fielding.outing
        today = f"{stats.hits} for {stats.at_bats}", f"{outing.faced} faced"
        if height < _ROOMY.height or canvas.width < _ROOMY.width:
            rows = (height - 1) // 2
            canvas.rule(0, cut(f"{batter.short_name} ({batter.bats})", canvas.width - 10))
            canvas.right(canvas.width, 0, f" {today[0]}", "muted")
            y = _draw_lines(canvas, 1, inline(batting, canvas.width)[:rows])
            canvas.rule(y, cut(f"{pitcher.short_name} ({pitcher.throws})", canvas.width - 10))
            canvas.right(canvas.width, y, f" {today[1]}", "muted")
            _draw_lines(canvas, y + 1, inline(pitching, canvas.width))
            return
        canvas.rule(0, "Up now")
        rows = (height - 3) // 2
        work = f"{write_innings(outing.outs)} IP, {outing.runs} R, {today[1]}"
        y = 1
        for player, row, hand, real, so_far in (
            (batter, batting, batter.bats, batting_figures(batter)[0], today[0]),
            (pitcher, pitching, pitcher.throws, pitching_figures(pitcher)[0], work),
        ):
            season = " ".join(real.split())
            canvas.write(0, y, [(player.name, "bold"), (f" ({hand})  {season}", "muted")])
            canvas.right(canvas.width, y, f" {so_far}")
            lines = charted(row, canvas.width)
            if not 0 < len(lines) <= rows:
                lines = stacked(row, canvas.width)[:rows]
            y = _draw_lines(canvas, y + 1, lines)


def inline(row: CardRow, width: int, readings: Set[str] = frozenset()) -> list[list[Span]]:
    """A card's cells as `HR 1-3-2:14`, one after another."""

    def spans(cell: CardCell) -> list[Span]:
        if is_lit(cell, readings):
            return [(f"{cell.label} {cell.value}", "lit")]
        return [(f"{cell.label} ", "muted"), (cell.value, "")]

    cells = [spans(cell) for cell in row.cells]
    tight = pack(cells, span_width, width, 1)
    gap = 2 if len(pack(cells, span_width, width, 2)) == len(tight) else 1
    return [
        [span for cell in line for span in (*cell, (" " * gap, ""))]
        for line in pack(cells, span_width, width, gap)
    ]


def stacked(row: CardRow, width: int, readings: Set[str] = frozenset()) -> list[list[Span]]:
    """A card's cells with each label over its value."""

    def size(cell: CardCell) -> int:
        return max(cell_len(cell.label), cell_len(cell.value))

    lines: list[list[Span]] = []
    for cells in pack(row.cells, size, width, 1):
        spare = (width + 1 - sum(size(cell) + 1 for cell in cells)) // len(cells)
        labels: list[Span] = []
        values: list[Span] = []
        for cell in cells:
            lit, room = is_lit(cell, readings), size(cell) + min(spare, 4)
            labels += [(cell.label.center(room), "lit" if lit else "muted shade"), (" ", "")]
            values += [(cell.value.center(room), "lit" if lit else "shade"), (" ", "")]
        lines += [labels, values]
    return lines


def charted(row: CardRow, width: int, readings: Set[str] = frozenset()) -> list[list[Span]]:
    """A column's boxes; nothing, if the card has none or they are too wide."""
    lines = (
        list(map(styled_boxes, chart_card_layout.flat([row], width, readings))) if row.boxes else []
    )
    return lines if all(span_width(line) <= width for line in lines) else []


def styled_boxes(line: chart_card_layout.BoxLine) -> list[Span]:
    return [(text, "muted" if look == "label" else f"box-{look}") for text, look in line]


def is_lit(cell: CardCell, readings: Set[str]) -> bool:
    return not readings.isdisjoint(cell.lit_by)


def _draw_lines(canvas: Canvas, y: int, lines: list[list[Span]]) -> int:
    for offset, line in enumerate(lines):
        canvas.write(0, y + offset, line)
    return y + len(lines)
