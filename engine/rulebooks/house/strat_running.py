"""Strat-O-Matic's running game: holding runners, corners in, leads and forced steals."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.baseball import common_plays
from engine.baseball.field import (
    CATCHER,
    FIRST,
    FIRST_BASEMAN,
    ON_SECOND,
    ON_THIRD,
    PITCHER,
    SECOND,
    THIRD,
)
from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, Guard
from engine.baseball.play import GOOD_LEAD, LEADS, POOR_LEAD, Event, Move, MoveKind, Play
from engine.baseball.team import Player
from engine.dice import D6, D20, LINES, Term
from engine.rulebooks.house import grades
from engine.rulebooks.house.runner_attempts import RunnerAttempt, RunnerAttempts
from engine.rulebooks.three_dice.swing import Swing

_NOWHERE_TO_STEAL = ON_SECOND + ON_THIRD


class StratRunning(RunnerAttempts):
    guide = "house/strat_running"

    def running_ratings(self, player: Player) -> dict[str, object]:
        return super().running_ratings(player) | {
            grades.GOOD_LEAD: self.lead_number(player),
            grades.SECOND_STEAL: self.second_steal_number(player),
        }

    def lead_number(self, runner: Player) -> int:
        """He gets a good lead on a d20 up to this."""
        at_least = self.charts.numbers("strat_running")["good_lead_at_least"]
        return max(at_least, round(20 * self.go_chance(runner)))

    def second_steal_number(self, runner: Player) -> int:
        return round(20 * self.steal_chance(runner) * 2 / 3) + 1

    def guards(self, game: Game) -> Sequence[Guard]:
        if not _lead_stealer(game):
            return ()
        return (
            Guard.PLAY_BEHIND if game.fielding.holds_runner else Guard.HOLD_RUNNER,
            Guard.CORNERS_BACK if game.fielding.corners_in else Guard.CORNERS_IN,
        )

    def allows(self, game: Game, call: Call) -> bool:
        if call is Call.GOOD_LEAD:
            base = _lead_stealer(game)
            may_run = base and (FIRST in game.runners or self.may_steal(game, base))
            return bool(may_run) and not _lead(game)
        return super().allows(game, call)

    def special_call(self, swing: Swing, call: Call) -> Play:
        if call is not Call.GOOD_LEAD:
            return super().special_call(swing, call)
        limit = self.lead_number(swing.game.runner(_lead_stealer(swing.game)).player)
        gets_it = swing.dice.throw("lead", D20) <= limit
        swing.dice.note_limit(limit, "lead_number", _lead_stealer(swing.game))
        swing.dice.explain("gets_lead" if gets_it else "gets_no_lead", limit)
        return Play(Event.NO_PLAY, note=GOOD_LEAD if gets_it else POOR_LEAD)

    def steal_rating(self, swing: Swing, base: int, lines: int) -> int:
        """A straight steal, on the game's own chart."""
        game, numbers = swing.game, self.charts.numbers("strat_running")
        if base != THIRD:
            edge = numbers["held"] if game.fielding.holds_runner else 0
            for_hold = round(edge * LINES / 20)
            if _lead(game) == GOOD_LEAD:
                edge += numbers["good_lead"]
            for_both = round(edge * LINES / 20)
            swing.dice.note_limit(for_hold, "held")
            swing.dice.note_limit(for_both - for_hold, "good_lead")
            lines += for_both
        return super().steal_rating(swing, base, lines)

    def bunt_modifier(self, swing: Swing) -> int:
        game = swing.game
        charging = game.fielding.corners_in and game.depth is Depth.BACK and _lead_stealer(game)
        more = self.charts.numbers("strat_running")["corners_in_on_a_bunt"] if charging else 0
        swing.dice.note_roll(more, "corners_in")
        return super().bunt_modifier(swing) + more

    def forced_steal(self, swing: Swing) -> Play:
        return self.steal_on_poor_lead(swing, CATCHER)

    def steal_on_poor_lead(self, swing: Swing, thrower: int) -> Play:
        """The runners who were going, against the catcher; or a pitcher who has picked them off."""
        attempts = [self.poor_lead_attempt(swing, base, thrower) for base in swing.going]
        attempt = self.target(swing, attempts) or attempts[0]
        tagger = common_plays.covering_steal(attempt.base, swing.lefty)
        if self.steals_safely(swing, attempt, tagger):
            return common_plays.stolen(swing.going)
        relay = (FIRST_BASEMAN,) if (thrower, attempt.runner) == (PITCHER, FIRST) else ()
        out = Move(attempt.runner, attempt.base, True, (thrower, *relay, tagger), MoveKind.STEALING)
        others = common_plays.advance(base for base in swing.going if base != attempt.runner)
        caught = Play(Event.STEAL, (out, *others))
        return replace(caught, event=Event.PICKOFF) if thrower == PITCHER else caught

    def poor_lead_attempt(self, swing: Swing, runner: int, thrower: int) -> RunnerAttempt:
        game, numbers = swing.game, self.charts.numbers("strat_running")
        terms = [
            Term(self.second_steal_number(game.runner(runner).player), "steal_number", runner),
            self.arm_term(swing, CATCHER),
            Term(self.pitchers_hold(swing, runner), "left_hander"),
        ]
        if game.fielding.holds_runner:
            terms.append(Term(numbers["held"], "held"))
        base, failed = "second" if runner == FIRST else "third", _lead(game) == POOR_LEAD
        if thrower == PITCHER:
            terms.append(Term(numbers[f"poor_lead_{base}"], "poor_lead"))
            if failed:
                terms.append(Term(numbers["failed_lead_pick_off"], "failed_lead"))
        else:
            lead = "failed_lead" if failed else "poor_lead"
            terms.append(Term(numbers[f"{lead}_{base}"], lead))
        safe = sum(term.amount for term in terms)
        return RunnerAttempt(runner, runner + 1, thrower, safe, game.outs, tuple(terms))

    def steals_safely(self, swing: Swing, attempt: RunnerAttempt, tagger: int) -> bool:
        if attempt.safe > 0:
            return self.beats_throw(swing, attempt)
        dice = swing.dice
        has_hope = dice.throw("race", D20) == 1
        attempt.note(dice)
        dice.note("no_safe_number")
        dice.note_limit(1, "last_chance", attempt.runner)
        dice.explain("minimum_chance" if has_hope else "no_chance")
        if not has_hope:
            return False
        numbers, reach = self.charts.numbers("strat_running"), swing.glove(tagger).range
        rating = numbers[f"fielder_{reach}"]
        safe = dice.throw("tag", D6) <= rating
        dice.note_limit(numbers["fielder_--"], "missed_tag", tagger)
        dice.note_limit(rating - numbers["fielder_--"], f"range_{reach}", tagger)
        dice.explain("tag_missed" if safe else "tag_made", rating)
        return safe


def _lead_stealer(game: Game) -> int:
    """The base of the lead runner who could steal second or third, if there is one."""
    if game.bases & _NOWHERE_TO_STEAL == _NOWHERE_TO_STEAL:
        return 0
    return next((base for base in (SECOND, FIRST) if base in game.runners), 0)


def _lead(game: Game) -> str:
    """How the try for a good lead came out, if there has been one since the runners last moved."""
    for play in reversed(game.at_bat):
        if play.moves or play.note in LEADS:
            return "" if play.moves else play.note
    return ""
