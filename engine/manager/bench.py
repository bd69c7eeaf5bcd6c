"""Pinch hitters, pinch runners and defensive changes, and filling the positions left empty."""

from collections.abc import Mapping

from engine.baseball import changes
from engine.baseball.field import (
    BATTER,
    CATCHER,
    DESIGNATED_HITTER,
    PINCH_HITTER,
    PITCHER,
    occupied,
)
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING, Change
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Appearance, Side
from engine.baseball.team import Player
from engine.manager import randomness
from engine.manager.bullpen import Bullpen
from engine.manager.lineups import platoon_edge, stand_in_rank
from engine.manager.randomness import ManagerRandom

LATE = 7
# About how many times a game each move comes up, to turn a club's habit into a chance.
_PINCH_HIT_OCCASIONS = 3.5
_PINCH_RUN_OCCASIONS = 0.8
_GLOVE_OCCASIONS = 0.8
_FOR_FIELDERS = 0.3  # The share of pinch hitters who do not bat for the pitcher.
_PLATOON_RUNS = 0.012
_STAR = 0.04  # A bat this far above the league's stays in for as long as it may be needed.


class Bench:
    __slots__ = ("_bullpen", "_game", "_random", "_side")

    def __init__(self, game: Game, side: Side, random: ManagerRandom, bullpen: Bullpen) -> None:
        self._game, self._side, self._random, self._bullpen = game, side, random, bullpen

    def fill(self, vacant: Appearance) -> Change:
        """The change that answers a vacancy."""
        game, side = self._game, self._side
        if side is game.batting:
            base = next((at for at in game.runners if game.runner(at) is vacant), BATTER)
            position = vacant.position if vacant.position < PINCH_HITTER else DESIGNATED_HITTER
            return changes.pinch(game, self._best_at(position, side.reserves), base)

        wanted: dict[int, Player] = {}
        for position, man in changes.defense(side).items():
            if man.position == position and not man.hurt:
                continue
            free = [each for each in side.reserves if each not in wanted.values()]
            if position == PITCHER:
                wanted |= self._new_pitcher(man)
            elif free and man.hurt:
                wanted[position] = self._best_at(position, free)
            elif not man.player.plays(position):
                gloves = [each for each in free if each.plays(position)]
                wanted |= {position: self._best_at(position, gloves)} if gloves else {}
        return changes.realign(side, wanted)

    def bring_in(self, reliever: Player) -> Change:
        """A pitching change; as a double switch if he would otherwise have to bat at once."""
        side = self._side
        slot = side.fielders[PITCHER].slot
        due_soon = slot != NOT_BATTING and (slot - side.due_up) % 9 < 3
        stays_a_while = self._game.outs > 0 and 6 <= self._game.inning <= 8
        if due_soon and stays_a_while and side.team.habits.pinch_hitters > 1:
            last = side.order[side.due_up - 1]
            gloves = self._backups(last.position) if last.player.offense.value < 0.01 else []
            if gloves and reliever not in gloves and last.position != CATCHER:
                wanted = {PITCHER: reliever, last.position: self._best_at(last.position, gloves)}
                return changes.realign(side, wanted, double_switch=True)
        return changes.relieve(side, reliever)

    def pinch_hit(self) -> Change | None:
        game, side = self._game, self._side
        batter = game.batter
        if game.at_bat or batter.position >= PINCH_HITTER:
            return None
        if batter.position == PITCHER:
            # He will soon be out anyway; sooner still if his club needs runs.
            soon = 2 if game.lead > 0 else 5 if game.inning >= 5 else 1
            if self._bullpen.batters_left() >= soon or not self._bullpen.arms():
                return None
            bar = batter.player.offense.value
        else:
            rate = side.team.habits.pinch_hitters / _PINCH_HIT_OCCASIONS
            rate *= 1 if side.fielders[PITCHER].slot == NOT_BATTING else _FOR_FIELDERS
            if (
                game.inning < LATE
                or game.lead > 1
                or self._random.now(randomness.PINCH_HIT) >= rate
            ):
                return None
            bar = self._batting_value(batter.player)
            if bar > 0 or batter not in side.appearances[:9]:
                return None
            bar -= 0.02
        hitters = [
            each
            for each in self._pinch_candidates(batter.position)
            if self._batting_value(each) > bar
        ]
        if not hitters:
            return None
        weights = [
            (each.usage.pinch_hits + 0.1)
            * self._need(each)
            * (1.5 + platoon_edge(each, game.fielding.outing.player))
            for each in hitters
        ]
        return changes.pinch(game, self._random.pick(randomness.SUBSTITUTE, hitters, weights))

    def pinch_run(self) -> Change | None:
        """A faster runner for the tying or winning run, late in a game."""
        game = self._game
        rate = self._side.team.habits.pinch_runners / _PINCH_RUN_OCCASIONS
        if (
            game.at_bat
            or not -2 <= game.lead <= 1
            or self._random.now(randomness.PINCH_RUN) >= rate
        ):
            return None
        base = occupied(game.bases)[-1]
        runner = game.runner(base)
        slow = runner.player.offense.speed_score
        if slow > 0.45 or runner.position == PITCHER or runner.position > DESIGNATED_HITTER:
            return None
        if runner.player.offense.value > _STAR and (game.lead > 0 or game.inning < INNINGS):
            return None
        candidates = self._pinch_candidates(runner.position)
        faster = [each for each in candidates if each.offense.speed_score > slow + 0.25]
        if not faster:
            return None
        best = max(faster, key=lambda each: (each.usage.pinch_runs + 1) * each.offense.speed_score)
        return changes.pinch(game, best, base)

    def better_glove(self) -> Change | None:
        """With a late lead, one better fielder for a man who has just batted."""
        side = self._side
        rate = side.team.habits.defensive_changes / _GLOVE_OCCASIONS
        if self._random.now(randomness.GLOVE) >= rate or self._has_just_changed():
            return None
        just_batted = [side.order[side.due_up - back] for back in range(1, 6)]
        fielders = {man.position: man for man in just_batted if man.position < DESIGNATED_HITTER}
        best, most = None, 0.45
        for player in side.reserves:
            for glove in () if player.is_pitcher or self._need(player) < 0.1 else player.gloves:
                if glove.position != PITCHER and (man := fielders.get(glove.position)):
                    gain = glove.range_score - man.player.glove_at[glove.position].range_score
                    gain += min(0.4, (glove.games - glove.starts) / 40)  # He often came in late.
                    if gain > most:
                        best, most = {glove.position: player}, gain
        return changes.realign(side, best) if best else None

    def _new_pitcher(self, departing: Appearance) -> Mapping[int, Player]:
        """With no pitcher left, a pinch hitter takes the mound himself."""
        pitcher = self._bullpen.reliever() or self._bullpen.emergency_pitcher(not departing.hurt)
        return {PITCHER: pitcher} if pitcher else {}

    def _has_just_changed(self) -> bool:
        last = self._game.log[-1]
        return isinstance(last, Change) and last.home == self._side.home

    def _backups(self, position: int) -> list[Player]:
        return [
            each
            for each in self._side.reserves
            if not each.is_pitcher and each.glove_at[position].games
        ]

    def _pinch_candidates(self, position: int) -> list[Player]:
        """Who can bat or run for the man at this position.

        Someone must be able to take over the position, and the last catcher is kept back.
        """
        if PITCHER < position < DESIGNATED_HITTER and not self._backups(position):
            return []
        reserves = self._side.reserves
        candidates = [each for each in reserves if not each.is_pitcher or each.usage.pinch_hits > 3]
        catchers = [each for each in candidates if each.glove_at[CATCHER].games]
        if position != CATCHER and len(catchers) == 1:
            candidates.remove(catchers[0])
        return candidates

    def _best_at(self, position: int, players: list[Player]) -> Player:
        def claim(player: Player) -> tuple[float, tuple[bool, int]]:
            return player.glove_at[position].games * self._need(player), stand_in_rank(player)

        return max(players, key=claim)

    def _batting_value(self, batter: Player) -> float:
        pitcher = self._game.fielding.outing.player
        return batter.offense.value + _PLATOON_RUNS * platoon_edge(batter, pitcher)

    def _need(self, player: Player) -> float:
        return self._side.lineup.needs_work.get(player, 1)
