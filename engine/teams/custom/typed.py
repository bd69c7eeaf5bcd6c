"""Reads the ratings that a roster file types, for a player or for the team."""

from typing import NamedTuple

from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.typed_ratings import card_lines, joined, overlaid
from engine.scouting.custom_club import Ratings
from engine.teams.custom import profile_lines
from engine.teams.custom.printed_card import read_printed_card, split_title, titles_of
from engine.teams.custom.toml_table import TomlTable
from engine.text.spelling import spelled

WHOLE_CARD = "card"  # The key of a card that is pasted as it is printed.


class TypedLines(NamedTuple):
    lines: dict[str, str]  # As they were written, by keys such as `ttt.running`.
    ratings: dict[str, Ratings]  # By game.


def read_headings(table: TomlTable) -> dict[str, str]:
    """The name, positions and hands at the top of a pasted card."""
    heading: dict[str, str] = {}
    for game, book in RULEBOOKS.items():
        with table.at(game, WHOLE_CARD):
            heading = read_printed_card(table.block(game, WHOLE_CARD), book).heading | heading
    return heading


def read_typed_player(table: TomlTable) -> TypedLines:
    """Every game's typed lines. One with a key of its own outranks a pasted card."""
    typed = TypedLines({}, {})
    for game, book in RULEBOOKS.items():
        lines = table.lines(game, but=WHOLE_CARD)
        pasted: Ratings = {}
        own: Ratings = {}
        with table.at(game, WHOLE_CARD):
            rows = read_printed_card(table.block(game, WHOLE_CARD), book).rows
        for name, text in rows.items():
            with table.at(game, WHOLE_CARD, name):
                pasted = joined(pasted, read_line(book, name, text))
        for name, text in lines.items():
            with table.at(game, name):
                own = joined(own, read_line(book, name, text))
        if rows or lines:
            typed.lines.update({f"{game}.{name}": text for name, text in lines.items()})
            typed.ratings[game] = overlaid(pasted, own)
            with table.at(game):
                card_from(book, typed.ratings[game])
    return typed


def read_typed_team(table: TomlTable) -> TypedLines:
    typed = TypedLines({}, {})
    for game, book in RULEBOOKS.items():
        for name, text in table.lines(game).items():
            with table.at(game, name):
                typed.lines[f"{game}.{name}"] = text
                ratings = _read_team_line(book, name, text)
                typed.ratings[game] = joined(typed.ratings.get(game, {}), ratings)
    return typed


def read_line(book: Rulebook, name: str, text: str) -> Ratings:
    """One line, tried on an ordinary card. If it begins with its title, that says what it is."""
    spelled(name, (*book.parser.names, *profile_lines.NAMES, WHOLE_CARD), "a line of a card")
    # A house rule's row begins with a label that is also the title of another row.
    title, text = split_title(text, [name] if name in profile_lines.NAMES else titles_of(book))
    if not name.startswith(title):
        name = title
    if name in profile_lines.NAMES:
        return profile_lines.read_line(name, text)
    ratings = book.parser.read_line(name, text)
    card_from(book, ratings)
    return ratings


def card_from(book: Rulebook, ratings: Ratings) -> object:
    """An ordinary card, with these ratings on it."""
    return book.notation.read_card(book.parser.merge(book.parser.ordinary, card_lines(ratings)))


def _read_team_line(book: Rulebook, name: str, text: str) -> Ratings:
    parser = book.parser
    spelled(name, parser.team_names, "a line of the team's card")
    title, text = split_title(text, parser.team_names)
    ratings = parser.read_team_line(title or name, text)
    book.notation.read_team_card(parser.merge_team(parser.ordinary_team, card_lines(ratings)))
    return ratings
