"""A project's totals, with the result of each game. The games' logs can rebuild them."""

from collections.abc import Iterable

from msgspec import field

from engine.baseball.game import Game
from engine.baseball.totals import TeamTotals
from engine.competition.formats.fixtures import Feat, Fixture, GameResult
from engine.competition.projects.feats import ends_streak, feats_of
from engine.competition.season.totals import SeasonTotals


class ProjectTotals(SeasonTotals):
    recorded: int = 0  # How many games of the archive are counted here.
    results: dict[str, GameResult] = field(default_factory=dict)
    attempts: dict[str, int] = field(default_factory=dict)  # How often each game has been recorded.

    def in_order(self) -> list[GameResult]:
        return sorted(self.results.values(), key=lambda each: (each.fixture.day, each.serial))


def result_of(fixture: Fixture, serial: int, game: Game) -> GameResult:
    feats: list[Feat] = []
    hit, hitless = [], []
    for club, side, other in zip(fixture.clubs, game.sides, game.sides[::-1], strict=True):
        lines = {place: tally.stats for place, tally in TeamTotals.of_game(side).batting.items()}
        named = ((side.team.players[place].name, line) for place, line in lines.items())
        feats += feats_of(club, side, named, other)
        hit.append(_mask(place for place, line in lines.items() if line.hits))
        hitless.append(_mask(place for place, line in lines.items() if ends_streak(line)))
    runs, innings = (game.away.runs, game.home.runs), game.inning
    return GameResult(
        fixture, serial, runs, innings, tuple(feats), (hit[0], hit[1]), (hitless[0], hitless[1])
    )


def _mask(players: Iterable[int]) -> int:
    return sum(1 << player for player in players)
