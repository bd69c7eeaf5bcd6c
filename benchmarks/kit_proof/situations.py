"""Moments from simulated games, each given a call, orders and throws, and played by the engine."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from benchmarks.kit_proof.answers import Result, result_of
from benchmarks.kit_proof.scene import scene
from benchmarks.kit_proof.throws import Choices, ListedDice, Throws, throws_for_a_play
from engine.baseball.field import ON_THIRD
from engine.baseball.game import Game
from engine.baseball.log import Answer, Call, Depth, TagUp, Turn
from engine.baseball.play import GOOD_LEAD, POOR_LEAD, Ball, Event, Play
from engine.dice import BLACK_AND_WHITE, derive_seed
from engine.match.recorder import Recorder
from engine.match.setup import Setup
from engine.match.simulation import simulate
from engine.report.explanation import explain
from engine.rulebooks.house.switches import HIT_AND_RUNS
from engine.rulebooks.rules import Rules
from engine.rulebooks.si.boxes import BOX_OF
from engine.rulebooks.si.side_charts import fielders_number

# Judged: runners and tactics are where a kit is most likely to leave something out.
_KEPT_WITH_NOBODY_ON, _KEPT_WITH_RUNNERS, _KEPT_WITH_A_MAN_ON_THIRD = 0.02, 0.15, 0.4
_CALL_WEIGHTS = {
    Call.SWING: 18, Call.HIT_AND_RUN: 16, Call.BUNT: 8, Call.SQUEEZE: 8, Call.STEAL_SECOND: 5,
    Call.STEAL_THIRD: 4, Call.STEAL_HOME: 2, Call.DOUBLE_STEAL: 4, Call.INTENTIONAL_WALK: 0,
}  # fmt: skip
_USUAL_CALL_WEIGHT = 3
_USUAL_ORDER, _BOLD_CHOICE, _HAS_A_HISTORY = 0.6, 0.75, 0.3


class Solved(NamedTuple):
    scene: list[str]
    choices: Choices
    throws: Throws
    fielders_number: int | None  # What stands for a throw on Sports Illustrated's Fielders chart.
    asked: tuple[Answer, ...]
    answer: Result
    ends_inning: bool
    explanation: list[str]


def solved_situations(setup: Setup) -> Iterator[Solved]:
    """There is no end to them."""
    random = Random(setup.seed)
    for number in count():
        played = simulate(replace(setup, seed=derive_seed(setup.seed, number)))
        for game, step in played.history():
            if isinstance(step, Turn) and random.random() < _chance_of_keeping(game):
                call = _call(setup.rules, game, random)
                with _with_orders(setup.rules, game, call, random):
                    solved = _solve(setup.rules, game, call, random)
                yield solved


def _chance_of_keeping(game: Game) -> float:
    if game.bases & ON_THIRD:
        return _KEPT_WITH_A_MAN_ON_THIRD
    return _KEPT_WITH_RUNNERS if game.bases else _KEPT_WITH_NOBODY_ON


def _call(rules: Rules, game: Game, random: Random) -> Call:
    calls = rules.calls(game)
    weights = [_CALL_WEIGHTS.get(call, _USUAL_CALL_WEIGHT) for call in calls]
    return rules.forced_call(game) or random.choices(calls, weights)[0]


@contextmanager
def _with_orders(rules: Rules, game: Game, call: Call, random: Random) -> Iterator[None]:
    """Give both sides random orders, and the batter's turn a past; and then take them back."""
    offense, defense = game.batting, game.fielding
    before = game.depth, offense.tag_up, defense.holds_runner, defense.corners_in, game.at_bat
    if depths := rules.depths(game):
        game.depth = Depth.BACK if random.random() < _USUAL_ORDER else random.choice(depths)
    if orders := rules.tag_ups(game):
        offense.tag_up = TagUp.SEND if random.random() < _USUAL_ORDER else random.choice(orders)
    if rules.guards(game):
        defense.holds_runner = random.random() > _USUAL_ORDER
        defense.corners_in = random.random() > _USUAL_ORDER
    if random.random() < _HAS_A_HISTORY:
        game.at_bat += _earlier_plays(rules, game, call, random)
    yield
    game.depth, offense.tag_up, defense.holds_runner, defense.corners_in, game.at_bat = before


def _earlier_plays(rules: Rules, game: Game, call: Call, random: Random) -> tuple[Play, ...]:
    if call in (Call.BUNT, Call.SQUEEZE):
        return (Play(Event.FOUL, ball=Ball.BUNT),)
    if call not in (Call.GOOD_LEAD, Call.GREEN_LIGHT) and rules.allows(game, Call.GOOD_LEAD):
        leads = [Play(Event.NO_PLAY, note=lead) for lead in (GOOD_LEAD, POOR_LEAD)]
        return (random.choice([*leads, Play(Event.FOUL)]),)
    # Only a house rule's hit and run has fouls.
    has_fouls = any(name in rules.options for name in HIT_AND_RUNS)
    return (Play(Event.FOUL),) if call is Call.HIT_AND_RUN and has_fouls else ()


def _solve(rules: Rules, game: Game, call: Call, random: Random) -> Solved:
    choices = Choices(*(random.random() < _BOLD_CHOICE for _ in Choices._fields))
    throws = throws_for_a_play(rules, random)
    dice = ListedDice(throws, choices)
    play = game.as_scored(rules.play(game, call, dice))
    recorder = Recorder(float, choices.answer, dice.answers)
    rules.play(game, call, recorder)  # Again, for what each throw meant.
    told = explain(rules, game, Turn(call, play, tuple(recorder.answers)))
    steps = [
        f"  {throw.label} {throw.answer.text}: {'; '.join(each.text for each in throw.reasons)}"
        for throw in told.throws
    ]
    return Solved(
        scene(rules, game, call),
        choices,
        throws,
        _fielders_number(rules, game, dice.answers),
        tuple(dice.answers),
        result_of(call, play),
        game.outs + play.outs == 3 or game.is_walk_off(play),
        [told.summary, *steps],
    )


def _fielders_number(rules: Rules, game: Game, asked: list[Answer]) -> int | None:
    if "si_fielders" not in rules.charts.charts:
        return None
    on_cards = [each.text for each in asked if each.question in ("pitch", "swing")]
    return fielders_number(game, BOX_OF[BLACK_AND_WHITE.read(on_cards[-1])] if on_cards else 0)
