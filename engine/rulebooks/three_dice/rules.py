"""The shared charts put together, and the calls that they allow."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from engine.baseball import common_plays
from engine.baseball.field import FIRST, LOADED, ON_FIRST, ON_THIRD, SECOND, THIRD, occupied
from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, TagUp
from engine.baseball.play import Event, Play
from engine.dice import Dice
from engine.rulebooks.three_dice.bunts import Bunts
from engine.rulebooks.three_dice.mishaps import Mishaps
from engine.rulebooks.three_dice.outs import Outs
from engine.rulebooks.three_dice.swing import Swing

CHART_PATHS = tuple(
    f"three_dice/{name}"
    for name in (
        "second_roll", "ground_balls", "double_plays", "range", "advancing", "sacrifice_fly",
        "hit_and_run", "bunts", "infield_in", "injuries", "rare_plays",
    )
)  # fmt: skip

_SWING = Call.SWING


class ThreeDiceRules(Outs, Bunts, Mishaps):
    def play(self, game: Game, call: Call, dice: Dice) -> Play:
        swing = Swing(game, dice)
        return self.swing_away(swing) if call is _SWING else self.special_call(swing, call)

    def special_call(self, swing: Swing, call: Call) -> Play:
        match call:
            case Call.INTENTIONAL_WALK:
                return common_plays.free_pass(Event.INTENTIONAL_WALK, swing.game.bases)
            case Call.HIT_AND_RUN:
                return self.hit_and_run(swing)
            case Call.BUNT | Call.SQUEEZE:
                return self.square_to_bunt(swing)
        return self.steal(swing, stealers(call, swing.game.bases))

    @abstractmethod
    def swing_away(self, swing: Swing) -> Play: ...

    @abstractmethod
    def hit_and_run(self, swing: Swing) -> Play: ...

    @abstractmethod
    def square_to_bunt(self, swing: Swing) -> Play: ...

    @abstractmethod
    def lines(self, swing: Swing) -> tuple[Any, Any]:
        """The parts of the batter's and the pitcher's cards that are in play."""

    @abstractmethod
    def battery(self, swing: Swing, signal: str) -> Play | None:
        """A possible balk, wild pitch, passed ball or pick-off."""

    @abstractmethod
    def second_roll(self, swing: Swing, batting: Any, pitching: Any) -> Play: ...

    @abstractmethod
    def steal_rating(self, swing: Swing, base: int, lines: int) -> int:
        """The last throw on which the runner from this base is safe."""

    def stroke(self, swing: Swing) -> str:
        """How the batter meets the pitch, with the runners going."""
        return swing.read(self.charts.column("hit_and_run", "swing"), swing.chart_die())

    def forced_steal(self, swing: Swing) -> Play:
        """The batter has missed, and left the runners who were going on their own."""
        return self.steal(swing, swing.going, self.charts.numbers("hit_and_run")["steal_lines"])

    def interferes(self, swing: Swing) -> bool:
        """Whether a strikeout is catcher's interference instead."""
        return swing.signal == "possible_interference"

    def strikeout(self, swing: Swing) -> Play:
        if swing.signal and self.interferes(swing):
            swing.dice.explain("interfered")
            return common_plays.free_pass(Event.INTERFERENCE, swing.game.bases)
        return self.strike_three(swing) if swing.going else common_plays.STRIKEOUT

    def strike_three(self, swing: Swing) -> Play:
        """A strikeout with the runners going, who must steal unless it ends the inning."""
        if swing.game.outs < 2:
            return common_plays.strikeout_and(self.forced_steal(swing))
        return common_plays.STRIKEOUT

    def allows(self, game: Game, call: Call) -> bool:
        bases = game.bases
        match call:
            case Call.SWING | Call.INTENTIONAL_WALK:
                return True
            case Call.HIT_AND_RUN:
                return bool(bases & ON_FIRST) and bases != LOADED
            case Call.BUNT:
                return 0 < bases < ON_THIRD and game.outs < 2
            case Call.SQUEEZE:
                return bases >= ON_THIRD and game.outs < 2
        runners = stealers(call, bases)
        return bool(runners) and self.may_steal(game, runners[0])

    def may_steal(self, game: Game, base: int) -> bool:
        """Whether the runner on this base may lead a steal."""
        return True

    def depths(self, game: Game) -> Sequence[Depth]:
        return tuple(Depth) if game.bases >= ON_THIRD and game.outs < 2 else ()

    def tag_ups(self, game: Game) -> Sequence[TagUp]:
        return tuple(TagUp) if game.bases > ON_FIRST and game.outs < 2 else ()


def stealers(call: Call, bases: int) -> tuple[int, ...]:
    """The runners whom a call sends, the lead runner first; none if it does not fit the bases.

    >>> stealers(Call.DOUBLE_STEAL, LOADED), stealers(Call.STEAL_SECOND, LOADED)
    ((3, 2), ())
    """
    runners = occupied(bases)
    if call is Call.DOUBLE_STEAL:
        return runners[:2] if len(runners) >= 2 else ()
    if call is Call.TRIPLE_STEAL:
        return runners if bases == LOADED else ()
    base = {Call.STEAL_SECOND: FIRST, Call.STEAL_THIRD: SECOND, Call.STEAL_HOME: THIRD}.get(call)
    return (base,) if base and base in runners and base + 1 not in runners else ()
