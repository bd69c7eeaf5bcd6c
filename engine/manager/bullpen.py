"""When a pitcher comes out, and who comes in."""

from math import exp

from engine.baseball.field import PITCHER
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING
from engine.baseball.pitching_decisions import STARTERS_MINIMUM_OUTS, is_save_situation
from engine.baseball.profile import Role
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Outing, Side
from engine.baseball.team import Player
from engine.manager import attention
from engine.manager.habits import Question, habits_of
from engine.manager.questions import relief
from engine.manager.questions.pitching import LATE, whether_to_lift
from engine.manager.randomness import Draws, pick
from engine.manager.roles import current_role
from engine.manager.staff import MOSTLY_SAVES, staff_of

# Judged: in a game that tests for fatigue these multiply the odds of a change, and about even out.
_WHEN_TIRED, _WHEN_FRESH = 2.5, 0.8
# Judged: the log odds of a change rise by about this much with each batter in the counted tables.
_ODDS_PER_BATTER = 0.2
# Judged: with nothing to rest him for, each run off his average raises a man's claim by a third.
_CLAIM_PER_RUN = 0.3
# Judged: a fielder who mopped up is the likely choice in the next rout.
_MOP_UP_CLAIM, _ROUT = 6.0, 8
# Judged: the counts include the days when the right man was resting, so among rested men the
# choice is clearer. A left-hander's odds, and the claims to a save, are raised to these powers.
_SHARPER, _SHARPER_FOR_A_SAVE = 1.5, 2.6
_CLOSE_GAME = 3  # Judged: runs either way. Outside a season, such a game gets the best reliever.
_BATTERS_PER_RUN = 2  # Judged: a run shortens an outing by about this many batters.
_CLOSERS_LAST_BATTER = -6  # Judged: batters left, at which even he is replaced.
# Judged: what is left of his claim to other work, and of that if he pitched yesterday.
_KEPT_FOR_SAVES, _RESTED_FOR_SAVES = 0.5, 0.15
_EXHAUSTED = -12  # Judged: batters left, at which a man who needs rest is sent for.
# Judged: some real relievers batted and then left. Here none does, so more are hit for.
_FOR_THOSE_WHO_BATTED = 1.4
# Judged: a reliever who faced this many batters as a rule would otherwise leave a little too soon.
_LONG_RELIEF, _FOR_A_LONG_RELIEVER = 7, 0.82
# Judged: a real starter had more very good days than the dice give him. So late in a game the log
# odds of a change fall by this much for each unit of his share of complete games, above a few.
_FOR_A_FINISHER, _FEW_COMPLETE = 0.9, 0.15
# Judged: outside a season, a starter is going well while he has over this many batters left,
_WELL_SHORT = 4
_IN_TROUBLE = 5  # and his runs allowed and the runners on base come to less than this.
_EARLY_INNINGS = 5  # Judged: after these, he may leave for a pinch hitter all the same.
_SAFE_LEAD = 4  # Judged: runs. With it, a starter is left to pitch the innings that a win needs.
# Judged: a starter who is this many batters overdue would stay in only to spare the bullpen.
_MOST_OVERDUE = 16
_MORE_FOR_A_FINISHER = 20  # Judged: batters, for a man who finished all his games.
# Judged: a starter with no lead leaves after this many runs, unless he finished this share of his
# starts.
_MOST_RUNS, _NEARLY_ALL = 7, 0.7
_NO_HITTER_OUTS = 21  # Judged: from here a starter is left to try for it.


