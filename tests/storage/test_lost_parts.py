"""A save whose files are deleted, edited or moved by something other than the app."""

import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from engine.errors import StorageError, WriteError
from engine.storage import backups, locks, paths, totals_cache
from engine.storage.manage_saves import recover
from engine.storage.opening import checked_saves, copy_to_offer, open_save, read_save, rescue
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import find_save, saves_dir
from ttt_tui.cli import main
from ttt_tui.widgets.autosave import Autosave

FIXTURES = Path(__file__).parents[1] / "fixtures"
BATCH, PLAYING = "games/0001.toml", "playing/9_1.toml"
slow = pytest.mark.slow


@pytest.fixture
def league():
    """Nine records and a game in progress, with backups and a cache."""
    path = shutil.copytree(FIXTURES / "project-format-1", saves_dir() / "league")
    folder = ProjectFolder.open(path)
    folder.save()
    for part in list(path.rglob("*.toml")):
        backups.renew(part)
    totals_cache.write(path, folder.project.config.seed, folder.project.totals)
    locks.release_all()
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def progress(folder):
    return len(folder.project.results), len(folder.playing[1].match.turns)


@pytest.mark.parametrize(
    ("part", "change"),
    [
        (BATCH, ("runs = [3, 9]", "runs = [13, 9]")),
        pytest.param(PLAYING, None, marks=slow),
        pytest.param(BATCH, None, marks=slow),
        pytest.param("project.toml", None, marks=slow),
        pytest.param("rules.toml", None, marks=slow),
        pytest.param("cards/3.toml", None, marks=slow),
        pytest.param("cards/3.toml", ("[end]", "[ending]"), marks=slow),
        pytest.param(PLAYING, ("plays = 35", "plays = 350"), marks=slow),
        pytest.param("project.toml", ('"historical"', '"wild"'), marks=slow),
    ],
)
def test_a_part_deleted_or_spoilt_is_listed_and_its_backup_offered(league, part, change, capsys):
    if change:
        edit(league / part, *change)
    else:
        (league / part).unlink()

    [listing] = checked_saves()
    assert Path(part).name in listing.problem
    assert main(["export", "league", "--out", str(league.parent / "out.txt")]) == 2
    assert "offers its last good copy" in capsys.readouterr().err
    with pytest.raises(StorageError, match=Path(part).name) as refusal:
        open_save(find_save("league"))
    copy = copy_to_offer(league, refusal.value)
    assert progress(open_save(recover(league, copy.title))) == (8, 35)


@pytest.mark.parametrize("part", ["games", pytest.param("cards", marks=slow)])
def test_a_folder_deleted_with_its_backups_is_listed_as_damaged(league, part):
    shutil.rmtree(league / part)
    assert "is missing" in checked_saves()[0].problem
    with pytest.raises(StorageError):
        open_save(league)


@slow
def test_a_game_in_progress_deleted_with_its_backup_is_named(league):
    title = read_save(league).playing[1].match.setup.title
    shutil.rmtree(league / "playing")
    assert open_save(league).lost_game == title


@slow
def test_a_sound_edit_is_counted_in_place_of_the_cache(league):
    edit(league / BATCH, "runs = [7, 2]", "runs = [8, 2]")  # A score that was entered, with no log.
    for _ in range(2):
        assert open_save(league).project.results["4"].runs == (8, 2)
    assert backups.changed_in(league) == []


def test_a_deleted_game_is_found_by_its_backup():
    saves_dir().mkdir(parents=True)
    path = Path(shutil.copy(FIXTURES / "game-format-1.toml", saves_dir() / "game.toml"))
    backups.renew(path)
    path.unlink()
    with pytest.raises(StorageError, match="is missing") as refusal:
        open_save(find_save("game"))
    assert copy_to_offer(path, refusal.value).kind == "game"


def test_a_moved_data_folder_is_named_and_play_is_saved_once_it_is_back(league, data_dir):
    folder = open_save(league)
    locks.release_all()  # Windows cannot move a folder that has a lock in it.
    moved = data_dir.rename(data_dir.with_name(f"{data_dir.name}-moved"))
    fixture, file = folder.playing
    file.match.autoplay()
    for save in (file.save, folder.save, lambda: folder.simulate([fixture])):
        with pytest.raises(WriteError, match="has been moved or deleted"):
            save()
    assert not data_dir.exists()

    moved.rename(data_dir)
    folder.save()
    assert progress(read_save(league)) == (8, len(file.match.turns)) != (8, 35)


@slow
def test_a_save_after_a_crash_is_undone_if_it_does_not_open(league):
    folder = open_save(league)
    match = folder.playing[1].match
    match.autoplay()
    assert rescue(league, folder.save)
    saved = progress(folder)
    assert saved > (8, 35)

    match.game.log.extend(match.turns * 3)  # As if a fault had logged plays that cannot be.
    assert not rescue(league, folder.save)
    assert progress(read_save(league)) == saved


def test_leaving_a_competition_frees_its_game_in_progress(league):
    """Windows can neither copy nor delete a folder that has a lock in it."""
    open_save(league).save()
    locks.release(league)
    with FileLock(locks.lock_path(league / PLAYING), blocking=False):
        pass
    paths.remove(league)
    assert not league.exists()


@slow
def test_a_failed_rescue_puts_back_the_game_that_it_had_dropped(league):
    folder = open_save(league)

    def save():
        folder.abandon()
        raise KeyError

    assert not rescue(league, save)
    assert progress(read_save(league)) == (8, 35)


def test_nothing_is_saved_unchecked_after_a_rescue(league):
    saves = []
    autosave = Autosave(league, lambda: saves.append("saved"))
    assert autosave.rescue()
    autosave.save()
    assert saves == ["saved"]
