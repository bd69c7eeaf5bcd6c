"""Errors of every kind, wild pitches and pick-offs, in their real proportions."""

from functools import cache

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    BATTER,
    DEFENSE,
    FIRST,
    FIRST_BASEMAN,
    HOME,
    LEFT_FIELDER,
    PITCHER,
    RIGHT_FIELDER,
    SECOND,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD,
    occupied,
)
from engine.baseball.play import Ball, Event, Move, MoveKind, Play
from engine.dice import D6, D20, POINTS, line_of
from engine.rulebooks.charts import Charts
from engine.rulebooks.eras import NumbersByEra
from engine.rulebooks.rules import Option, Options
from engine.rulebooks.three_dice.batted_balls import reached, running
from engine.rulebooks.three_dice.swing import WHITE, Swing
from engine.rulebooks.ttt.ball_spread import BallSpread, ByPosition
from engine.rulebooks.ttt.cards import BEFORE_ERRORS, WIDEST_ERROR_RANGE, team_card_of
from engine.rulebooks.ttt.rules import TopOfTheTenthRules

OPTION = Option(
    "misplays",
    "Misplays",
    "Errors, wild pitches and pick-offs come in their real kinds, and ratings have more room.",
    ("manual", "counted"),
    ("the manual's charts", "counted from real games"),
    is_ours=True,
)

_FIRST_RED_SIX = BEFORE_ERRORS + WIDEST_ERROR_RANGE + 1
_POINTS_IN_A_WHITE_PIP = D6.sides * D20.sides
_POSSIBLE_ERROR = "possible_error"
_SIGNALS = {
    "wider_error_range": _POSSIBLE_ERROR,
    "second_wild_pitch": "possible_wild_pitch",
    "second_passed_ball": "possible_passed_ball",
}
# The bases that the batter takes on an error, and those that the runners take.
BASES = {
    "one_base_each": (1, 1),
    "runners_take_two": (1, 2),
    "two_bases_each": (2, 2),
    "three_bases_each": (3, 3),
}
AFTER_THE_OUT, AT_THE_RUNNER = "wild_after_the_out", "wild_at_the_runner"
# Counted: of the batters who come up with a runner on, those with fewer than two out.
_UNDER_TWO_OUT = 0.6

_PICKED_OFF_STEALING = Play(
    Event.PICKOFF,
    (Move(FIRST, SECOND, True, (PITCHER, FIRST_BASEMAN, SHORTSTOP), MoveKind.STEALING),),
    fielder=PITCHER,
)


