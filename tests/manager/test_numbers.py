from collections import Counter
from dataclasses import replace

import pytest

from engine.baseball.field import CATCHER
from engine.baseball.log import Call, Depth, Order, TagUp, Turn
from engine.baseball.regulations import Regulations
from engine.manager.by_the_numbers import NumbersManager
from engine.match.match import Match
from engine.match.simulation import simulate
from tests.clubs import real_setup
from tests.manager.ordinary_table import FEEBLE, SLUGGER, on_deck, ordinary_table
from tests.table import grade, man, rate

LAST_CHANCE = {"inning": 9, "bottom": True}
BY_THE_NUMBERS = ("numbers", "numbers")


def offense(table):
    return NumbersManager(table.game, table.game.batting, table.rules, 1)


def defense(table, seed=1):
    return NumbersManager(table.game, table.game.fielding, table.rules, seed)


@pytest.mark.parametrize(("rating", "call"), [("6-3-6", Call.STEAL_SECOND), ("3-6-6", Call.SWING)])
def test_he_sends_only_a_runner_who_will_make_it(rating, call):
    table = ordinary_table("1", outs=2)
    rate(table.runner(1), running=f"SB {rating}")
    assert offense(table).call() is call


def test_he_minds_the_catchers_arm():
    calls = {}
    for arm in ("T+1", "T-1"):
        table = ordinary_table("1", outs=2)
        rate(table.runner(1), running="SB 5-4-1")
        table.glove(CATCHER, arm=arm)
        calls[arm] = offense(table).call()
    assert calls["T+1"] is Call.STEAL_SECOND
    assert calls["T-1"] is not Call.STEAL_SECOND


@pytest.mark.parametrize(("card", "call"), [(FEEBLE, Call.BUNT), (SLUGGER, Call.SWING)])
def test_he_bunts_only_with_a_weak_hitter(card, call):
    table = ordinary_table("12", **LAST_CHANCE)
    rate(table.batter, batting=card)
    rate(table.runner(2), running="SB 2-1-1")
    assert offense(table).call() is call


@pytest.mark.parametrize(
    ("batter", "next_up", "walks"), [(SLUGGER, FEEBLE, True), (FEEBLE, SLUGGER, False)]
)
def test_he_walks_a_batter_to_face_a_worse_one(batter, next_up, walks):
    table = ordinary_table("2", outs=2, inning=8)
    rate(table.batter, batting=batter)
    rate(on_deck(table), batting=next_up)
    assert defense(table).walks_batter() is walks


@pytest.mark.parametrize(("lead", "back"), [(0, False), (3, True)])
def test_he_gives_up_only_a_run_that_does_not_matter(lead, back):
    table = ordinary_table("3", outs=1, score=(lead, 0), **LAST_CHANCE)
    assert (defense(table).infield_depth() is Depth.BACK) is back


def test_he_risks_a_runner_at_the_plate_only_when_the_run_matters():
    behind = ordinary_table("3", outs=1, score=(3, 0), **LAST_CHANCE)
    assert offense(behind).at_bat().order in (TagUp.HOLD, TagUp.DEEP_ONLY)
    tied = ordinary_table("3", outs=1, **LAST_CHANCE)
    tied.game.add(Order(True, TagUp.HOLD))
    assert offense(tied).at_bat().order in (TagUp.SEND, TagUp.DEEP_ONLY)


@pytest.mark.parametrize(("deficit", "bats"), [(1, True), (9, False)])
def test_he_saves_his_best_bat_for_a_close_game(deficit, bats):
    table = ordinary_table("12", outs=2, score=(deficit, 0), **LAST_CHANCE)
    star = man(table.home, "Bench1")
    star.glove_at = table.batter.glove_at
    rate(star, batting=SLUGGER)
    grade(star, value=0.1)
    change = offense(table).at_bat()
    assert (change is not None and change.assignments[0].player is star) is bats


def test_his_best_reliever_gets_the_close_games_and_his_worst_the_routs():
    choices = {}
    for lead in (1, 9):
        table = ordinary_table("12", inning=8, score=(0, lead))
        rate(man(table.home, "Relief1"), pitching="HR 10 D 10 S 14")
        rate(man(table.home, "Relief2"), pitching="HR 15 D 15 S 17")
        picks = Counter(defense(table, seed).bullpen.reliever().short_name for seed in range(50))
        choices[lead] = picks.most_common(1)[0][0]
    assert choices == {1: "Relief1", 9: "Relief3"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("away", "home", "regulations"),
    [
        ("1871-FW1", "1943-HG", Regulations()),
        pytest.param("1987-SLN", "2025-SEA", Regulations(True, True, True), marks=pytest.mark.slow),
    ],
)
def test_every_move_is_legal(away, home, regulations):
    setup = replace(real_setup(away, home), regulations=regulations, styles=BY_THE_NUMBERS)
    for seed in range(8):
        for game, step in simulate(replace(setup, seed=seed)).history():
            if isinstance(step, Turn):
                assert setup.rules.allows(game, step.call)
            elif isinstance(step, Order):
                assert step.order in (*setup.rules.depths(game), *setup.rules.tag_ups(game))


@pytest.mark.slow
def test_a_game_resumed_after_every_play_goes_the_same_way():
    setup = replace(real_setup(), styles=BY_THE_NUMBERS)
    match = Match(setup, (False, False))
    while not match.game.over:
        match.proceed()
        match = Match(setup, match.humans, match.game.log)
    resumed, straight = (
        [(step.call, step.play) if isinstance(step, Turn) else step for step in game.log]
        for game in (match.game, simulate(setup))
    )
    assert resumed == straight
