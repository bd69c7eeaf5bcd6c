"""Steals, the hit and run, and bunts."""

import pytest

from engine.baseball.log import Call
from engine.dice import write_line
from engine.manager.odds.calls import odds
from engine.report.commentary import commentary
from tests.rulebooks.ei.table import ERROR, RUTH, Table, load_dice
from tests.table import QUIET

STEALS = {"1": Call.STEAL_SECOND, "2": Call.STEAL_THIRD, "3": Call.STEAL_HOME}
SAFE, OUT = "1-1-2", "6-6-5"
GO, STAY = "hit_and_run", "hold"


def assert_safe_up_to(lines, table, base):
    """With errors left to the 1st Roll, so that doubles mean nothing."""
    for line, out in ((lines, False), (lines + 1, True)):
        if line:
            play = table(steal_errors="first_roll").roll(write_line(line), QUIET, call=STEALS[base])
            assert ("x" in play) == out


@pytest.mark.parametrize(
    ("base", "chart"),
    [("1", (174, 150, 114, 36)), ("2", (156, 132, 90, 30)), ("3", (72, 48, 24, 6))],
)
@pytest.mark.parametrize(("column", "speed"), list(enumerate(["SUP", "AAR", "--", "SLO"])))
def test_the_stolen_base_chart(base, chart, column, speed):
    assert_safe_up_to(chart[column], lambda **options: Table(base, **options).runs(speed), base)


@pytest.mark.parametrize(
    ("base", "speed", "catcher", "hand", "lines"),
    [
        ("1", "--", "SD", "R", 96),
        ("1", "--", "--", "L", 102),
        ("1", "--", "SD", "L", 84),
        ("2", "--", "LD", "L", 90),
        ("3", "SLO", "SD", "R", 0),
    ],
)
def test_an_sd_catcher_and_a_left_hander_take_lines_off(base, speed, catcher, hand, lines):
    def table(**options):
        return Table(base, **options).runs(speed).ranges(2, catcher).pitches(hand=hand)

    assert_safe_up_to(lines, table, base)


@pytest.mark.parametrize("red", [1, 6], ids=["safe", "had been out"])
@pytest.mark.parametrize(
    ("bases", "charged", "moves"),
    [
        ("1", "224466", "1-3stealing+1"),
        ("2", "225555", "2-Hstealing+1"),
        ("31", "222111", "3-Hstealing 1-2+1"),
    ],
)
def test_doubles_on_a_steal_are_a_stolen_base_and_an_error(red, bases, charged, moves):
    for die, fielder in enumerate(charged, 1):
        play = Table(bases).roll(f"{red}-{die}-{die}", call=STEALS[bases[0]])
        assert play == f"steal error={fielder} {moves}"


def test_an_sd_catcher_makes_no_error_on_1_1():
    def steal(roll):
        return Table("1").ranges(2, "SD").roll(roll, call=Call.STEAL_SECOND)

    assert steal("1-1-1") == "steal 1-2stealing"
    assert steal("6-1-1") == "steal 1x2(24)stealing"
    assert steal("6-2-2") == "steal error=2 1-3stealing+1"


def test_a_lone_runner_who_had_been_out_at_home_scores_on_the_error():
    table = Table("3")
    runner = table.game.runner(3)
    assert table.roll("6-5-5", call=Call.STEAL_HOME) == "steal error=1 3-Hstealing+1"
    assert runner.stats.steals == 1
    assert Table("3").roll("1-2-2", call=Call.STEAL_HOME) == "steal 3-Hstealing"


@pytest.mark.parametrize(
    ("base", "steal", "first", "play"),
    [
        ("1", SAFE, "3-5-2", "error=2 1-3stealing+1"),
        ("1", SAFE, "3-5-3", "error=4 1-3stealing+1"),
        ("1", OUT, "3-5-1", "error=2 spared=1 1-2(2)stealing+1"),
        ("1", OUT, "3-5-5", "error=6 spared=1 1-2(26)stealing+1"),
        ("2", OUT, "3-5-3", "error=5 spared=2 2-3(25)stealing+1"),
        ("1", "1-1-1", "3-5-6", "1-2stealing"),
        ("1", "6-6-6", "3-4-6", "1x2(24)stealing"),
    ],
)
def test_by_a_setting_the_next_first_roll_gives_the_error(base, steal, first, play):
    table = Table(base, steal_errors="first_roll")
    assert table.roll(steal, first, call=STEALS[base]) == f"steal {play}"


