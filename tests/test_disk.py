import errno
import os
import re
import stat
from pathlib import Path

import pytest

from engine import disk
from engine.errors import StorageError, WriteError
from engine.exports.retrosheet import RetrosheetWriter
from engine.exports.writing import write_export, write_exports
from engine.storage import files, paths
from engine.storage.game_file import GameFile

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and permissions")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fail(monkeypatch, target, code, calls):
    """Make a function of `os` raise on these of its calls, counted from 0."""
    real, made = getattr(os, target), []

    def failing(*arguments):
        made.append(arguments)
        if len(made) - 1 in calls:
            raise OSError(code, os.strerror(code))
        return real(*arguments)

    monkeypatch.setattr(os, target, failing)


def test_a_file_that_another_program_holds_for_a_moment_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "IS_WINDOWS", True)
    fail(monkeypatch, "replace", errno.EACCES, range(2))
    files.write_atomically(tmp_path / "game.toml", "new")
    assert contents(tmp_path) == {"game.toml": b"new"}


@pytest.mark.parametrize(("on_windows", "refusals"), [(True, 3), (False, 1)])
def test_a_file_that_is_still_refused_is_left_as_it_was(
    tmp_path, monkeypatch, on_windows, refusals
):
    monkeypatch.setattr(disk, "IS_WINDOWS", on_windows)
    files.write_atomically(tmp_path / "game.toml", "old")
    monkeypatch.setattr(disk, "PAUSES", (0, 0))
    fail(monkeypatch, "replace", errno.EACCES, range(refusals))
    with pytest.raises(WriteError, match="Permission denied"):
        files.write_atomically(tmp_path / "game.toml", "new")
    assert contents(tmp_path) == {"game.toml": b"old"}


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses")
def test_a_file_that_is_really_open_is_replaced_once_it_is_closed(tmp_path, monkeypatch):
    files.write_atomically(path := tmp_path / "game.toml", "old")
    with path.open("rb") as held:
        monkeypatch.setattr(disk.time, "sleep", lambda _: held.close())
        files.write_atomically(path, "new")
        assert held.closed
    assert contents(tmp_path) == {"game.toml": b"new"}


def test_a_failed_export_leaves_the_last_one(tmp_path, monkeypatch):
    write_export(tmp_path / "game.txt", "old")
    fail(monkeypatch, "fsync", errno.ENOSPC, [0])
    with pytest.raises(WriteError, match="No space left"):
        write_export(tmp_path / "game.txt", "new")
    assert contents(tmp_path) == {"game.txt": b"old"}


def test_a_folder_is_never_left_half_old_and_half_new(tmp_path, monkeypatch):
    write_exports(tmp_path, [("a.csv", "old"), ("b.csv", "old")])
    fail(monkeypatch, "fsync", errno.ENOSPC, [1])
    with pytest.raises(WriteError, match=r"b\.csv"):
        write_exports(tmp_path, [("a.csv", "new"), ("b.csv", "new")])
    assert contents(tmp_path) == {"a.csv": b"old", "b.csv": b"old"}


def test_failed_retrosheet_files_do_not_stand_in_the_way_of_the_next_try(tmp_path):
    game = GameFile.open(Path(__file__).parent / "fixtures/game-format-1.toml").match.game

    def export():
        with RetrosheetWriter(tmp_path) as writer:
            writer.add(game)
            writer.add(game)
            assert contents(tmp_path)
            raise StorageError("The third game is damaged.")

    with pytest.raises(StorageError, match="third game"):
        export()
    assert contents(tmp_path) == {}


@posix_only
def test_an_export_keeps_links_and_permissions(tmp_path):
    (usual := tmp_path / "usual").touch()
    write_export(page := tmp_path / "page.html", "old")
    assert page.stat().st_mode == usual.stat().st_mode
    page.chmod(0o640)
    (link := tmp_path / "link.html").symlink_to(page)
    write_export(link, "new")
    assert (page.read_bytes(), stat.S_IMODE(page.stat().st_mode)) == (b"new", 0o640)


@posix_only
def test_an_export_can_go_to_standard_output(capfd):
    write_export(Path("/dev/stdout"), "box score")
    assert capfd.readouterr().out == "box score"


def test_a_tilde_is_a_home_folder_or_the_start_of_a_name(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert disk.user_path("~/a.toml") == tmp_path / "a.toml"
    assert disk.user_path("~draft.toml") == Path("~draft.toml")


def test_no_file_is_named_for_a_windows_device(tmp_path):
    assert paths.free_path(tmp_path, "con", ".toml").name == "con-2.toml"


def test_no_test_reads_text_in_the_systems_own_encoding():
    """Ruff's rule sees only the calls whose object it can tell is a path."""
    call = re.compile(rb"\.read_text\(\)")
    tests = Path(__file__).parent.rglob("*.py")
    assert [each.name for each in tests if call.search(each.read_bytes())] == []
