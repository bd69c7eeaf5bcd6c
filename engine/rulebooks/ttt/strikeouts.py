"""The strikeout chart: the sum of two K grades, or an owner's table of one rating against another.

A *grade* is what a player adds to the log-odds of a strikeout. A *rating* is the K on his card.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from math import log, tanh
from statistics import fmean
from typing import Literal

from engine.dice import LINES, THREE_DICE, Dice, write_line
from engine.errors import MalformedError
from engine.rulebooks.charts import TABLE_HEADING, Charts
from engine.rulebooks.rating_parser import read_number, tidy
from engine.text.prose import counted

Role = Literal["batter", "pitcher"]

NO_STRIKEOUTS = LINES + 1  # The first line of an empty range.

_CHART = "strikeouts"
_WIDEST_SUM = 200  # Of two K grades, on a printed table.
_MOST_RATINGS = 60  # On each side of a table.
# Judged: an ordinary batter and pitcher should stand at like places on the table's two scales.
_COST_OF_UNLIKE_PLACES = 0.5


class StrikeoutChart(ABC):
    @abstractmethod
    def first_line(self, batter: int, pitcher: int) -> int:
        """Where the strikeout range starts, for these two ratings."""

    @abstractmethod
    def rating(self, role: Role, grade: float, league_rate: float) -> int:
        """The K for a real player, in a league that strikes out at this rate."""

    @abstractmethod
    def nearest(self, role: Role, rating: float) -> int:
        """The rating on this chart that is nearest to a number."""

    @abstractmethod
    def note(self, dice: Dice, batter: int, pitcher: int) -> None:
        """Explain where the range starts."""

    def look_ups(self) -> dict[str, dict[str, str]]:
        """What a person needs beside the chart as it is printed."""
        return {}


class SumChart(StrikeoutChart):
    def __init__(self, scale: int) -> None:
        self.scale = scale
        self._by_sum = cache(self._first_line)

    def first_line(self, batter: int, pitcher: int) -> int:
        """
        >>> SumChart(20).first_line(-5, 5)  # Even odds: the upper half, from 4-1-1.
        109
        """
        return self._by_sum(batter + pitcher)

    def rating(self, role: Role, grade: float, league_rate: float) -> int:
        return round(self.scale * grade)

    def nearest(self, role: Role, rating: float) -> int:
        return round(rating)

    def note(self, dice: Dice, batter: int, pitcher: int) -> None:
        first_line = self.first_line(batter, pitcher)
        dice.note_roll(batter, "batters_grade")
        dice.note_roll(pitcher, "pitchers_grade")
        dice.note("strikeout_grades" if first_line <= LINES else "no_strikeouts", figure=first_line)

    def look_ups(self) -> dict[str, dict[str, str]]:
        table = {}
        every_sum = range(-_WIDEST_SUM, _WIDEST_SUM + 1)
        for line, run in groupby(every_sum, self._first_line):
            sums = list(run)
            table[self._write_sums(sums[0], sums[-1])] = _write_start(line)
        return {"Where strikeouts start, by the sum of the K grades": table}

    def _first_line(self, grades: int) -> int:
        return NO_STRIKEOUTS - round(LINES * chance_of(grades / self.scale))

    def _write_sums(self, low: int, high: int) -> str:
        if low == -_WIDEST_SUM and self._first_line(low) == NO_STRIKEOUTS:
            return f"{high:+} or less"
        if high == _WIDEST_SUM and self._first_line(high) == 1:
            return f"{low:+} or more"
        return f"{low:+}" if low == high else f"{low:+} to {high:+}"


class TableChart(StrikeoutChart):
    """Real players are rated on its scales too, so that every pair is read from the one table."""

    def __init__(self, starts: dict[int, dict[int, int]]) -> None:
        """`starts` is by the batter's rating, and then by the pitcher's."""
        self._starts = starts
        self._scales: dict[Role, list[int]] = {
            "batter": list(starts),
            "pitcher": list(next(iter(starts.values()))),
        }
        self._ordinary_pair = cache(self._find_ordinary_pair)
        self._nearest = cache(self.nearest)

    def first_line(self, batter: int, pitcher: int) -> int:
        return self._starts[self._nearest("batter", batter)][self._nearest("pitcher", pitcher)]

    def rating(self, role: Role, grade: float, league_rate: float) -> int:
        """The one that comes nearest to his rate against an ordinary opponent."""
        batter, pitcher = self._ordinary_pair(league_rate)
        wanted = chance_of(grade + ordinary_grade(league_rate))

        def miss(rating: int) -> float:
            pair = (rating, pitcher) if role == "batter" else (batter, rating)
            return abs(self._chance(*pair) - wanted)

        return min(self._scales[role], key=miss)

    def nearest(self, role: Role, rating: float) -> int:
        return min(self._scales[role], key=lambda each: abs(each - rating))

    def require_on_scale(self, role: Role, rating: int) -> None:
        if rating not in self._scales[role]:
            raise MalformedError(
                f"K {rating} is not on your strikeout chart. Give a {role} one of "
                f"{', '.join(map(str, self._scales[role]))}, or leave his K out."
            )

    def note(self, dice: Dice, batter: int, pitcher: int) -> None:
        first_line = self.first_line(batter, pitcher)
        dice.note("batters_row", figure=batter)
        dice.note_roll(pitcher, "pitchers_column")
        dice.note("strikeout_pair" if first_line <= LINES else "no_pair", figure=first_line)

    def _chance(self, batter: int, pitcher: int) -> float:
        return (NO_STRIKEOUTS - self._starts[batter][pitcher]) / LINES

    def _find_ordinary_pair(self, league_rate: float) -> tuple[int, int]:
        batters, pitchers = self._scales["batter"], self._scales["pitcher"]
        rows = _places({x: fmean(self._chance(x, y) for y in pitchers) for x in batters})
        columns = _places({y: fmean(self._chance(x, y) for x in batters) for y in pitchers})

        def cost(pair: tuple[int, int]) -> float:
            miss = abs(log_odds(self._chance(*pair)) - log_odds(league_rate))
            return miss + _COST_OF_UNLIKE_PLACES * abs(rows[pair[0]] - columns[pair[1]])

        return min(((batter, pitcher) for batter in batters for pitcher in pitchers), key=cost)


def read_chart(charts: Charts) -> StrikeoutChart:
    rows = dict(charts.charts[_CHART].table)
    heading = rows.pop(TABLE_HEADING, "")
    if heading or rows:
        try:
            return TableChart(_read_table(heading, rows))
        except MalformedError as error:
            raise charts.mistake(_CHART, f"in the table, {error}") from error
    if (scale := charts.numbers(_CHART)["scale"]) <= 0:
        raise charts.mistake(_CHART, "its scale must be 1 or more.")
    return SumChart(scale)


def chance_of(odds: float) -> float:
    return (1 + tanh(odds / 2)) / 2  # The logistic curve, safe from overflow.


def log_odds(chance: float) -> float:
    half_a_line = 0.5 / LINES
    chance = min(1 - half_a_line, max(half_a_line, chance))
    return log(chance / (1 - chance))


def ordinary_grade(league_rate: float) -> float:
    """Batters and pitchers share a league's strikeouts equally."""
    return log_odds(league_rate) / 2


