"""Triple Play's solitaire coach, who leaves sending and throwing to the dice."""

from msgspec.structs import replace

from engine.baseball.field import BASE_NAMES
from engine.dice import COACH, D10_AND_D6, THROW, Decision
from engine.rulebooks.house.runner_attempts import RunnerAttempt, RunnerAttempts
from engine.rulebooks.three_dice.swing import Swing


class SolitaireCoach(RunnerAttempts):
    """Adds the coach as an option in each such decision. The computer always chooses him."""

    guide = "house/solitaire_coach"

    def takes_risk(self, swing: Swing, attempt: RunnerAttempt, decision: Decision) -> bool:
        safe, bold = decision.options
        choice = swing.dice.choose(replace(decision, options=(safe, COACH, bold)))
        if choice != COACH:
            return choice == bold
        roll = sum(face for _, face in D10_AND_D6.faces(swing.dice.throw(COACH, D10_AND_D6)))
        swing.dice.note_roll(roll, "total")
        limit = self.coach_number(swing, attempt)
        if decision.name == THROW:
            swing.dice.explain("coach_throws" if roll > limit else "coach_concedes", limit)
            return roll > limit
        swing.dice.explain("coach_sends" if roll <= limit else "coach_holds", limit)
        return roll <= limit

    def coach_number(self, swing: Swing, attempt: RunnerAttempt) -> int:
        numbers = self.charts.numbers("solitaire_coach")
        total = attempt.safe - self.charts.numbers("extra_base")["safe_up_to"]
        situation = f"{BASE_NAMES[attempt.base]}_with_{attempt.outs}_out"
        swing.dice.note_limit(numbers["added_to_sum"], "coach_number", attempt.runner)
        swing.dice.note_limit(total, "runner_against_arm", attempt.runner)
        swing.dice.note_limit(numbers.get(situation, 0), "base_and_outs")
        return total + numbers["added_to_sum"] + numbers.get(situation, 0)
