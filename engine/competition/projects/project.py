"""A tournament or a season under way."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from engine.baseball.game import Game
from engine.baseball.team import Team
from engine.competition.config import ProjectConfig
from engine.competition.formats.draw import TIE_BREAKER, Draw
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.archive import FinishedGame, ProjectArchive
from engine.competition.projects.recording import record_of
from engine.competition.projects.team_copies import game_for_teams, lineup_for_team
from engine.competition.projects.totals import ProjectTotals, result_of
from engine.competition.season.as_played import RealLineups
from engine.competition.season.clubs import Clubs, PastGames
from engine.competition.season.daily_roster import DailyRoster
from engine.competition.season.plan import ProjectPlan, prepare_season
from engine.competition.season.season import Season
from engine.errors import IllegalError
from engine.match.match import Match
from engine.match.setup import Setup
from engine.match.simulation import simulate
from engine.rulebooks.rules import Rules
from engine.teams.entering import enter

MOST_RUNS = 99


class Project(Season):
    """Everything here is derived from its config and from the games in its archive."""

    def __init__(
        self,
        config: ProjectConfig,
        schedule: Sequence[Fixture],
        rules: Rules,
        archive: ProjectArchive,
        totals: ProjectTotals | None = None,
        real_lineups: RealLineups | None = None,
    ) -> None:
        self.archive = archive
        self.totals = totals or ProjectTotals()
        self.results = self.totals.results
        self._draw: Draw | None = None
        clubs = Clubs(config, schedule, archive.club_cards, self.totals, self._past_games)
        super().__init__(config, schedule, rules, clubs, real_lineups or {})

    @property
    def draw(self) -> Draw:
        self._draw = self._draw or Draw(self.config, self.schedule, self.results)
        return self._draw

    def redraw(self) -> None:
        self._draw = None

    def date_of(self, day: int) -> date:
        return self.config.opening_day + timedelta(day)

    def name(self, club: int) -> str:
        return self.config.entries[club].short_title

    def is_mine(self, fixture: Fixture) -> bool:
        return any(self.config.entries[club].mine for club in fixture.clubs)

    def fixtures(self) -> list[Fixture]:
        """Every game that has been played or whose clubs are known, by date."""
        played = [result.fixture for result in self.totals.in_order()]
        return sorted(played + self.draw.upcoming, key=lambda fixture: fixture.day)

    def next_fixture(self, club: int) -> Fixture | None:
        return next((each for each in self.draw.upcoming if club in each.clubs), None)

    def next_roster(self, club: int) -> DailyRoster:
        """The roster for a club's next game, with its real starters if the season has them."""
        if fixture := self.next_fixture(club):
            return self.daily_roster(fixture, club)
        return self.clubs.daily_roster(club, self.next_day(club))

    def next_day(self, club: int) -> int:
        """The day of a club's next game, or if none is known, the day after its last."""
        if fixture := self.next_fixture(club):
            return fixture.day
        days = (each.fixture.day for each in self.results.values() if club in each.fixture.clubs)
        return max(days, default=-1) + 1

    def why_unplayable(self, fixture: Fixture) -> str:
        """Why a game cannot be played now, or played again; or nothing, if it can."""
        if fixture.key in self.results:
            later = (each.fixture for each in self.results.values())
            found = next((each for each in later if depends_on(each, fixture)), None)
            return f"A later round ({found.round}) depends on this game." if found else ""
        if fixture not in self.draw.upcoming:
            return "That game is no longer in the draw."
        waiting = [club for club in fixture.clubs if self.next_day(club) < fixture.day]
        return f"The {self.name(waiting[0])} have an earlier game to play." if waiting else ""

    def setup(self, fixture: Fixture) -> Setup:
        """A game, ready to start. One that is played again has its old lineups and new dice."""
        attempt = self.totals.attempts.get(fixture.key, 0)
        if (old := self.results.get(fixture.key)) and old.has_log:
            game = self.game_of(old)
            lineups = (game.away.lineup, game.home.lineup)
            setup = self.setup_with(fixture, attempt, game.regulations, lineups)
        else:
            setup = self.new_setup(fixture, attempt)
        away, home = map(lineup_for_team, (setup.away, setup.home), self._teams(fixture))
        return replace(setup, away=away, home=home)

    def game_of(self, result: GameResult) -> Game:
        """The game of a result that has a log."""
        teams = [self.clubs.team(club) for club in result.fixture.clubs]
        return self.archive.game(result.serial, teams)

    def match_of(self, result: GameResult) -> Match:
        """A game that has a log, to look through."""
        setup = self.setup(result.fixture)
        game = game_for_teams(self.game_of(result), (setup.away.team, setup.home.team))
        match = Match(setup, (False, False), game.log)
        match.allows_undo = False
        return match

    def simulate(self, fixture: Fixture) -> GameResult:
        return self.record(fixture, simulate(self.setup(fixture)))

    def record(self, fixture: Fixture, game: Game) -> GameResult:
        """Count a finished game, in place of any earlier one. Ask `why_unplayable` first."""
        if not game.over:
            raise IllegalError("That game is not over.")
        game = game_for_teams(game, [self.clubs.team(club) for club in fixture.clubs])
        return self._keep(FinishedGame(fixture, (game.away.runs, game.home.runs), game))

    def enter_score(self, fixture: Fixture, away: int, home: int) -> GameResult:
        """Count a game that was played elsewhere. It adds to no player's statistics."""
        if why_unplayable := self.why_unplayable(fixture):
            raise IllegalError(why_unplayable)
        if away == home:
            raise IllegalError("A game cannot end in a tie. Play it out, and enter that score.")
        if not 0 <= min(away, home) <= max(away, home) <= MOST_RUNS:
            raise IllegalError(f"A side scores from 0 to {MOST_RUNS} runs.")
        return self._keep(FinishedGame(fixture, (away, home)))

    def apply(self, record: FinishedGame) -> GameResult:
        """Add the archive's next game to the results and the totals."""
        fixture, totals = record.fixture, self.totals
        replaced = [
            self.results[key] for key in (fixture.key, *record.voids) if key in self.results
        ]
        for old in replaced:
            if old.has_log:
                totals.remove_game(old.fixture, self.game_of(old))
                totals.remove_record(old.fixture.key)
            del self.results[old.fixture.key]
        if not replaced:
            self.count(fixture, record.game)
        else:
            for club in fixture.clubs:
                self.clubs.forget_usage(club)
            if record.game:
                totals.add_game(fixture, record.game)
        result = GameResult(fixture, totals.recorded, record.runs)
        if record.game:
            result = result_of(fixture, totals.recorded, record.game)
            absences = [dict(side.injured) for side in record.game.sides]
            if any(absences) and not replaced:  # A season shortens what the dice gave.
                absences = [self.clubs.tracker(club).injured() for club in fixture.clubs]
            totals.add_record(record_of(result, self.date_of(fixture.day), record.game, absences))
        self.results[fixture.key] = result
        totals.attempts[fixture.key] = totals.attempts.get(fixture.key, 0) + 1
        totals.recorded += 1
        self.redraw()
        return result

    def _keep(self, record: FinishedGame) -> GameResult:
        fixture = record.fixture
        if fixture.series and fixture.key in self.results:
            changed = self.results | {fixture.key: GameResult(fixture, 0, record.runs)}
            needed = len(Draw(self.config, self.schedule, changed).series[fixture.series].results)
            needless = self.draw.series[fixture.series].results[needed:]
            record = record._replace(voids=tuple(each.fixture.key for each in needless))
        result = self.apply(record)
        self.archive.keep(record)
        return result

    def _past_games(self, club: int) -> PastGames:
        for result in self.totals.in_order():
            if club in result.fixture.clubs:
                yield result.fixture, self.game_of(result) if result.has_log else None

    def _teams(self, fixture: Fixture) -> list[Team]:
        """The two teams. A series with its own era has them rated again, and keeps those."""
        era = self.terms(fixture).era
        if not era:
            return [self.clubs.team(club) for club in fixture.clubs]
        names = [f"{era}-{ours}-{theirs}" for ours, theirs in (fixture.clubs, fixture.clubs[::-1])]
        if not all(map(self.archive.has_cards, names)):
            entries = (self.config.entries[club] for club in fixture.clubs)
            clubs = [entry.club() for entry in entries]
            for name, team in zip(names, enter(clubs, self.book, self.rules, era), strict=True):
                self.archive.keep_cards(name, team)
        teams = map(self.archive.cards, names)
        return list(map(self.clubs.with_arrivals, fixture.clubs, teams))


def create_project(plan: ProjectPlan, archive: ProjectArchive | None = None) -> Project:
    plan.check()
    config, schedule, rules, teams, real_lineups = prepare_season(plan)
    archive = archive or ProjectArchive()
    for club, team in enumerate(teams):
        archive.keep_cards(str(club), team)
    return Project(config, schedule, rules, archive, real_lineups=real_lineups)


def depends_on(later: Fixture, fixture: Fixture) -> bool:
    """Whether another result of `fixture` could change who plays in `later`."""
    if not later.series or later.series == fixture.series:
        return False
    if not fixture.series or (fixture.round == TIE_BREAKER and later.round != TIE_BREAKER):
        return True
    return later.day > fixture.day and not set(later.clubs).isdisjoint(fixture.clubs)
