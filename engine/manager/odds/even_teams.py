"""The chance of winning between two average teams, which a season's statistics are measured by.

A game's own table samples the rules for its two teams. That is too slow for every game of a season,
and would measure each player against his own teammates.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import fsum

from engine.baseball.field import FIRST, HOME, SECOND, THIRD, bases_of, forced, occupied
from engine.baseball.game import Game
from engine.baseball.play import Event
from engine.baseball.regulations import INNINGS
from engine.manager.odds.samples import Outcome, Outcomes
from engine.manager.odds.win_table import STATES, AverageBatter, State, WinTable, run_chances

# Judged: round figures for the ways in which a batter reaches base, as shares of all of them.
_WALKS, _SINGLES, _DOUBLES, _TRIPLES, _HOMERS = 0.28, 0.5, 0.13, 0.02, 0.07
# Judged: how often the runners take one more base than the batter, on a single or a double.
_EXTRA_BASE = 0.45
# Judged: the shares of outs that move the runners up, and that are double plays if one is on.
_PRODUCTIVE_OUTS, _DOUBLE_PLAYS = 0.25, 0.16
# Judged: on-base averages beyond which no league has played.
_LOWEST_ON_BASE, _HIGHEST_ON_BASE = 0.15, 0.65
_HALVINGS = 9
_STEPS_PER_RUN = 4  # Leagues that score within a quarter of a run share a table.


def even_table_for(game: Game) -> WinTable:
    runs_per_game = (game.away.team.habits.league_runs + game.home.team.habits.league_runs) / 2
    return even_table(runs_per_game, game.regulations.automatic_runner)


def even_table(runs_per_game: float, automatic_runner: bool) -> WinTable:
    """The table for a league in which a side scores this many runs in nine innings."""
    return _even_table(round(runs_per_game * _STEPS_PER_RUN), automatic_runner)


@cache
def _even_table(steps: int, automatic_runner: bool) -> WinTable:
    low, high = _LOWEST_ON_BASE, _HIGHEST_ON_BASE
    for _ in range(_HALVINGS):
        on_base = (low + high) / 2
        if _runs_per_game(on_base) < steps / _STEPS_PER_RUN:
            low = on_base
        else:
            high = on_base
    batter = AverageBatter((), _swings((low + high) / 2))
    return WinTable(batter, batter, automatic_runner)


@cache
def _runs_per_game(on_base: float) -> float:
    chances = run_chances(_swings(on_base))[0, 0]
    return INNINGS * fsum(runs * chance for runs, chance in enumerate(chances))


def _swings(on_base: float) -> dict[State, Outcomes]:
    swings: dict[State, Outcomes] = {}
    for outs, bases in STATES:
        outcomes = defaultdict[Outcome, float](float)
        for outcome, share in _ways_on(outs, bases):
            outcomes[outcome] += on_base * share
        for outcome, share in _ways_out(outs, bases):
            outcomes[outcome] += (1 - on_base) * share
        swings[outs, bases] = outcomes
    return swings


def _ways_on(outs: int, bases: int) -> Iterator[tuple[Outcome, float]]:
    runners = occupied(bases)

    def hit(event: Event, batter: int, others: int) -> Outcome:
        return _outcome(event, outs, [batter, *(base + others for base in runners)])

    pushed = [base + 1 if base in forced(bases) else base for base in runners]
    yield _outcome(Event.WALK, outs, [FIRST, *pushed]), _WALKS
    for event, base, share in ((Event.SINGLE, FIRST, _SINGLES), (Event.DOUBLE, SECOND, _DOUBLES)):
        yield hit(event, base, base), share * (1 - _EXTRA_BASE)
        yield hit(event, base, base + 1), share * _EXTRA_BASE
    yield hit(Event.TRIPLE, THIRD, THIRD), _TRIPLES
    yield hit(Event.HOME_RUN, HOME, HOME), _HOMERS


def _ways_out(outs: int, bases: int) -> Iterator[tuple[Outcome, float]]:
    runners = occupied(bases)
    double_plays = _DOUBLE_PLAYS if FIRST in runners else 0.0
    yield _outcome(Event.OUT, outs + 2, [x + 1 for x in runners if x != FIRST]), double_plays
    yield _outcome(Event.OUT, outs + 1, [x + 1 for x in runners]), _PRODUCTIVE_OUTS
    yield _outcome(Event.OUT, outs + 1, list(runners)), 1 - double_plays - _PRODUCTIVE_OUTS


def _outcome(event: Event, outs: int, reached: list[int]) -> Outcome:
    if outs >= 3:
        return Outcome(event, 3, 0, 0)
    on_base = [base for base in reached if base < HOME]
    return Outcome(event, outs, bases_of(on_base), len(reached) - len(on_base))
