import pytest

from benchmarks import kills


@pytest.mark.slow
def test_a_kill_in_a_game_a_tournament_or_a_season_loses_nothing_that_was_shown(data_dir):
    faults, tally = kills.run(3, seed=1, scratch=data_dir, season_games=60)
    assert faults == []
    assert [tally[f"kills in a {kind}"] for kind in kills.KINDS] == [1, 1, 1]
