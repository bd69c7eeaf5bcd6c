"""Everything that is settled before the first pitch."""

from dataclasses import dataclass

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.regulations import Regulations
from engine.manager.historical import Manager
from engine.manager.styles import DEFAULT_STYLE, STYLES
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

    @property
    def title(self) -> str:
        return f"{self.away.team.short_title} at {self.home.team.short_title}"

    def new_game(self) -> Game:
        return Game(self.away, self.home, self.regulations)

    def managers(self, game: Game) -> tuple[Manager, Manager]:
        away, home = (
            STYLES[style](game, side, self.rules, self.seed)
            for style, side in zip(self.styles, game.sides, strict=True)
        )
        return away, home
