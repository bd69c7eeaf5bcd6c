"""Scores a play as a person has ruled it, where he differs from the official scorer."""

from typing import TYPE_CHECKING

from engine.baseball.decisions import reassign
from engine.baseball.earned_runs import EARNED_RUN
from engine.baseball.log import Overrule, Turn
from engine.baseball.play import Play
from engine.baseball.regulations import INNINGS
from engine.baseball.scoring import batted_in, score_play
from engine.baseball.side import Side
from engine.baseball.stats import tally
from engine.errors import IllegalError

if TYPE_CHECKING:
    from engine.baseball.game import Game

_RUN_BATTED_IN = tally(runs_batted_in=1)


def score(game: "Game", turn: Turn, overrule: Overrule) -> None:
    play = game.as_scored(turn.play)
    _check(game, play, overrule)
    scoring = score_play(play, game.regulations.sacrifice_flies)
    runs = batted_in(scoring, overrule.batted_in)
    batter, outing, scored = game.batter, game.fielding.outing, len(game.scorers)
    game.score(turn.call, turn.play, turn.answers)
    game.log[-1] = Turn(turn.call, play, turn.answers, overrule)

    change = _RUN_BATTED_IN * (sum(runs.values()) - scoring.runs_batted_in)
    batter.tally += change
    outing.tally += change
    for base, runner in zip(runs, game.scorers[scored:], strict=True):
        if (earned := overrule.earned.get(base)) is not None:
            runner.charged_to.tally += EARNED_RUN * (earned - runner.earned)
            runner.earned = runner.earned_for_team = earned
            runner.is_overruled = True
    if game.decisions:
        winners, losers = game.winner, game.sides[not game.winner.home]
        game.decisions = reassign(game.decisions, winners, losers, overrule.pitchers)


def final_sides(game: "Game", play: Play) -> tuple[Side, Side] | None:
    """The winners and the losers, if this play ends the game."""
    lead, is_bottom = game.lead + play.runs, game.batting.home
    if game.inning >= INNINGS and is_bottom and lead > 0:
        return game.batting, game.fielding
    if game.inning >= INNINGS and game.outs + play.outs == 3 and lead < 0:
        return game.fielding, game.batting
    return None


def _check(game: "Game", play: Play, overrule: Overrule) -> None:
    runs = {move.start for move in play.moves if move.scores}
    if not overrule.earned.keys() | overrule.batted_in.keys() <= runs:
        raise IllegalError("That ruling is on a run that did not score.")
    if overrule.batted_in and play.batter is None:
        raise IllegalError("No run is batted in while the same batter is still up.")
    if overrule.was and not {move.start for move in overrule.was.moves} <= {0, *game.runners}:
        raise IllegalError("The play that was overruled does not fit the runners on base.")
    sides = final_sides(game, play)
    for decision, number in overrule.pitchers.items():
        pitchers = len(sides[decision == "loss"].outings) if sides else -1
        if not (decision != "save") <= number <= pitchers:
            raise IllegalError(f"There is no such pitcher to take the {decision}.")
