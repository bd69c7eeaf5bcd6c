"""Odd rolls, the cut-off play, the stop sign, turf arms and the solitaire coach."""

import pytest

from engine.baseball.field import HOME, THIRD
from engine.dice import Decision, Risk
from tests.rulebooks.house.table import extra_innings, house, moves, runs
from tests.table import QUIET

TO_LEFT, TO_CENTER, TO_RIGHT = "2-4-1:9", "2-4-3:9", "2-4-5:9"  # Right, for a left-handed batter.
EVEN = "2-4-4:9"
STOPS, GOES = "5-1-1:20", "1-1-1:20"  # Against a plain runner's own ratings.
TURF = 'surface = "turf"'


def play(*answers, rules=("odd-rolls",), hits="single", **situation):
    return moves(house(*rules, hits=hits, **situation).roll(QUIET, *answers))


@pytest.mark.parametrize("green", range(1, 7))
def test_only_an_odd_green_die_brings_a_decision(green):
    table = house("odd-rolls", hits="single", bases="2")
    table.roll(QUIET, f"2-4-{green}:9", "hold" if green % 2 else GOES)
    assert table.away.runs == (green % 2 == 0)


@pytest.mark.parametrize(
    ("hits", "bases", "answers", "expected"),
    [
        ("single", "12", ["hold"], "2-3 1-2 B-1"),
        ("single", "12", ["send", "concede"], "2-H 1-2 B-1"),
        ("single", "12", ["send", "throw", 15], "2-H 1-3 B-2"),
        ("single", "12", ["send", "throw", 16], "2xH(82) 1-3 B-2"),
        ("single", "13", ["send", "throw", 16], "3-H 1x3(85) B-2"),
        ("single", "3", [], "3-H B-1"),
        ("double", "1", ["hold"], "1-3 B-2"),
        ("double", "12", ["send", "throw", 15], "2-H 1-H B-3"),
        ("double", "2", [], "2-H B-2"),
        ("triple", "1", [], "1-H B-3"),
    ],
)
def test_send_and_throw(hits, bases, answers, expected):
    assert play(TO_CENTER, *answers, hits=hits, bases=bases) == expected


def test_even_two_outs_do_not_score_a_man_from_first_on_an_odd_double():
    table = extra_innings("odd-rolls", bases="1", outs=2).bats("-- -- 2-6-6 2-6-6")
    assert moves(table.roll(QUIET, "2-4-3", "hold")) == "1-3 B-2"


@pytest.mark.parametrize(
    ("rating", "arm", "outs", "base", "ball", "safe_up_to"),
    [
        (5, "--", 0, 2, TO_CENTER, 15),
        (5, "--", 1, 2, TO_LEFT, 15),
        (5, "--", 2, 2, TO_CENTER, 16),
        (2, "T-1", 0, 2, TO_CENTER, 10),
        (7, "T+1", 0, 2, TO_CENTER, 19),
        (5, "--", 0, 1, TO_LEFT, 14),
        (5, "--", 0, 1, TO_RIGHT, 16),
        (1, "T-1", 0, 1, TO_LEFT, 8),
        (10, "T+1", 2, 1, TO_RIGHT, 19),  # Always out on 20.
    ],
)
def test_the_chance_of_beating_a_throw(rating, arm, outs, base, ball, safe_up_to):
    for roll in (safe_up_to, safe_up_to + 1):
        table = house("odd-rolls", hits="single", bases=str(base), outs=outs)
        table.batter.bats = "L"
        runs(table, base, rating)
        for position in (7, 8, 9):
            table.glove(position, arm=arm)
        assert ("x" in table.roll(QUIET, ball, "send", "throw", roll)) == (roll > safe_up_to)


def test_nobody_is_asked_once_the_winning_run_is_in():
    ending = {"inning": 9, "bottom": True, "bases": "23"}
    assert play(TO_CENTER, rules=("cut-off", "stop-sign"), **ending).startswith("3-H")


@pytest.mark.parametrize(
    ("bases", "rolls", "expected"),
    [
        ("12", (0, 1), "2-H 1x3(835) B-1"),
        ("2", (0, 1), "2-H Bx2(836)"),
        ("1", (0, 1), "1-3 Bx2(864)"),
        ("12", (2, 97), "2-H 1-2 B-1"),
        ("12", (98, 99), "2-H 1-3+1 B-2+1"),
        ("1", (98, 99), "1-H+1 B-2+1"),
    ],
)
def test_the_cut_off_play(bases, rolls, expected):
    for roll in rolls:
        table = house("cut-off", hits="single", bases=bases)
        assert moves(table.roll(QUIET, TO_CENTER, "send", "concede", roll)) == expected
        assert (table.away.hits, table.home.errors) == (1 + len(bases), roll >= 98)


@pytest.mark.parametrize(("inning", "last"), [(1, 5), (7, 5), (8, 9), (11, 9)])
def test_the_stop_sign(inning, last):
    def held(*answers):
        return play(EVEN, STOPS, *answers, rules=("stop-sign",), bases="2", inning=inning)

    assert held("000", 15) == "2-H B-2"
    assert held(last, 16) == "2xH(82) B-2"
    assert held(last + 1) == held(999) == "2-3 B-1"


