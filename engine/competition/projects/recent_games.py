"""What has changed in a competition over its latest games."""

from collections.abc import Iterator
from functools import cached_property, reduce
from itertools import takewhile
from operator import or_
from typing import NamedTuple

from engine.competition.formats.fixtures import GameResult
from engine.competition.formats.standings import Standing, tabulate
from engine.competition.projects.feats import places_in
from engine.competition.projects.game_records import GameRecord
from engine.competition.projects.moves import RosterMove, arrivals_and_departures, hurt_now
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.stints import PlayerKey


class Absence(NamedTuple):
    who: PlayerKey
    games: int  # That the injury cost him, or will.
    games_left: int


class HittingStreak(NamedTuple):
    who: PlayerKey
    games: int
    is_over: bool


class RecentGames:
    """The games recorded from serial number `since` on.

    Each team's news runs up to its next game, so a move is told before the man is missed.
    """

    def __init__(self, project: Project, since: int) -> None:
        self.project, self.figures, self._since = project, Statistics(project), since
        self.results = [each for each in self.figures.results() if each.serial >= since]
        self.clubs = sorted({club for each in self.results for club in each.fixture.clubs})
        # The result that such a game replaced is gone, so nothing can be compared with it.
        attempts = project.totals.attempts
        self._has_replay = any(attempts[each.fixture.key] > 1 for each in self.results)

    def records(self) -> Iterator[GameRecord]:
        return filter(None, map(self.figures.record, self.results))

    def results_of(self, club: int) -> list[GameResult]:
        return [each for each in self.figures.results(club=club) if each.serial >= self._since]

    def standings_before(self) -> list[Standing] | None:
        project = self.project
        earlier = {key: x for key, x in project.results.items() if x.serial < self._since}
        if self._has_replay:
            return None
        return tabulate(len(project.config.entries), project.schedule, earlier)

    @cached_property
    def absences(self) -> list[Absence]:
        """Each man's last injury that cost a game or more, if his team plays on. Latest first."""
        playing = set(filter(self.project.draw.is_still_playing, self.clubs))
        if self._has_replay or not playing:
            return []
        hurt: dict[PlayerKey, int] = {}
        for record in self.records():
            for side in record.sides:
                for place, games in side.injuries.items():
                    if games and side.club in playing:
                        hurt.pop(PlayerKey(side.club, place), None)
                        hurt[PlayerKey(side.club, place)] = games
        return [
            Absence(who, games, self._games_out(who))
            for who, games in reversed(hurt.items())
            if self._is_member(who)
        ]

    def recoveries(self, club: int) -> list[PlayerKey]:
        """The men who were out before these games, and can now play again."""
        if self._has_replay or not self.project.draw.is_still_playing(club):
            return []
        results, were_out = self.figures.results(club=club), set()
        earlier = len(results) - len(self.results_of(club))
        for played, result in enumerate(results[:earlier], 1):
            if record := self.figures.record(result):
                injuries = record.side_of(club).injuries.items()
                were_out |= {PlayerKey(club, x) for x, out in injuries if played + out > earlier}
        return sorted(who for who in were_out if self._is_member(who) and not self._games_out(who))

    def moves(self, club: int) -> list[RosterMove]:
        """Real trades and the player's own, the latest first."""
        if self._has_replay or not (results := self.results_of(club)):
            return []
        first, last = results[0].fixture.day, self.project.next_day(club)
        return [
            x
            for x in reversed(arrivals_and_departures(self.figures, club))
            if first < x.day <= last
        ]

    def hitting_streaks(self, club: int, shortest: int) -> Iterator[HittingStreak]:
        """Those that the team's last game has lengthened or ended."""
        phase = Phase.of(self.results_of(club)[-1].fixture)
        *earlier, latest = self.figures.results(phase, club)[-shortest:]
        # Only a man with no hitless game lately is worth the reading of his log.
        stopped = reduce(or_, (x.hitless[x.fixture.clubs.index(club)] for x in earlier), 0)
        side = latest.fixture.clubs.index(club)
        for mask, is_over in ((latest.hit[side], False), (latest.hitless[side], True)):
            for place in places_in(mask & ~stopped):
                who, before = PlayerKey(club, place), latest.fixture if is_over else None
                games = self.figures.hitting_streak(self.figures.stints(who), phase, before)
                if games >= shortest:
                    yield HittingStreak(who, games, is_over)

    def _games_out(self, who: PlayerKey) -> int:
        return hurt_now(self.figures, who.club).get(who, 0)

    def _is_member(self, who: PlayerKey) -> bool:
        members = self.project.clubs.members(who.club, self.project.next_day(who.club))
        return self.figures.player(who) in members


def start_of_last_day(project: Project) -> int:
    """The serial number from which the latest day's games were recorded."""
    results = sorted(project.results.values(), key=lambda each: -each.serial)
    same_day = takewhile(lambda each: each.fixture.day == results[0].fixture.day, results)
    return min((each.serial for each in same_day), default=0)
