"""From the home screen to the first pitch, by keys."""

import pytest

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.match.match import Match
from engine.match.pregame import Pregame
from engine.storage.game_file import GameFile
from engine.storage.saves import list_saves, new_save
from engine.storage.settings import Settings, load_settings, settings_path
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.clubs import real_setup
from ttt_tui.app import TttApp
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.help import HelpScreen
from ttt_tui.screens.home import HomeScreen
from ttt_tui.screens.lineups import LineupScreen
from ttt_tui.setting_list import every_setting, game_options


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@synchronous
async def test_search_play_leave_and_continue():
    async with TttApp().run_test() as pilot:
        app = pilot.app
        await type_fast(pilot, "enter", *"27 yanks", "enter", *"61 yanks", *["enter"] * 4, " ")
        await type_fast(pilot, "escape")
        [save] = list_saves()
        assert (save.summary.title, save.summary.plays) == ("1927 Yankees at 1961 Yankees", 1)
        assert "▸ c  Continue     1927 Yankees at 1961 Yankees" in shown(app)
        await type_fast(pilot, "enter")
        assert isinstance(app.screen, GameScreen)


@pytest.mark.slow
@synchronous
async def test_enter_alone_picks_two_clubs_and_escape_retraces_the_steps():
    async with TttApp().run_test() as pilot:
        app = pilot.app
        await type_fast(pilot, *["enter"] * 5)
        setup = app.screen.pregame.setup
        assert setup.away.team.id != setup.home.team.id
        await type_fast(pilot, "question_mark")
        assert isinstance(app.screen, HelpScreen)
        await type_fast(pilot, "escape")
        for text in ("1 of 2", "Matchup", "Who is the opponent?", "Which is your team?", "Quit"):
            await type_fast(pilot, "escape")
            assert text in shown(app)


@pytest.mark.slow
@synchronous
async def test_a_search_for_a_player_shows_his_card_and_an_empty_club_is_refused():
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "n", *"27 hoyt")
        assert "Waite Hoyt  P" in shown(pilot.app)
        assert "Estimated" not in shown(pilot.app)
        await type_fast(pilot, "right")
        assert "Estimated" in shown(pilot.app)
        await type_fast(pilot, "escape", "n", *"turf club", "enter")
        assert "cannot field a team" in warnings(pilot.app)
        assert "Which is your team?" in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_an_edited_card_is_the_one_played():
    pregame = Pregame(real_setup(), (False, True))
    first, second = pregame.lineup(False).order[:2]
    async with TttApp(LineupScreen(pregame)).run_test() as pilot:
        await type_fast(pilot, "plus", "s", "down", "enter")
        reserve, position = pregame.lineup(False).order[1]
        assert pregame.lineup(False).order[0] == second
        assert (reserve is not first[0], position) == (True, first[1])
        await type_fast(pilot, "f", "home", "enter")
        await type_fast(pilot, "p", "down", "enter", "m", "d", "enter", "m", "enter", " ")
    match = GameFile.open(list_saves()[0].path).match
    away = match.setup.away
    assert (away.order[1][0].id, away.order[1][1]) == (reserve.id, 2)
    assert away.pitcher.id != real_setup().away.pitcher.id
    assert match.humans == (True, False)
    for lineup in (away, match.setup.home):
        positions = [position for _, position in lineup.order]
        assert (DESIGNATED_HITTER in positions, PITCHER in positions) == (True, False)


def test_every_field_of_the_settings_is_offered():
    groups = every_setting(Settings()).values()
    offered = {each.option.key for group in groups for each in group if not each.of_the_game}
    pages = {"house_rules", "stored_seasons", "credits"}
    assert offered - pages == set(Settings.__struct_fields__) - {"options", "your_team"}


@pytest.mark.slow
@synchronous
async def test_settings_are_saved_at_once():
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "s", "right", "end", "left", "e")
        await type_fast(pilot, *"1968 xx", "enter")
        assert "There was no league" in shown(pilot.app)
        await pilot.press("backspace", "backspace")
        await type_fast(pilot, *"nl", "enter")
        assert pilot.app.theme == "light"
    settings, last = load_settings(), game_options(Settings())[-1].option
    assert (settings.theme, settings.era) == ("light", "1968-NL")
    assert settings.options == {"ttt": {last.key: last.choices[-1]}}


@pytest.mark.slow
@synchronous
async def test_damaged_settings_and_charts_are_reported_and_kept(data_dir):
    write(settings_path(), 'theme = "[/]')
    chart = write(data_dir / "charts" / "first_roll.toml", "title = 3")
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, *["enter"] * 4)
        assert isinstance(pilot.app.screen, LineupScreen)
        assert "settings.toml is not valid TOML" in warnings(pilot.app)
        assert "first_roll.toml" in warnings(pilot.app)
        assert settings_path().read_text(encoding="utf-8") == 'theme = "[/]'
        await type_fast(pilot, *["escape"] * 4, "s", "right")
        assert "settings-unreadable-1.toml" in warnings(pilot.app)
    assert (data_dir / "settings-unreadable-1.toml").read_text(encoding="utf-8") == 'theme = "[/]'
    assert chart.read_text(encoding="utf-8") == "title = 3"


@synchronous
async def test_a_truncated_save_is_reported_and_kept():
    file = new_save(Match(real_setup(), (False, True)))
    file.save()
    file.path.write_bytes(torn := file.path.read_bytes()[:3000])
    async with TttApp().run_test() as pilot:
        assert "1 cannot be read" in shown(pilot.app)
        await type_fast(pilot, "g", "enter")
        assert "last good copy" in shown(pilot.app)
        assert file.path.name in warnings(pilot.app)
    assert file.path.read_bytes() == torn


@pytest.mark.parametrize("start", [(60, 20), (80, 24)])
@synchronous
async def test_a_small_terminal_gets_a_message_until_it_grows(start):
    async with TttApp().run_test(size=start) as pilot:
        await pilot.resize_terminal(60, 20)
        await type_fast(pilot, "enter")
        assert "It is 60×20" in shown(pilot.app)
        await pilot.resize_terminal(80, 24)
        await type_fast(pilot)
        assert isinstance(pilot.app.screen, HomeScreen)
