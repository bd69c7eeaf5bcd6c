"""Lists of throws, and dice that take them in order while the managers follow fixed choices."""

from random import Random
from typing import NamedTuple

from engine.baseball.log import Answer
from engine.dice import (
    BLACK_AND_WHITE,
    COACH,
    D6,
    D20,
    DICE_SETS,
    FOUR_DICE,
    LINES,
    THREE_D10,
    THREE_DICE,
    THROW,
    TWO_D10,
    Decision,
    Dice,
    DiceSet,
)
from engine.rulebooks.rules import Rules

Throws = dict[str, list[int]]  # By the name of the dice.

_LENGTHS = {FOUR_DICE: 6, THREE_DICE: 6, BLACK_AND_WHITE: 6, D20: 6, D6: 4}
_USUAL_LENGTH = 3

# Judged: each of these makes a rare branch of the rules come up often enough to be tested.
_SIGNAL_WEIGHTS = {
    "possible_error": 10, "possible_walk": 2, "no_effect": 6, "sure_double_play": 2,
    "double_play_from_first": 2, "double_play_anywhere": 2,
}  # fmt: skip
_LOW_IN_ITS_ROWS = 0.7  # Ranges start at the low end of a signal's rows.
_NARROWEST_LINES = 6
_LOW_SECOND_ROLL = 0.3
_LAST_LIKELY_HIT = 66
_EXTREME_D10S = 0.5
_EXTREME_WIDTH = 8


class Choices(NamedTuple):
    """What the managers do if they are asked in the middle of a play."""

    sends: bool
    throws: bool
    asks_coach: bool

    def answer(self, decision: Decision) -> str:
        options = decision.options
        if self.asks_coach and COACH in options:
            return COACH
        match decision.name:
            case "runners":  # A hit and run that was called is never called off by choice.
                return options[0]
            case "target":
                return options[0] if self.throws or "hold_the_ball" not in options else options[-1]
        is_bold = self.throws if decision.name == THROW else self.sends
        return options[-1] if is_bold else options[0]


class ListedDice(Dice):
    def __init__(self, throws: Throws, choices: Choices) -> None:
        super().__init__(float, choices.answer)
        self._left = {name: iter(values) for name, values in throws.items()}
        self.answers: list[Answer] = []

    def throw(self, name: str, dice_set: DiceSet) -> int:
        value = next(self._left[dice_set.name])
        self.answers.append(Answer(name, dice_set.name, dice_set.write(value), "person"))
        return value

    def choose(self, decision: Decision) -> str:
        choice = super().choose(decision)
        self.answers.append(Answer(decision.name, "", choice, "person"))
        return choice


def throws_for_a_play(rules: Rules, random: Random) -> Throws:
    throws = {
        name: [random.randint(1, dice.sides) for _ in range(_LENGTHS.get(dice, _USUAL_LENGTH))]
        for name, dice in DICE_SETS.items()
    }
    signals = getattr(rules, "signals", ())  # What each 1st Roll means, in a game that has one.
    for dice in (FOUR_DICE, THREE_DICE):
        if len(signals) == dice.sides + 1:
            per_line = dice.sides // LINES
            throws[dice.name][0] = _first_roll(signals, per_line, random)
            if random.random() < _LOW_SECOND_ROLL:
                throws[dice.name][1] = random.randint(1, _LAST_LIKELY_HIT * per_line)
    for dice in (TWO_D10, THREE_D10):
        if random.random() < _EXTREME_D10S:
            throws[dice.name][0] = random.randint(-_EXTREME_WIDTH, _EXTREME_WIDTH) % dice.sides + 1
    return throws


def _first_roll(signals: tuple[str, ...], per_line: int, random: Random) -> int:
    kinds = [x for x in dict.fromkeys(signals[1:]) if not x.startswith("injury")]
    [kind] = random.choices(kinds, [_SIGNAL_WEIGHTS.get(each, 1) for each in kinds])
    rolls = [roll for roll, signal in enumerate(signals) if roll and signal == kind]
    if random.random() < _LOW_IN_ITS_ROWS:
        rolls = rolls[: _NARROWEST_LINES * per_line]
    return random.choice(rolls)
