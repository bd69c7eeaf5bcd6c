"""Text placed cell by cell, and a widget that shows it through Textual's Line API."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest
from operator import itemgetter
from typing import ClassVar, TypeVar

from rich.cells import cell_len, get_character_cell_size, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from ttt_tui import box_layout
from ttt_tui.styles import stylesheet

Item = TypeVar("Item")
Span = tuple[str, str]  # Text, and the names of its inks.

_INKS = (
    "bold", "muted", "rule", "title", "accent", "good", "bad", "lit", "shade", "key",
    "die", "red", "green", "black", "d20",
)  # fmt: skip
_BOX_INKS = {f"box-{look}": Style.parse(style) for look, style in box_layout.STYLES.items()}


class Canvas:
    """As wide as it is told, and as tall as what is put on it. Text is never read as markup."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.rows: list[list[Span]] = []

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Write over whatever is there, and return the next column."""
        while len(self.rows) <= y:
            self.rows.append([(" ", "")] * self.width)
        cells = _cells(text, ink)
        end = x + len(cells)
        if x >= 0 and end <= self.width:
            self.rows[y][x:end] = cells
            return end
        for column, cell in enumerate(cells, x):
            # A wide character is left out if either half would be.
            last = column + (cell_len(cell[0]) == 2)
            if (column > 0 or (column == 0 and cell[0])) and last < self.width:
                self.rows[y][column] = cell
        return end

    def write(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for text, ink in spans:
            x = self.put(x, y, text, ink)
        return x

    def right(self, end: int, y: int, text: str, ink: str = "") -> None:
        self.put(end - cell_len(text), y, text, ink)

    def center(self, middle: int, y: int, text: str, ink: str = "") -> None:
        self.put(middle - cell_len(text) // 2, y, text, ink)

    def rule(self, y: int, title: str = "") -> None:
        self.put(0, y, "─" * self.width, "rule")
        if title:
            self.put(0, y, f"{title} ", "title")


@lru_cache(maxsize=4096)
def _cells(text: str, ink: str) -> tuple[Span, ...]:
    """One span a cell. An empty one follows a wide character; an accent joins its letter."""
    cells: list[Span] = []
    for character in text:
        if size := get_character_cell_size(character):
            cells += [(character, ink), ("", ink)][:size]
        elif cells:
            cells[-1] = (cells[-1][0] + character, ink)
    return tuple(cells)


class Drawing(Widget):
    """Draws itself only while it is seen, and repaints only the rows that have changed."""

    DEFAULT_CSS = stylesheet("drawing")
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"ink--{name}" for name in _INKS}
    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._rows: list[list[Span]] = []
        self._drawn_at: Size | None = None
        self._inks: dict[str, Style] = {}

    def draw(self, canvas: Canvas, height: int) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        if self.size != self._drawn_at:
            self._drawn_at = None
            self.refresh()
            return
        before = self._rows
        self._fill()
        changed = (y for y, (old, new) in enumerate(zip_longest(before, self._rows)) if old != new)
        if regions := [Region(0, y, self.size.width, 1) for y in changed]:
            self.refresh(*regions)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        canvas = Canvas(width)
        self.draw(canvas, container.height)
        return len(canvas.rows)

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        if self.size != self._drawn_at:
            self._fill()
        if y >= len(self._rows):
            return Strip.blank(width, self._style(""))
        runs = groupby(self._rows[y], itemgetter(1))
        texts = (("".join(map(itemgetter(0), run)), inks) for inks, run in runs)
        return Strip([Segment(text, self._style(inks)) for text, inks in texts], width)

    def _fill(self) -> None:
        size = self._drawn_at = self.size
        canvas = Canvas(size.width)
        self.draw(canvas, size.height)
        self._rows = canvas.rows[: size.height]

    def _style(self, inks: str) -> Style:
        if inks not in self._inks:
            self._inks[inks] = sum(map(self._ink, inks.split()), self.rich_style)
        return self._inks[inks]

    def _ink(self, name: str) -> Style:
        return _BOX_INKS.get(name) or self.get_component_rich_style(f"ink--{name}", partial=True)


def fit(text: str, width: int) -> str:
    """Text cut to a number of cells, with an ellipsis if it loses anything."""
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def pack(
    items: Iterable[Item], size: Callable[[Item], int], width: int, gap: int
) -> list[list[Item]]:
    """Items in order, as many to a line as will fit."""
    lines: list[list[Item]] = []
    used = width
    for item in items:
        used += gap + size(item)
        if used > width:
            lines.append([])
            used = size(item)
        lines[-1].append(item)
    return lines


def wrap(text: str, width: int) -> list[str]:
    return [" ".join(words) for words in pack(text.split(), cell_len, width, 1)]


def span_width(spans: Sequence[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)
