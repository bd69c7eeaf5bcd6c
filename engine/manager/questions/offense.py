"""Whether to bunt, steal, walk the batter, or send up a pinch hitter or runner."""

from engine.baseball.field import (
    CATCHER,
    DESIGNATED_HITTER,
    FIRST,
    LOADED,
    ON_FIRST,
    ON_SECOND,
    ON_THIRD,
    PINCH_HITTER,
    PINCH_RUNNER,
    PITCHER,
    SECOND,
)
from engine.baseball.log import NOT_BATTING
from engine.baseball.regulations import INNINGS
from engine.baseball.state import GameState
from engine.baseball.stats import plate_appearances_in
from engine.manager.habits import Factors, Question, Values
from engine.manager.questions.pitching import LATE

FIRST_SUBSTITUTES = 6  # The inning before which a fielder leaves only if he is hurt.

# Judged: the values at which weights are kept are spread over those that occur.
_HITTERS_BUNT_RATE, _PITCHERS_BUNT_RATE = (0, 0.003, 0.01, 0.03, 0.06), (0.02, 0.06, 0.12, 0.2)
_STEAL_RATE = (0.12, 0.3, 0.6)  # Below the first, tries are in proportion to the rate.
_WALK_RATE = (0, 0.004, 0.012, 0.03, 0.06)
_PINCH_HITTERS = (0, 0.6, 1.2, 1.8)
_SPEED = (0, 0.15, 0.4, 0.7, 1)
_INNING = (1, 2, 3, 5, 7, 8, 9, 10)
_LEAD = (-6, -4, -3, -2, -1, 0, 1, 2, 4, 7)
_LATE_LEAD = (-5, -3, -2, -1, 0, 1, 3, 6)
_OUTS = (0, 1, 2)
_BASES = tuple(range(1, LOADED + 1))
_VALUE = (-0.1, -0.04, 0, 0.04, 0.1)
_YES_OR_NO = (0, 1)

_SCORE: Values = {"inning": _INNING, "lead": _LEAD, "late_lead": _LATE_LEAD, "outs": _OUTS}
_LATE_SCORE: Values = _SCORE | {"inning": (6, 7, 8, 9, 10)}


def _score(game: GameState) -> tuple[float, ...]:
    inning, lead = game.inning, game.lead
    return inning, lead, lead if inning > LATE else 0, game.outs


def _score_and_runners(game: GameState) -> tuple[float, ...]:
    return *_score(game), len(game.runners)


def _bunt(name: str, rates: tuple[float, ...]) -> Question[GameState]:
    def bunt_rate(game: GameState) -> float:
        return game.batter.player.offense.bunt_rate if game.bases and game.outs < 2 else 0.0

    return Question(
        name,
        bunt_rate,
        Factors(
            _SCORE | {"bases": _BASES, "bases_with_one_out": (0, *_BASES)},
            lambda game: (*_score(game), game.bases, game.bases if game.outs else 0),
        ),
        Factors({"bunt_rate": rates}, lambda game: (bunt_rate(game),)),
    )


HITTER_BUNTS = _bunt("hitter_bunts", _HITTERS_BUNT_RATE)
PITCHER_BUNTS = _bunt("pitcher_bunts", _PITCHERS_BUNT_RATE)


def _steal(name: str, base: int, occupied: int, next_base: int) -> Question[GameState]:
    def steal_rate(game: GameState) -> float:
        if game.bases & (occupied + next_base) != occupied:
            return 0.0
        return game.runners[base].appearance.player.offense.steal_rate

    def runner_and_batter(game: GameState) -> tuple[float, ...]:
        runner = game.runners[base].appearance.player
        return runner.offense.steal_rate, game.batter.player.offense.value

    return Question(
        name,
        steal_rate,
        Factors(_SCORE | {"runners": (1, 2)}, _score_and_runners),
        Factors({"steal_rate": _STEAL_RATE, "batter": _VALUE}, runner_and_batter),
    )


STEALS_SECOND = _steal("steals_second", FIRST, ON_FIRST, ON_SECOND)
STEALS_THIRD = _steal("steals_third", SECOND, ON_SECOND, ON_THIRD)


