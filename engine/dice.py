"""Dice and decisions: the only inputs that rule code has.

A throw of any dice is one whole number from 1 up. The three six-sided dice make a *line*, 1 to 216;
with the d20 they make a *point*, 1 to 4,320. The black and white dice make a *number*, 10 to 39.
"""

import re
from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import product
from math import floor
from random import Random
from typing import NamedTuple

from msgspec import Struct

from engine.errors import MalformedError

LINES = 216
POINTS = 4320

_READING = re.compile(r"([1-6])[- ]?([1-6])[- ]?([1-6])(?:[: ]+([0-9]{1,2}))?")


NUMBERS = range(10, 40)
# Every way that the black die and the two white ones can fall, the lowest number first.
_FALLS = sorted(
    product((1, 2, 2, 3, 3, 3), (0, 0, 1, 2, 3, 4), range(6)),
    key=lambda fall: (fall[0], fall[1] + fall[2], fall[1]),
)
NUMBER_OF = (0, *(10 * black + first + second for black, first, second in _FALLS))  # By throw.


def line_of(point: int) -> int:
    return (point + 19) // 20


def d20_of(point: int) -> int:
    return (point - 1) % 20 + 1


def colors_of(line: int) -> tuple[int, int, int]:
    """The red, white and green dice.

    >>> colors_of(14)
    (1, 3, 2)
    """
    return (line - 1) // 36 + 1, (line - 1) // 6 % 6 + 1, (line - 1) % 6 + 1


def write_line(line: int) -> str:
    return "-".join(map(str, colors_of(line)))


def write_point(point: int) -> str:
    """A rating as the manual prints it, where `:20` goes unsaid and `--` is no range at all.

    >>> write_point(274), write_point(1580), write_point(0)
    ('1-3-2:14', '3-2-1', '--')
    """
    if point <= 0:
        return "--"
    return write_line(line_of(point)) + ("" if d20_of(point) == 20 else f":{d20_of(point)}")


def write_check(check: int) -> str:
    """A chance in 400, as one d20 and a second that settles a tie.

    >>> write_check(203), write_check(280), write_check(0)
    ('11(3)', '14', '--')
    """
    if check <= 0:
        return "--"
    return f"{line_of(check)}" + ("" if d20_of(check) == 20 else f"({d20_of(check)})")


def read_point(text: str) -> int:
    """
    >>> read_point("1-3-2:14"), read_point("132:14"), read_point("3-2-1"), read_point("--")
    (274, 274, 1580, 0)
    """
    if text.strip() == "--":
        return 0
    found = _READING.fullmatch(text.strip())
    if not found or not 1 <= int(found[4] or 20) <= 20:
        raise MalformedError(
            f"{text!r} is not a dice reading. Write three dice from 1 to 6 and, if you like, "
            "a d20, as in 1-3-2:14."
        )
    red, white, green, d20 = map(int, found.groups("20"))
    return (36 * (red - 1) + 6 * (white - 1) + green - 1) * 20 + d20


class DiceSet:
    """The dice of one throw; as it stands, a single die."""

    def __init__(self, name: str, sides: int) -> None:
        self.name = name
        self.sides = sides

    def faces(self, value: int) -> tuple[tuple[str, int], ...]:
        """Each die's kind (a color, or d6, d10 or d20) and the face that it shows."""
        return ((self.name, value),)

    def shown(self, text: str) -> tuple[tuple[str, int], ...]:
        """The faces of a throw as it was written down."""
        return self.faces(self.read(text))

    def write(self, value: int) -> str:
        return str(value)

    def read(self, text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,4}", text.strip()) or not 1 <= int(text) <= self.sides:
            raise MalformedError(f"A {self.name} shows 1 to {self.sides}, not {text!r}.")
        return int(text)


class _ThreeDice(DiceSet):
    def faces(self, value: int) -> tuple[tuple[str, int], ...]:
        return tuple(zip(("red", "white", "green"), colors_of(value), strict=True))

    def write(self, value: int) -> str:
        return write_line(value)

    def read(self, text: str) -> int:
        return line_of(_read_throw(text))


