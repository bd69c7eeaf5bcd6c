"""The words that explain a play, from `assets/explanations`.

They are apart from the charts because a save keeps its charts as they were when it was made.
"""

import tomllib
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

import assets
from engine.text.prose import in_words

Unit = Literal["number", "line", "point", "check"]

# "First" and "Second" alone would read as bases.
_LABELS = {
    "first": "1st Roll",
    "second": "2nd Roll",
    "secondary": "Tie-break",
    "yellow_x": "Yellow X",
    "2_wind": "2 Wind",
}


class Die(Struct, frozen=True, forbid_unknown_fields=True):
    """What a roll starts from."""

    name: str = ""
    unit: Unit = "number"
    part_of: tuple[str, ...] = ()  # The throws that it can belong to, if not always the last.


class Limit(Struct, frozen=True, forbid_unknown_fields=True):
    """What a roll is compared with: a range that runs `to` or `from` a throw, or a rating `of`."""

    name: str
    link: Literal["to", "from", "of"] = "of"
    unit: Unit = "number"
    empty_at: int = 0  # A range that ends here has nothing in it.
    missed: str = ""  # What a roll past it means, said in place of "no effect".
    is_rule: bool = False  # Whether `name` is what happens on a d20 in the range.


class ReadingWords(Struct, frozen=True, forbid_unknown_fields=True):
    """How to tell one reading or note. See `assets/explanations/three_dice.toml`."""

    says: str | None = None
    roll_is: str = ""
    is_idle: bool = False
    is_aside: bool = False
    reads: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    otherwise: str = ""
    is_never_idle: bool = False
    plain: str = ""
    code: str = ""
    first_sentence: str = ""
    second_sentence: str = ""
    brief: str = ""
    when_changed: str = ""
    rank: int = 0
    is_always_told: bool = False


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    dice: dict[str, Die] = {}
    limits: dict[str, Limit] = {}
    modifiers: dict[str, str] = {}
    readings: dict[str, ReadingWords] = {}
    decides: dict[str, str] = {}


def label_of(question: str) -> str:
    return _LABELS.get(question) or in_words(question)


@cache
def load_wording(names: tuple[str, ...]) -> Words:
    tables: dict[str, dict[str, object]] = {}
    for name in names:
        for key, table in tomllib.loads(assets.read(f"explanations/{name}.toml")).items():
            tables.setdefault(key, {}).update(table)
    return msgspec.convert(tables, Words)
