"""Hits, outs, errors and range."""

import pytest

from engine.baseball.log import Depth, Order, TagUp
from tests.table import QUIET, STRIKEOUT, Table, grade, rate


def moves(play):
    return " ".join(word for word in play.split()[1:] if "=" not in word)


@pytest.mark.parametrize(
    ("roll", "ball", "righty", "lefty"),
    [
        ("1-1-1", "fly", 7, 7), ("1-1-2", "fly", 7, 8), ("1-1-3", "fly", 8, 8),
        ("2-6-4", "fly", 8, 8), ("2-6-5", "fly", 8, 9), ("2-6-6", "fly", 9, 9),
        ("3-1-1", "deep_fly", 7, 7), ("3-6-6", "deep_fly", 9, 9),
        ("4-1-1", "liner", 6, 4), ("4-3-3", "liner", 3, 3), ("4-4-4", "liner", 4, 4),
        ("4-1-2", "foul_pop", 2, 2), ("4-2-2", "foul_pop", 2, 2), ("4-3-2", "foul_pop", 2, 2),
        ("4-4-2", "foul_pop", 2, 2), ("4-1-3", "foul_pop", 3, 3), ("4-1-5", "foul_pop", 5, 5),
        ("4-1-4", "pop", 4, 4), ("4-1-6", "pop", 6, 6), ("4-2-1", "pop", 6, 4),
        ("4-2-3", "pop", 3, 3), ("4-3-1", "pop", 6, 4), ("4-3-4", "pop", 4, 4),
        ("4-4-1", "pop", 6, 4), ("4-4-3", "pop", 3, 3), ("4-4-5", "pop", 5, 5),
        ("4-4-6", "pop", 6, 6),
        ("4-5-1", "grounder", 1, 1), ("4-5-2", "grounder", 2, 2), ("5-1-3", "grounder", 3, 3),
        ("5-2-4", "grounder", 4, 4), ("6-6-5", "grounder", 5, 5), ("6-6-6", "grounder", 6, 6),
    ],
)  # fmt: skip
def test_where_an_out_goes(roll, ball, righty, lefty):
    for bats, throws, fielder in [
        ("R", "R", righty), ("L", "R", lefty), ("B", "R", lefty), ("B", "L", righty),
    ]:  # fmt: skip
        table = Table()
        table.batter.bats, table.pitcher.throws = bats, throws
        assert table.roll(QUIET, roll).startswith(f"out ball={ball} fielder={fielder} Bx1")


@pytest.mark.parametrize(
    ("batter", "pitcher", "last_out", "first_strikeout"),
    [
        (0, 0, "3-6-6", "4-1-1:1"),
        (-30, -10, "6-2-4", "6-2-5:1"),  # 1 / (1 + e**2) is 26 lines.
        (5, 15, "2-4-4", "2-4-5:1"),  # 1 / (1 + e**-1) is 158.
    ],
)
def test_the_strikeout_range_runs_to_6_6_6(batter, pitcher, last_out, first_strikeout):
    for roll in (last_out, first_strikeout, "6-6-6"):
        table = Table()
        rate(table.batter, batting=f"K {batter}")
        rate(table.pitcher, pitching=f"K {pitcher}")
        assert (table.roll(QUIET, roll) == STRIKEOUT) == (roll != last_out)


def test_a_hit_comes_before_the_strikeout_chart_and_a_denied_single_does_not():
    for check, event in ((10, "single"), (11, "strikeout")):
        table = Table()
        rate(table.batter, batting="S 3-2-1 K 200")
        rate(table.pitcher, pitching="S 10")
        assert table.roll(QUIET, "2-2-2", check).split()[0] == event


def test_white_1_is_an_infield_single_but_not_for_a_reduced_long_hit():
    table = Table("2")
    rate(table.batter, batting="S 3-2-1")
    assert table.roll(QUIET, "2-1-5") == "single ball=grounder fielder=5 2-3 B-1"
    table = Table()
    rate(table.batter, batting="HR 1-1-1 D 3-2-1")
    rate(table.pitcher, pitching="D --")
    assert table.roll(QUIET, "2-1-5") == "single ball=liner fielder=8 B-1"


@pytest.mark.parametrize(("check", "event"), [(13, "home_run"), (14, "single")])
def test_a_plus_raises_the_pitchers_check(check, event):
    table = Table()
    rate(table.batter, batting="HR 2-1-1+3")
    rate(table.pitcher, pitching="HR 10")
    assert table.roll(QUIET, "1-2-3", check).split()[0] == event


