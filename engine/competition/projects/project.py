"""A tournament or a season under way."""

from collections.abc import Sequence
from datetime import date, timedelta

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.regulations import Regulations, regulations_of
from engine.baseball.team import Team
from engine.competition.as_played import RealLineups
from engine.competition.config import ProjectConfig, Terms
from engine.competition.formats.draw import TIE_BREAKER, Draw
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.archive import FinishedGame, ProjectArchive
from engine.competition.projects.clubs import Clubs
from engine.competition.projects.dugout import DailyRoster
from engine.competition.projects.team_copies import game_for_teams, lineup_for_team
from engine.competition.projects.totals import ProjectTotals, result_of
from engine.dice import derive_seed
from engine.errors import IllegalError
from engine.match.match import Match
from engine.match.setup import Setup
from engine.match.simulation import simulate
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rules import Rules
from engine.teams.entering import enter

MOST_RUNS = 99


class Project:
    """The charter and the archive's records are the truth. All else here follows from them."""

    def __init__(
        self,
        config: ProjectConfig,
        schedule: Sequence[Fixture],
        rules: Rules,
        archive: ProjectArchive,
        ledger: ProjectTotals | None = None,
        real_lineups: RealLineups | None = None,
    ) -> None:
        self.config, self.schedule, self.rules, self.archive = config, schedule, rules, archive
        self.book = rulebook(config.game)
        self.ledger = ledger or ProjectTotals()
        self.real_lineups = (
            real_lineups or {}
        )  # The real starting lineups, in a season that has them.
        self.results = self.ledger.results
        self.clubs = Clubs(config, schedule, archive, self.ledger)
        self._draw: Draw | None = None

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
        played = [result.fixture for result in self.ledger.in_order()]
        return sorted(played + self.draw.upcoming, key=lambda fixture: fixture.day)

    def next_day(self, club: int) -> int:
        """The day of a club's next game, or if none is known, the day after its last."""
        for fixture in self.draw.upcoming:
            if club in fixture.clubs:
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

    def terms(self, fixture: Fixture) -> Terms:
        return self.config.series.get(fixture.series, self.config.terms)

    def daily_roster(self, fixture: Fixture, club: int) -> DailyRoster:
        return self.clubs.daily_roster(
            club, fixture.day, self.real_lineups.get((fixture.key, club))
        )

    def setup(self, fixture: Fixture) -> Setup:
        """A game, ready to start. One that is played again has its old lineups and new dice."""
        config = self.config
        if (old := self.results.get(fixture.key)) and old.has_log:
            game = self.clubs.game(old)
            regulations, lineups = game.regulations, (game.away.lineup, game.home.lineup)
        else:
            regulations = self._regulations(fixture)
            lineups = self._lineups(fixture, regulations)
        away, home = map(lineup_for_team, lineups, self._cards(fixture))
        seed = derive_seed(config.seed, fixture.key, self.ledger.attempts.get(fixture.key, 0))
        styles = (config.style, config.style)
        return Setup(self.book, self.rules, regulations, away, home, seed, styles)

    def match_of(self, result: GameResult) -> Match:
        """A game that has a log, to look through."""
        setup = self.setup(result.fixture)
        game = game_for_teams(self.clubs.game(result), (setup.away.team, setup.home.team))
        match = Match(setup, (False, False), game.log)
        match.allows_undo = False
        return match

    def simulate(self, fixture: Fixture) -> GameResult:
        return self.record(fixture, simulate(self.setup(fixture)))

    def record(self, fixture: Fixture, game: Game) -> GameResult:
        """Count a finished game, in place of any earlier playing of it. See `why_unplayable` first."""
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
        """Bring the totals up to date with the archive's next record."""
        fixture, ledger = record.fixture, self.ledger
        replaced = [
            self.results[key] for key in (fixture.key, *record.voids) if key in self.results
        ]
        for old in replaced:
            if old.has_log:
                ledger.count(old.fixture, self.clubs.game(old), -1)
            del self.results[old.fixture.key]
        if replaced:
            for club in fixture.clubs:
                self.clubs.reconsider(club)
        else:
            self.clubs.settle(fixture, record.game)
        result = GameResult(fixture, ledger.recorded, record.runs)
        if record.game:
            result = result_of(fixture, ledger.recorded, record.game)
            ledger.count(fixture, record.game)
        self.results[fixture.key] = result
        ledger.attempts[fixture.key] = ledger.attempts.get(fixture.key, 0) + 1
        ledger.recorded += 1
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

    def _regulations(self, fixture: Fixture) -> Regulations:
        host = self.clubs.team(fixture.home)
        usual = regulations_of(host.year, host.league)
        if fixture.series:  # The postseason has never had the automatic runner.
            usual = replace(usual, automatic_runner=False)
        return usual.switched(
            designated_hitter=self.terms(fixture).designated_hitter,
            automatic_runner=self.config.automatic_runner,
        )

    def _lineups(self, fixture: Fixture, regulations: Regulations) -> tuple[Lineup, Lineup]:
        away, home = (self.daily_roster(fixture, club) for club in fixture.clubs)
        theirs, ours = away.pitcher(), home.pitcher()
        with_hitter = regulations.designated_hitter
        return away.lineup(theirs, ours, with_hitter), home.lineup(ours, theirs, with_hitter)

    def _cards(self, fixture: Fixture) -> list[Team]:
        """The two teams. A series with its own era has them rated once more, and keeps those."""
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


def depends_on(later: Fixture, fixture: Fixture) -> bool:
    """Whether another result of `fixture` could change who plays in `later`."""
    if not later.series or later.series == fixture.series:
        return False
    if not fixture.series or (fixture.round == TIE_BREAKER and later.round != TIE_BREAKER):
        return True
    return later.day > fixture.day and not set(later.clubs).isdisjoint(fixture.clubs)
