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
    "SP": "STARTING PITCHER|STARTER", "RP": "RELIEF PITCHER|RELIEVER|RELIEF|CLOSER",
    "P": "PITCH", "C": "CATCH", "1B": "FIRST|1ST", "2B": "SECOND|2ND", "3B": "THIRD|3RD",
    "SS": "SHORT ?STOP|SHORT", "LF": "LEFT", "CF": "CENTER|CENTRE", "RF": "RIGHT",
    "DH": "DESIGNATED HITTER", "IF": "INFIELD", "OF": "OUTFIELD", "UT": "UTILITY",
}  # fmt: skip
# Each may go on as in "first baseman" and "left fielder", but not as in "left-handed pitcher".
_WORDS = {
    label: re.compile(rf"\b(?:{words})(?: ?BASE| ?FIELD)?(?:ER|MAN)?\b(?![ -](?:HAND|RELIE))")
    for label, words in _IN_WORDS.items()
}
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
    text = normalize("NFKC", cell).upper()
    for label, pattern in _WORDS.items():
        text = pattern.sub(label, text)
    labels = []
    for part in text.rstrip(".").split():
        words = [_ALSO_WRITTEN.get(word, word) for word in re.split("[,;/-]+", part) if word]
        if all(each in POSITION_WORDS for word in words for each in word.split()):
            labels += " ".join(words).split()
        elif re.fullmatch(r"[*/1-9DHO]+", part):
            labels += [_BY_NUMBER[each] for each in part if each in _BY_NUMBER]
    return tuple(dict.fromkeys(labels))


def is_in_labels(word: str) -> bool:
    """
    >>> is_in_labels("2B/SS"), is_in_labels("Short"), is_in_labels("7")
    (True, False, False)
    """
    return all(label in POSITION_WORDS for label in re.split("[,/-]", word))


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
