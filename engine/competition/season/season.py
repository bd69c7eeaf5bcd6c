"""Sets up each game of a season or a tournament, and counts it when it is over."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.regulations import Regulations, regulations_of, world_series_regulations
from engine.competition.config import ProjectConfig, SeriesRules
from engine.competition.formats.fixtures import Fixture
from engine.competition.season.as_played import RealLineups
from engine.competition.season.clubs import Clubs
from engine.competition.season.daily_roster import DailyRoster
from engine.dice import derive_seed
from engine.manager.lineups import todays_lineups
from engine.match.setup import Setup
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rules import Rules
from rosters.real_games import WORLD_SERIES


class Season:
    """A replay plays its schedule straight through. A project adds results, playoffs and saving."""

    def __init__(
        self,
        config: ProjectConfig,
        schedule: Sequence[Fixture],
        rules: Rules,
        clubs: Clubs,
        real_lineups: RealLineups,
    ) -> None:
        self.config, self.schedule, self.rules, self.clubs = config, schedule, rules, clubs
        self.real_lineups = real_lineups
        self.book = rulebook(config.game)

    def terms(self, fixture: Fixture) -> SeriesRules:
        return self.config.series.get(fixture.series, self.config.terms)

    def regulations(self, fixture: Fixture) -> Regulations:
        """The rules of the home club's year, with any that the player has switched."""
        host = self.clubs.team(fixture.home)
        if fixture.round == WORLD_SERIES and self.config.world_series_rules:
            usual = world_series_regulations(host.year, host.league)
        else:
            usual = regulations_of(host.year, host.league)
        usual = replace(usual, sacrifice_flies=self.config.sacrifice_flies)
        if fixture.series:  # The postseason has never had the automatic runner.
            usual = replace(usual, automatic_runner=False)
        return usual.switched(
            designated_hitter=self.terms(fixture).designated_hitter,
            automatic_runner=self.config.automatic_runner,
        )

    def daily_roster(self, fixture: Fixture, club: int) -> DailyRoster:
        return self.clubs.daily_roster(
            club, fixture.day, self.real_lineups.get((fixture.key, club))
        )

    def new_setup(self, fixture: Fixture, attempt: int) -> Setup:
        """A game with today's lineups. Each attempt at it has its own dice."""
        regulations = self.regulations(fixture)
        away, home = (self.daily_roster(fixture, club) for club in fixture.clubs)
        lineups = todays_lineups(away, home, regulations)
        return self.setup_with(fixture, attempt, regulations, lineups)

    def setup_with(
        self,
        fixture: Fixture,
        attempt: int,
        regulations: Regulations,
        lineups: tuple[Lineup, Lineup],
    ) -> Setup:
        seed = derive_seed(self.config.seed, fixture.key, attempt)
        styles = (self.config.style, self.config.style)
        return Setup(self.book, self.rules, regulations, *lineups, seed, styles)

    def count(self, fixture: Fixture, game: Game | None) -> None:
        """Add a game to the playing time and the totals. `None` is one known only by its score."""
        self.clubs.record_usage(fixture, game)
        if game:
            self.clubs.totals.add_game(fixture, game)
