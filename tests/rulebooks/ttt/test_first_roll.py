import pytest

from engine.baseball.play import Injury
from engine.dice import read_point
from tests.table import STRIKEOUT, Table, rate

FLY = "2-2-3"
FLY_OUT = "out ball=fly fielder=8 Bx1(8)"
K_FROM_4_1_1 = "K 0"


@pytest.mark.parametrize(
    ("first", "last", "signal"),
    [
        ("1-1-1", "2-6-6", "possible_walk"),
        ("3-1-1", "3-1-6", "possible_balk"),
        ("3-2-1", "3-2-6", "possible_wild_pitch"),
        ("3-3-1", "3-3-6", "possible_pickoff"),
        ("3-4-1", "3-4-6", "possible_passed_ball"),
        ("3-5-1", "3-5-6", "possible_catcher_pickoff"),
        ("3-6-1", "3-6-6", "sure_double_play"),
        ("4-1-1", "4-2-6", "double_play_from_first"),
        ("4-3-1", "4-4-4", "double_play_anywhere"),
        ("4-6-1", "4-6-1", "liner_takes_all"),
        ("4-6-3", "4-6-3", "possible_interference"),
        ("4-6-4", "4-6-6", "rare_play"),
        ("5-1-1", "5-6-6", "possible_error"),
        ("6-1-1", "6-6-6", "no_effect"),
    ],
)
def test_each_range_has_exactly_the_manuals_edges(first, last, signal):
    signals = Table(rare_plays="on", surprise_homers="on").rules.signals
    points = range(read_point(f"{first}:1"), read_point(last) + 1)
    assert {signals[point] for point in points} == {signal}
    assert signal not in signals[points.start - 1 : points.start][: points.start - 1]
    assert signal not in signals[points.stop : points.stop + 1]


@pytest.mark.parametrize(
    ("throws", "event"),
    [
        (("1-1-1:1", 1), "hit_by_pitch"),
        (("1-1-2:5", 1), "hit_by_pitch"),
        (("1-1-2:6", 1), "walk"),
        (("1-6-2:9", 11), "walk"),
        (("1-6-2:9", 12, 3), "walk"),
        (("1-6-2:9", 12, 4, FLY), "out"),
        (("1-6-2:9", 13, FLY), "out"),
        (("1-6-2:10", FLY), "out"),
    ],
)
def test_a_possible_walk(throws, event):
    table = Table()
    rate(table.batter, batting="BB 1-6-2:9 HBP 1-1-2:5")
    rate(table.pitcher, pitching="BB 12(3)")
    assert table.roll(*throws).split()[0] == event


@pytest.mark.parametrize(
    ("throws", "event"),
    [
        (("1-1-1:11",), "hit_by_pitch"),
        (("1-1-2:1",), "walk"),
        (("1-6-1:11",), "walk"),
        (("1-6-1:12", FLY), "out"),
        (("1-6-2:1", FLY), "out"),
    ],
)
def test_a_possible_walk_with_3d6_only(throws, event):
    table = Table(dice="3d6")
    rate(table.batter, batting="BB 1-6-2:9 HBP 1-1-2:5")
    rate(table.pitcher, pitching="BB 12(3)")
    assert table.roll(*throws).split()[0] == event


@pytest.mark.parametrize("green", [1, 6])
@pytest.mark.parametrize(
    ("line", "position", "ratings", "play"),
    [
        ("3-1", 1, {"mound": "BK 7"}, "balk 3-H 1-2"),
        ("3-2", 1, {"mound": "WP 7"}, "wild_pitch 3-H 1-2"),
        ("3-3", 1, {"mound": "PO 7"}, "pickoff fielder=1 3x3(15)picked_off"),
        ("3-4", 2, {"catching": "PB 7"}, "passed_ball 3-H 1-2"),
        ("3-5", 2, {"catching": "PO 7"}, "pickoff fielder=2 1x1(23)picked_off"),
    ],
)
def test_the_battery_needs_runners_and_a_d20_within_its_rating(
    green, line, position, ratings, play
):
    table, empty = Table("13"), Table()
    for each in (table, empty):
        rate(each.fielder(position), **ratings)
    assert empty.roll(f"{line}-{green}:1", FLY) == FLY_OUT
    assert table.roll(f"{line}-{green}:8", "2-6-3") == FLY_OUT
    batter = table.batter
    assert table.roll(f"{line}-{green}:7") == play
    assert table.batter is batter


