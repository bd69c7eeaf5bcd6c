"""Runners on second and third who move up on a ground ball or a fly, or are thrown out trying."""

from functools import cache

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    HOME,
    LEFT_FIELDER,
    LOADED,
    ON_FIRST,
    ON_THIRD,
    SECOND,
    THIRD,
    occupied,
)
from engine.baseball.play import Move, Play
from engine.dice import D20
from engine.rulebooks.charts import Charts
from engine.rulebooks.eras import NumbersByEra
from engine.rulebooks.rules import Option, Options
from engine.rulebooks.three_dice.batted_balls import Moves
from engine.rulebooks.three_dice.swing import Swing
from engine.rulebooks.ttt.rules import TopOfTheTenthRules

OPTION = Option(
    "productive_outs",
    "Productive outs",
    "On an out, a d20 moves a runner up from second or third, holds him or gets him thrown out.",
    ("manual", "counted"),
    ("the manual's charts", "counted from real games"),
    is_ours=True,
)

RUNNERS = {SECOND: "second", THIRD: "third"}
ADVANCES, IS_OUT, HOLDS = RESULTS = ("advances", "is_out", "holds")
# The column for each runner, by the position that fields the ball.
BALLS = {
    THIRD: ("", "battery", "battery", "corner", "middle", "corner", "middle", *["fly"] * 3),
    SECOND: (
        "", "battery", "battery", "right_side", "right_side", "third", "short",
        "fly_to_left", "fly_to_center", "fly_to_right",
    ),
}  # fmt: skip


class ProductiveOuts(TopOfTheTenthRules):
    guide = "life/productive_outs"

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._moving_up = NumbersByEra(charts.numbers("productive_outs"))
        self._moving_up_by_runner = charts.modifiers("productive_outs", "runner")
        self._moving_up_by_arm = charts.modifiers("productive_outs", "arm")
        for base, runner in RUNNERS.items():
            columns = (f"{runner}_on_{ball}" for ball in BALLS[base][1:])
            charts.require("productive_outs", [f"{runner}_{x}" for x in RESULTS], *columns)

    def grounder_with_first_open(self, swing: Swing, fielder: int) -> Play:
        bases = swing.game.bases
        advancing: tuple[int, ...] = ()
        for base in occupied(bases):
            result = self._tries(swing, base, fielder)
            if result == IS_OUT:
                return common_plays.runner_out(base, fielder, bases)
            if result == HOLDS:
                break
            advancing += (base,)
        return common_plays.out_at_first(fielder, advancing)

    def grounder_for_one(self, swing: Swing, fielder: int) -> Play:
        bases = swing.game.bases
        if not bases & ON_THIRD or common_plays.lead_out_on(fielder, bases) == THIRD:
            return super().grounder_for_one(swing, fielder)
        result = self._tries(swing, THIRD, fielder)
        if result == HOLDS and bases == LOADED:
            swing.dice.note("force_at_home", fielder)
            result = IS_OUT
        if result == IS_OUT:
            return common_plays.runner_out(THIRD, fielder, bases)
        play = super().grounder_for_one(swing, fielder)
        return play if result == ADVANCES else _with_third_held(play)

    def runners_tag(self, swing: Swing, deep: bool, fielder: int) -> Moves:
        game = swing.game
        moves: Moves = ()
        if game.bases & ON_THIRD:
            if deep:
                swing.dice.note("scores_on_deep_fly")
            result = ADVANCES if deep else self._tries(swing, THIRD, fielder)
            if result == HOLDS:
                return ()
            moves = (_tag(THIRD, result, fielder),)
        if deep and SECOND in game.runners and not swing.going:
            result = self._tries(swing, SECOND, fielder)
            if result != HOLDS:
                moves += (_tag(SECOND, result, fielder),)
        return moves

    def _tries(self, swing: Swing, base: int, fielder: int) -> str:
        """Throw for one runner, and return one of `RESULTS`."""
        game, dice, runner = swing.game, swing.dice, RUNNERS[base]
        year, speed = game.home.team.year, game.runner(base).player.offense.speed
        terms = [
            (self._moving_up.of(runner, year), "era", 0),
            (self._moving_up_by_runner[speed], f"speed_{speed}", base),
        ]
        if fielder < LEFT_FIELDER and game.bases & ON_FIRST:
            terms.append((self._moving_up.of("first_occupied", year), "first_occupied", 0))
        if fielder >= LEFT_FIELDER and self.uses_arms:
            arm = swing.arm(fielder)
            terms.append((self._moving_up_by_arm[arm], f"arm_{arm}", fielder))
        roll, modifier = dice.throw("advance", D20), 0
        for amount, what, whose in terms:
            dice.note_roll(amount, what, whose)
            modifier += amount
        column = self.charts.column("productive_outs", f"{runner}_on_{BALLS[base][fielder]}")
        return swing.read(column, roll, modifier=modifier).removeprefix(f"{runner}_")


def _tag(base: int, result: str, fielder: int) -> Move:
    if result == IS_OUT:
        return common_plays.thrown_out(base, base + 1, fielder)
    return Move(base, base + 1)


@cache
def _with_third_held(play: Play) -> Play:
    return replace(play, moves=tuple(move for move in play.moves if move != Move(THIRD, HOME)))
