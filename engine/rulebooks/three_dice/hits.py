"""Base hits and errors: how far the batter and the runners get."""

from functools import cache

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    BATTER,
    FIRST,
    HOME,
    LEFT_FIELDER,
    ON_FIRST,
    ON_SECOND,
    SECOND,
    THIRD,
    occupied,
)
from engine.baseball.play import Ball, Event, Move, Play
from engine.rulebooks.charts import Charts
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.field import Field
from engine.rulebooks.three_dice.swing import WHITE, Swing

Moves = tuple[Move, ...]

_LINER, _DEEP_FLY = Ball.LINER, Ball.DEEP_FLY


class Hits(Field):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._range = charts.numbers("range")
        self._advancing = charts.numbers("advancing")
        self._advancing_by = {
            kind: charts.modifiers("advancing", kind) for kind in ("fielder", "arm", "runner")
        }

    def home_run(self, swing: Swing) -> Play:
        field = self.outfielders[swing.line][swing.lefty]
        return common_plays.plain_hit(4, _DEEP_FLY, field, swing.game.bases)

    def infield_hit(self, swing: Swing) -> Play:
        swing.dice.explain("infield_hit")
        fielder = self.infielders[swing.line][swing.lefty]
        play = common_plays.plain_hit(1, Ball.GROUNDER, fielder, swing.game.bases)
        return self.add_error(swing, play) if self.makes_error(swing, fielder) else play

    def outfield_hit(self, swing: Swing, size: int) -> Play:
        """A single, double or triple, as the outfielder's range and glove leave it."""
        fielder = self.outfielders[swing.line][swing.lefty]
        reach = self.glove(swing, fielder).range
        if reach == "SD" and size == 2:
            if swing.chart_die() <= self._range["double_cut_off_up_to"]:
                swing.dice.explain("cut_off")
                play = common_plays.hit(1, _LINER, fielder, running(swing.game.bases, 2))
                return self.add_error(swing, play) if self.makes_error(swing, fielder) else play
        elif (
            reach == "LD" and size == 1 and swing.chart_die() >= self._range["single_gets_by_from"]
        ):
            swing.dice.explain("gets_by")
            size = 2
        return self.ball_falls_in(swing, size, fielder)

    def ball_falls_in(self, swing: Swing, size: int, fielder: int) -> Play:
        """A hit whose length is settled, and which the outfielder may yet muff."""
        bases = swing.game.bases
        if not self.makes_error(swing, fielder):
            if bases:
                return self.clean_hit(swing, size, fielder)
            return common_plays.hit(size, _LINER, fielder, ())
        runners = self.run_on_hit(swing, size, fielder)
        if any(move.out for move in runners):  # Nobody is thrown out on a ball that gets away.
            runners = running(bases, size)
        return self.add_error(swing, common_plays.hit(size, _LINER, fielder, runners))

    def clean_hit(self, swing: Swing, size: int, fielder: int) -> Play:
        """A hit with runners on, cleanly fielded."""
        return common_plays.hit(size, _LINER, fielder, self.run_on_hit(swing, size, fielder))

    def add_error(self, swing: Swing, hit: Play) -> Play:
        """An error by the fielder of a hit."""
        return common_plays.with_error(hit, hit.fielder)

    def reach_on_error(self, swing: Swing, ball: Ball, fielder: int, run_was_in: bool) -> Play:
        """An error in place of an out. `run_was_in` if the out would have scored a run."""
        if ball is Ball.FOUL_POP:
            return Play(Event.FOUL, ball=ball, fielder=fielder, error=fielder, spared=BATTER)
        size = self.error_bases(swing)
        return _reached(size, ball, fielder, self.run_on_error(swing, size, fielder), run_was_in)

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
        reach, arm, by = (
            self.glove(swing, fielder).range,
            self.arm(swing, fielder),
            self._advancing_by,
        )
        top = self._advancing[situation] + by["fielder"][reach]
        top += 0 if (reach, arm) == ("SD", "T-1") else by["arm"][arm]
        top += by["runner"][swing.game.runner(base).player.offense.speed]
        advances = WHITE[swing.line] <= top
        swing.dice.explain("white_advances" if advances else "white_holds", top)
        return advances


@cache
def running(bases: int, size: int, extra: tuple[int, ...] = ()) -> Moves:
    """Everyone takes `size` bases, and the runners in `extra` one more."""
    return tuple(Move(base, min(HOME, base + size + (base in extra))) for base in occupied(bases))


@cache
def with_runner_thrown_out(bases: int, size: int, runner: int, fielder: int) -> Moves:
    """Everyone takes `size` bases, but one runner is thrown out trying for another."""
    out = common_plays.thrown_out(runner, runner + size + 1, fielder)
    return tuple(out if move.start == runner else move for move in running(bases, size))


@cache
def _reached(size: int, ball: Ball, fielder: int, runners: Moves, run_was_in: bool) -> Play:
    moves = tuple(
        move
        if move.out or (run_was_in and move.start == THIRD)
        else replace(move, aided=move.end - move.start)
        for move in (*runners, Move(BATTER, size))
    )
    return Play(Event.ERROR, moves, ball, fielder, error=fielder, spared=BATTER)
