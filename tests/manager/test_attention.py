"""The manager is asked only when something that he cares about has changed."""

import pytest

from engine.baseball.field import PITCHER
from engine.manager.attention import is_quiet
from engine.manager.historical import Manager
from engine.match.match import Match
from engine.match.simulation import simulate
from tests.clubs import real_setup
from tests.table import HOMER, STRIKEOUT, Table, grade


def quiet(table, has_guards=False):
    return is_quiet(table.game, has_guards)


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ({"outs": 1}, True),
        ({"outs": 2, "inning": 5}, True),
        ({"outs": 1, "bases": "1"}, True),
        ({"outs": 0, "inning": 2}, False),
        ({"outs": 1, "inning": 6}, False),
        ({"outs": 1, "bases": "2"}, False),
    ],
)
def test_only_early_turns_in_mid_inning_with_nobody_in_scoring_position_are_quiet(
    situation, expected
):
    table = Table(**situation)
    table.game.batter = table.game.batting.order[0]
    assert quiet(table) is expected


def test_a_home_run_is_news_and_the_strikeout_after_it_is_not():
    table = Table(outs=1)
    table.play(HOMER)
    assert not quiet(table)
    table.play(STRIKEOUT)
    assert quiet(table)


def test_he_is_asked_when_the_pitcher_or_a_feared_hitter_comes_up():
    table = Table(outs=1)
    grade(table.batter, intentional_walk_rate=120 / 617)  # Bonds in 2004.
    assert not quiet(table)
    table.game.batter = table.away.fielders[PITCHER]
    assert not quiet(table)


@pytest.mark.parametrize("home", [False, True])
def test_he_is_asked_while_either_side_has_a_place_to_fill(home):
    table = Table(outs=1)
    table.game.side(home).unsettled = True
    assert not quiet(table)


def test_he_is_asked_about_a_runner_on_first_where_he_can_hold_him():
    assert not quiet(Table(outs=1, bases="1"), has_guards=True)
    assert quiet(Table(outs=1), has_guards=True)


def play_live(setup):
    match = Match(setup, (False, False))
    while not match.game.over:
        match.proceed()


@pytest.mark.parametrize("play", [simulate, play_live])
@pytest.mark.parametrize("question", ["in_the_field", "at_bat", "walks_batter"])
def test_no_manager_is_asked_in_a_quiet_turn(monkeypatch, play, question):
    answer, turns = getattr(Manager, question), []

    def noted(manager):
        turns.append(is_quiet(manager.game, has_guards=False))
        return answer(manager)

    monkeypatch.setattr(Manager, question, noted)
    play(real_setup("2019-HOU", "2019-WAS"))
    assert turns
    assert not any(turns)
