"""The Strat-O-Matic enhanced hit and run, in place of the game's own chart."""

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    CATCHER,
    FIRST,
    LEFT_FIELDER,
    ON_FIRST,
    PITCHER,
    RIGHT_FIELDER,
    SECOND,
    SHORTSTOP,
    occupied,
)
from engine.baseball.play import Ball, Event, Play
from engine.baseball.team import Player
from engine.dice import D6, D20, Term
from engine.rulebooks.house import grades
from engine.rulebooks.house.hit_and_run import HouseHitAndRun
from engine.rulebooks.house.runner_attempts import RunnerAttempt
from engine.rulebooks.house.strat_running import StratRunning
from engine.rulebooks.three_dice.batted_balls import Moves, running
from engine.rulebooks.three_dice.swing import GREEN, LINER_TAKES_ALL, Swing

_CHART = "strat_hit_and_run"
_ONE_BETTER = {"B": "A", "C": "B", "D": "C"}


class StratHitAndRun(StratRunning, HouseHitAndRun):
    guide = "house/strat_hit_and_run"

    def running_ratings(self, player: Player) -> dict[str, object]:
        return super().running_ratings(player) | {grades.HIT_AND_RUN: self.own_grade(player)}

    def own_grade(self, batter: Player) -> str:
        """B, C or D, by how often he strikes out."""
        numbers, index = self.charts.numbers(_CHART), 1000 * batter.offense.strikeout_index
        reached = [grade for grade in "CD" if index >= numbers[f"{grade}_from_thousandths"]]
        return "BCD"[len(reached)]

    def grade(self, swing: Swing) -> str:
        """The batter's own, or one better if the infield is out of position."""
        own, defense = self.own_grade(swing.game.batter.player), swing.game.fielding
        return _ONE_BETTER[own] if defense.holds_runner or defense.corners_in else own

    def pitch_to_runners(self, swing: Swing) -> Play:
        dice, grade = swing.dice, self.grade(swing)
        roll = dice.throw("override", D20)
        dice.explain(f"grade_{grade}")
        if swing.game.fielding.holds_runner or swing.game.fielding.corners_in:
            dice.note("grade_raised")
        match swing.read(self.charts.column(_CHART, f"override_{grade}"), roll):
            case "in_the_dirt":
                return self.loose_pitch(swing, Event.WILD_PITCH)
            case "battery_trouble":
                return self.battery_trouble(swing)
            case "at_the_cover":
                return self.ball_at_the_cover(swing)
            case "batter_misses":
                return self.miss(swing)
        play = self.swing_away(swing)
        if play.event is Event.WALK:
            return self.convert(swing, f"walk_{grade}") or play
        # Outfield singles have had their two bases. These are the ones on the ground.
        if play.event is Event.SINGLE and play.ball is Ball.GROUNDER and play.batter:
            hit = common_plays.hit(1, play.ball, play.fielder, running(swing.game.bases, 2))
            if play.error:
                hit = common_plays.with_error(hit, play.error, play.batter.aided)
            return replace(play, moves=hit.moves)
        return play

    def happens(self, swing: Swing, event: Event) -> bool:
        rating = self.battery_rating(swing, event)
        happens = swing.dice.throw("battery", D20) <= rating
        swing.dice.explain(f"checked_{event}" if happens else f"checked_no_{event}", rating)
        return happens

    def loose_pitch(self, swing: Swing, event: Event) -> Play:
        return self.pitch_in_the_dirt(swing, event if self.happens(swing, event) else None)

    def battery_trouble(self, swing: Swing) -> Play:
        roll = swing.dice.throw("which", D6)
        trouble = swing.read(self.charts.column(_CHART, "battery"), roll, "d6")
        if trouble == "off_the_mitt":
            return self.loose_pitch(swing, Event.PASSED_BALL)
        if self.happens(swing, Event.BALK):
            return common_plays.runners_up(Event.BALK, swing.game.bases)
        return self.steal_on_poor_lead(swing, PITCHER)

    def ball_at_the_cover(self, swing: Swing) -> Play:
        """A ground ball at the middle infielder, who has left his place if the runner is held."""
        bases, fielder = swing.game.bases, common_plays.covering_steal(SECOND, swing.lefty)
        if not swing.game.fielding.holds_runner:
            swing.dice.explain("cover_at_home")
            return common_plays.out_at_first(fielder, occupied(bases))
        swing.dice.explain("through_the_hole")
        field = LEFT_FIELDER if fielder == SHORTSTOP else RIGHT_FIELDER
        return common_plays.hit(1, Ball.GROUNDER, field, running(bases, 2))

    def miss(self, swing: Swing) -> Play:
        if self.fouled_off_last_pitch(swing):
            return self.second_strike(swing)
        return self.forced_steal(swing)

    def convert(self, swing: Swing, column: str) -> Play | None:
        """What a home run, walk or strikeout becomes, if it does not stand."""
        roll = swing.dice.throw("card", D6)
        swing.dice.explain("batters_card" if roll <= 3 else "pitchers_card")
        match swing.read(self.charts.column(_CHART, column), roll, "d6"):
            case "becomes_foul":
                return self.foul(swing)
            case "batter_misses":
                return self.miss(swing)
            case "becomes_strikeout":
                return self.strike_three(swing)
        return None

    def stroke(self, swing: Swing) -> str:
        return "full_swing"

    def home_run(self, swing: Swing) -> Play:
        column = "ballpark_home_run" if GREEN[swing.line] == 6 else "home_run"
        converted = self.convert(swing, column) if swing.going else None
        return converted or super().home_run(swing)

    def strikeout(self, swing: Swing) -> Play:
        if not swing.going or self.interferes(swing):
            return super().strikeout(swing)
        return self.convert(swing, f"strikeout_{self.grade(swing)}") or self.strike_three(swing)

    def run_with_the_pitch(self, swing: Swing, size: int, fielder: int) -> Moves:
        swing.dice.explain("runners_going")
        return running(swing.game.bases, size + 1)

    def ground_ball(self, swing: Swing, fielder: int) -> Play:
        if swing.going and self.error_is_signalled(swing):
            swing.dice.explain("x_chart")
            going, swing.going = swing.going, ()
            play = super().ground_ball(swing, fielder)
            swing.going = going
            return play
        return super().ground_ball(swing, fielder)

    def ball_in_the_air(self, swing: Swing, ball: Ball, fielder: int) -> Play:
        game = swing.game
        if swing.going and ball is Ball.LINER and swing.signal != LINER_TAKES_ALL:
            swing.dice.explain("lo_max")
            return common_plays.doubled_off(ball, fielder, swing.going[: 2 - game.outs])
        if not swing.going or ball is not Ball.FLY:
            return super().ball_in_the_air(swing, ball, fielder)
        if game.bases > ON_FIRST and (tagging := self.tag_up(swing, False, fielder)):
            return common_plays.caught(ball, fielder, tagging)  # The throw has gone home.
        return self.throw_behind_runner(swing, fielder)

    def throw_behind_runner(self, swing: Swing, fielder: int) -> Play:
        """The manual's F3: the defense may try to double off a runner."""
        numbers, dice = self.charts.numbers("strat_running"), swing.dice
        side = {LEFT_FIELDER: "back_to_first_left", RIGHT_FIELDER: "back_to_first_right"}
        to_first = [Term(numbers[side[fielder]], side[fielder])] if fielder in side else []
        attempts = [
            self.strat_attempt(swing, base, base, fielder, to_first if base == FIRST else [])
            for base in swing.going
        ]
        if not (attempt := self.target(swing, attempts, "hold_the_ball")):
            return common_plays.caught(Ball.FLY, fielder)
        roll = dice.throw("race", D20)
        if roll <= numbers["wild_throw_up_to"]:
            dice.note_limit(numbers["wild_throw_up_to"], "wild_throw", fielder)
            dice.explain("wild_throw")
            return common_plays.thrown_away(
                common_plays.caught(Ball.FLY, fielder), swing.game.bases, fielder
            )
        attempt.note(dice)
        dice.explain("gets_back" if roll <= attempt.safe else "doubled_up", attempt.safe)
        return common_plays.doubled_off(
            Ball.FLY, fielder, () if roll <= attempt.safe else (attempt.runner,)
        )

    def attempt_on_loose_pitch(self, swing: Swing, runner: int) -> RunnerAttempt:
        base = "third" if runner == FIRST else "home"
        more = self.charts.numbers("strat_running")[f"loose_pitch_{base}"]
        return self.strat_attempt(swing, runner, runner + 2, CATCHER, [Term(more, "loose_pitch")])

    def strat_attempt(
        self, swing: Swing, runner: int, base: int, thrower: int, more: list[Term]
    ) -> RunnerAttempt:
        numbers = self.charts.numbers("strat_running")
        terms = (
            Term(numbers["running_above_triple_play"], "safe_number", runner),
            Term(self.running_rating(swing, runner), "running", runner),
            Term(numbers["on_the_hit_and_run"], "head_start"),
            self.arm_term(swing, thrower),
            *more,
        )
        safe = sum(term.amount for term in terms)
        return RunnerAttempt(runner, base, thrower, safe, swing.game.outs, terms)
