"""A simulation asks the manager for a change only when something that he cares about comes up."""

from dataclasses import replace

import pytest

from engine.baseball import changes
from engine.baseball.field import PITCHER
from engine.manager.attention import needs_managers
from engine.manager.historical import Manager
from engine.match.simulation import simulate
from tests.clubs import real_setup
from tests.table import Table, grade, man


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ({"outs": 1}, False),
        ({"outs": 1, "inning": 5, "score": (1, 0)}, False),
        ({"outs": 1, "bases": "1"}, False),
        ({"outs": 0, "inning": 2}, True),
        ({"outs": 1, "inning": 6}, True),
        ({"outs": 1, "bases": "2"}, True),
        ({"outs": 1, "bases": "1", "score": (1, 0)}, True),
    ],
)
def test_the_inning_the_runs_and_the_runners_decide_if_he_is_asked(situation, expected):
    table = Table(**situation)
    table.game.batter = table.away.order[0]
    assert needs_managers(table.game) is expected


def test_he_is_asked_when_the_pitcher_comes_to_bat():
    table = Table(outs=1)
    table.game.batter = table.away.fielders[PITCHER]
    assert needs_managers(table.game)


def test_he_is_asked_while_a_reliever_pitches():
    table = Table(outs=1)
    table.game.add(changes.relieve(table.home, man(table.home, "Relief1")))
    assert needs_managers(table.game)


@pytest.mark.parametrize("home", [False, True])
def test_he_is_asked_while_either_side_has_a_place_to_fill(home):
    table = Table(outs=1)
    table.game.side(home).unsettled = True
    assert needs_managers(table.game)


def test_he_watches_every_batter_where_he_can_hold_a_runner_or_plays_by_the_numbers():
    def watchers(setup):
        return [each.watches_every_batter for each in setup.managers(setup.new_game())]

    assert watchers(replace(Table().setup, styles=("historical", "numbers"))) == [False, True]
    assert watchers(Table(**{"strat-hit-and-run": "on"}).setup) == [True, True]


def test_he_watches_every_batter_of_a_team_that_has_a_feared_one():
    table = Table()
    grade(man(table.away, "LF"), intentional_walk_rate=120 / 617)  # Bonds in 2004.
    assert Manager(table.game, table.home, table.rules, seed=1).watches_every_batter


@pytest.mark.parametrize("game", ["ttt", "ei"])
def test_asking_before_every_batter_takes_more_questions_for_the_same_games(monkeypatch, game):
    setup = real_setup("2019-TBA", "1930-PHI", game=game)
    in_the_field, asked = Manager.in_the_field, []

    def counted(manager):
        asked.append(manager)
        return in_the_field(manager)

    def play():
        asked.clear()
        return [simulate(replace(setup, seed=seed)).log for seed in range(60)], len(asked)

    monkeypatch.setattr(Manager, "in_the_field", counted)
    logs, questions = play()
    monkeypatch.setattr(Manager, "watches_every_batter", True)
    all_logs, all_questions = play()
    assert logs == all_logs
    assert questions < all_questions
