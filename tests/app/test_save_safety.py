"""What the app does about a disk that refuses, a damaged save and a second copy of itself."""

import errno
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partialmethod
from pathlib import Path

import pytest

from engine.errors import InUseError
from engine.storage import locks, manage_saves, paths
from engine.storage.draft_file import read_draft
from engine.storage.game_file import GameFile
from engine.storage.opening import open_save
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import find_save, list_saves, saves_dir
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.competition.projects import new_plan
from ttt_tui.app import TttApp
from ttt_tui.cli import launch, main
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.home import HomeScreen
from ttt_tui.widgets import autosave

FIXTURES = Path(__file__).parents[1] / "fixtures"
HOLD = """
import pathlib, sys
from engine.storage import locks
locks.claim(pathlib.Path(sys.argv[1]))
print(flush=True)
sys.stdin.read()
"""


def saved(kind):
    """A save as this version would have left it."""
    if kind == "project":
        path = ProjectFolder.create(new_plan("series", ["1927-NYA", "1927-PHA"])).path
    else:
        saves_dir().mkdir(parents=True, exist_ok=True)
        path = Path(shutil.copy(FIXTURES / f"{kind}-format-1.toml", saves_dir()))
        manage_saves.rename_save(path, "Sample 🤾\N{ZERO WIDTH JOINER}♂")
    locks.release_all()
    return path


def steps_in(path, kind):
    if kind == "project":
        return len(ProjectFolder.open(path).project.results)
    return len(read_draft(path).picks if kind == "draft" else GameFile.open(path).match.turns)


def contents(path):
    files = path.rglob("*") if path.is_dir() else [path]
    return {each: each.read_bytes() for each in files if each.is_file()}


@contextmanager
def refusing(monkeypatch, code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync" if code == errno.ENOSPC else "tempfile.mkstemp", refuse)
        yield


@contextmanager
def held_by_another_app(path):
    command = [sys.executable, "-c", HOLD, str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline()
            yield
        finally:
            child.kill()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "key", "code"),
    [
        ("game", "space", errno.ENOSPC),
        ("game", "space", errno.EROFS),
        ("project", "d", errno.ENOSPC),
        ("draft", "enter", errno.EROFS),
    ],
)
@synchronous
async def test_a_disk_that_refuses_is_warned_of_until_it_takes_all_that_was_played(
    kind, key, code, monkeypatch
):
    monkeypatch.setattr(autosave, "RETRY", 0.2)
    path = saved(kind)
    async with TttApp(open_save(path)).run_test() as pilot:
        await type_fast(pilot)
        await type_fast(pilot)
        before, steps = contents(path), steps_in(path, kind)
        with refusing(monkeypatch, code):
            for _ in range(2):
                await type_fast(pilot, key)
                assert f"Not saved ({os.strerror(code)})" in shown(pilot.app)
            await type_fast(pilot, "ctrl+c")
            assert "Press again" in warnings(pilot.app)
            assert contents(path) == before
        await pilot.pause(0.5)
        assert "Not saved" not in shown(pilot.app)
    assert steps_in(path, kind) >= steps + 2


@pytest.mark.slow
@synchronous
async def test_a_projects_game_is_played_and_counted_on_a_full_disk(monkeypatch):
    path = saved("project")
    async with TttApp(open_save(path)).run_test() as pilot:
        with refusing(monkeypatch, errno.ENOSPC):
            for keys in (["enter"], ["down", "enter"], ["e", "enter"]):
                await type_fast(pilot, *keys)
            assert pilot.app.screen.match.game.over
            await pilot.app.screen.dismiss()
            await type_fast(pilot, "escape")
            assert "Not saved" in shown(pilot.app)
        await type_fast(pilot, "escape")
        assert isinstance(pilot.app.screen, HomeScreen)
    folder = ProjectFolder.open(path)
    assert (len(folder.project.results), folder.playing) == (1, None)


@pytest.mark.parametrize(
    ("kind", "part", "keep"),
    [
        ("game", "", 0),
        pytest.param("game", "", 9000, marks=pytest.mark.slow),
        pytest.param("draft", "", 400, marks=pytest.mark.slow),
        pytest.param("project", "project.toml", 30, marks=pytest.mark.slow),
        pytest.param("project", "cards/1.toml", 9000, marks=pytest.mark.slow),
        ("project", "games/0001.toml", -4),
    ],
)
@synchronous
async def test_a_damaged_save_stays_in_the_list_and_its_last_good_copy_is_offered(
    kind, part, keep, capsys
):
    path = saved(kind)
    if kind == "project":
        folder = ProjectFolder.open(path)
        folder.simulate(folder.project.draw.upcoming[:1])
        folder.save()
    steps = steps_in(path, kind)
    (path / part).write_bytes((path / part).read_bytes()[:keep])
    before = contents(path)

    assert main(["resume"]) == 2
    assert "last good copy" in capsys.readouterr().err
    async with TttApp(path).run_test() as pilot:
        await type_fast(pilot)
        assert "last good copy" in shown(pilot.app)
        await type_fast(pilot, "enter")
        await type_fast(pilot)
        assert not isinstance(pilot.app.screen, HomeScreen)

    recovered, damaged = list_saves()
    assert (damaged.path, damaged.state) == (path, "cannot be read")
    assert contents(path) == before
    assert recovered.summary.title.endswith("(recovered)")
    assert find_save() == recovered.path
    assert steps_in(recovered.path, kind) >= steps


