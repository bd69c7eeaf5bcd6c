"""A real game that the dice take over."""

from typing import NamedTuple

from engine.baseball.log import Step


class Takeover(NamedTuple):
    game_id: str  # Retrosheet's.
    occasion: str  # Such as `October 25, 1986, World Series Game 6`.
    log: tuple[Step, ...]  # The whole of the real game.
    start: int  # How many of those steps stand.
    moment: str = ""  # The key of the famous moment that this is, if it is one.
    about: str = ""  # And its sentence.
