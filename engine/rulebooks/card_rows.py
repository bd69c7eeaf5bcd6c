"""A card of any game as rows of labelled ratings, ready to draw or print."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Color = Literal["green", "red", "blue", "yellow", "white"]

BOX_EDGE = "▏"  # What a box or a range begins with in text, so that neither depends on color.


class CardCell(NamedTuple):
    """One rating as it is printed on a card."""

    label: str
    value: str
    lit_by: tuple[str, ...] = ()  # The readings that mean this rating decided the play.


class CardBox(NamedTuple):
    """The result for one dice number, on a card that is a chart."""

    number: int
    ways: int  # How many throws make that number.
    text: str
    color: Color
    lit_by: tuple[str, ...]  # Readings with their figures, as `pitchers_box=27`.


class CardRow(NamedTuple):
    title: str
    cells: tuple[CardCell, ...]
    boxes: tuple[CardBox, ...] = ()  # Ten for each face of a tens die. The cells then sum them up.
    # When this row is in play: the titles that `Display.matchup` then gives its two rows.
    bats_as: tuple[str, ...] = ()
    pitches_as: tuple[str, ...] = ()


def plain_row(title: str, ratings: Mapping[str, object]) -> CardRow:
    """A row of ratings that no play lights."""
    return CardRow(title, tuple(CardCell(label, str(value)) for label, value in ratings.items()))


class Band(NamedTuple):
    """The colored strip across the top of a card."""

    text: str
    color: Color
