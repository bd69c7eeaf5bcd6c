"""Runs one call against the game's dice or a person's, as far as the answers so far allow.

A person may leave out the d20 that goes with three other dice until it matters. Whether it matters
is found by running the real rules on each of its faces.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.log import Answer, Call, Turn
from engine.baseball.play import Play
from engine.dice import BLACK_AND_WHITE, D20, FOUR_DICE, THREE_DICE, Decision, Dice, stream
from engine.match.recorder import Pending, Recorder, Roll, Unanswered
from engine.match.setup import Setup

Answers = tuple[Answer, ...]
Run = Callable[[Dice], Play]  # One call, in one state of the game.


def typed(roll: Roll, text: str) -> Answer:
    """A person's throw. He may leave out a fourth die, or give a 10-39 throw as its number."""
    lacks_d20 = roll.dice is FOUR_DICE and ":" not in text and len(text) <= len("1-1-1")
    dice_set = THREE_DICE if lacks_d20 else roll.dice
    written = dice_set.write(dice_set.read(text))
    is_bare = dice_set is BLACK_AND_WHITE and len(text) == 2
    return Answer(roll.name, dice_set.name, text if is_bare else written, "person")


def with_d20(answers: Answers, place: int, face: int, by_app: bool = False) -> Answers:
    """The answers with a d20 added to one throw, whose source notes if the app threw it."""
    old = answers[place]
    source = "stream" if by_app else old.source
    whole = Answer(old.question, FOUR_DICE.name, f"{old.text}:{face}", source)
    return (*answers[:place], whole, *answers[place + 1 :])


def open_throws(run: Run, answers: Answers) -> list[int]:
    """The places of the throws that lack their d20."""
    return _try(run, answers)[0].open_throws


def d20_that_matters(run: Run, answers: Answers) -> tuple[Roll, Answers] | None:
    """The first missing d20 that would change the play, and the readings that hold without it."""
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


class PlayRunner:
    """Runs one call with the answers so far. It changes nothing, so it can be run again."""

    def __init__(self, setup: Setup, game: Game, call: Call, face_to_face: bool) -> None:
        self._setup, self._game, self._call = setup, game, call
        self._face_to_face = face_to_face

    def run(
        self, known: Answers, decide: Callable[[Decision], str], by_hand: bool
    ) -> Turn | Pending:
        """The finished turn, or where the play stopped. `decide` may raise `Unanswered`."""
        for place in open_throws(self._play, known) if known and not by_hand else ():
            face = self._own_dice(known).throw("", D20)
            known = with_d20(known, place, face, by_app=True)
        dice = Recorder(self._stream(()), decide, known, by_hand)
        try:
            end: Play | Decision | Roll = self._play(dice)
        except Unanswered as pause:
            end = pause.question
        answers = tuple(dice.answers)
        if dice.open_throws and (wanted := d20_that_matters(self._play, answers)):
            end, answers = wanted[0], wanted[1][: len(known)]
        if isinstance(end, Play):
            return Turn(self._call, end, answers)
        return Pending(self._call, answers, end)

    def with_throw(self, answers: Answers, roll: Roll, text: str) -> Answers:
        """The answers with a person's throw; or with no text, the game's own."""
        dice_set = roll.dice
        if roll.completes is not None:
            face = (
                dice_set.read(text) if text else self._own_dice(answers).throw(roll.name, dice_set)
            )
            return with_d20(answers, roll.completes, face, by_app=not text)
        if text:
            return (*answers, typed(roll, text))
        value = self._own_dice(answers).throw(roll.name, dice_set)
        return (*answers, Answer(roll.name, dice_set.name, dice_set.write(value)))

    def with_unasked_d20(self, answers: Answers, face: int) -> Answers | None:
        """The answers with this d20 on the last throw that lacks one, if any does."""
        places = open_throws(self._play, answers)
        return with_d20(answers, places[-1], face) if places else None

    def _play(self, dice: Dice) -> Play:
        dice.face_to_face = self._face_to_face
        return self._setup.rules.play(self._game, self._call, dice)

    def _own_dice(self, answers: Answers) -> Dice:
        return Dice(self._stream(answers))

    def _stream(self, answers: Answers) -> Callable[[], float]:
        """The game's own dice, as they stand after the log and then these answers."""
        turns = (step for step in self._game.log if isinstance(step, Turn))
        given = (*(each for turn in turns for each in turn.answers), *answers)
        return stream(self._setup.seed, sum(each.source == "stream" for each in given))