class _FourDice(DiceSet):
    def faces(self, value: int) -> tuple[tuple[str, int], ...]:
        return (*THREE_DICE.faces(line_of(value)), ("d20", d20_of(value)))

    def write(self, value: int) -> str:
        return f"{write_line(line_of(value))}:{d20_of(value)}"

    def read(self, text: str) -> int:
        return _read_throw(text)


class _GreenWhiteAndD20(DiceSet):
    """A throw of four dice, read again without the red one and with the green one first.

    >>> GREEN_WHITE_D20.read("1-2:5"), GREEN_WHITE_D20.write(720)
    (25, '6-6:20')
    """

    def write(self, value: int) -> str:
        return FOUR_DICE.write(value).removeprefix("1-")

    def read(self, text: str) -> int:
        try:
            return _read_throw(f"1-{text.strip()}")
        except MalformedError as error:
            advice = "Write the green die, the white die and the d20, as in 3-2:14"
            raise MalformedError(f"{advice}, not {text!r}.") from error


class _BlackAndWhite(DiceSet):
    """The black die is the tens, and the white ones add up to the units.

    >>> NUMBER_OF[BLACK_AND_WHITE.read("2-3-4")], BLACK_AND_WHITE.write(BLACK_AND_WHITE.read("39"))
    (27, '3-4-5')
    """

    def faces(self, value: int) -> tuple[tuple[str, int], ...]:
        return tuple(zip(("black", "white", "white"), _FALLS[value - 1], strict=True))

    def shown(self, text: str) -> tuple[tuple[str, int], ...]:
        """Of a bare number, only the white dice's sum is known."""
        is_bare = len(text) == 2
        return (
            (("black", int(text[0])), ("white", int(text[1]))) if is_bare else super().shown(text)
        )

    def write(self, value: int) -> str:
        return "-".join(map(str, _FALLS[value - 1]))

    def read(self, text: str) -> int:
        if re.fullmatch(r"[1-3][0-9]", text.strip()):
            return NUMBER_OF.index(int(text))
        if found := re.fullmatch(r"([1-3])[- ]?([0-5])[- ]?([0-5])", text.strip()):
            black, first, second = map(int, found.groups())
            for fall in ((black, first, second), (black, second, first)):  # The whites look alike.
                if fall in _FALLS:
                    return _FALLS.index(fall) + 1
        raise MalformedError(
            f"{text!r} is not a throw of these dice. Write a number from 10 to 39, or the black "
            "die and then the white ones, as in 2-3-4."
        )


class _TenSided(DiceSet):
    """Ten-sided dice, each a digit. The first of three is blue.

    >>> TWO_D10.write(TWO_D10.read("7")), THREE_D10.faces(THREE_D10.read("3-9-8"))
    ('07', (('blue', 3), ('d10', 9), ('d10', 8)))
    """

    def __init__(self, *kinds: str) -> None:
        super().__init__(f"{len(kinds)}d10", 10 ** len(kinds))
        self._kinds = kinds

    def faces(self, value: int) -> tuple[tuple[str, int], ...]:
        return tuple(zip(self._kinds, map(int, self.write(value)), strict=True))

    def write(self, value: int) -> str:
        return str(value - 1).zfill(len(self._kinds))

    def read(self, text: str) -> int:
        digits = re.sub(r"[- ]", "", text)
        if not re.fullmatch(r"[0-9]+", digits) or len(digits) > len(self._kinds):
            highest = self.write(self.sides)
            raise MalformedError(f"These dice show {self.write(1)} to {highest}, not {text!r}.")
        return int(digits) + 1


