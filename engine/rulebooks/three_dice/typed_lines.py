"""Reads the typed forms that Top of the Tenth and Extra Innings share."""

from collections.abc import Mapping
from typing import get_args

from engine.baseball.profile import Arm, Bunting, Range, Speed
from engine.dice import read_point, write_line
from engine.errors import MalformedError
from engine.rulebooks.rating_parser import FIELDERS, THRU, grouped, labelled, tidy
from engine.rulebooks.typed_ratings import ARM, PROFILE, RANGE
from engine.scouting.custom_club import Ratings
from engine.text.spelling import find_name, spelled

SPEEDS, BUNTS = get_args(Speed), get_args(Bunting)

_MARKS = {
    mark: line
    for line, grades in ((RANGE, Range), (ARM, Arm))
    for mark in get_args(grades)
    if mark != "--"
}


def running_grades(ratings: Mapping[str, str]) -> Ratings:
    """The BR and Bunt of a running line."""
    grades = {}
    if "BR" in ratings:
        grades["speed"] = spelled(ratings["BR"], SPEEDS, "a grade for base running")
    if "Bunt" in ratings:
        grades["bunt"] = spelled(ratings["Bunt"], BUNTS, "a grade for bunting")
    return {PROFILE: grades}


def read_fielding(text: str) -> tuple[Ratings, dict[str, list[str]]]:
    """The marks at each position, and whatever else is written there.

    >>> read_fielding("ss 5-2-1 SD  LF --")
    ({'range': {'SS': 'SD'}, 'arm': {}}, {'SS': ['5-2-1'], 'LF': ['--']})
    """
    marks: Ratings = {RANGE: {}, ARM: {}}
    others = {}
    for position, words in grouped(text, FIELDERS, _MARKS).items():
        others[position] = [word for word in words if word not in _MARKS]
        for mark in filter(_MARKS.__contains__, words):
            if marks[_MARKS[mark]].setdefault(position, mark) != mark:
                raise MalformedError(f"{position} has two grades for {_MARKS[mark]}. Remove one.")
    return marks, others


def range_end(label: str, text: str, first_line: int) -> str:
    """The end of a range, which may be written with its start.

    >>> range_end("DP", tidy("4-1-1 thru 4-3-5"), 109), range_end("DP", "4-3-5", 109)
    ('4-3-5', '4-3-5')
    """
    start, _, end = text.rpartition(THRU)
    if start and not _is_start_of(start, first_line):
        raise MalformedError(
            f"The {label} range starts at {write_line(first_line)} in this game, not at {start}."
        )
    return end


def read_defense(text: str, first_lines: Mapping[str, int], *others: str) -> dict[str, str]:
    """A team's ratings. A range that is written with its start needs no label."""
    labels = (*first_lines, *others)
    words: list[str] = []
    for word in tidy(text).split():
        if THRU in word and not (words and find_name(words[-1], labels)):
            words.append(_label_of_range(word, first_lines))
        words.append(word)
    return {
        label: range_end(label, value, first_lines[label]) if label in first_lines else value
        for label, value in labelled(" ".join(words), labels).items()
    }


def _label_of_range(text: str, first_lines: Mapping[str, int]) -> str:
    start = text.partition(THRU)[0]
    for label, line in first_lines.items():
        if _is_start_of(start, line):
            return label
    starts = " and ".join(f"{label} at {write_line(line)}" for label, line in first_lines.items())
    raise MalformedError(f"No range of a team starts at {start}. This game starts {starts}.")


def _is_start_of(text: str, line: int) -> bool:
    return read_point(text) == read_point(write_line(line) + (":1" if ":" in text else ""))
