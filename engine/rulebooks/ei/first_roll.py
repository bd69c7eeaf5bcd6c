"""The First Roll: walks, the battery's mishaps, and signals for the Second Roll."""

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import CATCHER, FIRST, ON_FIRST, ON_SECOND, PITCHER, occupied
from engine.baseball.play import Event, Injury, Play
from engine.dice import D6, THREE_DICE
from engine.rulebooks.charts import Charts
from engine.rulebooks.ei.cards import WIDEST_WALK_RANGE, TeamCard
from engine.rulebooks.ei.stealing import Stealing
from engine.rulebooks.rulebook import Options
from engine.rulebooks.three_dice.field import DOUBLE_PLAY, DOUBLE_PLAY_SIGNALS, SURE_DOUBLE_PLAY
from engine.rulebooks.three_dice.swing import Swing

BATTERY_SIGNALS = frozenset({
    "possible_pickoff", "wild_pitch", "possible_wild_pitch", "possible_passed_ball",
    "possible_balk",
})  # fmt: skip


class FirstRoll(Stealing):
    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        numbers = charts.numbers("ei_first_roll")
        self._walk_marks = {
            "PW": (numbers["batter_PW"], "plus_walks"),
            "MW": (numbers["batter_MW"], "minus_walks"),
        }
        if options["batter_walks"] == "off":
            self._walk_marks.clear()

    def first_roll(self, swing: Swing) -> Play | None:
        """Throw the First Roll. Return the play if that settles it; else leave any signal."""
        swing.first = swing.dice.throw("first", THREE_DICE)
        signal = self.signals[swing.first]
        if signal == "possible_error":
            swing.signal = self.error_signal(swing)
        elif signal == "possible_walk":
            return self.walk(swing)
        elif signal in DOUBLE_PLAY_SIGNALS:
            swing.signal = self.double_play_signal(swing, signal)
        elif signal in BATTERY_SIGNALS:
            return self.battery(swing, signal)
        elif signal == "possible_hit_batter":
            return self.hit_batter(swing)
        elif signal == "automatic_steal":
            return self.automatic_steal(swing)
        else:
            swing.signal = signal
            swing.dice.explain(signal)
        return None

    def walk(self, swing: Swing) -> Play | None:
        game, dice = swing.game, swing.dice
        batting, pitching = self.lines(swing)
        rating = pitching.walks
        if mark := self._walk_marks.get(batting.walks):
            lines, reading = mark
            dice.explain(reading)
            rating = min(WIDEST_WALK_RANGE, rating + lines)
        if swing.first > rating:
            dice.explain("no_walk")
            return None
        dice.explain("walk_range", rating)
        return common_plays.free_pass(Event.WALK, game.bases)

    def hit_batter(self, swing: Swing) -> Play | None:
        game = swing.game
        same_hand = swing.lefty == (game.fielding.outing.player.throws == "L")
        if not same_hand and game.outs < 2:
            swing.dice.explain("no_effect")
            return None
        swing.dice.explain("hit_by_pitch")
        play = common_plays.free_pass(Event.HIT_BY_PITCH, game.bases)
        leaves = same_hand and self.options["hit_batters"] == "leave"
        return replace(play, injury=Injury()) if leaves else play

    def battery(self, swing: Swing, signal: str) -> Play | None:
        """A possible pick-off, balk, wild pitch or passed ball."""
        game, dice = swing.game, swing.dice
        speeds = {game.runner(base).player.offense.speed for base in occupied(game.bases)}
        if not speeds or (signal == "possible_balk" and speeds.isdisjoint(("SUP", "AAR"))):
            dice.explain("no_effect")
            return None
        if signal == "possible_pickoff":
            dice.explain(signal)
            return self.pickoff(swing)
        may_block = signal in ("possible_wild_pitch", "possible_passed_ball")
        if may_block and self.glove(swing, CATCHER).range == "SD":
            dice.explain("blocked")
            return None
        event = Event(signal.removeprefix("possible_"))
        dice.explain(event.value)
        return common_plays.runners_up(event, game.bases)

    def pickoff(self, swing: Swing) -> Play | None:
        game = swing.game
        hand = "left_hander" if game.fielding.outing.player.throws == "L" else "right_hander"
        match swing.read(self.charts.column("ei_pickoffs", hand), swing.dice.throw("pickoff", D6)):
            case "picked_off":
                return common_plays.picked_off(occupied(game.bases)[0], PITCHER)
            case "wild_pickoff":
                return common_plays.runners_up(Event.PICKOFF, game.bases, PITCHER)
        return None

    def automatic_steal(self, swing: Swing) -> Play | None:
        when = self.options["automatic_steals"]
        applies = when == "always" or (when == "solitaire" and not swing.dice.face_to_face)
        if not applies or swing.game.bases & (ON_FIRST + ON_SECOND) != ON_FIRST:
            swing.dice.explain("no_effect")
            return None
        swing.dice.explain("runner_goes")
        return self.steal_throw(swing, (FIRST,))

    def double_play_signal(self, swing: Swing, signal: str) -> str:
        game = swing.game
        fits = game.bases if signal == "double_play_anywhere" else game.bases == ON_FIRST
        if not fits or game.outs == 2 or swing.going:
            swing.dice.explain("no_effect")
            return ""
        team: TeamCard = game.fielding.team.card
        if signal != SURE_DOUBLE_PLAY and swing.first > team.double_plays:
            swing.dice.explain("past_double_play_range")
            return ""
        swing.dice.explain(DOUBLE_PLAY)
        return DOUBLE_PLAY
