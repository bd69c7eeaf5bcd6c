"""The measures of a whole game, and of each side's turns at bat in it."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from benchmarks.likeness.play_measures import Observations
from benchmarks.likeness.turns import Moment
from engine.baseball.field import PINCH_HITTER, PINCH_RUNNER
from engine.baseball.game import Game
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.baseball.team import Player


def of_the_game(game: Game) -> Observations:
    yield "game: home side wins", game.winner.home
    yield "game: won by one run", game.winner.runs - game.loser.runs == 1
    yield "game: extra innings", game.inning > INNINGS


def of_the_batters(side: Side, plays: Sequence[Moment]) -> Observations:
    yield "game: shut out", side.runs == 0
    yield "game: ten runs or more", side.runs >= 10
    for runs in side.line_score:
        yield "game: scoreless half inning", runs == 0
        yield "game: half inning of four runs or more", runs >= 4
    turns = [each for each in plays if each.effect.ends_turn]
    yield "manager: pinch hitters a game", sum(each.position == PINCH_HITTER for each in turns)
    runners = sum(man.positions[0] == PINCH_RUNNER for man in side.appearances)
    yield "manager: pinch runners a game", runners
    for each in turns[:9]:
        if each.throws_left:
            yield "manager: left-handed batters who start against a left-hander", each.bats_left


def of_the_pitchers(batting: Side, plays: Sequence[Moment]) -> Observations:
    """The pitchers whom this side faced."""
    start, *reliefs = (list(outing) for _, outing in groupby(plays, attrgetter("pitcher")))
    yield "manager: relievers a game", len(reliefs)
    outs = sum(each.effect.outs for each in start)
    yield "manager: starter gone before the fourth", outs < 9
    yield "manager: starter finishes the seventh", outs >= 21
    if outs >= 24 and not any(batting.line_score[:8]):
        yield "judgment: starter lifted after eight shutout innings", outs == 24
    for relief in reliefs:
        outs = sum(each.effect.outs for each in relief)
        yield "manager: reliever enters with men on", relief[0].bases != 0
        yield "manager: reliever gets exactly three outs", outs == 3
        yield "manager: reliever gets over six outs", outs > 6


def close_finisher(game: Game) -> Player | None:
    """The reliever who got the last out of a win by three runs or fewer, if one did."""
    winner = game.winner
    if winner is game.fielding and winner.runs - game.loser.runs <= 3 and winner.outing.number:
        return winner.outing.player
    return None
