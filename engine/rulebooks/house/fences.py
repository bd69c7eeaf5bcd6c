"""Triple Play's rules for balls that reach the fence: robbed home runs and ground-rule doubles."""

from bisect import bisect

from engine.baseball import common_plays
from engine.baseball.field import (
    CENTER_FIELDER,
    FIRST,
    LEFT_FIELDER,
    ON_FIRST,
    POSITION_LABELS,
    RIGHT_FIELDER,
    SECOND,
    occupied,
)
from engine.baseball.play import Ball, Play
from engine.baseball.team import Player
from engine.dice import THREE_D10, TWO_D10
from engine.rulebooks.card_rows import CardRow, plain_row
from engine.rulebooks.house import grades
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.house.parks import USUAL_FENCES, park_of
from engine.rulebooks.house.runner_attempts import RunnerAttempts
from engine.rulebooks.three_dice.swing import Swing

_FENCES, _FENCES_FROM = ("under_6", "6_to_7", "8_to_9", "10_to_11", "over_11"), (6, 8, 10, 12)
_NEVER = 100


class AtTheWall(RunnerAttempts):
    guide = "house/at_the_wall"

    def rating_rows(self, player: Player) -> list[CardRow]:
        rows = super().rating_rows(player)
        ranges = {
            POSITION_LABELS[glove.position]: grades.range_grade(glove.range_score)
            for glove in player.gloves
            if LEFT_FIELDER <= glove.position <= RIGHT_FIELDER
        }
        return [*rows, plain_row(grades.WALL_ROW, ranges)] if ranges else rows

    def home_run(self, swing: Swing) -> Play:
        dice, numbers = swing.dice, self.charts.numbers("at_the_wall")
        blue, roll = divmod(dice.throw("wall", THREE_D10) - 1, 100)
        fielder = CENTER_FIELDER if blue >= numbers["center_from"] else LEFT_FIELDER
        fielder = RIGHT_FIELDER if blue >= numbers["right_from"] else fielder
        lowest = self.robs_from(swing, fielder)
        if lowest != _NEVER:
            dice.note_roll(roll, "last_two")
            dice.note_limit(lowest, "leap", fielder)
        if roll >= lowest:
            dice.explain("robbed", lowest)
            return self.robbed(swing, fielder)
        dice.explain("out_of_reach" if lowest == _NEVER else "clears_the_wall", lowest)
        return common_plays.plain_hit(4, Ball.DEEP_FLY, fielder, swing.game.bases)

    def robs_from(self, swing: Swing, fielder: int) -> int:
        """The lowest roll on which this outfielder brings a home run back."""
        fences = park_of(self.charts, swing.game.home.team.id).fences or USUAL_FENCES
        feet = fences[fielder - LEFT_FIELDER]
        fence = _FENCES[bisect(_FENCES_FROM, feet)]
        reach = grades.range_grade(swing.glove(fielder).range_score)
        swing.dice.note(f"at_the_wall_{reach}", fielder, feet)
        return self.charts.numbers("at_the_wall").get(f"{fence}_feet_{reach}", _NEVER)

    def robbed(self, swing: Swing, fielder: int) -> Play:
        game = swing.game
        if game.outs == 2:
            return common_plays.caught(Ball.ROBBED, fielder)
        moves = common_plays.advance(base for base in occupied(game.bases) if base != FIRST)
        catch = common_plays.caught(Ball.ROBBED, fielder, moves)
        if not game.bases & ON_FIRST or game.is_walk_off(catch):
            return catch
        attempt = self.attempt(swing, FIRST, SECOND, fielder)
        if not self.sends(swing, attempt._replace(outs=game.outs + 1)):
            return catch
        # Nobody trails him, so the throw costs nothing.
        tagging = attempt.move(self.beats_throw(swing, attempt))
        return common_plays.caught(Ball.ROBBED, fielder, (*moves, tagging))


class GroundRuleDouble(HouseRule):
    guide = "house/ground_rule_double"

    def ball_falls_in(self, swing: Swing, size: int, fielder: int) -> Play:
        if size == 2:
            surface = park_of(self.charts, swing.game.home.team.id).surface
            limit = self.charts.numbers("ground_rule_double")[f"{surface}_up_to"]
            roll = swing.dice.throw("bounce", TWO_D10) - 1
            bounces_out = roll <= limit
            swing.dice.note_roll(roll, "number")
            swing.dice.note_limit(limit, f"bounce_on_{surface}")
            swing.dice.explain("ground_rule" if bounces_out else "stays_in_play", limit)
            if bounces_out:
                return common_plays.plain_hit(2, Ball.GROUND_RULE, fielder, swing.game.bases)
        return super().ball_falls_in(swing, size, fielder)
