"""Pictures of the project screens. They show a stored project, so no rating changes them."""

import shutil
from pathlib import Path

import pytest

from engine.competition.draft import Draft, DraftConfig, Owner, Prospect
from engine.storage.draft_file import DraftFile
from engine.storage.project_folder import ProjectFolder
from engine.storage.settings import Settings
from tests.app.driving import type_fast
from tests.competition.projects import EIGHT, new_plan
from ttt_tui.app import TttApp
from ttt_tui.screens.projects.draft_room import DraftScreen
from ttt_tui.screens.projects.project import ProjectScreen

FIXTURE = Path(__file__).parents[1] / "fixtures/project-format-1"
SMALL, LARGE = ((80, 24), "dark"), ((160, 50), "light")


def stored(tmp_path):
    folder = ProjectFolder.open(shutil.copytree(FIXTURE, tmp_path / "project"))
    folder.abandon()
    return ProjectScreen(folder)


def bracket(tmp_path):
    """Six clubs in double elimination, with typed scores."""
    plan = new_plan("double", EIGHT[:6], 3)
    plan.mine = frozenset({2})
    folder = ProjectFolder.create(plan)
    for game in range(11):
        folder.enter_score(folder.project.draw.upcoming[0], 3, game % 3 * 2)
    return ProjectScreen(folder)


def draft(tmp_path):
    cards = stored(tmp_path).project.archive.cards
    men = {man.id: (man, cards(str(n))) for n in range(4) for man in cards(str(n)).players}
    pool = [
        Prospect(man, team, role, man.real.hits, 1 + man.real.hits // 30)
        for man, team in men.values()
        if (role := "SP" if man.is_pitcher else man.positions.partition("-")[0])
    ]
    owners = (Owner("Foxes"), Owner("Hawks", mine=True))
    config = DraftConfig(title="1927 draft", seasons="1927 AL", owners=owners, cap=90)
    draft = Draft(config, sorted(pool, key=lambda x: -x.worth))
    return DraftScreen(DraftFile(tmp_path / "draft.toml", config), draft)


@pytest.mark.parametrize(("size", "theme"), [SMALL, LARGE], ids=["small", "large"])
@pytest.mark.parametrize(
    ("first", "keys"),
    [
        pytest.param(None, ["t"], id="catalogue"),
        pytest.param(None, ["t", "b", "down", "right"], id="setup"),
        pytest.param(bracket, [], id="bracket"),
        pytest.param(stored, [], id="standings"),
        pytest.param(stored, ["3"], id="games"),
        pytest.param(stored, ["5"], id="batting"),
        pytest.param(stored, ["7"], id="leaders"),
        pytest.param(stored, ["c", "enter"], id="roster"),
        pytest.param(stored, ["enter", "enter"], id="lineups"),
        pytest.param(stored, ["enter", "enter", "p"], id="starters"),
        pytest.param(draft, [], id="draft"),
    ],
)
def test_screen(snap_compare, tmp_path, first, keys, size, theme):
    async def press(pilot):
        for key in keys:
            await type_fast(pilot, key)
        await type_fast(pilot)

    app = TttApp(first and first(tmp_path), Settings(theme=theme))
    assert snap_compare(app, terminal_size=size, run_before=press)
