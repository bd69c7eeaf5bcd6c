"""Replays a real season, as many times as asked, and keeps only the totals."""

import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from multiprocessing import get_context
from multiprocessing.pool import AsyncResult
from typing import Any

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.regulations import Regulations, regulations_of, sacrifice_flies_of
from engine.baseball.team import Team
from engine.competition.as_played import AsPlayed, RealLineups, RealSeason, is_available
from engine.competition.formats.meetings import replay_schedule
from engine.dice import derive_seed
from engine.errors import TeamError
from engine.manager.styles import DEFAULT_STYLE
from engine.manager.usage.tracker import UsageTracker
from engine.match.setup import Setup
from engine.match.simulation import simulate, todays_lineups
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import DEFAULT_GAME, rulebook
from engine.scouting.league_season import LeagueSeason, league_season_of
from engine.teams.entering import RAW, enter, league_clubs
from rosters.records import INDEPENDENTS, Club

# Turns a finished game into something small to keep, such as its export. It must be picklable.
GameExport = Callable[[Game], Any]


@dataclass(frozen=True)
class ReplayPlan:
    """What to replay and how: all that another process needs to get the same results."""

    year: int
    league: str | None = None
    seed: int = 0
    game: str = DEFAULT_GAME
    options: Mapping[str, str] = field(default_factory=dict)
    charts: Mapping[str, Source] = field(default_factory=dict)
    style: str = DEFAULT_STYLE
    as_played: AsPlayed | None = None


@dataclass
class Totals:
    """Tallies, by club id and player id; and each club's double plays."""

    games: int = 0
    batting: Counter[tuple[str, str]] = field(default_factory=Counter)
    pitching: Counter[tuple[str, str]] = field(default_factory=Counter)
    double_plays: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.batting.update(other.batting)
        self.pitching.update(other.pitching)
        self.double_plays.update(other.double_plays)


