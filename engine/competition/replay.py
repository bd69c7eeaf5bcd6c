"""Replays a real season, as many times as asked, and keeps only the totals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial
from typing import Any

from engine.baseball.game import Game
from engine.baseball.totals import TeamTotals
from engine.competition.formats.fixtures import independent_runs
from engine.competition.ready_made import season_of
from engine.competition.season.as_played import AsPlayed, stored_leagues
from engine.competition.season.plan import ProjectPlan, prepare_season
from engine.competition.workers import start_workers
from engine.errors import TeamError
from engine.manager.styles import DEFAULT_STYLE
from engine.match.simulation import simulate_together
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import DEFAULT_GAME
from engine.scouting.league_season import league_season_of
from engine.teams.entering import league_clubs
from rosters.records import INDEPENDENTS, Club

# Turns a finished game and its date into something small, such as its export. It must be picklable.
GameExport = Callable[[Game, date], Any]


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
    as_played: AsPlayed | None = None  # It is an error if the year is not stored.
    real_if_stored: bool = False  # Without `as_played`: real lineups for any league that has them.


@dataclass
class ReplayTotals:
    games: int = 0
    clubs: dict[int, TeamTotals] = field(default_factory=dict)  # By the number of each entry.

    def add(self, other: "ReplayTotals") -> None:
        self.games += other.games
        for club, totals in other.clubs.items():
            self.clubs.setdefault(club, TeamTotals()).add(totals)


class Replay:
    """One real season, ready to play. From 1997 both leagues play, whichever is reported."""

    def __init__(self, plan: ReplayPlan) -> None:
        self.plan = plan
        asked_for = league_clubs(plan.year, plan.league)
        # Independent clubs play only when they are asked for.
        asked_for = [club for club in asked_for if club.league not in INDEPENDENTS] or asked_for
        playing = _with_opponents(asked_for, plan.as_played)
        self.clubs = [club for club in asked_for if club in playing]  # Those to report on.
        season = _season_plan(plan, playing)
        self.prepared = prepare_season(season)
        self.real_leagues = stored_leagues(playing) if season.as_played else []
        self.schedule = self.prepared.schedule
        if not self.schedule:
            raise TeamError(f"The {asked_for[0].title} have nobody in the records to play.")

    def play(
        self,
        times: int,
        jobs: int = 1,
        progress: Callable[[int], None] = lambda games: None,
        per_game_export: GameExport | None = None,
        write_export: Callable[[Any], None] = lambda export: None,
    ) -> ReplayTotals:
        """Play the season `times` times. Each has its own dice, so `jobs` changes nothing."""
        totals, jobs = ReplayTotals(), min(jobs, times)
        if jobs > 1 and (workers := start_workers(jobs, partial(Replay, self.plan))):
            with workers:
                play_season = partial(_play_in_worker, per_game_export)
                for season, exports in workers.results(play_season, times, progress):
                    totals.add(season)
                    for export in exports:
                        write_export(export)
            return totals

        for number in range(times):
            played = self.exporter(per_game_export, write_export, partial(progress, 1))
            totals.add(self.play_once(number, played))
        return totals

    def exporter(
        self, export: GameExport | None, keep: Callable[[Any], None], count: Callable[[], None]
    ) -> Callable[[Game], None]:
        """What to do with each game of one season, as they are played in order."""
        opening_day = self.prepared.config.opening_day
        dates = (opening_day + timedelta(fixture.day) for fixture in self.schedule)

        def played(game: Game) -> None:
            if export:
                keep(export(game, next(dates)))
            count()

        return played

    def play_once(self, number: int, played: Callable[[Game], None]) -> ReplayTotals:
        """Number 0 has the games that a project with the same seed would have."""
        season = self.prepared.start()
        # Python runs each kind of work faster when it does much of it in a row.
        for fixtures in independent_runs(season.schedule):
            setups = [season.new_setup(fixture, attempt=number) for fixture in fixtures]
            for fixture, game in zip(fixtures, simulate_together(setups), strict=True):
                season.count(fixture, game)
                played(game)
        return ReplayTotals(len(season.schedule), season.clubs.totals.scheduled)


def _with_opponents(clubs: Sequence[Club], as_played: AsPlayed | None) -> list[Club]:
    """These clubs and all that they played."""
    leagues = [list(each.clubs) for each in dict.fromkeys(map(league_season_of, clubs))]
    if as_played:  # Event files seldom have every league of a year.
        leagues = [league for league in leagues if stored_leagues(league)] or leagues
    return [club for league in leagues for club in league]


def _season_plan(replay: ReplayPlan, clubs: Sequence[Club]) -> ProjectPlan:
    plan = season_of(clubs)
    if any(club.league in INDEPENDENTS for club in clubs):
        plan.groups = ()  # They had no league, and played anyone.
    if replay.as_played or not replay.real_if_stored:
        plan.as_played = replay.as_played
    plan.charts = replay.charts
    config = plan.config
    config.seed, config.style = replay.seed, replay.style
    config.game, config.options = replay.game, dict(replay.options)
    return plan


def _play_in_worker(
    per_game_export: GameExport | None, replay: Replay, number: int, count_game: Callable[[], None]
) -> tuple[ReplayTotals, list[Any]]:
    """One season's totals, with each game's export."""
    exports: list[Any] = []
    played = replay.exporter(per_game_export, exports.append, count_game)
    return replay.play_once(number, played), exports
