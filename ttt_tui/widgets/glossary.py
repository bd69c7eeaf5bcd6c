"""What the labels on a card mean, in two columns."""

from rich.table import Table
from rich.text import Text
from textual.containers import Horizontal
from textual.widgets import Static

from engine.rulebooks.rulebook import Rulebook
from ttt_tui.styles import stylesheet


class Glossary(Horizontal):
    DEFAULT_CSS = stylesheet("glossary")
    BORDER_TITLE = "Reading a card"

    def __init__(self, book: Rulebook, *, classes: str | None = None) -> None:
        terms = list(book.glossary.items())
        half = (len(terms) + 1) // 2
        super().__init__(_column(terms[:half]), _column(terms[half:]), classes=classes)


def _column(terms: list[tuple[str, str]]) -> Static:
    table = Table.grid(padding=(0, 2))
    for term, meaning in terms:
        table.add_row(Text(term, "bold"), Text(meaning))
    return Static(table)
