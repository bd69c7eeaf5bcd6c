"""Values each decision of a finished game against its alternatives, by the chance of winning.

The values are samples of the real rules, so each verdict carries its sampling noise. The game's
dice are never touched.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from math import fsum
from typing import NamedTuple, TypeVar

from engine.baseball.field import DEFENSE, PINCH_HITTER, PINCH_RUNNER, PITCHER
from engine.baseball.game import Game
from engine.baseball.log import (
    STEALS_FROM,
    Answer,
    Assignment,
    Call,
    Change,
    Depth,
    Step,
    Turn,
    is_play,
)
from engine.baseball.play import Play
from engine.baseball.side import Side
from engine.baseball.team import Player
from engine.dice import Decision, Dice, DiceSet
from engine.manager.historical import Manager
from engine.manager.odds.calls import even_throws
from engine.manager.odds.chances import with_fielder, with_runner
from engine.manager.odds.samples import outcomes_of
from engine.manager.odds.win_expectancy import (
    WinChances,
    call_values,
    depth_values,
    home_chance,
    moment_of,
    win_table,
)
from engine.manager.tactics import by_the_book
from engine.match.match import Humans
from engine.match.recorder import Recorder
from engine.match.setup import Setup

_SWING, _WALK = Call.SWING, Call.INTENTIONAL_WALK
# A green light cannot beat choosing, and a good lead pays only on a later play.
_NOT_ALTERNATIVES = (Call.GREEN_LIGHT, Call.GOOD_LEAD, _WALK)

# Judged: what samples of this size can tell apart, in runs and at the least in wins.
_NOISE_IN_RUNS = 0.03
_LEAST_NOISE = 0.002
# Judged: in wins. A needless bunt is about a mistake, and a hopeless steal a blunder.
_MISTAKE = 0.01
_BLUNDER = 0.04

_CHOICE_TRIALS = 360
_RELIEVERS_BATTERS = 3
_BATTERS_AN_OUT = 1.4  # Judged: a side sends up about 38 batters for its 27 outs.
_FINE_DIE = DiceSet("fine", 1 << 30)

Alternative = Call | Depth | Player | str
Option = TypeVar("Option", bound=Alternative)
STAY = "stay"  # The option of making no substitution.


class DecisionKind(StrEnum):
    CALL = auto()
    WALK = auto()  # Whether to walk the batter. A swing stands for pitching to him.
    DEPTH = auto()
    CHOICE = auto()  # In the middle of a play.
    PINCH_HITTER = auto()
    PINCH_RUNNER = auto()
    RELIEVER = auto()
    FIELDER = auto()


_SUBSTITUTIONS = (
    DecisionKind.PINCH_HITTER, DecisionKind.PINCH_RUNNER, DecisionKind.RELIEVER,
    DecisionKind.FIELDER,
)  # fmt: skip


class Grade(StrEnum):
    BEST = auto()
    FINE = auto()
    MISTAKE = auto()
    BLUNDER = auto()


class Verdict(NamedTuple):
    """One decision. Its values are the chances of the side that made it."""

    place: int  # In the log.
    home: bool
    kind: DecisionKind
    chosen: Alternative
    values: Mapping[Alternative, float]
    usual: float  # The value of doing the usual thing, which the chance of winning assumes.
    noise: float
    is_routine: bool = False  # Whether the manager only let the play go ahead.
    question: Decision | None = None
    spot: int = 0  # A pinch runner's base, or a fielder's position.
    still_to_gain: float = 0.0  # The part of its effect that a later steal has to bring in.

    @property
    def effect(self) -> float:
        return self.values[self.chosen] - self.usual

    @property
    def gained(self) -> float:
        return self.effect - self.still_to_gain

    @property
    def alternative(self) -> Alternative | None:
        """The best of the other options."""
        others = (each for each in self.values if each != self.chosen)
        return max(others, key=self.values.__getitem__, default=None)

    @property
    def mark(self) -> Grade:
        best, chosen = max(self.values.values()), self.values[self.chosen]
        loss = best - chosen
        if loss <= self.noise:
            return Grade.BEST
        if self.kind in _SUBSTITUTIONS:
            # A better man may be tired or wanted later, so only a change for the worse is wrong.
            loss = min(best, self.usual) - chosen
        if loss < max(_MISTAKE, 2 * self.noise):
            return Grade.FINE
        return Grade.MISTAKE if loss < _BLUNDER else Grade.BLUNDER


class ChanceBreakdown(NamedTuple):
    """How one side's chance went from the first pitch to the result. The parts add up to it."""

    start: float
    decisions: float
    opponents: float
    dice: float


