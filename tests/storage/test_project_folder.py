import shutil
from itertools import count
from pathlib import Path

import pytest

from engine.competition.projects import roster_moves
from engine.competition.projects.stretches import Stretch, Until
from engine.competition.ready_made import real_season
from engine.errors import IllegalError, StorageError, WriteError
from engine.match.match import Match
from engine.storage import backups, paths, project_archive, project_folder, totals_cache
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import list_saves
from tests.competition.projects import EIGHT, new_plan, sums_of_box_scores, totals

FIXTURE = Path(__file__).parents[1] / "fixtures" / "project-format-1"


@pytest.fixture(autouse=True)
def small_batches(monkeypatch, request):
    if "format_1" not in request.node.name:
        monkeypatch.setattr(project_archive, "BATCH", 3)
        monkeypatch.setattr(project_folder, "BATCH", 3)
        monkeypatch.setattr(project_folder, "_GAMES_BETWEEN_CACHES", 4)


def season(games=6, clubs=4):
    plan = new_plan("season", EIGHT[:clubs], 1, qualifiers=2)
    plan.games = games
    return ProjectFolder.create(plan)


def simulate(folder, reach=Until.END):
    for day in Stretch(folder.project, reach).days(past_mine=True):
        folder.simulate(day)
    folder.save()


def start(folder, plays=30):
    fixture = folder.project.draw.upcoming[0]
    file = folder.start(fixture, Match(folder.project.setup(fixture), (True, False)))
    while plays and not file.match.game.over:
        file.match.autoplay()
        plays -= 1
    file.save()
    return file


def scores(folder):
    return {key: (each.runs, each.hit) for key, each in folder.project.results.items()}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("keep_cache", [True, False])
def test_a_project_resumed_every_day_ends_as_one_that_was_never_left(keep_cache):
    def evening(folder, day):
        project = folder.project
        if day == 2:
            roster_moves.trade(project, 0, project.clubs.members(0, 2)[:2], 1, [])
        if day == 3:
            folder.simulate([project.schedule[0]])
            folder.enter_score(project.draw.upcoming[0], 4, 2)
        simulate(folder, Until.DAY)

    steady, resumed = season(5), season(5)
    for day in count():
        if steady.project.draw.champion is not None:
            break
        evening(steady, day)
        evening(resumed, day)
        if not keep_cache:
            (resumed.path / "totals.json").unlink(missing_ok=True)
        resumed = ProjectFolder.open(resumed.path)

    assert day > 3
    assert scores(resumed) == scores(steady)
    assert totals(resumed.project) == totals(steady.project) == sums_of_box_scores(resumed.project)


def test_a_half_played_game_resumes_inside_its_project():
    folder = season()
    file = start(folder)

    resumed = ProjectFolder.open(folder.path)
    assert resumed.playing[0] == folder.playing[0]
    assert resumed.playing[1].match.turns == file.match.turns
    with pytest.raises(IllegalError, match="Finish or abandon"):
        start(resumed)
    simulate(resumed, Until.DAY)
    game = resumed.project.game_of(resumed.project.results["1"])
    assert [x for x in game.log if hasattr(x, "play")][:30] == file.match.turns
    assert ProjectFolder.open(folder.path).playing is None


def test_a_game_in_progress_keeps_its_series_and_earlier_rounds_as_they_are():
    folder = ProjectFolder.create(new_plan("single", EIGHT[:3], 1))
    semifinal = folder.project.draw.upcoming[0]
    folder.enter_score(semifinal, 2, 1)
    start(folder, 0)
    with pytest.raises(IllegalError, match="Finish or abandon"):
        folder.enter_score(semifinal, 1, 2)
    folder.abandon()
    folder.enter_score(semifinal, 1, 2)
    assert semifinal.home in folder.project.draw.upcoming[0].clubs


class Killed(BaseException):
    pass


@pytest.mark.slow
def test_a_kill_before_any_write_loses_no_finished_game_and_counts_none_twice(
    monkeypatch, tmp_path
):
    def evening(folder, finished):
        if not folder.project.results:
            if not folder.playing:
                start(folder, 0)
            match = folder.playing[1].match
            while not match.game.over:
                match.autoplay()
            folder.playing[1].save()
            finished.add("1")
            folder.collect()
        for day in Stretch(folder.project, Until.END).days(past_mine=True):
            finished.update(result.fixture.key for result in folder.simulate(day))
        folder.save()

    whole = season(3, clubs=2)
    fresh = shutil.copytree(whole.path, tmp_path / "fresh")
    evening(whole, set())
    for writes in count():
        left, finished = iter(range(writes)), set()

        def dying(write, left=left):
            def wrapped(*arguments):
                if next(left, None) is None:
                    raise Killed
                write(*arguments)

            return wrapped

        path = shutil.copytree(fresh, tmp_path / str(writes))
        with monkeypatch.context() as patch:
            patch.setattr(backups, "write", dying(backups.write))
            patch.setattr(paths, "remove", dying(paths.remove))
            try:
                evening(ProjectFolder.open(path), finished)
                break
            except Killed:
                pass
        resumed = ProjectFolder.open(path)
        assert finished <= resumed.project.results.keys()
        evening(resumed, finished)
        assert resumed.project.totals.recorded == len(whole.project.results)
        assert totals(resumed.project) == totals(whole.project)
    assert writes > 8


@pytest.mark.parametrize("text", ["", "{", '{"layout": 1}'])
def test_a_damaged_cache_is_rebuilt(text):
    folder = season(3)
    simulate(folder)
    (folder.path / "totals.json").write_text(text, encoding="utf-8")
    assert totals(ProjectFolder.open(folder.path).project) == totals(folder.project)


