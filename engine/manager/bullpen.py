"""When a pitcher comes out, and who comes in."""

from functools import cache
from math import exp

from engine.baseball.decisions import is_save_situation
from engine.baseball.game import Game
from engine.baseball.profile import Workload
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Outing, Side
from engine.baseball.team import Player
from engine.manager import hunches
from engine.manager.hunches import Hunches

_STAND_IN = Workload(games=1, batters_per_start=18, batters_per_relief=6, runs_per_nine=9)
_BATTERS_PER_RUN = 2  # A run wears on a manager as much as two more batters do.
_RUNS_PER_BATTER = 1 / 38
_COMPLETE_GAME_BATTERS = 36
_SAVE_CHANCES_PER_GAME = 0.27


class Bullpen:
    """Hooks a pitcher by his real workload.

    A starter has two terms. He stays while he has allowed few enough runs to finish as often as he
    really did. Past that, he stays until batters and runs use up his leash.
    """

    __slots__ = ("_finishes_within", "_game", "_hunches", "_leash", "_outing", "_side")

    def __init__(self, game: Game, side: Side, whims: Hunches) -> None:
        self._game, self._side, self._hunches = game, side, whims
        self._size_up(side.outing)

    def batters_left(self) -> float:
        """How many more batters the pitcher is good for. Below zero he is overdue."""
        side, game = self._side, self._game
        outing = side.outing
        if outing is not self._outing:
            self._size_up(outing)
        left = self._leash - outing.faced - _BATTERS_PER_RUN * outing.runs
        allowed = self._finishes_within
        if left > 5 or allowed < 0:
            return left
        if allowed > 1:
            lead = 2 * side.runs - game.away.runs - game.home.runs
            allowed += (lead >= 4) - (lead < 0)
        if outing.runs <= allowed:
            return max(left, _COMPLETE_GAME_BATTERS + 2 + 3 * allowed - outing.faced)
        return left

    def change(self) -> Player | None:
        """The reliever to bring in now, if it is time."""
        game, outing = self._game, self._side.outing
        left = self.batters_left()
        fresh_inning = not game.outs and not game.at_bat and outing.outs > 0 and not game.bases
        if game.inning > INNINGS and not game.under_way:
            fresh_inning = True  # The automatic runner is not his doing.
        saving = game.inning >= 7 and is_save_situation(-game.lead, len(game.runners))
        if saving and outing.number and _save_rate(outing.player) > 0.3 and left > -5:
            return None
        if fresh_inning:
            if left < 2:
                return self.reliever()
            if saving and (outing.number or self._finishes_within < outing.runs):
                return self._closer()
        elif left < (-0.5 if game.bases else -3):
            return self.reliever()
        return None

    def arms(self) -> list[Player]:
        """The pitchers whom a manager would use today, short of an emergency."""
        needs = self._side.lineup.needs_work
        least = 1 if self._game.lead > 7 else 5  # A fielder who mopped up once does it in a rout.
        return [
            player
            for player in self._side.reserves
            if (load := player.workload)
            and load.reliefs >= (1 if player.is_pitcher else least)
            and needs.get(player, 1)
        ]

    def reliever(self) -> Player | None:
        """The man for this inning and score: anyone, once the pitcher is long overdue."""
        arms = self.arms()
        if not arms:
            return self.emergency_pitcher(pitchers_only=True) if self.batters_left() < -12 else None
        return self._hunches.pick(hunches.RELIEVER, arms, [self._fit(each) for each in arms])

    def emergency_pitcher(self, pitchers_only: bool = False) -> Player | None:
        """Whoever is left, with the least busy starter before the others."""
        reserves = self._side.reserves
        if pitchers := [each for each in reserves if each.workload]:
            return min(pitchers, key=lambda each: (not each.is_pitcher, _load(each).starts))
        if pitchers_only or not reserves:
            return None
        return min(reserves, key=lambda each: each.usage.plate_appearances)

    def _closer(self) -> Player | None:
        """A club's finisher, as often as it really had one, and no sooner than he could last."""
        closer = max(self.arms(), key=lambda each: _load(each).saves, default=None)
        if closer is None:
            return None
        load, usage = _load(closer), closer.usage
        chances = (
            _SAVE_CHANCES_PER_GAME * self._side.team.habits.games * (usage.left - usage.joined)
        )
        in_reach = 4.2 * (INNINGS - self._game.inning) <= load.batters_per_relief - 3
        need = min(1.0, self._side.lineup.needs_work.get(closer, 1) * 4)
        wanted = self._hunches.today(hunches.CLOSER) * chances < 1.25 * need * (load.saves - 3)
        return closer if in_reach and wanted else None

    def _fit(self, player: Player) -> float:
        game, load = self._game, _load(player)
        lead, saves = -game.lead, _save_rate(player)
        weight = load.reliefs * self._side.lineup.needs_work.get(player, 1)
        quality = exp(0.25 * (self._side.team.habits.league_runs - min(9.0, load.runs_per_nine)))
        if game.inning >= INNINGS and is_save_situation(lead, len(game.runners)):
            return weight * (saves + 0.02) * quality
        if game.inning < 6:
            return weight * load.batters_per_relief**2 * (1 - saves) ** 8 + 1e-9
        # A closer is kept for the end of the game.
        weight *= (1 - saves) ** (4 if game.inning < INNINGS else 1) + 1e-3
        if game.outs and player.throws == game.batter.player.bats == "L":
            weight *= 2
        return weight * quality if -1 <= lead <= 3 else weight / quality

    def _size_up(self, outing: Outing) -> None:
        self._outing, load = outing, _load(outing.player)
        whim = self._hunches.today(hunches.LEASH, outing.number) - 0.5
        wear = 1 + _BATTERS_PER_RUN * _RUNS_PER_BATTER * min(8.0, load.runs_per_nine)
        if outing.number or not load.starts:
            self._finishes_within = -1
            self._leash = load.batters_per_relief * (1 + 0.7 * whim) * wear
            return
        share = load.complete_games / load.starts
        surely, chance = _runs_to_finish(share, load.runs_per_nine)
        self._finishes_within = surely + (self._hunches.today(hunches.FINISH) < chance)
        unfinished = (load.batters_per_start - share * _COMPLETE_GAME_BATTERS) / (1.05 - share)
        usual = max(min(12.0, load.batters_per_start), min(28.0, unfinished * 1.05))
        leash = usual * (1 + 0.2 * whim) * wear + self._side.lineup.leash
        self._leash = min(leash, 31 + 2 * min(share, 0.5))


@cache
def _runs_to_finish(share: float, runs_per_nine: float) -> tuple[int, float]:
    """The most runs that let a starter finish this share of games, and the chance of one more.

    Runs in a game follow a negative binomial distribution closely.
    """
    shape, mean = 4.0, max(0.5, 0.96 * runs_per_nine)
    exactly = (shape / (shape + mean)) ** shape
    for runs in range(25):
        if share < exactly:
            return runs - 1, share / exactly
        share -= exactly
        exactly *= (runs + shape) / (runs + 1) * mean / (shape + mean)
    return 25, 0.0


def _load(player: Player) -> Workload:
    return player.workload or _STAND_IN


def _save_rate(player: Player) -> float:
    load = _load(player)
    return min(0.95, load.saves / (load.reliefs + 2))
