"""Every code of both columns, with runners on."""

import pytest

from engine.rulebooks.si.cards import BATTING_CODES, PITCHING_CODES
from tests.rulebooks.si.table import ANY, Table, mark
from tests.table import STRIKEOUT

SINGLE, DOUBLE = "single ball=liner fielder=8", "double ball=liner fielder=8"
HOMER = "home_run ball=deep_fly fielder=8 3-H 2-H 1-H B-H"
GROUNDER, FLY = "out ball=grounder fielder=6", "out ball=fly fielder=8 Bx1(8)"
DEEP_FLY = "out ball=deep_fly fielder=8 Bx1(8)"

BATTING = [
    ("1", "123", (), "single ball=grounder fielder=8 3-H 2-3 1-2 B-1"),
    ("1*", "123", (), f"{SINGLE} 3-H 2-H 1-3 B-1"),
    ("1+", "123", (), f"{SINGLE} 3-H 2-H 1-2 B-1"),
    ("(1)", "123", ("hold",), f"{SINGLE} 3-H 2-3 1-2 B-1"),
    ("(1+)", "123", ("hold",), f"{SINGLE} 3-H 2-H 1-2 B-1"),
    ("2", "123", (), f"{DOUBLE} 3-H 2-H 1-3 B-2"),
    ("2*", "123", (), f"{DOUBLE} 3-H 2-H 1-H B-2"),
    ("2+", "123", (), f"{DOUBLE} 3-H 2-H 1-H B-2"),
    ("(2)", "123", ("hold",), f"{DOUBLE} 3-H 2-H 1-3 B-2"),
    ("3", "123", (), "triple ball=liner fielder=8 3-H 2-H 1-H B-3"),
    ("HR", "123", (), HOMER),
    ("F", "123", (), FLY),
    ("(F)", "123", ("hold",), FLY),
    ("(F)", "12", (), FLY),
    ("SF", "123", (), f"{FLY} 3-H"),
    ("(SF)", "123", ("hold",), f"{DEEP_FLY} 3-H"),
    ("G", "1", (), f"{GROUNDER} 1x2(64)forced B-1"),
    ("G", "13", (), f"{GROUNDER} 1x2(64)forced B-1"),
    ("G", "12", (), f"{GROUNDER} 1-2 2x3(65)forced B-1"),
    ("G", "123", (), f"{GROUNDER} 2-3 1-2 3xH(62)forced B-1"),
    ("G", "23", (), f"{GROUNDER} Bx1(63)"),
    ("G*", "123", (), f"{GROUNDER} 3-H 2-3 1-2 Bx1(63)"),
    ("DP", "13", (), f"{GROUNDER} 3-H 1x2(64)forced Bx1(43)"),
    ("DP", "23", (), f"{GROUNDER} Bx1(63)"),
    ("SO", "123", (), STRIKEOUT),
    ("E", "13", (), "error ball=grounder fielder=6 error=6 spared=B 3-H+1 1-2+1 B-1+1"),
    ("H", "13", (), "hit_by_pitch 1-2 B-1"),
    ("BB", "123", (), "walk 3-H 2-3 1-2 B-1"),
]
# The pitcher's code, the batter's if he gets to throw, and the play with the bases loaded.
PITCHING = [
    ("-", "HR", HOMER),
    ("SO", None, STRIKEOUT),
    ("BB", None, "walk 3-H 2-3 1-2 B-1"),
    ("H", None, "hit_by_pitch 3-H 2-3 1-2 B-1"),
    ("WP", None, "wild_pitch 3-H 2-3 1-2"),
    ("PB", None, "passed_ball 3-H 2-3 1-2"),
    ("BK", None, "balk 3-H 2-3 1-2"),
    ("G", None, f"{GROUNDER} 2-3 1-2 3xH(62)forced B-1"),
    ("F", None, "out ball=liner fielder=8 Bx1(8)"),
    ("1+", None, f"{SINGLE} 3-H 2-H 1-2 B-1"),
    ("K", "2", f"{DOUBLE} 3-H 2-H 1-3 B-2"),
    *(("K", code, STRIKEOUT) for code in ("SF", "G*", "BB", "H", "E")),
    ("(HR)", "HR", f"{SINGLE} 3-H 2-H 1-2 B-1"),
    ("(HR)", "2", f"{DOUBLE} 3-H 2-H 1-3 B-2"),
    *(("HR", code, HOMER) for code in ("1", "(1+)", "2*", "3")),
    ("HR", "F", FLY),
    ("HR", "BB", "walk 3-H 2-3 1-2 B-1"),
]


