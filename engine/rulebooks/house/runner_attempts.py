"""A runner's try for one more base, which several rules share."""

from bisect import bisect
from typing import NamedTuple

from engine.baseball import common_plays
from engine.baseball.field import BASE_NAMES, LEFT_FIELDER, RIGHT_FIELDER, THIRD
from engine.baseball.play import Move
from engine.dice import D20, THROW, Decision, Risk
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.three_dice.swing import Swing

_SEND, _THROW = ("hold", "send"), ("concede", "throw")

# The speed scores at which running ratings 2 to 10 begin.
_RUNNING_FROM = (0.04, 0.14, 0.25, 0.4, 0.6, 0.75, 0.88, 0.95, 0.99)


class RunnerAttempt(NamedTuple):
    runner: int  # The base that he started the play on.
    base: int  # The one that he tries for.
    thrower: int
    safe: int  # On a d20 up to this, though never on 20.
    outs: int

    @property
    def risk(self) -> Risk:
        return Risk(self.runner, self.base, self.outs, max(0, min(19, self.safe)) / 20)

    def move(self, safe: bool) -> Move:
        if safe:
            return Move(self.runner, self.base)
        return common_plays.thrown_out(self.runner, self.base, self.thrower)


class RunnerAttempts(HouseRule):
    def running_rating(self, swing: Swing, base: int) -> int:
        """From 1 to 10."""
        return 1 + bisect(_RUNNING_FROM, swing.game.runner(base).player.offense.speed_score)

    def arm_rating(self, swing: Swing, position: int) -> int:
        """Lower is stronger."""
        return self.charts.numbers("extra_base").get(f"arm_{swing.glove(position).arm}", 0)

    def arm_on_hit(self, swing: Swing, size: int, fielder: int) -> int:
        return self.arm_rating(swing, fielder)

    def attempt_on_hit(self, swing: Swing, runner: int, size: int, fielder: int) -> RunnerAttempt:
        arm = self.arm_on_hit(swing, size, fielder)
        return self.attempt(swing, runner, runner + size + 1, fielder, arm)

    def attempt(
        self, swing: Swing, runner: int, base: int, thrower: int, arm: int
    ) -> RunnerAttempt:
        """An attempt by Triple Play's rules."""
        numbers, outs = self.charts.numbers("extra_base"), swing.game.outs
        total = self.running_rating(swing, runner) + arm
        total += numbers["two_out"] if outs == 2 else 0
        if base == THIRD and thrower in (LEFT_FIELDER, RIGHT_FIELDER):
            total += numbers["to_third_left" if thrower == LEFT_FIELDER else "to_third_right"]
        total = max(numbers["lowest_sum"], min(numbers["highest_sum"], total))
        return RunnerAttempt(runner, base, thrower, numbers["safe_up_to"] + total, outs)

    def sends(self, swing: Swing, attempt: RunnerAttempt) -> bool:
        return self.takes_risk(
            swing, attempt, Decision("runner", swing.game.batting.home, _SEND, attempt.risk)
        )

    def throws(self, swing: Swing, attempt: RunnerAttempt) -> bool:
        decision = Decision(THROW, swing.game.fielding.home, _THROW, attempt.risk)
        return self.takes_risk(swing, attempt, decision)

    def takes_risk(self, swing: Swing, attempt: RunnerAttempt, decision: Decision) -> bool:
        """Whether a manager chooses the last option, which is to send the runner or to throw."""
        return swing.dice.choose(decision) == decision.options[-1]

    def beats_throw(self, swing: Swing, attempt: RunnerAttempt) -> bool:
        limit = min(19, attempt.safe)
        safe = swing.dice.throw("race", D20) <= limit
        swing.dice.explain("beats_throw" if safe else "beaten_by_throw", limit)
        return safe

    def target(
        self, swing: Swing, attempts: list[RunnerAttempt], *others: str
    ) -> RunnerAttempt | None:
        """The runner whom the defense throws at, or `None` if it chooses one of the `others`."""
        named = {
            f"throw_to_{BASE_NAMES[attempt.base]}": attempt
            for attempt in sorted(attempts, key=lambda attempt: attempt.safe)
        }
        if len(options := (*named, *others)) == 1:
            return attempts[0]
        return named.get(swing.dice.choose(Decision("target", swing.game.fielding.home, options)))
