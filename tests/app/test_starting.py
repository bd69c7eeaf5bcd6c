"""The matchup screen, the quick game, the settings' words, the command palette and the footer."""

import pytest

from engine.rulebooks.registry import RULEBOOKS
from engine.setup.matchup import Matchup
from engine.setup.quick_game import quick_pair
from engine.storage.saves import list_saves
from engine.storage.settings import Settings, load_settings, settings_path
from rosters import bundle
from tests.app.driving import shown, synchronous, type_fast, warnings
from ttt_tui.app import TttApp
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.home import HomeScreen
from ttt_tui.screens.saves import SavesScreen
from ttt_tui.setting_list import every_setting

TEAMS = ("n", *"27 yanks", "enter", *"75 reds", "enter")


def managed(pregame):
    return [pregame.lineup(home).team.id for home in (False, True) if pregame.humans[home]]


async def click_on(pilot, words):
    [(y, line)] = [each for each in enumerate(shown(pilot.app).split("\n")) if words in each[1]]
    await pilot.click(offset=(line.index(words) + len(words) - 1, y))
    await pilot.pause()


@pytest.mark.slow
@synchronous
async def test_the_matchup_is_remembered_and_you_still_manage_your_first_pick():
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, *TEAMS)
        assert all(book.about in shown(pilot.app) for book in RULEBOOKS.values())
        assert "throw by throw" in shown(pilot.app)
        await type_fast(pilot, "right", "down", "right", "down", "right")
        assert not settings_path().exists()
        await type_fast(pilot, "enter")
        assert managed(pilot.app.screen.pregame) == ["1975-CIN"]
    assert load_settings() == Settings(game="ei", your_team="home")
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, *TEAMS, "enter")
        pregame = pilot.app.screen.pregame
    assert (pregame.setup.book.key, pregame.setup.home.team.id) == ("ei", "1927-NYA")
    assert managed(pregame) == ["1927-NYA"]


@pytest.mark.parametrize("your_team", ["away", "home"])
@pytest.mark.parametrize(
    ("manage", "teams"),
    [("home", {"1927-NYA"}), ("away", {"1927-NYA"}), ("both", {"1927-NYA", "1975-CIN"})],
)
def test_the_side_that_ttt_play_uses_does_not_choose_your_team(manage, teams, your_team):
    settings = Settings(manage=manage, your_team=your_team)
    matchup = Matchup(bundle.clubs()["1927-NYA"], bundle.clubs()["1975-CIN"], settings)
    assert set(managed(matchup.pregame(RULEBOOKS["ttt"].rules(), seed=1))) == teams


def test_quick_games_pair_different_winning_teams():
    pairs = [quick_pair(seed) for seed in range(20)]
    assert len(set(pairs)) >= 18
    for one, other in pairs:
        assert one.franchise != other.franchise
        assert all(club.wins > 1.3 * club.losses for club in (one, other))


@pytest.mark.slow
@synchronous
async def test_a_quick_game_asks_nothing_and_the_palette_leads_out_of_it(monkeypatch):
    monkeypatch.setattr("ttt_tui.app.new_seed", lambda: 1)
    async with TttApp(settings=Settings(manage="neither", tutorial="off")).run_test() as pilot:
        app = pilot.app
        await type_fast(pilot, "p")
        assert isinstance(app.screen, GameScreen)
        assert app.screen.match.humans == (True, False)
        await type_fast(pilot, " ", "ctrl+p", *"saved games", "enter")
        assert [type(each) for each in app.screen_stack] == [HomeScreen, SavesScreen]
        assert list_saves()[0].summary.plays == 1
        await type_fast(pilot, "enter")
        assert isinstance(app.screen, GameScreen)


@pytest.mark.slow
@synchronous
async def test_a_click_picks_the_choice_under_it():
    async with TttApp().run_test(size=(100, 44)) as pilot:
        await type_fast(pilot, "s")
        assert "A night game" in shown(pilot.app)
        for words in ("○ neither", "● neither", "○ throw by throw", "pitcher throws first"):
            await click_on(pilot, words)
        assert load_settings() == Settings(manage="neither", reveal="on", game="si")
        await type_fast(pilot, "h")
        assert "has no house rules" in warnings(pilot.app)


@pytest.mark.parametrize("game", RULEBOOKS)
def test_no_choice_is_shown_as_it_is_stored(game):
    for group in every_setting(Settings(game=game)).values():
        for option in (each.option for each in group):
            words = " ".join(map(option.label_of, option.choices))
            assert not any(code in words for code in ("_", "3d6", "raw", "season"))
            assert "hold" not in map(option.label_of, option.choices)


@pytest.mark.slow
@synchronous
async def test_the_palette_runs_a_key_that_the_footer_does_not_show():
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "t")
        assert "Ctrl+P Commands" in shown(pilot.app)
        await type_fast(pilot, "ctrl+p", *"focus")
        assert "Nothing fits" in shown(pilot.app)
        await type_fast(pilot, "escape", "ctrl+p", *"draft", "enter")
        assert "New draft" in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_q_goes_back_is_typed_in_a_search_and_quits_from_home():
    async with TttApp().run_test() as pilot:
        app = pilot.app
        await type_fast(pilot, "s", "h", "p", "q", "question_mark", "q", "q", "q", "c")
        assert isinstance(app.screen, HomeScreen)
        assert "no unfinished game" in warnings(app)
        await type_fast(pilot, "n", *"quak")
        assert "quak" in shown(app)
        await pilot.press("escape", "q")
        assert app.return_code == 0


@pytest.mark.slow
@synchronous
async def test_the_matchup_chooses_a_ruleset_and_help_says_which_rules_are_ours():
    clubs = bundle.clubs()
    async with TttApp(settings=Settings(tutorial="off")).run_test(size=(120, 60)) as pilot:
        await pilot.app.show_matchup(clubs["1927-NYA"], clubs["1961-NYA"])
        await type_fast(pilot)
        while pilot.app.screen._rows.setting.option.key != "ruleset":
            await type_fast(pilot, "down")
        for keys in (["right", "enter"], ["enter"], ["enter"], ["question_mark"], ["down", "down"]):
            await type_fast(pilot, *keys)
        help = shown(pilot.app)
    assert load_settings().ruleset == "book"
    for text in ("Ruleset: By the book", "Ours, not the manual's", "Pivot: off"):
        assert text in help
