"""Pitchers who tire within a game, and sooner on short rest."""

from functools import cache, lru_cache
from math import ceil, fsum
from statistics import NormalDist

from msgspec.structs import replace

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup, Rest
from engine.baseball.log import Call
from engine.baseball.play import FatigueResult, Play
from engine.baseball.profile import MOST_DAYS_OFF, Workload
from engine.baseball.side import Outing
from engine.baseball.team import Player
from engine.dice import D20, Dice
from engine.rulebooks.card_rows import CardRow, plain_row
from engine.rulebooks.charts import Charts
from engine.rulebooks.house import grades
from engine.rulebooks.rules import Option, Options
from engine.rulebooks.three_dice.swing import Swing
from engine.rulebooks.ttt.cards import CHECKS, SURE_CHECK, BattingRatings, PitchingRatings
from engine.rulebooks.ttt.rules import TopOfTheTenthRules

OPTION = Option(
    "fatigue",
    "Pitchers tire",
    "A pitcher's checks worsen once he is past his stamina, which is shorter on short rest. "
    "The house rule Closer stamina takes its place.",
    ("off", "on"),
    is_ours=True,
)

_NEVER_PITCHED = Workload(batters_per_relief=3)

# Counted: from the computer manager's replays. The standard deviation of a man's outings as a
# share of their mean, and the share that he begins a day short of rest.
_STARTS, _RELIEF = (0.22, 0.07), (0.78, 0.25)
_STARTS_IN_A_ROTATION_OF_FIVE = (0.16, 0.03)