@pytest.mark.parametrize(
    ("bases", "throws", "play"),
    [
        ("1", ("3-3-1:3",), "pickoff error=1 1-2+1"),
        ("1", ("3-3-2:5",), "pickoff error=3 1-2+1"),
        ("12", ("3-3-4:5",), "pickoff error=6 2-3+1 1-2+1"),
        ("3", ("3-3-6:5",), "pickoff error=5 3-H+1"),
        ("1", ("3-3-1:6", FLY), FLY_OUT),
        ("1", ("3-5-2:5",), "pickoff error=2 1-2+1"),
        ("1", ("3-5-2:6", FLY), FLY_OUT),
    ],
)
def test_pickoff_errors(bases, throws, play):
    table = Table(bases)
    rate(table.pitcher, mound="PO 2 POE 5")
    rate(table.fielder(2), catching="PO 2 POE 5")
    assert table.roll(*throws) == play


@pytest.mark.parametrize(
    ("bats", "bases", "out"), [("L", "13", "3x3"), ("L", "12", None), ("R", "23", None)]
)
def test_the_catcher_throws_to_the_base_that_the_batter_leaves_in_view(bats, bases, out):
    table = Table(bases)
    table.batter.bats = bats
    rate(table.fielder(2), catching="PO 20")
    if out:
        assert out in table.roll("3-5-1:1")
    else:
        assert table.roll("3-5-1:1", "2-6-3") == FLY_OUT


@pytest.mark.parametrize(
    ("bats", "moves"), [("R", "6 1x2(64)forced Bx1(43)"), ("L", "4 1x2(46)forced Bx1(63)")]
)
def test_3_6_x_is_a_double_play_whatever_the_teams_range(bats, moves):
    table = Table("1")
    table.batter.bats = bats
    assert table.roll("3-6-1:1", FLY) == f"out ball=grounder fielder={moves}"


@pytest.mark.parametrize(
    ("first", "bases", "outs", "team", "made"),
    [
        ("3-6-6", "2", 0, "4-4-4", 1),
        ("3-6-6", "1", 2, "4-4-4", 1),
        ("4-1-1:1", "1", 0, "--", 1),
        ("4-1-1:1", "1", 1, "4-1-1:1", 2),
        ("4-2-6", "1", 0, "4-4-4", 2),
        ("4-2-6", "2", 0, "4-4-4", 1),
        ("4-3-1:1", "2", 0, "4-4-4", 2),
        ("4-3-1:1", "", 0, "4-4-4", 1),
        ("4-3-5", "1", 0, "4-3-5", 2),
        ("4-3-6:1", "1", 0, "4-3-5", 1),
        ("4-4-4", "3", 0, "4-4-4", 2),
        ("4-4-4", "3", 2, "4-4-4", 1),
    ],
)
def test_when_a_double_play_signal_applies(first, bases, outs, team, made):
    table = Table(bases, outs)
    rate(table.home.team, defense=f"DP {team}")
    assert table.roll(first, FLY).count("x") == made


def test_a_hit_or_a_strikeout_escapes_a_double_play_signal():
    table = Table("1")
    rate(table.batter, batting=K_FROM_4_1_1)
    assert table.roll("3-6-1", "4-1-1") == STRIKEOUT
    rate(table.batter, batting="HR 1-1-1")
    assert table.roll("3-6-1", "1-1-1").startswith("home_run")


@pytest.mark.parametrize(
    ("bases", "green", "moves"),
    [
        ("1", 1, "1x2(16)forced Bx1(63)"),
        ("1", 2, "1x2(64)forced Bx1(43)"),
        ("1", 3, "1x2(36)forced Bx1(63)"),
        ("1", 4, "1x2(46)forced Bx1(63)"),
        ("12", 5, "2-3 1x2(54)forced Bx1(43)"),
        ("123", 6, "3-H 2-3 1x2(64)forced Bx1(43)"),
        ("123", 1, "2-3 1-2 3xH(12)forced Bx1(23)"),
        ("2", 6, "Bx1(6) 2x2(64)doubled_off"),
        ("23", 5, "Bx1(5) 3x3(5)doubled_off"),
    ],
)
def test_the_double_play_chart(bases, green, moves):
    table = Table(bases)
    rate(table.home.team, defense="DP 4-4-4")
    assert table.roll("4-3-1", f"2-2-{green}").split(maxsplit=3)[3] == moves


@pytest.mark.parametrize(
    ("bases", "outs", "second", "moves"),
    [
        ("123", 0, "4-4-4", "Bx1(4) 3x3(45)doubled_off 2x2(54)doubled_off"),
        ("12", 1, "4-4-4", "Bx1(4) 2x2(46)doubled_off"),
        ("1", 0, "4-3-3", "Bx1(3) 1x1(3)doubled_off"),
        ("1", 2, "4-3-3", "Bx1(3)"),
        ("12", 0, "4-3-4", "Bx1(4)"),
    ],
)
def test_4_6_1_lines_into_as_many_outs_as_possible(bases, outs, second, moves):
    assert Table(bases, outs).roll("4-6-1", second).split(maxsplit=3)[3] == moves


