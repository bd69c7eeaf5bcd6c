"""The calls that both three-dice games share, and the steps that each supplies for itself."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from typing_extensions import TypeVar

from engine.baseball import common_plays
from engine.baseball.field import LOADED, ON_FIRST, ON_THIRD, occupied
from engine.baseball.game import Game
from engine.baseball.log import STEALS_FROM, Call, Depth, TagUp
from engine.baseball.play import Ball, Event, Play
from engine.dice import AT_LEAST, D20, LINES, Dice
from engine.rulebooks.charts import Charts
from engine.rulebooks.rules import Options
from engine.rulebooks.three_dice.batted_balls import BattedBallRules
from engine.rulebooks.three_dice.mishaps import MishapRules
from engine.rulebooks.three_dice.swing import (
    CHART_DIE,
    DOUBLE_PLAY,
    POSSIBLE_INTERFERENCE,
    SURE_DOUBLE_PLAY,
    Swing,
)

CHART_PATHS = tuple(
    f"three_dice/{name}"
    for name in (
        "second_roll", "ground_balls", "double_plays", "range", "advancing", "sacrifice_fly",
        "hit_and_run", "bunts", "infield_in", "injuries", "rare_plays",
    )
)  # fmt: skip

HARD_PITCH = "missed_pitch"  # As the hit-and-run chart, and so a saved game, spells it.

_SWING = Call.SWING
_DEPTHS, _TAG_UPS = tuple(Depth), tuple(TagUp)
BattingT = TypeVar("BattingT", default=Any)
PitchingT = TypeVar("PitchingT", default=Any)


_BUNTED_FOUL = Play(Event.FOUL, ball=Ball.BUNT)


class ThreeDiceRules(BattedBallRules, MishapRules, Generic[BattingT, PitchingT]):
    """Generic in the batting and pitching lines of a game's cards."""

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        self.bunt_fielders = self.fielders.by_green("bunts", "fielder")
        self.bunts_that_work = _share_of_sacrifices(charts)

    def play(self, game: Game, call: Call, dice: Dice) -> Play:
        swing = Swing(game, dice, game.batter.player.bats_left_against(game.fielding.outing.player))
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
    def lines(self, swing: Swing) -> tuple[BattingT, PitchingT]:
        """The parts of the batter's and the pitcher's cards that are in play."""

    @abstractmethod
    def battery(self, swing: Swing, signal: str) -> Play | None:
        """A possible balk, wild pitch, passed ball or pick-off."""

    @abstractmethod
    def second_roll(self, swing: Swing, batting: BattingT, pitching: PitchingT) -> Play: ...

    @abstractmethod
    def steal_rating(self, swing: Swing, base: int, lines: int) -> int:
        """The last throw on which the runner from this base is safe."""

    def fatigue(self, swing: Swing, rating: str) -> int:
        """How far tiredness has moved one of the pitcher's ratings in `lines`."""
        return 0

    def threatens_double_play(self, swing: Swing, signal: str, runners: bool, last: int) -> bool:
        """Whether a signal holds, given the `runners` it needs and the team's `last` throw."""
        dice = swing.dice
        if not runners or swing.game.outs == 2 or swing.going:
            dice.explain("no_effect")
            return False
        if signal != SURE_DOUBLE_PLAY:
            dice.note_limit(last, "double_play_range")
            if swing.first > last:
                dice.explain("past_double_play_range", last)
                return False
        dice.explain(DOUBLE_PLAY)
        return True

    def stroke(self, swing: Swing) -> str:
        """How the batter meets the pitch, with the runners going."""
        return swing.read(self.charts.column("hit_and_run", "swing"), swing.chart_die(), CHART_DIE)

    def misses(self, swing: Swing, strikeouts_from: int) -> bool:
        """Whether a 2nd Roll that is no hit misses a hard pitch, with the runners going.

        A miss is strike three. If he stayed at bat, it would be a second chance in place of an out.
        """
        dice, lines = swing.dice, self.charts.numbers("hit_and_run")["miss_lines"]
        missed = swing.line >= strikeouts_from + lines
        dice.note_roll(swing.line, "line")
        if strikeouts_from <= LINES:
            dice.note_limit(strikeouts_from, "misses")
            dice.note_limit(lines, "hard_pitch")
        else:  # There is no strikeout range to show it counted from.
            dice.note_limit(strikeouts_from + lines, "misses")
        dice.note_limit(1, AT_LEAST)
        dice.note("swing_and_miss" if missed else "makes_contact")
        return missed

    def forced_steal(self, swing: Swing) -> Play:
        """The batter has missed, and left the runners who were going on their own."""
        return self.steal(swing, swing.going, self.charts.numbers("hit_and_run")["steal_lines"])

    def interferes(self, swing: Swing) -> bool:
        """Whether a strikeout is catcher's interference instead."""
        return swing.signal == POSSIBLE_INTERFERENCE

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
        return _DEPTHS if game.bases >= ON_THIRD and game.outs < 2 else ()

    def tag_ups(self, game: Game) -> Sequence[TagUp]:
        return _TAG_UPS if game.bases > ON_FIRST and game.outs < 2 else ()

    def bunt_modifier(self, swing: Swing) -> int:
        game, numbers = swing.game, self.charts.numbers("bunts")
        modifier = 0
        if game.batter.player.offense.bunting == "B":
            modifier += numbers["B_bunter"]
            swing.dice.note_roll(numbers["B_bunter"], "B_bunter")
        if game.depth is not Depth.BACK:
            modifier += numbers["infield_in"]
            swing.dice.note_roll(numbers["infield_in"], "infield_in")
        return modifier

    def bunt(self, swing: Swing) -> Play:
        """Read a bunt from the 2nd Roll. With a runner on third it is a squeeze."""
        game = swing.game
        bases, runners = game.bases, occupied(game.bases)
        fielder = swing.fielder_in(self.bunt_fielders)
        column = self.charts.column("bunts", "squeeze" if bases & ON_THIRD else "sacrifice")
        roll = swing.chart_die()
        result = swing.read(column, roll, CHART_DIE, 0 if roll == 1 else self.bunt_modifier(swing))
        fast = game.batter.player.offense.speed in ("SUP", "AAR")
        if roll == 1:
            swing.dice.note("natural_one")
        if result == "bunt_beaten_out":
            swing.dice.note("beats_out_bunt" if fast else "too_slow_for_bunt")
        if result == "bunt_single" or (result == "bunt_beaten_out" and fast):
            return common_plays.plain_hit(1, Ball.BUNT, fielder, bases)
        match result:
            case "bunt_lead_runner_out" | "bunt_double_play":
                both = result == "bunt_double_play"
                return common_plays.runner_out(runners[0], fielder, bases, both, Ball.BUNT)
            case "bunt_popped":
                return common_plays.caught(Ball.BUNT_POP, fielder)
            case "bunt_popped_into_two":
                return common_plays.doubled_off(Ball.BUNT_POP, fielder, runners[:1])
            case "bunt_missed":
                return self.steal(swing, runners[:1])
            case "bunt_foul" if _BUNTED_FOUL not in game.at_bat:
                return _BUNTED_FOUL
            case "bunt_foul":
                swing.dice.note("second_foul_bunt")
                return common_plays.STRUCK_OUT_BUNTING
            case "bunt_strikeout":
                return common_plays.STRUCK_OUT_BUNTING
        if self.makes_error(swing, fielder):
            return common_plays.sacrifice_with_error(fielder, bases)
        return common_plays.sacrifice(fielder, bases)


def bunt_results(charts: Charts) -> list[str]:
    """What each face of the d20 gives an A bunter, and then a B bunter, trying to sacrifice."""
    column = charts.column("bunts", "sacrifice")
    results = []
    for modifier in (0, charts.numbers("bunts")["B_bunter"]):
        rolls = [1, *(roll + modifier for roll in range(2, D20.sides + 1))]
        results += [column[max(1, min(roll, len(column) - 1))] for roll in rolls]
    return results


def _share_of_sacrifices(charts: Charts) -> float:
    """For a bunter of ordinary speed."""
    results = bunt_results(charts)
    return (results.count("bunt_sacrifice") + results.count("bunt_beaten_out")) / len(results)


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
    base = STEALS_FROM.get(call)
    return (base,) if base and base in runners and base + 1 not in runners else ()
