"""Steals, bunts, the hit and run, intentional walks and infield depth, at their real rates."""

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
from engine.baseball.regulations import INNINGS
from engine.dice import COACH, THROW, Decision

Chances = list[tuple[Call, float]]

# Of a batter's turns: those that invite a bunt with none out and with one, and an intentional walk.
_BUNT_WITH_NONE_OUT = 0.08
_BUNT_WITH_ONE_OUT = 0.09
_FIRST_BASE_OPEN = 0.1
_CLOSE = 3
_BUNT, _HIT_AND_RUN = Call.BUNT, Call.HIT_AND_RUN

# The chance at which a try for each base breaks even, by outs, from real run expectancies.
_BREAK_EVEN = {SECOND: (0.73, 0.72, 0.68), THIRD: (0.8, 0.72, 0.87), HOME: (0.87, 0.72, 0.4)}

# A throw gives the trailing runners a base, which pays until the lead runner is this safe.
_WORTH_A_THROW = {THIRD: 0.75, HOME: 0.85}
_WORTH_HOLDING = 0.08  # Steal attempts per time on first.
_LIKELY_TO_BUNT = 0.02

# Past this rate, which is for the likes of Bonds in 2004, he is walked with no base open for him.
FEARED = 0.06


def offensive_calls(game: Game, bunts_that_work: float) -> Chances:
    """The chance of each special call, with runners on. What is left is a plain swing."""
    bases, outs = game.bases, game.outs
    chances: Chances = []
    if outs == 2:
        return chances
    batter, close = game.batter.player.offense, -_CLOSE <= game.lead <= _CLOSE
    if batter.bunt_rate and (close or game.batter.position == PITCHER):
        wanted = batter.bunt_rate / bunts_that_work if bunts_that_work else 0.0
        if bases >= ON_THIRD:
            chances.append((Call.SQUEEZE, min(0.15, 1.5 * wanted) * outs))
        elif outs == 0:
            urgency = 1.6 if game.inning >= 7 and -1 <= game.lead <= 1 else 0.85
            chances.append((_BUNT, min(0.9, urgency * wanted / _BUNT_WITH_NONE_OUT)))
        elif (left := wanted - 0.8 * _BUNT_WITH_NONE_OUT) > 0:  # More than none out allows.
            chances.append((_BUNT, min(0.9, left / _BUNT_WITH_ONE_OUT)))
    if not close:
        return chances
    if bases & (ON_FIRST + ON_SECOND) == ON_FIRST:
        if batter.power < 0.2 and batter.strikeout_rate < 0.2:
            chances.append((_HIT_AND_RUN, min(0.15, 0.4 * _steal_rate(game, FIRST))))
    elif bases & (ON_SECOND + ON_THIRD) == ON_SECOND:
        steal = Call.DOUBLE_STEAL if bases & ON_FIRST else Call.STEAL_THIRD
        chances.append((steal, 0.2 * _steal_rate(game, SECOND)))
    return chances


def steal_chance(game: Game) -> float:
    """The chance of sending the runner from first, where no Go rating does it."""
    if abs(game.lead) > _CLOSE or (game.at_bat and game.at_bat[-1].note not in LEADS):
        return 0.0
    return min(0.9, 0.9 * _steal_rate(game, FIRST))


def intentional_walk_chance(game: Game) -> float:
    batter = game.batter.player.offense
    rate = batter.intentional_walk_rate * game.fielding.team.habits.intentional_walks
    if game.bases == LOADED or game.at_bat:
        return 0.0
    if game.bases & ON_FIRST or not game.bases:
        return max(0.0, rate - FEARED)
    late_and_level = game.inning >= 7 and 0 <= game.lead <= 2
    if not game.outs and not (late_and_level and game.inning >= INNINGS):
        return 0.0
    on_deck = game.batting.order[(game.batting.due_up + 1) % 9].player.offense
    weight = 2.2 if late_and_level else 0.3 if game.lead < -1 else 0.9
    weight *= 1.25 if on_deck.value < batter.value else 0.6
    return min(0.9, weight * rate / _FIRST_BASE_OPEN)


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


def _steal_rate(game: Game, base: int) -> float:
    return game.runners[base].appearance.player.offense.steal_rate