@pytest.mark.parametrize("bottom", [False, True])
@pytest.mark.parametrize("hand", ["left", "right"])
def test_each_card_is_read_for_its_own_park_and_the_other_mans_hand(bottom, hand):
    table = Table(bottom=bottom)
    other = {"left": "right", "right": "left"}[hand]
    table.pitcher.throws, table.batter.bats = hand[0].upper(), other[0].upper()
    bats_at, pitches_at = ("home", "road") if bottom else ("road", "home")
    rate(table.batter, **{f"batting_{bats_at}_vs_{hand}": "HR 2-1-1"})
    rate(table.pitcher, pitching="HR --", **{f"pitching_{pitches_at}_vs_{other}": "HR 20"})
    shown = [
        {x.label: x.value for x in row.cells} for row in table.book.display.matchup(table.game)
    ]
    assert [row["HR"] for row in shown] == ["2-1-1", "20"]
    assert table.roll(QUIET, "1-2-3").startswith("home_run")


@pytest.mark.parametrize(
    ("bases", "outs", "roll", "expected"),
    [
        ("3", 0, "5-1-1", "Bx1(13)"), ("3", 0, "5-1-2", "Bx1(23)"), ("3", 0, "5-1-3", "3-H Bx1(3)"),
        ("3", 0, "5-1-4", "3-H Bx1(43)"), ("3", 0, "5-1-5", "Bx1(53)"),
        ("3", 1, "5-1-6", "3-H Bx1(63)"),
        ("2", 0, "5-1-1", "2-3 Bx1(13)"), ("2", 0, "5-1-4", "2-3 Bx1(43)"),
        ("2", 0, "5-1-5", "Bx1(53)"), ("2", 0, "5-1-6", "Bx1(63)"),
        ("23", 0, "5-1-1", "Bx1(13)"), ("23", 0, "5-1-4", "3-H 2-3 Bx1(43)"),
        ("1", 0, "5-1-6:1", "1x2(64)forced Bx1(43)"), ("1", 0, "5-1-6:7", "1x2(64)forced Bx1(43)"),
        ("1", 0, "5-1-6:8", "1x2(64)forced B-1"), ("13", 0, "5-1-6:14", "3-H 1x2(64)forced B-1"),
        ("1", 0, "5-1-6:15", "1-2 Bx1(63)"), ("12", 0, "5-1-6:20", "2-3 1-2 Bx1(63)"),
        ("123", 0, "5-1-2:7", "2-3 1-2 3xH(2)forced Bx1(23)"),
        ("123", 0, "5-1-1:20", "2-3 1-2 3xH(12)forced B-1"),
        ("1", 2, "5-1-6:20", "1x2(64)forced B-1"), ("3", 2, "5-1-4", "Bx1(43)"),
        ("12", 2, "5-1-5", "2x3(5)forced 1-2 B-1"),
    ],
)  # fmt: skip
def test_ground_balls_with_a_pivot_of_7(bases, outs, roll, expected):
    table = Table(bases, outs)
    rate(table.home.team, defense="Pivot 7")
    assert moves(table.roll(QUIET, roll)) == expected


@pytest.mark.parametrize(
    ("reach", "speed", "highest"),
    [("SD", "--", 9), ("LD", "--", 5), ("--", "SUP", 5), ("--", "AAR", 6), ("--", "SLO", 9)],
)
def test_range_and_speed_move_the_double_play(reach, speed, highest):
    for d20, outs in ((highest, 2), (highest + 1, 1)):
        table = Table("1")
        rate(table.home.team, defense="Pivot 7")
        table.glove(6, range=reach)
        grade(table.batter, speed=speed)
        table.roll(QUIET, f"5-1-6:{d20}")
        assert table.game.outs == outs


def test_with_3d6_only_the_chart_die_is_thrown_afresh():
    assert moves(Table("1", dice="3d6").roll(QUIET, "5-1-6:1", 15)) == "1-2 Bx1(63)"


@pytest.mark.parametrize(
    ("red", "arm", "by_white"),
    [(2, "--", "SSSSOH"), (2, "T-1", "SSSOOH"), (3, "--", "SSSSSH"), (3, "T-1", "SSSSHO")],
)
def test_the_sacrifice_fly_chart(red, arm, by_white):
    for white, result in enumerate(by_white, 1):
        table = Table("3")
        table.glove(7, arm=arm)
        runner = {"S": " 3-H", "O": " 3xH(72)", "H": ""}[result]
        assert moves(table.roll(QUIET, f"{red}-{white}-1")) == f"Bx1(7){runner}"


@pytest.mark.parametrize(
    ("order", "red", "runs"), [(TagUp.HOLD, 3, 0), (TagUp.DEEP_ONLY, 2, 0), (TagUp.DEEP_ONLY, 3, 1)]
)
def test_the_standing_order_for_a_fly(order, red, runs):
    table = Table("3")
    table.game.add(Order(False, order))
    table.roll(QUIET, f"{red}-1-1")
    assert table.away.runs == runs


