"""A competition's statistics to date, for any player or team. Nothing here reads a log.

figures = Statistics(project)
who = PlayerKey(club, place)  # Or `figures.key_of(club, player)`.
figures.totals(figures.stints(who), Phase.SCHEDULED).batting.homers
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache, cached_property
from math import fsum, inf
from typing import NamedTuple

from engine.baseball.stats import Stats, add_lines
from engine.baseball.team import Player, RealLine
from engine.baseball.totals import TeamTotals
from engine.competition.config import Transfer
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.feats import Streak, ends_streak, longest_streaks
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

_NO_PITCHING = Stats()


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


class GameTotals(NamedTuple):
    """One man's figures in one game, without the rest of its record."""

    result: GameResult
    totals: Totals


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
        self._streaks: dict[Phase, list[Streak]] = {}
        self._games: dict[tuple[PlayerKey, ...], list[GameTotals]] = {}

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

    def fill_the_schedule(self, stints: Iterable[PlayerKey]) -> bool:
        return self._stints.fill_the_schedule(stints)

    def are_his_real_season(self, stints: Sequence[PlayerKey]) -> bool:
        return self._stints.are_his_real_season(stints)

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

    def game_log(self, stints: Iterable[PlayerKey], phase: Phase | None = None) -> list[LoggedGame]:
        """Each game that a man played for these clubs, in order."""
        games, records = [], self.project.totals.records
        for club, place in stints:
            for result in self.results(phase, club):
                packed = records.get(result.fixture.key)
                if packed and place in who_played(packed)[club]:
                    record = unpack(packed)
                    games.append(LoggedGame(record, club, record.side_of(club).lines[place]))
        return sorted(games, key=lambda each: _order(each.record.result))

    def game_totals(
        self,
        stints: Iterable[PlayerKey],
        phase: Phase | None = None,
        before: Fixture | None = None,
    ) -> list[GameTotals]:
        """As `game_log`, but remembered, since each game's page asks for all the earlier ones."""
        key = tuple(stints)
        if key not in self._games:
            results = self.project.results  # A record's own copy would double the memory.
            self._games[key] = [
                GameTotals(results[record.result.fixture.key], _totals_in(line))
                for record, _, line in self.game_log(key)
            ]
        games = self._games[key]
        count = bisect_left(games, self._moment(before), key=lambda each: _order(each.result))
        return [x for x in games[:count] if phase is None or Phase.of(x.result.fixture) is phase]

    def totals(
        self, stints: Iterable[PlayerKey], phase: Phase, before: Fixture | None = None
    ) -> Totals:
        """A man's figures with these clubs together."""
        if before and before.key in self.project.results:
            return _added([each.totals for each in self.game_totals(stints, phase, before)])
        parts = []
        for club, place in stints:
            own, extra = self._club_totals(club, phase), self._extra_totals(club, phase)
            wpa = extra.batting_wpa.get(place, 0.0), extra.pitching_wpa.get(place, 0.0)
            parts.append(Totals(own.batter(place), own.pitcher(place), *wpa))
        return _added(parts)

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
        for game in reversed(self.game_totals(stints, phase, before)):
            if ends_streak(game.totals.batting):
                break
            if game.totals.batting.hits:
                streak += 1
        return streak

    def team_streak(self, club: int, phase: Phase, before: Fixture | None = None) -> int:
        """Its wins in a row up to now; or below zero, its losses."""
        streak = 0
        results = self.results(phase, club)
        for result in results[: bisect_left(results, self._moment(before), key=_order)]:
            streak = max(0, streak) + 1 if result.winner == club else min(0, streak) - 1
        return streak

    def longest_streaks(self, phase: Phase) -> list[Streak]:
        """A hitting streak goes with a traded man, and no streak runs on into the playoffs."""
        if phase not in self._streaks:
            first_stint = cache(lambda club, place: self.stints(PlayerKey(club, place))[0])
            self._streaks[phase] = longest_streaks(self.results(phase), first_stint)
        return self._streaks[phase]

    def _moment(self, game: Fixture | None) -> tuple[float, float]:
        """Its place in `_order`. One that is still to be played comes last on its day."""
        if game is None:
            return inf, inf
        result = self.project.results.get(game.key)
        return _order(result) if result else (game.day, inf)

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


def totals_of(lines: Iterable[PlayerLine]) -> Totals:
    """The sum of some games of a log."""
    return _added(list(map(_totals_in, lines)))


def _totals_in(game: PlayerLine) -> Totals:
    return Totals(game.batting, game.pitching or _NO_PITCHING, game.batting_wpa, game.pitching_wpa)


def _order(result: GameResult) -> tuple[float, float]:
    return result.fixture.day, result.serial


def _without_pitchers(club: TeamTotals) -> Iterator[Stats]:
    """The batting of those who pitched in fewer than half of their games."""
    for place in club.batting:
        batting = club.batter(place)
        if place not in club.pitching or 2 * club.pitcher(place).games < batting.games:
            yield batting


def _added(parts: Sequence[Totals]) -> Totals:
    if len(parts) == 1:
        return parts[0]
    return Totals(
        add_lines(Stats, (each.batting for each in parts)),
        add_lines(Stats, (each.pitching for each in parts if each.pitching.games)),
        fsum(each.batting_wpa for each in parts),
        fsum(each.pitching_wpa for each in parts),
    )
