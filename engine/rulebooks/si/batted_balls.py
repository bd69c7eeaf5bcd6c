"""What each code in a batter's column does to the runners, and the Manager's Decision."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    BATTER,
    FIRST,
    HOME,
    ON_FIRST,
    SECOND,
    THIRD,
    forced,
    occupied,
)
from engine.baseball.game import Game
from engine.baseball.play import Ball, Event, Move, Play
from engine.dice import Decision, Dice, Risk, Term
from engine.rulebooks.si.boxes import ALL_WAYS, ways_of
from engine.rulebooks.si.cards import FASTEST, card_of
from engine.rulebooks.si.side_charts import SideCharts

LINE_OUT = "line out"  # The F of a pitcher's column.


class Advance(NamedTuple):
    """A hit or a fly ball."""

    spray: str
    hit_bases: int
    ends: tuple[int, int, int]  # Where the runners from first, second and third get to.
    may_run: tuple[int, ...] = ()  # Who may try for one more, the lead runner first.


_ADVANCES = {
    "1": Advance("short_single", 1, (SECOND, THIRD, HOME)),
    "1*": Advance("hit", 1, (THIRD, HOME, HOME)),
    "1+": Advance("hit", 1, (SECOND, HOME, HOME)),
    "(1)": Advance("hit", 1, (SECOND, THIRD, HOME), (SECOND, FIRST)),
    "(1+)": Advance("hit", 1, (SECOND, HOME, HOME), (FIRST,)),
    "2": Advance("hit", 2, (THIRD, HOME, HOME)),
    "2*": Advance("hit", 2, (HOME, HOME, HOME)),
    "(2)": Advance("hit", 2, (THIRD, HOME, HOME), (FIRST,)),
    "3": Advance("hit", 3, (HOME, HOME, HOME)),
    "HR": Advance("homer", 4, (HOME, HOME, HOME)),
    LINE_OUT: Advance("line_out", 0, (FIRST, SECOND, THIRD)),
    "F": Advance("pop", 0, (FIRST, SECOND, THIRD)),
    "(F)": Advance("fly", 0, (FIRST, SECOND, THIRD), (THIRD,)),
    "SF": Advance("fly", 0, (FIRST, SECOND, HOME)),
    "(SF)": Advance("deep_fly", 0, (FIRST, SECOND, HOME), (SECOND, FIRST)),
}
_FREE_PASSES = {"BB": Event.WALK, "H": Event.HIT_BY_PITCH}
_SAFE = ("runner_safe", "runner_safe_on_error")


class BattedBalls:
    def __init__(self, side_charts: SideCharts) -> None:
        self._side_charts = side_charts
        charts = side_charts.charts
        charts.require("si_decision", (*_SAFE, "runner_out"))
        self._chances = [
            round(ways_of(charts.column("si_decision", f"run_{run}")[1:], *_SAFE) / ALL_WAYS, 3)
            for run in range(FASTEST + 1)
        ]

    def result(self, game: Game, code: str, box: int, dice: Dice) -> Play:
        """The play for a code, which was read in this box."""
        if code == "SO":
            return common_plays.STRIKEOUT
        if code in _FREE_PASSES:
            return common_plays.free_pass(_FREE_PASSES[code], game.bases)
        if code == "E":
            ball, fielder = self._side_charts.ball(game, "error", box)
            return common_plays.reached_on_error(ball, fielder, game.bases)
        advance = _ADVANCES.get(code)
        if advance is None:
            _, fielder = self._side_charts.ball(game, "grounder", box)
            if code == "DP" and (game.outs == 2 or not game.bases & ON_FIRST):
                dice.note("no_double_play")
            return _ground_out(code, fielder, game.bases if game.outs < 2 else 0)
        ball, fielder = self._side_charts.ball(game, advance.spray, box)
        bases = game.bases if advance.hit_bases or game.outs < 2 else 0
        play = _in_the_air(code, ball, fielder, bases)
        if bases:
            for base in advance.may_run:
                if base in game.runners:
                    play = self.managers_decision(game, play, base, dice)
        return play

    def managers_decision(self, game: Game, play: Play, runner: int, dice: Dice) -> Play:
        """Offer a runner one more base, if it is free and the play is still alive."""
        stops = {base: base for base in game.runners}
        stops |= {move.start: 0 if move.out else move.end for move in play.moves}
        base, outs = stops[runner] + 1, game.outs + play.outs
        is_blocked = base < HOME and base in stops.values()
        if game.is_walk_off(play) or outs == 3 or play.error or is_blocked:
            return play
        run = card_of(game.runner(runner).player).ratings.run
        risk = Risk(runner, base, outs, self._chances[run])
        decision = Decision("decision", game.batting.home, ("hold", "send"), risk)
        if dice.choose(decision) == "hold":
            return play
        rating = Term(run, "runner_column", runner)
        result = self._side_charts.consult(dice, "runner", "si_decision", f"run_{run}", rating)
        putouts = [move.fielders[-1] for move in play.moves if move.out]
        thrower = putouts[-1] if putouts else play.fielder  # Whoever has the ball now.
        if result == "runner_out":
            return _with_move(play, common_plays.thrown_out(runner, base, thrower))
        play = _with_move(play, Move(runner, base))
        wild = result == "runner_safe_on_error"
        return common_plays.thrown_away(play, game.bases, thrower) if wild else play


@cache
def _in_the_air(code: str, ball: Ball, fielder: int, bases: int) -> Play:
    advance = _ADVANCES[code]
    ends = ((base, advance.ends[base - 1]) for base in occupied(bases))
    runners = tuple(Move(base, end) for base, end in ends if end > base)
    if advance.hit_bases:
        return common_plays.hit(advance.hit_bases, ball, fielder, runners)
    return common_plays.caught(ball, fielder, runners)


def _with_move(play: Play, move: Move) -> Play:
    """A catch comes first, and then the runners from the lead runner back."""
    moves = [move, *(each for each in play.moves if each.start != move.start)]
    moves.sort(key=lambda each: (not (each.out and each.start == BATTER), -each.start))
    return replace(play, moves=tuple(moves))


@cache
def _ground_out(code: str, fielder: int, bases: int) -> Play:
    if code == "G*":
        return common_plays.out_at_first(fielder, occupied(bases))
    if not bases & ON_FIRST:
        return common_plays.out_at_first(fielder, ())
    if code == "DP":
        lead = common_plays.lead_out_on(fielder, bases)
        return common_plays.runner_out(lead, fielder, bases, True)
    lead = forced(bases)[0]
    return common_plays.runner_out(lead, fielder, (1 << lead) - 1)  # Those beyond him hold.