class _TenAndSix(DiceSet):
    """A ten-sided die, from 0 to 9, and a six-sided one."""

    def faces(self, value: int) -> tuple[tuple[str, int], ...]:
        return (("d10", (value - 1) // 6), ("d6", (value - 1) % 6 + 1))

    def write(self, value: int) -> str:
        return "-".join(str(face) for _, face in self.faces(value))

    def read(self, text: str) -> int:
        if not (found := re.fullmatch(r"([0-9])[- ]?([1-6])", text.strip())):
            raise MalformedError(f"Write the d10 and then the d6, as in 7-3, not {text!r}.")
        return 6 * int(found[1]) + int(found[2])


def _read_throw(text: str) -> int:
    if not (point := read_point(text)):
        raise MalformedError("'--' is an empty rating, not a throw of the dice.")
    return point


D6 = DiceSet("d6", 6)
D20 = DiceSet("d20", 20)
THREE_DICE = _ThreeDice("3d6", LINES)
FOUR_DICE = _FourDice("3d6+d20", POINTS)
GREEN_WHITE_D20 = _GreenWhiteAndD20("green-white:d20", 720)
BLACK_AND_WHITE = _BlackAndWhite("10-39", len(_FALLS))
TWO_D10 = _TenSided("d10", "d10")
THREE_D10 = _TenSided("blue", "d10", "d10")
D10_AND_D6 = _TenAndSix("d10+d6", 60)
DICE_SETS = {
    dice_set.name: dice_set
    for dice_set in (
        D6,
        D20,
        THREE_DICE,
        FOUR_DICE,
        BLACK_AND_WHITE,
        TWO_D10,
        THREE_D10,
        D10_AND_D6,
    )
}


class Risk(Struct, frozen=True):
    """A runner's try for one more base."""

    runner: int  # The base that he started the play on.
    base: int  # The one that he would try for.
    outs: int  # Counting any made earlier in the play.
    chance: float  # That he is safe.


class Decision(Struct, frozen=True, omit_defaults=True):
    """A choice for a manager in the middle of a play. The first option is the safe one."""

    name: str
    home: bool
    options: tuple[str, ...]
    risk: Risk | None = None  # What the last option would run.


THROW = "throw"  # The name of the defense's decision on a runner's try.
COACH = "coach"  # The option that leaves a decision to the dice.


def first_option(decision: Decision) -> str:
    return decision.options[0]


class Term(NamedTuple):
    """One part of a roll, or of the limit that it is compared with."""

    amount: int
    what: str  # Its key in `assets/explanations`.
    whose: int = 0  # A fielder's position or a runner's base, where the words name one.


AT_LEAST, AT_MOST = "at_least", "at_most"  # The terms that give a limit its bounds.


class Dice:
    """Answers rule code from a seeded stream, one `random()` a throw, and remembers nothing.

    Subclasses record the answers, script them or ask a person. The play is the same for all.
    """

    face_to_face = False  # Whether people manage both sides. Some rules are for solitaire only.

    def __init__(
        self, random: Callable[[], float], decide: Callable[[Decision], str] = first_option
    ) -> None:
        self._random = random
        self._decide = decide
        # If explanations are not kept, then neither are notes, and rules can skip both.
        self.takes_notes = type(self).explain is not Dice.explain

    def throw(self, name: str, dice_set: DiceSet) -> int:
        return floor(self._random() * dice_set.sides) + 1

    def choose(self, decision: Decision) -> str:
        return self._decide(decision)

    def explain(self, reading: str, figure: int = 0) -> None:
        """Note what the last answer meant: a reading from the charts, and the rating it met."""

    # Notes are never saved. They are taken when a play is run again to be explained, and the
    # terms and the row belong to the next `explain` or `note`.

    def note(self, what: str, whose: int = 0, figure: int = 0) -> None:
        """A step that has no reading of its own."""

    def note_roll(self, amount: int, what: str, whose: int = 0) -> None:
        """The die that is read, if it is not the whole last throw; or a modifier to it."""

    def note_limit(self, amount: int, what: str, whose: int = 0) -> None:
        """The rating that the roll is compared with; or a modifier to it, or a bound."""

    def note_row(self, column: Sequence[str], roll: int) -> None:
        """The chart's column that the roll, with its modifiers, is read in."""


def stream(seed: int, thrown: int = 0) -> Callable[[], float]:
    """A game's dice stream, wound on past the throws already made."""
    random = Random(seed).random
    for _ in range(thrown):
        random()
    return random


def derive_seed(*parts: int | str) -> int:
    """An independent seed for one game of many. It fits a TOML integer."""
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:7], "big")
