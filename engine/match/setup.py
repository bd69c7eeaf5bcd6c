"""Everything that is settled before the first pitch."""

from dataclasses import dataclass

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Step
from engine.baseball.regulations import Regulations
from engine.manager.historical import Manager
from engine.manager.styles import DEFAULT_STYLE, STYLES
from engine.match.takeover import Takeover
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules


@dataclass(frozen=True, slots=True)
class Setup:
    book: Rulebook
    rules: Rules
    regulations: Regulations
    away: Lineup
    home: Lineup
    seed: int
    styles: tuple[str, str] = (DEFAULT_STYLE, DEFAULT_STYLE)  # The computer's, away and home.
    takeover: Takeover | None = None

    @property
    def title(self) -> str:
        teams = f"{self.away.team.short_title} at {self.home.team.short_title}"
        return f"{teams}, from history" if self.takeover else teams

    @property
    def real_steps(self) -> tuple[Step, ...]:
        """Those that the log begins with, in a real game that has been taken over."""
        return self.takeover.log[: self.takeover.start] if self.takeover else ()

    def new_game(self) -> Game:
        """The game as it stands before the first throw."""
        return Game.from_log(self.away, self.home, self.regulations, self.real_steps)

    def managers(self, game: Game) -> tuple[Manager, Manager]:
        away, home = (
            STYLES[style](game, side, self.rules, self.seed)
            for style, side in zip(self.styles, game.sides, strict=True)
        )
        return away, home
