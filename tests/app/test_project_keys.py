"""Projects, by keys alone."""

import time

import pytest

from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import find_save, list_saves
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.competition.projects import EIGHT, new_plan, sums_of_box_scores, totals
from ttt_tui.app import TttApp
from ttt_tui.screens.dialogs import WaitDialog
from ttt_tui.screens.projects.project import ProjectScreen


async def press(pilot, *steps):
    """Each step is a key, or a list of them that is typed without a pause."""
    for step in steps:
        await type_fast(pilot, *([step] if isinstance(step, str) else step))


def saved():
    return ProjectFolder.open(find_save())


def app_with(format="single", clubs=EIGHT[:4], best_of=1, mine=(), games=0, **config):
    plan = new_plan(format, clubs, best_of, **config)
    plan.mine, plan.games = frozenset(mine), games
    return TttApp(ProjectScreen(ProjectFolder.create(plan)))


@pytest.mark.slow
@synchronous
async def test_set_up_a_bracket_play_half_a_game_quit_resume_simulate_and_read_the_leaders():
    async with TttApp().run_test() as pilot:
        await press(pilot, "t", "t", *([*club, "enter"] for club in EIGHT), "enter")
        assert "8 teams" in shown(pilot.app)
        await press(pilot, "enter", "enter", "enter", "enter", "enter", ["space"] * 12)
    plays = saved().playing[1].match.turns
    assert len(plays) >= 10

    async with TttApp().run_test() as pilot:
        await press(pilot, "c")
        assert pilot.app.screen.match.turns == plays
        await press(pilot, "escape", "e")
        assert "half played" in shown(pilot.app)
        await press(pilot, "down", "enter")
        assert "win the championship" in shown(pilot.app)
        await press(pilot, "escape", "6")
        assert "Batting average" in shown(pilot.app)
    project = saved().project
    assert len(project.draw.series) == 7
    assert project.match_of(project.results["R1-1.1"]).turns[: len(plays)] == plays
    assert totals(project) == sums_of_box_scores(project)


@pytest.mark.slow
@synchronous
async def test_draft_four_clubs_across_a_quit_and_play_their_league():
    async with TttApp().run_test() as pilot:
        await press(pilot, "t", "d", "enter", "slash", [*"maris", "enter"], "enter")
        assert "round 2 of 25" in shown(pilot.app)
    async with TttApp().run_test() as pilot:
        await press(pilot, "c")
        assert "round 2 of 25" in shown(pilot.app)
        await press(pilot, "e", "enter", "enter", ["down"] * 5, ["left"] * 4, "home", "enter")
        await press(pilot, "e", "down", "enter", "escape", "7")
        assert "Champions" in shown(pilot.app)
        assert "Home runs" in shown(pilot.app)
        await press(pilot, "escape", "n", [*"hawks"])
        assert "1961 Hawks" in shown(pilot.app)
    project = ProjectFolder.open(list_saves()[0].path).project
    assert len(project.schedule) == 4 * 6 // 2
    assert "marisro01" in [player.id for player in project.clubs.team(0).players]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "clubs"),
    [
        (["b"], {"1906-CHN", "1927-NYA"}),
        (["e", [*"1980", "enter"]], {"1986-NYN"}),
        (["f", [*"mariners", "enter"]], {"2001-SEA"}),
        (["p", [*"75 world", "enter"]], {"1975-CIN", "1975-BOS"}),
        (["n", [*"1942 mon", "enter"]], {"1942-KCM", "1942-SLN"}),
        (["r", [*"1915 fed", "enter"]], {"1915-KCF"}),
        (["s", [*"27 yanks", "enter"], [*"61 yanks", "enter"]], {"1927-NYA", "1961-NYA"}),
    ],
)
@pytest.mark.slow
@synchronous
async def test_each_kind_of_project_finds_its_clubs(keys, clubs):
    async with TttApp().run_test() as pilot:
        await press(pilot, "t", *keys)
        assert clubs <= {club.id for club in pilot.app.screen.plan.clubs}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "league"), [("american", "AL"), ("national", "NL")])
@synchronous
async def test_a_year_and_a_league_find_that_league_before_both(name, league):
    async with TttApp().run_test() as pilot:
        await press(pilot, "t", "r", [*f"1968 {name}", "enter"])
        assert {club.league for club in pilot.app.screen.plan.clubs} == {league}


@pytest.mark.slow
@synchronous
async def test_a_simulation_asks_before_my_game_and_stopping_there_leaves_it_unplayed():
    async with app_with(mine=[0]).run_test() as pilot:
        await press(pilot, "e")
        assert "Your team plays next" in shown(pilot.app)
        await press(pilot, "enter")
    assert list(saved().project.results) == ["R1-2.1"]


@pytest.mark.slow
@synchronous
async def test_escape_stops_a_simulation_and_stays_in_the_project():
    async with app_with("season", games=150).run_test() as pilot:
        await press(pilot, ["e", "escape"])
        assert isinstance(pilot.app.screen, ProjectScreen)
    assert len(saved().project.results) < 100


