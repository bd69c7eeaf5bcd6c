"""A game: two lineups and a log. Everything else here is derived as the log grows."""

from collections.abc import Iterable, Iterator
from functools import cache

from engine.baseball import official, overrules, substitution
from engine.baseball.earned_runs import EARNED_RUN, CleanInning
from engine.baseball.endings import at_third_out
from engine.baseball.field import BATTER, HOME, ON_SECOND, SECOND, THIRD, occupied
from engine.baseball.lineup import Lineup
from engine.baseball.log import (
    Answer,
    Call,
    Change,
    Depth,
    Guard,
    Order,
    OutOfTurn,
    Overrule,
    Step,
    TagUp,
    Turn,
)
from engine.baseball.pitching_decisions import Decisions, award, charge_blown_save, reassign
from engine.baseball.play import FatigueResult, Injury, Official, Play
from engine.baseball.regulations import Regulations, SacrificeFlies
from engine.baseball.scoring import Scoring, batted_in, score_play
from engine.baseball.side import Credited, Runner, Side
from engine.baseball.state import GameState
from engine.baseball.stats import Tally, tally
from engine.errors import IllegalError

_RUN = tally(runs=1)
_RUN_BATTED_IN = tally(runs_batted_in=1)
_BACK, _SWING = Depth.BACK, Call.SWING


