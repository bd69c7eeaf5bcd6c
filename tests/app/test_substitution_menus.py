import re
from random import Random

import pytest

from engine.baseball.field import PITCHER
from engine.baseball.log import Call, Turn
from engine.baseball.notation import read_play
from engine.match.match import Match
from engine.report.live import LiveReporter
from tests.app.driving import shown, synchronous, type_fast
from tests.app.game_table import playing, stored_game
from tests.clubs import real_setup
from tests.table import Table, man
from ttt_tui.app import TttApp
from ttt_tui.screens.game import menus
from ttt_tui.screens.game.menu_screen import MenuScreen
from ttt_tui.screens.game.substitutions import Substitutions


def test_a_pitcher_who_was_hit_for_is_replaced_before_any_other_move():
    match = Table(inning=3, bottom=True, outs=2).match()
    hitters = Substitutions(match).all().picks[0].further()
    match.change(hitters.picks[1].result)
    match.proceed()
    menu = Substitutions(match).all()
    assert "must take a position or be replaced" in menu.note
    assert [pick.label for pick in menu.picks][1:] == ["Relief pitcher", "Double switch"]
    match.change(Substitutions(match).relievers().picks[1].result)
    assert match.game.home.fielders[PITCHER].player is man(match.game.home, "Relief1")
    assert match.required_change() is None


@pytest.mark.parametrize("clubs", [("1871-FW1", "1927-NYA"), ("2023-LAA", "2025-SEA")])
@pytest.mark.slow
def test_any_path_through_the_menus_ends_in_a_legal_change(clubs):
    random, made = Random(1), 0
    match = Match(real_setup(*clubs), (True, True))
    while not match.game.over:
        menu = Substitutions(match).all()
        if menu.picks and random.random() < 0.4:
            while (pick := random.choice(menu.picks)).further:
                menu = pick.further()
            if pick.result is None:
                assert pick is menu.picks[0]
                continue
            match.change(pick.result)
            assert pick.man.player.name in LiveReporter(match).report().latest[-1].text
            made += 1
        match.proceed()
    assert made > 10


def with_a_man_on_first():
    single = Turn(Call.SWING, read_play("single ball=liner fielder=8 B-1"))
    return Match(real_setup(), (True, True), [single])


def first_rows(menu):
    """Where Enter alone ends up, from every row that leads to another menu."""
    first = menu.picks[0]
    if not first.further:
        yield first
    for pick in menu.picks[:5]:
        if pick.further:
            yield from first_rows(pick.further())


def test_every_list_of_candidates_starts_on_a_row_that_changes_nothing():
    substitutions = Substitutions(with_a_man_on_first())
    rows = [*first_rows(substitutions.all()), *first_rows(substitutions.relievers())]
    assert len(rows) > 20
    assert {(row.result, row.man.label) for row in rows} == {(None, "Keep")}


@pytest.mark.slow
@pytest.mark.parametrize("key", ["p", "r"])
@synchronous
async def test_enter_held_down_makes_no_substitution(tmp_path, key):
    file = stored_game(tmp_path)
    game = file.match.game
    before = len(game.log)
    async with playing(file) as pilot:
        await type_fast(pilot, key)
        assert isinstance(pilot.app.screen, MenuScreen)
        await type_fast(pilot, *["enter"] * 12)
        assert "Nothing has changed" in shown(pilot.app)
    assert len(file.match.game.log) == before


@pytest.mark.slow
@synchronous
async def test_the_bullpen_sorts_and_keeps_the_game_in_view():
    match, chosen = with_a_man_on_first(), []
    async with TttApp().run_test(size=(80, 24)) as pilot:
        screen = MenuScreen(Substitutions(match).relievers(), match.setup.book)
        await pilot.app.push_screen(screen, chosen.append)
        await type_fast(pilot, *["right"] * 5)
        text = shown(pilot.app)
        assert f"{match.game.outs} out, man on 1st.  1927 Yankees 0, 1961 Yankees" in text
        assert re.search(r"ERA +IP▾SV +BB% +H% HR% +K%", text)
        assert re.search(r"Keep Whitey Ford +L 25 +4 +3\.21 283 +0", text)
        assert f"Allows {match.game.batter.player.short_name} (" in text
        await type_fast(pilot, "down", "enter")
    assert chosen[0].assignments[0].player.name == "Luis Arroyo"  # Who saved 29.


@pytest.mark.slow
@synchronous
async def test_each_figure_of_a_call_says_what_it_is():
    match = with_a_man_on_first()
    match.hand_over((True, False))
    async with TttApp(MenuScreen(menus.win_chances(match), match.setup.book)).run_test() as pilot:
        await type_fast(pilot, "end", "enter")
        assert re.search(
            r"Steal 2nd +[\d.]+% to win +[-+][\d.]+ points +\d+% .*safe", shown(pilot.app)
        )
        assert "not your call" in shown(pilot.app)