class Review(NamedTuple):
    verdicts: list[Verdict]
    home_chances: list[float]  # Before each step of the log, and after the last.
    start: int = 0  # The place in the log of the first step that was not a real one.

    def account(self, home: bool) -> ChanceBreakdown:
        chances = self.home_chances if home else [1 - each for each in self.home_chances]
        ours = fsum(each.gained for each in self.verdicts if each.home == home)
        theirs = -fsum(each.gained for each in self.verdicts if each.home != home)
        first = chances[self.start]
        return ChanceBreakdown(first, ours, theirs, chances[-1] - first - ours - theirs)


def review_game(setup: Setup, game: Game, sides: Humans, face_to_face: bool = False) -> Review:
    """Every decision of these sides; and for the other, those that were not routine."""
    table, judge = win_table(setup.rules, game), _Judge(setup, sides, face_to_face)
    verdicts: list[Verdict] = []
    chances, start = [], len(setup.real_steps)
    for before, step in game.history():
        chances.append(home_chance(table, before))
        if len(before.log) >= start:
            verdicts += judge.verdicts(before, step)
    return Review(verdicts, [*chances, home_chance(table, game)], start)


class _Judge:
    def __init__(self, setup: Setup, sides: Humans, face_to_face: bool) -> None:
        self._setup, self._rules = setup, setup.rules
        self._sides, self._face_to_face = sides, face_to_face
        self._judged: set[object] = set()

    def verdicts(self, game: Game, step: Step) -> Iterator[Verdict]:
        if is_play(step):
            yield from self._depth(game, step.call)
            yield from self._calls(game, step.call)
            yield from self._choices(game, step)
        elif isinstance(step, Change):
            for new in step.assignments:
                yield from self._substitution(game, new)

    def _substitution(self, game: Game, new: Assignment) -> Iterator[Verdict]:
        if new.position == PINCH_HITTER:
            yield from self._pinch_hitter(game, new)
        elif new.position == PINCH_RUNNER:
            yield from self._pinch_runner(game, new)
        elif new.position == PITCHER:
            if new.player is not game.fielding.outing.player:
                yield from self._reliever(game, new.player)
        elif new.position in DEFENSE:
            yield from self._fielder(game, new)

    def _verdict(
        self, game: Game, home: bool, kind: DecisionKind, chosen: Alternative,
        batting_chances: Mapping[Alternative, float], usual: float,
    ) -> Verdict:  # fmt: skip
        values = batting_chances
        if home != game.batting.home:
            values, usual = {option: 1 - value for option, value in values.items()}, 1 - usual
        run_worth = win_table(self._rules, game).run_worth(moment_of(game))
        noise = max(_LEAST_NOISE, _NOISE_IN_RUNS * run_worth)
        return Verdict(len(game.log), home, kind, chosen, values, usual, noise)

    def _is_new(self, game: Game, kind: DecisionKind, chosen: Alternative) -> bool:
        """A decision that stands through a foul or a throw to first is still one decision."""
        key = kind, chosen, game.inning, game.batter, game.batting.runs, game.outs, game.bases
        is_new = key not in self._judged
        self._judged.add(key)
        return is_new

    def _depth(self, game: Game, call: Call) -> Iterator[Verdict]:
        home, is_routine = game.fielding.home, game.depth is Depth.BACK
        if call is _WALK or (is_routine and not self._sides[home]):
            return
        if len(self._rules.depths(game)) > 1 and self._is_new(game, DecisionKind.DEPTH, game.depth):
            values = _options(depth_values(self._rules, game))
            verdict = self._verdict(
                game, home, DecisionKind.DEPTH, game.depth, values, values[Depth.BACK]
            )
            yield verdict._replace(is_routine=is_routine)

    def _calls(self, game: Game, call: Call) -> Iterator[Verdict]:
        """The choice of the side in the field to walk the batter or not, and then the call."""
        rules, batting, fielding = self._rules, game.batting.home, game.fielding.home
        could_walk = game.bases and self._sides[fielding] and rules.allows(game, _WALK)
        if call is _WALK or (could_walk and self._is_new(game, DecisionKind.WALK, _SWING)):
            values = _options(call_values(rules, game, (_SWING, _WALK)))
            chosen = _WALK if call is _WALK else _SWING
            verdict = self._verdict(
                game, fielding, DecisionKind.WALK, chosen, values, values[_SWING]
            )
            yield verdict._replace(is_routine=call is not _WALK)
        if call in (_WALK, Call.GOOD_LEAD):
            return
        is_routine = call in (_SWING, Call.GREEN_LIGHT)
        calls = [_SWING, call]
        if self._sides[batting]:
            calls += [each for each in rules.calls(game) if each not in _NOT_ALTERNATIVES]
        calls = list(dict.fromkeys(calls))
        if len(calls) > 1 and (not is_routine or self._is_new(game, DecisionKind.CALL, call)):
            values = _options(call_values(rules, game, calls))
            verdict = self._verdict(game, batting, DecisionKind.CALL, call, values, values[_SWING])
            yield verdict._replace(is_routine=is_routine)

    def _choices(self, game: Game, turn: Turn) -> Iterator[Verdict]:
        """Each option is tried with the throws made before the question, and new ones after it."""
        for place, answer in enumerate(turn.answers):
            known = turn.answers[:place]
            question = None if answer.dice_set else self._question(game, turn.call, known)
            if not question or question.name != answer.question:
                continue
            usual = by_the_book(question)
            if answer.text not in question.options:
                continue
            if answer.text == usual and not self._sides[question.home]:
                continue
            chances = WinChances(self._rules, game)
            values: dict[Alternative, float] = {}
            for option in question.options:
                plays = self._plays(game, turn.call, (*known, Answer(question.name, "", option)))
                values[option] = chances.chance_after(outcomes_of(plays, game.outs, game.bases))
            verdict = self._verdict(
                game, question.home, DecisionKind.CHOICE, answer.text, values, values[usual]
            )
            yield verdict._replace(question=question)

    def _question(self, game: Game, call: Call, known: Sequence[Answer]) -> Decision | None:
        """What the rules ask after these answers."""
        asked: list[Decision] = []

        def decide(decision: Decision) -> str:
            asked.append(decision)
            return by_the_book(decision)

        dice = Recorder(lambda: 0.5, decide, known)
        dice.face_to_face = self._face_to_face
        self._rules.play(game, call, dice)
        return asked[0] if asked else None

    def _plays(self, game: Game, call: Call, known: Sequence[Answer]) -> dict[Play, float]:
        """The chance of each way that a play can end, after these answers."""
        counts = Counter[Play]()
        for even in even_throws(range(_CHOICE_TRIALS)):
            dice = self._resumed(known, even)
            counts[game.as_scored(self._rules.play(game, call, dice))] += 1
            if len(dice.answers) == len(known):  # Nothing was left to throw.
                break
        return {play: count / counts.total() for play, count in counts.items()}

    def _resumed(self, known: Sequence[Answer], even: Dice) -> Recorder:
        def random() -> float:
            return (even.throw("", _FINE_DIE) - 1) / _FINE_DIE.sides

        dice = Recorder(random, by_the_book, known)
        dice.face_to_face = self._face_to_face
        return dice

    def _pinch_hitter(self, game: Game, new: Assignment) -> Iterator[Verdict]:
        side, chances = game.batting, WinChances(self._rules, game)

        def value(batter: Player) -> float:
            due_up = [chances.batter_chances(batter, game.fielding.outing.player)]
            return chances.table.chance_with(chances.moment, due_up)

        men = (new.player, *self._bench(side))
        values: dict[Alternative, float] = {each: value(each) for each in men}
        usual = value(game.batter.player)
        if not game.batter.hurt:
            values[STAY] = usual
        yield self._verdict(game, side.home, DecisionKind.PINCH_HITTER, new.player, values, usual)

    def _pinch_runner(self, game: Game, new: Assignment) -> Iterator[Verdict]:
        """Each man is worth the better of a swing and a steal, with him on the base."""
        side = game.batting
        base = next(base for base in game.runners if game.runner(base).slot == new.slot)
        present = game.runner(base)
        best, by_stealing = {}, {}
        for runner in (present.player, new.player, *self._bench(side)):
            supposed = with_runner(game, base, runner)
            steals = [each for each in self._rules.calls(supposed) if STEALS_FROM.get(each) == base]
            calls = call_values(self._rules, supposed, (_SWING, *steals))
            best[runner] = max(calls.values())
            by_stealing[runner] = best[runner] - calls[_SWING]
        usual = best.pop(present.player)
        values = _options(best)
        if not present.hurt:
            values[STAY] = usual
        kind = DecisionKind.PINCH_RUNNER
        verdict = self._verdict(game, side.home, kind, new.player, values, usual)
        still_to_gain = by_stealing[new.player] - by_stealing[present.player]
        yield verdict._replace(spot=base, still_to_gain=still_to_gain)

    def _fielder(self, game: Game, new: Assignment) -> Iterator[Verdict]:
        """What a glove does to the next swing counts for each batter left in the inning."""
        side, present = game.fielding, game.fielding.fielders[new.position]
        if new.player is present.player:
            return
        usual = call_values(self._rules, game, [_SWING])[_SWING]
        batters = (3 - game.outs) * _BATTERS_AN_OUT

        def value(fielder: Player) -> float:
            supposed = with_fielder(game, new.position, fielder)
            change = call_values(self._rules, supposed, [_SWING])[_SWING] - usual
            return max(0.0, min(1.0, usual + batters * change))

        bench = [each for each in self._bench(side) if each.plays(new.position)]
        values: dict[Alternative, float] = {each: value(each) for each in (new.player, *bench)}
        if not _has_left(side, new.position):
            values[STAY] = usual
        verdict = self._verdict(game, side.home, DecisionKind.FIELDER, new.player, values, usual)
        yield verdict._replace(spot=new.position)

    def _bench(self, side: Side) -> list[Player]:
        """The other men to weigh, for a side that is under review."""
        return [each for each in side.reserves if self._sides[side.home] and not each.is_pitcher]

    def _reliever(self, game: Game, new: Player) -> Iterator[Verdict]:
        side, batting = game.fielding, game.batting
        chances = WinChances(self._rules, game)
        batters = [batting.order[(batting.due_up + n) % 9] for n in range(_RELIEVERS_BATTERS)]

        def value(pitcher: Player) -> float:
            due_up = [chances.batter_chances(each.player, pitcher) for each in batters]
            return chances.table.chance_with(chances.moment, due_up)

        bullpen = Manager(game, side, self._rules, self._setup.seed).bullpen
        others = bullpen.arms() if self._sides[side.home] else []
        values: dict[Alternative, float] = {each: value(each) for each in (new, *others)}
        is_spent = side.outing.tired or bullpen.batters_left() < _RELIEVERS_BATTERS
        if is_spent or _has_left(side, PITCHER):
            usual = chances.table.chance(chances.moment)  # That of the staff's average pitcher.
        else:
            usual = values[STAY] = value(side.outing.player)
        yield self._verdict(game, side.home, DecisionKind.RELIEVER, new, values, usual)


def _has_left(side: Side, position: int) -> bool:
    """Whether a fielder is hurt, or has been taken out for a pinch hitter or runner."""
    fielder = side.fielders[position]
    return fielder.hurt or fielder not in side.playing


def _options(values: Mapping[Option, float]) -> dict[Alternative, float]:
    return {option: value for option, value in values.items()}  # noqa: C416  It widens the type.
