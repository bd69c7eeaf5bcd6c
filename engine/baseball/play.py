"""What happened on one play: who went where, and who handled the ball.

A play names bases and positions, never players, so rulebooks build each one once and share it.
"""

from enum import StrEnum, auto
from itertools import takewhile

from msgspec import Struct

from engine.baseball.field import BATTER, FIRST, HOME


class Event(StrEnum):
    SINGLE = auto()
    DOUBLE = auto()
    TRIPLE = auto()
    HOME_RUN = auto()
    WALK = auto()
    INTENTIONAL_WALK = auto()
    HIT_BY_PITCH = auto()
    INTERFERENCE = auto()
    STRIKEOUT = auto()
    OUT = auto()  # Any ball in play that puts someone out, a fielder's choice included.
    SACRIFICE = auto()
    ERROR = auto()
    # After these the same batter is still up.
    STEAL = auto()
    PICKOFF = auto()
    WILD_PITCH = auto()
    PASSED_BALL = auto()
    BALK = auto()
    FOUL = auto()
    NO_PLAY = auto()

    @property
    def ends_turn(self) -> bool:
        return self in _TURN_ENDERS


_TURN_ENDERS = frozenset(takewhile(lambda event: event is not Event.STEAL, Event))
HITS = (Event.SINGLE, Event.DOUBLE, Event.TRIPLE, Event.HOME_RUN)
CALLED_OFF = "called_off"  # The note on a play whose call was never carried out.
LEADS = GOOD_LEAD, POOR_LEAD = "good_lead", "poor_lead"  # The notes on a runner's try for one.


class Ball(StrEnum):
    """How the ball came off the bat."""

    NONE = ""
    GROUNDER = auto()
    LINER = auto()
    POP = auto()
    FOUL_POP = auto()
    FLY = auto()
    DEEP_FLY = auto()
    ROBBED = auto()  # A home run, brought back from over the fence.
    GROUND_RULE = auto()  # It bounced out of play.
    BUNT = auto()
    BUNT_POP = auto()


ON_THE_GROUND = (Ball.GROUNDER, Ball.BUNT)


class MoveKind(StrEnum):
    """What the scorer must know about a runner's move, beyond where it ended."""

    RUNNING = ""
    FORCED = auto()
    STEALING = auto()
    PICKED_OFF = auto()
    DOUBLED_OFF = auto()


class FatigueResult(StrEnum):
    """How the pitcher came out of a test for fatigue, in a game that has one."""

    UNTESTED = ""
    FRESH = auto()
    TIRED = auto()
    CLOSING = auto()  # Fresh, but on the short stamina of a save situation.
    CLOSING_TIRED = auto()
    PAST_STAMINA = auto()  # Tired by the count of his batters, with no test.

    @property
    def is_tired(self) -> bool:
        return self in (
            FatigueResult.TIRED,
            FatigueResult.CLOSING_TIRED,
            FatigueResult.PAST_STAMINA,
        )

    @property
    def is_closing(self) -> bool:
        return self in (FatigueResult.CLOSING, FatigueResult.CLOSING_TIRED)


class Move(Struct, frozen=True, cache_hash=True):
    """One runner's part in a play. A runner who stays where he is has none."""

    start: int
    end: int  # Where he stopped, or where he was put out.
    out: bool = False
    fielders: tuple[int, ...] = ()  # Who handled the ball; the last made the putout.
    how: MoveKind = MoveKind.RUNNING
    aided: int = 0  # How many of these bases he owes to an error.

    @property
    def scores(self) -> bool:
        return self.end == HOME and not self.out

    @property
    def is_caught_stealing(self) -> bool:
        """A runner who is out further on has stolen his base first (Rule 9.07(a))."""
        return self.how is MoveKind.STEALING and self.out and self.end == self.start + 1


class Injury(Struct, frozen=True):
    """A fielder, by position; or else the batter or a runner, by the base that he started from."""

    position: int = 0
    base: int = BATTER
    leaves: bool = True
    games: int = 0  # Further games that he will miss.


class Play(Struct, frozen=True, cache_hash=True):
    event: Event
    moves: tuple[Move, ...] = ()  # In the order that they ended, which decides if a run counts.
    ball: Ball = Ball.NONE
    fielder: int = 0  # Who fielded the ball first.
    error: int = 0  # The position charged with one.
    saved_by_error: int | None = None  # The base of the man whom that error saved from being out.
    injury: Injury | None = None
    note: str = ""  # A reading from the charts that is worth telling, such as a rain delay.
    form: FatigueResult = FatigueResult.UNTESTED  # If the pitcher was tested just before this play.

    @property
    def batter(self) -> Move | None:
        """The batter's move, if the play ended his turn."""
        return self.move_from(BATTER)

    @property
    def retires_batter(self) -> bool:
        """Whether the batter was put out without reaching first."""
        return self.batter is not None and self.batter.out and self.batter.end == FIRST

    @property
    def hit_bases(self) -> int:
        return HITS.index(self.event) + 1 if self.event in HITS else 0

    @property
    def outs(self) -> int:
        return sum(move.out for move in self.moves)

    @property
    def runs(self) -> int:
        return sum(move.scores for move in self.moves)

    def move_from(self, base: int) -> Move | None:
        for move in self.moves:
            if move.start == base:
                return move
        return None
