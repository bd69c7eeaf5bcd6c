"""What the two house hit-and-run plays share."""

from abc import abstractmethod

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import CATCHER, HOME, ON_THIRD, PITCHER, THIRD, forced
from engine.baseball.play import Event, Move, MoveKind, Play
from engine.baseball.team import Player
from engine.dice import D6
from engine.rulebooks.house import grades
from engine.rulebooks.house.runner_attempts import RunnerAttempt, RunnerAttempts
from engine.rulebooks.three_dice.swing import Swing


class HouseHitAndRun(RunnerAttempts):
    """The runners are sent before any dice are thrown, in Extra Innings too."""

    guide = "house/hit_and_run"

    def running_ratings(self, player: Player) -> dict[str, object]:
        ratings = super().running_ratings(player)
        if player.plays(CATCHER):  # Extra Innings' own card gives only an outfielder an arm.
            ratings[grades.CATCHERS_ARM] = player.glove_at[CATCHER].arm
        return ratings

    def hit_and_run(self, swing: Swing) -> Play:
        swing.going = forced(swing.game.bases)
        return self.pitch_to_runners(swing)

    def pitch_to_runners(self, swing: Swing) -> Play:
        return self.swing_away(swing)

    def fouled_off_last_pitch(self, swing: Swing) -> bool:
        """Whether the last pitch was fouled off. A miss always empties first base."""
        pitches = [play for play in swing.game.at_bat if play.event is not Event.NO_PLAY]
        return any(play.event is Event.FOUL and not play.error for play in pitches[-1:])

    def foul(self, swing: Swing) -> Play:
        return self.second_strike(swing) if self.fouled_off_last_pitch(swing) else common_plays.FOUL

    def second_strike(self, swing: Swing) -> Play:
        swing.dice.explain("second_in_a_row")
        return self.strike_three(swing)

    def pitch_in_the_dirt(self, swing: Swing, event: Event | None) -> Play:
        """A stolen base; and if the pitch gets away, as `event`, perhaps one base more."""
        steal = common_plays.stolen(swing.going)
        if event is None:
            return steal
        play = with_runner_on_third(steal, swing.game.bases, event)
        if swing.game.is_walk_off(play):
            return play
        lowest = self.charts.numbers("extra_base")["carom_from"]
        rolls_away = swing.dice.throw("carom", D6) >= lowest
        swing.dice.note_limit(lowest, "carom")
        swing.dice.explain("rolls_away" if rolls_away else "stays_close")
        attempts = [self.attempt_on_loose_pitch(swing, base) for base in swing.going]
        if not rolls_away or not self.sends(swing, attempts[0]):
            return play
        attempt = self.target(swing, attempts) or attempts[0]
        play = one_base_more(play, event)
        if self.beats_throw(swing, attempt):
            return play
        # With the catcher at the backstop, the pitcher covers home.
        fielders = (CATCHER, PITCHER) if attempt.base == HOME else attempt.move(safe=False).fielders
        out = Move(attempt.runner, attempt.base, True, fielders, MoveKind.STEALING)
        moves = tuple(out if move.start == out.start else move for move in play.moves)
        return replace(play, event=event if len(moves) > 1 else Event.STEAL, moves=moves)

    @abstractmethod
    def attempt_on_loose_pitch(self, swing: Swing, runner: int) -> RunnerAttempt:
        """A try for the base past the one that he has stolen."""


def with_runner_on_third(steal: Play, bases: int, event: Event) -> Play:
    """He was not going, so he alone owes a base to a balk or a loose pitch."""
    return Play(event, (Move(THIRD, HOME), *steal.moves)) if bases & ON_THIRD else steal


def one_base_more(play: Play, event: Event) -> Play:
    """Rule 9.07(a): a steal, and a wild pitch or passed ball for the base beyond it."""
    moves = tuple(replace(move, end=min(HOME, move.end + 1)) for move in play.moves)
    return Play(event, moves)
