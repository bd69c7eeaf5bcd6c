"""Reads lines of ratings, from a save or as a person types them in any case and spacing."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import ClassVar, Generic, TypeVar

from engine.baseball.field import DEFENSE, POSITION_LABELS
from engine.errors import MalformedError
from engine.scouting.rates import Rates
from engine.text.pairs import join_pairs, split_pairs
from engine.text.spelling import spelled

CardLines = Mapping[str, str]

FIELDERS = tuple(POSITION_LABELS[position] for position in DEFENSE)


CardT_contra = TypeVar("CardT_contra", contravariant=True)


class RatingParser(ABC, Generic[CardT_contra]):
    """Merges typed ratings into a card that is written in one game's notation."""

    # What typed lines are tried against, when a file is read and no card has been dealt yet.
    ordinary: ClassVar[CardLines]
    ordinary_team: ClassVar[CardLines] = {}

    @abstractmethod
    def merge(self, written: CardLines, typed: CardLines) -> dict[str, str]: ...

    def merge_team(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        for key in typed:
            spelled(key, written, "a line of the team's card")
        return {key: amend(line, typed.get(key, "")) for key, line in written.items()}

    @abstractmethod
    def batting(self, card: CardT_contra) -> Rates:
        """Roughly how this card hits against an average pitcher."""

    @abstractmethod
    def pitching(self, card: CardT_contra) -> tuple[float, float]:
        """About how many walks and hits he allows, on any scale."""


def tidy(text: str) -> str:
    """
    >>> tidy("HR: 1–3–2 : 14,  S=14 (12); T n/a K −3")
    'HR 1-3-2:14 S 14(12) T -- K -3'
    """
    text = re.sub(r"[‐-―−]", "-", text)
    text = re.sub(r"(?i)\bn/a\b", "--", text)
    text = re.sub(r"(?<=[A-Za-z])\s*:|[=,;]", " ", text)
    text = re.sub(r"(?<=[0-9])\s*([:+-])\s*(?=[0-9])(?<!\s[+-])", r"\1", text)
    text = re.sub(r"(?<=[0-9])\s*:\s*", ":", text)
    text = re.sub(r"(?<=[0-9])\s*\(\s*([0-9]+)\s*\)", r"(\1)", text)
    return " ".join("--" if word == "-" else word for word in text.split())


def labelled(text: str, labels: Collection[str], what: str = "a rating here") -> dict[str, str]:
    """
    >>> labelled("hr 131:10, s 321", ["HR", "S"])
    {'HR': '131:10', 'S': '321'}
    """
    words = tidy(text).split()
    names = [spelled(word, labels, what) for word in words[::2]]
    if twice := [name for place, name in enumerate(names) if name in names[:place]]:
        raise MalformedError(f"{twice[0]} is given twice. Remove one.")
    if len(words) % 2:
        raise MalformedError(f"{names[-1]} has no value. Write one after it.")
    return dict(zip(names, words[1::2], strict=True))


def amend(line: str, typed: str, labels: Collection[str] = ()) -> str:
    """A line of labelled ratings, with some of them typed afresh.

    >>> amend("BK 1 WP 5", "wp 9")
    'BK 1 WP 9'
    """
    ratings = split_pairs(line)
    return join_pairs(ratings | labelled(typed, labels or ratings))


class RatingLine(dict[str, str]):
    """One line of a written card, which names whatever is missing from it."""

    def __init__(self, written: Mapping[str, str], key: str) -> None:
        if key not in written:
            raise MalformedError(f"The card has no {key} line.")
        super().__init__(split_pairs(written[key]))
        self._key = key

    def __missing__(self, label: str) -> str:
        raise MalformedError(f"The card's {self._key} line has no {label} rating.")

    def number(self, label: str) -> int:
        return read_number(self[label])


def read_number(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", text):
        raise MalformedError(f"{text!r} is not a whole number.")
    return int(text)
