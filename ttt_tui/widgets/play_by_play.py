"""The commentary, half inning by half inning."""

from itertools import groupby

from engine.report.columns import wrap
from engine.report.commentary import Remark
from engine.text.prose import ordinal
from ttt_tui.widgets.canvas import Canvas, Span
from ttt_tui.widgets.panel import Panel

_MARGIN = 10


class FullPlayByPlay(Panel):
    """The whole game."""

    def draw(self, canvas: Canvas, height: int) -> None:
        for y, line in enumerate(_lines(self.report.remarks, canvas.width)):
            canvas.write(0, y, line)


class RecentPlays(Panel):
    """As much of the end of it as fits."""

    def draw(self, canvas: Canvas, height: int) -> None:
        if height > 1:
            canvas.rule(0, "Play by play")
            recent = self.report.remarks[1 - height :]
            while len(lines := _lines(recent, canvas.width)) >= height and len(recent) > 1:
                recent = recent[1:]
            for y, line in enumerate(lines, 1):
                canvas.write(0, y, line)


def _lines(remarks: list[Remark], width: int) -> list[list[Span]]:
    lines = []
    for (inning, bottom), half in groupby(remarks, lambda each: (each.inning, each.bottom)):
        label = f"{'Bot' if bottom else 'Top'} {ordinal(inning)}"
        for remark in half:
            style = "accent" if remark.runs else "" if remark.is_play else "muted"
            for text in wrap(remark.text, width - _MARGIN):
                lines.append([(label.ljust(_MARGIN), "muted"), (text, style)])
                label = ""
    return lines
