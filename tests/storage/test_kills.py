import pytest

from benchmarks import kills


@pytest.mark.slow
@pytest.mark.parametrize("kind", kills.KINDS)
def test_a_kill_loses_nothing_that_was_shown(kind, data_dir):
    faults, tally = kills.run(1, seed=1, scratch=data_dir, names=[kind])
    assert (faults, tally[f"kills in a {kind}"]) == ([], 1)
