"""A project's totals, with the result of each game. The games' logs can rebuild them."""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct, field

from engine.baseball.game import Game
from engine.baseball.totals import TeamTotals
from engine.competition.formats.fixtures import Feat, Fixture, GameResult
from engine.competition.projects.feats import ends_streak, feats_of
from engine.competition.projects.game_records import (
    WPA_DIGITS,
    FieldingLine,
    GameRecord,
    SideRecord,
    pack,
    unpack,
)
from engine.competition.season.totals import SeasonTotals

_UNPLAYED = FieldingLine()


class ExtraTotals(Struct):
    """What a club's `TeamTotals` lack, by each player's place."""

    fielding: dict[int, dict[int, FieldingLine]] = {}  # And then by position.
    batting_wpa: dict[int, float] = {}
    pitching_wpa: dict[int, float] = {}

    def count(self, side: SideRecord, change: Callable[[Any, Any], Any]) -> None:
        """`change` adds the game's figures, or subtracts them."""
        for place, line in side.lines.items():
            positions = self.fielding.setdefault(place, {})
            for at, own in line.fielding.items():
                positions[at] = FieldingLine._make(map(change, positions.get(at, _UNPLAYED), own))
                if not positions[at].games:
                    del positions[at]
            wpa = (self.batting_wpa, line.batting_wpa), (self.pitching_wpa, line.pitching_wpa)
            for sums, added in wpa:
                if added:
                    sums[place] = round(change(sums.get(place, 0.0), added), WPA_DIGITS)


class ProjectTotals(SeasonTotals):
    recorded: int = 0  # How many games of the archive are counted here.
    results: dict[str, GameResult] = field(default_factory=dict)
    attempts: dict[str, int] = field(default_factory=dict)  # How often each game has been recorded.
    records: dict[str, bytes] = field(default_factory=dict)  # Packed, for each game with a log.
    scheduled_extra: dict[int, ExtraTotals] = field(default_factory=dict)  # By club.
    series_extra: dict[int, ExtraTotals] = field(default_factory=dict)

    def add_record(self, record: GameRecord) -> None:
        self.records[record.result.fixture.key] = pack(record)
        self._count(record, operator.add)

    def remove_record(self, key: str) -> None:
        self._count(unpack(self.records.pop(key)), operator.sub)

    def _count(self, record: GameRecord, change: Callable[[Any, Any], Any]) -> None:
        by_club = self.series_extra if record.result.fixture.series else self.scheduled_extra
        for side in record.sides:
            by_club.setdefault(side.club, ExtraTotals()).count(side, change)

    def in_order(self) -> list[GameResult]:
        return sorted(self.results.values(), key=lambda each: (each.fixture.day, each.serial))


def result_of(fixture: Fixture, serial: int, game: Game) -> GameResult:
    feats: list[Feat] = []
    hit, hitless = [], []
    for club, side, other in zip(fixture.clubs, game.sides, game.sides[::-1], strict=True):
        lines = {place: tally.stats for place, tally in TeamTotals.of_game(side).batting.items()}
        feats += feats_of(club, side, lines, other)
        hit.append(_mask(place for place, line in lines.items() if line.hits))
        hitless.append(_mask(place for place, line in lines.items() if ends_streak(line)))
    runs, innings = (game.away.runs, game.home.runs), game.inning
    return GameResult(
        fixture, serial, runs, innings, tuple(feats), (hit[0], hit[1]), (hitless[0], hitless[1])
    )


def _mask(players: Iterable[int]) -> int:
    return sum(1 << player for player in players)
