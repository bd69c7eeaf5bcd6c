"""The dice of a play, and what each throw meant."""

from collections.abc import Mapping
from string import Template
from typing import NamedTuple

from engine.baseball.field import CATCHER
from engine.baseball.game import Game
from engine.baseball.log import Answer, Turn
from engine.dice import DICE_SETS, write_check, write_line, write_point
from engine.match.recorder import Pending
from engine.rulebooks.rules import Rules
from engine.text.prose import in_words

# "First" and "Second" alone would read as bases.
_LABELS = {"first": "1st Roll", "second": "2nd Roll", "yellow_x": "Yellow X", "2_wind": "2 Wind"}


class Reason(NamedTuple):
    """One thing that a throw meant, with its numbers."""

    text: str
    is_idle: bool = False  # Whether it came to nothing.


class Throw(NamedTuple):
    """One throw; or, with no faces, a manager's choice in the middle of a play."""

    answer: Answer
    label: str
    faces: tuple[tuple[str, int], ...]  # Each die's kind, and what it shows.
    reasons: list[Reason]


class Explanation(NamedTuple):
    summary: str  # One or two plain sentences.
    throws: list[Throw]


def explain(rules: Rules, before: Game, play: Turn | Pending) -> Explanation:
    """Why a play came out as it did, or has so far, given the game as it stood."""
    names = {
        "batter": before.batter.player.short_name,
        "pitcher": before.fielding.outing.player.short_name,
        "catcher": before.fielding.fielders[CATCHER].player.short_name,
    }
    throws = [_throw(answer, names, rules.charts.readings) for answer in play.answers]
    return Explanation("; ".join(each.text for throw in throws for each in throw.reasons), throws)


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
    return Throw(answer, label, faces, [Reason(text) for text in meanings if text])
