"""Dice that keep every answer with its meaning, and that stop when a person must give one."""

from collections.abc import Callable, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from engine.baseball.log import Answer, Call
from engine.dice import DICE_SETS, FOUR_DICE, THREE_DICE, Decision, Dice, DiceSet


class Roll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A throw that a person is asked to make with real dice."""

    name: str
    dice_set: str = field(name="cup")
    completes: int | None = None  # For a d20 that was left open: the place of its other dice.

    @property
    def dice(self) -> DiceSet:
        return DICE_SETS[self.dice_set]


class Pending(Struct, frozen=True):
    """A play that has stopped for a person: the answers so far, and the open question."""

    call: Call
    answers: tuple[Answer, ...]
    question: Decision | Roll

    @property
    def decision(self) -> Decision | None:
        return self.question if isinstance(self.question, Decision) else None


class Unanswered(Exception):  # noqa: N818  It is a pause, not an error.
    def __init__(self, question: Decision | Roll) -> None:
        self.question = question


class Recorder(Dice):
    """Gives the answers that it already has, in order, and then gets new ones."""

    def __init__(
        self,
        random: Callable[[], float],
        decide: Callable[[Decision], str],
        known: Sequence[Answer] = (),
        by_hand: bool = False,
    ) -> None:
        super().__init__(random, decide)
        self._known = list(known)
        self._by_hand = by_hand
        self.answers: list[Answer] = []
        self.open_throws: list[int] = []  # The places of those that came without their d20.

    def throw(self, name: str, dice_set: DiceSet) -> int:
        lacks_d20 = (
            dice_set is FOUR_DICE and self._known and self._known[0].dice_set == THREE_DICE.name
        )
        if lacks_d20 and (known := self._recall(name, THREE_DICE.name)):
            self.open_throws.append(len(self.answers) - 1)
            return dice_set.read(f"{known.text}:1")  # Any face will do until one matters.
        if known := self._recall(name, dice_set.name):
            if known.source == "stream":
                self._random()  # It came from the stream, which must move on as it did then.
            return dice_set.read(known.text)
        if self._by_hand:
            raise Unanswered(Roll(name, dice_set.name))
        value = super().throw(name, dice_set)
        self.answers.append(Answer(name, dice_set.name, dice_set.write(value)))
        return value

    def choose(self, decision: Decision) -> str:
        if self._known and self._known[0].text not in decision.options:
            self._known.clear()
        if known := self._recall(decision.name, ""):
            return known.text
        choice = super().choose(decision)
        self.answers.append(Answer(decision.name, "", choice, "computer"))
        return choice

    def explain(self, reading: str, figure: int = 0) -> None:
        if self.answers:
            last = self.answers[-1]
            self.answers[-1] = replace(last, readings=(*last.readings, (reading, figure)))

    def _recall(self, question: str, dice_set: str) -> Answer | None:
        """The next recorded answer. If the rules now ask something else, the rest are dropped."""
        if not self._known or (self._known[0].question, self._known[0].dice_set) != (
            question,
            dice_set,
        ):
            self._known.clear()
            return None
        self.answers.append(replace(self._known.pop(0), readings=()))
        return self.answers[-1]
