"""What becomes of a batted ball: hits, errors, outs and double plays."""

from abc import abstractmethod
from functools import cache

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    BATTER,
    CENTER_FIELDER,
    FIRST,
    HOME,
    LEFT_FIELDER,
    LOADED,
    ON_FIRST,
    ON_SECOND,
    ON_THIRD,
    SECOND,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD,
    THIRD_BASEMAN,
    forced,
    occupied,
)
from engine.baseball.log import Depth, TagUp
from engine.baseball.play import Ball, Event, Move, Play
from engine.rulebooks.charts import Charts
from engine.rulebooks.rules import Options, Rules
from engine.rulebooks.three_dice.fielders import FielderChart
from engine.rulebooks.three_dice.swing import (
    CHART_DIE,
    LINER_TAKES_ALL,
    SIGNALLED_DOUBLE_PLAYS,
    SURE_DOUBLE_PLAY,
    WHITE,
    Swing,
)

Moves = tuple[Move, ...]

_GROUNDER, _LINER, _FLY, _DEEP_FLY = Ball.GROUNDER, Ball.LINER, Ball.FLY, Ball.DEEP_FLY
_BACK = Depth.BACK
_TOO_DEEP_TO_THROW_HOME = (3, 4, 6)
_BEHIND_THE_RUNNER = (1, 2, 3, 4)


