"""Triple Play's turf adjustment: a ground single gets to the outfielder sooner."""

from msgspec.structs import replace

from engine.baseball.play import Ball, Play
from engine.rulebooks.house.parks import park_of
from engine.rulebooks.house.runner_attempts import RunnerAttempts
from engine.rulebooks.three_dice.swing import WHITE, Swing


class TurfArms(RunnerAttempts):
    guide = "house/turf_arms"

    def turf_steps(self, swing: Swing, size: int) -> int:
        numbers = self.charts.numbers("turf_arms")
        on_the_ground = numbers["white_from"] <= WHITE[swing.line] <= numbers["white_to"]
        on_turf = park_of(self.charts, swing.game.home.team.id).surface == "turf"
        return numbers["arm"] if size == 1 and on_the_ground and on_turf else 0

    def clean_hit(self, swing: Swing, size: int, fielder: int) -> Play:
        if not self.turf_steps(swing, size):
            return super().clean_hit(swing, size, fielder)
        swing.dice.explain("turf_single")
        return replace(super().clean_hit(swing, size, fielder), ball=Ball.GROUNDER)
