"""A competition's statistics to date, for any player or team. Nothing here reads a log.

figures = Statistics(project)
who = PlayerKey(club, place)  # Or `figures.key_of(club, player)`.
figures.totals(figures.stints(who), Phase.SCHEDULED).batting.homers
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from math import fsum
from typing import NamedTuple, TypeVar

from engine.baseball.stats import Stats
from engine.baseball.team import Player, RealLine
from engine.baseball.totals import TeamTotals
from engine.competition.config import Transfer
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.feats import ends_streak
from engine.competition.projects.game_records import (
    FieldingLine,
    GameRecord,
    PlayerLine,
    unpack,
    who_played,
)
from engine.competition.projects.project import Project
from engine.competition.projects.stints import PlayerKey, Stints
from engine.competition.projects.totals import ExtraTotals

Line = TypeVar("Line", Stats, FieldingLine)


class Phase(StrEnum):
    """Playoffs are kept apart from the games that led to them. A bracket is all playoffs."""

    SCHEDULED = "Regular season"
    SERIES = "Playoffs"

    @classmethod
    def of(cls, fixture: Fixture) -> "Phase":
        return cls.SERIES if fixture.series else cls.SCHEDULED


class Totals(NamedTuple):
    """A man's figures, or a team's."""

    batting: Stats  # With fielding, at all positions together.
    pitching: Stats  # All zeros if he has not pitched.
    batting_wpa: float
    pitching_wpa: float


class League(NamedTuple):
    """What OPS+ and ERA+ are measured against."""

    batting: Stats  # Without its pitchers.
    pitching: Stats


class LoggedGame(NamedTuple):
    """One row of a player's game log."""

    record: GameRecord
    club: int
    line: PlayerLine


class PlayerTotals(NamedTuple):
    """One man's figures with one or more clubs."""

    stints: Sequence[PlayerKey]  # Those that he has played for, so the last is his latest.
    player: Player
    totals: Totals


