"""Balls in play that are not hits: flies, pops, grounders and double plays."""

from engine.baseball import common_plays
from engine.baseball.field import (
    CATCHER,
    CENTER_FIELDER,
    FIRST,
    HOME,
    LOADED,
    ON_FIRST,
    ON_SECOND,
    ON_THIRD,
    PITCHER,
    SECOND,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD,
    THIRD_BASEMAN,
    forced,
    occupied,
)
from engine.baseball.log import Depth, TagUp
from engine.baseball.play import Ball, Move, Play
from engine.rulebooks.charts import Charts
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.field import DOUBLE_PLAY, LINER_TAKES_ALL, SURE_DOUBLE_PLAY
from engine.rulebooks.three_dice.hits import Hits
from engine.rulebooks.three_dice.swing import WHITE, Swing

_GROUNDER, _LINER, _FLY, _DEEP_FLY = Ball.GROUNDER, Ball.LINER, Ball.FLY, Ball.DEEP_FLY
_BACK = Depth.BACK
_TOO_DEEP_TO_THROW_HOME = (3, 4, 6)
_BEHIND_THE_RUNNER = (1, 2, 3, 4)


class Outs(Hits):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.double_play_starters = self.fielders_by_green("double_plays", "fielder")
        self._runner_on_first = charts.column("ground_balls", "runner_on_first")
        self._grounder_by_fielder = charts.modifiers("ground_balls", "fielder")
        self._grounder_by_batter = charts.modifiers("ground_balls", "batter")
        self._tagging_by_runner = charts.modifiers("sacrifice_fly", "runner")
        self._tagging_by_arm = charts.modifiers("sacrifice_fly", "arm")

    def ball_in_play(self, swing: Swing) -> Play:
        game, line = swing.game, swing.line
        ball = self.balls[line]
        if swing.signal in (DOUBLE_PLAY, SURE_DOUBLE_PLAY):
            if not (game.depth is Depth.IN and ball is _GROUNDER):
                return self.double_play(swing)
            if game.bases == LOADED:
                swing.dice.explain("double_play")
                return common_plays.runner_out(
                    THIRD, self.double_play_starters[line][swing.lefty], LOADED, True
                )

        swing.dice.explain(self.zones[line])
        fielder = self.out_makers[line][swing.lefty]
        if not game.bases or game.outs == 2:
            play = self.plain_out(swing, ball, fielder)
        elif ball is _GROUNDER:
            play = self.ground_ball(swing, fielder)
            if play.hit_bases:
                return play
        else:
            play = self.ball_in_the_air(swing, ball, fielder)
        if self.makes_error(swing, fielder):
            return self.reach_on_error(swing, ball, fielder, Move(THIRD, HOME) in play.moves)
        return play

    def plain_out(self, swing: Swing, ball: Ball, fielder: int) -> Play:
        """With nobody on, or two out, the fielder takes the easiest out."""
        if ball is not _GROUNDER:
            return common_plays.caught(ball, fielder)
        bases = 0 if swing.going else swing.game.bases  # Runners who were going beat any force.
        if fielder == SHORTSTOP and bases & ON_FIRST:
            return common_plays.runner_out(FIRST, fielder, bases)
        if fielder == THIRD_BASEMAN and SECOND in forced(bases):
            return common_plays.runner_out(SECOND, fielder, bases)
        return common_plays.out_at_first(fielder, ())

    def double_play(self, swing: Swing) -> Play:
        swing.dice.explain("double_play")
        bases = swing.game.bases
        if swing.signal == SURE_DOUBLE_PLAY:
            fielder = SECOND_BASEMAN if swing.lefty else SHORTSTOP
        else:
            fielder = self.double_play_starters[swing.line][swing.lefty]
        if not bases & ON_FIRST:
            return common_plays.doubled_off(_LINER, fielder, occupied(bases)[:1])
        lead = THIRD if bases == LOADED and fielder == PITCHER else FIRST
        return common_plays.runner_out(lead, fielder, bases, True)

    def ground_ball(self, swing: Swing, fielder: int) -> Play:
        """A grounder with runners on and fewer than two out."""
        game = swing.game
        bases = game.bases
        if game.depth is not _BACK:
            return self.ground_ball_infield_in(swing, fielder)
        if swing.going:
            swing.dice.explain("runners_going")
            return common_plays.out_at_first(fielder, occupied(bases))
        if not bases & ON_FIRST:
            advancing = (THIRD,) if bases & ON_THIRD and fielder in _TOO_DEEP_TO_THROW_HOME else ()
            third_is_free = advancing or not bases & ON_THIRD
            takes_third = bases & ON_SECOND and third_is_free and fielder in _BEHIND_THE_RUNNER
            return common_plays.out_at_first(
                fielder, (*advancing, SECOND) if takes_third else advancing
            )

        roll = swing.chart_die() + self._grounder_by_batter[game.batter.player.offense.speed]
        roll += self._grounder_by_fielder[self.glove(swing, fielder).range]
        lead = THIRD if bases == LOADED and fielder in (PITCHER, CATCHER) else FIRST
        pivot = self.pivot(swing)
        if pivot is not None and roll <= pivot:
            swing.dice.explain("pivot", pivot)
            return common_plays.runner_out(lead, fielder, bases, True)
        if lead == THIRD or swing.read(self._runner_on_first, roll) == "force_out":
            return common_plays.runner_out(lead, fielder, bases)
        return common_plays.out_at_first(fielder, occupied(bases))

    def ground_ball_infield_in(self, swing: Swing, fielder: int) -> Play:
        game = swing.game
        bases = game.bases
        name = "all_the_way" if game.depth is Depth.IN else "half_way"
        result = swing.read(self.charts.column("infield_in", name), swing.chart_die())
        if result == "through_the_infield":
            field = self.outfielders[swing.line][swing.lefty]
            play = common_plays.plain_hit(1, _GROUNDER, field, bases)
            return self.add_error(swing, play) if self.makes_error(swing, field) else play
        fast = game.runner(THIRD).player.offense.speed in ("SUP", "AAR")
        deep = fielder in _TOO_DEEP_TO_THROW_HOME
        if (result == "fast_runner_scores" and fast) or (result == "scores_on_deep_ball" and deep):
            return common_plays.out_at_first(fielder, occupied(bases))
        if bases == LOADED:
            return common_plays.runner_out(THIRD, fielder, bases)
        return common_plays.out_at_first(fielder, forced(bases))

    def ball_in_the_air(self, swing: Swing, ball: Ball, fielder: int) -> Play:
        """A fly, liner or pop with runners on and fewer than two out."""
        game = swing.game
        if ball is _LINER and swing.signal == LINER_TAKES_ALL:
            swing.dice.explain("every_out")
            return common_plays.doubled_off(ball, fielder, occupied(game.bases)[: 2 - game.outs])
        if swing.going and (ball is _LINER or (ball is _FLY and self.arm(swing, fielder) == "T-1")):
            swing.dice.explain("runners_going")
            return common_plays.doubled_off(ball, fielder, swing.going[:1])
        if game.bases > ON_FIRST and (ball is _FLY or ball is _DEEP_FLY):
            return common_plays.caught(
                ball, fielder, self.tag_up(swing, ball is _DEEP_FLY, fielder)
            )
        return common_plays.caught(ball, fielder)

    def tag_up(self, swing: Swing, deep: bool, fielder: int) -> tuple[Move, ...]:
        game, arm = swing.game, self.arm(swing, fielder)
        order = game.batting.tag_up
        if order is TagUp.HOLD or (order is TagUp.DEEP_ONLY and not deep):
            return ()
        moves: tuple[Move, ...] = ()
        if game.bases & ON_THIRD:
            name = ("deep" if deep else "shallow") + ("_to_strong_arm" if arm == "T-1" else "")
            result = swing.read(self.charts.column("sacrifice_fly", name), WHITE[swing.line])
            if result == "tag_holds":
                return ()
            scores = result == "tag_scores"
            moves = (
                Move(THIRD, HOME) if scores else common_plays.thrown_out(THIRD, HOME, fielder),
            )
        if game.bases & ON_SECOND and deep and fielder >= CENTER_FIELDER and not swing.going:
            top = self.charts.numbers("sacrifice_fly")["takes_third_up_to"]
            top += self._tagging_by_runner[game.runner(SECOND).player.offense.speed]
            top += self._tagging_by_arm[arm]
            if swing.chart_die() <= top:
                swing.dice.explain("tags_for_third", top)
                moves += (Move(SECOND, THIRD),)
        return moves
