"""Retrosheet's own files, which cannot be part of this project.

`TTT_RETROSHEET_DIR` names a folder with `1927.tar.xz` and `2019.tar.xz`. Each holds that season's
event and roster files, in a folder named for the year.
"""

import os
import tarfile
from pathlib import Path

import pytest

from benchmarks.tolerances import misses
from engine.competition.replay import Replay, ReplayPlan
from engine.competition.season.as_played import AsPlayed
from engine.imports.retrosheet.importing import import_seasons
from engine.report.replay_comparison import compare
from tests.retrosheet.events import disagreements

SEASONS = Path(os.environ.get("TTT_RETROSHEET_DIR", ""))

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not os.environ.get("TTT_RETROSHEET_DIR"), reason="TTT_RETROSHEET_DIR is not set"
    ),
]


@pytest.mark.parametrize("year", [1927, 2019])
def test_every_players_totals_agree_with_chadwicks(year, tmp_path):
    with tarfile.open(SEASONS / f"{year}.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    assert disagreements(tmp_path / str(year), year) == {}


@pytest.mark.parametrize("as_played", [None, AsPlayed.LINEUPS])
@pytest.mark.parametrize(("year", "league"), [(1927, "AL"), (1927, "NL"), (2019, None)])
def test_a_replay_meets_the_accuracy_table(year, league, as_played):
    (season,), _ = import_seasons(SEASONS / f"{year}.tar.xz")
    assert (season.added, season.unknown_ids) == ({1927: 1236, 2019: 2429}[year], [])
    replay = Replay(ReplayPlan(year, league, seed=1, as_played=as_played))
    found = misses(compare(replay, replay.play(10), 10))
    assert {name: miss for name, miss in found.items() if not miss.passes} == {}
