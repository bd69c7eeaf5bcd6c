"""One side's scorecard: a line a batter when space is short, and a paper one when it is not."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.events import Click
from textual.geometry import Region
from textual.message import Message

from engine.baseball.field import FIRST, HOME, SECOND, THIRD
from engine.report.columns import cut
from engine.report.live import GameReport
from engine.report.scorecard import BatterLine, Box, Scorecard
from ttt_tui.widgets.canvas import Canvas
from ttt_tui.widgets.panel import Panel

_PAPER, _RULED = 3, 4  # The rows to a batter that a diamond needs; and with a line under it.
_TOTALS = {"AB": "at_bats", "R": "runs", "H": "hits", "BI": "runs_batted_in"}
_REACHED = ("", "¹", "²", "³", "◆")
_HISTORY_ENDS = ("║", "accent")
# For the path to each base: its column and row within a box, its stroke, and its part of a run.
_PATHS = {
    FIRST: (4, 1, "╱", "◤"),
    SECOND: (4, 0, "╲", "◣"),
    THIRD: (3, 0, "╱", "◢"),
    HOME: (3, 1, "╲", "◥"),
}


class ScorecardView(Panel[GameReport]):
    """Follows the batter, unless it has been turned over or moved along since the last play."""

    @dataclass
    class Chosen(Message):
        """A box was clicked."""

        place: int  # Of its play, in the log.

    _boxes: Sequence[tuple[Region, Box]] = ()  # As they were last drawn.
    _turned = False
    _moved = 0
    _limits = (0, 0)  # How far it could move each way when it was last drawn.

    @property
    def card(self) -> Scorecard:
        game, (away, home) = self.report.game, self.report.scorecards
        side = game.fielding if self._turned else game.batting
        return home if side.home else away

    def show_report(self, report: GameReport) -> None:
        self._turned, self._moved = False, 0
        super().show_report(report)

    def turn_over(self) -> None:
        self._turned, self._moved = not self._turned, 0
        self.redraw()

    def move(self, innings: int) -> None:
        self._moved = max(self._limits[0], min(self._limits[1], self._moved + innings))
        self.redraw()

    def on_click(self, event: Click) -> None:
        at = event.get_content_offset(self)
        for region, box in self._boxes:
            if at is not None and region.contains_point(at) and box.place is not None:
                self.post_message(self.Chosen(box.place))

    def draw(self, canvas: Canvas, height: int) -> None:
        card, rows = self.card, max(1, min(_RULED, (height - 1) // 9))
        step = 9 if rows >= _PAPER else 7 if canvas.width > 80 else 6
        shown = max(1, min(len(card.columns), (canvas.width - 15) // step))
        spare = canvas.width - shown * step
        totals = spare >= 18 + 3 * len(_TOTALS)
        left = min(26, spare - 3 * len(_TOTALS) if totals else spare)
        first = self._first_column(shown)

        canvas.rule(0, cut(card.side.team.short_title, left - 2))
        for slot, entries in enumerate(card.order):
            y = 1 + slot * rows
            if rows == _RULED:
                canvas.rule(y + _PAPER)
            is_up = card.at_bat is not None and card.at_bat[1] == slot
            for line, entry in enumerate(_fitting(entries, min(rows, _PAPER))):
                mark = "↳" if entry.inning else ""
                if line == 1 and entry is not entries[1]:
                    mark = "…↳"  # Those before him did not fit.
                _name(canvas, y + line, left, entry, mark, entry is entries[-1], is_up)
                if totals:
                    stats = entry.appearance.stats
                    figures = "".join(f"{getattr(stats, name):3}" for name in _TOTALS.values())
                    canvas.put(left + shown * step, y + line, figures)
        if totals:
            canvas.put(left + shown * step, 0, "".join(f"{x:>3}" for x in _TOTALS), "muted")

        self._boxes = drawn = []
        for place, column in enumerate(card.columns[first : first + shown]):
            x = left + place * step
            canvas.put(x + (4 if rows >= _PAPER else 1) - 1, 0, f" {column.inning} ", "muted")
            for slot in range(9):
                box, y = column.boxes.get(slot), 1 + slot * rows
                if box:
                    drawn.append((Region(x, y, step, rows), box))
                if rows >= _PAPER:
                    _paper_box(canvas, x, y, box, rows == _RULED, slot)
                else:
                    _line_box(canvas, x, y, box, _fitting(card.order[slot], min(rows, _PAPER)))
        if first:
            canvas.put(left - 1, 0, "◂", "accent")
        if any(column.boxes for column in card.columns[first + shown :]):
            canvas.put(left + shown * step - 1, 0, "▸", "accent")

    def _first_column(self, shown: int) -> int:
        columns = self.card.columns
        latest = max((place for place, each in enumerate(columns) if each.boxes), default=0)
        usual = max(0, latest + 1 - shown)
        self._limits = (-usual, 0)
        return max(0, usual + self._moved)


def _fitting(entries: list[BatterLine], lines: int) -> list[BatterLine]:
    """If not everyone fits: the starter and the latest substitutes, or only the man who is in."""
    if len(entries) <= lines:
        return entries
    return [entries[0], *entries[1 - lines :]] if lines > 1 else entries[-1:]


def _name(
    canvas: Canvas, y: int, width: int, entry: BatterLine, mark: str, is_in: bool, is_up: bool
) -> None:
    positions = entry.positions if width > 20 else entry.positions.rpartition("-")[2]
    positions = positions[-5:]
    name = mark + entry.appearance.player.short_name
    style = "muted" if not is_in else "accent" if is_up else ""
    canvas.put(0, y, "▸" if is_up and is_in else " ", "accent")
    canvas.put(1, y, cut(name, width - len(positions) - 3), style)
    canvas.right(width - 1, y, positions, "muted")


def _result_style(box: Box) -> str:
    return "good" if box.is_hit else "title" if box.reached else ""


def _line_box(canvas: Canvas, x: int, y: int, box: Box | None, named: list[BatterLine]) -> None:
    """The turn of a man whose name has made way for his substitute's is in brackets."""
    if box is None:
        canvas.put(x + 1, y, "·", "rule")
        return
    edge = "*" if box.overruled else "»" if box.new_pitchers else "│" if box.substitute else " "
    canvas.put(x, y, *(_HISTORY_ENDS if box.follows_history else (edge, "bad")))
    if not box.result:
        canvas.put(x + 1, y, " ▸ ", "lit")
        return
    if box.batter and all(box.batter is not each.appearance.player for each in named):
        canvas.put(x, y, f"({_squeezed(box.result, 4)})", "muted")
        if box.follows_history:
            canvas.put(x, y, *_HISTORY_ENDS)
        return
    mark = "×" if box.out_at else _REACHED[box.reached]
    result = _squeezed(box.result, 5 - len(mark))
    style = "accent" if box.scored else "bad" if box.out_at else "muted"
    canvas.write(x + 1, y, [(result, _result_style(box)), (mark, style)])


