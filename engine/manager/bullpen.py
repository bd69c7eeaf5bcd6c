"""When a pitcher comes out, and who comes in."""

from engine.baseball.game import Game
from engine.baseball.pitching_decisions import is_save_situation
from engine.baseball.profile import BATTERS_PER_INNING
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Outing, Side
from engine.baseball.team import Player
from engine.manager import randomness, roles
from engine.manager.randomness import ManagerRandom
from engine.manager.roles import BATTERS_PER_RUN, COMPLETE_GAME_BATTERS, Role, role_of

_SAVE_CHANCES_PER_GAME = 0.27

# Batters more, in a game that tests for fatigue. They even out, so that workloads stay real.
_WHEN_TIRED, _WHEN_FRESH = -3, 0.7
_ROUT = 8


class Bullpen:
    """Relieves a pitcher according to his real workload.

    A starter who has allowed few enough runs stays in to finish, as often as he really did.
    Otherwise a pitcher faces about as many batters as he really did, less two for each run.
    """

    __slots__ = ("_arms", "_finishes_within", "_game", "_limit", "_outing", "_random", "_side")

    def __init__(self, game: Game, side: Side, random: ManagerRandom) -> None:
        self._game, self._side, self._random = game, side, random
        self._arms: dict[Player, tuple[float, Role]] | None = None
        self._finishes_within = -1
        self._set_limits(side.outing)

    def batters_left(self) -> float:
        """How many more batters the pitcher should face. Below zero, he is overdue to leave."""
        side, game = self._side, self._game
        outing = side.outing
        if outing is not self._outing:
            self._set_limits(outing)
        left = self._limit - outing.faced - BATTERS_PER_RUN * outing.runs
        if outing.tested_in:
            left += _WHEN_TIRED if outing.tired else _WHEN_FRESH
        if outing.number or (left > 5 and outing.outs < 21):
            return left
        allowed, lead = self._finishes_within, 2 * side.runs - game.away.runs - game.home.runs
        if allowed > 1:
            in_a_jam = outing.outs >= 18 and side is game.fielding and 0 < lead <= len(game.runners)
            if lead >= 4:  # A big lead can afford a run.
                allowed += 1
            if in_a_jam:  # Late in the game, the tying run is on base.
                allowed -= 1
            if lead < 0 and side is game.batting:  # His club needs a pinch hitter more than him.
                allowed -= 1
        if outing.runs <= allowed:
            return COMPLETE_GAME_BATTERS + 3 + 3 * allowed - outing.faced
        # Otherwise somebody else gets the last inning, which for a losing visitor is the eighth.
        last_inning = 21 if lead < 0 and not side.home else 24
        return min(left, 0) if outing.outs >= last_inning else left

    def change(self) -> Player | None:
        """The reliever to bring in now, if it is time."""
        game, left = self._game, self.batters_left()
        if left >= 2 and (game.outs or game.inning < 7):
            return None
        outing = self._outing
        saving = game.inning >= 7 and is_save_situation(-game.lead, len(game.runners))
        if saving and outing.number and left > -5 and self._role(outing.player).save_rate > 0.3:
            return None
        if game.outs or not outing.outs or game.under_way:
            return self.reliever() if left < (-0.5 if game.bases else -3) else None
        if left < 2:
            return self.reliever()
        if saving and (outing.number or self._finishes_within < outing.runs):
            return self._closer()
        return None

    def arms(self) -> list[Player]:
        """The pitchers whom a manager would use today, short of an emergency."""
        return [
            player for player, (_, role) in self._rested().items() if role.suitability[roles.SAVE]
        ]

    def reliever(self) -> Player | None:
        """The reliever for this inning and score. If none is rested, anyone in an emergency."""
        game, rested, situation = self._game, self._rested(), self._situation()
        weights = [need * role.suitability[situation] for need, role in rested.values()]
        if not any(weights):
            return self.emergency_pitcher(pitchers_only=True) if self.batters_left() < -12 else None
        if game.outs and game.batter.player.bats == "L":
            weights = [
                2 * weight if player.throws == "L" else weight
                for player, weight in zip(rested, weights, strict=True)
            ]
        return self._random.pick(randomness.RELIEVER, list(rested), weights)

    def emergency_pitcher(self, pitchers_only: bool = False) -> Player | None:
        """Whoever is left, with the least busy starter before the others."""
        reserves = self._side.reserves
        if pitchers := [each for each in reserves if each.workload]:
            return min(pitchers, key=lambda x: (not x.is_pitcher, self._role(x).load.starts))
        if pitchers_only or not reserves:
            return None
        return min(reserves, key=lambda each: each.usage.plate_appearances)

    def _rested(self) -> dict[Player, tuple[float, Role]]:
        """Each reserve who can pitch today, with his need for work."""
        side = self._side
        if self._arms is None:
            needs, league_runs = side.lineup.needs_work, side.team.habits.league_runs
            self._arms = {
                player: (need, role_of(player, league_runs))
                for player in side.reserves
                if player.workload and (need := needs.get(player, 1))
            }
        for appearance in side.appearances[9:]:
            self._arms.pop(appearance.player, None)
        return self._arms

    def _situation(self) -> int:
        game = self._game
        lead = -game.lead
        if game.inning < 6:
            return roles.EARLY
        if lead <= -_ROUT and game.inning >= 8:
            return roles.ROUT
        if game.inning < INNINGS:
            return roles.MIDDLE_CLOSE if -1 <= lead <= 3 else roles.MIDDLE_DECIDED
        if is_save_situation(lead, len(game.runners)):
            return roles.SAVE
        return roles.LATE_CLOSE if -1 <= lead <= 4 else roles.LATE_DECIDED

    def _closer(self) -> Player | None:
        """The closer, in as many games as he really saved, and only if he could last to the end."""
        rested = self._rested()
        if not rested:
            return None
        closer = max(rested, key=lambda each: rested[each][1].load.saves)
        need, role = rested[closer]
        if BATTERS_PER_INNING * (INNINGS - self._game.inning) > role.load.batters_per_relief - 3:
            return None
        games = self._side.team.habits.games * (closer.usage.left - closer.usage.joined)
        calls = 1.25 * min(1.0, 4 * need) * (role.load.saves - 3)
        draw = self._random.today(randomness.CLOSER)
        return closer if draw * _SAVE_CHANCES_PER_GAME * games < calls else None

    def _role(self, player: Player) -> Role:
        return role_of(player, self._side.team.habits.league_runs)

    def _set_limits(self, outing: Outing) -> None:
        self._outing, role = outing, self._role(outing.player)
        draw = self._random.today(randomness.PITCH_LIMIT, outing.number) - 0.5
        if outing.number:
            self._limit = role.relief_limit * (1 + 0.7 * draw)
            return
        self._limit = role.start_limit * (1 + 0.2 * draw) + self._side.lineup.extra_batters
        self._finishes_within = role.finishes_within
        if self._random.today(randomness.FINISH) < role.finish_chance:
            self._finishes_within += 1
