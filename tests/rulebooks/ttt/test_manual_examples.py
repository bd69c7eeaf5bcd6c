"""Every worked example in the manual."""

import pytest

from engine.baseball.log import Call
from engine.dice import read_point, write_check, write_point
from engine.rulebooks.ttt.cards import coarse
from engine.rulebooks.ttt.notation import read_check
from tests.table import QUIET, Table, grade, rate

BATTER_A = "HR 1-3-2:14 T 1-3-4:5 D 2-1-5:4 S 3-2-1"
PITCHER_A = "HR 11(3) D 6(7) S 14(12)"


def result_of(*throws, **options):
    table = Table(**options)
    rate(table.batter, batting=BATTER_A)
    rate(table.pitcher, pitching=PITCHER_A)
    return table.roll(QUIET, *throws).split()[0]


@pytest.mark.parametrize(
    ("rolls", "primary", "secondary", "stands", "fails"),
    [
        (("1-1-1:1", "1-3-2:14"), 11, 3, "home_run", "single"),
        (("1-3-4:6", "2-1-5:4"), 6, 7, "double", "single"),
        (("2-1-5:5", "3-2-1:20"), 14, 12, "single", "out"),
    ],
)
def test_batter_a_against_pitcher_a(rolls, primary, secondary, stands, fails):
    for roll in rolls:
        for checks in [(1,), (primary - 1,), (primary, 1), (primary, secondary)]:
            assert result_of(roll, *checks) == stands
        for checks in [(primary, secondary + 1), (primary, 20), (primary + 1,), (20,)]:
            assert result_of(roll, *checks) == fails


@pytest.mark.parametrize("roll", ["1-3-2:15", "1-3-4:5"])
def test_pitchers_do_not_affect_triples(roll):
    assert result_of(roll) == "triple"


def test_past_batter_a_s_ranges_is_an_out_with_no_check():
    assert result_of("3-2-2:1") == "out"


@pytest.mark.parametrize(
    ("lines", "check", "stands", "fails"),
    [
        (("1-1-1", "1-3-2"), 10, "home_run", "single"),
        (("1-3-3",), 10, "triple", "triple"),
        (("1-3-4", "2-1-4"), 5, "double", "single"),
        (("2-1-5", "3-2-1"), 14, "single", "out"),
        (("3-2-2",), 10, "out", "out"),
    ],
)
def test_batter_a_against_pitcher_a_with_3d6_only(lines, check, stands, fails):
    for line in lines:
        for d20, expected in {1: stands, check: stands, check + 1: fails, 20: fails}.items():
            assert result_of(f"{line}:{d20}", dice="3d6") == expected


@pytest.mark.parametrize(("rating", "rounded"), [("131:10", "1-2-6"), ("131:11", "1-3-1")])
def test_a_range_rounded_for_3d6(rating, rounded):
    assert write_point(coarse(read_point(rating))) == rounded


@pytest.mark.parametrize(("check", "rounded"), [("10(10)", "9"), ("10(11)", "10"), ("1(10)", "--")])
def test_a_check_rounded_for_3d6(check, rounded):
    assert write_check(coarse(read_check(check))) == rounded


@pytest.mark.parametrize(
    ("base", "call", "arm", "last_safe", "first_out"),
    [
        (1, Call.STEAL_SECOND, "--", "4-5-3", "4-5-4:1"),
        (1, Call.STEAL_SECOND, "T-1", "3-5-3", "3-5-4:1"),
        (1, Call.STEAL_SECOND, "T+1", "5-2-3", "5-2-4:1"),
        (2, Call.STEAL_THIRD, "--", "3-5-3", "3-5-4:1"),
        (2, Call.STEAL_THIRD, "T-1", "2-5-3", "2-5-4:1"),
        (2, Call.STEAL_THIRD, "T+1", "4-2-3", "4-2-4:1"),
        (3, Call.STEAL_HOME, "--", "1-5-3", "1-5-4:1"),
        (3, Call.STEAL_HOME, "T-1", "1-5-3", "1-5-4:1"),
        (3, Call.STEAL_HOME, "T+1", "1-5-3", "1-5-4:1"),
    ],
)
def test_a_steal_rating_of_4_5_3(base, call, arm, last_safe, first_out):
    for roll, outs in ((last_safe, 0), (first_out, 1)):
        table = Table(str(base))
        rate(table.runner(base), running="SB 4-5-3")
        grade(table.runner(base), steals=30)
        table.glove(2, arm=arm)
        table.roll(QUIET, roll, call=call)
        assert (table.game.outs, table.away.stats.steals) == (outs, 1 - outs)


@pytest.mark.parametrize(
    ("arm", "last_extra", "first_stop"),
    [("--", "3-6-6", "4-1-1:1"), ("T-1", "2-6-6", "3-1-1:1"), ("T+1", "4-3-6", "4-4-1:1")],
)
@pytest.mark.parametrize(
    ("base", "hit", "extra", "stops", "out"),
    [
        (2, "S", "2-H", "2-3", "2xH(82)"),
        (1, "D", "1-H", "1-3", "1xH(82)"),
        (1, "S", "1-3", "1-2", "1x3(85)"),
    ],
)
def test_smith_runs_the_bases(arm, last_extra, first_stop, base, hit, extra, stops, out):
    moves = {"1-1-1:1": extra, last_extra: extra, first_stop: stops, "6-5-3": stops}
    for roll, move in (moves | {"6-5-4:1": out, "6-6-6": out}).items():
        table = Table(str(base))
        rate(table.runner(base), running="Extra 3-6-6 Safe 6-5-3")
        rate(table.batter, batting=f"{hit} 3-2-1")
        table.glove(8, arm=arm)
        assert move in table.roll(QUIET, "1-2-3", roll).split()
