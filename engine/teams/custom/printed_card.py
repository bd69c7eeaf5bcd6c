"""Takes apart a whole card, pasted from `ttt card`."""

import re
from collections.abc import Collection
from typing import NamedTuple

from engine.baseball.field import POSITION_LABELS
from engine.errors import MalformedError
from engine.rulebooks.card_rows import BOX_EDGE
from engine.rulebooks.rulebook import Rulebook
from engine.teams.custom import profile_lines

_POSITION = f"(?:{'|'.join(POSITION_LABELS[1:])})"
_HEADING = re.compile(rf"(.+?)(?: ({_POSITION}(?:-{_POSITION})*))? bats ([LRB]), throws ([LR])\b")
# The chances, the strip, and the spare lines of a tall box.
_NO_RATINGS = re.compile(rf".*(?:[0-9]%|about:)$|{BOX_EDGE}")
_NOTE = "~"


class PrintedCard(NamedTuple):
    heading: dict[str, str]  # By the keys of a player: his name, positions and hands.
    rows: dict[str, str]  # By the names of lines.


def read_printed_card(text: str, book: Rulebook) -> PrintedCard:
    """The chances, the real figures and the note of estimates are no ratings, and are skipped."""
    lines = [line for line in text.splitlines() if line]
    headings = [(place, x) for place, line in enumerate(lines) if (x := _HEADING.match(line))]
    if len(headings) > 1:
        raise MalformedError(f"This holds {len(headings)} cards. Give each its own [[players]].")
    heading = {}
    for place, found in headings:
        heading = dict(zip(("name", "positions", "bats", "throws"), found.groups(""), strict=True))
        lines = lines[place + 1 :]  # Above it there is only the team's name.
    end = next((place for place, line in enumerate(lines) if line.startswith(_NOTE)), len(lines))
    lines = [line for line in lines[:end] if not _NO_RATINGS.match(line)]
    if book.strips:  # A narrow strip leaves out its first edge.
        lines = [line for line in lines if BOX_EDGE not in line]
    return PrintedCard(heading, _by_title(book.parser.as_rows(lines), titles_of(book)))


def titles_of(book: Rulebook) -> tuple[str, ...]:
    """The names of the lines that a card prints with a title."""
    return (*book.parser.titles, *profile_lines.NAMES)


def split_title(text: str, titles: Collection[str]) -> tuple[str, str]:
    """
    >>> split_title("On the mound: BK 2", ["on_the_mound"]), split_title("BK 2", ["on_the_mound"])
    (('on_the_mound', 'BK 2'), ('', 'BK 2'))
    """
    for title in titles:
        if found := re.match(rf"(?i){title.replace('_', ' +')}(?: *: *| +|$)", text):
            return title, text[found.end() :]
    return "", text


def _by_title(lines: list[str], titles: Collection[str]) -> dict[str, str]:
    """A line with no title continues the row above it."""
    rows: dict[str, str] = {}
    name = ""
    for line in lines:
        title, rest = split_title(line, titles)
        if not (name := title or name):
            raise MalformedError(f"{line!r} is not a line of this game's cards. Remove it.")
        rows[name] = " ".join(f"{rows.get(name, '')} {rest}".split())
    return rows
