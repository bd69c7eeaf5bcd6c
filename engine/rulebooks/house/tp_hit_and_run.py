"""Triple Play's hit and run. It keeps the game's own chart, and adds to it."""

from engine.baseball import common_plays
from engine.baseball.field import CATCHER
from engine.baseball.play import Ball, Event, Play
from engine.rulebooks.house.hit_and_run import HouseHitAndRun, one_base_more, with_runner_on_third
from engine.rulebooks.house.runner_attempts import RunnerAttempt
from engine.rulebooks.three_dice.swing import Swing


class TriplePlayHitAndRun(HouseHitAndRun):
    guide = "house/tp_hit_and_run"

    def battery(self, swing: Swing, signal: str) -> Play | None:
        play = super().battery(swing, signal)
        if not swing.going:
            return play
        steal, bases = common_plays.stolen(swing.going), swing.game.bases
        match signal:
            case "wild_pitch":  # A sure one, which is the manual's WP+.
                swing.dice.explain("steal_and_wild_pitch")
                wild = Event.WILD_PITCH
                return one_base_more(with_runner_on_third(steal, bases, wild), wild)
            case "possible_wild_pitch" | "possible_passed_ball":
                swing.dice.explain("steals_first")
                return self.pitch_in_the_dirt(swing, play.event if play else None)
            case "possible_balk" if play:
                swing.dice.explain("steals_on_balk")
                return with_runner_on_third(steal, bases, Event.BALK)
        return play

    def attempt_on_loose_pitch(self, swing: Swing, runner: int) -> RunnerAttempt:
        return self.attempt(swing, runner, runner + 2, CATCHER)

    def second_roll(self, swing: Swing, batting: object, pitching: object) -> Play:
        fouls = self.charts.column("tp_hit_and_run", "first_roll")
        if swing.going and fouls[self.first_line(swing)] == "fouled_off":
            swing.dice.explain("fouled_off")
            return self.foul(swing)
        return super().second_roll(swing, batting, pitching)

    def ball_in_the_air(self, swing: Swing, ball: Ball, fielder: int) -> Play:
        if not swing.going or ball is not Ball.FLY:
            return super().ball_in_the_air(swing, ball, fielder)
        swing.dice.explain("blooper_caught")
        return common_plays.doubled_off(ball, fielder, swing.going[: 2 - swing.game.outs])
