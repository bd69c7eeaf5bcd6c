"""A lesson of the tutorial. It stands in for the scorecard, which is still nearly empty."""

from engine.report.columns import wrap
from ttt_tui.widgets.canvas import Canvas, Drawing


class Lesson(Drawing):
    _heading = _text = ""

    def show(self, heading: str, text: str) -> None:
        self._heading, self._text = heading, text
        self.redraw()

    def draw(self, canvas: Canvas, height: int) -> None:
        canvas.rule(0, self._heading)
        lines = wrap(self._text, canvas.width - 2)
        for y, line in enumerate(lines, 1):
            canvas.put(1, y, line)
        canvas.write(1, len(lines) + 2, [(" T ", "key"), (" Skip the tutorial", "muted")])
