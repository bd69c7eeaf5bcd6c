"""Each row of the 1st Roll, at both edges."""

import pytest

from tests.rulebooks.ei.table import ERROR, NO_HITS, RUTH, Table, load_dice

FLY, STRIKEOUT = "1-1-3", "6-6-6"
FLY_OUT = "out ball=fly fielder=8 Bx1(8)"


def test_an_mw_batter_can_empty_the_walk_range():
    assert Table().bats(f"{NO_HITS} MW").pitches("BB 1-2-6").roll("1-1-1", FLY) == FLY_OUT


def test_pw_and_mw_can_be_left_out():
    table = Table(batter_walks="off").bats(f"{NO_HITS} PW").pitches("BB 1-1-1")
    assert table.roll("1-1-2", FLY) == FLY_OUT


@pytest.mark.parametrize("roll", ["2-1-1", "2-1-2"])
@pytest.mark.parametrize(
    ("bats", "throws", "outs", "hit"),
    [
        ("R", "R", 0, True),
        ("L", "L", 1, True),
        ("L", "R", 1, False),
        ("B", "L", 0, False),
        ("L", "R", 2, True),
    ],
)
def test_a_hit_batter_needs_the_same_hand_or_two_out(roll, bats, throws, outs, hit):
    table = Table(outs=outs).bats(NO_HITS, bats).pitches(hand=throws)
    assert table.roll(roll) == "hit_by_pitch B-1" if hit else table.roll(roll, FLY) == FLY_OUT


@pytest.mark.parametrize(("bats", "injury"), [("R", " injury=runnerB:0"), ("L", "")])
def test_by_a_setting_a_batter_hit_by_his_own_hand_leaves(bats, injury):
    table = Table(outs=2, hit_batters="leave").bats(NO_HITS, bats)
    assert table.roll("2-1-1") == f"hit_by_pitch{injury} B-1"


@pytest.mark.parametrize(("hand", "last_out"), [("R", 2), ("L", 3)])
def test_the_pickoff_chart(hand, last_out):
    def roll(*throws):
        return Table("12").pitches(hand=hand).roll("2-1-3", *throws)

    assert roll(1) == roll(last_out) == "pickoff fielder=1 2x2(16)picked_off"
    assert roll(last_out + 1, FLY) == roll(5, FLY) == FLY_OUT
    assert roll(6) == "pickoff error=1 2-3+1 1-2+1"


@pytest.mark.parametrize(
    ("roll", "catcher", "event"),
    [
        ("2-1-4", "SD", "wild_pitch"),
        ("2-1-5", "SD", "wild_pitch"),
        ("2-1-6", "--", "wild_pitch"),
        ("2-1-6", "SD", None),
        ("2-2-1", "LD", "passed_ball"),
        ("2-2-1", "SD", None),
    ],
)
def test_wild_pitches_and_passed_balls(roll, catcher, event):
    table = Table("1").ranges(2, catcher)
    assert table.roll(roll) == f"{event} 1-2" if event else table.roll(roll, FLY) == FLY_OUT


@pytest.mark.parametrize("speed", ["SUP", "AAR"])
def test_a_fast_runner_draws_a_balk(speed):
    assert Table("1").runs(speed).roll("2-2-2") == "balk 1-2"


@pytest.mark.parametrize("speed", ["--", "SLO"])
def test_no_other_runner_does(speed):
    assert Table("1").runs(speed).roll("2-2-2", FLY) == FLY_OUT


@pytest.mark.parametrize(
    "roll", ["2-1-3", "2-1-4", "2-2-1", "2-2-2", "2-6-1", "3-3-1", "3-4-5", "3-4-6"]
)
def test_signals_that_need_a_runner(roll):
    assert Table().roll(roll, FLY) == FLY_OUT


def test_interference_needs_a_strikeout():
    assert Table().pitches("K 6-6-6").roll("2-2-3", STRIKEOUT) == "interference error=2 B-1"
    assert Table().pitches("K 6-6-6").roll("2-2-3", FLY) == FLY_OUT


