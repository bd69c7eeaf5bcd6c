"""Reads the lines of a card as a save or a roster file holds them."""

import re
from collections.abc import Mapping

from engine.errors import MalformedError
from engine.pairs import split_pairs


class Ratings(dict[str, str]):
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
