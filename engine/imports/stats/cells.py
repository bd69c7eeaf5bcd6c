"""Reads the figures in a column, in the one unit that all its cells show it to have."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache, partial
from statistics import median
from typing import NamedTuple

from engine.errors import MalformedError
from engine.imports.delimited import ungrouped
from engine.teams.custom import stat_lines

Values = dict[str, float]  # By meaning. Innings are held as outs, and percentages as shares.

PAIRS = {"GP-GS": ("G", "GS"), "W-L": ("W", "L"), "SB-ATT": ("SB", "CS")}
PERCENTAGES = ("BB%", "K%")
AVERAGES = ("AVG", "OBP", "SLG", "OPS", "ISO", "BABIP")
RATES = (*PERCENTAGES, *AVERAGES, "ERA", "WHIP", "H/9", "BB/9", "K/9", "HR/9")
INNINGS = ("IP", "INN")

_BLANK = frozenset(
    {"", "-", "--", "---", "–", "—", ".", "na", "n/a", "#n/a", "<na>", "null", "nan", "none", "\\n"}
)
_NUMBER = re.compile(r"[-+−]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})%?")
_PAIR = re.compile(r"([0-9]{1,4}) ?[-–/] ?([0-9]{1,4})|0")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,20})?[eE][-+][0-9]{1,2}")
_NARROW = str.maketrans("０１２３４５６７８９．", "0123456789.")
# The mark after the thousands of innings, as in 1,024.1 and 1.024,1, or in 1,024. But 1,333 and
# 1,667 are thirds, with a decimal comma.
_THOUSANDS = re.compile(
    r"(?<=^[1-9])(?:[,. '\u202f](?=[0-9]{3}[.,][0-9])|[, ](?=[0-9]{3}$)(?!333|66[67]))"
)
_HIGHEST_AVERAGE = 5  # An OPS, with a home run in every turn.


class Unit(NamedTuple):
    read: Callable[[str], Values]
    note: str = ""


def is_blank(cell: str) -> bool:
    return cell.lower() in _BLANK


@lru_cache(maxsize=4096)
def number_in(cell: str) -> float | None:
    """
    >>> number_in("15,9 %"), number_in(".312"), number_in("2B")
    (15.9, 0.312, None)
    """
    text = _plain(cell).replace(" ", "").lower()
    if not _NUMBER.fullmatch(text):
        return None
    return float(text.rstrip("%").replace(",", ".").replace("−", "-"))


def is_number(cell: str) -> bool:
    return number_in(cell) is not None


def is_pair(cell: str) -> bool:
    return _PAIR.fullmatch(_plain(cell)) is not None


def is_fraction(cell: str) -> bool:
    """Whether it is a number that no count could be. 1.024 may be a thousand and 24."""
    number = number_in(ungrouped(cell))
    return number is not None and (cell.endswith("%") or not number.is_integer())


def unit_of(meaning: str, cells: Sequence[str], is_projection: bool) -> Unit:
    """A projection's counts have fractions, which would be mistakes in any other table."""
    if meaning in PAIRS:
        return Unit(partial(_pair, meaning))
    if meaning in RATES:
        return _rate_unit(meaning, cells)
    if is_projection:
        return Unit(partial(_rounded, meaning), "rounded")
    return Unit(partial(_innings if meaning in INNINGS else _count, meaning))


def _rate_unit(meaning: str, cells: Sequence[str]) -> Unit:
    plain = [x for cell in cells if not cell.endswith("%") and (x := number_in(cell))]
    if meaning in PERCENTAGES and plain and (max(plain) > 1 and median(plain) >= 1):
        return Unit(partial(_rate, meaning, 100), "in percent")
    signed = [x for cell in cells if cell.endswith("%") and (x := number_in(cell))]
    if meaning in PERCENTAGES and len(signed) > 1 and max(signed) < 1:
        return Unit(lambda cell: _rate(meaning, 1, cell.rstrip("%")), "as shares, despite the %")
    if meaning in AVERAGES and plain and median(plain) > _HIGHEST_AVERAGE:
        if max(plain) <= 100 and not all(each.is_integer() for each in plain):
            return Unit(partial(_rate, meaning, 100), "in percent")
        return Unit(partial(_rate, meaning, 1000), "in thousandths")
    return Unit(partial(_rate, meaning, 1))


def _plain(cell: str) -> str:
    """In plain digits, and without what keeps a spreadsheet from changing it.

    >>> _plain('="5-2"'), _plain("1.50E+02"), _plain("７０．１")
    ('5-2', '150', '70.1')
    """
    text = cell.removeprefix("=").strip("\"'").translate(_NARROW)
    return format(Decimal(text.replace(",", ".")), "f") if _EXPONENT.fullmatch(text) else text


def _rate(meaning: str, scale: int, cell: str) -> Values:
    """A rate that is no number, such as `inf` or `#DIV/0!`, is not known."""
    number = number_in(cell)
    if number is None or number < 0:
        return {}
    return {meaning: number / (100 if cell.endswith("%") else scale)}


def _count(meaning: str, cell: str) -> Values:
    if cell.isascii() and cell.isdecimal():
        return {meaning: stat_lines.read_count(cell, meaning)}
    text = re.sub(r"(?<=[0-9])\.0*$", "", ungrouped(_plain(cell)))
    return {meaning: stat_lines.read_count(text, meaning)}


def _rounded(meaning: str, cell: str) -> Values:
    number = number_in(cell)
    if number is None or not 0 <= number <= stat_lines.LARGEST_FIGURE:
        raise MalformedError(f"{meaning} is {cell!r}. Write a number.")
    return {meaning: round(3 * number if meaning in INNINGS else number)}


def _innings(meaning: str, cell: str) -> Values:
    text = _THOUSANDS.sub("", _plain(cell))
    text = re.sub(r" ?(2/3|⅔)$", ".2", re.sub(r" ?(1/3|⅓)$", ".1", text.replace(",", ".")))
    if re.fullmatch(r"[0-9]+\.[0-9]{5,}", text):  # A program's 190.19999999999999.
        text = f"{float(text):.3f}"
    return {meaning: stat_lines.read_innings(re.sub(r"^\.", "0.", text), meaning)}


def _pair(meaning: str, cell: str) -> Values:
    if not (found := _PAIR.fullmatch(_plain(cell))):
        raise MalformedError(f"{meaning} is {cell!r}. Write two numbers, as 12-15.")
    first, second = map(int, found.groups("0"))
    if meaning == "SB-ATT":
        second = max(0, second - first)
    return dict(zip(PAIRS[meaning], (first, second), strict=True))
