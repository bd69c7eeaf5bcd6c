"""The house rules and ballpark screens, and a house rule's decisions, by keys."""

from functools import partial

import pytest

from engine.baseball.log import Call
from engine.competition.config import Format
from engine.competition.season.plan import tournament
from engine.dice import D20, FOUR_DICE
from engine.match.pregame import Pregame
from engine.rulebooks.charts import Park
from engine.rulebooks.house.parks import park_of
from engine.rulebooks.house.switches import PRESETS, chosen
from engine.setup.projects import apply_settings
from engine.storage.game_file import GameFile
from engine.storage.parks import save_park
from engine.storage.project_folder import ProjectFolder
from engine.storage.saves import list_saves
from engine.storage.settings import Settings, load_settings
from rosters import bundle
from tests.app.driving import shown, synchronous, type_fast
from tests.app.game_table import playing
from tests.clubs import real_setup
from tests.rulebooks.house.table import house
from ttt_tui.app import TttApp
from ttt_tui.screens.lineups import LineupScreen
from ttt_tui.screens.projects.setup import SetupScreen


def saved_rules():
    return chosen(load_settings().options["ttt"])


@pytest.mark.slow
@synchronous
async def test_switches_and_presets_are_saved():
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "s", "h", "down", "enter")
        assert saved_rules() == ["tp-hit-and-run"]
        await type_fast(pilot, "down", "enter")
        assert saved_rules() == ["strat-hit-and-run"]
        await type_fast(pilot, "p", "home", "down", "enter")
        assert saved_rules() == list(PRESETS["Ballparks"])
        await type_fast(pilot, "end", "up", "enter")
        assert "◐ Odd rolls" in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_the_lineup_cards_set_one_games_rules_and_park():
    pregame = Pregame(real_setup("1985-KCA", "1985-SLN"), (False, True))
    async with TttApp(LineupScreen(pregame)).run_test() as pilot:
        await type_fast(pilot, "h", "down", "down", "down", "enter", "b")
        assert all(text in shown(pilot.app) for text in ("Busch Stadium", "turf", "a default"))
        await type_fast(
            pilot, "right", "down", "left", "left", "escape", "escape", "enter", "enter"
        )
        rules = GameFile.open(pilot.app.screen.file.path).match.setup.rules
    assert chosen(rules.options) == ["at-the-wall"]
    assert park_of(rules.charts, "1985-SLN") == Park("grass", (6, 8, 8))
    assert not load_settings().options


@pytest.mark.slow
@synchronous
async def test_sending_and_throwing_come_up_on_the_bar(tmp_path, monkeypatch):
    throws = [(FOUR_DICE, "6-6-6"), (FOUR_DICE, "2-4-3:9"), (D20, "16")]
    draws = [(dice_set.read(text) - 0.5) / dice_set.sides for dice_set, text in throws]
    monkeypatch.setattr("engine.match.play_runner.stream", lambda *_: partial(next, iter(draws)))
    match = house("odd-rolls", hits="single", bases="2").match()
    async with playing(GameFile(tmp_path / "game.toml", match)) as pilot:
        await type_fast(pilot, " ")
        assert " home: 75% safe" in shown(pilot.app)
        await type_fast(pilot, "2")
        assert "Throw home: 25% out" in shown(pilot.app)
        await type_fast(pilot, "2")
        assert "safe number of 15: thrown out" in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_guards_and_the_good_lead_come_up_on_the_bar(tmp_path):
    match = house("strat-hit-and-run", bases="1").match()
    async with playing(GameFile(tmp_path / "game.toml", match), size=(120, 36)) as pilot:
        assert all(each in shown(pilot.app) for each in ("Good lead", "Hold runner", "Corners in"))
        await type_fast(pilot, "k", "I", "j")
        assert all(each in shown(pilot.app) for each in ("Play behind", "Corners back"))
        assert not match.setup.rules.allows(match.game, Call.GOOD_LEAD)


@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["small", "large"])
def test_the_look_of_the_rules(snap_compare, size):
    assert snap_compare(TttApp(), press=["s", "h", "p", "end", "enter"], terminal_size=size)


def test_the_look_of_a_park(snap_compare):
    keys = ["s", "h", "b", *"1985 card", "enter", "down", "right"]
    assert snap_compare(TttApp(), press=keys, terminal_size=(80, 24))


@pytest.mark.slow
@synchronous
async def test_a_project_keeps_the_rules_and_parks_chosen_at_its_set_up():
    save_park("1985-SLN", Park("grass"))
    clubs = [bundle.clubs()[each] for each in ("1985-SLN", "1985-KCA")]
    plan = apply_settings(tournament("I-70", Format.SERIES, clubs), Settings(), seed=1)
    async with TttApp(SetupScreen(plan)).run_test() as pilot:
        await type_fast(pilot, "end", "enter", "p", "down", "enter", "escape")
        assert "Ballparks" in shown(pilot.app)
        await type_fast(pilot, "home", "enter")
    save_park("1985-SLN", None)
    rules = ProjectFolder.open(list_saves()[0].path).project.rules
    assert chosen(rules.options) == list(PRESETS["Ballparks"])
    assert park_of(rules.charts, "1985-SLN") == Park("grass")