class CountedMisplays(TopOfTheTenthRules):
    guide = "life/misplays"
    highest_wild_rating = 2 * D20.sides  # A red 6 gives each a second chance.

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._misplays = NumbersByEra(charts.numbers("misplays"))
        charts.require("misplays", _SIGNALS, "red_6")
        charts.require("misplays", (*BASES, AFTER_THE_OUT, AT_THE_RUNNER), "with_a_runner_left")
        charts.require("misplays", BASES, "infield", "outfield")
        charts.require("misplays", ("one_base_each", "two_bases_each"), "on_a_hit")
        sixes = charts.column("misplays", "red_6")
        self.signals = self.signals[:_FIRST_RED_SIX] + tuple(
            _SIGNALS[sixes[WHITE[line_of(point)]]] if signal == "no_effect" else signal
            for point in range(_FIRST_RED_SIX, POINTS + 1)
            for signal in [self.signals[point]]
        )

    def error_chances(self, spread: BallSpread, runners_on: float) -> ByPosition:
        numbers = self.charts.numbers("misplays")
        pops, flies, relays = (
            max(0, min(D20.sides, numbers[f"{name}_up_to"])) / D20.sides
            for name in ("hard_pop", "hard_fly", "relay")
        )
        chances = super().error_chances(spread, runners_on)
        for position in DEFENSE:
            is_outfielder = position >= LEFT_FIELDER
            chances[position] -= spread.catches[position] * (1 - (flies if is_outfielder else pops))
            if is_outfielder:
                hits = spread.singles[position] + spread.long_hits[position]
                chances[position] -= hits * runners_on * relays
                chances[_relay_man(position)] += hits * runners_on * relays
        return chances

    def routine_grounders(self, runners_on: float, year: int) -> float:
        """The share of ground balls on which a signal for an error is forgotten."""
        hard = max(0, min(D20.sides, self._misplays.of("hard_grounder_up_to", year)))
        return (1 - _UNDER_TWO_OUT * runners_on) * (1 - hard / D20.sides)

    def runners_up(self, swing: Swing, event: Event, rating: int, lowered: int = 0) -> Play | None:
        if swing.first < _FIRST_RED_SIX:
            return super().runners_up(swing, event, rating, lowered)
        if rating <= D20.sides:
            swing.dice.explain("no_effect")
            return None
        return super().runners_up(swing, event, rating, lowered + D20.sides)

    def field_ball(self, swing: Swing, ball: Ball, fielder: int) -> Play:
        if swing.signal == _POSSIBLE_ERROR and not self._is_hard(swing, ball, fielder):
            swing.signal = ""
        return super().field_ball(swing, ball, fielder)

    def _is_hard(self, swing: Swing, ball: Ball, fielder: int) -> bool:
        if ball is not Ball.GROUNDER:
            name = "hard_fly_up_to" if fielder >= LEFT_FIELDER else "hard_pop_up_to"
            return self._chart_die_within(swing, name, "hard_catch", "routine_catch")
        game, name = swing.game, "hard_grounder_up_to"
        is_hurried = game.bases and game.outs < 2
        if is_hurried or self._misplays.of(name, game.home.team.year) >= D20.sides:
            return True
        return self._chart_die_within(swing, name, "hard_grounder", "routine_grounder")

    def misplayed(self, swing: Swing, out: Play) -> Play:
        if out.ball is Ball.FOUL_POP:
            return super().misplayed(swing, out)
        fielder, wild_throw = out.fielder, _with_wild_throw(swing, out)
        name = "outfield" if fielder >= LEFT_FIELDER else "infield"
        result = self._throw_for_bases(swing, "with_a_runner_left" if wild_throw else name)
        if wild_throw and result == AFTER_THE_OUT:
            if out.outs > 1:
                swing.dice.note("second_out_undone")
            return wild_throw
        swing.dice.note("out_undone", fielder)
        if result == AT_THE_RUNNER and any(x.out and x.start != BATTER for x in out.moves):
            return with_everyone_safe(out, swing.game.bases)
        batter, runners = BASES["one_base_each" if result == AT_THE_RUNNER else result]
        moves = running(swing.game.bases, runners)
        return reached(batter, out.ball, fielder, moves, Move(THIRD, HOME) in out.moves)

    def add_error(self, swing: Swing, hit: Play) -> Play:
        return self._with_error(swing, hit, hit.fielder)

    def ball_falls_in(self, swing: Swing, size: int, fielder: int) -> Play:
        bases = swing.game.bases
        may_be_relayed = swing.signal == _POSSIBLE_ERROR and bases
        if not (
            may_be_relayed and self._chart_die_within(swing, "relay_up_to", "relay", "no_relay")
        ):
            return super().ball_falls_in(swing, size, fielder)
        relay = _relay_man(fielder)
        if not self.makes_error(swing, relay):
            return self.clean_hit(swing, size, fielder)
        hit = common_plays.plain_hit(size, Ball.LINER, fielder, bases)
        return self._with_error(swing, hit, relay)

    def steal(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        play = super().steal(swing, runners, lines)
        is_caught_alone = runners == (FIRST,) and play.outs and not swing.going
        if is_caught_alone and self._chart_die_within(
            swing, "left_early_up_to", "left_early", "left_with_the_pitch"
        ):
            return _PICKED_OFF_STEALING
        return play

    def _with_error(self, swing: Swing, hit: Play, fielder: int) -> Play:
        bases, _ = BASES[self._throw_for_bases(swing, "on_a_hit")]
        return common_plays.with_error(hit, fielder, bases)

    def _throw_for_bases(self, swing: Swing, column: str) -> str:
        team, year = swing.game.fielding.team, swing.game.home.team.year
        steps = max(0, team_card_of(team).errors - BEFORE_ERRORS - 1) // _POINTS_IN_A_WHITE_PIP
        modifier = steps * self._misplays.of("for_a_wide_error_range", year)
        roll = swing.dice.throw("error", D20)
        swing.dice.note_roll(modifier, "wild_team")
        return swing.read(self.charts.column("misplays", column), roll, modifier=modifier)

    def _chart_die_within(self, swing: Swing, number: str, within: str, past: str) -> bool:
        limit = self._misplays.of(number, swing.game.home.team.year)
        is_within = swing.chart_die() <= limit
        swing.note_d20(limit, number)
        swing.dice.explain(within if is_within else past, limit)
        return is_within


def _relay_man(outfielder: int) -> int:
    return SECOND_BASEMAN if outfielder == RIGHT_FIELDER else SHORTSTOP


def _with_wild_throw(swing: Swing, out: Play) -> Play | None:
    """One out on a ground ball and then a wild throw, if a runner would gain by that."""
    game = swing.game
    if out.ball is not Ball.GROUNDER or game.outs == 2:
        return None
    if out.outs > 1:
        lead = next(move.start for move in out.moves if move.out)
        out = common_plays.runner_out(lead, out.fielder, game.bases)
    play = common_plays.thrown_away(out, game.bases, out.fielder)
    return play if play.error else None


@cache
def with_everyone_safe(out: Play, bases: int) -> Play:
    """A fielder's choice, with a wild throw at the runner. Everyone takes one base."""
    spared = next(move.start for move in out.moves if move.out)
    earned = {move.start for move in out.moves if not move.out} | {BATTER}
    moves = tuple(
        Move(start, start + 1, aided=0 if start in earned else 1)
        for start in (*occupied(bases), BATTER)
    )
    return replace(out, moves=moves, error=out.fielder, saved_by_error=spared)