def _intentional_walks(game: GameState) -> float:
    if not ON_FIRST < game.bases < LOADED:
        return 0.0
    given = game.fielding.team.habits.intentional_walks
    return given * game.batter.player.offense.intentional_walk_rate


def _batter_and_next(game: GameState) -> tuple[float, ...]:
    batting, batter = game.batting, game.batter.player
    on_deck = batting.on_deck
    is_walk_off = game.inning >= INNINGS and batting.home and game.lead == 0
    return (
        game.bases if is_walk_off else ON_FIRST,
        batter.offense.intentional_walk_rate,
        on_deck.player.offense.value,
        game.inning if on_deck.position == PITCHER else 0,
        int(batting.due_up == 7),
        int(batter.bats == game.fielding.outing.player.throws),
    )


WALKS_BATTER = Question[GameState](
    "walks_batter",
    _intentional_walks,
    Factors(_SCORE | {"bases": _BASES[1:-1]}, lambda game: (*_score(game), game.bases)),
    Factors(
        {
            "bases_with_the_winning_run_on": _BASES[:-1],
            "walk_rate": _WALK_RATE,
            "on_deck": _VALUE,
            "inning_with_the_pitcher_on_deck": (0, 1, 2, 5, 8),
            "bats_eighth": _YES_OR_NO,
            "same_hand": _YES_OR_NO,
        },
        _batter_and_next,
    ),
)


def _pinch_hitters(game: GameState) -> float:
    if game.inning < FIRST_SUBSTITUTES or not PITCHER < game.batter.position <= DESIGNATED_HITTER:
        return 0.0
    return game.batting.team.habits.pinch_hitters


def _batter(game: GameState) -> tuple[float, ...]:
    side, batter = game.batting, game.batter.player
    habits, pitcher_bats = side.team.habits, side.fielders[PITCHER].slot != NOT_BATTING
    same_hand = 0
    if batter.bats == game.fielding.outing.player.throws:
        same_hand = 2 if batter.bats == "L" else 1
    return (
        batter.offense.value,
        batter.usage.plate_appearances // (habits.games // 10 or 1),
        same_hand,
        habits.pinch_hitters if pitcher_bats else 0,
        0 if plate_appearances_in(game.batter.packed) else 1,
    )


PINCH_HITS = Question[GameState](
    "pinch_hits",
    _pinch_hitters,
    Factors(_LATE_SCORE | {"runners": (0, 1, 2)}, _score_and_runners),
    Factors(
        {
            "batter": _VALUE,
            "trips_in_ten_games": (5, 20, 32, 42),
            "same_hand": (0, 1, 2),  # No; both right-handed; both left-handed.
            "pinch_hitters_if_the_pitcher_bats": _PINCH_HITTERS,
            "first_trip": _YES_OR_NO,
        },
        _batter,
    ),
)


def slowest_runner(game: GameState) -> int:
    """His base."""
    runners = game.runners
    return min(runners, key=lambda base: runners[base].appearance.player.offense.speed_score)


def _pinch_runners(game: GameState) -> float:
    if game.inning < FIRST_SUBSTITUTES or not game.bases:
        return 0.0
    return game.batting.team.habits.pinch_runners


def _runner(game: GameState) -> tuple[float, ...]:
    base = slowest_runner(game)
    runner = game.runner(base)
    return (
        base,
        runner.player.offense.speed_score,
        runner.player.offense.value,
        (game.batting.due_up - runner.slot) % 9,
        runner.position if runner.position >= DESIGNATED_HITTER else CATCHER,
    )


PINCH_RUNS = Question[GameState](
    "pinch_runs",
    _pinch_runners,
    Factors(_LATE_SCORE, _score),
    Factors(
        {
            "base": (1, 2, 3),
            "speed": _SPEED,
            "runner": _VALUE,
            "batters_since_he_batted": (1, 2, 3),
            "position": (
                CATCHER,
                DESIGNATED_HITTER,
                PINCH_HITTER,
                PINCH_RUNNER,
            ),  # Any fielder first.
        },
        _runner,
    ),
)
