"""A page as plain data, for the screen and for the linked HTML site."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.report.links import Link
from engine.report.tables import Table, TableRow


class Linked(NamedTuple):
    """Words in a sentence that lead to another page."""

    text: str
    link: Link


class Sentence(NamedTuple):
    parts: Sequence[str | Linked]

    @property
    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.text for part in self.parts)


class Prose(NamedTuple):
    """Sentences under a title, which may be empty. Each starts a line."""

    title: str
    sentences: Sequence[Sentence]


class Printed(NamedTuple):
    """Lines that are already laid out, for a font of fixed width."""

    title: str
    lines: Sequence[str]


class Curve(NamedTuple):
    name: str
    values: Sequence[float]  # One for each of its chart's `steps`.
    link: Link | None = None


def write_signed(value: float) -> str:
    """
    >>> write_signed(3), write_signed(0), write_signed(-12.0)
    ('+3', '0', '-12')
    """
    return f"{value:+g}" if value else "0"


class Chart(NamedTuple):
    title: str
    steps: Sequence[str]  # Along the bottom, such as dates.
    curves: Sequence[Curve]  # The best first.
    note: str = ""
    levels: Sequence[float] = (0,)  # Always on the scale. The first has a line across.
    write: Callable[[float], str] = write_signed


Block = Table | Prose | Printed | Chart


class Section(NamedTuple):
    """A tab on the screen, and a heading on the site."""

    title: str
    blocks: Sequence[Block]


class Page(NamedTuple):
    title: str
    subtitle: str
    sections: Sequence[Section]


def nonempty_section(title: str, blocks: Iterable[Block]) -> Section:
    """A section without the tables that have no rows."""
    return Section(title, [each for each in blocks if not isinstance(each, Table) or each.rows])


def linked_row(
    cells: Sequence[object], club: int | None = None, qualifies: bool = True
) -> TableRow:
    """A row in which each cell that is `Linked` leads somewhere."""
    links: dict[int, Link] = {}
    plain = list(cells)
    for place, cell in enumerate(cells):
        if isinstance(cell, Linked):
            plain[place], links[place] = cell
    return TableRow(plain, club, qualifies, links)


def sentence(*parts: str | Linked) -> Sentence:
    """
    >>> from engine.report.links import TeamLink
    >>> sentence("The ", Linked("Reds", TeamLink(0)), " won.").text
    'The Reds won.'
    """
    joined: list[str | Linked] = []
    for part in parts:
        # Plain parts are joined, so that a line never breaks between a word and its full stop.
        if joined and isinstance(part, str) and isinstance(joined[-1], str):
            joined[-1] += part
        else:
            joined.append(part)
    return Sentence(joined)


def spread(wanted: Sequence[float], gap: float, limit: float) -> list[float]:
    """Heights for the names of a chart's curves, near those wanted, and at least `gap` apart.

    They are measured downward, and none is beyond `limit`.

    >>> spread([4, 0, 0, 4], gap=1, limit=4), spread([20, 20, 310, 312], gap=15, limit=312)
    ([3, 0, 1, 4], [20, 35, 297, 312])
    """
    given, free = list(wanted), min(wanted, default=0)
    for placed, name in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__), 1):
        given[name] = min(max(free, wanted[name]), limit - gap * (len(wanted) - placed))
        free = given[name] + gap
    return given
