"""Steals, the hit and run, bunts, and when each may be called."""

import pytest

from engine.baseball.log import Call, Depth, Order
from engine.rulebooks.charts import Source
from tests.table import QUIET, Table, grade, rate

SAFE, OUT = "1-1-1", "6-6-6"


def with_thieves(bases, outs=0, steals=30, **situation):
    table = Table(bases, outs, **situation)
    for base in table.game.runners:
        grade(table.runner(base), steals=steals)
    return table


@pytest.mark.parametrize(
    ("bases", "outs", "steals", "calls"),
    [
        ("", 0, 30, ""),
        ("1", 0, 0, "green_light hit_and_run bunt steal_second"),
        ("1", 2, 0, "green_light hit_and_run steal_second"),
        ("2", 1, 19, "bunt"),
        ("2", 1, 20, "bunt steal_third"),
        ("3", 1, 29, "squeeze"),
        ("3", 2, 30, "steal_home"),
        ("12", 0, 20, "hit_and_run bunt steal_third double_steal"),
        ("13", 0, 20, "green_light hit_and_run squeeze steal_second"),
        ("123", 0, 30, "squeeze steal_home double_steal triple_steal"),
    ],
)
def test_the_legal_calls(bases, outs, steals, calls):
    table = with_thieves(bases, outs, steals, ruleset="book")
    assert table.rules.calls(table.game) == ["swing", *calls.split(), "intentional_walk"]


def test_outside_the_book_any_runner_may_try_for_third():
    table = with_thieves("2", 1, steals=0)
    assert table.rules.allows(table.game, Call.STEAL_THIRD)


def test_the_share_of_bunts_that_work_follows_the_chart():
    # An A bunter has 2 to 15 on the d20, and a B bunter 2 to 13.
    assert Table().rules.bunts_that_work == pytest.approx((14 + 12) / 40)
    harder = {"bunts": Source("[numbers]\nB_bunter = 6", "bunts.toml", is_custom=True)}
    assert Table(charts=harder).rules.bunts_that_work == pytest.approx((14 + 8) / 40)


def test_an_intentional_walk_takes_no_dice():
    assert Table("23").roll(call=Call.INTENTIONAL_WALK) == "intentional_walk B-1"


@pytest.mark.parametrize(
    ("bases", "call", "roll", "play"),
    [
        ("1", Call.STEAL_SECOND, OUT, "1x2(24)stealing"),
        ("2", Call.STEAL_THIRD, OUT, "2x3(25)stealing"),
        ("3", Call.STEAL_HOME, OUT, "3xH(2)stealing"),
        ("12", Call.DOUBLE_STEAL, SAFE, "2-3stealing 1-2stealing"),
        ("12", Call.DOUBLE_STEAL, OUT, "2x3(25)stealing 1-2"),
        ("13", Call.DOUBLE_STEAL, SAFE, "3-Hstealing 1-2stealing"),
        ("123", Call.TRIPLE_STEAL, SAFE, "3-Hstealing 2-3stealing 1-2stealing"),
    ],
)
def test_steals_and_only_an_error_from_their_first_roll(bases, call, roll, play):
    table = with_thieves(bases)
    rate(table.pitcher, mound="BK 20")
    assert table.roll("3-1-1:1", roll, call=call) == f"steal {play}"


def test_the_shortstop_covers_against_a_left_handed_batter():
    table = Table("1")
    table.batter.bats = "L"
    assert table.roll(QUIET, OUT, call=Call.STEAL_SECOND) == "steal 1x2(26)stealing"


@pytest.mark.parametrize(
    ("bases", "call", "first", "roll", "play"),
    [
        ("13", Call.STEAL_SECOND, "5-1-1:1", "1-1-3", "error=2 3-H+1 1-3stealing+1"),
        ("1", Call.STEAL_SECOND, "5-2-1", "1-1-4", "error=4 1-3stealing+1"),
        ("1", Call.STEAL_SECOND, "5-2-2:1", "1-1-4", "1-2stealing"),
        ("13", Call.STEAL_SECOND, "5-2-1", "6-6-6", "error=4 spared=1 1-2(24)stealing+1"),
        ("2", Call.STEAL_THIRD, "5-2-1", "1-1-6", "error=5 2-Hstealing+1"),
        ("3", Call.STEAL_HOME, "5-2-1", "6-6-4", "3xH(2)stealing"),
        ("3", Call.STEAL_HOME, "5-2-1", "6-6-3", "error=2 spared=3 3-H(2)stealing+1"),
        ("23", Call.STEAL_HOME, "5-2-1", "1-1-1", "error=2 3-Hstealing 2-3+1"),
        ("3", Call.STEAL_HOME, "5-2-1", "1-1-1", "3-Hstealing"),
    ],
)
def test_errors_on_steals(bases, call, first, roll, play):
    table = with_thieves(bases)
    for position, label in ((2, "C"), (4, "2B"), (5, "3B")):
        rate(table.fielder(position), errors=f"{label} 5-2-1")
    assert table.roll(first, roll, call=call) == f"steal {play}"


