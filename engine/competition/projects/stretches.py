"""Simulating a stretch of a project: a day, a round, or all that is left."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from math import inf

from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.project import Project

_USUAL_LENGTH = 0.8  # Judged: the share of its games that a series between even teams takes.


class Until(Enum):
    DAY = auto()
    ROUND = auto()
    END = auto()


class Stretch:
    """The games to simulate from where a project stands, a day at a time."""

    def __init__(self, project: Project, until: Until, before: float = inf) -> None:
        """No game on or after the day `before` is included."""
        self._project, self._until, self._before = project, until, before
        self._first = next(iter(project.draw.upcoming), None)

    def left(self) -> list[Fixture]:
        """The unplayed games of this stretch whose clubs are known."""
        first, upcoming = self._first, self._project.draw.upcoming
        if first is None or self._until is Until.END:
            return [fixture for fixture in upcoming if fixture.day < self._before]
        if self._until is Until.DAY:
            return [fixture for fixture in upcoming if fixture.day == first.day]
        return [fixture for fixture in upcoming if fixture.round == first.round]

    def games_to_come(self) -> int:
        """About how many games are left, for a progress bar."""
        left = self.left()
        if self._until is Until.DAY or (left and not left[0].series):
            return len(left)
        rounds = {fixture.round for fixture in left}
        return sum(
            max(1, round(_USUAL_LENGTH * series.terms.best_of) - len(series.results))
            for series in self._project.draw.series.values()
            if not series.is_over and (self._until is Until.END or series.round in rounds)
        )

    def days(self, past_mine: bool, playing: str = "") -> Iterator[list[Fixture]]:
        """Each day's games, to be played before the next is asked for.

        Unless `past_mine`, it ends with the other games of the player's next day. The game
        whose key is `playing` is his, whatever its clubs.
        """
        while left := self.left():
            today = [fixture for fixture in left if fixture.day == left[0].day]
            mine = [each for each in today if each.key == playing or self._project.is_mine(each)]
            due = today if past_mine else [each for each in today if each not in mine]
            if not due:
                return
            yield due


def play_out(project: Project, progress: Callable[[int], None] = lambda games: None) -> None:
    for day in Stretch(project, Until.END).days(past_mine=True):
        for fixture in day:
            project.simulate(fixture)
        progress(len(day))
