"""The manager is asked for a change only when something that he cares about comes up."""

from dataclasses import replace

import pytest

from engine.baseball import changes
from engine.baseball.field import PITCHER
from engine.manager.attention import may_bring_a_change
from engine.manager.historical import Manager
from engine.match import simulation
from tests.clubs import real_setup
from tests.table import Table, man


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ({"outs": 1}, False),
        ({"outs": 1, "inning": 5, "score": (1, 0)}, False),
        ({"outs": 0, "inning": 2}, True),
        ({"outs": 1, "inning": 6}, True),
        ({"outs": 1, "bases": "2"}, True),
        ({"outs": 1, "bases": "1"}, True),
    ],
)
def test_the_inning_the_runs_and_the_runners_decide_if_he_is_asked(situation, expected):
    table = Table(**situation)
    table.game.batter = table.away.order[0]
    assert may_bring_a_change(table.game) is expected


def test_he_is_asked_when_the_pitcher_comes_to_bat():
    table = Table(outs=1)
    table.game.batter = table.away.fielders[PITCHER]
    assert may_bring_a_change(table.game)


def test_he_is_asked_while_a_reliever_pitches():
    table = Table(outs=1)
    table.game.add(changes.relieve(table.home, man(table.home, "Relief1")))
    assert may_bring_a_change(table.game)


@pytest.mark.parametrize("home", [False, True])
def test_he_is_asked_while_either_side_has_a_place_to_fill(home):
    table = Table(outs=1)
    table.game.side(home).unsettled = True
    assert may_bring_a_change(table.game)


@pytest.mark.parametrize(
    ("options", "style"),
    [
        ({"game": "ttt"}, "historical"),
        ({"game": "ei"}, "historical"),
        ({"game": "si"}, "historical"),
        ({"strat-hit-and-run": "on"}, "historical"),
        pytest.param({}, "numbers", marks=pytest.mark.slow),
    ],
)
def test_asking_before_every_batter_gives_the_same_games(monkeypatch, options, style):
    setup = replace(real_setup("2019-TBA", "1930-PHI", **options), styles=(style, style))
    in_the_field, asked = Manager.in_the_field, []

    def counted(manager):
        asked.append(manager)
        return in_the_field(manager)

    def play():
        asked.clear()
        return [simulation.simulate(replace(setup, seed=x)).log for x in range(60)], len(asked)

    monkeypatch.setattr(Manager, "in_the_field", counted)
    logs, questions = play()
    monkeypatch.setattr(simulation, "may_bring_a_change", lambda game: True)
    all_logs, all_questions = play()
    assert logs == all_logs
    assert questions < all_questions
