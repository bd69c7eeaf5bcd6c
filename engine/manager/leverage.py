"""A bullpen that spends its best arms where a run is worth the most."""

from math import exp, log

from engine.baseball.game import Game
from engine.baseball.side import Side
from engine.baseball.team import Player
from engine.manager.bullpen import Bullpen
from engine.manager.odds.samples import staff_chances
from engine.manager.odds.win_expectancy import moment_of, win_table
from engine.manager.odds.win_table import Moment
from engine.manager.randomness import Draws, pick
from engine.rulebooks.rules import Rules

_FIRST_PITCH = Moment(1, False, 0)
_HIGH_LEVERAGE = 2.0  # Judged: the leverage at which a tiring pitcher may come out early.
_TIRING = 5  # Judged: batters left.
_GOOD_RELIEVER_GAP = 0.03  # Judged: runs a batter between a good reliever and an ordinary one.
_MOST_TILT = 2.5  # Judged: any more, and the best arms would work far more than they really did.
# Judged: floors, for a logarithm and for a division.
_LEAST_LEVERAGE, _LEAST_RUN_WORTH = 1e-9, 1e-3


class LeveragedBullpen(Bullpen):
    """Chooses relievers by how much the moment matters. Need for work still sets how often."""

    __slots__ = ("_rules",)

    def __init__(self, game: Game, side: Side, draws: Draws, rules: Rules) -> None:
        super().__init__(game, side, draws)
        self._rules = rules

    def change(self) -> Player | None:
        return super().change() or self._high_leverage_reliever()

    def reliever(self) -> Player | None:
        if not (arms := self.arms()):
            return super().reliever()
        tilt = max(-_MOST_TILT, min(_MOST_TILT, 2 * log(self._leverage() + _LEAST_LEVERAGE)))
        weights = {
            each: self._claim(each) * exp(-tilt * self._runs_per_batter(each) / _GOOD_RELIEVER_GAP)
            for each in arms
        }
        return pick(weights, self._draws.reliever[self._game.batters_faced])

    def _high_leverage_reliever(self) -> Player | None:
        """At a key moment, a much better rested reliever for a pitcher who is nearly done."""
        outing, needs = self._side.outing, self._side.lineup.needs_work
        if outing.faced < 3 or self.batters_left() >= _TIRING or self._leverage() < _HIGH_LEVERAGE:
            return None
        fresh = [each for each in self.arms() if needs.get(each, 1) >= 1]
        best = min(fresh, key=self._runs_per_batter, default=outing.player)
        saved = self._runs_per_batter(outing.player) - self._runs_per_batter(best)
        return best if saved > _GOOD_RELIEVER_GAP else None

    def _claim(self, player: Player) -> float:
        """His share of the work, with the long men first in the early innings."""
        load = player.workload
        assert load
        claim = load.reliefs * self._side.lineup.needs_work.get(player, 1) ** 2
        return claim * load.batters_per_relief**2 if self._game.inning < 6 else claim

    def _leverage(self) -> float:
        """What a run is worth now, against one at the first pitch."""
        table = win_table(self._rules, self._game)
        return max(0.0, table.run_worth(moment_of(self._game))) / self._usual_run_worth()

    def _runs_per_batter(self, pitcher: Player) -> float:
        """What he allows beyond the rest of the staff."""
        rules, club = self._rules, self._side.team
        chance_with = win_table(rules, self._game).chance_with
        his, usual = (
            chance_with(_FIRST_PITCH, [staff_chances(rules, club, each)])
            for each in (pitcher, None)
        )
        return (his - usual) / self._usual_run_worth()

    def _usual_run_worth(self) -> float:
        return max(_LEAST_RUN_WORTH, win_table(self._rules, self._game).run_worth(_FIRST_PITCH))
