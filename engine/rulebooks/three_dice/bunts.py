"""The sacrifice bunt and the squeeze."""

from engine.baseball import common_plays
from engine.baseball.field import BATTER, FIRST, ON_THIRD, occupied
from engine.baseball.log import Depth
from engine.baseball.play import Ball, Event, Move, Play
from engine.rulebooks.charts import Charts
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.field import Field
from engine.rulebooks.three_dice.swing import Swing

_BUNTED_FOUL = Play(Event.FOUL, ball=Ball.BUNT)


class Bunts(Field):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self._bunt_fielders = self.fielders_by_green("bunts", "fielder")

    def bunt_modifier(self, swing: Swing) -> int:
        game, numbers = swing.game, self.charts.numbers("bunts")
        poor = game.batter.player.offense.bunting == "B"
        return poor * numbers["B_bunter"] + (game.depth is not Depth.BACK) * numbers["infield_in"]

    def bunt(self, swing: Swing) -> Play:
        """Read a bunt from the Second Roll. With a runner on third it is a squeeze."""
        game = swing.game
        bases, runners = game.bases, occupied(game.bases)
        fielder = self._bunt_fielders[swing.line][swing.lefty]
        column = self.charts.column("bunts", "squeeze" if bases & ON_THIRD else "sacrifice")
        roll = swing.chart_die()
        result = swing.read(column, roll if roll == 1 else roll + self.bunt_modifier(swing))
        fast = game.batter.player.offense.speed in ("SUP", "AAR")
        if result == "bunt_single" or (result == "bunt_beaten_out" and fast):
            return common_plays.plain_hit(1, Ball.BUNT, fielder, bases)
        match result:
            case "bunt_lead_runner_out" | "bunt_double_play":
                both = result == "bunt_double_play"
                return common_plays.runner_out(runners[0], fielder, bases, both, Ball.BUNT)
            case "bunt_popped":
                return common_plays.caught(Ball.BUNT_POP, fielder)
            case "bunt_popped_into_two":
                return common_plays.doubled_off(Ball.BUNT_POP, fielder, runners[:1])
            case "bunt_missed":
                return self.steal(swing, runners[:1])
            case "bunt_foul" if _BUNTED_FOUL not in game.at_bat:
                return _BUNTED_FOUL
            case "bunt_foul" | "bunt_strikeout":
                return common_plays.STRUCK_OUT_BUNTING
        if not self.makes_error(swing, fielder):
            return common_plays.sacrifice(fielder, bases)
        moves = (*common_plays.advance(runners), Move(BATTER, FIRST, aided=1))
        return Play(Event.SACRIFICE, moves, Ball.BUNT, fielder, error=fielder, spared=BATTER)
