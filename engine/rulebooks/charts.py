"""Charts as data: TOML that is checked on load, and that says where it came from.

A chart has `columns`, each read with one die; `numbers`; `labels` for both; a `legend` that
explains each result of a column; and `readings`, the other things that a throw can be said to mean.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

import assets
from engine import limits
from engine.dice import D6, D20, GREEN_WHITE_D20, NUMBERS, THREE_DICE, DiceSet
from engine.errors import MalformedError
from engine.rulebooks.chart_spelling import respelled
from engine.text.toml import write_table


class _Numbers(DiceSet):
    """A column for the black and white dice has a row for each number, not for each throw."""

    def write(self, value: int) -> str:
        return str(NUMBERS[value - 1])

    def read(self, text: str) -> int:
        if text not in map(str, NUMBERS):
            raise MalformedError(f"These dice show 10 to 39, not {text!r}.")
        return NUMBERS.index(int(text)) + 1


_DICE = {
    "10-39": _Numbers("10-39", len(NUMBERS)),
    "percent": DiceSet("percent", 100),
    "3d6": THREE_DICE,
    "d20": D20,
    "modified d20": DiceSet("modified d20", 25),
    "d6": D6,
    "count to 15": DiceSet("count to 15", 15),
    "red": D6,
    "white": D6,
    "green": D6,
    "green-white:d20": GREEN_WHITE_D20,
}


_STRAIGHT_QUOTES = str.maketrans("“”", '""')

FORMAT = 1
TABLE_HEADING = "pitchers"  # The line of a table that names its columns.
_ABOUT_A_TABLE = (
    "Find the batter's K, and under it the pitcher's. From that reading to 6-6-6, any out is a "
    "strikeout; -- means that there are none."
)
HIGHEST_FENCE = 99
Feet = Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_FENCE)]


class Park(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    surface: Literal["grass", "turf"] = "grass"
    fences: tuple[Feet, Feet, Feet] | None = None  # In left, center and right, if they are known.


class Chart(Struct, frozen=True, forbid_unknown_fields=True):
    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)] = FORMAT
    title: str = ""
    origin: Literal["manual", "recovered", "reconstructed", "counted", "player"] = "player"
    about: str = ""
    takes_new_results: bool = False  # Whether the rules only tell its results, whatever they are.
    columns: dict[str, dict[str, str]] = {}  # Each has its `die`, and then results by roll.
    numbers: dict[str, int] = {}
    labels: dict[str, str] = {}  # A number's may end as `: $shift`. `chart_words` has every form.
    legend: dict[str, str] = {}
    readings: dict[str, str] = {}
    parks: dict[str, Park] = {}  # By team id, which may span years: `1970..1995-SLN`.
    # Rows by the batter's rating. Filled in by a player, it takes the place of the numbers.
    table: dict[str, str] = {}


class Source(NamedTuple):
    """A chart as written, and where the player would look for it."""

    text: str
    place: str
    is_custom: bool = False  # Whether it is the player's, whatever origin it claims.


class Charts:
    """The charts of one game: the bundled ones, with any custom or saved ones in their place.

    A custom chart, or one from an old save, need only hold what differs.
    """

    def __init__(self, paths: Sequence[str], laid_over: Mapping[str, Source] | None = None) -> None:
        self.sources: dict[str, str] = {}  # By name; enough to make the same charts again.
        self.charts: dict[str, Chart] = {}
        self._columns: dict[tuple[str, str], tuple[str, ...]] = {}
        self._places: dict[str, str] = {}
        self.reworded: dict[str, str] = {}  # The readings that the player has put in his own words.
        for path in paths:
            name = path.rpartition("/")[2]
            source, chart = _bundled(path)
            other = laid_over.get(name) if laid_over else None
            if other and (other.is_custom or other.text != source.text):
                usual = chart.legend | chart.readings
                source, chart = other, _overlay(name, chart, other)
                if chart.origin == "player":
                    own = (chart.legend | chart.readings).items()
                    self.reworded |= {key: text for key, text in own if text != usual.get(key)}
            self.charts[name], self._places[name] = chart, source.place
            # Written out whole, a player's chart owes nothing to a later version's.
            is_custom = chart.origin == "player"
            self.sources[name] = (
                write_table("", msgspec.to_builtins(chart)) if is_custom else source.text
            )
            for key, rows in chart.columns.items():
                self._columns[name, key] = _expand(rows, f"{source.place}, column {key}")
        self.readings = {
            key: text
            for chart in self.charts.values()
            for key, text in (chart.legend | chart.readings).items()
        }

    def column(self, chart: str, name: str) -> tuple[str, ...]:
        """A column's results, indexed by the roll."""
        return self._columns[chart, name]

    def require(self, chart: str, results: Collection[str], *columns: str) -> None:
        """Refuse a result that the rules cannot play, in these columns or else in any."""
        for name in columns or self.charts[chart].columns:
            if strays := set(self.column(chart, name)[1:]).difference(results):
                choices = ", ".join(results)
                raise self.mistake(
                    chart, f"column {name} cannot have {min(strays)!r}. Choose from: {choices}."
                )

    def mistake(self, chart: str, words: str) -> MalformedError:
        """An error that names the chart's file."""
        return MalformedError(f"{self._places[chart]}: {words}")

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
    return source, _convert(limits.parse_toml(source.text, source.place), source.place)


