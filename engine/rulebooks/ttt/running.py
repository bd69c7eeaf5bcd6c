"""Steals, Go ratings and the optional base-running ratings."""

from engine.baseball import common_plays
from engine.baseball.field import (
    CATCHER,
    FIRST,
    ON_FIRST,
    ON_SECOND,
    SECOND,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD,
    THIRD_BASEMAN,
)
from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.play import Play
from engine.dice import FOUR_DICE, POINTS, d20_of, line_of
from engine.rulebooks.charts import Charts
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.hits import Moves, running, with_runner_thrown_out
from engine.rulebooks.three_dice.rules import ThreeDiceRules
from engine.rulebooks.three_dice.swing import GREEN, Swing
from engine.rulebooks.ttt.cards import BEFORE_ERRORS, WIDEST_ERROR_RANGE, Running

_GREEN_LIGHT = Call.GREEN_LIGHT
_FIRST_LINE = 20


class BaseRunning(ThreeDiceRules):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._stealing = charts.numbers("stealing")
        self._running = charts.numbers("base_running")
        self._uses_go = options["go_ratings"] != "off"
        self._uses_chart = options["base_running"] == "chart"

    def allows(self, game: Game, call: Call) -> bool:
        if call is not _GREEN_LIGHT:
            return super().allows(game, call)
        return (
            self._uses_go
            and game.bases & (ON_FIRST + ON_SECOND) == ON_FIRST
            and not game.at_bat  # The rating is thrown for once in a batter's turn.
            and abs(game.lead) <= self._stealing["green_light_margin"]
        )

    def may_steal(self, game: Game, base: int) -> bool:
        needed = {SECOND: "steals_to_try_third", THIRD: "steals_to_try_home"}.get(base)
        return not needed or game.runner(base).player.offense.steals >= self._stealing[needed]

    def goes(self, swing: Swing) -> bool:
        """Throw for the Go rating of the runner on first."""
        go = _running(swing, FIRST).go
        goes: bool = go > 0 and swing.dice.throw("go", FOUR_DICE) <= go
        if go:
            swing.dice.explain("go" if goes else "no_go", go)
        return goes

    def steal_rating(self, swing: Swing, base: int, lines: int) -> int:
        numbers = self._stealing
        if base == THIRD:
            lines += numbers["home_plate_lines"]
        else:
            lines += _arm_lines(self.glove(swing, CATCHER).arm, numbers)
            lines += numbers["third_base_lines"] if base == SECOND else 0
        return _moved(_running(swing, base).steal, lines)

    def steal(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        dice, lead = swing.dice, runners[0]
        swing.first = dice.throw("first", FOUR_DICE)
        signalled = 0 < swing.first - BEFORE_ERRORS <= WIDEST_ERROR_RANGE
        swing.signal = "possible_error" if signalled else ""
        dice.explain(swing.signal or "no_effect")
        roll = dice.throw("steal", FOUR_DICE)
        swing.d20 = d20_of(roll)
        rating = self.steal_rating(swing, lead, lines)
        safe = roll <= rating
        dice.explain("steal_safe" if safe else "steal_out", rating)

        at_second = SHORTSTOP if swing.lefty else SECOND_BASEMAN
        tagger = THIRD_BASEMAN if lead == SECOND else at_second
        play = (
            common_plays.stolen(runners) if safe else common_plays.caught_stealing(runners, tagger)
        )
        suspect = CATCHER if GREEN[line_of(roll)] <= 3 else tagger
        if (lead == THIRD and suspect != CATCHER) or not self.makes_error(swing, suspect):
            return play
        if safe:
            return common_plays.thrown_away(play, swing.game.bases, suspect)
        return common_plays.muffed_steal(play, suspect)

    def extra_bases(self, swing: Swing, size: int, fielder: int) -> Moves:
        if self._uses_chart:
            return super().extra_bases(swing, size, fielder)
        bases, dice = swing.game.bases, swing.dice
        lead = SECOND if size == 1 and bases & ON_SECOND else FIRST
        ratings = _running(swing, lead)
        extra_base = _moved(ratings.extra_base, self.lines_for_arm(swing, size, fielder))
        roll = dice.throw("runner", FOUR_DICE)
        if roll <= extra_base:
            dice.explain("extra_base", extra_base)
            follows = lead == SECOND and d20_of(roll) <= self._running["trailing_runner_up_to"]
            return running(bases, size, (SECOND, FIRST) if follows else (lead,))
        if roll <= ratings.safe:
            dice.explain("runner_stops", ratings.safe)
            return running(bases, size)
        dice.explain("runner_thrown_out", ratings.safe)
        return with_runner_thrown_out(bases, size, lead, fielder)

    def lines_for_arm(self, swing: Swing, size: int, fielder: int) -> int:
        """How far the outfielder's arm moves a runner's extra-base range."""
        return _arm_lines(self.arm(swing, fielder), self._running)


def _running(swing: Swing, base: int) -> Running:
    ratings: Running = swing.game.runners[base].appearance.player.card.running
    return ratings


def _arm_lines(arm: str, numbers: dict[str, int]) -> int:
    return 0 if arm == "--" else numbers["strong_arm_lines" if arm == "T-1" else "weak_arm_lines"]


def _moved(rating: int, lines: int) -> int:
    """A rating pushed past 1-1-1 or 6-6-6 stops there."""
    return max(min(rating, _FIRST_LINE), min(POINTS, rating + 20 * lines))
