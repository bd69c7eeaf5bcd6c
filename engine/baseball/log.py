"""The steps of a game's log. With the two lineups they are the whole game."""

from enum import StrEnum, auto
from typing import Literal, TypeGuard

from msgspec import Struct

from engine.baseball.field import BATTER, FIRST, SECOND, THIRD
from engine.baseball.play import Play
from engine.baseball.team import Player


class Call(StrEnum):
    """What a manager asks for on the next play."""

    SWING = auto()
    GREEN_LIGHT = auto()  # Swing away, unless the runner's Go rating sends him first.
    HIT_AND_RUN = auto()
    BUNT = auto()
    SQUEEZE = auto()
    STEAL_SECOND = auto()
    STEAL_THIRD = auto()
    STEAL_HOME = auto()
    DOUBLE_STEAL = auto()
    TRIPLE_STEAL = auto()
    GOOD_LEAD = auto()  # The runner tries for one, before the real call.
    INTENTIONAL_WALK = auto()  # The one call that belongs to the side in the field.
    FATIGUE_TEST = auto()  # Nobody's choice: the rules call for it, before a pitch.


# The calls that send one runner, and the base that he starts from.
STEALS_FROM = {Call.STEAL_SECOND: FIRST, Call.STEAL_THIRD: SECOND, Call.STEAL_HOME: THIRD}


class Depth(StrEnum):
    """Where the infield plays. It drops back for each new batter, and when runners move."""

    BACK = auto()
    HALF_WAY = auto()
    IN = auto()


class TagUp(StrEnum):
    """The standing order for runners on a fly ball."""

    SEND = auto()
    DEEP_ONLY = auto()
    HOLD = auto()


class Guard(StrEnum):
    """A standing order against steals and bunts, in the games that have one."""

    HOLD_RUNNER = auto()
    PLAY_BEHIND = auto()
    CORNERS_IN = auto()
    CORNERS_BACK = auto()


class Answer(Struct, frozen=True):
    """One throw or mid-play choice, with the question that it answered and what it meant."""

    question: str
    dice_set: str  # Empty for a choice.
    text: str
    source: Literal["stream", "person", "computer"] = "stream"
    readings: tuple[tuple[str, int], ...] = ()


class Overrule(Struct, frozen=True):
    """What a person overruled on a play. A run is known by the base that its runner started on."""

    was: Play | None = None  # The play that the dice gave, if he changed it.
    batted_in: dict[int, bool] = {}
    earned: dict[int, bool] = {}
    # On the last play: the `win`, `loss` or `save`, for a side's pitchers from 1; or 0 for no save.
    pitchers: dict[str, int] = {}


class Turn(Struct, frozen=True, gc=False):
    """A play, with the call and the dice that made it."""

    call: Call
    play: Play
    answers: tuple[Answer, ...] = ()
    overrule: Overrule | None = None


class Order(Struct, frozen=True):
    """An instruction that stands until it is changed."""

    home: bool
    order: Depth | TagUp | Guard


class Assignment(Struct, frozen=True):
    player: Player
    slot: int  # 0 to 8 in the batting order; `NOT_BATTING` for a pitcher with a designated hitter.
    position: int


class Change(Struct, frozen=True):
    """Substitutions and moves in the field that are made together, such as a double switch."""

    home: bool
    assignments: tuple[Assignment, ...]
    is_real: bool = False  # A real game's, which an injury or the other side's leave may excuse.


class OutOfTurn(Struct, frozen=True):
    """In a real game, a man from the batting order bats out of turn, or runs for a teammate."""

    home: bool
    slot: int
    base: int = BATTER


NOT_BATTING = 9

Step = Turn | Order | Change | OutOfTurn


def is_play(step: Step) -> TypeGuard[Turn]:
    """Whether a step is a turn in which anything could happen on the field."""
    return isinstance(step, Turn) and step.call is not Call.FATIGUE_TEST


def is_real(step: Step) -> bool:
    """Whether a step is one of a real game's own."""
    if isinstance(step, Turn):
        return step.play.official is not None
    return step.is_real if isinstance(step, Change) else isinstance(step, OutOfTurn)
