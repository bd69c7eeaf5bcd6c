"""Finds things by the words in their names, however those are typed."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable
from difflib import get_close_matches
from enum import IntEnum
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)

_LEFT_OUT = re.compile("['’\u0300-\u036f]")  # Apostrophes, and accents parted from their letters.
_WORD = re.compile(r"[^\W_]+")
_SHORTEST_TYPO = 3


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
        for item, words in named:
            for word in words:
                self._items[word].append(item)
        self._words = sorted(self._items)

    def find(self, typed: str, typos: bool = False) -> dict[Item, WordMatch]:
        """Everything that one typed word could mean.

        >>> WordIndex([(1, ["red", "sox"]), (2, ["reds"]), (3, ["cubs"])]).find("red")
        {1: <WordMatch.WHOLE: 0>, 2: <WordMatch.START: 1>}
        """
        fits = [
            (word, WordMatch.WHOLE if word == typed else WordMatch.START)
            for word in self._starting(typed)
        ]
        if typos and len(typed) >= _SHORTEST_TYPO:
            # One wrong letter in three is still near. A first letter is seldom the wrong one.
            cutoff = 0.66 if len(typed) == _SHORTEST_TYPO else 0.75
            near = get_close_matches(typed, self._starting(typed[0]), n=5, cutoff=cutoff)
            fits += [(word, WordMatch.TYPO) for word in near]
        found: dict[Item, WordMatch] = {}
        for word, fit in fits:
            for item in self._items[word]:
                found.setdefault(item, fit)
        return found

    def _starting(self, start: str) -> list[str]:
        words = self._words
        return words[bisect_left(words, start) : bisect_left(words, start + "\U0010ffff")]
