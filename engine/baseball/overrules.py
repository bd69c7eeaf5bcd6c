"""Checks that a person's overrule fits the play that it is made on."""

from engine.baseball.log import Overrule
from engine.baseball.play import Play
from engine.baseball.side import Outing, Side
from engine.baseball.state import GameState
from engine.errors import IllegalError


def final_sides(game: GameState, play: Play) -> tuple[Side, Side] | None:
    """The winners and the losers, if this play ends the game."""
    if game.is_walk_off(play):
        return game.batting, game.fielding
    may_end = game.inning >= game.regulations.innings
    if may_end and game.outs + play.outs == 3 and game.lead + play.runs < 0:
        return game.fielding, game.batting
    return None


def outings_for(decision: str, winners: Side, losers: Side) -> list[Outing]:
    """The pitchers among whom the `win`, the `loss` or the `save` is given."""
    return losers.turns_on_mound if decision == "loss" else winners.turns_on_mound


def check(game: GameState, play: Play, overrule: Overrule) -> None:
    runs = {move.start for move in play.moves if move.scores}
    if not overrule.earned.keys() | overrule.batted_in.keys() <= runs:
        raise IllegalError("That overrule is of a run that did not score.")
    if overrule.batted_in and play.batter is None:
        raise IllegalError("No run is batted in while the same batter is still up.")
    if overrule.was and not {move.start for move in overrule.was.moves} <= {0, *game.runners}:
        raise IllegalError("The play that was overruled does not fit the runners on base.")
    sides = final_sides(game, play)
    for decision, number in overrule.pitchers.items():
        lowest = 0 if decision == "save" else 1  # A save may go to nobody.
        if sides is None or not lowest <= number <= len(outings_for(decision, *sides)):
            raise IllegalError(f"There is no such pitcher to take the {decision}.")
