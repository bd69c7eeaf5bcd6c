"""When a pitcher comes out, and who comes in."""

from functools import lru_cache
from math import exp

from engine.baseball.game import Game
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.baseball.team import Player
from engine.manager import randomness
from engine.manager.habits import Question, habits_of
from engine.manager.questions import relief
from engine.manager.questions.pitching import whether_to_lift
from engine.manager.randomness import ManagerRandom
from engine.manager.roles import Role, current_role, role_of

Claims = dict[Question[Role], float]  # By job: about how many games he really began in it.

# Judged: in a game that tests for fatigue these multiply the odds of a change, and about even out.
_WHEN_TIRED, _WHEN_FRESH = 2.5, 0.8
# Judged: the log odds of a change rise by about this much with each batter in the counted tables.
_ODDS_PER_BATTER = 0.2
# Judged: a man who saved this share of his games gets every ninth-inning save chance. With nothing
# to rest him for, the lower share is enough.
_CLOSER, _BEST_AT_SAVES = 0.45, 0.15
# Judged: with nothing to rest him for, each run off his average raises a man's claim by a third.
_CLAIM_PER_RUN = 0.3
# Judged: a fielder who mopped up is the likely choice in the next rout.
_MOP_UP_CLAIM, _MOP_UP_GAMES, _ROUT = 6.0, 5, 8
# Judged: the counts include the days when the right man was resting, so among rested men the
# choice is clearer. Odds are raised to this power.
_SHARPER = 1.5
_BATTERS_PER_RUN = 2  # Judged: a run shortens an outing by about this many batters.
_EXHAUSTED = -12  # Judged: batters left, at which a man who needs rest is sent for.
_NO_HITTER_OUTS = 21  # Judged: from here a starter is left to try for it.


class Bullpen:
    """Lifts a pitcher as real managers did in the same situation, given his real workload."""

    __slots__ = ("_arms", "_game", "_habits", "_random", "_side")

    def __init__(self, game: Game, side: Side, random: ManagerRandom) -> None:
        self._game, self._side, self._random = game, side, random
        self._habits = habits_of(side.team.year)
        self._arms: dict[Player, tuple[float, Claims]] | None = None

    def change(self) -> Player | None:
        """The reliever to bring in now, if it is time."""
        game, outing = self._game, self._side.outing
        if game.at_bat or not outing.faced:
            return None
        if self.is_done():
            return self.reliever()
        if outing.number and game.inning >= INNINGS and not game.under_way:
            return self._closer()
        return None

    def is_done(self) -> bool:
        """Whether the pitcher should leave, rather than face this batter or bat himself."""
        game, side = self._game, self._side
        outing, lean = side.outing, 1.0
        if not outing.number:
            if outing.outs >= _NO_HITTER_OUTS and self._has_no_hitter():
                return False
            lean = exp(-_ODDS_PER_BATTER * side.lineup.extra_batters)
        if outing.tested_in:
            lean *= _WHEN_TIRED if outing.tired else _WHEN_FRESH
        elif outing.tired and self.batters_left() > 1:
            lean *= _WHEN_TIRED  # Only if he tires early: the habits allow for the usual time.
        topic = randomness.HOOK if side is game.fielding else randomness.PINCH_HIT
        habit = self._habits[whether_to_lift(game, side)]
        return habit.happens(game, self._random.now(topic), lean)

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
        return [player for player, (_, claims) in self._rested().items() if claims]

    def reliever(self) -> Player | None:
        """The reliever for this inning and score. If none is rested, anyone in an emergency."""
        if closer := self._closer():
            return closer
        job, rested = relief.job_now(self._game), self._rested()
        weights = self._weights(job)
        if not any(weights):
            is_exhausted = self.batters_left() < _EXHAUSTED
            return self.emergency_pitcher(pitchers_only=True) if is_exhausted else None
        if self._side.lineup.is_paced or job not in relief.CLOSE_JOBS:
            return self._random.pick(randomness.RELIEVER, list(rested), weights)
        merit = {
            player: weight * exp(-_CLAIM_PER_RUN * self._role(player).extra_runs)
            for player, weight in zip(rested, weights, strict=True)
        }
        return max(merit, key=merit.__getitem__)

    def emergency_pitcher(self, pitchers_only: bool = False) -> Player | None:
        """Whoever is left, with the least busy starter before the others."""
        reserves = self._side.reserves
        if pitchers := [each for each in reserves if each.workload]:
            return min(pitchers, key=lambda x: (not x.is_pitcher, self._role(x).starts))
        if pitchers_only or not reserves:
            return None
        return min(reserves, key=lambda each: each.usage.plate_appearances)

    def _has_no_hitter(self) -> bool:
        """Whether he has one going, and his side is not behind."""
        side = self._side
        opponents = self._game.side(not side.home)
        return not opponents.hits and side.runs >= opponents.runs

    def _weights(self, job: Question[Role]) -> list[float]:
        """Each rested man's claim to this job."""
        game = self._game
        left_hander = self._habits[relief.LEFT_HANDER].odds(game) ** _SHARPER
        is_rout = game.lead >= _ROUT and game.inning >= INNINGS - 1
        weights = []
        for player, (need, claims) in self._rested().items():
            if not claims:
                is_mopping_up = is_rout and not player.is_pitcher
                weight = _MOP_UP_CLAIM * self._role(player).reliefs if is_mopping_up else 0.0
            elif job is relief.SAVE:  # The game matters more than who is due for work.
                weight = claims[job] ** _SHARPER
            else:
                weight = claims[job] * need
            weights.append(weight * left_hander if player.throws == "L" else weight)
        return weights

    def _closer(self) -> Player | None:
        """The closer, if he is rested and this is a save chance that is not yet in good hands."""
        if relief.job_now(self._game) is not relief.SAVE:
            return None
        shares = {each: self._role(each).save_share for each in self.arms()}
        closer = max(shares, key=shares.__getitem__, default=None)
        needed = _CLOSER if self._side.lineup.is_paced else _BEST_AT_SAVES
        if closer is None or shares[closer] < needed:
            return None
        return closer if shares[closer] > current_role(self._side).save_share else None

    def _rested(self) -> dict[Player, tuple[float, Claims]]:
        """Each reserve who can pitch today, with his need for work."""
        side = self._side
        if self._arms is None:
            needs, team = side.lineup.needs_work, side.team
            self._arms = {
                player: (need, _claims(player, team.habits.league_runs, team.year))
                for player in side.reserves
                if player.workload and (need := needs.get(player, 1))
            }
        for appearance in side.appearances[9:]:
            self._arms.pop(appearance.player, None)
        return self._arms

    def _role(self, player: Player) -> Role:
        return role_of(player, self._side.team.habits.league_runs)


@lru_cache(maxsize=4096)
def _claims(player: Player, league_runs: float, year: int) -> Claims:
    """Empty for a man who never relieved, and for a fielder who only mopped up."""
    role, habits = role_of(player, league_runs), habits_of(year)
    if role.reliefs < (1 if player.is_pitcher else _MOP_UP_GAMES):
        return {}
    return {job: role.reliefs * habits[job].chance(role) for job in relief.JOBS}