@pytest.mark.parametrize(
    ("rating", "arm", "roll", "outs"),
    [("1-3-1", "T-1", "1-1-1", 0), ("1-3-1", "T-1", "1-1-2:1", 1), ("6-5-1", "T+1", "6-6-6", 0)],
)
def test_a_rating_pushed_past_an_end_stops_there(rating, arm, roll, outs):
    table = Table("1")
    rate(table.runner(1), running=f"SB {rating}")
    table.glove(2, arm=arm)
    table.roll(QUIET, roll, call=Call.STEAL_SECOND)
    assert table.game.outs == outs


@pytest.mark.parametrize(("go", "event"), [("2-1-1", "steal"), ("2-1-2:1", "out")])
def test_a_runner_must_go_within_his_go_rating(go, event):
    table = Table("1")
    rate(table.runner(1), running="Go 2-1-1")
    assert table.roll(go, QUIET, "1-1-1", call=Call.GREEN_LIGHT).split()[0] == event


@pytest.mark.parametrize(
    ("score", "option", "allowed"),
    [
        ((3, 0), "computer", True), ((0, 3), "computer", True), ((4, 0), "computer", False),
        ((0, 4), "everyone", False), ((0, 0), "off", False),
    ],
)  # fmt: skip
def test_go_ratings_need_a_close_game(score, option, allowed):
    table = Table("1", inning=2, score=score, go_ratings=option)
    assert table.rules.allows(table.game, Call.GREEN_LIGHT) == allowed


def test_a_go_rating_is_thrown_for_once_in_a_turn():
    table = Table("1")
    table.play("foul ball=foul_pop fielder=2 error=2 spared=B")
    assert not table.rules.allows(table.game, Call.GREEN_LIGHT)


@pytest.mark.parametrize(("option", "call"), [("computer", "swing"), ("everyone", "green_light")])
def test_a_persons_runners_go_by_themselves_only_if_he_asks(option, call):
    assert Table("1", go_ratings=option).match().usual_call() == call


@pytest.mark.parametrize(
    ("bases", "outs", "batting", "throws", "ending"),
    [
        ("1", 0, "", ("3-6-1", "5-1-6:1"), "1-2 Bx1(63)"),
        ("1", 2, "", (QUIET, "5-1-6:1"), "fielder=6 Bx1(63)"),
        ("12", 0, "S 3-2-1", (QUIET, "1-2-3:14"), "2-H 1-3 B-1"),
        ("1", 0, "S 3-2-1", (QUIET, "1-1-3:14"), "1-2 B-1"),
        ("1", 1, "D 3-2-1", (QUIET, "1-2-3:1"), "1-H B-2"),
        ("1", 2, "S 3-2-1", (QUIET, "1-2-3:1"), "1-3 B-1"),
        ("1", 2, "D 3-2-1", (QUIET, "1-2-3:1", "5-1-1"), "1-3 B-2"),
        ("1", 0, "HR 3-2-1", (QUIET, "1-2-3:7"), "1-H B-2"),
        ("1", 0, "T 3-2-1", (QUIET, "1-2-3:1"), "1-H B-2"),
        ("1", 0, "HR 3-2-1", (QUIET, "1-2-3:8"), "1-H B-H"),
        ("12", 0, "", (QUIET, "4-4-4:1"), "Bx1(4) 2x2(46)doubled_off"),
        ("1", 0, "", (QUIET, "2-2-6:1"), "Bx1(9) 1x1(93)doubled_off"),
        ("1", 0, "", (QUIET, "2-2-1:1"), "Bx1(7)"),
        ("12", 0, "", (QUIET, "3-2-6:1"), "Bx1(9)"),
        ("1", 0, "", (QUIET, "4-2-6:1"), "Bx1(6)"),
        ("1", 0, "K 0", (QUIET, "6-6-6:1", QUIET, "3-5-3"), "strikeout Bx1(2) 1-2stealing"),
        ("1", 1, "K 0", (QUIET, "6-6-6:1", QUIET, "3-5-4:1"), "Bx1(2) 1x2(24)stealing"),
        ("1", 2, "K 0", (QUIET, "6-6-6:1"), "strikeout Bx1(2)"),
        # Even grades strike out from 4-1-1, so he misses a hard pitch from 3-1-1.
        ("1", 0, "HR 3-2-1 K 0", (QUIET, "3-2-1:20"), "1-H B-H"),
        ("1", 0, "K 0", (QUIET, "2-6-1:20"), "Bx1(7)"),
        ("1", 0, "K 0", (QUIET, "3-1-1:10"), "Bx1(7)"),
        ("1", 0, "K 0", (QUIET, "3-1-1:11", QUIET, "3-5-3"), "Bx1(2) 1-2stealing"),
        ("1", 0, "K 0", (QUIET, "6-6-6:20", QUIET, "3-5-4:1"), "Bx1(2) 1x2(24)stealing"),
        # One who never strikes out misses only from 6-1-1.
        ("1", 0, "", (QUIET, "5-6-6:20"), "1-2 Bx1(63)"),
        ("1", 0, "", (QUIET, "6-1-1:20", QUIET, "3-5-3"), "Bx1(2) 1-2stealing"),
    ],
)
def test_the_hit_and_run(bases, outs, batting, throws, ending):
    table = Table(bases, outs)
    table.glove(9, arm="T-1")
    rate(table.batter, batting=batting)
    assert table.roll(*throws, call=Call.HIT_AND_RUN).endswith(ending)