@pytest.mark.parametrize("kind", ["game", "draft", "project"])
@pytest.mark.slow
@synchronous
async def test_a_newer_save_is_refused_with_no_offer_and_left_untouched(kind):
    path = saved(kind)
    top = paths.top_of(path)
    top.write_bytes(re.sub(rb"format = \d", b"format = 99", top.read_bytes(), count=1))
    before = contents(path)
    async with TttApp(path).run_test() as pilot:
        await type_fast(pilot)
        assert "newer ttt" in warnings(pilot.app)
        assert isinstance(pilot.app.screen, HomeScreen)
    assert contents(path) == before


@pytest.mark.parametrize("kind", ["game", "draft", "project"])
def test_a_save_is_one_apps_alone_until_that_app_is_killed(kind):
    path = saved(kind)
    before = contents(path)
    with held_by_another_app(path):
        for action in (
            open_save,
            paths.remove,
            lambda each: manage_saves.rename_save(each, "Mine"),
        ):
            with pytest.raises(InUseError, match="another ttt"):
                action(path)
        if kind != "draft":
            with pytest.raises(InUseError):
                (GameFile if kind == "game" else ProjectFolder).open(path).save()
        assert contents(path) == before
    open_save(path)


@pytest.mark.slow
@synchronous
async def test_leaving_a_game_frees_it_for_another_app():
    path = saved("game")
    async with TttApp(GameScreen(GameFile.open(path))).run_test() as pilot:
        await type_fast(pilot, "space", "escape")
        with held_by_another_app(path):
            await type_fast(pilot, "enter")
            assert "open in another ttt" in warnings(pilot.app)


def test_what_another_program_writes_over_an_open_game_is_kept():
    file = GameFile.open(saved("game"))
    file.path.write_text("format = 4")
    file.save()
    assert {each.path.read_text(encoding="utf-8")[:10] for each in list_saves()} == {
        "format = 2",
        "format = 4",
    }


def test_no_file_stops_the_list():
    good = saved("game")
    text = good.read_text(encoding="utf-8")
    (saves_dir() / "binary.toml").write_bytes(bytes(range(256)))
    (saves_dir() / "folder.toml").mkdir()
    (saves_dir() / "deep.toml").write_text("a = " + "[" * 5000, encoding="utf-8")
    (saves_dir() / "ancient.toml").write_text(
        text.replace("saved = 2026", "saved = 0001"), encoding="utf-8"
    )
    if hasattr(os, "mkfifo"):
        os.mkfifo(saves_dir() / "pipe.toml")
        (saves_dir() / "link.toml").symlink_to("nowhere")
    listings = list_saves()
    assert len(listings) == len(list(saves_dir().glob("*.toml")))
    assert [each.path for each in listings if not each.problem] == [good]


def test_stray_temporary_files_go_but_not_one_that_may_be_in_use():
    path = saved("game")
    own, fresh, old = (saves_dir() / f".{name}.x.tmp" for name in (path.name, "b.toml", "c.toml"))
    for each in (own, fresh, old):
        each.touch()
    os.utime(old, (0, 0))
    open_save(path)
    manage_saves.tidy_data_dir()
    assert list(saves_dir().glob(".*.tmp")) == [fresh]


@pytest.mark.parametrize("kind", ["game", "project"])
def test_a_copy_and_a_deletion_leave_no_litter(kind):
    path = saved(kind)
    copy = manage_saves.copy_save(path, "Sample")
    assert steps_in(copy, kind) == steps_in(path, kind)
    paths.remove(copy)
    paths.remove(path)
    assert list(saves_dir().iterdir()) == []


def test_a_draft_of_format_1_always_opens():
    config = read_draft(FIXTURES / "draft-format-1.toml")
    assert [each.player for each in config.signed_by(1)] == ["ruthba01", "moorewi01"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["game", "draft", "project"])
def test_a_crash_saves_what_was_played_and_says_where_its_report_is(
    kind, monkeypatch, capsys, data_dir
):
    async def play_and_crash(pilot):
        await type_fast(pilot)
        with refusing(monkeypatch, errno.ENOSPC):  # So that only the crash can save the move.
            await type_fast(pilot, {"game": "space", "draft": "enter", "project": "d"}[kind])
            await type_fast(pilot)
        pilot.app.screen.call_later(lambda: 1 / 0)

    path = saved(kind)
    steps = steps_in(path, kind)
    monkeypatch.setattr(autosave, "RETRY", 600)
    monkeypatch.setattr(launch, "has_terminal", lambda: True)
    run = partialmethod(TttApp.run, headless=True, auto_pilot=play_and_crash)
    monkeypatch.setattr(TttApp, "run", run)
    with pytest.raises(SystemExit, match="1"):
        main(["resume"])

    [report] = (data_dir / "crashes").iterdir()
    said = capsys.readouterr().err
    assert (str(report) in said, "is saved" in said, "Traceback" in said) == (True, True, False)
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert steps_in(path, kind) > steps
