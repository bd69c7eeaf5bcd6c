"""A pennant on its pole, with the champions' name."""

from engine.report.columns import cells, cut
from ttt_tui.widgets.canvas import Canvas, Drawing

_LONGEST = 96
_TIP = 14  # Cells beyond the words, at least.


class Pennant(Drawing):
    """Its height must be odd, so that the words have a middle row."""

    def __init__(self, words: str) -> None:
        super().__init__()
        self._words = words

    def draw(self, canvas: Canvas, height: int) -> None:
        words = cut(f"★ {self._words} ★", max(1, canvas.width - _TIP - 8))
        length = min(canvas.width - 4, max(_LONGEST * height // 5, cells(words) + _TIP))
        middle = height // 2
        for y in range(height):
            # A row is two half blocks high. Each half stops where the slanting edge meets it.
            steps = 2 * (middle - abs(y - middle))
            full, half = (length * min(height, steps + n) // height for n in (1, 2))
            canvas.put(2, y, "┃", "muted")
            canvas.put(3, y, ("▄" if y < middle else "▀") * half, "accent")
            canvas.put(3, y, " " * full, "lit")
        canvas.put(6, middle, words, "lit")
