"""Steals, bunts, the hit and run, intentional walks and infield depth."""

from functools import lru_cache
from math import inf

from engine.baseball.field import (
    FIRST,
    HOME,
    LOADED,
    ON_FIRST,
    ON_SECOND,
    ON_THIRD,
    PITCHER,
    SECOND,
    THIRD,
)
from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, Guard
from engine.baseball.play import LEADS
from engine.baseball.profile import Offense
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.baseball.team import Player
from engine.dice import COACH, THROW, Decision
from engine.manager import attention
from engine.manager.habits import habits_of
from engine.manager.questions.offense import (
    HITTER_BUNTS,
    PITCHER_BUNTS,
    STEALS_SECOND,
    STEALS_THIRD,
    WALKS_BATTER,
)
from engine.manager.randomness import Draws
from engine.rulebooks.rules import Rules

_SWING, _GREEN_LIGHT = Call.SWING, Call.GREEN_LIGHT
_FIRST_AND_SECOND, _SECOND_AND_THIRD = ON_FIRST + ON_SECOND, ON_SECOND + ON_THIRD
_CLOSE = 3  # Judged: runs.

# Judged: a man's real rate is high partly because he had more than his share of chances. A replay
# gives him only his share, so the odds are raised to keep the league's totals.
_FEWER_CHANCES = 1.18
# Judged: many real bunts with a man on third left him there. Here every one is a squeeze.
_MOST_SQUEEZES = 0.15
_SLUGGER = 0.17  # Judged: extra bases a trip. From this, a bunt is no way to win one game.
_ROUT = 5  # Judged: runs either way. From this, outside a season, nobody plays for one run.
# Judged: the hit and run is for a batter with less power and fewer strikeouts than this. It is
# called in proportion to the runner's steals, up to a limit.
_CONTACT_HITTER, _HIT_AND_RUN_PER_STEAL, _MOST_HIT_AND_RUN = 0.2, 0.4, 0.15

# Judged: the chance at which a try for each base breaks even, by outs, given real run expectancies.
_BREAK_EVEN = {SECOND: (0.73, 0.72, 0.68), THIRD: (0.8, 0.72, 0.87), HOME: (0.87, 0.72, 0.4)}
# Judged: a throw gives the trailing runners a base, which pays until the lead runner is this safe.
_WORTH_A_THROW = {THIRD: 0.75, HOME: 0.85}
# Judged: the steal rate and the bunt rate that the side in the field guards against.
_WORTH_HOLDING, _LIKELY_TO_BUNT = 0.08, 0.02

# Judged: past this rate, which is for the likes of Bonds in 2004, he is walked with nobody on.
_FEARED = 0.06
# Judged: outside a season, through this inning, only a feared batter or the one before the pitcher
# is walked.
_TOO_EARLY_TO_WALK = 3


class Tactics:
    """Makes each call as often as real managers did in the same situation, given real usage."""

    __slots__ = ("_draws", "_game", "_habits", "_rout", "_rules", "_steal_lean")

    def __init__(self, game: Game, side: Side, draws: Draws, rules: Rules) -> None:
        self._game, self._draws, self._rules = game, draws, rules
        self._habits = habits_of(side.team.year)
        self._rout = inf if side.lineup.is_paced else _ROUT
        self._steal_lean = 1 / rules.chances_to_steal()

    def call(self) -> Call:
        """The call for the side at bat, with runners on."""
        game = self._game
        bases = game.bases
        if is_no_base_worth_an_out(game):
            return _SWING
        if abs(game.lead) >= self._rout:
            return _SWING
        if bases & _SECOND_AND_THIRD == ON_SECOND and (steal := self._steal_of_third()):
            return steal
        batter = game.batter.player.offense
        call = self._bunt(batter) if batter.bunt_rate and game.outs < 2 else _SWING
        if bases & _FIRST_AND_SECOND != ON_FIRST:
            return call
        runner = game.runners[FIRST].appearance.player.offense
        if call is _SWING and game.outs < 2 and self._hits_and_runs(batter, runner):
            return Call.HIT_AND_RUN
        return self._steal_of_second(runner, call)

    def walks_batter(self) -> bool:
        game = self._game
        draw = self._draws.walk[game.batters_faced]
        rate = game.batter.player.offense.intentional_walk_rate
        if draw >= attention.INTENTIONAL_WALK * rate:
            return False
        if abs(game.lead) >= self._rout:
            return False
        if not game.fielding.lineup.is_paced and _is_too_early_to_walk(game):
            return False
        if ON_FIRST < game.bases < LOADED:
            return draw < self._habits[WALKS_BATTER].chance(game, draw, _FEWER_CHANCES)
        rate *= game.fielding.team.habits.intentional_walks
        return game.bases != LOADED and abs(game.lead) <= _CLOSE and draw < rate - _FEARED

    def _bunt(self, batter: Offense) -> Call:
        game, rules = self._game, self._rules
        draw = self._draws.bunt[game.batters_faced]
        if draw >= attention.BUNT * batter.bunt_rate:
            return _SWING
        if not game.batting.lineup.is_paced and _swings_away(game):
            return _SWING
        if game.bases >= ON_THIRD and draw >= _MOST_SQUEEZES:
            return _SWING
        # The tables count the bunts that worked, so more than that must be tried.
        draw *= rules.bunts_that_work
        habit = self._habits[PITCHER_BUNTS if game.batter.position == PITCHER else HITTER_BUNTS]
        if draw >= habit.chance(game, draw, _FEWER_CHANCES):
            return _SWING
        call = Call.SQUEEZE if game.bases >= ON_THIRD else Call.BUNT
        return call if rules.bunts_that_work and rules.allows(game, call) else _SWING

    def _hits_and_runs(self, batter: Offense, runner: Offense) -> bool:
        if batter.power >= _CONTACT_HITTER or batter.strikeout_rate >= _CONTACT_HITTER:
            return False
        game = self._game
        draw = self._draws.hit_and_run[game.batters_faced]
        return (
            draw < _MOST_HIT_AND_RUN
            and draw < _HIT_AND_RUN_PER_STEAL * runner.steal_rate
            and abs(game.lead) <= _CLOSE
            and self._rules.allows(game, Call.HIT_AND_RUN)
        )

    def _steal_of_third(self) -> Call | None:
        game = self._game
        draw = self._draws.steal_third[game.batters_faced]
        if draw >= attention.STEAL_THIRD * _steal_rate(game, SECOND):
            return None
        if any(move.start == SECOND for play in game.at_bat for move in play.moves):
            return None  # The draw that sent the lead runner would send the man behind him too.
        if draw >= self._habits[STEALS_THIRD].chance(game, draw):
            return None
        call = Call.DOUBLE_STEAL if game.bases & ON_FIRST else Call.STEAL_THIRD
        return call if self._rules.allows(game, call) else None

    def _steal_of_second(self, runner: Offense, otherwise: Call) -> Call:
        """Where the rules have a green light, he gives it as often as makes up the real chance."""
        game, rules, habit = self._game, self._rules, self._habits[STEALS_SECOND]
        if game.at_bat and game.at_bat[-1].note not in LEADS:
            return otherwise
        draw = self._draws.steal_second[game.batters_faced]
        lean = self._steal_lean
        if otherwise is _SWING and rules.allows(game, _GREEN_LIGHT):
            goes = runner.go_chance
            if not goes:  # His profile says nothing, so it is left to his card.
                return _GREEN_LIGHT
            chance = habit.chance(game, draw * goes, lean)
            if draw * (1 - goes) >= chance - goes:
                return _GREEN_LIGHT if draw * goes < chance else _SWING
        elif draw >= attention.STEAL_SECOND * runner.steal_rate or draw >= habit.chance(
            game, draw, lean
        ):
            return otherwise
        return Call.STEAL_SECOND if rules.allows(game, Call.STEAL_SECOND) else otherwise


