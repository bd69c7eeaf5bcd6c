"""One call, run against the game's dice or a person's as far as the answers so far allow."""

from collections.abc import Callable

from engine.baseball.game import Game
from engine.baseball.log import Answer, Call, Turn
from engine.baseball.play import Play
from engine.dice import D20, Decision, Dice, stream
from engine.match.real_dice import Answers, d20_that_matters, open_throws, typed, with_d20
from engine.match.recorder import Pending, Recorder, Roll, Unanswered
from engine.match.setup import Setup


class Attempt:
    """It leaves the game as it is, so it can be made again with more answers, or fewer."""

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
        cup = roll.dice
        if roll.completes is not None:
            face = cup.read(text) if text else self._own_dice(answers).throw(roll.name, cup)
            return with_d20(answers, roll.completes, face, by_app=not text)
        if text:
            return (*answers, typed(roll, text))
        value = self._own_dice(answers).throw(roll.name, cup)
        return (*answers, Answer(roll.name, cup.name, cup.write(value)))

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
