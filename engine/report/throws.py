"""The dice of a play, and what each throw meant."""

from collections.abc import Mapping, Sequence
from string import Template
from typing import NamedTuple

from engine.baseball.field import CATCHER
from engine.baseball.game import Game
from engine.baseball.log import Answer
from engine.dice import DICE_SETS, write_check, write_line, write_point

# "First" and "Second" alone would read as bases.
_LABELS = {"first": "1st Roll", "second": "2nd Roll", "yellow_x": "Yellow X", "2_wind": "2 Wind"}


class Throw(NamedTuple):
    """One throw; or, with no faces, a manager's choice in the middle of a play."""

    label: str
    faces: tuple[tuple[str, int], ...]  # Each die's kind, and what it shows.
    meaning: str


def throws(before: Game, answers: Sequence[Answer], readings: Mapping[str, str]) -> list[Throw]:
    """Explain a play's answers, given the game as it stood and the charts' readings."""
    names = {
        "batter": before.batter.player.short_name,
        "pitcher": before.fielding.outing.player.short_name,
        "catcher": before.fielding.fielders[CATCHER].player.short_name,
    }
    return [_throw(answer, names, readings) for answer in answers]


def in_words(key: str) -> str:
    """
    >>> in_words("rare_play")
    'Rare play'
    """
    return key.replace("_", " ").capitalize()


def _throw(answer: Answer, names: Mapping[str, str], readings: Mapping[str, str]) -> Throw:
    meanings = [
        Template(readings.get(key) or in_words(key).lower()).safe_substitute(
            names,
            rating=write_point(figure),
            check=write_check(figure),
            line=write_line(figure),
            number=figure,
        )
        for key, figure in answer.readings
    ]
    dice_set = DICE_SETS.get(answer.dice_set)
    if dice_set is None:
        meanings.insert(0, in_words(answer.text).lower())
    faces = dice_set.shown(answer.text) if dice_set else ()
    label = _LABELS.get(answer.question) or in_words(answer.question)
    return Throw(label, faces, "; ".join(filter(None, meanings)))
