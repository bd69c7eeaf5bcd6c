"""What a house rule may ask of the game that it is added to."""

from abc import abstractmethod

from engine.baseball.play import Event
from engine.baseball.team import Player, Team
from engine.rulebooks.card_rows import CardRow
from engine.rulebooks.house.parks import park_row
from engine.rulebooks.three_dice.rules import BattingT, PitchingT, ThreeDiceRules
from engine.rulebooks.three_dice.swing import Swing


class HouseRule(ThreeDiceRules[BattingT, PitchingT]):
    """Each game's `house_rules.py` answers these, so that no rule needs to know its game."""

    def team_rating_rows(self, team: Team) -> list[CardRow]:
        rows = super().team_rating_rows(team)
        return [*rows, park_row(self.charts, team.id)] if "parks" in self.charts.charts else rows

    def turf_steps(self, swing: Swing, size: int) -> int:
        """How far the surface moves the outfielder's arm on a hit of this size."""
        return 0

    @abstractmethod
    def first_line(self, swing: Swing) -> int:
        """The three six-sided dice of the 1st Roll."""

    @abstractmethod
    def error_is_signalled(self, swing: Swing) -> bool: ...

    @abstractmethod
    def battery_rating(self, swing: Swing, event: Event) -> int:
        """The d20 up to which a possible wild pitch, passed ball or balk is one."""

    @abstractmethod
    def go_chance(self, runner: Player) -> float:
        """How readily a runner sets off to steal, from 0 to 1."""

    @abstractmethod
    def steal_chance(self, runner: Player) -> float:
        """A runner's own chance of stealing second, whoever the catcher is."""

    @abstractmethod
    def pitchers_hold(self, swing: Swing, base: int) -> int:
        """What the pitcher does to a steal on a d20."""

    @abstractmethod
    def cost_of_fatigue(self, rating: str) -> int:
        """How far `tired` moves one rating."""

    @abstractmethod
    def tired(self, pitching: PitchingT) -> PitchingT:
        """A pitcher's ratings once he is fatigued."""
