"""The phrases in `assets/commentary`, and the choice among those that are true."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from functools import cache
from string import Template
from typing import NamedTuple

import assets
from engine.dice import derive_seed

_FILES = ("plays", "runners", "asides", "changes", "season")


class Phrase(NamedTuple):
    template: str
    conditions: frozenset[str]  # It is true only when all of these hold.
    blanks: frozenset[str]  # The words that it needs.


class PhraseRequest(NamedTuple):
    """Something to say, before a phrase is chosen for it."""

    topics: tuple[str, ...]  # The most exact first.
    words: Mapping[str, object]
    conditions: frozenset[str] = frozenset()  # Those that hold for this line alone.


class Sentence(NamedTuple):
    topic: str
    phrase: Phrase
    words: Mapping[str, object]

    @property
    def text(self) -> str:
        text = Template(self.phrase.template).substitute(self.words)
        text = text[:1].upper() + text[1:]  # For a name such as de Jesus.
        return text[:-1] if text.endswith("..") else text  # After a name such as Griffey Jr.


def line(*topics: str, when: Iterable[str] = (), **words: object) -> PhraseRequest:
    return PhraseRequest(topics, words, frozenset(when))


@cache
def phrase_book() -> dict[str, list[Phrase]]:
    """Every phrase, by topic. The first of a topic is its plainest."""
    book = {}
    for name in _FILES:
        for topic, groups in tomllib.loads(assets.read(f"commentary/{name}.toml")).items():
            book[topic] = [
                Phrase(
                    template,
                    frozenset(conditions.split()) - {"always"},
                    frozenset(Template(template).get_identifiers()),
                )
                for conditions, templates in groups.items()
                for template in templates
            ]
    return book


def plainest(said: PhraseRequest) -> str:
    topic = said.topics[0]
    return Sentence(topic, phrase_book()[topic][0], said.words).text


class PhrasePicker:
    """Chooses the phrases of one game, preferring those that it has used least."""

    def __init__(self) -> None:
        self._seed = 0
        self._this_game = Counter[str]()
        self._this_inning = set[str]()

    def reseed(self, *details: str) -> None:
        """Make every later choice depend on these details of the game."""
        self._seed = derive_seed(self._seed, *details)

    def start_inning(self) -> None:
        self._this_inning.clear()

    def pick(
        self, said: PhraseRequest, conditions: Set[str], words: Mapping[str, object]
    ) -> Sentence:
        """A true phrase. It repeats one from this inning only if there is no other."""
        words = {**words, **said.words}
        conditions = conditions | said.conditions
        used: list[Sentence] = []
        for topic in said.topics:
            true = [
                Sentence(topic, phrase, words)
                for phrase in phrase_book().get(topic, ())
                if phrase.conditions <= conditions and phrase.blanks <= words.keys()
            ]
            if fresh := [each for each in true if each.phrase.template not in self._this_inning]:
                return self._choose(fresh)
            used += true
        return self._choose(used)

    def has_fresh(self, said: PhraseRequest) -> bool:
        """Whether a line that could be left out can be said without repeating this inning."""
        return any(
            not phrase.conditions and phrase.template not in self._this_inning
            for phrase in phrase_book()[said.topics[0]]
        )

    def _choose(self, sentences: list[Sentence]) -> Sentence:
        fewest = min(self._this_game[each.phrase.template] for each in sentences)
        # A phrase with conditions says more about the moment, so each gives it another chance.
        chances = [
            each
            for each in sentences
            if self._this_game[each.phrase.template] == fewest
            for _ in range(1 + len(each.phrase.conditions))
        ]
        self.reseed()
        chosen = chances[self._seed % len(chances)]
        self._this_game[chosen.phrase.template] += 1
        self._this_inning.add(chosen.phrase.template)
        return chosen
