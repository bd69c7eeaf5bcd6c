import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.baseball.stats import Stats, sum_tallies, tally
from engine.baseball.totals import TeamTotals
from tests.table import HOMER, Table

COUNTS = st.dictionaries(st.sampled_from(Stats._fields), st.integers(0, 10**6), max_size=6)


@given(COUNTS, COUNTS)
def test_tallies_add_and_subtract_counter_by_counter(one, other):
    both = tally(**one) + tally(**other)
    assert both.stats == Stats(
        **{name: one.get(name, 0) + other.get(name, 0) for name in one | other}
    )
    assert both == sum_tallies([tally(**one), tally(**other)])
    assert both - tally(**other) == tally(**one)
    assert both.plate_appearances == both.stats.plate_appearances


def test_no_counter_goes_below_zero():
    with pytest.raises(ValueError, match="1 hits from 0"):
        tally(doubles=1) - tally(hits=1)
    with pytest.raises(ValueError, match="-1 hits"):
        tally(hits=-1)


def test_a_game_that_was_never_counted_cannot_be_taken_out():
    counted, other = Table(outs=1), Table()
    other.play(HOMER)
    with pytest.raises(ValueError, match="Cannot take"):
        TeamTotals.of_game(counted.away).remove_game(other.away)
