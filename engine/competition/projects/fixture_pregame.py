"""The lineup cards of a game in a project."""

from engine.baseball.lineup import Lineup
from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.project import Project
from engine.competition.projects.roster_moves import remember_lineup
from engine.competition.projects.team_copies import lineup_for_team
from engine.manager.lineup_edits import with_designated_hitter
from engine.match.pregame import Pregame


class FixturePregame(Pregame):
    """The player manages his own clubs; or if neither is his, the sides that he usually does."""

    def __init__(self, project: Project, fixture: Fixture, usual: tuple[bool, bool]) -> None:
        away, home = (project.config.entries[club].mine for club in fixture.clubs)
        super().__init__(project.setup(fixture), (away, home) if away or home else usual)
        self._project, self._fixture = project, fixture
        self._first_cards = (self.setup.away, self.setup.home)

    def remember(self) -> None:
        """Have each club keep a batting order that the player has changed."""
        for home in self._touched:
            own, opponent = self.lineup(home), self.lineup(not home).pitcher
            remember_lineup(self._project, self._fixture.clubs[home], own, opponent)

    def _usual_lineup(self, home: bool) -> Lineup:
        own, opponent = self.lineup(home), self.lineup(not home).pitcher
        hitter = self.setup.regulations.designated_hitter
        if self._fixture.key in self._project.results:  # Today's roster is not that day's.
            return with_designated_hitter(self._first_cards[home], hitter)
        daily_roster = self._project.daily_roster(self._fixture, self._fixture.clubs[home])
        card = lineup_for_team(own, daily_roster.team)
        daily_roster.limit_to(card.active)
        return lineup_for_team(daily_roster.lineup(card.pitcher, opponent, hitter), own.team)
