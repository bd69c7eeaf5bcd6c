"""Triple Play's solitaire coach, who leaves sending and throwing to the dice."""

from msgspec.structs import replace

from engine.baseball.field import BASE_NAMES
from engine.dice import COACH, D10_AND_D6, THROW, Decision
from engine.rulebooks.house.dashes import Dash, Dashes
from engine.rulebooks.three_dice.swing import Swing


class SolitaireCoach(Dashes):
    """He is one more option in each such decision. The computer always takes it."""

    def dares(self, swing: Swing, dash: Dash, decision: Decision) -> bool:
        safe, bold = decision.options
        choice = swing.dice.choose(replace(decision, options=(safe, COACH, bold)))
        if choice != COACH:
            return choice == bold
        roll = sum(face for _, face in D10_AND_D6.faces(swing.dice.throw(COACH, D10_AND_D6)))
        limit = self.coach_number(dash)
        if decision.name == THROW:
            swing.dice.means("coach_throws" if roll > limit else "coach_concedes", limit)
            return roll > limit
        swing.dice.means("coach_sends" if roll <= limit else "coach_holds", limit)
        return roll <= limit

    def coach_number(self, dash: Dash) -> int:
        numbers = self.charts.numbers("solitaire_coach")
        total = dash.safe - self.charts.numbers("extra_base")["safe_up_to"]
        situation = f"{BASE_NAMES[dash.base]}_with_{dash.outs}_out"
        return total + numbers["added_to_sum"] + numbers.get(situation, 0)
