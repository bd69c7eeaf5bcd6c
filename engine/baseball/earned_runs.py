"""Decides earned runs by replaying a half inning without its misplays (Rule 9.16)."""

from collections.abc import Mapping

from engine.baseball.field import BATTER, HOME
from engine.baseball.play import Event, Move, Play
from engine.baseball.scoring import Scoring
from engine.baseball.side import Outing, Runner
from engine.baseball.stats import tally

EARNED_RUN = tally(earned_runs=1)

_FREE_PASSES = (Event.WALK, Event.INTENTIONAL_WALK, Event.HIT_BY_PITCH)
_NOT_THE_PITCHERS_DOING = (Event.PASSED_BALL, Event.INTERFERENCE)


class CleanInning:
    """The half inning as it should have gone, followed play by play from the first misplay.

    A run that came in early on an error becomes earned if later play would have scored it.
    """

    def __init__(self, runners: Mapping[Runner, int]) -> None:
        self._bases = dict(runners)  # The lead runner first.
        self._missed_outs: list[Outing] = []  # Who was pitching at each.
        self._spared: dict[Runner, Outing] = {}  # Those of them that put a man on base.
        self._batter_should_be_out = False

    def follow(
        self, scoring: Scoring, runners: Mapping[int, Runner], outs: int, pitcher: Outing
    ) -> None:
        """Take in a play, given who started from each base and the real outs before it."""
        if scoring.is_routine and not self._batter_should_be_out:
            return  # It would have gone the same way, and it moves nobody.
        play = scoring.play
        moves = {runners[move.start]: move for move in play.moves}
        counts = self._note_missed_outs(scoring, pitcher)
        # 9.16(b): a batter who only forces a runner who should not be there takes his place.
        stands_in = scoring.is_fielders_choice and any(
            move.out and move.start != BATTER and runner not in self._bases
            for runner, move in moves.items()
        )
        self._follow_spared_runners(scoring, runners, pitcher)
        if scoring.ends_turn and counts and not stands_in:
            self._bases[runners[BATTER]] = BATTER
        for runner in list(self._bases):
            move = moves.get(runner)
            if move and (move.out or move.start == play.saved_by_error):
                del self._bases[runner]
            elif counts:
                reached = self._bases[runner] + _bases_earned(play, move, runner)
                self._bases[runner] = min(HOME, reached)
        if scoring.ends_turn:
            self._force_runners_along()
        else:
            self._hold_runners_back()
        if HOME in self._bases.values():
            self._score(outs if scoring.is_hit else outs + scoring.outs, scoring.runs > 0)

    def _note_missed_outs(self, scoring: Scoring, pitcher: Outing) -> bool:
        """Count an out lost to an error. Return whether the play would still have happened."""
        play, second_life = scoring.play, self._batter_should_be_out
        if play.saved_by_error is not None and not (second_life and play.saved_by_error == BATTER):
            self._missed_outs.append(pitcher)
        if not scoring.ends_turn:
            self._batter_should_be_out |= play.saved_by_error == BATTER
            return play.event not in _NOT_THE_PITCHERS_DOING
        self._batter_should_be_out = False
        if second_life and scoring.outs:
            self._missed_outs.pop()  # The dropped foul cost no out after all.
            return play.batter is not None and play.batter.out
        return not second_life and play.event not in _NOT_THE_PITCHERS_DOING

    def _follow_spared_runners(
        self, scoring: Scoring, runners: Mapping[int, Runner], pitcher: Outing
    ) -> None:
        """A man whom an error spared is out only once, even if he is then caught on the bases."""
        play = scoring.play
        for move in play.moves:
            if move.out and (missed := self._spared.pop(runners[move.start], None)):
                if scoring.is_fielders_choice and play.batter and not play.batter.out:
                    # The batter takes the man's place.
                    self._spared[runners[BATTER]] = missed
                elif missed in self._missed_outs:
                    self._missed_outs.remove(missed)
        for move in play.moves:
            if move.start == play.saved_by_error and not move.out:
                self._spared[runners[move.start]] = pitcher

    def _hold_runners_back(self) -> None:
        """A steal forces nobody, so it could not have been made to a base that was taken."""
        ahead = HOME
        for runner, base in self._bases.items():
            ahead = self._bases[runner] = base if ahead == HOME else min(base, ahead - 1)

    def _force_runners_along(self) -> None:
        behind = BATTER
        for runner in reversed(self._bases):
            behind = self._bases[runner] = min(HOME, max(self._bases[runner], behind + 1))

    def _score(self, outs: int, really_scored: bool) -> None:
        if really_scored:
            outs = min(outs, 2)  # The run beat any real third out on the play.
        for runner in [each for each, base in self._bases.items() if base == HOME and each.scored]:
            del self._bases[runner]
            if runner.is_overruled:
                continue
            pitcher = runner.charged_to
            # 9.16(i): a reliever is not excused by chances missed before he came in.
            excuses = sum(each.number >= pitcher.number for each in self._missed_outs)
            runner.earned_for_team = outs + len(self._missed_outs) < 3
            runner.earned = outs + excuses < 3
            if runner.earned:
                pitcher.tally += EARNED_RUN


def _bases_earned(play: Play, move: Move | None, runner: Runner) -> int:
    """How far a runner would have gone. Doubt is resolved in the pitcher's favor (9.16(f))."""
    if play.event in _FREE_PASSES:
        return 0
    if move is not None:
        return max(move.end - move.start - move.aided, play.hit_bases)
    if not runner.scored:
        return 0
    return 1 if play.event in (Event.WILD_PITCH, Event.BALK) else play.hit_bases