def test_an_automatic_steal_takes_no_first_roll_for_an_error():
    assert Table("1", steal_errors="first_roll").roll("3-4-5", SAFE) == "steal 1-2stealing"


def hit_and_run(table, *throws):
    return table.roll(*throws, call=Call.HIT_AND_RUN)


def test_the_hit_and_run_is_made_or_called_off_after_the_first_roll():
    table = Table("1").bats(RUTH)
    assert hit_and_run(table, QUIET, GO, 8, "2-6-4").endswith("1-3 B-1")
    assert table.dice.asked == ["first", "runners", "chart", "second"]
    assert hit_and_run(Table("1").bats(RUTH), QUIET, STAY, "2-6-4").endswith("1-2 B-1")


@pytest.mark.parametrize(
    ("first", "second", "play"),
    [
        ("2-6-1", "6-1-6", "out ball=grounder fielder=6 1x2(64)forced Bx1(43)"),
        ("3-4-6", "1-1-3", "out ball=fly fielder=8 Bx1(8)"),
        (ERROR, "1-6-3", "error ball=fly fielder=8 error=8 spared=B 1-2+1 B-1+1"),
    ],
)
def test_it_is_too_late_once_an_error_or_a_double_or_triple_play_is_signalled(first, second, play):
    table = Table("1")
    assert hit_and_run(table, first, second).replace(" note=called_off", "") == play
    assert "hit and run" not in commentary(table.game, table.rules.charts.readings)[-1].text


def test_a_double_play_signal_that_does_not_apply_leaves_it_open():
    play = hit_and_run(Table("12"), "2-6-1", GO, 8, "6-1-6")
    assert play == "out ball=grounder fielder=6 2-3 1-2 Bx1(63)"


@pytest.mark.parametrize(
    ("throws", "play"),
    [
        ([7, "1-1-3"], "double ball=liner fielder=8 1-H B-2"),
        ([14, "1-1-3"], "home_run ball=deep_fly fielder=8 1-H B-H"),
        ([20, "1-1-3"], "home_run ball=deep_fly fielder=8 1-H B-H"),
        ([20, "5-6-5"], "out ball=grounder fielder=5 1-2 Bx1(53)"),
        ([11, "5-6-6", "3-1-6"], "strikeout Bx1(2) 1-2stealing"),
        ([20, "6-6-6", "3-2-1"], "strikeout Bx1(2) 1x2(24)stealing"),
        ([8, "4-4-4"], "out ball=liner fielder=4 Bx1(4) 1x1(43)doubled_off"),
        ([8, "6-6-6", OUT], "strikeout Bx1(2) 1x2(24)stealing"),
    ],
)
def test_what_comes_of_a_hit_and_run(throws, play):
    assert hit_and_run(Table("1").bats(RUTH).pitches("K 6-6-6"), QUIET, GO, *throws) == play


@pytest.fixture
def quiet_dice(monkeypatch):
    load_dice(monkeypatch, *["5-1-6"] * 3)


@pytest.mark.usefixtures("quiet_dice")
def test_a_person_is_asked_only_when_he_has_called_for_it():
    match = Table("1").match()
    match.proceed()
    assert match.pending is None
    match.undo()
    match.call(Call.HIT_AND_RUN)
    assert match.pending.decision.options == (GO, STAY)


@pytest.mark.usefixtures("quiet_dice")
def test_the_computer_stands_by_the_call():
    match = Table("1").match()
    match.call(Call.HIT_AND_RUN)
    match.autoplay()
    assert [each.text for each in match.turns[-1].answers][:2] == ["5-1-6", GO]


def test_the_odds_of_a_steal_count_the_errors():
    table = Table("1")  # 114 lines, and the 17 doubles past them.
    assert odds(table.rules, table.game, Call.STEAL_SECOND).chance == pytest.approx(
        131 / 216, abs=0.015
    )


@pytest.mark.parametrize(
    ("throws", "play"),
    [
        (["1-1-1", "1-1-1", 8], "sacrifice ball=bunt fielder=1 1-2 Bx1(13)"),
        (["2-6-1", "1-1-1", 8], "sacrifice ball=bunt fielder=1 1-2 Bx1(13)"),
        ([ERROR, "1-1-5", 8], "sacrifice ball=bunt fielder=5 error=5 spared=B 1-2 B-1+1"),
        (["2-1-4"], "wild_pitch 1-2"),
    ],
)
def test_a_bunts_first_roll_counts_only_for_the_battery_and_errors(throws, play):
    assert Table("1").pitches("BB 1-6-6").roll(*throws, call=Call.BUNT) == play
