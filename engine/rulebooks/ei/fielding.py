"""Team errors, infield hits and double plays, where they differ from the shared charts."""

from functools import cache

from engine.baseball import common_plays
from engine.baseball.field import forced, occupied
from engine.baseball.play import Ball, Move, Play
from engine.rulebooks.charts import Charts
from engine.rulebooks.ei.cards import TeamCard
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.hits import Moves
from engine.rulebooks.three_dice.rules import ThreeDiceRules
from engine.rulebooks.three_dice.swing import GREEN, WHITE, Swing

# The First Roll's signals of an error: for any fielder, and for an LD fielder only.
ERROR, ERROR_IF_LIMITED = "error_on", "error_if_limited"


class Fielding(ThreeDiceRules):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._errors = charts.numbers("ei_errors")
        self.signals = tuple(  # By line.
            "no_effect" if self.is_off(signal) else signal
            for signal in charts.column("ei_first_roll", "signal")
        )
        self.double_play_starters = self.fielders_by_line(
            "ei_double_plays", "fielder", by_green=self.double_play_starters
        )

    def error_signal(self, swing: Swing) -> str:
        """Hold a First Roll against the team's error range."""
        team: TeamCard = swing.game.fielding.team.card
        past = swing.first - team.errors
        if past > self._errors["limited_extra_lines"]:
            swing.dice.explain("no_effect")
            return ""
        signal = ERROR if past <= 0 else ERROR_IF_LIMITED
        swing.dice.explain(signal, team.errors)
        return signal

    def makes_error(self, swing: Swing, position: int) -> bool:
        if swing.signal not in (ERROR, ERROR_IF_LIMITED):
            return False
        reach = self.glove(swing, position).range
        if swing.signal == ERROR_IF_LIMITED and reach != "LD":
            return False
        saved = reach == "SD" and swing.chart_die() <= self._errors["superior_saves_up_to"]
        swing.dice.explain("error_saved" if saved else "error")
        return not saved

    def error_bases(self, swing: Swing) -> int:
        if WHITE[swing.line] != GREEN[swing.line]:
            return 1
        swing.dice.explain("two_base_error")
        return 2

    def add_error(self, swing: Swing, hit: Play) -> Play:
        return common_plays.with_error(hit, hit.fielder, self.error_bases(swing))

    def reach_on_error(self, swing: Swing, ball: Ball, fielder: int, run_was_in: bool) -> Play:
        # The batter reaches on any error that replaces an out, so this pop came down fair.
        fair = Ball.POP if ball is Ball.FOUL_POP else ball
        return super().reach_on_error(swing, fair, fielder, run_was_in)

    def run_on_error(self, swing: Swing, size: int, fielder: int) -> Moves:
        return self.run_on_hit(swing, size, fielder)

    def infield_hit(self, swing: Swing) -> Play:
        """Runners move up if forced or with two out, and otherwise hold."""
        swing.dice.explain("infield_hit")
        bases, fielder = swing.game.bases, self.infielders[swing.line][swing.lefty]
        moving = occupied(bases) if swing.game.outs == 2 else forced(bases)
        if self.makes_error(swing, fielder):
            return self.add_error(swing, _infield_single(fielder, occupied(bases), moving))
        return _infield_single(fielder, moving, moving)

    def pivot(self, swing: Swing) -> None:
        """Every double play comes from the First Roll."""


@cache
def _infield_single(fielder: int, runners: tuple[int, ...], moving: tuple[int, ...]) -> Play:
    moves = tuple(Move(base, base + (base in moving)) for base in runners)
    return common_plays.hit(1, Ball.GROUNDER, fielder, moves)
