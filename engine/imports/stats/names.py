"""Reads a player's name, and tells it from the label of a row that is not a player's."""

import re
from collections.abc import Mapping

from engine.teams.custom.toml_table import as_text
from engine.text.plain import LONGEST_NAME
from engine.text.words import words_of

_MISSING = ("NA", "NaN", "nan", "<NA>", "NULL", "#N/A")  # In any other case, they may be names.
_DECORATION = re.compile(
    r"</?a\b[^>]*>"  # The link that FanGraphs leaves round it.
    r"|^#[0-9]+ "  # A uniform number.
    r"|\\\w+$"  # Baseball-Reference's id.
    r"|\((?:[0-9]+-(?i:man|day)[^)]*|IL|DL|DFA)\)"
    r"|\((?:Fr|So|Jr|Sr)\.?\)"  # His year at school.
    r"|\(?\bHOF\b\)?"
    r"|\.{2,}$"
)
_MARKED = re.compile(r"(.*?)\s*([*#?]?)\s*\+?")
_SUFFIX = re.compile(r"(?i)[js]r\.?|i{2,3}|iv")

_SUMMARY_WORDS = (
    "team total totals average averages avg mean league lg mlb al nl opponent opponents opp opps "
    "grand sub subtotal overall season career combined all non pitcher pitchers batters players "
    "others batting pitching fielding conference glossary"
)
# On their own these are names, or stand for one, as "Pitcher 3" does.
_NEVER_ALONE = "al nl lg grand sub non pitcher season all mean"
_SUMMARY = re.compile(r"(?i).*\b(totals|opponents)\b.*|rank in .*|.* per [0-9]+ .*|total\W*[(:].*")
_DOUBTFUL = re.compile(r"(?i)\b(totals?|sum|average|avg|mean)\b")


def name_in(cells: Mapping[str, str]) -> tuple[str, str]:
    """A name, and Baseball-Reference's * for a left-hander or # for a switch hitter.

    >>> name_in({"name": "Jo Jett (15-day IL)*"}), name_in({"name": "Griffey, Ken, Jr."})
    (('Jo Jett', '*'), ('Ken Griffey Jr.', ''))
    """
    whole, reverse, first, last = (
        "" if (cell := cells.get(key, "")) in _MISSING else cell
        for key in ("name", "last,first", "first", "last")
    )
    written = as_text(whole or reverse or f"{first} {last}", 4 * LONGEST_NAME)
    found = _MARKED.fullmatch(" ".join(_DECORATION.sub("", written).split()))
    if not found or not any(map(str.isalnum, found[1])):
        return "", ""
    return as_text(_first_name_first(found[1]), LONGEST_NAME), found[2]


def _first_name_first(name: str) -> str:
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part) and part != "JR"]
    names = [part for part in parts if part not in suffixes]
    return " ".join((*reversed(names), *suffixes)) if len(names) == 2 else name


def is_summary(label: str) -> bool:
    """
    >>> [is_summary(x) for x in ("Mudville Totals", "NL Average", "Opponent", "Joe Average", "Al")]
    [True, True, True, False, False]
    """
    if "Al" in label.split():  # A first name. The American League is written AL.
        return False
    words = {word for word in words_of(label) if not word.isdecimal()}
    is_all_summary = words <= {*_SUMMARY_WORDS.split()} and not words <= {*_NEVER_ALONE.split()}
    return is_all_summary or bool(_SUMMARY.fullmatch(label))


def may_be_summary(label: str) -> bool:
    """Whether only the figures can tell, as for "Mudville Total" and "Joe Average"."""
    return bool(_DOUBTFUL.search(label))