class BattedBallRules(Rules):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.fielders = FielderChart(charts)
        self._range = charts.numbers("range")
        self._advancing = charts.numbers("advancing")
        self._advancing_by = {
            kind: charts.modifiers("advancing", kind) for kind in ("fielder", "arm", "runner")
        }
        self.double_play_starters = self.fielders.by_green("double_plays", "fielder")
        self._runner_on_first = charts.column("ground_balls", "runner_on_first")
        self._grounder_by_fielder = charts.modifiers("ground_balls", "fielder")
        self._grounder_by_batter = charts.modifiers("ground_balls", "batter")
        self._tagging_by_runner = charts.modifiers("sacrifice_fly", "runner")
        self._tagging_by_arm = charts.modifiers("sacrifice_fly", "arm")

    @abstractmethod
    def makes_error(self, swing: Swing, position: int) -> bool:
        """Whether the 1st Roll charges an error to this fielder. It takes a signal to do so."""

    @abstractmethod
    def error_bases(self, swing: Swing) -> int:
        """How far the batter gets on an error that replaces an out."""

    @abstractmethod
    def pivot(self, swing: Swing) -> int | None:
        """The chart die up to which a ground ball is a double play, in a game that has one."""

    @abstractmethod
    def steal(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        """A steal by these runners, the lead runner first, with his rating moved by `lines`."""

    def saves_error(self, swing: Swing, position: int, numbers: dict[str, int]) -> bool:
        """Whether an SD fielder cancels the error that he would be charged with."""
        roll, limit = swing.chart_die(), numbers["superior_saves_up_to"]
        swing.note_d20(limit, "superior_save", position)
        if roll > limit:
            swing.dice.note("error_not_saved")
            return False
        swing.dice.explain("error_saved")
        return True

    def home_run(self, swing: Swing) -> Play:
        field = swing.fielder_in(self.fielders.outfielders)
        return common_plays.plain_hit(4, _DEEP_FLY, field, swing.game.bases)

    def infield_hit(self, swing: Swing) -> Play:
        swing.dice.explain("infield_hit")
        return self.hit_to_infielder(swing, swing.fielder_in(self.fielders.infielders))

    def hit_to_infielder(self, swing: Swing, fielder: int) -> Play:
        play = common_plays.plain_hit(1, Ball.GROUNDER, fielder, swing.game.bases)
        return self.add_error(swing, play) if self.makes_error(swing, fielder) else play

    def outfield_hit(self, swing: Swing, size: int) -> Play:
        return self.hit_to_outfielder(swing, size, swing.fielder_in(self.fielders.outfielders))

    def hit_to_outfielder(self, swing: Swing, size: int, fielder: int) -> Play:
        """A single, double or triple, as the outfielder's range and glove leave it."""
        reach = swing.glove(fielder).range
        if reach == "SD" and size == 2:
            roll, limit = swing.chart_die(), self._range["double_cut_off_up_to"]
            swing.note_d20(limit, "superior_reach", fielder)
            if roll <= limit:
                swing.dice.explain("cut_off")
                play = common_plays.hit(1, _LINER, fielder, running(swing.game.bases, 2))
                return self.add_error(swing, play) if self.makes_error(swing, fielder) else play
            swing.dice.note("not_cut_off")
        elif reach == "LD" and size == 1:
            roll, limit = swing.chart_die(), self._range["single_gets_by_from"]
            swing.note_d20(limit, "limited_reach", fielder)
            if roll >= limit:
                swing.dice.explain("gets_by")
                size = 2
            else:
                swing.dice.note("does_not_get_by")
        return self.ball_falls_in(swing, size, fielder)

    def ball_falls_in(self, swing: Swing, size: int, fielder: int) -> Play:
        """A hit whose length is settled, and which the outfielder may yet muff."""
        bases = swing.game.bases
        if not (swing.signal and self.makes_error(swing, fielder)):
            if bases:
                return self.clean_hit(swing, size, fielder)
            return common_plays.hit(size, _LINER, fielder, ())
        runners = self.run_on_hit(swing, size, fielder)
        if any(move.out for move in runners):  # Nobody is thrown out on a ball that gets away.
            swing.dice.note("runner_spared")
            runners = running(bases, size)
        return self.add_error(swing, common_plays.hit(size, _LINER, fielder, runners))

    def clean_hit(self, swing: Swing, size: int, fielder: int) -> Play:
        """A hit with runners on, cleanly fielded."""
        return common_plays.hit(size, _LINER, fielder, self.run_on_hit(swing, size, fielder))

    def add_error(self, swing: Swing, hit: Play) -> Play:
        """An error by the fielder of a hit."""
        return common_plays.with_error(hit, hit.fielder)

    def misplayed(self, swing: Swing, out: Play) -> Play:
        """What an out comes to when its fielder makes an error."""
        return self.reach_on_error(swing, out.ball, out.fielder, Move(THIRD, HOME) in out.moves)

    def reach_on_error(self, swing: Swing, ball: Ball, fielder: int, run_was_in: bool) -> Play:
        """An error in place of an out. `run_was_in` if the out would have scored a run."""
        swing.dice.note("foul_dropped" if ball is Ball.FOUL_POP else "out_undone", fielder)
        if ball is Ball.FOUL_POP:
            return Play(
                Event.FOUL, ball=ball, fielder=fielder, error=fielder, saved_by_error=BATTER
            )
        size = self.error_bases(swing)
        return reached(size, ball, fielder, self.run_on_error(swing, size, fielder), run_was_in)

    def run_on_error(self, swing: Swing, size: int, fielder: int) -> Moves:
        if size == 1 and fielder < LEFT_FIELDER:
            return running(swing.game.bases, 1)
        return self.run_on_hit(swing, size, fielder)

    def run_on_hit(self, swing: Swing, size: int, fielder: int) -> Moves:
        """Every runner's move on a ball past the infield."""
        bases = swing.game.bases
        if size > 2 or not bases & (ON_FIRST if size == 2 else ON_FIRST + ON_SECOND):
            return running(bases, size)
        if swing.going:
            return self.run_with_the_pitch(swing, size, fielder)
        return self.extra_bases(swing, size, fielder)

    def run_with_the_pitch(self, swing: Swing, size: int, fielder: int) -> Moves:
        game = swing.game
        swing.dice.explain("runners_going")
        if game.outs < 2:
            if game.runner(FIRST).player.offense.speed == "SUP":
                swing.dice.note("scores_from_first", FIRST)
                return running(game.bases, 3)
            return running(game.bases, size, swing.going)
        # With two out the head start is worth no more than third base.
        if size == 1 and not game.bases & ON_SECOND:
            return running(game.bases, 1, (FIRST,))
        usual = self.extra_bases(swing, size, fielder)
        if size == 1 and Move(SECOND, HOME) in usual:
            return running(game.bases, 1, swing.going)
        return usual

    def extra_bases(self, swing: Swing, size: int, fielder: int) -> Moves:
        """The Advancing on Base Hits chart."""
        game = swing.game
        if size == 2:
            if game.outs == 2:
                swing.dice.note("scores_with_two_out", FIRST)
            scores = game.outs == 2 or self._advances(swing, "double_from_first", FIRST, fielder)
            return running(game.bases, 2, (FIRST,) if scores else ())
        extra: tuple[int, ...] = ()
        if game.bases & ON_SECOND:
            if not self._advances(swing, "single_from_second", SECOND, fielder):
                return running(game.bases, 1)
            extra = (SECOND,)
        if game.bases & ON_FIRST and self._advances(swing, "single_from_first", FIRST, fielder):
            extra += (FIRST,)
        return running(game.bases, 1, extra)

    def _advances(self, swing: Swing, situation: str, base: int, fielder: int) -> bool:
        reach, arm, by = swing.glove(fielder).range, swing.arm(fielder), self._advancing_by
        dice, speed = swing.dice, swing.game.runner(base).player.offense.speed
        for_arm = 0 if (reach, arm) == ("SD", "T-1") else by["arm"][arm]
        top = self._advancing[situation] + by["fielder"][reach] + for_arm + by["runner"][speed]
        if dice.takes_notes:
            dice.note_roll(WHITE[swing.line], "white")
            dice.note_limit(self._advancing[situation], "advance", base)
            dice.note_limit(by["fielder"][reach], f"range_{reach}", fielder)
            dice.note_limit(for_arm, f"arm_{arm}", fielder)
            dice.note_limit(by["runner"][speed], f"speed_{speed}", base)
        advances = WHITE[swing.line] <= top
        dice.explain("white_advances" if advances else "white_holds", top)
        return advances

    def ball_in_play(self, swing: Swing) -> Play:
        game, line = swing.game, swing.line
        ball = self.fielders.balls[line]
        if swing.signal in SIGNALLED_DOUBLE_PLAYS:
            if not (game.depth is Depth.IN and ball is _GROUNDER):
                return self.double_play(swing)
            if game.bases == LOADED:
                swing.dice.explain("double_play")
                return common_plays.runner_out(
                    THIRD, swing.fielder_in(self.double_play_starters), LOADED, True
                )
            swing.dice.note("no_double_play_infield_in")

        fielder = self.fielders.out_makers[line][swing.lefty]
        if swing.dice.takes_notes:
            swing.dice.note("second_roll_row", figure=line)
            swing.dice.explain(self.fielders.zones[line])
            swing.dice.note("fielded_by", fielder)
        return self.field_ball(swing, ball, fielder)

    def field_ball(self, swing: Swing, ball: Ball, fielder: int) -> Play:
        """An out, once its kind and its fielder are known; or the error that takes its place."""
        game = swing.game
        if not game.bases or game.outs == 2:
            play = self.plain_out(swing, ball, fielder)
        elif ball is _GROUNDER:
            play = self.ground_ball(swing, fielder)
            if play.hit_bases:
                return play
        else:
            play = self.ball_in_the_air(swing, ball, fielder)
        if swing.signal and self.makes_error(swing, fielder):
            return self.misplayed(swing, play)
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
            fielder = swing.fielder_in(self.double_play_starters)
        if not bases & ON_FIRST:
            return self.double_play_with_first_open(swing, fielder)
        lead = common_plays.lead_out_on(fielder, bases)
        return common_plays.runner_out(lead, fielder, bases, True)

    def double_play_with_first_open(self, swing: Swing, fielder: int) -> Play:
        return common_plays.doubled_off(_LINER, fielder, occupied(swing.game.bases)[:1])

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
            return self.grounder_with_first_open(swing, fielder)
        roll, pivot = swing.chart_die(), self.pivot(swing)
        if pivot is not None:
            self._note_grounder_modifier(swing, fielder)
            swing.note_d20(pivot, "pivot")
            if roll + self._grounder_modifier(swing, fielder) <= pivot:
                swing.dice.explain("pivot", pivot)
                lead = common_plays.lead_out_on(fielder, bases)
                return common_plays.runner_out(lead, fielder, bases, True)
            swing.dice.note("past_pivot")
        return self.grounder_for_one(swing, fielder)

    def grounder_with_first_open(self, swing: Swing, fielder: int) -> Play:
        bases = swing.game.bases
        advancing = (THIRD,) if bases & ON_THIRD and fielder in _TOO_DEEP_TO_THROW_HOME else ()
        third_is_free = advancing or not bases & ON_THIRD
        takes_third = bases & ON_SECOND and third_is_free and fielder in _BEHIND_THE_RUNNER
        return common_plays.out_at_first(
            fielder, (*advancing, SECOND) if takes_third else advancing
        )

    def grounder_for_one(self, swing: Swing, fielder: int) -> Play:
        """A grounder with a runner on first that is no double play."""
        bases = swing.game.bases
        lead = common_plays.lead_out_on(fielder, bases)
        if lead == THIRD:
            swing.dice.note("force_at_home", fielder)
            return common_plays.runner_out(lead, fielder, bases)
        roll, modifier = swing.chart_die(), self._grounder_modifier(swing, fielder)
        self._note_grounder_modifier(swing, fielder)
        if swing.read(self._runner_on_first, roll, CHART_DIE, modifier) == "force_out":
            return common_plays.runner_out(lead, fielder, bases)
        return common_plays.out_at_first(fielder, occupied(bases))

    def _grounder_modifier(self, swing: Swing, fielder: int) -> int:
        speed, reach = swing.game.batter.player.offense.speed, swing.glove(fielder).range
        return self._grounder_by_batter[speed] + self._grounder_by_fielder[reach]

    def _note_grounder_modifier(self, swing: Swing, fielder: int) -> None:
        if swing.dice.takes_notes:
            speed, reach = swing.game.batter.player.offense.speed, swing.glove(fielder).range
            swing.dice.note_roll(self._grounder_by_batter[speed], f"speed_{speed}", BATTER)
            swing.dice.note_roll(self._grounder_by_fielder[reach], f"range_{reach}", fielder)

    def ground_ball_infield_in(self, swing: Swing, fielder: int) -> Play:
        game = swing.game
        bases = game.bases
        name = "all_the_way" if game.depth is Depth.IN else "half_way"
        roll = swing.chart_die()
        swing.dice.note(name)
        result = swing.read(self.charts.column("infield_in", name), roll, CHART_DIE)
        if result == "through_the_infield":
            field = swing.fielder_in(self.fielders.outfielders)
            play = common_plays.plain_hit(1, _GROUNDER, field, bases)
            return self.add_error(swing, play) if self.makes_error(swing, field) else play
        fast = game.runner(THIRD).player.offense.speed in ("SUP", "AAR")
        deep = fielder in _TOO_DEEP_TO_THROW_HOME
        if result == "fast_runner_scores":
            swing.dice.note("fast_enough" if fast else "not_fast_enough", THIRD)
        elif result == "scores_on_deep_ball":
            swing.dice.note("too_deep" if deep else "not_too_deep", fielder)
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
        if swing.going and (ball is _LINER or (ball is _FLY and swing.arm(fielder) == "T-1")):
            swing.dice.explain("runners_going")
            swing.dice.note("lined_into_two" if ball is _LINER else "doubled_by_arm", fielder)
            return common_plays.doubled_off(ball, fielder, swing.going[:1])
        if game.bases > ON_FIRST and (ball is _FLY or ball is _DEEP_FLY):
            return common_plays.caught(
                ball, fielder, self.tag_up(swing, ball is _DEEP_FLY, fielder)
            )
        return common_plays.caught(ball, fielder)

    def tag_up(self, swing: Swing, deep: bool, fielder: int) -> tuple[Move, ...]:
        order = swing.game.batting.tag_up
        if order is TagUp.HOLD or (order is TagUp.DEEP_ONLY and not deep):
            swing.dice.note("ordered_to_hold")
            return ()
        return self.runners_tag(swing, deep, fielder)

    def runners_tag(self, swing: Swing, deep: bool, fielder: int) -> Moves:
        """The moves on a fly ball, once the runners have been told to tag up."""
        game, arm = swing.game, swing.arm(fielder)
        moves: Moves = ()
        if game.bases & ON_THIRD:
            name = ("deep" if deep else "shallow") + ("_to_strong_arm" if arm == "T-1" else "")
            if arm == "T-1":
                swing.dice.note("tag_against_strong_arm", fielder)
            column = self.charts.column("sacrifice_fly", name)
            result = swing.read(column, WHITE[swing.line], "white")
            if result == "tag_holds":
                return ()
            scores = result == "tag_scores"
            moves = (
                Move(THIRD, HOME) if scores else common_plays.thrown_out(THIRD, HOME, fielder),
            )
        may_tag = game.bases & ON_SECOND and deep and fielder >= CENTER_FIELDER and not swing.going
        if may_tag and self._tags_for_third(swing, fielder):
            moves += (Move(SECOND, THIRD),)
        return moves

    def _tags_for_third(self, swing: Swing, fielder: int) -> bool:
        dice, arm = swing.dice, swing.arm(fielder)
        speed = swing.game.runner(SECOND).player.offense.speed
        usual = self.charts.numbers("sacrifice_fly")["takes_third_up_to"]
        top = usual + self._tagging_by_runner[speed] + self._tagging_by_arm[arm]
        roll = swing.chart_die()
        if dice.takes_notes:
            swing.note_d20(usual, "tag_for_third", SECOND)
            dice.note_limit(self._tagging_by_runner[speed], f"speed_{speed}", SECOND)
            dice.note_limit(self._tagging_by_arm[arm], f"arm_{arm}", fielder)
        if roll > top:
            dice.note("stays_at_second")
            return False
        dice.explain("tags_for_third", top)
        return True


@cache
def running(bases: int, size: int, extra: tuple[int, ...] = ()) -> Moves:
    """Everyone takes `size` bases, and the runners in `extra` one more."""
    moves = []
    for base in occupied(bases):
        taken = size + 1 if base in extra else size
        moves.append(Move(base, min(HOME, base + taken)))
    return tuple(moves)


@cache
def with_runner_thrown_out(bases: int, size: int, runner: int, fielder: int) -> Moves:
    """Everyone takes `size` bases, but one runner is thrown out trying for another."""
    out = common_plays.thrown_out(runner, runner + size + 1, fielder)
    return tuple(out if move.start == runner else move for move in running(bases, size))


@cache
def reached(size: int, ball: Ball, fielder: int, runners: Moves, run_was_in: bool) -> Play:
    """The batter takes `size` bases on an error. `run_was_in` if an out would have scored a run."""
    moves = tuple(
        move
        if move.out or (run_was_in and move.start == THIRD)
        else replace(move, aided=move.end - move.start)
        for move in (*runners, Move(BATTER, size))
    )
    return Play(Event.ERROR, moves, ball, fielder, error=fielder, saved_by_error=BATTER)