def _convert(document: object, place: str) -> Chart:
    try:
        return msgspec.convert(document, Chart)
    except msgspec.ValidationError as error:
        raise MalformedError(f"{place}: {error}.") from error


def _overlay(name: str, bundled: Chart, source: Source) -> Chart:
    try:
        written = limits.parse_toml(source.text, source.place)
    except MalformedError:  # Some editors curl quotes as they are typed.
        written = limits.parse_toml(source.text.translate(_STRAIGHT_QUOTES), source.place)
    document = respelled(written, msgspec.to_builtins(bundled), source.place, source.is_custom)
    own = _without_former_wording(name, _convert(document, source.place))
    if not source.is_custom:
        own = replace(own, numbers=_former_numbers().get(name, {}) | own.numbers)
    if any(own.table.values()):
        about = _ABOUT_A_TABLE if own.about in ("", bundled.about) else own.about
        own, bundled = replace(own, about=about, numbers={}), replace(bundled, numbers={})
    return replace(
        own,
        title=own.title or bundled.title,
        about=own.about or bundled.about,
        takes_new_results=bundled.takes_new_results,
        columns=bundled.columns | own.columns,
        numbers=bundled.numbers | own.numbers,
        labels=bundled.labels | own.labels,
        legend=bundled.legend | own.legend,
        readings=bundled.readings | own.readings,
        parks=bundled.parks | own.parks,
    )


def _without_former_wording(name: str, chart: Chart) -> Chart:
    """Words that were only copied from an older release may no longer be true."""
    former = _former_wording().get(name, ())

    def reworded(texts: Mapping[str, str]) -> dict[str, str]:
        return {key: text for key, text in texts.items() if text not in former}

    return replace(
        chart,
        title="" if chart.title in former else chart.title,
        about="" if chart.about in former else chart.about,
        labels=reworded(chart.labels),
        legend=reworded(chart.legend),
        readings=reworded(chart.readings),
    )


@cache
def _former_wording() -> dict[str, list[str]]:
    return limits.parse_toml(assets.read("former_wording.toml"), "The charts' former wording")


@cache
def _former_numbers() -> dict[str, dict[str, int]]:
    return limits.parse_toml(assets.read("former_numbers.toml"), "The charts' former numbers")


def _expand(rows: Mapping[str, str], place: str) -> tuple[str, ...]:
    dice_set = _DICE[rows["die"]]
    results = [""] * (dice_set.sides + 1)
    for rolls, result in rows.items():
        if rolls == "die":
            continue
        first, _, last = rolls.partition(" to ")
        try:
            span = range(dice_set.read(first), dice_set.read(last or first) + 1)
        except MalformedError as error:
            raise MalformedError(f"{place}, row {rolls!r}: {error}") from error
        if not span:
            raise MalformedError(f'{place}: {rolls!r} runs backward. Write "{last} to {first}".')
        if taken := [roll for roll in span if results[roll]]:
            raise MalformedError(
                f"{place}: {rolls!r} overlaps another row at {dice_set.write(taken[0])}. "
                "Give each roll one row."
            )
        results[span.start : span.stop] = [result] * len(span)
    if "" in results[1:]:
        gap = dice_set.write(results.index("", 1))
        raise MalformedError(f"{place}: no row covers {gap}. Add a row, or lengthen one.")
    return tuple(results)
