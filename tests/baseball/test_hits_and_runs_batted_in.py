"""Cases on which Chadwick's scoring serves as a second opinion."""

import pytest

from tests.table import Table


def test_a_batter_thrown_out_stretching_a_single_gives_his_side_a_hit():
    table = Table()
    table.play("single ball=liner fielder=8 Bx2(84)")
    assert (table.away.hits, table.away.stats.hits, table.game.outs) == (1, 1, 1)


@pytest.mark.parametrize(("outs", "batted_in"), [(1, 1), (2, 0)])
def test_an_error_drives_in_a_run_only_before_two_are_out(outs, batted_in):
    """Rule 9.04(a)(3)."""
    table = Table(bases="3", outs=outs)
    table.play("error ball=grounder fielder=5 error=5 spared=B 3-H B-1+1")
    assert (table.away.runs, table.away.stats.runs_batted_in) == (1, batted_in)


def test_a_triple_play_is_not_a_double_play_grounded_into():
    """Rule 9.02(a)(17)."""
    table = Table(bases="12")
    table.play("out ball=grounder fielder=5 2x3(5)forced 1x2(54)forced Bx1(43)")
    assert (table.home.outing.outs, table.away.stats.grounded_into_double_plays) == (3, 0)
