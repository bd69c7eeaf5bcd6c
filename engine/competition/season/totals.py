"""The statistics of a season or a tournament. The games' logs can rebuild them."""

from collections.abc import Iterator

from msgspec import Struct

from engine.baseball.game import Game
from engine.baseball.side import Side
from engine.baseball.totals import TeamTotals
from engine.competition.formats.fixtures import Fixture
from engine.manager.usage.tracker import UsageSnapshot


class SeasonTotals(Struct):
    """Each mapping is by club."""

    scheduled: dict[int, TeamTotals] = {}  # For the games of the schedule.
    series: dict[int, TeamTotals] = {}  # For those of brackets and playoffs.
    usage: dict[int, UsageSnapshot] = {}  # Where one is missing, the games are counted again.

    def add_game(self, fixture: Fixture, game: Game) -> None:
        for totals, side in self._sides(fixture, game):
            totals.add_game(side)

    def remove_game(self, fixture: Fixture, game: Game) -> None:
        for totals, side in self._sides(fixture, game):
            totals.remove_game(side)

    def _sides(self, fixture: Fixture, game: Game) -> Iterator[tuple[TeamTotals, Side]]:
        by_club = self.series if fixture.series else self.scheduled
        for club, side in zip(fixture.clubs, game.sides, strict=True):
            if club not in by_club:
                by_club[club] = TeamTotals()
            yield by_club[club], side
