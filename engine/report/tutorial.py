"""The lessons of a player's first game: one before the first pitch, and one after each batter."""

from string import Template

from engine.baseball.game import Game
from engine.rulebooks.rulebook import Rulebook
from engine.text.prose import paragraphs


class Tutorial:
    def __init__(self, book: Rulebook, game: Game) -> None:
        """It begins with the man who is now at bat."""
        self.lessons = paragraphs(book.lessons) if book.lessons else []
        self._start = _batters_finished(game)

    def number(self, game: Game) -> int:
        """The lesson that is due, from 0. After the last there are no more."""
        return max(0, _batters_finished(game) - self._start)

    def lesson(self, game: Game, real_dice: bool) -> str:
        start = "Type your throw" if real_dice else "Press Space"
        return Template(self.lessons[self.number(game)]).substitute(start=start)

    def is_over(self, game: Game) -> bool:
        return game.over or self.number(game) >= len(self.lessons)


def _batters_finished(game: Game) -> int:
    return sum(side.stats.plate_appearances for side in game.sides)