class Replay:
    """One real season, ready to play. From 1997 both leagues play, whichever is reported."""

    def __init__(self, plan: ReplayPlan) -> None:
        self.plan = plan
        self.book = rulebook(plan.game)
        # Over a season, injuries last unless the player has said otherwise.
        lasting = {each.key: "lasting" for each in self.book.options if "lasting" in each.choices}
        if plan.as_played is AsPlayed.LINEUPS:  # They have the real injuries in them already.
            lasting = {}
        self.rules = self.book.rules(lasting | dict(plan.options), plan.charts)
        self.clubs = league_clubs(plan.year, plan.league)
        organized = [club for club in self.clubs if club.league not in INDEPENDENTS]
        self.clubs = organized or self.clubs  # Independent clubs play only when asked for.
        circuits = dict.fromkeys(map(league_season_of, self.clubs))
        self._real = None
        if plan.as_played:
            # Event files seldom have every league of a year.
            covered = [each for each in circuits if is_available(list(each.clubs))] or circuits
            self._entered = [club for league_season in covered for club in league_season.clubs]
            self.clubs = [club for club in self.clubs if club in self._entered]
            self._real = RealSeason(self._entered)
            pairs = (fixture.clubs for fixture in self._real.schedule)
            self.schedule = [(self._entered[away], self._entered[home]) for away, home in pairs]
        else:
            self.schedule = [
                pairing for league_season in circuits for pairing in _schedule(league_season)
            ]
            self._entered = list(dict.fromkeys(club for pair in self.schedule for club in pair))
        if not self.schedule:
            raise TeamError(f"The {self.clubs[0].title} have nobody in the records to play.")

    def play(
        self,
        times: int,
        jobs: int = 1,
        progress: Callable[[int], None] = lambda games: None,
        per_game_export: GameExport | None = None,
        keep: Callable[[Any], None] = lambda per_game_export: None,
    ) -> Totals:
        """Play the season `times` times. Each has its own seeds, so `jobs` changes nothing."""
        totals = Totals()
        if min(jobs, times) > 1:
            for season, kept in _in_processes(self.plan, times, min(jobs, times), per_game_export):
                totals.add(season)
                for each in kept:
                    keep(each)
                progress(season.games)
            return totals

        def played(game: Game) -> None:
            if per_game_export:
                keep(per_game_export(game))
            progress(1)

        for number in range(times):
            totals.add(self.season(number, played))
        return totals

    def season(self, number: int, played: Callable[[Game], None]) -> Totals:
        plan, games = self.plan, Counter(club for pair in self.schedule for club in pair)
        houses = {club: UsageTracker(team, games[club]) for club, team in self._teams.items()}
        # The season's own scoring, or its batting averages could not be compared.
        scoring = sacrifice_flies_of(plan.year)
        parks = {
            club: replace(regulations_of(club.year, club.league), sacrifice_flies=scoring)
            for club in houses
        }
        totals = Totals(len(self.schedule))
        for index, (visitor, host) in enumerate(self.schedule):
            away, home, regulations = houses[visitor], houses[host], parks[host]
            lineups = self._lineups(index, away, home, regulations)
            seed = derive_seed(plan.seed, number, index)
            styles = (plan.style, plan.style)
            game = simulate(Setup(self.book, self.rules, regulations, *lineups, seed, styles))
            for house, side in ((away, game.away), (home, game.home)):
                house.settle(side)
                totals.double_plays[house.team.id] += side.double_plays
            played(game)
        for house in houses.values():
            for player, batting, pitching in house.tallies():
                totals.batting[house.team.id, player.id] = batting
                totals.pitching[house.team.id, player.id] = pitching
        return totals

    @cached_property
    def _teams(self) -> dict[Club, Team]:
        teams = enter(self._entered, self.book, self.rules, RAW)
        if self._real:
            self._real.date_trades(teams)
        return dict(zip(self._entered, teams, strict=True))

    @cached_property
    def _nines(self) -> RealLineups:
        if self._real and self.plan.as_played is AsPlayed.LINEUPS:
            return self._real.real_lineups(list(self._teams.values()))
        return {}

    def _lineups(
        self, index: int, away: UsageTracker, home: UsageTracker, regulations: Regulations
    ) -> tuple[Lineup, Lineup]:
        lineups = list(todays_lineups(away, home, regulations))
        if self._real:
            fixture = self._real.schedule[index]
            for side, house in enumerate((away, home)):
                if nine := self._nines.get((fixture.key, fixture.clubs[side])):
                    real = nine.lineup(house.team, regulations.designated_hitter)
                    lineups[side] = house.card_for(real.order, real.pitcher)
        return lineups[0], lineups[1]


def _schedule(league_season: LeagueSeason) -> list[tuple[Club, Club]]:
    clubs = list(league_season.clubs)
    shares = [
        {clubs.index(other): share for other, share in league_season.opponents(club).items()}
        for club in clubs
    ]
    pairs = replay_schedule([league_season.games[club] for club in clubs], shares)
    return [(clubs[away], clubs[home]) for away, home in pairs]


Season = tuple[Totals, Sequence[Any]]
_worker: list[Replay] = []


def _in_processes(
    plan: ReplayPlan, times: int, jobs: int, per_game_export: GameExport | None
) -> Iterator[Season]:
    """Seasons in order, with only a few under way, so that memory does not grow with `times`."""
    # Workers inherit this, and so are deaf to Ctrl-C even while they start.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = get_context("spawn").Pool(jobs, _start_worker, (plan,))
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    with pool:
        under_way: deque[AsyncResult[Season]] = deque()
        for number in range(times):
            under_way.append(pool.apply_async(_play_in_worker, (number, per_game_export)))
            if len(under_way) > jobs:
                yield under_way.popleft().get()
        while under_way:
            yield under_way.popleft().get()


def _start_worker(plan: ReplayPlan) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows it is not inherited.
    _worker.append(Replay(plan))


def _play_in_worker(number: int, per_game_export: GameExport | None) -> Season:
    kept = []

    def played(game: Game) -> None:
        if per_game_export:
            kept.append(per_game_export(game))

    return _worker[0].season(number, played), kept
