"""The commentary, half inning by half inning."""

from collections.abc import Sequence
from itertools import groupby

from engine.report.columns import cells, cut, wrap
from engine.report.commentary import Remark
from engine.report.live import GameReport
from engine.report.situation import half_inning
from ttt_tui.widgets.canvas import Canvas, Span
from ttt_tui.widgets.panel import Panel

_MARGIN = 10
_NARROW = 50


class FullPlayByPlay(Panel[GameReport]):
    """The whole game."""

    def draw(self, canvas: Canvas, height: int) -> None:
        for y, line in enumerate(_lines(_spoken(self.report.remarks), canvas.width)):
            canvas.write(0, y, line)


class RecentPlays(Panel[GameReport]):
    """As much of the end of it as fits."""

    def draw(self, canvas: Canvas, height: int) -> None:
        canvas.rule(0, "Play by play")
        room, is_narrow = height - 1, canvas.width < _NARROW
        recent = _spoken(self.report.remarks[-2 * room :])
        lines = _lines(recent, canvas.width, labelled=not is_narrow)
        while len(lines) > room and len(recent) > 1:
            recent = recent[1:]
            lines = _lines(recent, canvas.width, labelled=not is_narrow)
        if len(lines) > room > 0:  # A remark starts with the play itself, so its end is cut.
            margin, (text, style) = lines[room - 1]
            last = cut(f"{text} …", canvas.width - cells(margin[0]))
            lines[room - 1 :] = [[margin, (last, style)]]
        for y, line in enumerate(lines, 1):
            canvas.write(0, y, line)


def _spoken(remarks: Sequence[Remark]) -> list[Remark]:
    return [remark for remark in remarks if remark.text]


def _lines(remarks: Sequence[Remark], width: int, labelled: bool = True) -> list[list[Span]]:
    """Each half inning is named in the margin; or, where that is too wide, each remark marked."""
    lines, margin = [], _MARGIN if labelled else 2
    for (inning, bottom), half in groupby(remarks, lambda each: (each.inning, each.bottom)):
        label = half_inning(inning, bottom, short=True)
        for remark in half:
            style = "accent" if remark.runs else "" if remark.is_play else "muted"
            if not labelled:
                label = "·"
            for text in wrap(remark.text, width - margin):
                lines.append([(label.ljust(margin), "muted"), (text, style)])
                label = ""
    return lines
