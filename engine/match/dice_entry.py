"""Real dice, typed a key at a time: `2 6 3 14`, `263:14` or `27`."""

from functools import cache

from engine.dice import BLACK_AND_WHITE, D20, FOUR_DICE, NUMBERS, THREE_DICE, DiceSet
from engine.match.match import Match
from engine.match.recorder import Roll

DIGITS, GAPS, COLON = "0123456789", " -,", ":"


class DiceEntry:
    """Hands each throw to the match as soon as it is complete.

    Three dice are complete without their d20. A colon, or the gap that was typed between them,
    says that it follows all the same; so it is never taken for the start of the next throw.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._gap = ""
        self.clear()

    def clear(self) -> None:
        """Forget what is half typed, as when the game has moved on by other means."""
        self.dice: tuple[str, ...] = ()  # Those of this throw that are complete.
        self.digits = ""  # Of the next.
        self.mistake = ""  # Until it is erased, nothing more is taken.
        self.adds_d20 = False
        self._just_thrown: DiceSet | None = None

    @property
    def roll(self) -> Roll | None:
        """What is being typed, unless it is a d20 that nobody asked for."""
        roll, pending = self._match.roll, self._match.pending
        is_last_d20 = roll and pending and roll.completes == len(pending.answers) - 1
        return None if self.adds_d20 and not is_last_d20 else roll

    @property
    def can_take_back(self) -> bool:
        return self._match.can_take_back_throw

    @property
    def dice_set(self) -> DiceSet | None:
        """The dice that are being typed."""
        if self.adds_d20:
            return D20
        roll = self._match.roll
        if roll is None:
            return None
        return THREE_DICE if roll.dice is FOUR_DICE else roll.dice

    def press(self, key: str) -> bool:
        """Take a character, and say whether it was meant for the dice."""
        if not self._match.real_dice or len(key) != 1 or key not in DIGITS + GAPS + COLON:
            return False
        if self.mistake:
            return True
        just_thrown, self._just_thrown = self._just_thrown, None
        if key not in DIGITS:
            return self._separate(key, just_thrown)
        if not (dice_set := self._begin()):
            return False
        if not self.dice and not self.digits and len(dice_set.faces(1)) > 1:
            self._gap = ""
        self.digits += key
        if not any(face.startswith(self.digits) for face in self._faces(dice_set) - {self.digits}):
            self._end_die(dice_set)
        return True

    def enter(self) -> None:
        """End a number that could have gone on; or, with nothing typed, let the app throw."""
        just_thrown, self._just_thrown = self._just_thrown, None
        if just_thrown and not self._match.pending:  # A habit, after the digit that ended the play.
            return
        if self.mistake or not self._match.real_dice or not (dice_set := self._begin()):
            return
        if self.digits:
            self._end_die(dice_set)
        elif self.dice:
            self.mistake = f"The {self._die(dice_set)} is missing."
        else:
            if self.roll:
                self._match.throw("")
            self.clear()

    def erase(self) -> None:
        """Take back a key; or, with nothing typed, the last throw."""
        if self.digits:
            self.digits = self.digits[:-1]
        elif self.dice and not self.mistake:
            self.dice = self.dice[:-1]
        elif not self.mistake:
            if (self.roll or not self.adds_d20) and self.can_take_back:
                self._match.take_back_throw()
            self.clear()
        self.mistake = ""

    def _begin(self) -> DiceSet | None:
        if not self.adds_d20 and self._match.is_pitch_next:
            self._match.proceed()
        return self.dice_set

    def _separate(self, key: str, just_thrown: DiceSet | None) -> bool:
        """Take a space, dash, comma or colon, and say whether it was meant for the dice."""
        dice_set = self.dice_set
        if dice_set and (self.dice or self.digits):
            if len(dice_set.faces(1)) > 1:
                self._gap = key
            if self.digits:
                self._end_die(dice_set)
            elif key == COLON:
                self.mistake = f"The {self._die(dice_set)} is missing."
        elif just_thrown is FOUR_DICE and key in (COLON, self._gap):
            self.adds_d20 = True
        elif self.adds_d20 and key == self._gap and not self._match.roll:
            self.clear()  # A second Space means what Space usually does.
            return False
        else:
            return bool(dice_set) or (just_thrown is not None and key == self._gap)
        return True

    def _end_die(self, dice_set: DiceSet) -> None:
        faces = self._faces(dice_set)
        if self.digits not in faces:
            if dice_set is BLACK_AND_WHITE and not self.dice:
                self.mistake = f"These dice show 10 to 39, not {self.digits}."
            else:
                low, high = min(map(int, faces)), max(map(int, faces))
                self.mistake = (
                    f"The {self._die(dice_set)} shows {low} to {high}, not {self.digits}."
                )
            return
        self.dice, self.digits = (*self.dice, self.digits), ""
        if text := _spellings(dice_set).get(self.dice):
            roll, adds_d20 = self._match.roll, self.adds_d20
            self.clear()
            self._just_thrown = roll.dice if roll and not adds_d20 else D20
            (self._match.add_d20 if adds_d20 else self._match.throw)(text)

    def _faces(self, dice_set: DiceSet) -> set[str]:
        """What the next die can show."""
        place = len(self.dice)
        return {dice[place] for dice in _spellings(dice_set) if dice[:place] == self.dice}

    def _die(self, dice_set: DiceSet) -> str:
        return die_name(dice_set.faces(1)[len(self.dice)][0])


def die_name(kind: str) -> str:
    """
    >>> die_name("red"), die_name("d20")
    ('red die', 'd20')
    """
    return f"{kind} die" if kind.isalpha() else kind


@cache
def _spellings(dice_set: DiceSet) -> dict[tuple[str, ...], str]:
    """Each way to type a throw, die by die, with that throw as the cup writes it."""
    spellings = {}
    for value in range(1, dice_set.sides + 1):
        first, *rest = (str(face) for _, face in dice_set.faces(value))
        spellings[first, *rest] = dice_set.write(value)
        if dice_set is BLACK_AND_WHITE:  # The whites look alike.
            spellings[first, *reversed(rest)] = dice_set.write(value)
        elif not rest and dice_set.sides > 9:  # 01 need not wait to see if it will be 12.
            spellings[first.zfill(2),] = dice_set.write(value)
    if dice_set is BLACK_AND_WHITE:
        spellings |= {(str(number),): str(number) for number in NUMBERS}
    return spellings