def _paper_box(canvas: Canvas, x: int, y: int, box: Box | None, ruled: bool, slot: int) -> None:
    """Eight columns and three rows, after a line on the left."""
    paper = " shade" if slot % 2 and not ruled else ""
    edge = ("┃", "title") if box and box.substitute else ("│", "rule")
    if box and box.follows_history:
        edge = _HISTORY_ENDS
    for row in range(_PAPER):
        canvas.write(x, y + row, [edge, (" " * 8, paper)])
    if ruled:
        canvas.put(x, y + _PAPER, "┼" if slot < 8 else "┴", "rule")
    x += 1
    for base, (across, down, stroke, filled) in _PATHS.items():
        if box and box.scored:
            mark = filled, "accent"
        elif box and base <= box.reached:
            mark = stroke, "accent"
        elif box and base == box.out_at:
            mark = "×", "bad bold"
        else:
            mark = "·" if box and box.reached else stroke, "rule"
        canvas.put(x + across, y + down, mark[0], mark[1] + paper)
    if box is None:
        return
    for base, note in box.notes.items():
        across, down, *_ = _PATHS[base]
        text = _squeezed(note, 3)
        start = x + 5 if across == 4 else x + 3 - len(text)
        canvas.put(start, y + down, text, ("bad" if base == box.out_at else "muted") + paper)
    if box.out:
        canvas.put(x + 5, y + 1, f"({box.out})", "bad" + paper)
    result, driven_in = _squeezed(box.result, 7), "•" * box.runs_batted_in
    start = x + min((9 - len(result)) // 2, 8 - len(result + driven_in))
    canvas.write(
        start, y + 2, [(result, _result_style(box) + paper), (driven_in, "accent" + paper)]
    )
    if not box.result:
        canvas.put(x + 1, y + 2, "at bat", "lit")
    if box.overruled:
        canvas.put(x, y + 2, "*", "bad bold" + paper)
    if box.ends_inning and ruled:
        canvas.put(x + 7, y + 2, "╱", "muted")
    if box.new_pitchers and ruled and slot:
        canvas.put(x, y - 1, "━" * 8, "bad")
        share = max(1, 8 // len(box.new_pitchers) - 1)
        names = "".join("»" + cut(each.short_name, share) for each in box.new_pitchers)
        canvas.put(x, y - 1, cut(names, 8), "bad")
    elif box.new_pitchers:
        canvas.put(x - 1, y, "»", "bad bold")


def _squeezed(notation: str, width: int) -> str:
    """6-4-3 as 643, if it must be."""
    return notation if len(notation) <= width else notation.replace("-", "")[:width]