class Bullpen:
    """Lifts a pitcher as real managers did in the same situation, given his real workload."""

    __slots__ = (
        "_arms", "_draws", "_game", "_habits", "_outing", "_per_trouble", "_side", "_staff",
        "_used", "_usual",
    )  # fmt: skip

    def __init__(self, game: Game, side: Side, draws: Draws) -> None:
        self._game, self._side, self._draws = game, side, draws
        self._habits = habits_of(side.team.year)
        self._staff = staff_of(side.team)
        self._arms: dict[Player, float] = {}
        self._used = 0  # How many players the side had used when `_arms` was last right.
        self._outing: Outing | None = None  # The one that the next two are for.
        self._usual = self._per_trouble = 0.0

    def change(self) -> Player | None:
        """The reliever to bring in now, if it is time."""
        game, outing = self._game, self._side.outing
        if outing is not self._outing:
            self._watch(outing)
        strain = outing.faced - self._usual
        if outing.tired:
            strain += attention.STRAIN_OF_FATIGUE
        if not game.under_way:
            return self._change_between_innings(strain) if outing.faced else None
        trouble = outing.runs + attention.TROUBLE_PER_RUNNER * len(game.runners)
        trouble += attention.TROUBLE_PER_RUN_THIS_INNING * game.batting.line_score[-1]
        if strain + self._per_trouble * trouble <= self._draws.patience[game.batters_faced]:
            return None
        return self.reliever() if outing.faced and not game.at_bat and self.is_done() else None

    def is_done(self) -> bool:
        """Whether the pitcher should leave, rather than face this batter or bat himself."""
        game, side = self._game, self._side
        outing, is_batting = side.outing, side is game.batting
        if not outing.number:
            if self.is_near_a_no_hitter() or self._is_left_in_for_the_win():
                return False
            if self._is_going_well():
                return False
            if self._is_spent():
                return True
            log_lean = -_ODDS_PER_BATTER * side.lineup.extra_batters
            if game.inning >= LATE:
                log_lean += _FOR_A_FINISHER * (_FEW_COMPLETE - current_role(side).complete_share)
            lean = attention.FOR_THOSE_CUT_OFF * exp(log_lean)
        elif game.inning >= (INNINGS - 1 if is_batting else INNINGS) and self._is_closing():
            return False
        else:
            lean = attention.FOR_THOSE_CUT_OFF if game.under_way else 1.0
            if current_role(side).batters_per_relief >= _LONG_RELIEF:
                lean *= _FOR_A_LONG_RELIEVER
            if is_batting:
                lean *= _FOR_THOSE_WHO_BATTED
        if outing.tested_in:
            lean *= _WHEN_TIRED if outing.tired else _WHEN_FRESH
        elif outing.tired and self.batters_left() > 1:
            lean *= _WHEN_TIRED  # Only if he tires early: the habits allow for the usual time.
        draw = (self._draws.pinch_hit if is_batting else self._draws.hook)[game.batters_faced]
        return draw < self._habits[whether_to_lift(game, side)].chance(game, draw, lean)

    def is_closer_next(self) -> bool:
        """Whether the side at bat will give its lead, as it stands, to the closer."""
        game = self._game
        next_inning = game.inning + 1 if self._side.home else game.inning
        return next_inning >= INNINGS and is_save_situation(game.lead, 0) and bool(self._closer())

    def is_near_a_no_hitter(self) -> bool:
        """Whether the pitcher has taken one late into the game, and his side is not behind."""
        side = self._side
        if side.outing.outs < _NO_HITTER_OUTS:
            return False
        return not self._game.side(not side.home).hits and self._lead() >= 0

    def batters_left(self) -> float:
        """Roughly how many more batters the pitcher is good for. Below zero, he is overdue."""
        side = self._side
        role, outing = current_role(side), side.outing
        if outing.number:
            usual = role.batters_per_relief
        else:
            usual = role.batters_per_start + side.lineup.extra_batters
        return usual - outing.faced - _BATTERS_PER_RUN * outing.runs

    def arms(self) -> list[Player]:
        """The pitchers whom a manager would use today, short of an emergency."""
        return [each for each in self._rested() if each in self._staff.relievers]

    def reliever(self) -> Player | None:
        """The reliever for this inning and score. If none is rested, anyone in an emergency."""
        job = relief.job_now(self._game)
        if job is relief.SAVE and (closer := self._closer()):
            return closer
        weights = self._weights(job)
        if not weights:
            is_exhausted = self.batters_left() < _EXHAUSTED
            return self.emergency_pitcher(pitchers_only=True) if is_exhausted else None
        is_paced = self._side.lineup.is_paced
        if not is_paced:
            weights = self._without_those_kept_back(weights, job)
        is_close = job in relief.CLOSE_JOBS or abs(self._game.lead) <= _CLOSE_GAME
        if is_paced or not is_close:
            return pick(weights, self._draws.reliever[self._game.batters_faced])
        return max(
            weights, key=lambda x: weights[x] * exp(-_CLAIM_PER_RUN * self._role(x).extra_runs)
        )

    def emergency_pitcher(self, pitchers_only: bool = False) -> Player | None:
        """Whoever is left, with the least busy starter before the others."""
        reserves = self._side.reserves
        if pitchers := [each for each in reserves if each.workload]:
            return min(pitchers, key=lambda x: (not x.is_pitcher, self._role(x).starts))
        if pitchers_only or not reserves:
            return None
        return min(reserves, key=lambda each: each.usage.plate_appearances)

    def _watch(self, outing: Outing) -> None:
        """Work out when a new pitcher needs watching. That is soon, for a reliever who starts."""
        side, role = self._side, current_role(self._side)
        self._outing = outing
        if outing.number:
            self._usual = role.batters_per_relief
            self._per_trouble = attention.RELIEVERS_STRAIN_PER_TROUBLE
            return
        usual = role.start_share * role.batters_per_start + side.lineup.extra_batters
        more = attention.STARTERS_GRACE + attention.FINISHERS_BATTERS * role.complete_share
        self._usual = min(usual, attention.STARTERS_BATTERS) + more
        self._per_trouble = attention.STARTERS_STRAIN_PER_TROUBLE

    def _change_between_innings(self, strain: float) -> Player | None:
        game, outing = self._game, self._side.outing
        if not outing.number:
            strain += _BATTERS_PER_RUN * outing.runs
            strain = attention.BETWEEN_INNINGS_TIMES * strain + attention.BETWEEN_INNINGS_PLUS
            if strain <= self._draws.patience[game.batters_faced] and not self._is_spent():
                return None
        if self.is_done() and not self._has_just_batted():
            return self.reliever()
        is_save = outing.number and game.inning >= INNINGS and relief.job_now(game) is relief.SAVE
        return self._closer() if is_save else None

    def _has_just_batted(self) -> bool:
        """Whether he batted in the half inning that has just ended. If so, he starts this one."""
        game, side = self._game, self._side
        slot = side.fielders[PITCHER].slot
        if slot == NOT_BATTING:
            return False
        return (side.due_up - 1 - slot) % 9 < game.batters_faced - side.batters_before_half

    def _is_going_well(self) -> bool:
        """Outside a season, whether a regular starter is in little trouble and far from done."""
        game, side = self._game, self._side
        if side.lineup.is_paced:
            return False
        if side is game.batting and game.inning > _EARLY_INNINGS:
            return False
        runners = len(game.runners) if side is game.fielding else 0
        return (
            side.outing.runs + runners < _IN_TROUBLE
            and self.batters_left() > _WELL_SHORT
            and current_role(side).is_in_rotation
            and not side.outing.tired
        )

    def _is_left_in_for_the_win(self) -> bool:
        side = self._side
        is_short = side.outing.outs < STARTERS_MINIMUM_OUTS
        return self._lead() >= _SAFE_LEAD and is_short and current_role(side).is_in_rotation

    def _is_spent(self) -> bool:
        """Whether a starter must leave, outside a season."""
        if self._side.lineup.is_paced:
            return False
        runs, complete_share = self._side.outing.runs, current_role(self._side).complete_share
        if runs >= _MOST_RUNS and self._lead() <= 0 and complete_share < _NEARLY_ALL:
            return True
        return -self.batters_left() > _MOST_OVERDUE + _MORE_FOR_A_FINISHER * complete_share

    def _is_closing(self) -> bool:
        """Whether a closer is holding a lead, and has some strength left."""
        side, role = self._side, current_role(self._side)
        if self._lead() <= 0 or self.batters_left() <= _CLOSERS_LAST_BATTER:
            return False
        if role.save_share > MOSTLY_SAVES:
            return True
        return role.is_closer and not side.lineup.is_paced and not self._closer()

    def _weights(self, job: Question[Role]) -> dict[Player, float]:
        """The claim of each rested man who would be considered for this job."""
        game, lineup, staff = self._game, self._side.lineup, self._staff
        left_hander = self._habits[relief.LEFT_HANDER].odds(game) ** _SHARPER
        is_rout = game.inning >= INNINGS - 1 and game.lead >= _ROUT
        claims, is_save, weights = staff.claims[job], job is relief.SAVE, {}
        for player, need in self._rested().items():
            if player in claims:
                # For a save, the game matters more than who is due for work.
                weight = claims[player] ** _SHARPER_FOR_A_SAVE if is_save else claims[player] * need
                weights[player] = weight * left_hander if player.throws == "L" else weight
            elif is_rout:
                weights[player] = _MOP_UP_CLAIM * staff.roles[player].reliefs
        if lineup.is_paced and job not in (relief.SAVE, relief.EIGHTH_JAM):
            for each in staff.kept_for_saves:
                if each in weights:
                    weights[each] *= _RESTED_FOR_SAVES if each in lineup.worked else _KEPT_FOR_SAVES
        return weights

    def _without_those_kept_back(
        self, weights: dict[Player, float], job: Question[Role]
    ) -> dict[Player, float]:
        """Starters are kept back, and a closer for the late innings, while others are left."""
        relievers = [each for each in weights if not self._role(each).is_in_rotation]
        if job not in relief.CLOSERS_JOBS:
            others = [each for each in relievers if self._role(each).save_share <= MOSTLY_SAVES]
            relievers = others or relievers
        return {each: weights[each] for each in relievers} or weights

    def _closer(self) -> Player | None:
        """The closer, if he is rested and is more of one than the pitcher on the mound."""
        staff = self._staff
        closers = staff.closers_all_year if self._side.lineup.is_paced else staff.closers
        closer, best = None, current_role(self._side).save_share
        for player in self._rested() if closers else ():
            if player in closers and staff.roles[player].save_share > best:
                closer, best = player, staff.roles[player].save_share
        return closer

    def _rested(self) -> dict[Player, float]:
        """Each reserve who has relieved and may do so today, with his need for work."""
        side = self._side
        if not self._used:
            needs, have_relieved = side.lineup.needs_work, self._staff.have_relieved
            for player in side.reserves:
                if player in have_relieved and (need := needs.get(player, 1.0)):
                    self._arms[player] = need
        elif self._used < len(side.appearances):
            for appearance in side.appearances[self._used :]:
                self._arms.pop(appearance.player, None)
        self._used = len(side.appearances)
        return self._arms

    def _lead(self) -> int:
        game = self._game
        return game.lead if self._side is game.batting else -game.lead

    def _role(self, player: Player) -> Role:
        return self._staff.roles[player]
