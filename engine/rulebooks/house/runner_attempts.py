"""A runner's try for one more base, which several rules share."""

from typing import NamedTuple

from engine.baseball import common_plays
from engine.baseball.field import BASE_NAMES, LEFT_FIELDER, RIGHT_FIELDER, THIRD
from engine.baseball.play import Move
from engine.baseball.team import Player
from engine.dice import AT_LEAST, AT_MOST, D20, THROW, Decision, Dice, Risk, Term
from engine.rulebooks.card_rows import CardRow, plain_row
from engine.rulebooks.house import grades
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.three_dice.swing import Swing

_SEND, _THROW = ("hold", "send"), ("concede", "throw")
_HIGHEST_SAFE = 19


class RunnerAttempt(NamedTuple):
    runner: int  # The base that he started the play on.
    base: int  # The one that he tries for.
    thrower: int
    safe: int  # On a d20 up to this, though never on 20.
    outs: int
    terms: tuple[Term, ...]  # How `safe` was reached.

    @property
    def risk(self) -> Risk:
        return Risk(self.runner, self.base, self.outs, max(0, min(_HIGHEST_SAFE, self.safe)) / 20)

    def note(self, dice: Dice) -> None:
        for term in self.terms:
            dice.note_limit(*term)

    def move(self, safe: bool) -> Move:
        if safe:
            return Move(self.runner, self.base)
        return common_plays.thrown_out(self.runner, self.base, self.thrower)


class RunnerAttempts(HouseRule):
    guide = "house/runner_attempts"

    def rating_rows(self, player: Player) -> list[CardRow]:
        row = plain_row(grades.RUNNING_ROW, self.running_ratings(player))
        return [*super().rating_rows(player), row]

    def running_ratings(self, player: Player) -> dict[str, object]:
        """The numbers of the running game that the rules in force use, by their labels."""
        return {grades.RUNNING: grades.running_rating(player.offense.speed_score)}

    def running_rating(self, swing: Swing, base: int) -> int:
        return grades.running_rating(swing.game.runner(base).player.offense.speed_score)

    def arm_term(self, swing: Swing, position: int) -> Term:
        """Lower is stronger."""
        name = f"arm_{swing.glove(position).arm}"
        return Term(self.charts.numbers("extra_base").get(name, 0), name, position)

    def attempt_on_hit(self, swing: Swing, runner: int, size: int, fielder: int) -> RunnerAttempt:
        turf = self.turf_steps(swing, size)
        return self.attempt(swing, runner, runner + size + 1, fielder, turf)

    def attempt(
        self, swing: Swing, runner: int, base: int, thrower: int, turf: int = 0
    ) -> RunnerAttempt:
        """An attempt by Triple Play's rules."""
        numbers, outs = self.charts.numbers("extra_base"), swing.game.outs
        usual = numbers["safe_up_to"]
        terms = [
            Term(usual, "safe_number", runner),
            Term(self.running_rating(swing, runner), "running", runner),
            self.arm_term(swing, thrower),
            Term(turf, "turf"),
        ]
        if outs == 2:
            terms.append(Term(numbers["two_out"], "two_out"))
        if base == THIRD and thrower in (LEFT_FIELDER, RIGHT_FIELDER):
            name = "to_third_left" if thrower == LEFT_FIELDER else "to_third_right"
            terms.append(Term(numbers[name], name))
        lowest, highest = usual + numbers["lowest_sum"], usual + numbers["highest_sum"]
        safe = max(lowest, min(highest, sum(term.amount for term in terms)))
        terms += [Term(highest, AT_MOST), Term(lowest, AT_LEAST)]
        return RunnerAttempt(runner, base, thrower, safe, outs, tuple(terms))

    def sends(self, swing: Swing, attempt: RunnerAttempt) -> bool:
        attempt.note(swing.dice)
        swing.dice.note_limit(_HIGHEST_SAFE, AT_MOST)
        swing.dice.note("runner_may_try")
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
        limit = min(_HIGHEST_SAFE, attempt.safe)
        safe = swing.dice.throw("race", D20) <= limit
        attempt.note(swing.dice)
        swing.dice.note_limit(_HIGHEST_SAFE, AT_MOST)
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