def test_the_stop_sign_is_only_for_a_runner_who_might_have_scored():
    rules = ("stop-sign", "odd-rolls")
    assert play(EVEN, GOES, rules=rules, bases="1") == "1-3 B-1"
    assert play(TO_CENTER, "hold", 0, 1, rules=rules, bases="1", hits="double") == "1-H B-3"


@pytest.mark.parametrize(
    ("park", "hits", "white", "safe_up_to"),
    [
        (TURF, "single", 2, 14), (TURF, "single", 3, 14), (TURF, "single", 4, 15),
        (TURF, "double", 2, 15), (None, "single", 2, 15),
    ],
)  # fmt: skip
def test_turf_makes_an_arm_one_better_on_a_ground_single(park, hits, white, safe_up_to):
    terms = {"rules": ("turf-arms", "odd-rolls"), "bases": "12", "hits": hits, "park": park}
    assert "x" not in play(f"2-{white}-3:9", "send", "throw", safe_up_to, **terms)
    assert "x" in play(f"2-{white}-3:9", "send", "throw", safe_up_to + 1, **terms)


def test_turf_takes_twelve_lines_from_a_rated_runner():
    terms = {"rules": ("turf-arms",), "bases": "2", "park": TURF}
    assert play("2-2-3:9", "3-4-6:20", **terms) == "2-H B-1"  # His range is 3-6-6.
    assert play("2-2-3:9", "3-5-1:1", **terms) == "2-3 B-1"


def test_turf_arms_turns_on_odd_rolls_under_the_advancing_chart():
    assert play(TO_CENTER, "hold", rules=("turf-arms",), bases="2", base_running="chart")
    table = extra_innings("turf-arms", bases="2", park=TURF).bats("-- -- -- 2-6-6")
    assert moves(table.roll(QUIET, "2-2-3", "send", "throw", 15)) == "2xH(82) B-2"


def coach_dice(total):
    six = max(1, total - 9)
    return f"{total - six}-{six}"


def check_coach(table_for, number, ball=TO_CENTER):
    """The runner goes on a total up to the number, and the defense throws on one over it."""
    for total in {number, number + 1} & set(range(1, 16)):
        dice, within = coach_dice(total), total <= number
        table = table_for()
        table.roll(QUIET, ball, "coach", dice, *["concede"] * within)
        assert ("coach_sends" in table.dice.readings) == within
        table = table_for()
        table.roll(QUIET, ball, "send", "coach", dice, *[1] * (not within))
        assert ("race" in table.dice.asked) != within


@pytest.mark.parametrize(
    ("outs", "base", "modifier"),
    [(0, THIRD, -3), (0, HOME, -4), (1, THIRD, 4), (1, HOME, 3), (2, THIRD, -3), (2, HOME, 4)],
)
def test_the_coach_knows_the_outs(outs, base, modifier):
    def table_for():
        return house("solitaire-coach", hits="single", bases=str(base - 2), outs=outs)

    check_coach(table_for, 8 + (outs == 2) + modifier)


@pytest.mark.parametrize(
    ("rating", "arm", "outs", "ball", "number"),
    [
        (1, "T-1", 1, TO_LEFT, 1 + 4),  # The chart's lowest column: -2 reads 1.
        (10, "T+1", 0, TO_CENTER, 15 - 3),  # Its highest: 12 reads 15.
        (10, "T+1", 2, TO_CENTER, 15 - 3),  # A sum of 13 is still 12.
        *((rating, "--", 0, TO_CENTER, rating + 3 - 3) for rating in range(1, 11)),
    ],
)
def test_the_coachs_chart(rating, arm, outs, ball, number):
    def table_for():
        table = house("solitaire-coach", hits="single", bases="1", outs=outs)
        runs(table, 1, rating)
        table.glove(7, arm=arm)
        table.glove(8, arm=arm)
        return table

    check_coach(table_for, number, ball)


@pytest.mark.parametrize(
    ("inning", "name", "options", "chance", "answer"),
    [
        (1, "runner", ("hold", "send"), 0.9, "send"),
        (1, "runner", ("hold", "send"), 0.5, "hold"),
        (1, "throw", ("concede", "throw"), 0.95, "concede"),
        (1, "throw", ("concede", "throw"), 0.6, "throw"),
        (9, "throw", ("concede", "throw"), 0.95, "throw"),  # The go-ahead run.
        (9, "throw", ("concede", "coach", "throw"), 0.95, "coach"),
        (1, "runner", ("hold", "coach", "send"), 0.95, "coach"),
    ],
)
def test_the_computers_answers(inning, name, options, chance, answer):
    match = house("odd-rolls", bases="2", inning=inning).match()
    decision = Decision(name, name == "throw", options, Risk(2, HOME, 1, chance))
    assert match.manager(match.game.sides[decision.home]).decide(decision) == answer