def test_no_code_is_left_out_here():
    assert {code for code, *_ in BATTING} >= BATTING_CODES.keys()
    assert {code for code, *_ in PITCHING} | {"D", "X"} == PITCHING_CODES.keys()


@pytest.mark.parametrize(("code", "bases", "choices", "play"), BATTING)
def test_a_batters_code(code, bases, choices, play):
    assert Table(bases).swing(code, *choices) == play


@pytest.mark.parametrize(("code", "swing", "play"), PITCHING)
def test_a_pitchers_code(code, swing, play):
    table = Table("123").pitches(code).bats(swing or "3")
    assert table.roll(*[ANY] * (2 if swing else 1)) == play


@pytest.mark.parametrize("code", ["SF", "(SF)", "(F)", "G*", "DP", "G"])
def test_nobody_scores_on_the_last_out(code):
    table = Table("123", outs=2)
    table.swing(code)
    assert (table.away.runs, table.game.batting) == (0, table.home)


def test_a_double_play_from_the_pitcher_goes_home_with_the_bases_loaded():
    play = Table("123", fielder=1).swing("DP")
    assert play == "out ball=grounder fielder=1 2-3 1-2 3xH(12)forced Bx1(23)"


@pytest.mark.parametrize("code", ["WP", "PB", "BK"])
def test_with_nobody_on_a_loose_pitch_only_has_the_pitcher_throw_again(code):
    table = Table().pitches(code)
    batter = table.batter
    assert table.roll(ANY) == "no_play"
    assert table.batter is batter


@pytest.mark.parametrize(
    ("result", "play"),
    [
        ("wild_pitch", "wild_pitch 3-H 1-2"),
        ("passed_ball", "passed_ball 3-H 1-2"),
        ("balk", "balk 3-H 1-2"),
        ("hit_batter", "hit_by_pitch 1-2 B-1"),
    ],
)
def test_the_yellow_x(result, play):
    table = Table("13")
    assert table.roll(38, table.number("si_yellow_x", "result", result)) == play


@pytest.mark.parametrize(
    ("injuries", "length", "injury"),
    [
        ("game", "shaken_up", "stays"),
        ("game", "out_for_weeks", "0"),
        ("lasting", "out_for_the_game", "0"),
        ("lasting", "out_for_weeks", "12"),
    ],
)
def test_the_yellow_x_hurts_a_fielder(injuries, length, injury):
    table = Table("1", injuries=injuries)
    throws = (
        table.number("si_yellow_x", "result", "injury"),
        table.number("si_injuries", "fielder", "SS"),
        table.number("si_injuries", "length", length),
    )
    assert table.roll(38, *throws) == f"no_play injury=fielder6:{injury}"
    assert table.home.unsettled == (injury != "stays")


def test_with_injuries_off_nobody_is_hurt():
    table = Table("1", injuries="off")
    assert table.roll(38, table.number("si_yellow_x", "result", "injury")) == "no_play"


@pytest.mark.parametrize(
    ("result", "swings", "play"),
    [
        ("superb_play", (), f"{GROUNDER} 1-2 2x3(65)forced B-1"),
        ("bonehead_play", (), f"{SINGLE} 2-H 1-2 B-1"),
        ("routine_play", (ANY,), STRIKEOUT),
    ],
)
def test_the_defense_chart_is_read_by_the_sum_of_the_nine(result, swings, play):
    table = Table("12").pitches("D")
    mark(table.fielder(6), defense="SS 30 2B 99")
    mark(table.fielder(8), defense="CF 25")
    number = 10 + table.rules.defense_chart.column(55).index(result)
    assert table.roll(ANY, number, *swings) == play
