"""Injuries and rare plays, which are added to a play without changing its result."""

from msgspec.structs import replace

from engine.baseball.field import (
    BATTER,
    FIRST,
    FIRST_BASEMAN,
    HOME,
    LEFT_FIELDER,
    PITCHER,
    SECOND_BASEMAN,
    SHORTSTOP,
)
from engine.baseball.play import Ball, Event, Injury, MoveKind, Play
from engine.dice import D6, D20, THREE_DICE, colors_of
from engine.rulebooks.rules import Rules
from engine.rulebooks.three_dice.swing import Swing

MISHAP_SIGNALS = frozenset({
    "injury_on_double", "injury_on_triple", "injury_at_second", "injury_at_plate", "injury_on_foul",
    "injury_on_deep_fly", "injury_on_infield_hit", "injury_to_pitcher", "rare_play",
})  # fmt: skip
_LASTING = ("out_for_days", "out_for_weeks", "out_for_a_month")


class MishapRules(Rules):
    def is_mishap_off(self, signal: str) -> bool:
        """Whether an option silences a signal of the 1st Roll."""
        if signal == "rare_play":
            return self.options["rare_plays"] == "off"
        return signal in MISHAP_SIGNALS and self.options["injuries"] == "off"

    def with_mishap(self, swing: Swing, play: Play) -> Play:
        if swing.signal == "rare_play":
            return self.with_rare_play(swing, play)
        return self.with_injury(swing, play)

    def with_rare_play(self, swing: Swing, play: Play) -> Play:
        column = self.charts.column("rare_plays", "event")
        event = column[swing.dice.throw("rare_play", D20)]
        swing.dice.note("rare_play_thrown")
        swing.dice.note(event)
        return replace(play, note=event)

    def with_injury(self, swing: Swing, play: Play) -> Play:
        """Hurt whoever the 1st Roll's signal names, if the play turned out that way."""
        victim = _victim(swing.signal, swing.game.as_scored(play), swing.game.outs)
        if victim is None:
            return play
        dice = swing.dice
        dice.note("injured")
        length = swing.read(self.charts.column("injuries", "length"), dice.throw("injury", D20))
        games = 0
        if self.options["injuries"] == "lasting" and length in _LASTING:
            if length == "out_for_days":
                games = dice.throw("games", D6)
            else:
                games = sum(colors_of(dice.throw("games", THREE_DICE)))
            if length == "out_for_a_month":
                games += max(0, self.charts.numbers("injuries")["month_in_games"])
            dice.explain("games_missed", games)
        stays_in = length == "shaken_up" and self.plays_on_when_shaken_up()
        if length == "shaken_up" and not stays_in:
            dice.note("must_be_replaced")
        return replace(play, injury=replace(victim, leaves=not stays_in, games=games))

    def plays_on_when_shaken_up(self) -> bool:
        return True


def _victim(signal: str, play: Play, outs: int) -> Injury | None:
    runners = [move for move in play.moves if move.start != BATTER]
    is_out = play.event in (Event.OUT, Event.SACRIFICE)
    match signal:
        case "injury_on_double" if play.event is Event.DOUBLE:
            return Injury(SECOND_BASEMAN if play.fielder == LEFT_FIELDER else SHORTSTOP)
        case "injury_on_triple" if play.event is Event.TRIPLE and runners:
            return Injury(base=min(move.start for move in runners))
        case "injury_at_second":
            forced = [move for move in runners if move.out and move.how is MoveKind.FORCED]
            return next((Injury(base=FIRST) for move in forced if move.start == FIRST), None)
        case "injury_at_plate":
            tagged = [move for move in runners if move.out and move.how is not MoveKind.FORCED]
            return next((Injury(base=move.start) for move in tagged if move.end == HOME), None)
        case "injury_on_foul" if is_out and play.ball is Ball.FOUL_POP:
            return Injury(play.fielder)
        case "injury_on_deep_fly" if is_out and play.ball is Ball.DEEP_FLY:
            return Injury(play.fielder)
        case "injury_on_infield_hit" if play.hit_bases and play.fielder < LEFT_FIELDER:
            return Injury(base=BATTER) if outs < 2 or play.fielder == FIRST_BASEMAN else None
        case "injury_to_pitcher" if is_out and play.fielder == PITCHER:
            return Injury(PITCHER)
    return None
