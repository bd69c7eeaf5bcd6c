"""Charts as data: TOML that is checked on load, and that says where it came from.

A chart has `columns`, each read with one die; `numbers`; a `legend` that explains each result of a
column; and `readings`, the other things that a throw can be said to mean.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

import assets
from engine import limits
from engine.dice import D6, D20, NUMBERS, THREE_DICE, Cup
from engine.errors import MalformedError


class _Numbers(Cup):
    """A column for the black and white dice has a row for each number, not for each throw."""

    def write(self, value: int) -> str:
        return str(NUMBERS[value - 1])

    def read(self, text: str) -> int:
        if text not in map(str, NUMBERS):
            raise MalformedError(f"These dice show 10 to 39, not {text!r}.")
        return NUMBERS.index(int(text)) + 1


_DICE = {
    "10-39": _Numbers("10-39", len(NUMBERS)),
    "percent": Cup("percent", 100),
    "3d6": THREE_DICE,
    "d20": D20,
    "modified d20": Cup("modified d20", 25),
    "d6": D6,
    "count to 15": Cup("count to 15", 15),
    "white": D6,
    "green": D6,
}


FORMAT = 1
HIGHEST_FENCE = 99
Feet = Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_FENCE)]


class Park(Struct, frozen=True, forbid_unknown_fields=True):
    surface: Literal["grass", "turf"] = "grass"
    fences: tuple[Feet, Feet, Feet] | None = None  # In left, center and right, if they are known.


class Chart(Struct, frozen=True, forbid_unknown_fields=True):
    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)] = FORMAT
    title: str = ""
    origin: Literal["manual", "recovered", "reconstructed", "player"] = "player"
    about: str = ""
    columns: dict[str, dict[str, str]] = {}  # Each has its `die`, and then results by roll.
    numbers: dict[str, int] = {}
    legend: dict[str, str] = {}
    readings: dict[str, str] = {}
    parks: dict[str, Park] = {}  # By team id, which may span years: `1970..1995-SLN`.


class Source(NamedTuple):
    """A chart as written, and where the player would look for it."""

    text: str
    place: str


class Charts:
    """The charts of one game: the bundled ones, with any others laid over them.

    A player's chart, or one from an old save, need only hold what differs.
    """

    def __init__(self, paths: Sequence[str], laid_over: Mapping[str, Source] | None = None) -> None:
        self.sources: dict[str, str] = {}  # By name; enough to make the same charts again.
        self.charts: dict[str, Chart] = {}
        self._columns: dict[tuple[str, str], tuple[str, ...]] = {}
        for path in paths:
            name = path.rpartition("/")[2]
            source, chart = _bundled(path)
            if laid_over and name in laid_over and laid_over[name].text != source.text:
                source = laid_over[name]
                chart = _overlay(chart, _parse(source), source.place)
            self.sources[name], self.charts[name] = source.text, chart
            for key, rows in chart.columns.items():
                place = f"{source.place}, column {key}"
                self._columns[name, key] = _expand(rows, chart.legend, place)
        self.readings = {
            key: text
            for chart in self.charts.values()
            for key, text in (chart.legend | chart.readings).items()
        }

    def column(self, chart: str, name: str) -> tuple[str, ...]:
        """A column's results, indexed by the roll."""
        return self._columns[chart, name]

    def numbers(self, chart: str) -> dict[str, int]:
        return self.charts[chart].numbers

    def modifiers(self, chart: str, kind: str) -> dict[str, int]:
        """The numbers named `kind_GRADE`, by grade, with 0 for every grade that has none."""
        numbers = self.numbers(chart)
        grades = ("--", "SUP", "AAR", "SLO", "SD", "LD", "T-1", "T+1")
        return {grade: numbers.get(f"{kind}_{grade}", 0) for grade in grades}


@cache
def _bundled(path: str) -> tuple[Source, Chart]:
    source = Source(assets.read(f"charts/{path}.toml"), f"The bundled chart {path}")
    return source, _parse(source)


def _parse(source: Source) -> Chart:
    try:
        return msgspec.convert(limits.parse_toml(source.text, source.place), Chart)
    except msgspec.ValidationError as error:
        raise MalformedError(f"{source.place}: {error}.") from error


def _overlay(bundled: Chart, own: Chart, place: str) -> Chart:
    for kind in ("columns", "numbers"):
        if unknown := getattr(own, kind).keys() - getattr(bundled, kind).keys():
            known = ", ".join(getattr(bundled, kind)) or "none"
            raise MalformedError(f"{place}: {min(unknown)!r} is not one of its {kind} ({known}).")
    for name, text in (own.legend | own.readings).items():
        if not re.fullmatch(r"\w+", name):  # A save writes it as one word of a line.
            raise MalformedError(f"{place}: name {name!r} with letters, digits and _ alone.")
        if re.search(r"[\x00-\x1f\x7f-\x9f]", text):
            raise MalformedError(f"{place}: the text of {name} holds a control character.")
    for name, rows in own.columns.items():
        if _plain(rows.get("die", "")) != (die := bundled.columns[name]["die"]):
            raise MalformedError(f'{place}, column {name}: it needs the line die = "{die}".')
    return replace(
        own,
        title=own.title or bundled.title,
        about=own.about or bundled.about,
        columns=bundled.columns | own.columns,
        numbers=bundled.numbers | own.numbers,
        legend=bundled.legend | own.legend,
        readings=bundled.readings | own.readings,
        parks=bundled.parks | own.parks,
    )


def _plain(text: str) -> str:
    """Text without regard to letter case or spacing."""
    return " ".join(text.lower().split())


def _expand(rows: Mapping[str, str], legend: Mapping[str, str], place: str) -> tuple[str, ...]:
    cup = _DICE[_plain(rows["die"])]
    results = [""] * (cup.sides + 1)
    names = {_plain(name): name for name in legend}
    for rolls, written in rows.items():
        if rolls == "die":
            continue
        if not (result := names.get(_plain(written))):
            raise MalformedError(f"{place}: {written!r} is not one of {', '.join(legend)}.")
        first, _, last = _plain(rolls).partition(" to ")
        try:
            span = range(cup.read(first), cup.read(last or first) + 1)
        except MalformedError as error:
            raise MalformedError(f"{place}: {error}") from error
        if not span or any(results[roll] for roll in span):
            raise MalformedError(f"{place}: {rolls!r} runs backward or overlaps another row.")
        results[span.start : span.stop] = [result] * len(span)
    if "" in results[1:]:
        raise MalformedError(f"{place}: no row covers {cup.write(results.index('', 1))}.")
    return tuple(results)
