"""A project's totals. The games' logs can rebuild every figure here."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from engine.baseball.game import Game
from engine.baseball.side import Side
from engine.baseball.stats import unpack
from engine.competition.formats.fixtures import Feat, Fixture, GameResult
from engine.competition.projects.feats import ends_streak, feats_of
from engine.manager.calendar_clubhouse import UsageSnapshot


class Totals(Struct):
    """One club's tallies, by player."""

    batting: dict[int, int] = {}
    pitching: dict[int, int] = {}
    double_plays: int = 0

    def add(self, side: Side, times: int) -> None:
        players, batting, pitching = side.team.players, self.batting, self.pitching
        for appearance in side.appearances:
            player = players.index(appearance.player)
            batting[player] = batting.get(player, 0) + times * appearance.tally
        for outing in side.outings:
            player = players.index(outing.player)
            pitching[player] = pitching.get(player, 0) + times * outing.total
        self.double_plays += times * side.double_plays


class ProjectTotals(Struct):
    recorded: int = 0  # How many records of the archive it has taken in.
    results: dict[str, GameResult] = {}
    attempts: dict[str, int] = {}  # How often each game has been recorded.
    scheduled: dict[int, Totals] = {}  # By club, for the games of the schedule;
    series: dict[int, Totals] = {}  # and for those of brackets and playoffs.
    books: dict[int, UsageSnapshot] = {}  # Each clubhouse's, unless they must be made up again.

    def count(self, fixture: Fixture, game: Game, times: int = 1) -> None:
        """Add a game to the totals; or with `times` at -1, take it out again."""
        totals = self.series if fixture.series else self.scheduled
        for club, side in zip(fixture.clubs, game.sides, strict=True):
            totals.setdefault(club, Totals()).add(side, times)

    def in_order(self) -> list[GameResult]:
        return sorted(self.results.values(), key=lambda each: (each.fixture.day, each.serial))


def result_of(fixture: Fixture, serial: int, game: Game) -> GameResult:
    feats: list[Feat] = []
    hit, hitless = [], []
    for club, side, other in zip(fixture.clubs, game.sides, game.sides[::-1], strict=True):
        players, tallies = side.team.players, Counter[int]()
        for appearance in side.appearances:
            tallies[players.index(appearance.player)] += appearance.tally
        lines = {player: unpack(tally) for player, tally in tallies.items()}
        named = ((players[player].name, line) for player, line in lines.items())
        feats += feats_of(club, side, named, other)
        hit.append(_mask(player for player, line in lines.items() if line.hits))
        hitless.append(_mask(player for player, line in lines.items() if ends_streak(line)))
    runs, innings = (game.away.runs, game.home.runs), game.inning
    return GameResult(
        fixture, serial, runs, innings, tuple(feats), (hit[0], hit[1]), (hitless[0], hitless[1])
    )


def _mask(players: Iterable[int]) -> int:
    return sum(1 << player for player in players)