@pytest.mark.slow
@synchronous
async def test_a_score_is_entered_and_a_past_game_is_read_and_played_again():
    async with app_with().run_test() as pilot:
        await press(pilot, "enter", ["down"] * 3, "enter", [*"4-4", "enter"])
        assert "cannot end in a tie" in shown(pilot.app)
        await press(pilot, "backspace", ["9", "enter"], "d", "2", "home", "down", "enter", "enter")
        assert "Big plays" in shown(pilot.app)
        await press(pilot, "g")
        assert pilot.app.screen.match.game.over
        await press(pilot, "u", "escape", "escape", "enter", ["down"] * 3, "enter")
    project = saved().project
    assert project.results["R1-1.1"].runs == (4, 9)
    assert (len(project.results), project.totals.recorded) == (2, 3)


@pytest.mark.slow
@synchronous
async def test_undo_can_be_switched_off_and_a_changed_order_is_remembered():
    async with app_with("series", EIGHT[:2], 3, mine=[0]).run_test() as pilot:
        await press(pilot, "o", "down", "right", "escape", "enter", "enter", "enter", "plus")
        order = [player.id for player, _ in pilot.app.screen.lineup.order]
        await press(pilot, "enter", "space", "u")
        assert len(pilot.app.screen.match.turns) == 1
    project = saved().project
    [spots] = project.config.entries[0].lineups.values()
    assert [project.clubs.team(0).players[place].id for place, _ in spots] == order


@pytest.mark.slow
@synchronous
async def test_a_man_is_sent_down_and_another_is_traded_and_a_series_gets_its_own_terms():
    async with app_with(mine=[0]).run_test() as pilot:
        await press(pilot, "c", "enter", "space", "down")  # Combs, and then Gehrig.
        await press(pilot, "t", [*"athletics", "enter"], [*"cobb", "enter"], "escape")
        await press(pilot, "t", "enter", "down", "right", "up", "enter")
    project = saved().project
    yankees = project.clubs.daily_roster(0, 0).active()
    assert {"combsea01", "gehrilo01"}.isdisjoint(player.id for player in yankees)
    assert "cobbty01" in [player.id for player in project.clubs.members(0, 0)]
    assert "gehrilo01" in [player.id for player in project.clubs.members(1, 0)]
    assert [each.terms.best_of for each in project.draw.series.values()] == [3, 1, 1]


@pytest.mark.slow
@synchronous
async def test_statistics_sort_by_any_column_and_export(data_dir):
    async with app_with("series", EIGHT[:2], 3).run_test() as pilot:
        await press(pilot, "e", "escape", "4", "right", "right")
        assert "▾HR*" in shown(pilot.app)
        assert "▸ Babe Ruth" in shown(pilot.app)
        await press(pilot, "f", [*"athletics", "enter"])
        assert "Babe Ruth" not in shown(pilot.app)
        await press(pilot, "x")
    written = sorted(path.name for path in (data_dir / "exports").glob("*/*"))
    assert written == ["clubs.csv", "games.csv", "players.csv", "project.html"]


@pytest.mark.slow
@synchronous
async def test_a_save_is_renamed_and_copied_and_is_deleted_only_when_confirmed():
    ProjectFolder.create(new_plan())

    def titles():
        return sorted(each.summary.title for each in list_saves())

    async with TttApp().run_test() as pilot:
        await press(pilot, "g", "r", [*"[/] 大谷", "enter"], "c")
        assert titles() == ["[/] 大谷", "[/] 大谷 (copy)"]
        await press(pilot, "d", "enter")
        assert len(titles()) == 2
        await press(pilot, "d", "down", "enter", "enter")
        assert titles() == ["[/] 大谷"]
        assert "[/] 大谷" in shown(pilot.app)
        assert isinstance(pilot.app.screen, ProjectScreen)


@pytest.mark.slow
@synchronous
async def test_a_card_file_damaged_while_open_is_named_and_the_app_goes_on():
    folder = ProjectFolder.open(ProjectFolder.create(new_plan()).path)
    (folder.path / "cards" / "0.toml").write_text("format = 1")
    async with TttApp(ProjectScreen(folder)).run_test() as pilot:
        await press(pilot, "3", "right", "e", "1", "enter", "enter", "c", "enter")
        assert "0.toml" in warnings(pilot.app)
        assert isinstance(pilot.app.screen, ProjectScreen)


@pytest.mark.slow
@synchronous
async def test_escape_stops_a_job_that_can_stop():
    def endless(tell):
        while True:
            tell("Working")
            time.sleep(0.01)

    async with TttApp().run_test() as pilot:
        await pilot.app.push_screen(dialog := WaitDialog("Exporting", endless, can_stop=True))
        await pilot.press("escape")
        await pilot.app.workers.wait_for_complete()
        assert pilot.app.screen is not dialog


@synchronous
async def test_simulating_to_my_game_says_so_when_it_is_next_already():
    async with app_with(clubs=EIGHT[:2], mine=[0]).run_test() as pilot:
        await press(pilot, "n")
        assert warnings(pilot.app) == "Your game is next. Press Space for it."
    assert not saved().project.results
