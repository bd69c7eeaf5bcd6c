"""Base running on a hit, by the outs, the field and the era."""

from functools import cache

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import BATTER, FIRST, LEFT_FIELDER, SECOND, THIRD
from engine.baseball.play import Move, Play
from engine.dice import D20
from engine.rulebooks.charts import Charts
from engine.rulebooks.eras import NumbersByEra
from engine.rulebooks.rules import Option, Options
from engine.rulebooks.three_dice.swing import CHART_DIE, Swing
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.scouting import fitted

OPTION = Option(
    "extra_bases",
    "Extra bases",
    "The outs and the field move a runner's ratings, and the batter may run too far.",
    ("manual", "counted"),
    ("the manual's charts", "counted from real games"),
    is_ours=True,
)

# By the base that the runner starts from, and the size of the hit.
TRIES = {(FIRST, 1): "first_to_third", (SECOND, 1): "second_to_home", (FIRST, 2): "first_to_home"}
FIELDS = ("left", "center", "right")


class CountedExtraBases(TopOfTheTenthRules):
    guide = "life/extra_bases"

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._extra_bases = NumbersByEra(charts.numbers("extra_bases"))
        self._batter_on_a_hit = charts.column("extra_bases", "batter")

    def chances_to_steal(self) -> float:
        return fitted.COUNTED_STEAL_CHANCES

    def lines_for_extra_base(self, swing: Swing, runner: int, size: int, fielder: int) -> int:
        game, name, number = swing.game, TRIES[runner, size], self._extra_bases.of
        year, situation = game.home.team.year, with_outs(name, game.outs)
        lines = number(situation, year)
        swing.dice.note_limit(lines, situation)
        if fielder >= LEFT_FIELDER:  # Else it is a two-base error by an infielder.
            field = FIELDS[fielder - LEFT_FIELDER]
            for_field = number(f"{name}_{field}", year)
            swing.dice.note_limit(for_field, f"ball_to_{field}")
            lines += for_field
        return lines + super().lines_for_extra_base(swing, runner, size, fielder)

    def lines_for_safety(self, swing: Swing, runner: int, size: int) -> int:
        situation = with_outs(TRIES[runner, size], swing.game.outs)
        lines = self._extra_bases.of(f"{situation}_safe", swing.game.home.team.year)
        swing.dice.note_limit(lines, situation)
        return lines

    def ball_falls_in(self, swing: Swing, size: int, fielder: int) -> Play:
        hit, game = super().ball_falls_in(swing, size, fielder), swing.game
        outs = _outs_if_batter_may_run(hit)
        if outs is None or game.outs + outs == 3 or (game.bases and game.is_walk_off(hit)):
            return hit
        result = swing.read(self._batter_on_a_hit, swing.chart_die(), CHART_DIE)
        if result == "follows_the_throw" and _draws_a_throw(hit):
            swing.dice.explain("up_on_the_throw")
            return _with_batter(hit, Move(BATTER, size + 1))
        if result == "rounds_the_base" and not outs and self._is_caught_rounding(swing):
            return _with_batter(hit, common_plays.thrown_out(BATTER, size + 1, fielder))
        return hit

    def _is_caught_rounding(self, swing: Swing) -> bool:
        limit = self._extra_bases.of("batter_out_up_to", swing.game.home.team.year)
        is_out = swing.dice.throw("stretch", D20) <= limit
        swing.dice.note_limit(limit, "stretching")
        swing.dice.explain("out_stretching" if is_out else "back_in_time", limit)
        return is_out


def with_outs(name: str, outs: int) -> str:
    return f"{name}_two_out" if outs == 2 else name


@cache
def _outs_if_batter_may_run(hit: Play) -> int | None:
    """The outs made on a cleanly fielded single or double; `None` unless the next base is free."""
    size = hit.hit_bases
    is_blocked = any(move.end == size + 1 and not move.out for move in hit.moves)
    if hit.error or size >= THIRD or is_blocked or hit.batter != Move(BATTER, size):
        return None
    return hit.outs


def _draws_a_throw(hit: Play) -> bool:
    """Whether a runner tried for an extra base."""
    return any(move.end - move.start > hit.hit_bases for move in hit.moves)


@cache
def _with_batter(hit: Play, batter: Move) -> Play:
    return replace(hit, moves=(*(move for move in hit.moves if move.start != BATTER), batter))
