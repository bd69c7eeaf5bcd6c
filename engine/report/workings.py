"""The working of a play, found by running the real rules again on its recorded dice."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.log import Answer, Turn
from engine.baseball.play import Play
from engine.dice import D20, FOUR_DICE, THREE_DICE, Decision, DiceSet, Term
from engine.match.play_runner import typed, with_d20
from engine.match.recorder import Pending, Recorder, Roll, Unanswered
from engine.rulebooks.rules import Rules

_WHOLE_THROWS = {FOUR_DICE: "point", THREE_DICE: "line"}


class ChartRow(NamedTuple):
    """The run of rolls that give one result in a chart's column."""

    first: int
    last: int
    roll: int  # With modifiers it may be off either end of the column, and an end row takes it.


class Working(NamedTuple):
    """One reading, or one note, with the numbers behind it."""

    key: str
    figure: int = 0
    whose: int = 0
    is_saved: bool = True  # Whether it is one of the answer's readings.
    throw: Term | None = None  # The last throw, which is the roll unless another die is noted.
    roll: tuple[Term, ...] = ()
    limit: tuple[Term, ...] = ()
    row: ChartRow | None = None
    lacks_d20: bool = False  # Whether the roll has a d20 that was never thrown, as any would do.


Workings = list[list[Working]]  # By answer.


def workings(rules: Rules, before: Game, play: Turn | Pending) -> Workings | None:
    """`None` if the rules no longer make this play of these dice."""
    if not rules.allows(before, play.call):
        return None
    for face_to_face in (False, True):  # The log does not say which it was.
        dice, end = _run(rules, before, play, play.answers, face_to_face)
        if not _is_same(before, play, dice, end):
            continue
        others = dice.workings
        if dice.open_throws:  # They were read as 1, so see what else holds for a 20.
            answers = play.answers
            for place in dice.open_throws:
                answers = with_d20(answers, place, D20.sides)
            others = _run(rules, before, play, answers, face_to_face)[0].workings
        found = [
            _holding_for_any_d20(*each)
            for each in zip(play.answers, dice.workings, others, strict=False)
        ]
        return found + [saved_workings(answer) for answer in play.answers[len(found) :]]
    return None


def awaited_workings(rules: Rules, before: Game, play: Pending) -> list[Working]:
    """The first step that depends on the d20 that a person is asked for, as two faces have it."""
    roll = play.question
    if not (isinstance(roll, Roll) and roll.dice is D20):
        return []

    def steps_with(face: int) -> list[Working]:
        if roll.completes is None:
            answers = (*play.answers, typed(roll, str(face)))
        else:
            answers = with_d20(play.answers, roll.completes, face)
        dice, _ = _run(rules, before, play, answers, face_to_face=False)
        return [working for each in dice.workings for working in each]

    with_1 = steps_with(1)
    for face in range(D20.sides, 1, -1):
        for one, other in zip(with_1, steps_with(face), strict=False):
            if one.key != other.key:
                return [one, other]
    return []


def saved_workings(answer: Answer) -> list[Working]:
    return [Working(key, figure) for key, figure in answer.readings]


class _NoteTaker(Recorder):
    def __init__(self, answers: Sequence[Answer]) -> None:
        super().__init__(float, _stop, answers, by_hand=True)
        self.workings: Workings = []
        self._throw: Term | None = None
        self._roll: list[Term] = []
        self._limit: list[Term] = []
        self._row: ChartRow | None = None

    def throw(self, name: str, dice_set: DiceSet) -> int:
        value = super().throw(name, dice_set)
        self._throw = Term(value, _WHOLE_THROWS.get(dice_set, dice_set.name))
        self.workings.append([])
        return value

    def choose(self, decision: Decision) -> str:
        choice = super().choose(decision)
        self.workings.append([])
        return choice

    def explain(self, reading: str, figure: int = 0) -> None:
        super().explain(reading, figure)
        self._add(reading, figure, 0, is_saved=True)

    def note(self, what: str, whose: int = 0, figure: int = 0) -> None:
        self._add(what, figure, whose, is_saved=False)

    def note_roll(self, amount: int, what: str, whose: int = 0) -> None:
        self._roll.append(Term(amount, what, whose))

    def note_limit(self, amount: int, what: str, whose: int = 0) -> None:
        self._limit.append(Term(amount, what, whose))

    def note_row(self, column: Sequence[str], roll: int) -> None:
        first = last = max(1, min(roll, len(column) - 1))
        result = column[first]
        while first > 1 and column[first - 1] == result:
            first -= 1
        while last < len(column) - 1 and column[last + 1] == result:
            last += 1
        self._row = ChartRow(first, last, roll)

    def _add(self, key: str, figure: int, whose: int, is_saved: bool) -> None:
        if self.workings:
            roll, limit = tuple(self._roll), tuple(self._limit)
            working = Working(key, figure, whose, is_saved, self._throw, roll, limit, self._row)
            self.workings[-1].append(working)
        self._roll, self._limit, self._row = [], [], None


def _stop(decision: Decision) -> str:
    raise Unanswered(decision)


def _run(
    rules: Rules, before: Game, play: Turn | Pending, answers: Sequence[Answer], face_to_face: bool
) -> tuple[_NoteTaker, Play | None]:
    dice = _NoteTaker(answers)
    dice.face_to_face = face_to_face
    try:
        return dice, rules.play(before, play.call, dice)
    except Unanswered:
        return dice, None


def _is_same(before: Game, play: Turn | Pending, dice: _NoteTaker, end: Play | None) -> bool:
    if isinstance(play, Pending):
        # While a d20 is awaited, an answer has only the readings that hold without it.
        pairs = zip(play.answers, dice.answers, strict=False)
        return all(_reads_as(old, new.readings[: len(old.readings)]) for old, new in pairs)
    logged = play.overrule.was if play.overrule and play.overrule.was else play.play
    if end is None or len(dice.answers) != len(play.answers):
        return False
    pairs = zip(play.answers, dice.answers, strict=True)
    is_read_alike = all(_reads_as(old, new.readings) for old, new in pairs)
    logged = replace(logged, form=end.form)  # Format 1 said again that a tired pitcher was tired.
    return is_read_alike and logged in (end, before.as_scored(end))


def _reads_as(saved: Answer, readings: Sequence[tuple[str, int]]) -> bool:
    """An older release may have saved a reading without the figure that it has today."""
    return len(saved.readings) == len(readings) and all(
        saved_key == key and saved_figure in (0, figure)
        for (saved_key, saved_figure), (key, figure) in zip(saved.readings, readings, strict=True)
    )


def _holding_for_any_d20(
    answer: Answer, with_1: list[Working], with_20: list[Working]
) -> list[Working]:
    """The workings that hold whatever any missing d20 shows."""
    certain: list[Working] = []
    readings_left = len(answer.readings)
    for one, twenty in zip(with_1, with_20, strict=False):
        if one.is_saved:
            readings_left -= 1
        if readings_left < 0 or (one.key, one.limit) != (twenty.key, twenty.limit):
            break
        differs = (one.roll or one.throw) != (twenty.roll or twenty.throw)
        certain.append(one._replace(lacks_d20=differs))
    return certain
