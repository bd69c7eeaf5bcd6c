"""Triple Play's hit and run."""

import pytest

from engine.baseball.log import Call
from tests.rulebooks.house.table import extra_innings, house, moves
from tests.table import QUIET, rate

RULE, CALL = "tp-hit-and-run", Call.HIT_AND_RUN
BALK, WILD, PASSED = "3-1-1", "3-2-1", "3-4-1"
SHALLOW, DEEP = "2-4-4:10", "3-4-4:10"


def table_with(bases="1", **situation):
    table = house(RULE, bases=bases, **situation)
    rate(table.pitcher, mound="BK 5 WP 5")
    rate(table.fielder(2), catching="PB 5")
    return table


@pytest.mark.parametrize(
    ("bases", "outs", "ball", "expected"),
    [
        ("1", 0, SHALLOW, "Bx1(8) 1x1(83)doubled_off"),
        ("12", 0, SHALLOW, "Bx1(8) 2x2(84)doubled_off 1x1(43)doubled_off"),
        ("12", 1, SHALLOW, "Bx1(8) 2x2(84)doubled_off"),
        ("1", 0, DEEP, "Bx1(8)"),
    ],
)
def test_a_caught_blooper_is_a_double_or_triple_play(bases, outs, ball, expected):
    assert moves(table_with(bases, outs=outs).roll(QUIET, ball, call=CALL)) == expected


def test_nothing_changes_on_a_plain_swing():
    assert moves(table_with().roll("6-1-1", SHALLOW)) == "Bx1(8)"
    assert table_with().roll(f"{WILD}:5") == "wild_pitch 1-2"


@pytest.mark.parametrize(("first", "event"), [(WILD, "wild_pitch"), (PASSED, "passed_ball")])
@pytest.mark.parametrize(
    ("bases", "d20", "answers", "expected"),
    [
        ("1", 6, [], "steal 1-2stealing"),
        ("1", 5, [5], "steal 1-2stealing"),
        ("1", 5, [6, "hold"], "steal 1-2stealing"),
        ("1", 5, [6, "send", 15], "{} 1-3stealing"),
        ("1", 5, [6, "send", 16], "steal 1x3(25)stealing"),
        ("13", 6, [], "steal 1-2stealing"),
        ("13", 5, [5], "{} 3-H 1-2stealing"),
        ("13", 5, [6, "send", 16], "{} 3-H 1x3(25)stealing"),
        ("12", 5, [6, "send", "throw_to_home", 15], "{} 2-Hstealing 1-3stealing"),
        ("12", 5, [6, "send", "throw_to_home", 16], "{} 2xH(21)stealing 1-3stealing"),
        ("12", 5, [6, "send", "throw_to_third", 16], "{} 2-Hstealing 1x3(25)stealing"),
    ],
)
def test_a_pitch_in_the_dirt_is_a_steal_first(first, event, bases, d20, answers, expected):
    table = table_with(bases)
    assert table.roll(f"{first}:{d20}", *answers, call=CALL) == expected.format(event)
    stats = table.away.stats
    assert (stats.steals, stats.caught_stealing) == (1 + (bases == "12"), 0)


def test_a_sure_wild_pitch_is_a_steal_and_a_base_more_with_no_further_roll():
    assert extra_innings(RULE, bases="1").roll("2-1-4", call=CALL) == "wild_pitch 1-3stealing"


@pytest.mark.parametrize(
    ("bases", "expected"), [("1", "steal 1-2stealing"), ("13", "balk 3-H 1-2stealing")]
)
def test_a_balk_is_a_steal_except_for_a_runner_on_third(bases, expected):
    table = table_with(bases)
    assert table.roll(f"{BALK}:5", call=CALL) == expected
    assert table_with(bases).roll(f"{BALK}:6", "4-1-4:10", call=CALL).startswith("out")


@pytest.mark.parametrize(
    ("first", "foul"),
    [("5-6-6:20", False), ("6-1-1:1", True), ("6-3-6:20", True), ("6-4-1:1", False)],
)
def test_the_fouls(first, foul):
    assert (table_with().roll(first, *[DEEP] * (not foul), call=CALL) == "foul") == foul


def test_a_second_foul_in_a_row_is_a_strikeout():
    table = table_with()
    table.roll("6-1-1", call=CALL)
    assert table.roll("6-1-1", QUIET, "1-1-1", call=CALL) == "strikeout Bx1(2) 1-2stealing"


def test_extra_innings_calls_it_before_the_first_roll():
    table = extra_innings(RULE, bases="1")
    assert table.roll("6-3-6", call=CALL) == "foul"
    assert moves(table.roll("2-6-1", 10, "5-4-6", call=CALL)) == "1-2 Bx1(63)"  # No double play.