def _places(chances: dict[int, float]) -> dict[int, float]:
    """Each rating's place from 0 to 1, by how many strikeouts it brings."""
    in_order = sorted(chances, key=chances.__getitem__)
    return {rating: (place + 0.5) / len(chances) for place, rating in enumerate(in_order)}


def _read_table(heading: str, rows: dict[str, str]) -> dict[int, dict[int, int]]:
    pitchers = _read_scale(heading.replace(",", " ").split(), "pitcher")
    batters = _read_scale(list(rows), "batter")
    starts = {}
    for batter, text in zip(batters, rows.values(), strict=True):
        # Word by word, because a lone dash between two readings is an empty cell.
        cells = [tidy(word) for word in text.replace(",", " ").split()]
        if len(cells) != len(pitchers):
            raise MalformedError(
                f"row {batter} has {counted(len(cells), 'reading')} for "
                f"{counted(len(pitchers), 'pitcher rating')}. Give one for each, or -- for none."
            )
        try:
            starts[batter] = dict(zip(pitchers, map(_read_start, cells), strict=True))
        except MalformedError as error:
            raise MalformedError(f"row {batter}: {error}") from error
    return starts


def _read_scale(words: Sequence[str], role: Role) -> list[int]:
    if not words:
        example = f'{TABLE_HEADING} = "1 2 3"' if role == "pitcher" else '1 = "6-6-1 6-5-1 6-4-1"'
        raise MalformedError(f"no {role}'s rating is given. Add a line such as {example}.")
    if len(words) > _MOST_RATINGS:
        raise MalformedError(f"there are {len(words)} {role}'s ratings. Keep to {_MOST_RATINGS}.")
    try:
        ratings = [read_number(tidy(word)) for word in words]
    except MalformedError as error:
        raise MalformedError(f"a {role}'s rating must be a number: {error}") from error
    if twice := [each for each in ratings if ratings.count(each) > 1]:
        raise MalformedError(f"the {role}'s rating {twice[0]} is there twice. Delete one.")
    return ratings


def _read_start(text: str) -> int:
    if text == "--":
        return NO_STRIKEOUTS
    if ":" in text:
        raise MalformedError(f"{text!r} has a d20, and a strikeout range starts on three dice.")
    return THREE_DICE.read(text)


def _write_start(line: int) -> str:
    return write_line(line) if line <= LINES else "--"
