"""From single plays to half innings, and from half innings to the game."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from math import fsum
from operator import mul
from typing import NamedTuple

from engine.baseball.field import LOADED, ON_SECOND
from engine.baseball.regulations import INNINGS
from engine.manager.odds.samples import ENDINGS, EventChances, Outcome, Outcomes

State = tuple[int, int]  # Outs and bases.
# A play that scores no run leads only to the same state or to an earlier one in this order.
STATES: tuple[State, ...] = tuple(product((2, 1, 0), range(LOADED, -1, -1)))

# Judged: beyond these, one run more makes no difference that shows.
_MOST_RUNS = 16  # A bigger inning counts as this.
_ROUT = 30  # A bigger lead counts as this.
_NO_VALUES = (0.0,) * len(ENDINGS)


class AverageBatter(NamedTuple):
    """A side's average batter: his chance of each event, and a swing's outcomes in each state."""

    batter_chances: EventChances
    swings: Mapping[State, Outcomes]


class Moment(NamedTuple):
    """A moment in a game, as the side at bat sees it. With three out, its half has just ended."""

    inning: int
    home: bool
    lead: int
    outs: int = 0
    bases: int = 0

    def after(self, outcome: Outcome) -> "Moment":
        return Moment(self.inning, self.home, self.lead + outcome.runs, outcome.outs, outcome.bases)

    def next_half(self, automatic_runner: bool) -> "Moment":
        """The other side's turn. Extra innings are all alike, so each counts as the tenth."""
        inning = min(self.inning + 1 if self.home else self.inning, INNINGS + 1)
        bases = ON_SECOND if automatic_runner and inning > INNINGS else 0
        return Moment(inning, not self.home, max(-_ROUT, min(_ROUT, -self.lead)), 0, bases)

    @property
    def is_final(self) -> bool:
        if self.inning < INNINGS:
            return False
        if self.home and self.lead > 0:
            return True
        return self.outs == 3 and self.lead < 0


def run_chances(swings: Mapping[State, Outcomes]) -> dict[State, list[float]]:
    """From each state, the chance of each number of runs in the rest of the half inning."""
    chances: dict[State, list[float]] = {state: [] for state in STATES}
    chances[3, 0] = [1.0] + [0.0] * _MOST_RUNS
    for runs, state in product(range(_MOST_RUNS), STATES):
        total, moving = 0.0, 1.0
        for (_, outs, bases, scored), chance in swings[state].items():
            if not scored and (outs, bases) == state:
                moving -= chance
            elif scored <= runs:
                total += chance * chances[outs, bases][runs - scored]
        chances[state].append(total / moving)
    for state in STATES:
        chances[state].append(max(0.0, 1 - fsum(chances[state])))
    return chances


class WinTable:
    """The batting side's chance of winning from any moment, computed when first asked for."""

    def __init__(self, away: AverageBatter, home: AverageBatter, automatic_runner: bool) -> None:
        self._batters = away, home
        self._runs = run_chances(away.swings), run_chances(home.swings)
        self._automatic_runner = automatic_runner
        self.chance = cache(self._chance)
        self._event_values = cache(self._find_event_values)

    def expected_runs(self, home: bool, outs: int, bases: int) -> float:
        return fsum(runs * chance for runs, chance in enumerate(self._runs[home][outs, bases]))

    def run_worth(self, moment: Moment) -> float:
        """What one more run would add to the chance."""
        inning, home, lead, outs, bases = moment
        return self.chance(Moment(inning, home, lead + 1, outs, bases)) - self.chance(moment)

    def chance_with(self, moment: Moment, due_up: Sequence[EventChances]) -> float:
        """The chance with these batters to come, and average ones after them."""
        chance = self.chance(moment)
        for wait, batter_chances in enumerate(due_up):
            chance += fsum(map(mul, batter_chances, self._event_values(moment, wait)))
        return chance

    def _chance(self, moment: Moment) -> float:
        inning, home, lead, outs, bases = moment
        if moment.is_final:
            return float(lead > 0)
        if outs < 3:
            return fsum(
                chance * self.chance(Moment(inning, home, lead + runs, 3))
                for runs, chance in enumerate(self._runs[home][outs, bases])
            )
        following = moment.next_half(self._automatic_runner)
        if home and inning >= INNINGS:
            return self._home_wins_extra_innings(following.bases)
        return 1 - self.chance(following)

    def _home_wins_extra_innings(self, bases: int) -> float:
        """A tied inning starts the same contest again, so only untied innings decide the chance."""
        away, home = (runs[0, bases] for runs in self._runs)
        wins = fsum(chance * fsum(away[:runs]) for runs, chance in enumerate(home))
        losses = fsum(chance * fsum(home[:runs]) for runs, chance in enumerate(away))
        return wins / (wins + losses) if wins + losses else 0.5

    def _find_event_values(self, moment: Moment, wait: int) -> EventChances:
        """What each way to end a turn adds to the chance, for the batter `wait` turns from now."""
        if moment.is_final:
            return _NO_VALUES
        if moment.outs == 3:  # He bats in the next inning, if there is one.
            theirs = moment.next_half(self._automatic_runner)
            return _blend(
                (self._event_values(end.next_half(self._automatic_runner), wait), chance)
                for runs, chance in enumerate(self._runs[theirs.home][0, theirs.bases])
                if not (end := Moment(theirs.inning, theirs.home, theirs.lead + runs, 3)).is_final
            )
        batter = self._batters[moment.home]
        swings = batter.swings[moment.outs, moment.bases].items()
        if wait:
            return _blend(
                (self._event_values(moment.after(each), wait - 1), p) for each, p in swings
            )

        now = self.chance(moment)
        gains, shares = dict.fromkeys(ENDINGS, 0.0), dict.fromkeys(ENDINGS, 0.0)
        for outcome, chance in swings:
            if outcome.event in gains:
                gains[outcome.event] += chance * (self.chance(moment.after(outcome)) - now)
                shares[outcome.event] += chance
        values = [gains[event] / (shares[event] or 1) for event in ENDINGS]
        average = fsum(map(mul, batter.batter_chances, values))
        return tuple(value - average for value in values)


def _blend(weighted: Iterable[tuple[EventChances, float]]) -> EventChances:
    rows, weights = zip((_NO_VALUES, 0.0), *weighted, strict=True)
    return tuple(fsum(map(mul, column, weights)) for column in zip(*rows, strict=True))
