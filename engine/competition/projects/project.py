"""A tournament or a season under way."""

from collections.abc import Sequence
from datetime import date, timedelta

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.regulations import Regulations, regulations_of
from engine.baseball.team import Team
from engine.competition.as_played import Nines
from engine.competition.formats.charter import Charter, Terms
from engine.competition.formats.draw import TIE_BREAKER, Draw
from engine.competition.formats.fixtures import Fixture, Result
from engine.competition.projects.archive import Archive, Record
from engine.competition.projects.clubs import Clubs
from engine.competition.projects.dugout import Dugout
from engine.competition.projects.ledger import Ledger, result_of
from engine.competition.projects.recasting import recast_game, recast_lineup
from engine.dice import derive_seed
from engine.errors import IllegalError
from engine.match.entries import enter
from engine.match.match import Match
from engine.match.setup import Setup
from engine.match.simulation import simulate
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rulebook import Rules

MOST_RUNS = 99


class Project:
    """The charter and the archive's records are the truth. All else here follows from them."""

    def __init__(
        self,
        charter: Charter,
        schedule: Sequence[Fixture],
        rules: Rules,
        archive: Archive,
        ledger: Ledger | None = None,
        nines: Nines | None = None,
    ) -> None:
        self.charter, self.schedule, self.rules, self.archive = charter, schedule, rules, archive
        self.book = rulebook(charter.game)
        self.ledger = ledger or Ledger()
        self.nines = nines or {}  # The real starting lineups, in a season that has them.
        self.results = self.ledger.results
        self.clubs = Clubs(charter, schedule, archive, self.ledger)
        self._draw: Draw | None = None

    @property
    def draw(self) -> Draw:
        self._draw = self._draw or Draw(self.charter, self.schedule, self.results)
        return self._draw

    def redraw(self) -> None:
        self._draw = None

    def date_of(self, day: int) -> date:
        return self.charter.opening_day + timedelta(day)

    def name(self, club: int) -> str:
        return self.charter.entries[club].short_title

    def is_mine(self, fixture: Fixture) -> bool:
        return any(self.charter.entries[club].mine for club in fixture.clubs)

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

    def obstacle(self, fixture: Fixture) -> str:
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
        return self.charter.series.get(fixture.series, self.charter.terms)

    def dugout(self, fixture: Fixture, club: int) -> Dugout:
        return self.clubs.dugout(club, fixture.day, self.nines.get((fixture.key, club)))

    def setup(self, fixture: Fixture) -> Setup:
        """A game, ready to start. One that is played again has its old lineups and new dice."""
        charter = self.charter
        if (old := self.results.get(fixture.key)) and old.has_log:
            game = self.clubs.game(old)
            regulations, lineups = game.regulations, (game.away.lineup, game.home.lineup)
        else:
            regulations = self._regulations(fixture)
            lineups = self._lineups(fixture, regulations)
        away, home = map(recast_lineup, lineups, self._cards(fixture))
        seed = derive_seed(charter.seed, fixture.key, self.ledger.attempts.get(fixture.key, 0))
        styles = (charter.style, charter.style)
        return Setup(self.book, self.rules, regulations, away, home, seed, styles)

    def match_of(self, result: Result) -> Match:
        """A game that has a log, to look through."""
        setup = self.setup(result.fixture)
        game = recast_game(self.clubs.game(result), (setup.away.team, setup.home.team))
        match = Match(setup, (False, False), game.log)
        match.allows_undo = False
        return match

    def simulate(self, fixture: Fixture) -> Result:
        return self.record(fixture, simulate(self.setup(fixture)))

    def record(self, fixture: Fixture, game: Game) -> Result:
        """Count a finished game, in place of any earlier playing of it. See `obstacle` first."""
        if not game.over:
            raise IllegalError("That game is not over.")
        game = recast_game(game, [self.clubs.team(club) for club in fixture.clubs])
        return self._keep(Record(fixture, (game.away.runs, game.home.runs), game))

    def enter_score(self, fixture: Fixture, away: int, home: int) -> Result:
        """Count a game that was played elsewhere. It adds to no player's statistics."""
        if obstacle := self.obstacle(fixture):
            raise IllegalError(obstacle)
        if away == home:
            raise IllegalError("A game cannot end in a tie. Play it out, and enter that score.")
        if not 0 <= min(away, home) <= max(away, home) <= MOST_RUNS:
            raise IllegalError(f"A side scores from 0 to {MOST_RUNS} runs.")
        return self._keep(Record(fixture, (away, home)))

    def take_in(self, record: Record) -> Result:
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
        result = Result(fixture, ledger.recorded, record.runs)
        if record.game:
            result = result_of(fixture, ledger.recorded, record.game)
            ledger.count(fixture, record.game)
        self.results[fixture.key] = result
        ledger.attempts[fixture.key] = ledger.attempts.get(fixture.key, 0) + 1
        ledger.recorded += 1
        self.redraw()
        return result

    def _keep(self, record: Record) -> Result:
        fixture = record.fixture
        if fixture.series and fixture.key in self.results:
            changed = self.results | {fixture.key: Result(fixture, 0, record.runs)}
            needed = len(Draw(self.charter, self.schedule, changed).series[fixture.series].results)
            needless = self.draw.series[fixture.series].results[needed:]
            record = record._replace(voids=tuple(each.fixture.key for each in needless))
        result = self.take_in(record)
        self.archive.keep(record)
        return result

    def _regulations(self, fixture: Fixture) -> Regulations:
        host = self.clubs.team(fixture.home)
        usual = regulations_of(host.year, host.league)
        if fixture.series:  # The postseason has never had the automatic runner.
            usual = replace(usual, automatic_runner=False)
        return usual.switched(
            designated_hitter=self.terms(fixture).designated_hitter,
            automatic_runner=self.charter.automatic_runner,
        )

    def _lineups(self, fixture: Fixture, regulations: Regulations) -> tuple[Lineup, Lineup]:
        away, home = (self.dugout(fixture, club) for club in fixture.clubs)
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
            entries = (self.charter.entries[club] for club in fixture.clubs)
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
