"""A call, played out: the First Roll, and then the Second."""

from functools import cache, lru_cache
from math import tanh

from engine.baseball.field import FIRST, forced
from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.play import Play
from engine.dice import FOUR_DICE, LINE_AND_D20, LINES, write_line
from engine.rulebooks.charts import Charts
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.mishaps import MISHAP_SIGNALS
from engine.rulebooks.three_dice.swing import GREEN, WHITE, Swing
from engine.rulebooks.ttt.cards import Batting, Pitching, coarse_line
from engine.rulebooks.ttt.first_roll import BATTERY_SIGNALS, FirstRoll
from engine.rulebooks.ttt.running import BaseRunning

_GREEN_LIGHT = Call.GREEN_LIGHT
_WIDEST_SUM = 200  # Of two K grades, on a printed table.
_HOMER = ("homer_allowed", "homer_denied")
_DOUBLE = ("double_allowed", "double_denied")
_SINGLE = ("single_allowed", "single_denied")


class TopOfTheTenthRules(FirstRoll, BaseRunning):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.strikeout_scale = charts.numbers("strikeouts")["scale"]
        if self.strikeout_scale <= 0:
            raise charts.mistake("strikeouts", "its scale must be 1 or more.")

    def look_ups(self) -> dict[str, dict[str, str]]:
        scale = self.strikeout_scale
        sums = range(max(-4 * scale, -_WIDEST_SUM), min(2 * scale, _WIDEST_SUM) + 1)
        lines = {f"{grades:+}": strikeout_line(grades, scale) for grades in sums}
        table = {grades: write_line(x) if x <= LINES else "--" for grades, x in lines.items()}
        return {"Where strikeouts start, by the sum of the K grades": table}

    def special_call(self, swing: Swing, call: Call) -> Play:
        if call is not _GREEN_LIGHT:
            return super().special_call(swing, call)
        return self.steal(swing, (FIRST,)) if self.goes(swing) else self.swing_away(swing)

    def lines(self, swing: Swing) -> tuple[Batting, Pitching]:
        lines = lines_in_play(swing.game, swing.lefty)
        # A card that was typed in comes unrounded.
        return _coarse_lines(*lines) if self.three_dice else lines

    def swing_away(self, swing: Swing) -> Play:
        batting, pitching = self.lines(swing)
        play = self.first_roll(swing, batting, pitching)
        if play is not None:
            return play
        play = self.second_roll(swing, batting, pitching)
        return self.with_mishap(swing, play) if swing.signal in MISHAP_SIGNALS else play

    def hit_and_run(self, swing: Swing) -> Play:
        swing.going = forced(swing.game.bases)
        return self.swing_away(swing)

    def square_to_bunt(self, swing: Swing) -> Play:
        swing.first = swing.dice.throw("first", FOUR_DICE)
        signal = self.signals[swing.first]
        if signal in BATTERY_SIGNALS:
            if play := self.battery(swing, signal):
                return play
        else:
            swing.signal = signal if signal == "possible_error" else ""
            swing.dice.explain(swing.signal or "no_effect")
        self.throw_second_roll(swing)
        return self.bunt(swing)

    def throw_second_roll(self, swing: Swing) -> int:
        roll = swing.dice.throw("second", FOUR_DICE)
        swing.line, d20 = LINE_AND_D20[roll]
        if not self.three_dice:
            swing.d20 = d20
        return roll

    def second_roll(self, swing: Swing, batting: Batting, pitching: Pitching) -> Play:
        roll = self.throw_second_roll(swing)
        stroke = self.stroke(swing) if swing.going else ""
        if stroke == "missed_pitch":
            return self.forced_steal(swing)
        if roll <= batting.single and (size := self.hit_size(swing, roll, batting, pitching)):
            if size > 1 and swing.signal == "surprise_homer" and not batting.homer:
                swing.dice.explain("surprised")
                size = 4
            if size > 2 and stroke == "short_swing":
                size = 2
            if size == 4:
                return self.home_run(swing)
            # Only a single from the batter's own S range can stay in the infield.
            if roll > batting.double and WHITE[swing.line] == 1:
                return self.infield_hit(swing)
            return self.outfield_hit(swing, size)

        first_line = strikeout_line(batting.strikeout + pitching.strikeout, self.strikeout_scale)
        if swing.line < first_line:
            if roll > batting.single:
                swing.dice.explain("past_hits", batting.single)
            return self.ball_in_play(swing)
        swing.dice.explain("strikeout", first_line)
        return self.strikeout(swing)

    def hit_size(self, swing: Swing, roll: int, batting: Batting, pitching: Pitching) -> int:
        """The bases that a roll in the batter's ranges is worth after the check; 0 for an out."""
        dice = swing.dice
        if roll > batting.double:
            dice.explain("single_range", batting.single)
            return 1 if self.passes(swing, roll, pitching.single, 0, _SINGLE) else 0
        if roll > batting.triple:
            dice.explain("double_range", batting.double)
            return (
                2 if self.passes(swing, roll, pitching.double, batting.power_plus, _DOUBLE) else 1
            )
        if roll > batting.homer:
            dice.explain("triple_range", batting.triple)
            return 3
        dice.explain("homer_range", batting.homer)
        return 4 if self.passes(swing, roll, pitching.homer, batting.power_plus, _HOMER) else 1

    def interferes(self, swing: Swing) -> bool:
        return super().interferes(swing) and GREEN[swing.line] % 2 == 1


def lines_in_play(game: Game, lefty: bool) -> tuple[Batting, Pitching]:
    """The lines of the batter's and pitcher's cards for these hands and this park."""
    pitcher, at_home = game.fielding.outing.player, 2 * game.batting.home
    return (
        game.batter.player.card.batting[at_home + (pitcher.throws == "L")],
        pitcher.card.pitching[2 - at_home + lefty],
    )


@lru_cache(maxsize=1024)
def _coarse_lines(batting: Batting, pitching: Pitching) -> tuple[Batting, Pitching]:
    return coarse_line(batting), coarse_line(pitching)


@cache
def strikeout_line(grades: int, scale: int) -> int:
    """The first line of the strikeout range, for the sum of the two K grades.

    >>> strikeout_line(0, 20)  # Even odds: the upper half, from 4-1-1.
    109
    """
    chance = (1 + tanh(grades / scale / 2)) / 2  # The logistic curve, safe from overflow.
    return LINES + 1 - round(LINES * chance)
