"""Which column a list is sorted by, for every list that sorts."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.binding import Binding

ARROW_KEYS = (
    Binding("right", "sort(1)", "Sort", key_display="←→", tooltip="Sort by another column"),
    Binding("left", "sort(-1)", show=False),
)


@dataclass
class SortOrder:
    heading: str = ""  # None is the order in which the rows were given.
    worst_first: bool = False

    def choose(self, heading: str) -> None:
        """Choosing the same column again reverses it."""
        self.worst_first = heading == self.heading and not self.worst_first
        self.heading = heading

    def beside(self, headings: Sequence[str], step: int) -> str:
        return headings[(headings.index(self.heading) + step) % len(headings)]

    def marked(self, heading: str) -> tuple[str, str]:
        """A heading's text and style."""
        if heading != self.heading:
            return heading, "bold $primary"
        return ("▴" if self.worst_first else "▾") + heading, "bold $accent"