@pytest.mark.parametrize("name", ["project.toml", "rules.toml", "games/0001.toml", "cards/0.toml"])
def test_a_file_cut_short_is_named_and_nothing_is_touched(name):
    folder = season(3)
    simulate(folder)
    (folder.path / "totals.json").unlink()
    text = (folder.path / name).read_text(encoding="utf-8")
    (folder.path / name).write_text(text[: text.rindex("\n[")], encoding="utf-8")
    before = contents(folder.path)

    with pytest.raises(StorageError, match=Path(name).name):
        ProjectFolder.open(folder.path)
    assert contents(folder.path) == before


def test_lost_games_and_a_newer_format_are_refused():
    folder = season(3)
    simulate(folder)
    max((folder.path / "games").iterdir()).unlink()
    with pytest.raises(StorageError, match="games folder has"):
        ProjectFolder.open(folder.path)
    (folder.path / "project.toml").write_text("format = 99")
    with pytest.raises(StorageError, match="newer ttt"):
        ProjectFolder.open(folder.path)


def test_a_second_copy_of_the_app_cannot_overwrite_the_first_ones_games():
    first = season()
    second = ProjectFolder.open(first.path)
    first.enter_score(first.project.schedule[0], 17, 0)
    with pytest.raises(StorageError, match="Another ttt"):
        simulate(second, Until.DAY)
    assert ProjectFolder.open(first.path).project.results["1"].runs == (17, 0)


def test_a_project_of_format_1_always_opens_and_plays_on(tmp_path):
    folder = ProjectFolder.open(shutil.copytree(FIXTURE, tmp_path / "project"))
    project = folder.project

    assert (len(project.results), project.totals.recorded) == (8, 9)
    assert project.results["4"].runs == (7, 2)
    assert len(folder.playing[1].match.turns) == 35
    assert "cobbty01" in [each.id for each in project.clubs.members(0, project.next_day(0))]
    simulate(folder)
    assert project.draw.champion is not None
    assert totals(project) == sums_of_box_scores(project)
    reopened = ProjectFolder.open(folder.path).project
    assert reopened.rules.options["steals_of_third"] == "base_stealers"


@pytest.mark.parametrize("change", ["a figure", "the release", "the layout"])
def test_a_cache_that_is_not_wholly_this_versions_is_passed_over(change, monkeypatch):
    folder = season(3)
    simulate(folder)
    cache, arguments = folder.path / "totals.json", (folder.path, folder.project.config.seed, 99)
    assert totals_cache.read(*arguments)
    if change == "a figure":
        cache.write_text(
            cache.read_text(encoding="utf-8").replace('"double_plays":', '"double_plays":1', 1),
            encoding="utf-8",
        )
    elif change == "the release":
        monkeypatch.setattr(totals_cache, "version", lambda _: "99")
    else:
        monkeypatch.setattr(totals_cache, "_LAYOUT", totals_cache._LAYOUT[::-1])
    assert totals_cache.read(*arguments) is None
    assert totals(ProjectFolder.open(folder.path).project) == totals(folder.project)


def test_a_format_1_project_keeps_its_schedule_its_results_and_its_scoring(tmp_path):
    folder = ProjectFolder.open(shutil.copytree(FIXTURE, tmp_path / "project"))
    schedule, results = list(folder.project.schedule), dict(folder.project.results)
    simulate(folder)
    project = ProjectFolder.open(folder.path).project
    assert project.schedule == schedule
    assert {key: project.results[key] for key in results} == results
    games = [project.game_of(each) for each in project.results.values() if each.has_log]
    assert {game.regulations.sacrifice_flies for game in games} == {"run"}
    assert project.config.sacrifice_flies == "run"


def test_a_project_with_its_own_scoring_is_of_a_later_format():
    folder = season()
    assert (folder.path / "project.toml").read_text(encoding="utf-8").startswith("format = 3\n")
    assert ProjectFolder.open(folder.path).project.config.sacrifice_flies == "advance"
    assert [each.problem for each in list_saves()] == [""]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("games/0001.toml", "runs = [3, 9]", "runs = [3, 8]", "does not give its score"),
        ("games/0001.toml", "runs = [3, 9]", "runs = [9, 9]", "that day or that score"),
        ("games/0001.toml", '["1", 0, 1, 3,', '["1", 0, 1, 1,', "two of the competition's teams"),
        ("games/0001.toml", '3, "Week 1"', r'3, "\u001b[2J"', "control character"),
        ("project.toml", 'style = "historical"', 'style = "wild"', "no manager style"),
        ("project.toml", "qualifiers = 2", "qualifiers = -2", "cannot go on to the playoffs"),
    ],
)
def test_a_format_1_project_that_contradicts_itself_is_refused(name, old, new, message, tmp_path):
    path = shutil.copytree(FIXTURE, tmp_path / "project")
    (path / "totals.json").unlink(missing_ok=True)
    text = (path / name).read_text(encoding="utf-8")
    assert old in text
    (path / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(StorageError, match=message):
        ProjectFolder.open(path)


def test_a_project_is_behind_from_a_failed_save_until_one_succeeds(monkeypatch):
    def full(*_):
        raise WriteError("The disk is full.")

    folder = season()
    with monkeypatch.context() as patch:
        patch.setattr(backups, "write", full)
        folder.save_if_possible()
    assert folder.is_behind
    folder.save()
    assert not folder.is_behind


@pytest.mark.slow
def test_a_team_of_more_than_64_players_is_recorded_and_reopened():
    plan = real_season(2025, "AL")
    plan.games = 4
    folder = ProjectFolder.create(plan)
    while not any(
        bits >> 64 for x in folder.project.results.values() for bits in x.hit + x.hitless
    ):
        folder.simulate(folder.project.draw.upcoming[:1])
    folder.save()

    assert ProjectFolder.open(folder.path).project.results == folder.project.results
