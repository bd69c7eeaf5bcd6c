"""Dice that a person throws. A d20 that goes with three other dice is left open until it matters.

Whether it matters is found by running the real rules on each of its faces.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from engine.baseball.log import Answer
from engine.baseball.play import Play
from engine.dice import BLACK_AND_WHITE, D20, FOUR_DICE, THREE_DICE, Decision, Dice
from engine.match.recorder import Recorder, Roll, Unanswered

Answers = tuple[Answer, ...]
Run = Callable[[Dice], Play]  # One call, in one state of the game.


def typed(roll: Roll, text: str) -> Answer:
    """A person's throw. He may leave out a fourth die, or give a 10-39 throw as its number."""
    cup = THREE_DICE if roll.dice is FOUR_DICE and len(text) <= len("1-1-1") else roll.dice
    written = cup.write(cup.read(text))
    is_bare = cup is BLACK_AND_WHITE and len(text) == 2
    return Answer(roll.name, cup.name, text if is_bare else written, "person")


def with_d20(answers: Answers, place: int, face: int, by_app: bool = False) -> Answers:
    """Close an open throw. One that has drawn on the game's stream must say so."""
    old = answers[place]
    source = "stream" if by_app else old.source
    whole = Answer(old.question, FOUR_DICE.name, f"{old.text}:{face}", source)
    return (*answers[:place], whole, *answers[place + 1 :])


def open_throws(run: Run, answers: Answers) -> list[int]:
    """The places of the throws that lack their d20."""
    return _try(run, answers)[0].open_throws


def d20_that_matters(run: Run, answers: Answers) -> tuple[Roll, Answers] | None:
    """The first open d20 that would change anything, and what can be said without it."""
    for place in open_throws(run, answers):
        trials = [_try(run, with_d20(answers, place, face + 1)) for face in range(D20.sides)]
        told = [[each.readings for each in dice.answers] for dice, _ in trials]
        if any(end != trials[0][1] for _, end in trials) or told.count(told[0]) < len(told):
            agreed = [_agreed(readings) for readings in zip(*told, strict=False)]
            agreed += [()] * (len(answers) - len(agreed))
            said = (replace(each, readings=x) for each, x in zip(answers, agreed, strict=False))
            return Roll(answers[place].question, D20.name, place), tuple(said)
    return None


def _try(run: Run, answers: Answers) -> tuple[Recorder, Play | Decision | Roll]:
    """Run a play as far as these answers take it."""

    def stop(decision: Decision) -> str:
        raise Unanswered(decision)

    dice = Recorder(lambda: 0.0, stop, answers, by_hand=True)
    try:
        return dice, run(dice)
    except Unanswered as pause:
        return dice, pause.question


def _agreed(readings: Sequence[Sequence[tuple[str, int]]]) -> tuple[tuple[str, int], ...]:
    alike = takewhile(lambda each: len(set(each)) == 1, zip(*readings, strict=False))
    return tuple(each[0] for each in alike)