def test_a_sup_runner_scores_from_first_on_a_hit_and_run_single():
    table = Table("1")
    grade(table.runner(1), speed="SUP")
    rate(table.batter, batting="S 3-2-1")
    assert table.roll(QUIET, "1-2-3:10", call=Call.HIT_AND_RUN).endswith("1-H B-1")


def bunt(bases, d20, *more, bunting="A", speed="--", depth=None, green=1):
    table = Table(bases)
    grade(table.batter, bunting=bunting, speed=speed)
    if depth:
        table.game.add(Order(True, depth))
    call = Call.SQUEEZE if "3" in bases else Call.BUNT
    play = table.roll(QUIET, f"1-1-{green}:{d20}", *more, call=call)
    return " ".join(word for word in play.split() if "=" not in word)


@pytest.mark.parametrize(
    ("edges", "play"),
    [
        ((1,), "single 1-2 B-1"),
        ((2, 15), "sacrifice 1-2 Bx1(13)"),
        ((16, 17), "out 1x2(16)forced B-1"),
        ((18, 19), "strikeout Bx1(2)"),
        ((20,), "out Bx1(1)"),
    ],
)
def test_the_sacrifice_chart(edges, play):
    assert {bunt("1", d20) for d20 in edges} == {play}


@pytest.mark.parametrize(
    ("edges", "more", "play"),
    [
        ((1,), (), "single 3-H B-1"),
        ((2, 13), (), "sacrifice 3-H Bx1(13)"),
        ((14, 15), (), "foul"),
        ((16, 17), (), "out 3xH(12) B-1"),
        ((18, 19), (QUIET, "1-5-4:1"), "steal 3xH(2)stealing"),
        ((20,), (), "out Bx1(1)"),
    ],
)
def test_the_squeeze_chart(edges, more, play):
    assert {bunt("3", d20, *more, speed="SUP") for d20 in edges} == {play}


def test_only_a_fast_batter_beats_out_a_2_or_3():
    events = [bunt("1", d20, speed="AAR").split()[0] for d20 in (2, 3, 4)]
    assert events == ["single", "single", "sacrifice"]


def test_a_b_bunter_adds_2_and_a_drawn_in_infield_3_but_a_natural_1_stands():
    assert bunt("1", 19, bunting="B") == "out Bx1(1)"
    assert bunt("1", 20, bunting="B") == "out 1x2(16)forced Bx1(63)"
    for depth in (Depth.IN, Depth.HALF_WAY):
        assert bunt("3", 18, depth=depth) == "out Bx1(1)"
        for d20 in (17, 20):
            assert bunt("3", d20, bunting="B", depth=depth) == "out Bx1(1) 3x3(15)doubled_off"
        assert bunt("3", 1, bunting="B", depth=depth).startswith("single")


def test_the_green_die_names_who_fields_a_bunt():
    assert [bunt("1", 20, green=green)[-2] for green in range(1, 7)] == list("123155")


def test_a_second_foul_squeeze_is_a_strikeout():
    table = Table("3")
    plays = [table.roll(QUIET, "1-1-1:12", call=Call.SQUEEZE) for _ in range(2)]
    assert plays == ["foul ball=bunt", "strikeout ball=bunt Bx1(2)"]


@pytest.mark.parametrize(
    ("throws", "ending"),
    [
        (("3-2-1:1",), "wild_pitch 1-2"),
        (("1-1-1:1", "1-1-1:5"), "1-2 Bx1(13)"),
        (("3-6-1", "1-1-1:5"), "1-2 Bx1(13)"),
        (("5-1-1", "1-1-1:5"), "sacrifice ball=bunt fielder=1 error=1 spared=B 1-2 B-1+1"),
    ],
)
def test_the_first_roll_of_a_bunt(throws, ending):
    table = Table("1")
    rate(table.batter, batting="BB 2-6-6")
    rate(table.pitcher, mound="WP 20", errors="P 5-1-1")
    assert table.roll(*throws, call=Call.BUNT).endswith(ending)
