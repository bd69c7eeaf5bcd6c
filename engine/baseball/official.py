"""Gives a play of a real game the credits that its official scorer gave."""

from collections.abc import Sequence

from engine.baseball.earned_runs import EARNED_RUN
from engine.baseball.play import Official, Play
from engine.baseball.side import Runner
from engine.baseball.state import GameState
from engine.errors import IllegalError


def check(game: GameState, play: Play, official: Official) -> None:
    if game.outs + play.outs > 3:
        raise IllegalError("That play makes a fourth out.")
    pitchers = (official.walked_by, *official.charged_to)
    fits = (
        max(pitchers) <= len(game.fielding.turns_on_mound)
        and official.struck_out <= len(game.batting.appearances)
        and (official.is_last or not official.decisions)
    )
    if official.decisions:
        is_winning = game.lead + play.runs > 0
        sides = (game.batting, game.fielding) if is_winning else (game.fielding, game.batting)
        winners, losers = (len(side.turns_on_mound) for side in sides)
        win, loss, save = official.decisions
        fits = fits and 0 < win <= winners and 0 < loss <= losers and save <= winners
    if not fits:
        raise IllegalError("The official scoring of that play names a man who has not played.")


def assign_runners(game: GameState, official: Official) -> None:
    """Change the pitchers who will be charged with the runners now on base."""
    for base, number in enumerate(official.charged_to, 1):
        if number and base in game.runners:
            game.runners[base].charged_to = game.fielding.turns_on_mound[number - 1]


def settle_earned_runs(play: Play, official: Official, scorers: Sequence[Runner]) -> None:
    """`scorers` are those of this play, in order. Later plays cannot change their runs."""
    starts = (move.start for move in play.moves if move.scores)
    for start, runner in zip(starts, scorers, strict=True):
        if runner.earned:
            runner.charged_to.tally -= EARNED_RUN
        runner.earned = start not in official.unearned
        runner.earned_for_team = runner.earned and start not in official.unearned_for_team
        runner.is_overruled = True
        if runner.earned:
            runner.charged_to.tally += EARNED_RUN