@pytest.mark.parametrize(
    ("speed", "arm", "highest"),
    [
        ("--", "--", 12), ("SUP", "--", 16), ("AAR", "--", 14), ("SLO", "--", 8),
        ("--", "T-1", 8), ("--", "T+1", 14),
    ],
)  # fmt: skip
def test_tagging_up_from_second(speed, arm, highest):
    rolls = {f"3-1-6:{highest}": 3, f"3-1-6:{highest + 1}": 2, "3-1-1:1": 2, "2-1-6:1": 2}
    for roll, base in rolls.items():
        table = Table("2")
        grade(table.runner(2), speed=speed)
        table.glove(9, arm=arm)
        table.roll(QUIET, roll)
        assert list(table.game.runners) == [base]


@pytest.mark.parametrize(
    ("depth", "bases", "speed", "throws", "expected"),
    [
        (Depth.IN, "3", "--", (QUIET, "5-1-6:1"), "3-H B-1"),
        (Depth.IN, "23", "--", (QUIET, "5-1-6:5"), "3-H 2-3 B-1"),
        (Depth.IN, "3", "AAR", (QUIET, "5-1-5:6"), "3-H Bx1(53)"),
        (Depth.IN, "3", "--", (QUIET, "5-1-6:6"), "Bx1(63)"),
        (Depth.IN, "13", "SUP", (QUIET, "5-1-6:7"), "1-2 Bx1(63)"),
        (Depth.IN, "123", "--", (QUIET, "5-1-6:20"), "2-3 1-2 3xH(62)forced B-1"),
        (Depth.IN, "123", "--", ("3-6-1", "5-1-6:1"), "2-3 1-2 3xH(62)forced Bx1(23)"),
        (Depth.IN, "13", "--", ("3-6-1", "5-1-6:20"), "1-2 Bx1(63)"),
        (Depth.IN, "13", "--", ("3-6-1", "2-2-2"), "3-H 1x2(64)forced Bx1(43)"),
        (Depth.IN, "3", "--", (QUIET, "3-1-1:1"), "Bx1(7) 3-H"),
        (Depth.HALF_WAY, "3", "--", (QUIET, "5-1-6:3"), "3-H B-1"),
        (Depth.HALF_WAY, "3", "--", (QUIET, "5-1-6:4"), "3-H Bx1(63)"),
        (Depth.HALF_WAY, "3", "--", (QUIET, "5-1-3:13"), "3-H Bx1(3)"),
        (Depth.HALF_WAY, "3", "--", (QUIET, "5-1-5:13"), "Bx1(53)"),
        (Depth.HALF_WAY, "3", "--", (QUIET, "5-1-6:14"), "Bx1(63)"),
        (Depth.HALF_WAY, "13", "--", ("3-6-1", "5-1-6:1"), "3-H 1x2(64)forced Bx1(43)"),
    ],
)
def test_the_infield_in(depth, bases, speed, throws, expected):
    table = Table(bases)
    grade(table.runner(3), speed=speed)
    table.game.add(Order(True, depth))
    assert moves(table.roll(*throws)) == expected
    assert table.game.depth is Depth.BACK


@pytest.mark.parametrize(
    ("reach", "batting", "d20", "expected"),
    [
        ("SD", "D", 2, "single ball=liner fielder=8 2-H B-1"),
        ("SD", "D", 3, "double ball=liner fielder=8 2-H B-2"),
        ("LD", "S", 20, "double ball=liner fielder=8 2-H B-2"),
    ],
)
def test_range_changes_the_length_of_a_hit(reach, batting, d20, expected):
    table = Table("2")
    table.glove(8, range=reach)
    rate(table.batter, batting=f"{batting} 3-2-1")
    assert table.roll(QUIET, f"1-2-3:{d20}") == expected


def test_a_single_gets_by_an_ld_fielder_only_on_20():
    table = Table()
    table.glove(8, range="LD")
    rate(table.batter, batting="S 3-2-1")
    assert table.roll(QUIET, "1-2-3:19").startswith("single")


