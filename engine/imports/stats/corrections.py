"""Reads corrections to columns as they are typed: `Hits=H`, or `2.7=none`."""

import re
from collections.abc import Iterable, Sequence

from engine.errors import MalformedError
from engine.imports.stats.headings import DESCRIPTIONS, meaning_of
from engine.imports.stats.preview import LEFT_OUT, Corrections, TablePreview
from engine.text.spelling import find_name, folded, spelled, suggestion

_NONE = "none"


def read_corrections(typed: Iterable[str], tables: Sequence[TablePreview]) -> Corrections:
    corrections: dict[tuple[int, int], str] = {}
    for text in typed:
        column, equals, meaning = (part.strip() for part in text.rpartition("="))
        if not (column and equals):
            raise MalformedError(f"{text!r} is not a correction. Write HEADING=MEANING, as Hits=H.")
        corrections |= dict.fromkeys(_columns_called(column, tables), _meaning(meaning))
    return corrections


def _meaning(word: str) -> str:
    if folded(word) in ("", _NONE):
        return LEFT_OUT
    plain = [meaning for meaning in DESCRIPTIONS if " " not in meaning]
    return find_name(word, DESCRIPTIONS) or meaning_of(word) or spelled(word, plain, "a meaning")


def _columns_called(name: str, tables: Sequence[TablePreview]) -> list[tuple[int, int]]:
    """By its number in the preview; or by its heading, in every table that has it."""
    headings = {(x.number, each.number): each.heading for x in tables for each in x.columns}
    if numbers := re.fullmatch(r"([0-9]{1,4})\.([0-9]{1,4})", name):
        if (key := (int(numbers[1]), int(numbers[2]))) not in headings:
            raise MalformedError(f"There is no column {name}. --preview shows their numbers.")
        return [key]
    found = [key for key, heading in headings.items() if folded(heading) == folded(name)]
    if not found:
        known = filter(None, headings.values())
        raise MalformedError(f"No column has the heading {name!r}. {suggestion(name, known)}")
    if len({table for table, _ in found}) < len(found):
        numbered = ", ".join(f"{table}.{column}" for table, column in found)
        raise MalformedError(f"Several columns are headed {name!r}. Give one's number: {numbered}.")
    return found
