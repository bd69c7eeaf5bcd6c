"""Chooses the award winners of a competition, by what each man did in it."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from engine.baseball.field import DESIGNATED_HITTER, LEFT_FIELDER, POSITION_LABELS
from engine.baseball.profile import Workload, is_mainly_starter
from engine.baseball.stats import Stats, add_lines
from engine.competition.formats.series import Series
from engine.competition.projects.game_records import PlayerLine
from engine.competition.projects.statistics import (
    Phase,
    PlayerTotals,
    Statistics,
    Totals,
    totals_of,
)
from engine.competition.projects.stints import PlayerKey
from engine.scouting.offense import run_value
from engine.scouting.rates import Rates
from engine.scouting.worth import REPLACEMENT_ARM, REPLACEMENT_BAT, position_runs
from rosters import formulas
from rosters.records import BULLPEN, STARTER

OUTFIELD = "OF"
# An all-star team's places.
ROLES = ("C", "1B", "2B", "3B", "SS", OUTFIELD, OUTFIELD, OUTFIELD, "DH", STARTER, STARTER, BULLPEN)

_STEAL, _CAUGHT_STEALING = 0.2, -0.4  # Judged: the usual linear weights, in runs.
# Judged: a win is worth ten runs. Timely play gets half of that, as his line already has the rest.
_RUNS_PER_WIN_ADDED = 5.0
# Judged: voters favor a man whose team finished first, and seldom make a pitcher the MVP.
_WINNERS_FAVOR, _PITCHERS_SHARE = 1.15, 0.7
# Judged: the runs that voters give a pitcher for each win more than his losses, and each strikeout.
_PER_WIN, _PER_STRIKEOUT = 0.75, 0.03
_REGULARS_SHARE = 0.4  # Judged: of the trips to the plate of the busiest man at his position.
_FEWEST_GAMES_AS_DH = 0.25  # Judged: the share of the league's games that must have had one.


class Candidate(NamedTuple):
    man: PlayerTotals
    role: str  # One of `ROLES`, or empty for a pinch hitter.
    batting_runs: float  # Above a replacement player, as is the next.
    pitching_runs: float


class AwardRanking:
    """The players of some teams, each weighed against them all."""

    def __init__(self, figures: Statistics, phase: Phase, clubs: Sequence[int]) -> None:
        self._figures, self._phase = figures, phase
        teams = [figures.team_totals(club, phase) for club in clubs]
        self._batting = add_lines(Stats, (each.batting for each in teams))
        self._pitching = add_lines(Stats, (each.pitching for each in teams))
        men = (man for man in figures.seasons(phase) if man.stints[-1].club in clubs)
        self._candidates = list(map(self._candidate, men))

    def most_valuable(self) -> PlayerTotals | None:
        draw = self._figures.project.draw
        winners: Sequence[int | None] = draw.division_winners or [draw.champion]

        def value(each: Candidate) -> float:
            runs = each.batting_runs + _PITCHERS_SHARE * each.pitching_runs
            return runs * _WINNERS_FAVOR if each.man.stints[-1].club in winners else runs

        return max(self._candidates, key=value).man if self._candidates else None

    def best_batter(self) -> PlayerTotals | None:
        batters = [each for each in self._candidates if not each.man.player.is_pitcher]
        return max(batters, key=lambda each: each.batting_runs).man if batters else None

    def best_pitcher(self) -> PlayerTotals | None:
        pitchers = [each for each in self._candidates if each.man.totals.pitching.games]
        return max(pitchers, key=lambda each: each.pitching_runs).man if pitchers else None

    def all_stars(self) -> dict[str, list[PlayerTotals]]:
        """The best men in each of `ROLES`."""
        return {
            role: [each.man for each in self._best_in(role)[: ROLES.count(role)]]
            for role in ROLES
            if role != "DH" or self._had_designated_hitters()
        }

    def series_mvp(self, series: Series) -> PlayerTotals | None:
        """The best man of the winners, in those games alone."""
        club = series.results[-1].winner
        games: dict[PlayerKey, list[PlayerLine]] = {}
        for record in filter(None, map(self._figures.record, series.results)):
            for place, line in record.side_of(club).lines.items():
                games.setdefault(PlayerKey(club, place), []).append(line)
        men = [
            PlayerTotals([who], self._figures.player(who), totals_of(lines))
            for who, lines in games.items()
        ]

        def runs(man: PlayerTotals) -> float:
            return self._batting_runs(man) + self._pitching_runs(man.totals)

        return max(men, key=runs, default=None)

    def _best_in(self, role: str) -> list[Candidate]:
        if role in (STARTER, BULLPEN):
            pitchers = (x for x in self._candidates if pitching_role(x.man.totals.pitching) == role)
            return sorted(pitchers, key=lambda each: -each.pitching_runs)
        batters = [each for each in self._candidates if each.role == role]
        most = max((each.man.totals.batting.plate_appearances for each in batters), default=0)

        def rank(each: Candidate) -> tuple[bool, float]:
            is_reserve = each.man.totals.batting.plate_appearances < _REGULARS_SHARE * most
            return is_reserve, -each.batting_runs

        return sorted(batters, key=rank)

    def _had_designated_hitters(self) -> bool:
        starts = sum(x.man.totals.batting.starts for x in self._candidates if x.role == "DH")
        return starts >= _FEWEST_GAMES_AS_DH * self._pitching.starts

    def _candidate(self, man: PlayerTotals) -> Candidate:
        fielding = self._figures.fielding(man.stints, self._phase)
        games: dict[str, int] = {}
        for position, line in fielding.items():
            games[role_of(position)] = games.get(role_of(position), 0) + line.games
        role = max(games, key=games.__getitem__, default="")
        in_the_field = fsum(position_runs(at, line.starts) for at, line in fielding.items())
        batting_runs = self._batting_runs(man) + in_the_field
        return Candidate(man, role, batting_runs, self._pitching_runs(man.totals))

    def _batting_runs(self, man: PlayerTotals) -> float:
        if man.player.is_pitcher:  # Nobody expects him to hit.
            return 0.0
        line = man.totals.batting
        above_replacement = _runs_per_trip(line) - _runs_per_trip(self._batting) + REPLACEMENT_BAT
        running = _STEAL * line.steals + _CAUGHT_STEALING * line.caught_stealing
        timing = _RUNS_PER_WIN_ADDED * man.totals.batting_wpa
        return above_replacement * line.plate_appearances + running + timing

    def _pitching_runs(self, totals: Totals) -> float:
        league, line = self._pitching, totals.pitching
        expected = REPLACEMENT_ARM * league.earned_runs * line.outs / max(1, league.outs)
        record = _PER_WIN * (line.wins - line.losses) + _PER_STRIKEOUT * line.strikeouts
        return expected - line.earned_runs + record + _RUNS_PER_WIN_ADDED * totals.pitching_wpa


def role_of(position: int) -> str:
    """
    >>> role_of(6), role_of(8), role_of(10)
    ('SS', 'OF', 'DH')
    """
    return OUTFIELD if LEFT_FIELDER <= position < DESIGNATED_HITTER else POSITION_LABELS[position]


def pitching_role(line: Stats | Workload) -> str:
    """Empty if he has not pitched."""
    if not line.games:
        return ""
    return STARTER if is_mainly_starter(line.games, line.starts) else BULLPEN


def _runs_per_trip(line: Stats) -> float:
    free_passes, swings = line.walks + line.hit_by_pitch, line.at_bats + line.sacrifice_flies
    counts = (line.homers, line.triples, line.doubles, formulas.singles(line), line.strikeouts)
    walks = free_passes / max(1, free_passes + swings)
    return run_value(Rates(walks, *(count / max(1, swings) for count in counts)))
