"""Two lineup cards, from when they are filled in until they are handed to the umpire."""

from dataclasses import replace

import msgspec

from engine.baseball.lineup import Lineup
from engine.manager.lineup_edits import with_designated_hitter
from engine.manager.usual_lineups import usual_lineup
from engine.match.match import Humans, Match
from engine.match.setup import Setup
from engine.rulebooks.rules import Rules


class Pregame:
    """A lineup that nobody has edited is refilled when the opposing starter or the rules change."""

    def __init__(self, setup: Setup, humans: Humans) -> None:
        self.setup = setup
        self.humans = humans
        self._touched: set[bool] = set()

    def lineup(self, home: bool) -> Lineup:
        return self.setup.home if home else self.setup.away

    def edit(self, home: bool, lineup: Lineup) -> None:
        self._touched.add(home)
        self._put(home, lineup)
        self._refill()

    def reset(self, home: bool) -> None:
        """Put the regulars back, behind the same starter."""
        self._touched.discard(home)
        self._refill()

    def switch_manager(self, home: bool) -> None:
        away_human, home_human = self.humans
        self.humans = (away_human, not home_human) if home else (not away_human, home_human)

    def switch_designated_hitter(self) -> None:
        wanted = not self.setup.regulations.designated_hitter
        regulations = msgspec.structs.replace(self.setup.regulations, designated_hitter=wanted)
        self.setup = replace(self.setup, regulations=regulations)
        for home in self._touched:
            self._put(home, with_designated_hitter(self.lineup(home), wanted))
        self._refill()

    def play_by(self, rules: Rules) -> None:
        """Change to rules that these cards suit as well, such as other house rules."""
        self.setup = replace(self.setup, rules=rules)

    def start(self) -> Match:
        return Match(self.setup, self.humans)

    def _refill(self) -> None:
        for home in {False, True} - self._touched:
            self._put(home, self._usual_lineup(home))

    def _usual_lineup(self, home: bool) -> Lineup:
        own, opponent = self.lineup(home), self.lineup(not home).pitcher
        hitter = self.setup.regulations.designated_hitter
        squad = replace(own.team, players=tuple(own.active))
        usual = usual_lineup(squad, own.pitcher, opponent, hitter)
        return replace(own, order=usual.order, reserves=usual.reserves)

    def _put(self, home: bool, lineup: Lineup) -> None:
        self.setup = replace(self.setup, home=lineup) if home else replace(self.setup, away=lineup)