class Game(GameState):
    """A game's log, and the official scorer who keeps its state up to date.

    `add` checks a step before taking it. `score` and `substitute` are the same paths without the
    checks, for steps that come straight from a rulebook or the computer's manager.
    """

    __slots__ = (
        "_clean_inning", "_is_last_play", "_of_record", "_scorings", "decisions", "is_called",
        "log", "over", "scorers",
    )  # fmt: skip

    _clean_inning: CleanInning | None

    def __init__(self, away: Lineup, home: Lineup, regulations: Regulations) -> None:
        self.regulations, self.last_inning = regulations, regulations.innings
        self._scorings = _scorings_by_outs(regulations.sacrifice_flies)
        self.sides = self.away, self.home = Side(away, False), Side(home, True)
        self.log: list[Step] = []
        self.scorers: list[Runner] = []  # Everyone who has scored, in order.
        self.over = self._is_last_play = False
        self.is_called = False  # Whether a real game was ended early, as by rain or darkness.
        self.decisions: Decisions | None = None
        self._of_record = (self.home.outing, self.away.outing)  # Winner and loser, as it stands.
        self.inning, self.batters_faced = 1, 0
        self.batting, self.fielding = self.sides
        self._start_half()

    @classmethod
    def from_log(
        cls, away: Lineup, home: Lineup, regulations: Regulations, log: Iterable[Step]
    ) -> "Game":
        game = cls(away, home, regulations)
        for step in log:
            game.add(step)
        return game

    def history(self) -> Iterator[tuple["Game", Step]]:
        """Each step, with the game as it stood just before. That game is reused, so read it now."""
        game = Game(self.away.lineup, self.home.lineup, self.regulations)
        for step in self.log:
            yield game, step
            game.add(step)

    def add(self, step: Step) -> None:
        """Take one step, or raise `IllegalError` and change nothing."""
        if self.over:
            raise IllegalError("The game is over.")
        match step:
            case Change():
                substitution.check(self, step)
                self.substitute(step)
                return
            case Turn():
                self._check(step.play)
                if step.play.official:
                    self._score_real(step, step.play.official)
                elif step.overrule:
                    self._score_overruled(step, step.overrule)
                else:
                    self.score(step.call, step.play, step.answers)
                return
            case OutOfTurn():
                substitution.go_out_of_turn(self, step)
            case Order(order=Depth() as depth):
                if step.home != self.fielding.home:
                    raise IllegalError("Only the side in the field can move its infield.")
                if depth is not _BACK and (THIRD not in self.runners or self.outs == 2):
                    raise IllegalError("The infield comes in only to cut off a run from third.")
                self.depth = depth
            case Order(order=TagUp() as tag_up):
                self.side(step.home).tag_up = tag_up
            case Order(order=Guard.HOLD_RUNNER | Guard.PLAY_BEHIND):
                self.side(step.home).holds_runner = step.order is Guard.HOLD_RUNNER
            case Order(order=Guard.CORNERS_IN | Guard.CORNERS_BACK):
                self.side(step.home).corners_in = step.order is Guard.CORNERS_IN
        self.log.append(step)

    def substitute(self, change: Change) -> None:
        substitution.make(self, change)
        self.log.append(change)

    def score(self, call: Call, play: Play, answers: tuple[Answer, ...] = ()) -> None:
        scoring = self._scorings[self.outs].get(play) or self._new_scoring(play)
        if wins := scoring.runs and self.is_walk_off(scoring.play):
            scoring = score_play(self.as_scored(play), self.regulations.sacrifice_flies)
        play, fielding = scoring.play, self.fielding
        if call is _SWING and not answers:
            self.log.append(scoring.plain_turn)
        else:
            self.log.append(Turn(call, play, answers))
        if play.form:
            self._note_fatigue(play.form)
            if call is Call.FATIGUE_TEST:  # No pitch was thrown, so he can still be relieved.
                return
        self.under_way = True

        outing = fielding.outing
        outing.packed += scoring.pitcher.packed
        for position, credit in scoring.fielders:
            fielding.fielders[position].packed += credit.packed
        if play.injury:
            self._injure(play.injury)
        if not scoring.is_routine or self._clean_inning:
            self._run_bases(scoring)
        if scoring.ends_turn:
            batting = self.batting
            self.batter.packed += scoring.batter.packed
            outing.faced += 1
            self.batters_faced += 1
            batting.due_up = due_up = (batting.due_up + 1) % 9
            self.batter = batting.order[due_up]
            self.at_bat = ()
            self.depth = _BACK
        else:
            self.at_bat += (play,)
        if outs := scoring.outs:
            self.outs += outs
            outing.outs += outs
        if self.outs == 3 or wins:
            self._end_half()

    def _note_fatigue(self, form: FatigueResult) -> None:
        outing = self.fielding.outing
        if form is not FatigueResult.PAST_STAMINA:
            outing.tested_in = self.inning
        outing.tired, outing.closing = form.is_tired, form.is_closing

    def _new_scoring(self, play: Play) -> Scoring:
        scoring = score_play(at_third_out(play, self.outs), self.regulations.sacrifice_flies)
        self._scorings[self.outs][play] = scoring
        return scoring

    def _score_overruled(self, turn: Turn, overrule: Overrule) -> None:
        """Score a play as usual, and then change the credits that a person has overruled."""
        play = self.as_scored(turn.play)
        overrules.check(self, play, overrule)
        scoring = score_play(play, self.regulations.sacrifice_flies)
        as_scored, as_overruled = batted_in(scoring, {}), batted_in(scoring, overrule.batted_in)
        batter, outing, runs_before = self.batter, self.fielding.outing, len(self.scorers)
        self.score(turn.call, turn.play, turn.answers)
        self.log[-1] = Turn(turn.call, play, turn.answers, overrule)
        for base, runner in zip(as_scored, self.scorers[runs_before:], strict=True):
            _recredit(batter, _RUN_BATTED_IN, as_scored[base], as_overruled[base])
            _recredit(outing, _RUN_BATTED_IN, as_scored[base], as_overruled[base])
            if (earned := overrule.earned.get(base)) is not None:
                _recredit(runner.charged_to, EARNED_RUN, runner.earned, earned)
                runner.earned = runner.earned_for_team = earned
                runner.is_overruled = True
        if self.decisions:
            self.decisions = reassign(self.decisions, self.winner, self.loser, overrule.pitchers)

    def _score_real(self, turn: Turn, scored: Official) -> None:
        official.check(self, turn.play, scored)
        official.assign_runners(self, scored)
        batting, fielding, runs_before = self.batting, self.fielding, len(self.scorers)
        pitcher = fielding.outing
        if scored.walked_by:
            fielding.outing = fielding.turns_on_mound[scored.walked_by - 1]
        batter, self._is_last_play = self.batter, scored.is_last
        self.score(turn.call, turn.play)
        fielding.outing = pitcher
        if scored.struck_out:
            strikeout = score_play(turn.play).batter
            batter.tally -= strikeout
            batting.appearances[scored.struck_out - 1].tally += strikeout
        if scored.is_last and not self.over:
            self._end_half()
        self._follow_official_scorer(turn.play, scored, self.scorers[runs_before:])

    def _follow_official_scorer(self, play: Play, scored: Official, scorers: list[Runner]) -> None:
        """Put his earned runs and decisions in place of ours."""
        official.settle_earned_runs(play, scored, scorers)
        if self.decisions and scored.decisions:
            numbers = dict(zip(Decisions._fields, scored.decisions, strict=True))
            self.decisions = reassign(self.decisions, self.winner, self.loser, numbers)

    def _check(self, play: Play) -> None:
        for side in self.sides:
            if vacancy := substitution.vacancy(self, side):
                raise IllegalError(vacancy.reason)
        starts = [move.start for move in play.moves]
        ends = [move.end for move in play.moves if not move.out and move.end != HOME]
        ends += [base for base in self.runners if base not in starts]
        # After a real third out, two men may be left on third, since neither could score.
        may_share_base = play.official and self.outs + play.outs == 3
        if (
            len(set(starts)) < len(starts)
            or not set(starts) <= {BATTER, *self.runners}
            or (len(set(ends)) < len(ends) and not may_share_base)
            or (play.batter is not None) != play.event.ends_turn
            or (play.injury and play.injury.base not in {BATTER, *self.runners})
            or play.saved_by_error not in {None, BATTER, *self.runners}
        ):
            raise IllegalError("That play does not fit the runners on base.")

    def _run_bases(self, scoring: Scoring) -> None:
        fielding = self.fielding
        if scoring.outs == 2:
            fielding.double_plays += 1
        if scoring.is_misplay:
            fielding.errors += len(scoring.play.errors)
            if self._clean_inning is None:
                self._start_clean_inning()
        if scoring.is_hit:
            self.batting.hits += 1
        if scoring.allows_runner:
            fielding.outing.last_on = fielding.outing.faced + 1

        runners, running = self.runners, scoring.running
        before = runners.copy()
        before[BATTER] = Runner(self.batter, fielding.outing)
        if scoring.is_fielders_choice and len(fielding.outings) > 1:
            _reassign_responsibility(scoring.play, before)
        for base, credit in scoring.runners:
            before[base].appearance.packed += credit.packed
        for base in running.leaving:
            del runners[base]
        for start, end in running.stopping:
            runners[end] = before[start]
        for base in running.scoring:
            self._cross_plate(before[base])
        self.depth = _BACK
        self.bases = (self.bases - running.bases_left) | running.bases_reached
        if self._clean_inning:
            self._clean_inning.follow(scoring, before, self.outs, fielding.outing)

    def _start_clean_inning(self) -> None:
        self._clean_inning = CleanInning({self.runners[at]: at for at in occupied(self.bases)})

    def _cross_plate(self, runner: Runner) -> None:
        batting, pitcher = self.batting, runner.charged_to
        runner.scored = True
        runner.appearance.packed += _RUN.packed
        pitcher.runs += 1
        pitcher.packed += _RUN.packed
        if self._clean_inning is None:
            runner.earned = runner.earned_for_team = True
            pitcher.packed += EARNED_RUN.packed
        self.scorers.append(runner)
        batting.runs += 1
        batting.line_score[-1] += 1
        self.lead += 1
        if self.lead == 1:
            self._of_record = (batting.outing, pitcher)
        elif self.lead == 0:
            charge_blown_save(self.fielding)

    def _injure(self, injury: Injury) -> None:
        if not injury.leaves:
            return
        side = self.fielding if injury.position else self.batting
        hurt = side.fielders[injury.position] if injury.position else self.runner(injury.base)
        for man in side.playing:  # A two-way starter is in the lineup twice.
            man.hurt |= man.player is hurt.player
        side.unsettled = True
        side.injured.append((hurt.player, injury.games))

    def _start_half(self) -> None:
        batting = self.batting
        batting.line_score.append(0)
        batting.batters_before_half = self.batters_faced
        self.lead = batting.runs - self.fielding.runs
        self.under_way = False
        self.outs = self.bases = 0
        self.runners = {}
        self.batter = batting.order[batting.due_up]
        self.at_bat = ()
        self.depth = _BACK
        self._clean_inning = None
        if self.inning > self.last_inning and self.regulations.automatic_runner:
            # 7.01(b): he counts as having reached on an error, so the clean inning never has him.
            self.runners[SECOND] = Runner(batting.order[batting.due_up - 1], self.fielding.outing)
            self.bases = ON_SECOND
            self._clean_inning = CleanInning({})

    def _end_half(self) -> None:
        self.batting.left_on_base += len(self.runners)
        bottom = self.batting is self.home
        margin = self.home.runs - self.away.runs
        is_won = self.inning >= self.last_inning and (margin > 0 or (bottom and margin < 0))
        if is_won or self._is_last_play:
            self.over, self.is_called = True, not is_won
            if margin:
                self.decisions = award(self.winner, self.loser, *self._of_record)
            return
        if bottom:
            self.inning += 1
        self.batting, self.fielding = self.fielding, self.batting
        self._start_half()


@cache
def _scorings_by_outs(sacrifice_flies: SacrificeFlies) -> tuple[dict[Play, Scoring], ...]:
    """Every play so far, as it is scored under this rule. All such games share and fill them."""
    return {}, {}, {}


def _reassign_responsibility(play: Play, runners: dict[int, Runner]) -> None:
    """Rule 9.16(g): a fielder's choice leaves a departed pitcher with as many runners."""
    in_order = [runners[base] for base in sorted(runners, reverse=True)]
    out = [runners[move.start] for move in play.moves if move.out]
    pitchers = [runner.charged_to for runner in in_order]
    safe = [runner for runner in in_order if runner not in out]
    for runner, pitcher in zip(safe, pitchers, strict=False):
        runner.charged_to = pitcher


def _recredit(man: Credited, credit: Tally, had_it: bool, has_it: bool) -> None:
    if has_it and not had_it:
        man.tally += credit
    elif had_it and not has_it:
        man.tally -= credit
