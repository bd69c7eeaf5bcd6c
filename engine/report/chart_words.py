"""A chart as a person reads it, on the screen or on paper."""

import re
from string import Template
from typing import NamedTuple

from engine.dice import D20, LINES, write_line
from engine.rulebooks.charts import TABLE_HEADING, Chart
from engine.text.prose import counted, in_words, listed

ORIGINS = {
    "manual": "From the manual.",
    "recovered": "Recovered from published charts.",
    "reconstructed": "Reconstructed: the manual does not print it.",
    "counted": "Ours: counted from Retrosheet's play-by-play.",
    "player": "Your own chart.",
}

_DICE = {
    "10-39": "black and white dice",
    "percent": "1 to 100",
    "3d6": "three dice",
    "d6": "one die",
    "green-white:d20": "green die, white die and chart die",
    "red": "red die",
    "white": "white die",
    "green": "green die",
    "count to 15": "",
}
_LINES_PER_PIP = {"red": 36, "white": 6, "green": 1}
_LAST_CLAUSE = re.compile(r"[,;] [^,;]*$")
_PIPS = ("", "one", "two", "three", "four", "five")


class ChartSection(NamedTuple):
    title: str
    rows: list[tuple[str, str]]  # A roll and what it means, or a label and its number.
    is_rolled: bool = True


def chart_title(chart: Chart) -> str:
    return f"{chart.title} (yours)" if chart.origin == "player" else chart.title


def chart_sections(chart: Chart) -> list[ChartSection]:
    """Each column, and then the numbers or the parks."""
    columns = _columns(chart)
    numbers = [_number(chart, name) for name in chart.numbers]
    parks = [
        (team.replace("..", " to "), park.surface + "".join(f", {x} ft" for x in park.fences or ()))
        for team, park in chart.parks.items()
    ]
    rest = (
        ChartSection("Numbers", numbers, is_rolled=False),
        ChartSection("Surfaces, and fences from left to right", parks),
    )
    return columns + _strikeout_table(chart) + [each for each in rest if each.rows]


def write_shift(lines: int) -> str:
    """A move of a rating by so many lines, as it is made on the dice.

    >>> write_shift(-36), write_shift(0)
    ('one lower on the red die (36 lines)', 'no change')
    >>> write_shift(22)
    'three higher on the white die and four on the green (22 lines)'
    """
    if not lines:
        return "no change"
    way = "higher" if lines > 0 else "lower"
    if abs(lines) >= LINES:
        return f"{way} by the whole scale"
    parts: list[str] = []
    left = abs(lines)
    for color, size in _LINES_PER_PIP.items():
        pips, left = divmod(left, size)
        if pips and parts:
            parts.append(f"{_PIPS[pips]} on the {color}")
        elif pips:
            parts.append(f"{_PIPS[pips]} {way} on the {color} die")
    return f"{listed(parts)} ({counted(abs(lines), 'line')})"


def write_signed(number: int) -> str:
    """
    >>> write_signed(2), write_signed(-2), write_signed(0)
    ('+2', '-2', '0')
    """
    return f"{number:+}" if number else "0"


def write_d20_or_more(number: int) -> str:
    """
    >>> write_d20_or_more(19), write_d20_or_more(20)
    ('19 or more', '20')
    """
    return str(number) if number == D20.sides else f"{number} or more"


def _strikeout_table(chart: Chart) -> list[ChartSection]:
    rows = {key: text.replace(",", " ").split() for key, text in chart.table.items()}
    pitchers = [f"Pitcher's K {rating}" for rating in rows.pop(TABLE_HEADING, ())]
    return [
        ChartSection(f"Batter's K {batter}", list(zip(pitchers, starts, strict=False)), False)
        for batter, starts in rows.items()
    ]


def _columns(chart: Chart) -> list[ChartSection]:
    """Columns for the cases of one thing, such as a batter's hands, are one if they all agree."""
    labels = {name: chart.labels.get(name) or in_words(name) for name in chart.columns}
    things = {name: _LAST_CLAUSE.sub("", label) for name, label in labels.items()}
    sections = []
    for name, rows in chart.columns.items():
        cases = [each for each, thing in things.items() if thing == things[name]]
        if len(cases) == 1 or any(chart.columns[each] != rows for each in cases):
            sections.append(_column(chart, name, labels[name]))
        elif name == cases[0]:
            sections.append(_column(chart, name, things[name]))
    return sections


def _column(chart: Chart, name: str, title: str) -> ChartSection:
    rows = dict(chart.columns[name])
    die = rows.pop("die")
    if dice := _DICE.get(die, die):
        title += f" ({dice})"
    return ChartSection(title, [(x, _for_anyone(chart.legend[key])) for x, key in rows.items()])


def _number(chart: Chart, name: str) -> tuple[str, str]:
    """Its label, split at the last colon, with the number in the form that the label asks for."""
    number = chart.numbers[name]
    label = chart.labels.get(name) or _plain_label(name)
    what, _, value = label.rpartition(": ") if "$" in label else (label, "", "$number")
    return what, Template(value).safe_substitute(
        number=number,
        signed=write_signed(number),
        d20_or_more=write_d20_or_more(number),
        shift=write_shift(number),
        opposite_shift=write_shift(-number),
        reading=write_line(min(number, LINES)) if number > 0 else "--",
        two_dice=f"{number:02}",
        three_dice=f"{number:03}",
        hundredths=f"{number / 100:.2f}",
        percent_of_thousandths=f"{number / 10:g}%",
    )


def _plain_label(name: str) -> str:
    """For a number that its chart has not labelled.

    >>> _plain_label("runner_SUP"), _plain_label("weak_arm_lines")
    ('Runner SUP', 'Weak arm: $shift')
    """
    words = name[0].upper() + name[1:].replace("_", " ")
    return f"{words.removesuffix(' lines')}: $shift" if words.endswith(" lines") else words


def _for_anyone(reading: str) -> str:
    roles = {role: f"the {role}" for role in ("batter", "pitcher", "catcher")}
    return Template(reading).safe_substitute(roles)
