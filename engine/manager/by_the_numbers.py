"""A manager who plays by win expectancy.

He judges each call from cached samples of the real rules. Samples are noisy, so a call must beat a
plain swing by a margin.
"""

from engine.baseball import changes
from engine.baseball.field import CATCHER, PINCH_HITTER, PITCHER, forced, occupied
from engine.baseball.game import Game
from engine.baseball.log import STEALS_FROM, Call, Change, Depth, Order, TagUp
from engine.baseball.play import Event
from engine.baseball.side import Side
from engine.baseball.team import Player
from engine.manager.bench import Bench
from engine.manager.historical import Manager
from engine.manager.leverage import LeveragedBullpen
from engine.manager.odds.samples import Situation, outcomes_for_batter, sample_outcomes
from engine.manager.odds.win_expectancy import WinChances
from engine.manager.questions.pitching import LATE
from engine.rulebooks.rules import Rules

_SWING, _WALK = Call.SWING, Call.INTENTIONAL_WALK
_BUNTS = (Call.BUNT, Call.SQUEEZE)
# A green light leaves the steal to the dice, which cannot beat choosing.
_NOT_TACTICS = (_SWING, Call.GREEN_LIGHT, Call.GOOD_LEAD, _WALK)

# Judged: in runs. Orders change few throws, so their comparisons are far less noisy.
_CALL_MARGIN = 0.015
_ORDER_MARGIN = 0.003
# Judged: in wins.
_NOTHING_AT_STAKE = 0.005  # The worth of a run in a rout.
_PINCH_HIT_GAIN = 0.004
_ROUNDING = 1e-6


class NumbersManager(Manager):
    """Keeps the historical manager's lineups and workloads, and decides the rest by the odds."""

    def __init__(self, game: Game, side: Side, rules: Rules, seed: int) -> None:
        super().__init__(game, side, rules, seed)
        self.bullpen = LeveragedBullpen(game, side, self.draws, rules)
        self.bench = Bench(game, side, self.draws, self.bullpen)
        self._seen: tuple[int, WinChances] | None = None  # With the length of the log then.

    def at_bat(self) -> Change | Order | None:
        return self.required_change() or self._pinch_hit() or super().at_bat()

    def infield_depth(self) -> Depth:
        game, chances = self.game, self._win_chances()
        margin = _ORDER_MARGIN * chances.run_worth

        def risk(depth: Depth) -> float:
            # The runners' order is left out, or the two managers could answer each other for ever.
            situation = Situation(game.outs, game.bases, depth=depth)
            chance = self._chance_swinging(chances, situation)
            return chance if depth is Depth.BACK else chance + margin

        if chances.run_worth < _NOTHING_AT_STAKE:
            return Depth.BACK
        return min(self.rules.depths(game), key=risk)

    def walks_batter(self) -> bool:
        game = self.game
        if not game.bases or not self.rules.allows(game, _WALK):
            return False
        return self._best_of([_WALK], for_batter=False) is _WALK

    def call(self) -> Call:
        game = self.game
        # A sample knows nothing of the strike that a foul has cost.
        if not game.bases or any(play.event is Event.FOUL for play in game.at_bat):
            return _SWING
        tactics = [each for each in self.rules.calls(game) if each not in _NOT_TACTICS]
        return self.with_a_lead(self._best_of(tactics))

    def _win_chances(self) -> WinChances:
        steps = len(self.game.log)
        if self._seen is None or self._seen[0] != steps:
            self._seen = steps, WinChances(self.rules, self.game)
        return self._seen[1]

    def _best_of(self, calls: list[Call], for_batter: bool = True) -> Call:
        chances = self._win_chances()
        if not calls or chances.run_worth < _NOTHING_AT_STAKE:
            return _SWING
        swing, sign = self._chance(chances, _SWING), 1 if for_batter else -1
        gains = {call: sign * (self._chance(chances, call) - swing) for call in calls}
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > _CALL_MARGIN * chances.run_worth else _SWING

    def _chance(self, chances: WinChances, call: Call) -> float:
        """The batting side's chance of winning after this call."""
        game = self.game
        situation = Situation(game.outs, game.bases, call)
        if call is _SWING:
            situation = situation._replace(depth=game.depth, tag_up=game.batting.tag_up)
            return self._chance_swinging(chances, situation)
        if call in _BUNTS:
            situation = situation._replace(depth=game.depth, batter=game.batter.player)
        elif call is not _WALK:
            arm = game.fielding.fielders[CATCHER].player.glove_at[CATCHER].arm
            situation = situation._replace(
                runner=game.runner(_lead_base(call, game.bases)).player, arm=arm
            )
        if call is Call.HIT_AND_RUN:
            return self._chance_swinging(chances, situation._replace(depth=game.depth))
        return chances.chance_after(sample_outcomes(self.rules, game.batting.team, situation))

    def _chance_swinging(self, chances: WinChances, situation: Situation) -> float:
        club = self.game.batting.team
        return chances.chance_after(
            outcomes_for_batter(self.rules, club, situation, chances.batter)
        )

    def tag_up_order(self) -> Order | None:
        game, standing = self.game, self.side.tag_up
        if not (orders := self.rules.tag_ups(game)):
            return None
        chances = self._win_chances()

        def chance_with_order(order: TagUp) -> float:
            situation = Situation(game.outs, game.bases, depth=game.depth, tag_up=order)
            return self._chance_swinging(chances, situation)

        best = max(orders, key=chance_with_order)
        if (
            chance_with_order(best) - chance_with_order(standing)
            <= _ORDER_MARGIN * chances.run_worth + _ROUNDING
        ):
            return None
        return Order(self.side.home, best)

    def _pinch_hit(self) -> Change | None:
        """The best hitter on the bench, if he raises the chance of winning by enough."""
        game, side = self.game, self.side
        batter, pitcher = game.batter, game.fielding.outing.player
        if game.inning < LATE or game.at_bat or batter.player not in dict(side.lineup.order):
            return None
        hitter = max(filter(self._can_bat_now, side.reserves), key=_hitting, default=None)
        if hitter is None or _hitting(hitter) <= _hitting(batter.player):
            return None
        chances = self._win_chances()
        with_him, without = (
            chances.table.chance_with(chances.moment, [batter_chances])
            for batter_chances in (chances.batter_chances(hitter, pitcher), chances.batter)
        )
        need = min(1.0, side.lineup.needs_work.get(hitter, 1))
        return (
            changes.pinch(game, hitter) if (with_him - without) * need > _PINCH_HIT_GAIN else None
        )

    def _can_bat_now(self, player: Player) -> bool:
        position = self.game.batter.position
        if player.is_pitcher or position >= PINCH_HITTER:
            return False
        if position == PITCHER:  # Never for one who is ahead, or has much left.
            bullpen = self.bullpen
            return self.game.lead <= 0 and bullpen.batters_left() < 9 and bool(bullpen.arms())
        return player.plays(position)


def _hitting(player: Player) -> float:
    return player.offense.value


def _lead_base(call: Call, bases: int) -> int:
    """The base of the runner on whom a running play depends."""
    runners = forced(bases) if call is Call.HIT_AND_RUN else ()
    lead = (runners or occupied(bases))[0]
    return STEALS_FROM.get(call, lead)
