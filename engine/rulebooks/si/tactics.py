"""Steals, bunts and squeezes, each read from its own chart with one throw."""

from statistics import fmean

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    BASE_NAMES,
    BATTER,
    CATCHER,
    ON_THIRD,
    PITCHER,
    THIRD,
    occupied,
)
from engine.baseball.game import Game
from engine.baseball.play import Ball, Event, Play
from engine.dice import Dice, Term
from engine.rulebooks.si.boxes import ALL_WAYS, ways_of
from engine.rulebooks.si.cards import card_of
from engine.rulebooks.si.side_charts import SideCharts

_BUNTED_FOUL = replace(common_plays.FOUL, ball=Ball.BUNT)
_STEAL_RESULTS = ("stolen", "stolen_with_error", "steal_balk", "caught_stealing", "picked_off")
_BUNT_RESULTS = (
    "bunt_sacrifice", "bunt_single", "bunt_all_safe", "bunt_error", "bunt_force", "bunt_popped",
    "bunt_double_play", "bunt_fouls", "bunt_missed",
)  # fmt: skip


class Tactics:
    def __init__(self, side_charts: SideCharts) -> None:
        self._side_charts = side_charts
        side_charts.charts.require("si_steals", _STEAL_RESULTS)
        side_charts.charts.require("si_bunts", _BUNT_RESULTS)

    def share_of_sacrifices(self) -> float:
        """The mean of an A bunter and a B bunter, who try again after a bunted foul."""
        shares = []
        for grade in "AB":
            column = self._side_charts.charts.column("si_bunts", f"sacrifice_{grade}")[1:]
            at_once = ways_of(column, "bunt_sacrifice", "bunt_all_safe", "bunt_error") / ALL_WAYS
            shares.append(at_once * (1 + ways_of(column, "bunt_fouls") / ALL_WAYS))
        return fmean(shares)

    def steal(self, game: Game, runners: tuple[int, ...], dice: Dice) -> Play:
        """The play is on the lead runner."""
        lead = runners[0]
        run = card_of(game.runner(lead).player).ratings.run
        column, rating = f"{BASE_NAMES[lead + 1]}_{run}", Term(run, "steal_column", lead)
        match self._side_charts.consult(dice, "steal", "si_steals", column, rating):
            case "stolen":
                return common_plays.stolen(runners)
            case "stolen_with_error":
                return common_plays.thrown_away(common_plays.stolen(runners), game.bases, CATCHER)
            case "steal_balk":
                return common_plays.runners_up(Event.BALK, game.bases)
            case "picked_off":
                return common_plays.picked_off(lead, PITCHER)
        lefty = game.bats_left
        return common_plays.caught_stealing(runners, common_plays.covering_steal(lead + 1, lefty))

    def bunt(self, game: Game, dice: Dice) -> Play:
        """With a runner on third it is a squeeze."""
        bases, runners = game.bases, occupied(game.bases)
        kind = "squeeze" if bases & ON_THIRD else "sacrifice"
        grade = card_of(game.batter.player).ratings.bunt
        rating = Term(0, f"bunt_column_{grade}")
        result = self._side_charts.consult(dice, "bunt", "si_bunts", f"{kind}_{grade}", rating)
        _, fielder = self._side_charts.ball(game, "bunt", 0)
        match result:
            case "bunt_sacrifice":
                return common_plays.sacrifice(fielder, bases)
            case "bunt_single":
                return common_plays.plain_hit(1, Ball.BUNT, fielder, bases)
            case "bunt_all_safe":
                moves = common_plays.advance((*runners, BATTER))
                return Play(Event.SACRIFICE, moves, Ball.BUNT, fielder)
            case "bunt_error":
                return common_plays.sacrifice_with_error(fielder, bases)
            case "bunt_force" | "bunt_double_play":
                both = result == "bunt_double_play"
                return common_plays.runner_out(runners[0], fielder, bases, both, Ball.BUNT)
            case "bunt_popped":
                return common_plays.doubled_off(
                    Ball.BUNT_POP, fielder, (THIRD,) if kind == "squeeze" else ()
                )
            case "bunt_missed":
                return self.steal(game, runners[:1], dice)
        fouled_before = any(play.event is Event.FOUL for play in game.at_bat)
        if fouled_before:
            dice.note("second_foul_bunt")
        return common_plays.STRUCK_OUT_BUNTING if fouled_before else _BUNTED_FOUL
