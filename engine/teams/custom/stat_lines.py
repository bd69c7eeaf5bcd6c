"""Statistics as a roster file writes them: `AB 540 H 192 HR 60`."""

import re
from collections.abc import Mapping

from engine.baseball.stats import write_innings
from engine.errors import MalformedError
from engine.rulebooks.rating_parser import labelled
from engine.text.pairs import join_pairs
from rosters import lahman
from rosters.records import Batting, Fielding, Pitching

Figures = dict[str, int]  # By the name of a field of `Batting`, `Pitching` or `Fielding`.
Labels = Mapping[str, str]  # Each such name's heading.

BATTING = lahman.BATTING
PITCHING = lahman.PITCHING | {"outs": "IP", "faced": "BF"}
FIELDING = lahman.FIELDING | {"outs": "INN"}

LARGEST_FIGURE = 99_999
_ALSO_WRITTEN = {"K": "SO", "BFP": "BF", "TBF": "BF", "HP": "HBP", "HB": "HBP"}
_INNINGS = re.compile(r"([0-9]{1,5})(?:\.(0*)|\.(10*|3+)|\.(20*|7|6+7?))?")


def read_figures(text: str, labels: Labels) -> Figures:
    """
    >>> read_figures("ip 200.1, K 150", PITCHING)
    {'outs': 601, 'strikeouts': 150}
    """
    fields = {label: field for field, label in labels.items()}
    fields |= {other: fields[label] for other, label in _ALSO_WRITTEN.items() if label in fields}
    plain = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text)
    figures: Figures = {}
    for label, value in labelled(plain, fields, "a statistic here").items():
        if fields[label] in figures:
            raise MalformedError(f"{labels[fields[label]]} is given twice. Remove one.")
        figures[fields[label]] = (read_innings if fields[label] == "outs" else read_count)(
            value, label
        )
    return figures


def write_figures(record: Batting | Pitching | Fielding | Figures, labels: Labels) -> str:
    known = record if isinstance(record, dict) else {name: getattr(record, name) for name in labels}
    return join_pairs(
        {
            label: write_short_innings(value) if name == "outs" else round(value)
            for name, label in labels.items()
            if (value := known.get(name)) is not None
        }
    )


def read_count(text: str, label: str) -> int:
    if not (found := re.fullmatch(r"\+?([0-9]{1,5})(?:\.00?)?", text)):
        raise MalformedError(
            f"{label} is {text!r}. Write a whole number from 0 to {LARGEST_FIGURE}."
        )
    return int(found[1])


def read_innings(text: str, label: str = "IP") -> int:
    """As outs.

    >>> [read_innings(text) for text in ("200", "200.1", "200.33", "200.2", "200.67")]
    [600, 601, 601, 602, 602]
    """
    if not (found := _INNINGS.fullmatch(text)):
        raise MalformedError(
            f"{label} is {text!r}. Write innings and thirds, as 200, 200.1 or 200.2."
        )
    innings, _, one_third, two_thirds = found.groups()
    outs = 3 * int(innings)
    if one_third:
        return outs + 1
    return outs + 2 if two_thirds else outs


def write_short_innings(outs: int) -> str:
    return write_innings(outs).removesuffix(".0")


def check_batting(figures: Figures) -> None:
    if "at_bats" not in figures:
        raise MalformedError("A batting line needs at least AB, as in AB 540 H 192.")
    if (hits := figures.get("hits", figures["at_bats"])) > figures["at_bats"]:
        raise MalformedError(
            f"H {figures['hits']} is more than AB {figures['at_bats']}. Correct one."
        )
    long_hits = sum(figures.get(name, 0) for name in ("doubles", "triples", "homers"))
    if long_hits > hits:
        raise MalformedError(
            f"2B, 3B and HR add up to {long_hits}, and H is at most {hits}. H counts them all."
        )


def check_pitching(figures: Figures) -> None:
    if "outs" not in figures:
        raise MalformedError("A pitching line needs at least IP, as in IP 200.1.")
    if figures.get("starts", 0) > figures.get("games", LARGEST_FIGURE):
        raise MalformedError(
            f"GS {figures['starts']} is more than G {figures['games']}. Correct one."
        )
