from typing import NamedTuple

import pytest

from engine.competition.projects.project import create_project
from engine.competition.projects.stretches import play_out
from engine.competition.ready_made import real_season
from engine.exports.retrosheet import RetrosheetWriter
from tests.cli.conftest import ttt as ttt


class Exported(NamedTuple):
    folder: object
    games: list  # Each with its date.


@pytest.fixture(scope="session")
def season(tmp_path_factory):
    """The six clubs of 1878, played through by the computer and written as event files."""
    folder = tmp_path_factory.mktemp("events")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TTT_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        plan = real_season(1878, "NL")
        plan.games = 62
        project = create_project(plan)
        play_out(project)
    results = [project.results[fixture.key] for fixture in project.schedule]
    games = [(project.date_of(each.fixture.day), project.game_of(each)) for each in results]
    with RetrosheetWriter(folder) as writer:
        for day, game in games:
            writer.add(game, day)
    return Exported(folder, games)
