"""What the house rules need to know of Extra Innings."""

from msgspec.structs import replace

from engine.baseball.field import CATCHER, FIRST, occupied
from engine.baseball.play import Event
from engine.baseball.team import Player
from engine.dice import LINES
from engine.rulebooks.ei.cards import WIDEST_WALK_RANGE, BattingRatings, PitchingRatings
from engine.rulebooks.ei.rules import ERROR, ERROR_IF_LIMITED, ExtraInningsRules
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.three_dice.swing import Swing


class ExtraInningsHouse(HouseRule[BattingRatings, PitchingRatings], ExtraInningsRules):
    def first_line(self, swing: Swing) -> int:
        return swing.first

    def error_is_signalled(self, swing: Swing) -> bool:
        return swing.signal in (ERROR, ERROR_IF_LIMITED)

    def battery_rating(self, swing: Swing, event: Event) -> int:
        game, numbers = swing.game, self.charts.numbers("strat_running")
        rating = usual = numbers[f"unrated_{event}"]
        swing.dice.note_limit(usual, f"{event}_rating")
        if event is Event.BALK:
            speeds = {game.runner(base).player.offense.speed for base in occupied(game.bases)}
            if speeds.isdisjoint(("SUP", "AAR")):
                rating = 0
                swing.dice.note_limit(-usual, "no_fast_runner")
        elif swing.glove(CATCHER).range == "SD":
            rating = numbers[f"unrated_{event}_SD"]
            swing.dice.note_limit(rating - usual, "superior_catcher")
        return rating

    def go_chance(self, runner: Player) -> float:
        return runner.offense.steal_rate

    def steal_chance(self, runner: Player) -> float:
        return self._stealing[f"second_{runner.offense.speed}"] / LINES

    def pitchers_hold(self, swing: Swing, base: int) -> int:
        faces_him = base == FIRST and swing.game.fielding.outing.player.throws == "L"
        return round(20 * self._stealing["left_hander"] / LINES) if faces_him else 0

    def cost_of_fatigue(self, rating: str) -> int:
        numbers = self.charts.numbers("closer_stamina")
        return numbers["fatigue_walk_lines" if rating == "walks" else "fatigue_hit_lines"]

    def tired(self, pitching: PitchingRatings) -> PitchingRatings:
        numbers = self.charts.numbers("closer_stamina")
        return replace(
            pitching,
            walks=min(WIDEST_WALK_RANGE, pitching.walks + numbers["fatigue_walk_lines"]),
            era=pitching.era + numbers["fatigue_hit_lines"],
        )
