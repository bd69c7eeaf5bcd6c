"""Whatever is written must open again."""

import re
import shutil
from pathlib import Path

import pytest

from engine import limits
from engine.competition.config import Format, Transfer
from engine.competition.season.plan import tournament
from engine.errors import StorageError, WriteError
from engine.imports.roster_files import LARGEST_ROSTER, new_roster
from engine.storage import files, manage_saves
from engine.storage.documents import write_part
from engine.storage.game_file import GameFile
from engine.storage.opening import open_save
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import list_saves, saves_dir
from tests.competition.projects import EIGHT, new_plan

FIXTURES = Path(__file__).parents[1] / "fixtures"
ROSTER = files.read_text(FIXTURES / "roster-format-1.toml")


def cup(roster, teams):
    return tournament("Cup", Format.SINGLE, [new_roster(roster, "Mine")] * teams)


@pytest.mark.slow
def test_a_competition_with_megabytes_of_rosters_is_listed_renamed_and_opened():
    roster = ROSTER + f"# {'A long note. ' * 1000}\n" * 70
    path = ProjectFolder.create(cup(roster, 5)).path
    assert (path / "project.toml").stat().st_size > limits.MOST_BYTES
    manage_saves.rename_save(path, "Large")
    assert [(x.summary.title, x.problem) for x in list_saves()] == [("Large", "")]
    assert [x.roster for x in open_save(path).project.config.entries] == [roster] * 5


@pytest.mark.slow
def test_a_competition_with_megabytes_of_schedule_opens():
    plan = new_plan("round-robin", EIGHT * 16, 1)
    plan.meetings = 27
    path = ProjectFolder.create(plan).path
    assert (path / "rules.toml").stat().st_size > limits.MOST_BYTES
    assert len(open_save(path).project.schedule) == 128 * 127 // 2 * 27


@pytest.mark.parametrize("quotes", ["'''", '"'])
@pytest.mark.slow
def test_only_strings_may_take_a_save_past_the_usual_limit(quotes):
    long = "x" * limits.MOST_BYTES
    limits.check_text(f"a = {quotes}{long}{quotes}", "It")
    with pytest.raises(limits.MalformedError, match="over 4 MB"):
        limits.check_text(f"a = {quotes}x{quotes}\n{long} = {quotes}x{quotes}", "It")


@pytest.mark.slow
def test_a_team_with_the_longest_name_can_be_entered_twice():
    roster = re.sub(r"(?m)^nickname = .*\n", "", ROSTER)
    roster = re.sub(r"(?m)^name = .*", f'name = "{"N" * 80}"', roster, count=1)
    entries = open_save(ProjectFolder.create(cup(roster, 2)).path).project.config.entries
    assert entries[1].short_title.endswith(f"{'N' * 80} (2)")


def test_a_competition_that_would_not_open_is_not_created(monkeypatch):
    monkeypatch.setattr(limits, "MOST_SAVE_BYTES", 20_000)
    with pytest.raises(WriteError, match="would not open again"):
        ProjectFolder.create(new_plan("series", EIGHT[:2]))
    assert not [each for each in saves_dir().iterdir() if each.suffix != ".lock"]


@pytest.mark.slow
def test_a_change_that_would_not_open_leaves_the_last_save(tmp_path):
    folder = ProjectFolder.open(shutil.copytree(FIXTURES / "project-format-1", tmp_path / "it"))
    folder.project.config.transfers.append(Transfer(0, 0, 0, to=99))
    with pytest.raises(WriteError, match=r"would not open again.*not entered"):
        folder.save()
    assert len(ProjectFolder.open(folder.path).project.results) == 8


def test_a_game_too_long_to_open_leaves_the_last_save(tmp_path, monkeypatch):
    file = GameFile.open(Path(shutil.copy(FIXTURES / "game-format-1.toml", tmp_path)))
    steps = len(file.match.game.log)
    monkeypatch.setattr(limits, "MOST_STEPS", steps)
    file.save()
    file.match.autoplay()
    with pytest.raises(WriteError, match="steps in one game"):
        file.save()
    assert len(GameFile.open(file.path).match.game.log) == steps


@pytest.mark.parametrize(
    "value", [(0,) * (limits.MOST_ITEMS + 1), "a." * 100], ids=["long", "dots"]
)
def test_no_part_is_written_past_a_limit(value, tmp_path):
    with pytest.raises(WriteError, match="would not open again"):
        write_part(tmp_path / "part.toml", {"key": value})
    assert list(tmp_path.iterdir()) == []


def test_a_roster_too_large_to_open_is_not_written(tmp_path):
    with pytest.raises(StorageError, match="over 1 MB"):
        new_roster(ROSTER + "#" * LARGEST_ROSTER, "Mine", tmp_path / "mine.toml")
    assert list(tmp_path.iterdir()) == []
