"""Reads positions as tables write them, and guesses them where the tables have none."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from engine.baseball.field import POSITION_LABELS
from engine.teams.custom.players import POSITION_WORDS
from engine.teams.custom.stat_lines import Figures

_BY_NUMBER = dict(zip("123456789D", POSITION_LABELS[1:], strict=False)) | {"O": "OF"}
_ALSO_WRITTEN = {
    "CL": "RP", "MR": "RP", "LHP": "P", "RHP": "P", "MI": "2B SS", "MIF": "2B SS", "CI": "1B 3B",
    "CIF": "1B 3B", "UTIL": "UT", "UTL": "UT", "INF": "IF", "TWP": "P DH", "10": "DH",
}  # fmt: skip
_IN_WORDS = {
    "STARTING PITCHER": "SP", "RELIEF PITCHER": "RP", "PITCHER": "P", "CATCHER": "C",
    "FIRST BASE": "1B", "SECOND BASE": "2B", "THIRD BASE": "3B", "SHORTSTOP": "SS",
    "LEFT FIELD": "LF", "CENTER FIELD": "CF", "RIGHT FIELD": "RF", "DESIGNATED HITTER": "DH",
    "INFIELD": "IF", "OUTFIELD": "OF", "UTILITY": "UT",
}  # fmt: skip
_WORDS = re.compile(rf"\b({'|'.join(_IN_WORDS)})(?:ER|MAN)?\b")
# Where the hardest hitter is put first, if the tables do not say where anyone played.
_BY_POWER = ("1B", "RF", "LF", "3B", "CF", "C", "2B", "SS")


class Batter(NamedTuple):
    keys: dict[str, str]
    batting: Figures
    outs_pitched: int


@lru_cache(maxsize=1024)
def positions_in(cell: str) -> tuple[str, ...]:
    """From words, or from Baseball-Reference's summary.

    >>> positions_in("2B-ss"), positions_in("Center fielder"), positions_in("*97/H")
    (('2B', 'SS'), ('CF',), ('RF', 'LF'))
    """
    text = _WORDS.sub(lambda found: _IN_WORDS[found[1]], normalize("NFKC", cell).upper())
    labels = []
    for part in text.rstrip(".").split():
        words = [_ALSO_WRITTEN.get(word, word) for word in re.split("[,;/-]+", part) if word]
        if all(each in POSITION_WORDS for word in words for each in word.split()):
            labels += " ".join(words).split()
        elif re.fullmatch(r"[*/1-9DHO]+", part):
            labels += [_BY_NUMBER[each] for each in part if each in _BY_NUMBER]
    return tuple(dict.fromkeys(labels))


def guess_positions(batters: Sequence[Batter], taken: Sequence[str]) -> list[str]:
    """Put the busiest batters who have no position at those that nobody plays. Returns who."""
    covered = {at for word in taken for at in POSITION_WORDS[word]}
    open_posts = [label for label in _BY_POWER if POSITION_WORDS[label][0] not in covered]
    if not open_posts:
        return []
    free = [x for x in batters if not x.keys["positions"]]
    free.sort(key=lambda each: -each.batting["at_bats"])
    unplaced = [x for x in free if x.batting["at_bats"] >= x.outs_pitched]
    # On a school team, the pitchers play in the field on other days.
    most = max(x.batting["at_bats"] for x in batters)
    two_way = [x for x in free if most <= 2 * x.batting["at_bats"] and x not in unplaced]
    unplaced += two_way[: max(0, len(open_posts) - len(unplaced))]
    regulars = sorted(unplaced[: len(open_posts)], key=lambda x: -x.batting.get("homers", 0))
    placed = [*regulars, *unplaced[len(regulars) :]]
    for number, batter in enumerate(placed):
        batter.keys["positions"] = open_posts[number % len(open_posts)]
    return [batter.keys["name"] for batter in placed]
