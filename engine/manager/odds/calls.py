"""The odds of a call, found by running the real rules over an even spread of throws."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from math import fsum, sqrt
from typing import NamedTuple

from engine.baseball.field import BATTER, THIRD
from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.play import GOOD_LEAD, Event, Play
from engine.dice import Dice, DiceSet
from engine.manager.tactics import by_the_book
from engine.rulebooks.rules import Rules

TRIALS = 720  # Judged: enough for odds within about a point.
# Multiples of these, one for each throw of a play, fill the space of throws far more evenly than
# random numbers do.
_STRIDES = tuple(sqrt(prime) % 1 for prime in (2, 5, 3, 7, 11, 13, 17, 19, 23, 29, 31, 37))


class Odds(NamedTuple):
    chance: float
    of: str  # What it is the chance of.


class Purpose(NamedTuple):
    """What a call is for."""

    words: str
    is_met_by: Callable[[Play], bool]


class _EvenDice(Dice):
    def __init__(self) -> None:
        super().__init__(float, by_the_book)
        self.trial = self.thrown = 0

    def throw(self, name: str, dice_set: DiceSet) -> int:
        stride = _STRIDES[self.thrown % len(_STRIDES)]
        self.thrown += 1
        return int((0.5 + self.trial * stride) % 1 * dice_set.sides) + 1


def even_throws(trials: range) -> Iterator[Dice]:
    """Dice for each trial. A trial always throws the same, so two calls meet the same luck."""
    dice = _EvenDice()
    for trial in trials:
        dice.trial, dice.thrown = trial, 0
        yield dice


def count_plays(rules: Rules, game: Game, call: Call, trials: range) -> Counter[Play]:
    return Counter(game.as_scored(rules.play(game, call, dice)) for dice in even_throws(trials))


def shares(counts: Counter[Play]) -> dict[Play, float]:
    total = counts.total()
    return {play: count / total for play, count in counts.items()}


def play_chances(rules: Rules, game: Game, call: Call, trials: int = TRIALS) -> dict[Play, float]:
    """Each play that a call can lead to now, with its chance. The game's dice are not touched."""
    return shares(count_plays(rules, game, call, range(trials)))


def odds(rules: Rules, game: Game, call: Call) -> Odds | None:
    """The chance that a call does what it is for. An intentional walk has none."""
    return odds_among(play_chances(rules, game, call), call)


def odds_among(plays: Mapping[Play, float], call: Call) -> Odds | None:
    """The same, given the chance of each play that the call can lead to."""
    if call is Call.INTENTIONAL_WALK:
        return None
    purpose = purpose_of(call)
    if call in (Call.SWING, Call.GREEN_LIGHT):
        plays = {play: chance for play, chance in plays.items() if play.batter} or plays
    working = fsum(chance for play, chance in plays.items() if purpose.is_met_by(play))
    return Odds(working / fsum(plays.values()), purpose.words)


def purpose_of(call: Call) -> Purpose:
    if call in (Call.SWING, Call.GREEN_LIGHT):
        return Purpose("on base", _reaches)
    if call is Call.GOOD_LEAD:
        return Purpose("gets it", _gets_lead)
    if call is Call.SQUEEZE:
        return Purpose("run scores", _scores_from_third)
    if call in (Call.BUNT, Call.HIT_AND_RUN):
        return Purpose("advance", _advances)
    return Purpose("safe", _steals)


def _reaches(play: Play) -> bool:
    return play.batter is not None and play.event is not Event.OUT and not play.batter.out


def _gets_lead(play: Play) -> bool:
    return play.note == GOOD_LEAD


def _scores_from_third(play: Play) -> bool:
    move = play.move_from(THIRD)
    return move is not None and move.scores


def _advances(play: Play) -> bool:
    runners = [move for move in play.moves if move.start != BATTER]
    return bool(runners) and not any(move.out for move in runners)


def _steals(play: Play) -> bool:
    return not any(move.is_caught_stealing for move in play.moves)