@pytest.mark.parametrize(
    ("bases", "batting", "throws", "expected"),
    [
        ("", "", ("5-1-1:1", "5-1-6", 1), "error ball=grounder fielder=6 error=6 spared=B B-1+1"),
        ("1", "", ("5-2-3:9", "5-1-6", 5), "error=6 spared=B 1-2+1 B-1+1"),
        ("2", "", ("5-2-3:9", "5-1-6", 6), "error=6 spared=B 2-H+2 B-2+2"),
        ("", "", ("5-2-3:10", "5-1-6"), "out ball=grounder fielder=6 Bx1(63)"),
        ("", "", ("5-1-1:1", "5-1-5"), "out ball=grounder fielder=5 Bx1(53)"),
        ("2", "", ("5-1-1:1", "2-2-3", 1, "1-1-1"), "error=8 spared=B 2-H+2 B-1+1"),
        ("3", "", ("5-1-1:1", "3-2-3", 1), "error=8 spared=B 3-H B-1+1"),
        ("1", "", ("5-1-1:1", "4-2-2"), "foul ball=foul_pop fielder=2 error=2 spared=B"),
        ("1", "S 3-2-1", ("5-1-1:1", "1-1-6"), "fielder=6 error=6 1-3+1 B-2+1"),
        ("1", "S 3-2-1", ("5-1-1:1", "1-2-3", "1-1-1"), "error=8 1-H+1 B-2+1"),
        ("1", "S 3-2-1", ("5-1-1:1", "1-2-3", "6-6-6"), "error=8 1-3+1 B-2+1"),
        ("", "T 3-2-1", ("5-1-1:1", "1-2-3"), "triple ball=liner fielder=8 error=8 B-H+1"),
        ("", "HR 3-2-1", ("5-1-1:1", "1-2-3"), "home_run ball=deep_fly fielder=8 B-H"),
        ("", "K 0", ("5-1-1:1", "6-6-2"), STRIKEOUT),
    ],
)
def test_individual_errors(bases, batting, throws, expected):
    table = Table(bases)
    rate(table.batter, batting=batting)
    for position, label in ((2, "C"), (6, "SS"), (8, "CF")):
        rate(table.fielder(position), errors=f"{label} 5-2-3:9")
    assert table.roll(*throws).endswith(expected)


def test_a_man_out_of_position_has_the_teams_range_for_strangers():
    table = Table()
    rate(table.home.team, out_of_position="SS 5-6-6")
    assert table.roll("5-6-6", "5-1-6", 1).startswith("error")


@pytest.mark.parametrize(
    ("reach", "throws", "event"),
    [
        ("--", ("5-2-1", "5-1-6", 1), "error"),
        ("--", ("5-2-2:1", "5-1-6"), "out"),
        ("SD", ("5-2-1", "5-1-6:7"), "out"),
        ("SD", ("5-2-1", "5-1-6:8", 1), "error"),
        ("LD", ("5-2-3", "5-1-6", 1), "error"),
        ("LD", ("5-2-4:1", "5-1-6"), "out"),
    ],
)
def test_team_errors(reach, throws, event):
    table = Table(errors="team")
    rate(table.home.team, defense="E 5-2-1")
    rate(table.fielder(6), errors="SS 5-6-6")
    table.glove(6, range=reach)
    assert table.roll(*throws).split()[0] == event


@pytest.mark.parametrize(
    ("roll", "expected"), [("3-6-6:9", "2-H 1-3"), ("3-6-6:10", "2-H 1-2"), ("4-1-1:1", "2-3 1-2")]
)
def test_the_trailing_runner_follows_on_1_to_9(roll, expected):
    table = Table("12")
    rate(table.batter, batting="S 3-2-1")
    assert moves(table.roll(QUIET, "1-2-3", roll)) == f"{expected} B-1"


@pytest.mark.parametrize(
    ("base", "hit", "glove", "speed", "top"),
    [
        (1, "S", {}, "--", 3), (2, "S", {}, "--", 5), (1, "D", {}, "--", 4),
        (1, "S", {"range": "SD"}, "--", 2), (1, "S", {"range": "LD"}, "--", 4),
        (1, "S", {"arm": "T-1"}, "--", 2), (1, "S", {"arm": "T+1"}, "--", 4),
        (1, "S", {"range": "SD", "arm": "T-1"}, "--", 2),
        (1, "S", {}, "SLO", 2), (1, "S", {}, "AAR", 4), (1, "S", {}, "SUP", 4),
    ],
)  # fmt: skip
def test_the_advancing_chart(base, hit, glove, speed, top):
    for white, extra in ((top, 1), (top + 1, 0)):
        table = Table(str(base), base_running="chart")
        table.glove(8, **glove)
        grade(table.runner(base), speed=speed)
        rate(table.batter, batting=f"{hit} 3-2-1")
        table.roll(QUIET, f"1-{white}-3:10")
        assert table.game.log[-1].play.move_from(base).end == base + " SD".index(hit) + extra


def test_on_the_chart_two_out_scores_a_runner_from_first_and_none_passes_another():
    table = Table("1", 2, base_running="chart")
    rate(table.batter, batting="D 3-2-1")
    assert moves(table.roll(QUIET, "1-6-3")) == "1-H B-2"
    table = Table("12", base_running="chart")
    table.glove(8, range="SD")
    grade(table.runner(1), speed="SUP")
    grade(table.runner(2), speed="SLO")
    rate(table.batter, batting="S 3-2-1")
    assert moves(table.roll(QUIET, "1-4-3")) == "2-3 1-2 B-1"
