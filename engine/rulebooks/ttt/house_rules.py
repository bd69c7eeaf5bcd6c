"""What the house rules need to know of Top of the Tenth."""

from msgspec.structs import replace

from engine.baseball.field import CATCHER, PITCHER
from engine.baseball.play import Event
from engine.baseball.team import Player
from engine.dice import POINTS, line_of
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.three_dice.swing import Swing
from engine.rulebooks.ttt.cards import SURE_CHECK, BattingRatings, PitchingRatings, card_of
from engine.rulebooks.ttt.rules import TopOfTheTenthRules


class TopOfTheTenthHouse(HouseRule[BattingRatings, PitchingRatings], TopOfTheTenthRules):
    def first_line(self, swing: Swing) -> int:
        return line_of(swing.first)

    def error_is_signalled(self, swing: Swing) -> bool:
        return swing.signal == "possible_error"

    def battery_rating(self, swing: Swing, event: Event) -> int:
        fielders = swing.game.fielding.fielders
        pitcher = card_of(fielders[PITCHER].player).on_the_mound
        catcher = card_of(fielders[CATCHER].player).behind_the_plate
        if event is Event.BALK:
            rating = pitcher.balk
        else:
            rating = pitcher.wild if event is Event.WILD_PITCH else catcher.wild
        swing.dice.note_limit(rating, f"{event}_rating")
        return rating

    def go_chance(self, runner: Player) -> float:
        return card_of(runner).running.go / POINTS

    def steal_chance(self, runner: Player) -> float:
        return card_of(runner).running.steal / POINTS

    def pitchers_hold(self, swing: Swing, base: int) -> int:
        return 0

    def cost_of_fatigue(self, rating: str) -> int:
        return self.charts.numbers("closer_stamina")["fatigue_primary_numbers"]

    def tired(self, pitching: PitchingRatings) -> PitchingRatings:
        more = 20 * self.charts.numbers("closer_stamina")["fatigue_primary_numbers"]
        checks = {name: getattr(pitching, name) for name in ("walk", "homer", "double", "single")}
        return replace(pitching, **{k: min(SURE_CHECK, n + more) for k, n in checks.items()})

    def lines_for_arm(self, swing: Swing, size: int, fielder: int) -> int:
        lines = super().lines_for_arm(swing, size, fielder)
        if steps := self.turf_steps(swing, size):
            for_turf = steps * self.charts.numbers("turf_arms")["lines_per_step"]
            swing.dice.note_limit(for_turf, "turf")
            lines += for_turf
        return lines
