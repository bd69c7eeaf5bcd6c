from random import Random

import pytest

from engine.baseball.field import PITCHER
from engine.match.match import Match
from engine.report.live import LiveReporter
from tests.clubs import real_setup
from tests.table import Table, man
from ttt_tui.screens.game.substitutions import Substitutions


def test_a_pitcher_who_was_hit_for_is_replaced_before_any_other_move():
    match = Table(inning=3, bottom=True, outs=2).match()
    hitters = Substitutions(match).all().picks[0].further()
    match.change(hitters.picks[0].result)
    match.proceed()
    menu = Substitutions(match).all()
    assert "must take a position or be replaced" in menu.note
    assert [pick.label for pick in menu.picks][1:] == ["Relief pitcher", "Double switch"]
    match.change(Substitutions(match).relievers().picks[0].result)
    assert match.game.home.fielders[PITCHER].player is man(match.game.home, "Relief1")
    assert match.required_change() is None


@pytest.mark.parametrize("clubs", [("1871-FW1", "1927-NYA"), ("2023-LAA", "2025-SEA")])
def test_any_path_through_the_menus_ends_in_a_legal_change(clubs):
    random, made = Random(1), 0
    match = Match(real_setup(*clubs), (True, True))
    while not match.game.over:
        menu = Substitutions(match).all()
        if menu.picks and random.random() < 0.4:
            while (pick := random.choice(menu.picks)).further:
                menu = pick.further()
            match.change(pick.result)
            assert pick.player.name in LiveReporter(match).report().latest[-1].text
            made += 1
        match.proceed()
    assert made > 10
