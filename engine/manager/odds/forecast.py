"""What each call can lead to at one moment of a game."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.play import Play
from engine.manager.odds.calls import TRIALS, Odds, count_plays, odds_among, shares
from engine.manager.odds.chances import Chances
from engine.rulebooks.rules import Rules

_BATCH = 24  # Trials. They take well under a millisecond.


class Forecast:
    """Samples each call once, however often it is asked. It holds only until the game moves on."""

    def __init__(self, rules: Rules, game: Game) -> None:
        self._rules, self._game = rules, game
        self._counts = defaultdict[Call, Counter[Play]](Counter)

    def prepare(self, call: Call) -> Iterator[None]:
        """Sample a call a batch at a time, so that a screen can answer keys in between."""
        counts = self._counts[call]
        while (done := counts.total()) < TRIALS:
            trials = range(done, min(done + _BATCH, TRIALS))
            counts.update(count_plays(self._rules, self._game, call, trials))
            yield

    def odds(self, call: Call) -> Odds | None:
        return odds_among(self._plays(call), call)

    def chances(self) -> Chances:
        """For the man at bat, if he swings away."""
        return Chances.of_plays(self._plays(Call.SWING))

    def _plays(self, call: Call) -> dict[Play, float]:
        for _ in self.prepare(call):
            pass
        return shares(self._counts[call])
