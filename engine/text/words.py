"""Finds things by the words in their names, however those are typed."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from difflib import get_close_matches
from enum import IntEnum
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)

_LEFT_OUT = re.compile("['’\u0300-\u036f]")  # Apostrophes, and accents parted from their letters.
_WORD = re.compile(r"[^\W_]+")
_NEAR, _NEAR_IF_SHORT = 0.75, 0.66  # Judged: one wrong letter in four, or in three, is near.
_SHORTEST_TYPO = 3
_CENTURIES = ("18", "19", "20", "21", "22")


class WordMatch(IntEnum):
    """How a typed word matches, the best first."""

    WHOLE = 0
    START = 1
    TYPO = 2


def words_of(text: str) -> list[str]:
    """
    >>> words_of("Ronald Acuña, O'Neil & the 1927-NYA")
    ['ronald', 'acuna', 'oneil', 'the', '1927', 'nya']
    """
    return _WORD.findall(_LEFT_OUT.sub("", unicodedata.normalize("NFKD", text)).casefold())


class WordIndex(Generic[Item]):
    def __init__(self, named: Iterable[tuple[Item, Iterable[str]]]) -> None:
        self._items: dict[str, list[Item]] = defaultdict(list)
        self._in_order: list[Item] = []
        for item, words in named:
            self._in_order.append(item)
            for word in words:
                self._items[word].append(item)
        self._words = sorted(self._items)

    def find(self, typed: str, typos: bool = False) -> dict[Item, WordMatch]:
        """Everything that one typed word could mean.

        >>> WordIndex([(1, ["red", "sox"]), (2, ["reds"]), (3, ["cubs"])]).find("red")
        {1: <WordMatch.WHOLE: 0>, 2: <WordMatch.START: 1>}
        """
        matches = [
            (word, WordMatch.WHOLE if word == typed else WordMatch.START)
            for word in self._starting(typed)
        ]
        if len(typed) == 2 and typed.isdecimal():  # The end of a year, as 27 for 1927.
            years = (century + typed for century in _CENTURIES)
            matches += [(year, WordMatch.START) for year in years if year in self._items]
        if typos and len(typed) >= _SHORTEST_TYPO:
            cutoff = _NEAR_IF_SHORT if len(typed) == _SHORTEST_TYPO else _NEAR
            # A first letter is seldom the wrong one.
            near = get_close_matches(typed, self._starting(typed[0]), n=5, cutoff=cutoff)
            matches += [(word, WordMatch.TYPO) for word in near]
        found: dict[Item, WordMatch] = {}
        for word, match in matches:
            for item in self._items[word]:
                found.setdefault(item, match)
        return found

    def find_all(self, typed: Sequence[str], typos: bool = False) -> dict[Item, WordMatch]:
        """The items that every typed word matches, each with its worst match. No words match all.

        >>> index = WordIndex([(1, ["1927", "yankees"]), (2, ["1961", "yankees"])])
        >>> list(index.find_all(["27", "y"]))
        [1]
        """
        matches = [self.find(word, typos) for word in typed]
        return {
            item: max((match[item] for match in matches), default=WordMatch.WHOLE)
            for item in self._in_order
            if all(item in match for match in matches)
        }

    def _starting(self, start: str) -> list[str]:
        words = self._words
        return words[bisect_left(words, start) : bisect_left(words, start + "\U0010ffff")]
