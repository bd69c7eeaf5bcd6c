"""Text placed cell by cell, and a widget that shows it through Textual's Line API."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest
from operator import itemgetter
from typing import ClassVar

from rich.cells import cell_len, get_character_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from ttt_tui import chart_card_layout
from ttt_tui.styles import stylesheet

Span = tuple[str, str]  # Text, and the names of its styles.

Line = list[Span]

_STYLE_NAMES = (
    "bold", "muted", "rule", "title", "accent", "good", "bad", "lit", "shade", "key", "link",
    "die", "red", "green", "black", "d20",
)  # fmt: skip
_BOX_STYLES = {
    f"box-{look}": Style.parse(style) for look, style in chart_card_layout.STYLES.items()
}


class Canvas:
    """As wide as it is told, and as tall as what is put on it. Text is never read as markup."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.rows: list[list[Span]] = []

    def put(self, x: int, y: int, text: str, style: str = "") -> int:
        """Write over whatever is there, and return the next column."""
        while len(self.rows) <= y:
            self.rows.append([(" ", "")] * self.width)
        cells = _cells(text, style)
        end = x + len(cells)
        if x >= 0 and end <= self.width:
            self.rows[y][x:end] = cells
            return end
        for column, cell in enumerate(cells, x):
            # A wide character is left out if either half would be.
            last = column + 1 if cell_len(cell[0]) == 2 else column
            if (column > 0 or (column == 0 and cell[0])) and last < self.width:
                self.rows[y][column] = cell
        return end

    def write(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, style in spans:
            x = self.put(x, y, text, style)
        return x

    def right(self, end: int, y: int, text: str, style: str = "") -> None:
        self.put(end - cell_len(text), y, text, style)

    def center(self, middle: int, y: int, text: str, style: str = "") -> None:
        self.put(middle - cell_len(text) // 2, y, text, style)

    def rule(self, y: int, title: str = "") -> None:
        self.put(0, y, "─" * self.width, "rule")
        if title:
            self.put(0, y, f"{title} ", "title")


@lru_cache(maxsize=4096)
def _cells(text: str, style: str) -> tuple[Span, ...]:
    """One span a cell. An empty one follows a wide character; an accent joins its letter."""
    cells: list[Span] = []
    for character in text:
        if size := get_character_cell_size(character):
            cells += [(character, style), ("", style)][:size]
        elif cells:
            cells[-1] = (cells[-1][0] + character, style)
    return tuple(cells)


class Drawing(Widget):
    """Draws itself only while it is seen, and repaints only the rows that have changed."""

    DEFAULT_CSS = stylesheet("drawing")
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"text--{name}" for name in _STYLE_NAMES}
    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._rows: list[list[Span]] = []
        self._strips: dict[int, Strip] = {}  # By row, ready for the terminal.
        self._drawn_at: Size | None = None
        self._style_cache: dict[str, Style] = {}

    def draw(self, canvas: Canvas, height: int) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        size = self.size
        if size != self._drawn_at:
            self._drawn_at = None
            self.refresh()
            return
        before = self._rows
        self._fill(size)
        changed = [y for y, (old, new) in enumerate(zip_longest(before, self._rows)) if old != new]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, size.width, 1) for y in changed))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._style_cache.clear()
        self._strips.clear()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        canvas = Canvas(width)
        self.draw(canvas, container.height)
        return len(canvas.rows)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Without a border or padding, it skips Textual's own pass over every row."""
        size = self.size
        if size != self._drawn_at:
            self._strips.clear()
            self._fill(size)
        if size != self.outer_size:
            return super().render_lines(crop)
        return [self.render_line(y).crop(*crop.column_span) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            self._strips[y] = self._strip(y)
        return self._strips[y]

    def _strip(self, y: int) -> Strip:
        if y >= len(self._rows):
            return Strip.blank(self.size.width, self._style(""))
        runs = groupby(self._rows[y], itemgetter(1))
        texts = (("".join(map(itemgetter(0), run)), styles) for styles, run in runs)
        segments = [Segment(text, self._style(styles)) for text, styles in texts]
        return Strip(segments, len(self._rows[y]))

    def _fill(self, size: Size) -> None:
        self._drawn_at = size
        canvas = Canvas(size.width)
        self.draw(canvas, size.height)
        self._rows = canvas.rows[: size.height]

    def _style(self, styles: str) -> Style:
        if styles not in self._style_cache:
            style = sum(map(self._named_style, styles.split()), self.rich_style)
            self._style_cache[styles] = self._filtered(style)
        return self._style_cache[styles]

    def _filtered(self, style: Style) -> Style:
        """As the app would show it, in a terminal with no colour for instance."""
        sample, (_, background) = [Segment(" ", style)], self.background_colors
        for each in self.get_line_filters():
            sample = each.apply(sample, background)
        return sample[0].style or Style()

    def _named_style(self, name: str) -> Style:
        return _BOX_STYLES.get(name) or self.get_component_rich_style(f"text--{name}", partial=True)


def span_width(spans: Sequence[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)
