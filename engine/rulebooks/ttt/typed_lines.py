"""Reads one typed line of a card: as the manual prints it, or as `ttt card` does."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from engine.dice import line_of
from engine.errors import MalformedError
from engine.rulebooks.rating_parser import grouped, labelled, tidy
from engine.rulebooks.three_dice.typed_lines import (
    BUNTS,
    SPEEDS,
    range_end,
    read_fielding,
    running_grades,
)
from engine.rulebooks.ttt.cards import BEFORE_ERRORS
from engine.rulebooks.typed_ratings import UNMARKED, joined
from engine.scouting.custom_club import Ratings
from engine.text.spelling import find_name

HITS = ("HR", "T", "D", "S")
FIRST_ERROR_LINE = line_of(BEFORE_ERRORS + 1)

_PRINTED = {"batting": ("BB", "HBP", *HITS, "K"), "pitching": ("BB", "HR", "D", "S", "K")}
_PARKS = ("home", "road")
_HANDS = {"left": "left", "l": "left", "right": "right", "r": "right"}
_RUNNING = ("Go", "SB", "Extra", "Safe", "BR", "Bunt")
# What the manual writes after one label, and its example.
_SEVERAL = {
    "SB": (("Go", "SB"), "SB: 1-3-4 4-5-3"),
    "BR": (("BR", "Extra", "Safe"), "BR: AAR/3-6-6/6-5-3"),
}
_BASE_RUNNING = re.compile(r"(?i)(?:\bBR )?(SUP|AAR|SLO|(?<![0-9])-+) ?/(?= ?\S+ ?/)")


def split_name(part: str, park: str = "", hand: str = "") -> str:
    """
    >>> split_name("batting", "home", "left"), split_name("pitching")
    ('batting_home_vs_left', 'pitching')
    """
    return "_".join(filter(None, (part, park, hand and f"vs_{hand}")))


def read_splits(name: str, text: str) -> Ratings:
    """A batting or pitching line; or a whole table of them, either way up.

    >>> read_splits("pitching", "BB K  road 12 -35  home 11 -30")
    {'pitching_road': {'BB': '12', 'K': '-35'}, 'pitching_home': {'BB': '11', 'K': '-30'}}
    """
    part, *own_title = name.split("_")
    words = [word for word in tidy(text).split() if word.lower() not in (part, "vs", "vs.")]
    ratings: Ratings = {}
    headings: Sequence[str] = ()
    for title, row in _rows(words):
        if not title and len(row) > 1 and len(_headings(part, row)) == len(row) < len(words):
            headings = row
            continue
        line = _read_row(part, [*headings, *row])
        ratings = joined(ratings, {_name_of(part, [*own_title, *title]): line})
    return ratings


def read_running(name: str, text: str) -> Ratings:
    """
    >>> read_running("running", "SB: 1-3-4 4-5-3  AAR/3-6-6/6-5-3")["running"]
    {'Go': '1-3-4', 'SB': '4-5-3', 'Extra': '3-6-6', 'Safe': '6-5-3'}
    """
    words = tidy(_BASE_RUNNING.sub(r" BR \1 ", tidy(text)).replace("/", " ")).split()
    if words and not find_name(words[0], _RUNNING):
        if name != "running":
            words.insert(0, name)
        elif find_name(words[0], SPEEDS):
            words.insert(0, "BR")
    pairs = []
    for label, values in grouped(" ".join(words), _RUNNING, (*SPEEDS, *BUNTS)).items():
        several, example = _SEVERAL.get(label, ((label,), "Go 1-3-4 Bunt A"))
        if len(values) not in (1, len(several)):
            raise MalformedError(f"{label} has {len(values)} ratings. Write it as in {example}.")
        labels = several if len(values) > 1 else (label,)
        pairs += [f"{each} {value}" for each, value in zip(labels, values, strict=True)]
    ratings = labelled(" ".join(pairs), _RUNNING)
    ranges = {x: range_end(x, ratings[x], 1) for x in ratings if x not in ("BR", "Bunt")}
    return {"running": ranges} | running_grades(ratings)


def read_errors(text: str, is_whole_row: bool) -> Ratings:
    """Error ranges, with any marks. In the card's whole row, a man with no mark is ordinary."""
    marks, others = read_fielding(text)
    errors = {}
    for position, words in others.items():
        if len(words) > 1:
            raise MalformedError(f"{position} has {len(words)} error ranges. Keep one.")
        if words:
            errors[position] = range_end("error", words[0], FIRST_ERROR_LINE)
    if is_whole_row:
        marks = {line: dict.fromkeys(others, UNMARKED) | own for line, own in marks.items()}
    return {"errors": errors} | marks


def _rows(words: Sequence[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each row's title, such as `home left`, and its other words."""
    title: list[str] = []
    for is_title, run in groupby(words, lambda word: word.lower() in (*_PARKS, *_HANDS)):
        if is_title:
            title = [word.lower() for word in run]
            continue
        parks, hands = [x for x in title if x in _PARKS], [x for x in title if x in _HANDS]
        if max(len(parks), len(hands)) > 1:
            yield from _columns(parks, hands, list(run))
        else:
            yield title, list(run)
        title = []
    if title:
        raise MalformedError(f"{' '.join(title)!r} has no ratings. Write them after it.")


def _columns(
    parks: list[str], hands: list[str], words: list[str]
) -> Iterator[tuple[list[str], list[str]]]:
    """The rows of a table that is on its side, where each label has a value for every split."""
    count = max(len(parks), len(hands))
    if len(words) % (count + 1):
        raise MalformedError(f"This table has {count} columns. Give each rating {count} values.")
    for column in range(count):
        title = parks[column : column + 1] + hands[column : column + 1]
        yield title, words[:: count + 1] + words[column + 1 :: count + 1]


def _name_of(part: str, title: Sequence[str]) -> str:
    parks = {word for word in title if word in _PARKS}
    hands = {_HANDS[word] for word in title if word in _HANDS}
    for both in (parks, hands):
        if len(both) > 1:
            raise MalformedError(f"One line cannot be for both {' and '.join(sorted(both))}.")
    return split_name(part, "".join(parks), "".join(hands))


def _headings(part: str, words: Sequence[str]) -> list[str]:
    return list(takewhile(lambda word: find_name(word, (*_PRINTED[part], *HITS)), words))


def _read_row(part: str, words: Sequence[str]) -> dict[str, str]:
    """Labels and values in turn; values after their headings; or values in the printed order."""
    headings, printed = _headings(part, words), _PRINTED[part]
    values = words[len(headings) :]
    if not headings and not any(word[0].isalpha() for word in values):
        headings = list(HITS if len(values) == len(HITS) else printed)
    if len(headings) > 1 and not any(word[0].isalpha() for word in values):
        if len(values) != len(headings):
            raise MalformedError(
                f"{' '.join(headings)} need {len(headings)} values, not {len(values)}. "
                "To give fewer, write a label before each."
            )
        words = [word for pair in zip(headings, values, strict=True) for word in pair]
    return labelled(" ".join(words), dict.fromkeys((*printed, *HITS)))
