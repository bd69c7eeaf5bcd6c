"""Triple Play's rules for runners on a hit: odd rolls, the cut-off and the stop sign."""

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    FIRST,
    FIRST_BASEMAN,
    HOME,
    LEFT_FIELDER,
    ON_FIRST,
    ON_SECOND,
    SECOND,
    SHORTSTOP,
    THIRD,
    THIRD_BASEMAN,
)
from engine.baseball.play import Ball, Move, Play
from engine.dice import THREE_D10, TWO_D10
from engine.rulebooks.house.runner_attempts import RunnerAttempt, RunnerAttempts
from engine.rulebooks.three_dice.swing import GREEN, Swing


class OddRolls(RunnerAttempts):
    """On an odd green die, the managers decide whether to send the runner and whether to throw."""

    guide = "house/odd_rolls"

    def clean_hit(self, swing: Swing, size: int, fielder: int) -> Play:
        game = swing.game
        runner = _lead_runner_not_scoring(game.bases, size)
        if not runner or swing.going or GREEN[swing.line] % 2 == 0:
            return super().clean_hit(swing, size, fielder)
        hit = common_plays.plain_hit(size, Ball.LINER, fielder, game.bases)
        if game.is_walk_off(hit):
            return hit
        swing.dice.explain("odd_roll")
        attempt = self.attempt_on_hit(swing, runner, size, fielder)
        if not self.sends(swing, attempt):
            swing.dice.note("held_up", runner)
            return hit
        if self.throws(swing, attempt):
            return _with_throw(hit, attempt, self.beats_throw(swing, attempt))
        swing.dice.note("conceded", runner)
        return self.concede(swing, _with_move(hit, attempt.move(safe=True)), attempt)

    def concede(self, swing: Swing, hit: Play, attempt: RunnerAttempt) -> Play:
        """The lead runner has his base, and those behind him hold."""
        return hit


class CutOff(OddRolls):
    guide = "house/cut_off"

    def concede(self, swing: Swing, hit: Play, attempt: RunnerAttempt) -> Play:
        dice, numbers = swing.dice, self.charts.numbers("cut_off")
        if swing.game.is_walk_off(hit):
            return hit
        roll = dice.throw("cut_off", TWO_D10) - 1
        dice.note_roll(roll, "number")
        if roll >= numbers["overthrown_from"]:
            dice.note_limit(numbers["overthrown_from"], "overthrow")
            dice.explain("cut_off_overthrown", numbers["overthrown_from"])
            return common_plays.with_error(hit, attempt.thrower)
        dice.note_limit(numbers["trapped_up_to"], "trap")
        if roll > numbers["trapped_up_to"]:
            dice.explain("cut_off_holds")
            return hit
        dice.explain("cut_off_traps", numbers["trapped_up_to"])
        trailer = next(move for move in hit.moves if move.start < attempt.runner)
        at_home = THIRD_BASEMAN if attempt.thrower == LEFT_FIELDER else FIRST_BASEMAN
        relay = at_home if attempt.base == HOME else SHORTSTOP
        out = common_plays.thrown_out(trailer.start, trailer.end + 1, relay)
        return _with_move(hit, replace(out, fielders=(attempt.thrower, *out.fielders)))


class StopSign(RunnerAttempts):
    guide = "house/stop_sign"

    def clean_hit(self, swing: Swing, size: int, fielder: int) -> Play:
        hit, game = super().clean_hit(swing, size, fielder), swing.game
        runner = THIRD - size
        if not runner or Move(runner, THIRD) not in hit.moves or game.is_walk_off(hit):
            return hit
        numbers = self.charts.numbers("stop_sign")
        limit = numbers["late_up_to" if game.inning >= numbers["late_inning"] else "early_up_to"]
        roll = swing.dice.throw("stop_sign", THREE_D10) - 1
        runs_through = roll <= limit
        swing.dice.note_roll(roll, "number")
        swing.dice.note_limit(limit, "stop_sign", runner)
        swing.dice.explain("runs_stop_sign" if runs_through else "obeys_stop_sign", limit)
        if not runs_through:
            return hit
        attempt = self.attempt_on_hit(swing, runner, size, fielder)
        return _with_throw(hit, attempt, self.beats_throw(swing, attempt))


def _lead_runner_not_scoring(bases: int, size: int) -> int:
    """The lead runner whom a hit of this size does not bring home, if there is one."""
    if size == 1 and bases & ON_SECOND:
        return SECOND
    return FIRST if size < 3 and bases & ON_FIRST else 0


def _with_move(hit: Play, new: Move) -> Play:
    return replace(hit, moves=tuple(new if move.start == new.start else move for move in hit.moves))


def _with_throw(hit: Play, attempt: RunnerAttempt, safe: bool) -> Play:
    """The throw goes through for the lead runner, and everyone behind him takes a base."""
    moves = tuple(
        replace(move, end=move.end + 1) if move.start < attempt.runner else move
        for move in hit.moves
    )
    return _with_move(replace(hit, moves=moves), attempt.move(safe))
