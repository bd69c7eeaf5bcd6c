"""A place in a real game, as a command or the list of famous moments writes it."""

import re
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.log import is_play
from engine.errors import MalformedError
from engine.report.situation import half_inning
from engine.text.prose import counted

_PLACE = re.compile(r"([tb])([0-9]{1,2})(?:\+([0-9]{1,2}))?")


class Start(NamedTuple):
    """Just before a play, with the real substitutions for it made."""

    game_id: str
    inning: int = 1
    bottom: bool = False
    plays: int = 0  # Already made in that half inning.

    def __str__(self) -> str:
        later = f"+{self.plays}" if self.plays else ""
        return f"{self.game_id}:{'b' if self.bottom else 't'}{self.inning}{later}"

    def place_in(self, game: Game) -> int:
        """How many steps of the game's log come before it."""
        half = [
            place
            for place, (before, step) in enumerate(game.history())
            if is_play(step) and (before.inning, before.batting.home) == (self.inning, self.bottom)
        ]
        if self.plays < len(half):
            return half[self.plays]
        if half:
            when = half_inning(self.inning, self.bottom).lower()
            raise MalformedError(
                f"The {when} of {self.game_id} had {counted(len(half), 'play')}. "
                f"Give at most +{len(half) - 1}."
            )
        last = Start(self.game_id, game.inning, game.batting.home)
        raise MalformedError(
            f"{self.game_id} ended in the {half_inning(last.inning, last.bottom).lower()}. "
            f"The latest half inning to start from is {last}."
        )


def read_start(text: str) -> Start:
    """
    >>> read_start("nyn198610250:B10+2")
    Start(game_id='NYN198610250', inning=10, bottom=True, plays=2)
    """
    game_id, colon, place = text.strip().partition(":")
    if not colon:
        return Start(game_id.upper())
    found = _PLACE.fullmatch(place.strip().lower())
    if not found or not int(found[2]):
        raise MalformedError(
            f"{place[:20]!r} is not a place in a game. Write t or b and the inning, as in b10; "
            "or b10+2 for two plays later."
        )
    return Start(game_id.strip().upper(), int(found[2]), found[1] == "b", int(found[3] or 0))


def start_at(game_id: str, game: Game) -> Start:
    """Where a game that is in progress stands."""
    half = game.inning, game.batting.home
    made = [x for now, x in game.history() if is_play(x) and (now.inning, now.batting.home) == half]
    return Start(game_id, *half, len(made))
