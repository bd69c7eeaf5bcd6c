"""A call, played out: the First Roll, and then the Second."""

from bisect import bisect_left

from msgspec.structs import replace

from engine.baseball.field import forced
from engine.baseball.play import CALLED_OFF, Play
from engine.dice import LINES, THREE_DICE, Decision
from engine.rulebooks.charts import Charts
from engine.rulebooks.ei.cards import Batting, HitRanges, Pitching
from engine.rulebooks.ei.era import EraChart
from engine.rulebooks.ei.fielding import ERROR
from engine.rulebooks.ei.first_roll import BATTERY_SIGNALS, FirstRoll
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.field import DOUBLE_PLAY, LINER_TAKES_ALL
from engine.rulebooks.three_dice.mishaps import MISHAP_SIGNALS
from engine.rulebooks.three_dice.swing import WHITE, Swing

HIT_READINGS = ("homer_range", "triple_range", "double_range", "single_range")


class ExtraInningsRules(FirstRoll):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.era_chart = EraChart(charts)
        numbers = charts.numbers("ei_hitting")
        self._strikeout_marks = {
            "PK": (numbers["batter_PK"], "plus_strikeouts"),
            "MK": (numbers["batter_MK"], "minus_strikeouts"),
            "--": (0, ""),
        }

    def lines(self, swing: Swing) -> tuple[Batting, Pitching]:
        game = swing.game
        return game.batter.player.card.batting, game.fielding.outing.player.card.pitching

    def swing_away(self, swing: Swing) -> Play:
        return self.first_roll(swing) or self.finish_swing(swing)

    def hit_and_run(self, swing: Swing) -> Play:
        """The call only announces it. It is made, or not, once the First Roll has been seen."""
        play = self.first_roll(swing)
        if play is None and self.sends_runners(swing):
            swing.going = forced(swing.game.bases)
            return self.finish_swing(swing)
        play = play or self.finish_swing(swing)
        return replace(play, note=play.note or CALLED_OFF)

    def sends_runners(self, swing: Swing) -> bool:
        game = swing.game
        outs_in_view = swing.signal in (DOUBLE_PLAY, LINER_TAKES_ALL) and game.outs < 2
        if outs_in_view or swing.signal == ERROR:
            swing.dice.explain("too_late_to_run")
            return False
        # Whoever made the call meant it, so standing by it is the obvious answer.
        decision = Decision("runners", game.batting.home, ("hit_and_run", "hold"))
        return swing.dice.choose(decision) == "hit_and_run"

    def square_to_bunt(self, swing: Swing) -> Play:
        swing.first = swing.dice.throw("first", THREE_DICE)
        signal = self.signals[swing.first]
        if signal == "possible_error":
            swing.signal = self.error_signal(swing)
        elif signal not in BATTERY_SIGNALS:
            swing.dice.explain("no_effect")
        elif play := self.battery(swing, signal):
            return play
        swing.line = swing.dice.throw("second", THREE_DICE)
        return self.bunt(swing)

    def finish_swing(self, swing: Swing) -> Play:
        """Everything after a First Roll that left the batter at the plate."""
        play = self.second_roll(swing, *self.lines(swing))
        return self.with_mishap(swing, play) if swing.signal in MISHAP_SIGNALS else play

    def second_roll(self, swing: Swing, batting: Batting, pitching: Pitching) -> Play:
        stroke = self.stroke(swing) if swing.going else ""
        if stroke == "missed_pitch":
            return self.forced_steal(swing)
        line = swing.line = swing.dice.throw("second", THREE_DICE)
        hits = batting.hits[swing.game.fielding.outing.player.throws == "L"]
        if size := self.hit_size(swing, hits, pitching.era):
            if size > 2 and stroke == "short_swing":
                size = 2
            if size == 4:
                return self.home_run(swing)
            if size == 1 and WHITE[line] == 1:
                return self.infield_hit(swing)
            return self.outfield_hit(swing, size)

        more, mark = self._strikeout_marks[batting.strikeouts]
        first_line = max(1, LINES + 1 - pitching.strikeouts - more)
        if (line >= first_line) != (line > LINES - pitching.strikeouts):
            swing.dice.explain(mark)
        if line < first_line:
            if line > hits[3]:
                swing.dice.explain("past_hits")
            return self.ball_in_play(swing)
        if swing.signal == DOUBLE_PLAY:
            return self.double_play(swing)
        swing.dice.explain("strikeout", first_line)
        return self.strikeout(swing)

    def hit_size(self, swing: Swing, hits: HitRanges, era: int) -> int:
        """The bases that the Second Roll is worth on a batter's line; 0 for an out."""
        line = swing.line
        if line > hits[3] and line > hits[3] + era:
            return 0
        ends = self.era_chart.adjusted(hits, era)
        kind = bisect_left(ends, line)
        if kind != bisect_left(hits, line):
            swing.dice.explain("era_tells")
        elif kind < len(ends) and ends[kind] != hits[kind]:
            swing.dice.explain("era_counted")
        if kind < len(ends):
            swing.dice.explain(HIT_READINGS[kind], ends[kind])
        return len(ends) - kind