class Statistics:
    """It is cheap to make. Make another after a game or a trade, since it remembers its answers.

    A `phase` of `None` means every game. `before` leaves out that game and all later ones, which
    gives the figures that a man took into a game, be it finished, in progress or played again.
    """

    def __init__(self, project: Project) -> None:
        self.project = project
        self._stints = Stints(project.config, project.clubs)
        self._leagues: dict[tuple[str, Phase], League] = {}

    def phases(self) -> list[Phase]:
        """Those that have statistics."""
        if not self.project.schedule:
            return [Phase.SERIES]
        return list(Phase) if self.project.totals.series else [Phase.SCHEDULED]

    def player(self, who: PlayerKey) -> Player:
        return self.project.clubs.team(who.club).players[who.place]

    def key_of(self, club: int, player: Player) -> PlayerKey:
        """`player` must be of `project.clubs.team(club)`. Its copies have the same places."""
        return PlayerKey(club, self.project.clubs.team(club).players.index(player))

    def stints(self, who: PlayerKey, in_league: bool = False) -> list[PlayerKey]:
        """The same man on each of his clubs, in order; or on those of this club's league."""
        entries = self.project.config.entries
        league = entries[who.club].league
        return [
            x for x in self._stints.of(who) if not in_league or entries[x.club].league == league
        ]

    def origins(self, stints: Iterable[PlayerKey]) -> list[PlayerKey]:
        return self._stints.origins(stints)

    @property
    def trades(self) -> dict[PlayerKey, tuple[Transfer, PlayerKey]]:
        return self._stints.trades

    def real_line(self, stints: Iterable[PlayerKey]) -> RealLine:
        """What he really did with these clubs together."""
        return self._stints.real_line(stints)

    def results(self, phase: Phase | None = None, club: int | None = None) -> list[GameResult]:
        """Finished games in order, with those that were entered by their scores."""
        results = self._in_order if club is None else self._by_club[club]
        return [each for each in results if phase is None or Phase.of(each.fixture) is phase]

    def record(self, result: GameResult) -> GameRecord | None:
        """`None` for a game that was entered by its score."""
        packed = self.project.totals.records.get(result.fixture.key)
        return unpack(packed) if packed else None

    def records(self, phase: Phase | None = None, club: int | None = None) -> Iterator[GameRecord]:
        return filter(None, map(self.record, self.results(phase, club)))

    def game_log(
        self,
        stints: Iterable[PlayerKey],
        phase: Phase | None = None,
        before: Fixture | None = None,
    ) -> list[LoggedGame]:
        """Each game that a man played for these clubs, in order."""
        games, records = [], self.project.totals.records
        for club, place in stints:
            for result in self._earlier(phase, club, before):
                packed = records.get(result.fixture.key)
                if packed and place in who_played(packed)[club]:
                    record = unpack(packed)
                    games.append(LoggedGame(record, club, record.side_of(club).lines[place]))
        return sorted(games, key=lambda each: (each.record.date, each.record.result.serial))

    def totals(
        self, stints: Iterable[PlayerKey], phase: Phase, before: Fixture | None = None
    ) -> Totals:
        """A man's figures with these clubs together."""
        if before and before.key in self.project.results:
            return totals_of([each.line for each in self.game_log(stints, phase, before)])
        parts = []
        for club, place in stints:
            own, extra = self._club_totals(club, phase), self._extra_totals(club, phase)
            wpa = extra.batting_wpa.get(place, 0.0), extra.pitching_wpa.get(place, 0.0)
            parts.append(Totals(own.batter(place), own.pitcher(place), *wpa))
        return parts[0] if len(parts) == 1 else _added(parts)

    def team_totals(self, club: int, phase: Phase) -> Totals:
        own, extra = self._club_totals(club, phase), self._extra_totals(club, phase)
        wpa = fsum(extra.batting_wpa.values()), fsum(extra.pitching_wpa.values())
        return Totals(own.team_batting, own.team_pitching, *wpa)

    def league_totals(self, club: int, phase: Phase) -> League:
        """Those of this club's league; or in playoffs, of everyone."""
        entries = self.project.config.entries
        league = entries[club].league if phase is Phase.SCHEDULED else ""
        if (league, phase) not in self._leagues:
            by_club = self._by_phase(phase).items()
            clubs = [own for other, own in by_club if not league or entries[other].league == league]
            self._leagues[league, phase] = League(
                add_lines(Stats, (line for own in clubs for line in _without_pitchers(own))),
                add_lines(Stats, (own.team_pitching for own in clubs)),
            )
        return self._leagues[league, phase]

    def double_plays(self, club: int, phase: Phase) -> int:
        return self._club_totals(club, phase).double_plays

    def fielding(self, stints: Iterable[PlayerKey], phase: Phase) -> dict[int, FieldingLine]:
        """A man's fielding by position, the most played first."""
        lines: dict[int, FieldingLine] = {}
        for club, place in stints:
            for at, line in self._extra_totals(club, phase).fielding.get(place, {}).items():
                lines[at] = add_lines(FieldingLine, [lines[at], line]) if at in lines else line
        return dict(sorted(lines.items(), key=lambda each: (-each[1].games, each[0])))

    def seasons(self, phase: Phase, club: int | None = None) -> Iterator[PlayerTotals]:
        """Everyone who has played, with his clubs combined within a league; or one club's men."""
        clubs = sorted(self._by_phase(phase)) if club is None else [club]
        for who in (x for each in clubs for x in self._played(each, phase)):
            stints = self.stints(who, in_league=True) if club is None else [who]
            stints = [each for each in stints if self._has_played(each, phase)]
            if who == stints[-1]:
                yield PlayerTotals(stints, self.player(who), self.totals(stints, phase))

    def hitting_streak(
        self, stints: Iterable[PlayerKey], phase: Phase, before: Fixture | None = None
    ) -> int:
        """The games in a row in which he has hit safely, up to now (Rule 9.23(b))."""
        streak = 0
        for game in reversed(self.game_log(stints, phase, before)):
            if ends_streak(game.line.batting):
                break
            if game.line.batting.hits:
                streak += 1
        return streak

    def team_streak(self, club: int, phase: Phase, before: Fixture | None = None) -> int:
        """Its wins in a row up to now; or below zero, its losses."""
        streak = 0
        for result in self._earlier(phase, club, before):
            streak = max(0, streak) + 1 if result.winner == club else min(0, streak) - 1
        return streak

    def _earlier(self, phase: Phase | None, club: int, before: Fixture | None) -> list[GameResult]:
        results = self.results(phase, club)
        if before is None:
            return results
        keys = [each.fixture.key for each in results]
        if before.key in keys:  # The first game of a doubleheader has the same day.
            return results[: keys.index(before.key)]
        return [each for each in results if each.fixture.day <= before.day]

    @cached_property
    def _in_order(self) -> list[GameResult]:
        return self.project.totals.in_order()

    @cached_property
    def _by_club(self) -> list[list[GameResult]]:
        by_club: list[list[GameResult]] = [[] for _ in self.project.config.entries]
        for result in self._in_order:
            by_club[result.fixture.away].append(result)
            by_club[result.fixture.home].append(result)
        return by_club

    def _played(self, club: int, phase: Phase) -> Iterator[PlayerKey]:
        keys = (PlayerKey(club, place) for place in sorted(self._club_totals(club, phase).batting))
        return (who for who in keys if self._has_played(who, phase))

    def _has_played(self, who: PlayerKey, phase: Phase) -> bool:
        return bool(self._club_totals(who.club, phase).batting.get(who.place))

    def _by_phase(self, phase: Phase) -> dict[int, TeamTotals]:
        totals = self.project.totals
        return totals.series if phase is Phase.SERIES else totals.scheduled

    def _club_totals(self, club: int, phase: Phase) -> TeamTotals:
        return self._by_phase(phase).get(club) or TeamTotals()

    def _extra_totals(self, club: int, phase: Phase) -> ExtraTotals:
        totals = self.project.totals
        by_club = totals.series_extra if phase is Phase.SERIES else totals.scheduled_extra
        return by_club.get(club) or ExtraTotals()


def add_lines(kind: type[Line], lines: Iterable[Line]) -> Line:
    """
    >>> add_lines(Stats, [Stats(hits=2), Stats(hits=1)]).hits, add_lines(Stats, []).hits
    (3, 0)
    """
    return kind(*map(sum, zip(*lines, strict=True)))


def totals_of(lines: Iterable[PlayerLine]) -> Totals:
    """The sum of some games of a log."""
    return _added(
        [Totals(x.batting, x.pitching or Stats(), x.batting_wpa, x.pitching_wpa) for x in lines]
    )


def _without_pitchers(club: TeamTotals) -> Iterator[Stats]:
    """The batting of those who pitched in fewer than half of their games."""
    for place in club.batting:
        batting = club.batter(place)
        if place not in club.pitching or 2 * club.pitcher(place).games < batting.games:
            yield batting


def _added(parts: Sequence[Totals]) -> Totals:
    return Totals(
        add_lines(Stats, (each.batting for each in parts)),
        add_lines(Stats, (each.pitching for each in parts)),
        fsum(each.batting_wpa for each in parts),
        fsum(each.pitching_wpa for each in parts),
    )