@lru_cache(maxsize=128)
def feared_batters(players: tuple[Player, ...]) -> frozenset[Player]:
    """Those who may be walked with nobody in scoring position."""
    return frozenset(filter(_is_feared, players))


def is_no_base_worth_an_out(game: Game) -> bool:
    """Whether it is the ninth or later, and even the batter is not the tying run."""
    return game.inning >= INNINGS and len(game.runners) + 1 < -game.lead


def infield_depth(game: Game) -> Depth:
    """With a man on third and fewer than two out, the infield comes in if his run would matter."""
    lead = -game.lead
    double_play_ends_it = game.outs == 1 and game.bases & ON_FIRST
    if game.inning >= INNINGS and lead == 0 and game.batting.home:
        return Depth.HALF_WAY if double_play_ends_it else Depth.IN
    if double_play_ends_it or not -3 <= lead <= 1 or game.inning < 5:
        return Depth.BACK
    return Depth.IN if game.inning >= 7 else Depth.HALF_WAY


def guards(game: Game) -> tuple[Guard, Guard]:
    """Hold a runner who steals, and come in on a batter who bunts, while one run matters."""
    close = abs(game.lead) <= _CLOSE
    steals = _steal_rate(game, SECOND if game.bases & ON_SECOND else FIRST) >= _WORTH_HOLDING
    bunt_is_on = game.outs == 0 or (game.outs == 1 and game.batter.position == PITCHER)
    bunts = bunt_is_on and game.batter.player.offense.bunt_rate >= _LIKELY_TO_BUNT
    return (
        Guard.HOLD_RUNNER if close and steals else Guard.PLAY_BEHIND,
        Guard.CORNERS_IN if close and bunts else Guard.CORNERS_BACK,
    )


def by_the_book(decision: Decision) -> str:
    """Send a runner whose chance pays for the out that he risks; otherwise play safe.

    In the field, throw for one who may be caught. Wherever there is a coach, leave it to him.
    """
    risk = decision.risk
    if COACH in decision.options:
        return COACH
    if risk and decision.name == THROW:
        return decision.options[-1 if risk.chance <= _WORTH_A_THROW[risk.base] else 0]
    pays = risk is not None and risk.chance >= _BREAK_EVEN[risk.base][risk.outs]
    return decision.options[-1 if pays else 0]


def _swings_away(game: Game) -> bool:
    batter = game.batter
    is_too_far_apart = abs(game.lead) >= _CLOSE and batter.position != PITCHER
    return is_too_far_apart or batter.player.offense.power >= _SLUGGER


def _is_too_early_to_walk(game: Game) -> bool:
    is_worth_it = _is_feared(game.batter.player) or game.batting.on_deck.position == PITCHER
    return game.inning <= _TOO_EARLY_TO_WALK and not is_worth_it


def _is_feared(batter: Player) -> bool:
    return batter.offense.intentional_walk_rate > _FEARED


def _steal_rate(game: Game, base: int) -> float:
    return game.runners[base].appearance.player.offense.steal_rate
