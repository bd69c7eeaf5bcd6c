"""A chart as a person reads it, on the screen or on paper."""

from string import Template
from typing import NamedTuple

from engine.rulebooks.charts import Chart
from engine.text.prose import in_words

ORIGINS = {
    "manual": "From the manual.",
    "recovered": "Recovered from published charts.",
    "reconstructed": "Reconstructed: the manual does not print it.",
    "counted": "Ours: counted from Retrosheet's play-by-play.",
    "player": "Your own chart.",
}


class ChartSection(NamedTuple):
    title: str
    rows: list[tuple[str, str]]  # A roll or a number, and what it means.


def chart_title(chart: Chart) -> str:
    return f"{chart.title} (yours)" if chart.origin == "player" else chart.title


def chart_sections(chart: Chart) -> list[ChartSection]:
    """Each column, and then the numbers or the parks."""
    found = [
        ChartSection(
            f"{in_words(name)} ({rows['die']})",
            [(roll, _for_anyone(chart.legend[key])) for roll, key in rows.items() if roll != "die"],
        )
        for name, rows in chart.columns.items()
    ]
    numbers = [(str(value), name.replace("_", " ")) for name, value in chart.numbers.items()]
    parks = [
        (team, park.surface + "".join(f", {feet} ft" for feet in park.fences or ()))
        for team, park in chart.parks.items()
    ]
    rest = (
        ChartSection("Numbers", numbers),
        ChartSection("Surfaces, and fences from left to right", parks),
    )
    return found + [each for each in rest if each.rows]


def _for_anyone(reading: str) -> str:
    roles = {role: f"the {role}" for role in ("batter", "pitcher", "catcher")}
    return Template(reading).safe_substitute(roles)
