"""Adds up the measures over many games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from benchmarks.likeness import game_measures, play_measures
from benchmarks.likeness.play_measures import Observations
from benchmarks.likeness.turns import Moment, moments
from engine.baseball.field import PITCHER
from engine.baseball.game import Game
from engine.baseball.regulations import INNINGS
from engine.baseball.team import Player, Team


class Count(NamedTuple):
    times: int = 0
    chances: int = 0

    @property
    def rate(self) -> float:
        return self.times / max(1, self.chances)


Counts = dict[str, Count]  # By the name of each measure.
_Question = tuple[Callable[..., Observations], *tuple[Any, ...]]  # A function and its arguments.


class LikenessCounter:
    """Takes finished games one by one. Plays repeat, so each kind is measured only once."""

    def __init__(self) -> None:
        self._observations: Counter[tuple[str, int]] = Counter()
        self._questions: Counter[_Question] = Counter()
        self._finishers: defaultdict[Team, Counter[Player]] = defaultdict(Counter)

    def add(self, game: Game) -> None:
        self._observations.update(game_measures.of_the_game(game))
        for side, plays in zip(game.sides, moments(game), strict=True):
            self._observations.update(game_measures.of_the_batters(side, plays))
            self._observations.update(game_measures.of_the_pitchers(side, plays))
            self._questions.update(_questions_about(plays))
        if finisher := game_measures.close_finisher(game):
            self._finishers[game.winner.team][finisher] += 1

    def counts(self) -> Counts:
        observations = self._observations.copy()
        for (measure, *arguments), repeats in self._questions.items():
            for observation in measure(*arguments):
                observations[observation] += repeats
        counts: Counts = {}
        for (name, times), repeats in observations.items():
            so_far = counts.get(name, Count())
            counts[name] = Count(so_far.times + times * repeats, so_far.chances + repeats)
        counts["manager: close wins finished by the club's usual man"] = Count(
            sum(max(team.values()) for team in self._finishers.values()),
            sum(team.total() for team in self._finishers.values()),
        )
        return dict(sorted(counts.items()))


def count_measures(games: Iterable[Game]) -> Counts:
    counter = LikenessCounter()
    for game in games:
        counter.add(game)
    return counter.counts()


def _questions_about(plays: Sequence[Moment]) -> list[_Question]:
    questions: list[_Question] = []
    for each in plays:
        play, bases, is_pitcher = each.play, each.bases, each.position == PITCHER
        questions.append((play_measures.of_the_play, play, bases, each.outs, each.bats_left))
        if bases or each.effect.runs:
            questions.append((play_measures.of_the_slot, play, each.slot))
        if each.inning >= INNINGS and each.lead < 0:
            questions.append((play_measures.of_the_ninth, play, bases, each.lead, is_pitcher))
        if not each.effect.ends_turn:
            continue
        if bases:
            situation = bases, each.outs, each.inning, each.lead, each.slot, is_pitcher
            questions.append((play_measures.of_the_call, play.event, *situation))
        if each.inning >= 7 and each.bats_left:
            questions.append((play_measures.of_a_late_left_hander, each.throws_left))
    return questions
