"""Rewrites a chart that a person has edited in the spelling of the bundled one.

Letter case, spacing and the way that a range is written carry no meaning. Anything else that the
game would not understand is refused, with a suggestion.
"""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from engine.errors import MalformedError
from engine.text.plain import require_plain
from engine.text.spelling import folded, spelled

LARGEST_NUMBER = 9999

_RANGE = re.compile(r"\s*(?:to|\.\.|[–—]|\s-\s)\s*|(?<=[0-9]{2})-|^([0-9])-(?=[0-9]+$)")


def respelled(
    own: Mapping[str, Any], bundled: Mapping[str, Any], place: str, is_custom: bool
) -> dict[str, Any]:
    """Both are TOML documents. `place` names the person's file."""
    chart = _keyed(own, bundled, f"{place}:", "parts")
    if is_custom:
        chart["origin"] = "player"
    for part in ("title", "about"):
        if part in chart:
            chart[part] = _text(chart[part], f"{place}: the {part}")
    for part in ("legend", "readings"):
        chart[part] = _wordings(
            _table(chart.get(part, {}), f"{place}, {part}"), bundled[part], place
        )
    numbers = _keyed(chart.get("numbers", {}), bundled["numbers"], f"{place}:", "numbers")
    chart["numbers"] = {key: _number(x, f"{place}, number {key}") for key, x in numbers.items()}
    labelled = (*bundled["columns"], *bundled["numbers"])
    labels = _keyed(chart.get("labels", {}), labelled, f"{place}:", "labels")
    chart["labels"] = {key: _text(x, f"{place}: the label of {key}") for key, x in labels.items()}
    # An old save may have results that have since been renamed.
    is_open = bundled["takes_new_results"] or chart.get("origin", "player") != "player"
    results = bundled["legend"] | (chart["legend"] if is_open else {})
    columns = _keyed(chart.get("columns", {}), bundled["columns"], f"{place}:", "columns")
    chart["columns"] = {
        name: _rows(rows, bundled["columns"][name]["die"], results, f"{place}, column {name}")
        for name, rows in columns.items()
    }
    chart["table"] = _table_rows(chart.get("table", {}), bundled["table"], f"{place}, table")
    return chart


def _table_rows(table: object, headings: Collection[str], place: str) -> dict[str, str]:
    """A row may be text or a list. The game that owns the chart reads what is in it."""
    if table and not headings:
        raise MalformedError(f"{place}: this chart has no table. Only strikeouts takes one.")
    rows = {}
    for word, value in _table(table, place).items():
        key = next(iter(get_close_matches(folded(word), headings)), word)
        cells = value if isinstance(value, list) else [value]
        if not all(type(cell) in (str, int) for cell in cells):
            raise MalformedError(f"{place}, row {word!r}: write it as text, in double quotes.")
        if key in rows:
            raise MalformedError(f"{place}: {key} is there twice. Delete one.")
        rows[require_plain(key)] = _text(" ".join(map(str, cells)), f"{place}, row {word!r}")
    return rows


def _spelling(word: str, known: Collection[str], place: str, kind: str) -> str:
    try:
        return spelled(word, known, f"one of its {kind}")
    except MalformedError as error:
        raise MalformedError(f"{place} {error}") from error


def _table(value: object, place: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise MalformedError(f"{place}: it must be a table, under a [heading] of its own.")
    return value


def _keyed(table: object, known: Collection[str], place: str, kind: str) -> dict[str, Any]:
    keyed = {}
    for word, value in _table(table, f"{place} {kind}").items():
        if (key := _spelling(word, known, place, kind)) in keyed:
            raise MalformedError(f"{place} {key} is there twice. Delete one.")
        keyed[key] = value
    return keyed


def _text(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise MalformedError(f"{place} must be text, in double quotes.")
    return require_plain(" ".join(value.split()), place)


def _wordings(own: Mapping[str, Any], known: Collection[str], place: str) -> dict[str, str]:
    names = {folded(name): name for name in known}
    for name in own:
        if folded(name) not in names and not re.fullmatch(r"\w+", name):  # One word in a save.
            raise MalformedError(f"{place}: name {name!r} with letters, digits and _ alone.")
    return {
        names.get(folded(name), name): _text(text, f"{place}: the text of {name}")
        for name, text in own.items()
    }


def _number(value: object, place: str) -> int:
    found = re.fullmatch(r"([-+]?[0-9]{1,4})(?:\.0*)?", str(value).strip().replace("−", "-"))
    if not found:
        raise MalformedError(
            f"{place}: write a whole number from -{LARGEST_NUMBER} to {LARGEST_NUMBER}, "
            f"not {value!r}."
        )
    return int(found[1])


def _rows(table: object, die: str, results: Collection[str], place: str) -> dict[str, str]:
    rows = {}
    for written, value in _table(table, place).items():
        rolls = _rolls(written)
        if rolls in rows:
            raise MalformedError(f"{place}: {written!r} is there twice. Delete one.")
        text = _text(value, f"{place}, row {written!r}")
        is_die = rolls == "die"
        rows[rolls] = (
            text if is_die else _spelling(text, results, f"{place}, row {written!r}:", "results")
        )
    if folded(rows.get("die", "")) != folded(die):
        raise MalformedError(f'{place}: it needs the line die = "{die}".')
    return rows | {"die": die}


def _rolls(text: str) -> str:
    """
    >>> [_rolls(each) for each in ("1-5", "1 TO 5", "10–19", "111-266", "1-1-1 - 1-2-6", "4-4-5")]
    ['1 to 5', '1 to 5', '10 to 19', '111 to 266', '1-1-1 to 1-2-6', '4-4-5']
    """
    return _RANGE.sub(r"\1 to ", " ".join(text.lower().split()))