@pytest.mark.parametrize(
    ("first", "bases", "second", "victim"),
    [
        ("2-2-4", "", ["1-6-1"], "fielder4"),
        ("2-2-5", "1", ["1-5-1"], "runner1"),
        ("2-2-6", "1", ["5-1-6", 1], "runner1"),
        ("2-3-1", "3", ["1-5-3"], "runner3"),
        ("2-3-2", "", ["4-2-2"], "fielder2"),
        ("2-3-3", "", ["3-6-6"], "fielder9"),
        ("2-3-4", "", ["2-1-5"], "runnerB"),
        ("2-3-5", "", ["5-1-1"], "fielder1"),
    ],
)
def test_the_eight_injuries(first, bases, second, victim):
    def table(**options):
        return Table(bases, **options).bats(NO_HITS if first == "2-3-1" else RUTH)

    assert f"injury={victim}:0" in table().roll(first, *second, 11)
    assert "injury" not in table(injuries="off").roll(first, *second)


@pytest.mark.parametrize("roll", ["2-3-6", "2-5-6"])
def test_rare_plays_if_on(roll):
    assert "note=bees" in Table(rare_plays="on").roll(roll, FLY, 20)
    assert Table().roll(roll, FLY) == FLY_OUT


@pytest.mark.parametrize(
    ("roll", "reach", "bases", "outs", "doubled"),
    [
        ("2-6-1", "--", "1", 0, True),
        ("2-6-6", "--", "1", 1, True),
        ("2-6-6", "--", "1", 2, False),
        ("2-6-1", "3-4-4", "12", 0, False),
        ("3-1-1", "--", "1", 0, False),
        ("3-1-1", "3-1-1", "1", 0, True),
        ("3-2-6", "3-2-6", "1", 0, True),
        ("3-2-6", "3-2-5", "1", 0, False),
        ("3-2-6", "3-4-4", "13", 0, False),
        ("3-3-1", "3-3-1", "13", 0, True),
        ("3-3-1", "3-2-6", "1", 0, False),
        ("3-4-4", "3-4-4", "2", 1, True),
        ("3-4-4", "3-4-3", "2", 1, False),
    ],
)
def test_double_play_signals(roll, reach, bases, outs, doubled):
    play = Table(bases, outs).defends(f"DP {reach} E --").roll(roll, "4-2-4")
    assert play.count("x") == 1 + doubled


@pytest.mark.parametrize(
    ("roll", "fielder"),
    [
        ("1-1-1", 1),
        ("3-6-3", 3),
        ("3-6-6", 6),
        ("4-1-1", 4),
        ("4-6-6", 4),
        ("5-1-1", 5),
        ("5-6-6", 5),
        ("6-1-1", 6),
        ("6-6-1", 6),
    ],
)
def test_the_red_die_names_who_starts_a_double_play(roll, fielder):
    assert f"grounder fielder={fielder} 1x2" in Table("1").roll("2-6-1", roll)


def test_a_double_play_replaces_a_strikeout_but_not_a_hit():
    play = Table("1").pitches("K 6-1-1").roll("2-6-1", STRIKEOUT)
    assert play == "out ball=grounder fielder=6 1x2(64)forced Bx1(43)"
    assert Table("1").bats(RUTH).event("2-6-1", "2-6-3") == "single"


def test_3_4_6_turns_a_line_drive_into_a_triple_play():
    assert Table("12").roll("3-4-6", "4-4-4").count("x") == 3
    assert Table("12").roll("3-4-6", FLY) == FLY_OUT


@pytest.mark.parametrize(
    ("roll", "reach", "event"),
    [
        (ERROR, "--", "error"),
        ("3-5-5", "--", "error"),
        ("3-5-6", "--", "out"),
        ("3-6-1", "LD", "error"),
        ("3-6-2", "LD", "out"),
    ],
)
def test_the_teams_error_range(roll, reach, event):
    assert Table().ranges(8, reach).event(roll, FLY) == event


@pytest.mark.parametrize(("chart_die", "event"), [(1, "out"), (7, "out"), (8, "error")])
def test_an_sd_fielder_may_save_the_error(chart_die, event):
    assert Table().ranges(8, "SD").event(ERROR, FLY, chart_die) == event


@pytest.mark.parametrize(
    ("setting", "face_to_face", "event"),
    [
        ("solitaire", False, "steal"),
        ("solitaire", True, "out"),
        ("always", True, "steal"),
        ("off", False, "out"),
    ],
)
def test_the_automatic_steal_is_for_solitaire(setting, face_to_face, event, monkeypatch):
    load_dice(monkeypatch, "3-4-5", FLY)
    match = Table("1", automatic_steals=setting).match((True, face_to_face))
    match.proceed()
    assert match.turns[-1].play.event == event


def test_the_automatic_steal_needs_second_base_free():
    assert Table("12").roll("3-4-5", FLY) == FLY_OUT
