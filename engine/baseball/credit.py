"""Whose play it was, on the side at bat."""

from engine.baseball.play import Event, Play
from engine.baseball.state import GameState
from engine.baseball.team import Player


def credited_to(before: GameState, play: Play) -> Player | None:
    """The batter, or the runner who stole or was picked off. A wild pitch is nobody's."""
    if play.event.ends_turn:
        return before.batter.player
    if play.event in (Event.STEAL, Event.PICKOFF) and play.moves:
        return before.runner(main_runner(play)).player
    return None


def main_runner(play: Play) -> int:
    """The base of the runner who was put out, or else of the lead runner."""
    return max(play.moves, key=lambda move: (move.out, move.start)).start
