"""What happened on one play: who went where, and who handled the ball.

A play names bases and positions, never players, so rulebooks build each one once and share it.
"""

from enum import StrEnum, auto
from itertools import takewhile
from typing import Annotated

from msgspec import Meta, Struct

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
        return self in _TIRED

    @property
    def is_closing(self) -> bool:
        return self in _CLOSING


_TIRED = (FatigueResult.TIRED, FatigueResult.CLOSING_TIRED, FatigueResult.PAST_STAMINA)
_CLOSING = (FatigueResult.CLOSING, FatigueResult.CLOSING_TIRED)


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


_Base = Annotated[int, Meta(ge=BATTER, lt=HOME)]
_Position = Annotated[int, Meta(ge=1, le=9)]
_Number = Annotated[int, Meta(ge=0)]


class Official(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a play of a real game was scored. A run is known by the base that its runner left.

    A pitcher is numbered by his turn on the mound and a batter by his arrival in the game, each
    from 1, so that 0 is nobody.
    """

    event: Annotated[str, Meta(pattern=r"^[-+A-Z0-9()/.;]*$")] = ""  # As Retrosheet writes it.
    batted_in: tuple[_Base, ...] = ()
    unearned: tuple[_Base, ...] = ()
    unearned_for_team: tuple[_Base, ...] = ()  # But earned for a reliever.
    more_errors: tuple[_Position, ...] = ()  # Besides the one that the play has.
    more_assists: tuple[_Position, ...] = ()  # On throws that an error spoiled.
    wild_pitch: bool = False  # On a play that is something else too, such as a strikeout.
    passed_ball: bool = False
    sacrifice_fly: bool = False
    grounded_into_two: bool = False
    walked_by: _Number = 0  # Rule 9.16(h): a pitcher who left when he was behind in the count.
    struck_out: _Number = 0  # Rule 9.15(b): a batter who left with two strikes.
    charged_to: tuple[_Number, ...] = ()  # A new pitcher for the runner on each base, from first.
    is_last: bool = False  # The game ended here, even if it was cut short or tied.
    decisions: tuple[_Number, _Number, _Number] | None = None  # The win, the loss and the save.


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
    official: Official | None = None  # Only a play of a real game has this.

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
    def errors(self) -> tuple[int, ...]:
        """Every position charged with one. Only a real play has more than one."""
        more = self.official.more_errors if self.official else ()
        return (self.error, *more) if self.error else ()

    @property
    def has_wild_pitch(self) -> bool:
        return self.event is Event.WILD_PITCH or bool(self.official and self.official.wild_pitch)

    @property
    def has_passed_ball(self) -> bool:
        return self.event is Event.PASSED_BALL or bool(self.official and self.official.passed_ball)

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
