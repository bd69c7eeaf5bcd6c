"""A drawn bracket: each series is a box, joined by a line to the one that its winner goes on to."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region, Size

from engine.competition.config import Format
from engine.competition.formats.series import Series
from engine.competition.projects.project import Project
from engine.report.columns import cut, wrap
from engine.report.links import GameLink, TeamLink
from engine.report.projects.results import day_name, score, series_status, spot_name, why_no_series
from engine.report.projects.standings import favorites
from ttt_tui.widgets.canvas import Canvas, Drawing
from ttt_tui.widgets.page_layout import Spot

_BOX_HEIGHT = 3  # A caption, and the two clubs.
_JOIN = 3  # The columns between two rounds.
_NARROWEST, _WIDEST = 22, 32


class Place(NamedTuple):
    rounds_to_come: int
    y: int


def lay_out(series: Mapping[str, Series], pitch: int) -> dict[str, Place]:
    """A series that nothing feeds takes the next free rows. The rest sit between their feeders."""
    places: dict[str, Place] = {}
    free = 0

    def place(key: str, rounds_to_come: int) -> int:
        nonlocal free
        fed = [place(spot.won, rounds_to_come + 1) for spot in series[key].spots if spot.won]
        if fed:
            y = sum(fed) // len(fed)
        else:
            y, free = free, free + pitch
        places[key] = Place(rounds_to_come, y)
        return y

    feeders = {spot.won for each in series.values() for spot in each.spots}
    for key in series:
        if key not in feeders:
            place(key, 0)
    return places


class Bracket(Drawing):
    def __init__(self, project: Project) -> None:
        super().__init__()
        self._project = project
        self._places: dict[str, Place] = {}
        self._rounds, self._box = 1, _NARROWEST
        self._favorites = ""
        self.spots: list[Spot] = []  # As they were last drawn.
        self.cursor: tuple[int, int] | None = None  # Where its name starts.

    @property
    def spot(self) -> Spot | None:
        return next((each for each in self.spots if (each.x, each.y) == self.cursor), None)

    def fit_to(self, room: Size) -> Region:
        """Lay the bracket out afresh, and say where the next series is, with room around it."""
        draw, self._favorites = self._project.draw, favorites(self._project)
        leaves = sum(not any(spot.won for spot in each.spots) for each in draw.series.values())
        pitch = min(_BOX_HEIGHT + 3, (room.height + 1) // max(1, leaves))
        self._places = lay_out(draw.series, max(_BOX_HEIGHT, pitch))
        self._rounds = 1 + max((each.rounds_to_come for each in self._places.values()), default=0)
        self._box = max(_NARROWEST, min(_WIDEST, (room.width + _JOIN) // self._rounds - _JOIN))
        self.styles.width = max(room.width, self._rounds * (self._box + _JOIN) - _JOIN)
        self.redraw()
        self.refresh(layout=True)
        due = [each for each in draw.upcoming if each.series]
        mine = [each for each in due if self._project.is_mine(each)]
        key = (mine or due)[0].series if due else next(reversed(draw.series), None)
        if key is None:
            return Region()
        x, y = self._corner(key)
        return Region(x, max(0, y - _BOX_HEIGHT), 2 * self._box + _JOIN, 3 * _BOX_HEIGHT)

    def draw(self, canvas: Canvas, height: int) -> None:
        series, self.spots = self._project.draw.series, []
        if not series:
            canvas.put(0, 0, why_no_series(self._project), "muted")
        for key in self._places.keys() & series.keys():
            self._series(canvas, series[key])
            self._joins(canvas, series[key])
        if len(series) == 1:
            self._games(canvas, next(iter(series.values())))
        for y, line in enumerate(wrap(self._favorites, canvas.width - 1), len(canvas.rows) + 1):
            canvas.put(1, y, line, "muted")
        if spot := self.spot:
            canvas.put(spot.x, spot.y, spot.text, "lit")

    def _corner(self, key: str) -> tuple[int, int]:
        place = self._places[key]
        return (self._rounds - 1 - place.rounds_to_come) * (self._box + _JOIN), place.y

    def _series(self, canvas: Canvas, series: Series) -> None:
        project, (x, y) = self._project, self._corner(series.key)
        is_double = project.config.format is Format.DOUBLE
        caption = series.key if is_double and series.key[0] != "F" else series.round
        length = f"best of {series.terms.best_of}" if series.terms.best_of > 1 else ""
        under_way = series.next_fixture() is not None
        canvas.put(x + 1, y, cut(caption, self._box - 1), "title" if under_way else "muted")
        if len(caption) + len(length) + 3 <= self._box:
            canvas.right(x + self._box - 1, y, length, "muted")
        # One game's runs say more than 1-0 would.
        figures = series.wins
        if series.terms.best_of == 1 and series.results:
            result = series.results[0]
            figures = [result.runs_of(club) for club in series.clubs if club is not None]
        for row, (spot, figure) in enumerate(zip(series.spots, figures, strict=True), y + 1):
            has_won = series.is_over and figure == max(figures)
            is_mine = spot.club is not None and project.config.entries[spot.club].mine
            style = "muted" if spot.club is None or (series.is_over and not has_won) else ""
            style = "accent" if is_mine else "bold" if has_won else style
            canvas.put(x, row, " " * self._box, "shade")
            canvas.put(x, row, "•" if is_mine else "", "shade accent")
            seed = "" if spot.club is None or series.key[0] == "F" else str(spot.seed)
            canvas.put(x + 1, row, seed, "shade muted")
            indent = 2 + len(str(len(project.config.entries)))
            name = cut(spot_name(project, spot), self._box - indent - 3)
            canvas.put(x + indent, row, name, f"shade {style}")
            if spot.club is not None:
                self.spots.append(Spot(x + indent, row, name, TeamLink(spot.club), y))
            if series.results:
                canvas.right(
                    x + self._box - 1, row, str(figure), "shade good" if has_won else "shade"
                )

    def _joins(self, canvas: Canvas, series: Series) -> None:
        """Draw a line from each earlier series to the row that its winner takes in this one."""
        x, y = self._corner(series.key)
        for side, spot in enumerate(series.spots):
            if spot.won not in self._places:
                continue
            start, end = self._places[spot.won].y + 1 + side, y + 1 + side
            for row in range(min(start, end), max(start, end)):
                canvas.put(x - 2, row, "│", "muted")
            if start == end:
                canvas.put(x - _JOIN, end, "───", "muted")
            else:
                canvas.put(x - _JOIN, start, "─╮" if start < end else "─╯", "muted")
                canvas.put(x - 2, end, "╰─" if start < end else "╭─", "muted")

    def _games(self, canvas: Canvas, series: Series) -> None:
        project, y = self._project, _BOX_HEIGHT + 1
        for number, result in enumerate(series.results, 1):
            away, home = map(project.name, result.fixture.clubs)
            when = f"Game {number:<3}{day_name(project, result.fixture.day):<12}"
            canvas.write(1, y, [(when, "muted"), (f"{score(result):<10}", "bold")])
            canvas.put(len(when) + 11, y, f"{away} at {home}")
            if result.has_log:
                self.spots.append(Spot(1, y, f"Game {number}", GameLink(result.fixture.key), y - 1))
            y += 1
        if series.results:
            canvas.put(1, y + 1, series_status(project, series), "title")