@pytest.mark.parametrize(
    ("option", "batting", "first", "event"),
    [
        ("on", "D 2-2-2", "4-6-2:1", "home_run"),
        ("on", "T 2-2-2", "4-6-2:4", "home_run"),
        ("on", "D 2-2-2", "4-6-2:5", "double"),
        ("on", "S 2-2-2", "4-6-2:1", "single"),
        ("on", "HR 1-1-1:1 D 2-2-2", "4-6-2:1", "double"),
        ("off", "D 2-2-2", "4-6-2:1", "double"),
    ],
)
def test_4_6_2_surprise_home_runs(option, batting, first, event):
    table = Table(surprise_homers=option)
    rate(table.batter, batting=batting)
    assert table.roll(first, "1-2-3").split()[0] == event


@pytest.mark.parametrize(
    ("second", "play"), [("6-6-5", "interference error=2 1-2 B-1"), ("6-6-6", STRIKEOUT)]
)
def test_4_6_3_turns_an_odd_strikeout_into_interference(second, play):
    table = Table("13")
    rate(table.batter, batting=K_FROM_4_1_1)
    assert table.roll("4-6-3", second) == play


def test_rare_plays_change_only_the_story():
    assert Table().roll("4-6-4", FLY) == FLY_OUT
    play = Table(rare_plays="on").roll("4-6-6", FLY, 1)
    assert play == "out ball=fly fielder=8 note=rain_delay Bx1(8)"


@pytest.mark.parametrize(
    ("bases", "outs", "batting", "throws", "victim"),
    [
        ("", 0, "D 3-6-6", ("4-4-5", "1-2-1"), Injury(4)),
        ("", 0, "D 3-6-6", ("4-4-5", "1-2-3"), Injury(6)),
        ("", 0, "D 3-6-6", ("4-4-5", "1-2-6"), Injury(6)),
        ("", 0, "S 3-6-6", ("4-4-5", "1-2-6"), None),
        ("12", 0, "T 3-6-6", ("4-4-6", "1-2-6"), Injury(base=1)),
        ("", 0, "T 3-6-6", ("4-4-6", "1-2-6"), None),
        ("1", 0, "", ("4-5-1", "5-1-6:14"), Injury(base=1)),
        ("1", 0, "", ("4-5-1", "5-1-6:15"), None),
        ("3", 0, "", ("4-5-2", "1-5-3"), Injury(base=3)),
        ("123", 0, "", ("4-5-2", "5-1-1:5"), None),
        ("", 0, "", ("4-5-3", "4-2-2"), Injury(2)),
        ("", 0, "", ("4-5-3", "4-2-3"), None),
        ("", 0, "", ("4-5-4", "3-1-6"), Injury(9)),
        ("", 0, "", ("4-5-4", "2-6-6"), None),
        ("", 1, "S 3-6-6", ("4-5-5", "1-1-6"), Injury(base=0)),
        ("", 2, "S 3-6-6", ("4-5-5", "1-1-3"), Injury(base=0)),
        ("", 2, "S 3-6-6", ("4-5-5", "1-1-6"), None),
        ("", 0, "S 3-6-6", ("4-5-5", "1-2-6"), None),
        ("", 0, "", ("4-5-6", "5-1-1"), Injury(1)),
        ("", 0, "", ("4-5-6", "5-1-3"), None),
    ],
)
def test_who_is_hurt(bases, outs, batting, throws, victim):
    table = Table(bases, outs)
    rate(table.batter, batting=batting)
    table.roll(*throws, *([11] if victim else []))
    assert table.game.log[-1].play.injury == victim


@pytest.mark.parametrize(
    ("option", "throws", "games"),
    [
        ("off", (), None),
        ("game", (10,), None),
        ("game", (11,), 0),
        ("game", (20,), 0),
        ("lasting", (1,), None),
        ("lasting", (15,), 0),
        ("lasting", (16, 1), 1),
        ("lasting", (18, 6), 6),
        ("lasting", (19, "2-3-4"), 9),
        ("lasting", (20, "6-6-6"), 33),
    ],
)
def test_how_long_an_injury_lasts(option, throws, games):
    table = Table(injuries=option)
    table.roll("4-5-4", "3-1-6", *throws)
    assert table.home.injured == ([] if games is None else [(table.fielder(9), games)])
