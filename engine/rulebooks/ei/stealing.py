"""The Stolen Base chart, and the manual's two rules for an error on a steal."""

from engine.baseball import common_plays
from engine.baseball.field import (
    BASE_NAMES,
    CATCHER,
    FIRST,
    HOME,
    ON_THIRD,
    SECOND,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD,
    THIRD_BASEMAN,
)
from engine.baseball.play import Event, How, Move, Play
from engine.dice import LINES, THREE_DICE
from engine.rulebooks.charts import Charts
from engine.rulebooks.ei.fielding import ERROR, Fielding
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.swing import GREEN, WHITE, Swing

_GIVEN_HOME = Move(THIRD, HOME, how=How.STEALING, aided=1)


class Stealing(Fielding):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._stealing = charts.numbers("ei_stealing")
        self._charged = {
            base: self.fielders_by_green("ei_stealing", f"error_at_{BASE_NAMES[base + 1]}")
            for base in (FIRST, SECOND, THIRD)
        }

    def steal_rating(self, swing: Swing, base: int, lines: int) -> int:
        """The last line on which the runner from this base is safe."""
        game, numbers = swing.game, self._stealing
        lines += numbers[f"{BASE_NAMES[base + 1]}_{game.runner(base).player.offense.speed}"]
        if self.glove(swing, CATCHER).range == "SD":
            lines += numbers["SD_catcher"]
        if base == FIRST and game.fielding.outing.player.throws == "L":
            lines += numbers["left_hander"]
        return max(0, min(LINES, lines))

    def steal(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        play = self.steal_throw(swing, runners, lines)
        if self.options["steal_errors"] == "doubles":
            return play
        swing.first = swing.dice.throw("first", THREE_DICE)
        if self.signals[swing.first] != "possible_error":
            swing.dice.explain("no_effect")
        elif self.error_signal(swing) == ERROR:
            fielder = self._charged[runners[0]][swing.first][swing.lefty]
            if not play.outs:
                return common_plays.thrown_away(play, swing.game.bases, fielder)
            return common_plays.muffed_steal(play, fielder)
        return play

    def steal_throw(self, swing: Swing, runners: tuple[int, ...], lines: int = 0) -> Play:
        """The throw on the Stolen Base chart, which is all of an automatic steal."""
        dice, lead = swing.dice, runners[0]
        roll = dice.throw("steal", THREE_DICE)
        rating = self.steal_rating(swing, lead, lines)
        safe = roll <= rating
        dice.explain("steal_safe" if safe else "steal_out" if rating else "steal_hopeless", rating)
        if self.options["steal_errors"] == "doubles" and WHITE[roll] == GREEN[roll]:
            fielder = self._charged[lead][roll][swing.lefty]
            if GREEN[roll] > 1 or self.glove(swing, fielder).range != "SD":
                dice.explain("steal_error")
                if not safe and swing.game.bases == ON_THIRD:
                    return Play(Event.STEAL, (_GIVEN_HOME,), error=fielder)
                return common_plays.thrown_away(
                    common_plays.stolen(runners), swing.game.bases, fielder
                )
        if safe:
            return common_plays.stolen(runners)
        at_second = SHORTSTOP if swing.lefty else SECOND_BASEMAN
        return common_plays.caught_stealing(runners, THIRD_BASEMAN if lead == SECOND else at_second)
