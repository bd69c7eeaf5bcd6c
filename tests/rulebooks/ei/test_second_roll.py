"""Hits, the ERA Adjustment, errors and ground balls."""

import pytest

from engine.rulebooks.ei.notation import hit_ratings
from tests.rulebooks.ei.table import BOOK, ERROR, RUTH, Table
from tests.table import QUIET

CHART = BOOK.rules().era_chart


@pytest.mark.parametrize(
    ("low", "high", "lines"),
    [
        (3.27, 3.41, 0),
        (3.42, 3.56, 1),
        (3.57, 3.71, 2),
        (3.12, 3.26, -1),
        (2.97, 3.11, -2),
        (5.37, 5.51, 14),
        (5.52, 27.0, 15),
        (1.17, 1.31, -14),
        (0.0, 1.16, -15),
    ],
)
def test_the_bands_of_the_era_adjustment(low, high, lines):
    assert CHART.lines(low) == CHART.lines(high) == lines


@pytest.mark.parametrize("way", [1, -1])
def test_the_kind_of_each_line(way):
    kinds, before = "", (10, 20, 30, 60)
    for count in range(1, 16):
        after = CHART.adjusted((10, 20, 30, 60), way * count)
        moved = [(new - old) * way for old, new in zip(before, after, strict=True)]
        kinds, before = kinds + "HTDS"[moved.index(1)], after
    assert kinds == "SSDSSHSDSSSSDST"


def test_a_batter_with_no_line_of_a_kind_gains_or_loses_a_single():
    assert CHART.adjusted((0, 0, 1, 36), 15) == (0, 0, 4, 51)
    assert hit_ratings(CHART.adjusted((0, 0, 1, 36), -8)) == ["--", "--", "--", "1-5-4"]
    assert CHART.adjusted((3, 3, 3, 4), -5) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("era", "roll", "event", "tells"),
    [
        ("+6", "1-5-1", "home_run", True),
        ("+6", "3-2-6", "single", True),
        ("+6", "3-3-1", "out", False),
        ("-6", "1-4-5", "home_run", False),
        ("-6", "1-4-6", "triple", True),
        ("-6", "2-6-6", "single", False),
        ("-6", "3-1-1", "out", True),
    ],
)
def test_the_pitchers_era_moves_the_batters_line(era, roll, event, tells):
    table = Table().bats(RUTH).pitches(f"ERA {era}")
    assert table.event(QUIET, roll) == event
    assert ("era_tells" in table.dice.readings) == tells


def test_a_hit_comes_before_a_strikeout():
    assert Table().bats(RUTH).pitches("K 1-1-1").event(QUIET, "3-1-6") == "single"


@pytest.mark.parametrize(
    ("bases", "outs", "moves"),
    [("2", 0, ""), ("13", 1, "1-2 "), ("123", 0, "3-H 2-3 1-2 "), ("23", 2, "3-H 2-3 ")],
)
def test_on_an_infield_single_runners_move_if_forced_or_with_two_out(bases, outs, moves):
    play = Table(bases, outs).bats(RUTH).roll(QUIET, "3-1-5")
    assert play == f"single ball=grounder fielder=5 {moves}B-1"


@pytest.mark.parametrize(
    ("bases", "roll", "moves"),
    [
        ("1", "2-3-4", "1-3 B-1"),
        ("1", "2-4-3", "1-2 B-1"),
        ("2", "2-5-4", "2-H B-1"),
        ("2", "2-6-4", "2-3 B-1"),
        ("1", "2-1-3", "1-H B-2"),
        ("1", "1-5-4", "1-3 B-2"),
    ],
)
def test_runners_go_by_the_advancing_chart(bases, roll, moves):
    assert Table(bases).bats(RUTH).roll(QUIET, roll).endswith(f"fielder=8 {moves}")


@pytest.mark.parametrize(
    ("bases", "roll", "play"),
    [
        ("", "5-1-6", "error ball=grounder fielder=6 error=6 spared=B B-1+1"),
        ("", "5-6-6", "error ball=grounder fielder=6 error=6 spared=B B-2+2"),
        ("", "4-3-2", "error ball=pop fielder=2 error=2 spared=B B-1+1"),
        ("2", "5-5-6", "error ball=grounder fielder=6 error=6 spared=B 2-H+2 B-1+1"),
        ("2", "5-6-5", "error ball=grounder fielder=5 error=5 spared=B 2-3+1 B-1+1"),
        ("1", "2-6-4", "single ball=liner fielder=8 error=8 1-3+1 B-2+1"),
        ("1", "2-4-4", "single ball=liner fielder=8 error=8 1-H+2 B-3+2"),
        ("2", "3-1-5", "single ball=grounder fielder=5 error=5 2-3+1 B-2+1"),
        ("", "1-1-1", "home_run ball=deep_fly fielder=7 B-H"),
        ("", "6-6-6", "strikeout Bx1(2)"),
    ],
)
def test_errors_and_two_bases_on_doubles(bases, roll, play):
    assert Table(bases).bats(RUTH).pitches("K 6-6-6").roll(ERROR, roll) == play


@pytest.mark.parametrize(
    ("chart_die", "moves"),
    [(1, "1x2(64)forced B-1"), (14, "1x2(64)forced B-1"), (15, "1-2 Bx1(63)")],
)
def test_no_ground_ball_is_a_double_play_without_a_signal(chart_die, moves):
    assert Table("1").roll(QUIET, "5-1-6", chart_die) == f"out ball=grounder fielder=6 {moves}"
