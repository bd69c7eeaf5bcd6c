"""A manager who runs a club as it really was run."""

from engine.baseball import substitution
from engine.baseball.field import HOME, ON_FIRST, ON_THIRD, PITCHER
from engine.baseball.game import Game
from engine.baseball.log import Call, Change, Depth, Order, TagUp
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.dice import COACH, THROW, Decision
from engine.manager import tactics, vacancies
from engine.manager.bench import Bench
from engine.manager.bullpen import Bullpen
from engine.manager.questions.offense import FIRST_SUBSTITUTES
from engine.manager.questions.pitching import LATE
from engine.manager.randomness import draws_for
from engine.manager.tactics import Tactics
from engine.rulebooks.rules import Rules

_SWING = Call.SWING
_STEALS = frozenset({Call.STEAL_SECOND, Call.STEAL_THIRD, Call.DOUBLE_STEAL})


class Manager:
    """Runs one side of one game. Every answer depends only on the game as it stands.

    Before a play, if something has come up (see `attention`), each side is asked for changes until
    it has none. Then the side in the field may walk the batter; if not, the side at bat makes its
    call.
    """

    def __init__(self, game: Game, side: Side, rules: Rules, seed: int) -> None:
        self.game, self.side, self.rules = game, side, rules
        self.draws = draws_for(seed, side.home)
        self.bullpen = Bullpen(game, side, self.draws)
        self.bench = Bench(game, side, self.draws, self.bullpen)
        self.tactics = Tactics(game, side, self.draws, rules)
        self._feared = tactics.feared_batters(game.side(not side.home).team.players)

    def required_change(self) -> Change | None:
        """The change that he would make to fill a vacancy, if there is one."""
        game, side = self.game, self.side
        vacancy = substitution.vacancy(game, side)
        return vacancies.fill(game, side, self.bullpen, vacancy.appearance) if vacancy else None

    def in_the_field(self) -> Change | Order | None:
        game, side = self.game, self.side
        if side.unsettled and (change := self.required_change()):
            return change
        reliever = self.bullpen.change()
        if reliever and substitution.may_relieve(game, side):
            return self.bench.bring_in(reliever)
        if not game.under_way and game.inning > LATE and game.lead < 0:
            return self.bench.better_glove()
        if game.bases >= ON_THIRD and game.outs < 2 and self.rules.depths(game):
            depth = self.infield_depth()
            if depth is not game.depth:
                return Order(side.home, depth)
        return self._guard() if game.bases and self.rules.has_guards else None

    def _guard(self) -> Order | None:
        if not (offered := self.rules.guards(self.game)):
            return None
        wanted = [each for each in tactics.guards(self.game) if each in offered]
        return Order(self.side.home, wanted[0]) if wanted else None

    def at_bat(self) -> Change | Order | None:
        game = self.game
        if self.side.unsettled and (change := self.required_change()):
            return change
        if game.inning >= FIRST_SUBSTITUTES:
            change = (self.bench.pinch_run() if game.bases else None) or self.bench.pinch_hit()
        else:
            change = self.bench.pinch_hit() if game.batter.position == PITCHER else None
        return change or self.tag_up_order()

    def tag_up_order(self) -> Order | None:
        """Outside a season, a runner whose run is no help does not risk an out on a shallow fly."""
        game, side = self.game, self.side
        if side.lineup.is_paced or game.inning < INNINGS or not self.rules.tag_ups(game):
            return None
        wanted = TagUp.DEEP_ONLY if tactics.is_no_base_worth_an_out(game) else TagUp.SEND
        return Order(side.home, wanted) if wanted is not side.tag_up else None

    def infield_depth(self) -> Depth:
        return tactics.infield_depth(self.game)

    def walks_batter(self) -> bool:
        game = self.game
        if game.bases <= ON_FIRST and game.batter.player not in self._feared:
            return False
        return self.tactics.walks_batter() and self.rules.allows(game, Call.INTENTIONAL_WALK)

    def call(self) -> Call:
        if not self.game.bases:
            return _SWING
        call = self.tactics.call()
        return call if call is _SWING else self.with_a_lead(call)

    def with_a_lead(self, call: Call) -> Call:
        """Before a straight steal a try for a good lead costs nothing, where the rules have one."""
        tries = call in _STEALS and self.rules.allows(self.game, Call.GOOD_LEAD)
        return Call.GOOD_LEAD if tries else call

    def decide(self, decision: Decision) -> str:
        """Answer a question in the middle of a play."""
        game, risk = self.game, decision.risk
        if risk and game.inning >= INNINGS and COACH not in decision.options:
            ahead_of_him = sum(base > risk.runner for base in game.runners)
            if decision.name == THROW and risk.base == HOME and -1 <= game.lead + ahead_of_him <= 0:
                return decision.options[-1]  # The tying or the winning run is never conceded.
            if game.lead + ahead_of_him < -1:  # His run would not even tie it.
                return decision.options[0]
        return tactics.by_the_book(decision)