class Fatigue(TopOfTheTenthRules):
    """Tiredness follows from the batters faced and the lineup card, so it needs no throw."""

    guide = "life/fatigue"

    def __init__(self, options: Options, charts: Charts) -> None:
        super().__init__(options, charts)
        numbers = self._fatigue = charts.numbers("fatigue")
        for name, number in numbers.items():
            least = 1 if name.startswith("batters_for") else 0
            if number < least:
                raise charts.mistake("fatigue", f"{name} must be {least} or more.")
        self._usual_steps = lru_cache(maxsize=64)(self._mean_steps)  # Each check asks again.
        # Every play needs these, and `super()` is slow in Python 3.11.
        self._wrapped_play, self._wrapped_lines = super().play, super().lines
        self._each_step_adds = tuple(numbers[f"each_step_adds_to_{name}"] for name in CHECKS)

    def play(self, game: Game, call: Call, dice: Dice) -> Play:
        """The play that uses up his stamina says so, for the manager to read before the next."""
        play, outing = self._wrapped_play(game, call, dice), game.fielding.outing
        if outing.faced + 1 < outing.stamina or outing.tired:
            return play
        left = self.batters_left(game.fielding.lineup, outing)
        if left > 1 or (left == 1 and not play.event.ends_turn):
            return play
        return _past_stamina(play)

    def lines(self, swing: Swing) -> tuple[BattingRatings, PitchingRatings]:
        lines, side = self._wrapped_lines(swing), swing.game.fielding
        if side.outing.faced < side.outing.stamina:
            return lines
        batting, fresh = lines
        steps = self.steps_tired(side.lineup, side.outing)
        return (batting, _tired(fresh, steps, self._each_step_adds)) if steps else lines

    def fatigue(self, swing: Swing, rating: str) -> int:
        side = swing.game.fielding
        steps = self.steps_tired(side.lineup, side.outing)
        return steps * self._each_step_adds[CHECKS.index(rating)]

    def stamina_rating(self, load: Workload, is_start: bool) -> int:
        """The batters for whom he is fresh after a full rest: about as many as he really faced."""
        if is_start and load.starts:
            return round(load.batters_per_start)
        return round(load.batters_per_relief) + self._fatigue["relief_stamina_over_his_usual"]

    def days_short(self, load: Workload, rest: Rest) -> int:
        needed = ceil(rest.batters / self._fatigue["batters_for_each_day_off"])
        return max(0, min(needed, load.days_off) - rest.days_off)

    def stamina_today(self, pitcher: Player, is_start: bool, rest: Rest | None) -> int:
        """It can be below 0."""
        load = pitcher.workload or _NEVER_PITCHED
        days_short = self.days_short(load, rest) if rest else 0
        return self.stamina_rating(load, is_start) - days_short * self._cut_for_a_day(is_start)

    def batters_left(self, lineup: Lineup, outing: Outing) -> int:
        if not outing.stamina:
            rest = lineup.rest.get(outing.player)
            outing.stamina = self.stamina_today(outing.player, not outing.number, rest)
        return outing.stamina - outing.faced

    def steps_tired(self, lineup: Lineup, outing: Outing) -> int:
        """Against the batter who is up."""
        return self._steps(self.batters_left(lineup, outing))

    def usual_fatigue(self, load: Workload, rating: str) -> float:
        added = self._each_step_adds[CHECKS.index(rating)]
        starting = load.starts * load.batters_per_start
        relieving = load.reliefs * load.batters_per_relief
        if not (added and starting + relieving):
            return 0.0
        steps = starting * self._usual_steps(load, is_start=True)
        steps += relieving * self._usual_steps(load, is_start=False)
        return added * steps / (starting + relieving)

    def rating_rows(self, player: Player) -> list[CardRow]:
        rows = super().rating_rows(player)
        if (load := player.workload) is None:
            return rows
        ratings = {
            grades.START: self.stamina_rating(load, is_start=True),
            grades.RELIEF: self.stamina_rating(load, is_start=False),
            grades.REST: load.days_off,
        }
        return [*rows, plain_row(grades.STAMINA_ROW, ratings)]

    def look_ups(self) -> dict[str, dict[str, str]]:
        stamina = self.stamina_rating(_NEVER_PITCHED, is_start=False)
        table = {
            grades.START: str(stamina),
            grades.RELIEF: str(stamina),
            grades.REST: str(_NEVER_PITCHED.days_off),
        }
        return super().look_ups() | {"Stamina of a man who never pitched": table}

    def stamina_note(self, lineup: Lineup, outing: Outing) -> str:
        if steps := self.steps_tired(lineup, outing):
            return f"tired +{steps}"
        left = self.batters_left(lineup, outing)
        if outing.faced:
            return f"tires in {left}"
        full = self.stamina_today(outing.player, not outing.number, rest=None)
        return f"stamina {left}" if left == full else f"stamina {left} of {full}"

    def _cut_for_a_day(self, is_start: bool) -> int:
        return self._fatigue[f"each_day_short_cuts_{'a_start' if is_start else 'relief'}"]

    def _steps(self, batters_left: int) -> int:
        if batters_left > 0:
            return 0
        steps = 1 + -batters_left // self._fatigue["batters_for_each_step"]
        return min(steps, self._fatigue["most_steps"])

    def _mean_steps(self, load: Workload, is_start: bool) -> float:
        """His mean steps against a batter, over outings that vary as a replay's do."""
        usual = load.batters_per_start if is_start else load.batters_per_relief
        starts = _STARTS if load.days_off < MOST_DAYS_OFF else _STARTS_IN_A_ROTATION_OF_FIVE
        spread, short = starts if is_start else _RELIEF
        rested = self.stamina_rating(load, is_start)
        unrested = rested - self._cut_for_a_day(is_start) if load.days_off else rested
        chances = _chances_of_lasting(max(1, round(usual)), spread)
        steps = fsum(
            chance * ((1 - short) * self._steps(rested - n) + short * self._steps(unrested - n))
            for n, chance in enumerate(chances)
        )
        return steps / fsum(chances)


@cache
def _past_stamina(play: Play) -> Play:
    return replace(play, form=FatigueResult.PAST_STAMINA)


@lru_cache(maxsize=256)
def _chances_of_lasting(usual: int, spread: float) -> tuple[float, ...]:
    """That an outing goes on for another batter, by the number that he has faced."""
    lengths = NormalDist(usual, spread * usual)
    longest = ceil(usual + 3 * lengths.stdev)
    return tuple(1 - lengths.cdf(faced + 0.5) for faced in range(longest))


@lru_cache(maxsize=4096)
def _tired(fresh: PitchingRatings, steps: int, each_step_adds: tuple[int, ...]) -> PitchingRatings:
    checks = {
        name: min(SURE_CHECK, getattr(fresh, name) + D20.sides * steps * added)
        for name, added in zip(CHECKS, each_step_adds, strict=True)
    }
    return replace(fresh, **checks)
