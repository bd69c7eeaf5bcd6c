"""The historical manager's decisions, one situation at a time."""

import pytest
from msgspec.structs import replace

from engine.baseball import changes
from engine.baseball.log import Depth, Order
from engine.baseball.profile import Workload
from engine.manager.historical import Manager
from tests.table import Table, man


@pytest.mark.parametrize(
    ("situation", "depth"),
    [
        ({"bases": "3", "outs": 0, "inning": 9, "score": (2, 2)}, Depth.IN),
        ({"bases": "3", "outs": 1, "inning": 9, "score": (2, 2)}, Depth.IN),
        ({"bases": "123", "outs": 0, "inning": 10, "score": (2, 2)}, Depth.IN),
        ({"bases": "13", "outs": 1, "inning": 9, "score": (2, 2)}, Depth.HALF_WAY),
        ({"bases": "3", "outs": 1, "inning": 7, "score": (3, 2)}, Depth.IN),
        ({"bases": "3", "outs": 1, "inning": 5, "score": (3, 2)}, Depth.HALF_WAY),
        ({"bases": "13", "outs": 1, "inning": 7, "score": (3, 2)}, None),
        ({"bases": "3", "outs": 1, "inning": 9, "score": (5, 2)}, None),
        ({"bases": "3", "outs": 1, "inning": 2, "score": (2, 2)}, None),
    ],
)
def test_the_infield_comes_in_when_the_run_on_third_matters(situation, depth):
    table = Table(bottom=True, **situation)
    table.away.reserves.clear()  # So that he has no pitcher to change first.
    order = Manager(table.game, table.away, table.rules, seed=1).in_the_field()
    assert order == (depth and Order(False, depth))


def ninth_inning(score):
    """The hosts have a closer in the bullpen, and a long reliever who has pitched one inning."""
    table = Table()
    team = table.home.team
    team.habits = replace(team.habits, games=162)
    man(team, "Relief2").workload = Workload(60, 0, 0, 55, 50, 180, 0.0, 4.0, 2.0)
    table.go_to(8, score=score)
    relieve(table, "Relief1")
    table.go_to(9, score=score)
    return table


def relieve(table, job):
    reliever = man(table.home, job)
    reliever.workload = replace(reliever.workload, batters_per_relief=12.0)
    table.game.add(changes.relieve(table.home, reliever))


@pytest.mark.parametrize("seed", range(5))
def test_the_closer_starts_the_ninth_with_a_small_lead(seed):
    table = ninth_inning(score=(0, 2))
    change = Manager(table.game, table.home, table.rules, seed).in_the_field()
    assert [each.player.short_name for each in change.assignments] == ["Relief2"]


@pytest.mark.parametrize(("saves", "chosen"), [(5, {"Relief2"}), (25, {"Relief2", "Relief3"})])
def test_a_seasons_saves_are_shared_where_two_men_really_shared_them(saves, chosen):
    table = ninth_inning(score=(0, 2))
    table.home.lineup.is_paced = True
    man(table.home.team, "Relief3").workload = Workload(60, 0, 0, 40, saves, 180, 0.0, 4.0, 2.0)
    managers = (Manager(table.game, table.home, table.rules, seed) for seed in range(40))
    assert {each.bullpen.reliever().short_name for each in managers} == chosen


def test_the_closer_is_kept_out_of_a_rout():
    table = ninth_inning(score=(0, 9))
    assert Manager(table.game, table.home, table.rules, seed=1).bullpen.change() is None
