"""Reads lines of ratings, from a save or as a person types them in any case and spacing."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from engine.baseball.field import DEFENSE, POSITION_LABELS
from engine.errors import MalformedError
from engine.rulebooks.rules import Rules
from engine.rulebooks.typed_ratings import WHOLE, Conditions, TypedTeam
from engine.scouting.custom_club import Ratings
from engine.scouting.rates import Rates
from engine.text.pairs import join_pairs, split_pairs
from engine.text.spelling import find_name, spelled

CardLines = Mapping[str, str]

FIELDERS = tuple(POSITION_LABELS[position] for position in DEFENSE)
THRU = ".."  # What `tidy` puts between the two ends of a range.

_DASHED_READING = r"[1-6]-[1-6]-[1-6]"


CardT_contra = TypeVar("CardT_contra", contravariant=True)
RulesT_contra = TypeVar("RulesT_contra", bound=Rules, contravariant=True, default=Any)


class RatingParser(ABC, Generic[CardT_contra, RulesT_contra]):
    """Merges typed ratings into a card that is written in one game's notation."""

    # What typed lines are tried against, when a file is read and no card has been dealt yet.
    ordinary: ClassVar[CardLines]
    ordinary_team: ClassVar[CardLines] = {}
    # The rows that its cards print under a title. Each is one of `names`.
    titles: ClassVar[tuple[str, ...]] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """The lines that can be typed for a player."""
        return tuple(dict.fromkeys((*self.ordinary, *self.titles)))

    @property
    def team_names(self) -> tuple[str, ...]:
        return tuple(self.ordinary_team)

    def read_line(self, name: str, text: str) -> Ratings:
        """One of `names`, however it is written, in the notation that `merge` takes."""
        return {name: {WHOLE: text}}

    def read_team_line(self, name: str, text: str) -> Ratings:
        return {name: {WHOLE: text}}

    def as_rows(self, lines: Sequence[str]) -> list[str]:
        """The lines of a pasted card, so arranged that each row begins with its title."""
        return list(lines)

    def for_conditions(self, ratings: Ratings, conditions: Conditions[RulesT_contra]) -> Ratings:
        """Settle whatever in a card's ratings depends on the options, charts or league."""
        return ratings

    def notes(self, typed: TypedTeam, conditions: Conditions[RulesT_contra]) -> list[str]:
        """What the owner should know about how his ratings were read."""
        return []

    @abstractmethod
    def merge(self, written: CardLines, typed: CardLines) -> dict[str, str]: ...

    def merge_team(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        return {
            key: amend(line, typed.get(key, ""), split_pairs(self.ordinary_team[key]))
            for key, line in written.items()
        }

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
    >>> tidy("DP 4-1-1 thru 4-3-5, E 5-1-1 – 5-1-4")
    'DP 4-1-1..4-3-5 E 5-1-1..5-1-4'
    """
    text = re.sub(r"[‐-―−]", "-", text)
    text = re.sub(r"(?i)\bn/a\b", "--", text)
    text = re.sub(r"(?i)(?<=[0-9])\s*(?:thru|through|to|\.\.+|…)\s*(?=[0-9])", THRU, text)
    text = re.sub(
        rf"({_DASHED_READING}(?::[0-9]+)?)\s*-\s*(?={_DASHED_READING})", rf"\1{THRU}", text
    )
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
    text = tidy(text)
    for label in (label for label in labels if " " in label):
        text = re.sub(rf"(?i)(?<!\S){re.escape(label)}(?!\S)", label.replace(" ", "_"), text)
    words = text.split()
    names = [spelled(word, labels, what) for word in words[::2]]
    if twice := [name for place, name in enumerate(names) if name in names[:place]]:
        raise MalformedError(f"{twice[0]} is given twice. Remove one.")
    if len(words) % 2:
        raise MalformedError(f"{names[-1]} has no value. Write one after it.")
    return dict(zip(names, words[1::2], strict=True))


def grouped(text: str, labels: Collection[str], marks: Collection[str]) -> dict[str, list[str]]:
    """Labels that may each have several values. `marks` are the values that begin with a letter.

    >>> grouped("ss 5-2-1 sd, 2B 5-1-4", ["2B", "SS"], ["SD"])
    {'SS': ['5-2-1', 'SD'], '2B': ['5-1-4']}
    """
    groups: dict[str, list[str]] = {}
    values: list[str] = []
    for word in tidy(text).split():
        if label := find_name(word, labels):
            if label in groups:
                raise MalformedError(f"{label} is given twice. Remove one.")
            values = groups[label] = []
        elif not groups:
            spelled(word, labels, "a rating here")
        elif word[0].isalpha():
            values.append(spelled(word, (*labels, *marks), "a rating here"))
        else:
            values.append(word)
    if empty := [label for label, values in groups.items() if not values]:
        raise MalformedError(f"{empty[0]} has no value. Write one after it.")
    return groups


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
