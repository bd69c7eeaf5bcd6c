"""Moves that no real manager would make. Each is tried with many seeds."""

from dataclasses import replace as replace_fields

import pytest
from msgspec.structs import replace

from engine.baseball import changes
from engine.baseball.common_plays import free_pass
from engine.baseball.field import CATCHER, SHORTSTOP
from engine.baseball.log import Call, Order, TagUp, Turn
from engine.baseball.play import Event
from engine.baseball.profile import Glove, Usage, Workload
from engine.manager.historical import Manager
from tests.manager.test_habits import (
    CLOSER,
    LEMON,
    bring_pitcher_to_bat,
    calls,
    hooks,
    newcomers,
    share,
    table_in,
    teach,
)
from tests.table import STRIKEOUT, grade, man

CARLTON = Workload(30, 28, 11, 1, 1, 579, 28.0, 6.0, 3.3)  # About 1967.


def hitter(player, value, trips):
    grade(player, value=value)
    player.usage = Usage(plate_appearances=trips)


def pinch_hits(slot, value, reserves_value, **situation):
    """How often a regular in this slot gives way to a bench of busy hitters."""
    table = table_in(1986, **situation)
    side = table.away
    side.team.habits = replace(side.team.habits, pinch_hitters=1.5)
    side.due_up, table.game.batter = slot, side.order[slot]
    hitter(table.batter, value, 550)
    for job in ("Bench1", "Bench2", "Bench3", "DH"):
        hitter(man(side, job), reserves_value, 300)
        teach(man(side, job), table.game.batter.position)
    return share(table, side, lambda manager: manager.bench.pinch_hit())


def test_the_cleanup_man_bats_in_a_close_game_where_the_eighth_man_would_not():
    situation = {"inning": 9, "score": (1, 2), "bases": "123"}
    assert pinch_hits(3, 0.0, 0.04, **situation) == 0
    assert pinch_hits(7, 0.0, 0.04, **situation) > 0


def test_a_pinch_hitter_for_a_fielder_is_the_better_hitter():
    assert pinch_hits(7, -0.03, -0.04, inning=9, score=(1, 2)) == 0


def test_a_regular_bats_in_the_sixth_with_a_lead():
    assert pinch_hits(7, -0.04, 0.0, inning=6, score=(2, 1), bases="12") == 0
    assert pinch_hits(7, -0.04, 0.0, inning=6, score=(1, 2), bases="12") > 0


def test_a_good_week_counts_for_less_than_a_good_season():
    table = table_in(1986, inning=9, score=(0, 1))
    bring_pitcher_to_bat(table)
    for job, value, trips in (("Bench1", 0.048, 22), ("Bench2", 0.016, 415), ("Bench3", 0, 90)):
        hitter(man(table.away, job), value, trips)
    assert share(table, table.away, lambda manager: newcomers(manager.at_bat()) == ["Bench2"]) == 1


def test_a_slugger_does_not_bunt_in_a_single_game():
    table = table_in(1927, inning=8, bases="1")
    grade(table.batter, bunt_rate=0.01, power=0.1)
    assert calls(table, Call.BUNT) > 0
    grade(table.batter, power=78 / 440)  # Luzinski in 1980.
    assert calls(table, Call.BUNT) == 0


def test_a_hitter_does_not_bunt_far_ahead_in_a_single_game():
    table = table_in(1954, inning=6, bases="1", score=(3, 0))
    grade(table.batter, bunt_rate=0.03)
    assert calls(table, Call.BUNT) == 0
    table.away.lineup = replace_fields(table.away.lineup, is_paced=True)
    assert calls(table, Call.BUNT) > 0


def test_an_early_intentional_walk_in_a_single_game_is_only_to_bring_up_the_pitcher():
    def walks(inning, slot):
        table = table_in(1986, inning=inning, outs=2, bases="23")
        table.away.due_up, table.game.batter = slot, table.away.order[slot]
        grade(table.batter, intentional_walk_rate=0.03)
        return share(table, table.home, Manager.walks_batter)

    assert walks(inning=3, slot=6) == 0
    assert walks(inning=3, slot=7) > 0
    assert walks(inning=4, slot=6) > 0


@pytest.mark.parametrize(("inning", "faced"), [(2, 14), (5, 26)])
def test_a_single_game_takes_out_a_starter_who_has_allowed_seven_runs(inning, faced):
    def hooks_with(runs_for_him, workload=LEMON):
        table = table_in(1954, inning=inning, score=(7, runs_for_him))
        man(table.home, "P").workload = workload
        table.go_to(inning + 1, score=(7, runs_for_him))
        table.home.outing.faced, table.away.hits = faced, 7
        return hooks(table)

    assert hooks_with(2) == 1
    assert hooks_with(9) < 1
    assert hooks_with(2, replace(LEMON, complete_games=LEMON.starts)) < 1


def test_a_runner_does_not_risk_the_last_out_for_a_run_that_is_no_help():
    table = table_in(1927, inning=9, outs=1, score=(3, 6), bases="3")
    manager = Manager(table.game, table.away, table.rules, seed=1)
    assert manager.at_bat() == Order(False, TagUp.DEEP_ONLY)
    table.game.add(manager.at_bat())
    assert manager.at_bat() is None
    table.game.add(Turn(Call.SWING, free_pass(Event.WALK, table.game.bases)))
    assert manager.at_bat() == Order(False, TagUp.SEND)


def test_one_save_does_not_make_a_closer_of_a_starter():
    table = table_in(1967, inning=9, score=(1, 2))
    carlton = man(table.home, "Relief2")
    carlton.workload = CARLTON
    assert share(table, table.home, lambda manager: manager.bullpen.reliever() is carlton) == 0


def reliever_due_up(score):
    """The hosts' reliever has pitched the eighth, and leads off its bottom half."""
    table = table_in(1986, inning=8, score=score)
    table.game.add(changes.relieve(table.home, man(table.home, "Relief1")))
    table.retire_side()
    bring_pitcher_to_bat(table)
    return table


def test_a_reliever_gives_way_late_in_a_tied_single_game():
    table = reliever_due_up(score=(2, 2))
    assert share(table, table.home, Manager.at_bat) == 1
    table.home.lineup = replace_fields(table.home.lineup, is_paced=True)
    assert share(table, table.home, Manager.at_bat) < 1


def test_a_reliever_does_not_bat_if_the_closer_is_coming_in():
    table = reliever_due_up(score=(1, 2))
    man(table.home, "Relief2").workload = CLOSER
    assert share(table, table.home, Manager.at_bat) == 1


@pytest.mark.parametrize(("leadoff", "has_batted"), [(8, True), (6, True), (5, False), (0, False)])
def test_a_pitcher_who_has_just_batted_starts_the_next_inning(leadoff, has_batted):
    table = reliever_due_up(score=(1, 2))
    table.home.due_up, table.game.batter = leadoff, table.home.order[leadoff]
    table.play(STRIKEOUT, STRIKEOUT, STRIKEOUT)
    assert (hooks(table) == 0) is has_batted


@pytest.mark.parametrize(
    ("position", "starter", "reserve", "is_replaced"),
    [
        (SHORTSTOP, {}, {}, False),
        (SHORTSTOP, {}, {"range": "SD"}, True),
        (CATCHER, {}, {"arm": "T-1"}, False),
        (CATCHER, {"arm": "T+1"}, {}, True),
    ],
)
def test_a_defensive_substitute_is_a_grade_better(position, starter, reserve, is_replaced):
    table = table_in(1954, inning=9, score=(0, 1))
    side = table.home
    side.team.habits = replace(side.team.habits, defensive_changes=0.5)
    side.due_up = 8
    table.glove(position, range_score=0.3, **starter)
    man(side, "Bench1").gloves = (Glove(position, 40, range_score=0.8, **reserve),)
    assert (share(table, side, lambda manager: manager.bench.better_glove()) > 0) is is_replaced


def test_a_hitter_bats_for_a_hurt_pitcher_and_no_reliever_is_wasted():
    table = table_in(1968, inning=3)
    bring_pitcher_to_bat(table)
    table.game.batter.hurt = table.away.unsettled = True
    table.away.injured.append((table.batter, 0))
    change = Manager(table.game, table.away, table.rules, seed=1).at_bat()
    assert not change.assignments[0].player.is_pitcher


@pytest.mark.parametrize(
    ("inning", "lead", "may_leave"), [(5, 4, False), (5, 3, True), (6, 4, True)]
)
def test_a_starter_with_a_safe_lead_pitches_the_five_innings_of_a_win(inning, lead, may_leave):
    table = table_in(2016, inning=inning, outs=1, score=(3, 3 + lead), bases="12")
    table.home.lineup = replace_fields(table.home.lineup, is_paced=True)
    table.away.hits = 8
    table.home.outing.faced = 27
    assert (hooks(table) > 0) is may_leave


def test_a_pitcher_of_the_1920s_gives_way_as_the_tying_run_in_a_single_game():
    table = table_in(1927, inning=9, outs=2, score=(0, 2), bases="1")
    man(table.away, "P").workload = LEMON
    bring_pitcher_to_bat(table)
    assert share(table, table.away, Manager.at_bat) == 1


def test_a_reliever_who_is_behind_gives_way_in_the_seventh_of_a_single_game():
    table = table_in(1999, inning=6, bottom=True, outs=2, score=(1, 5))
    table.game.add(changes.relieve(table.away, man(table.away, "Relief1")))
    table.go_to(7, score=(1, 5))
    bring_pitcher_to_bat(table)
    assert share(table, table.away, Manager.at_bat) == 1


def test_the_best_closer_on_hand_finishes_a_single_game_that_he_came_into_in_the_eighth():
    table = table_in(2011, inning=8, score=(3, 4))
    salas = man(table.home, "Relief2")
    salas.workload = Workload(68, 0, 0, 46, 24, 225, 0.0, 4.3, 2.4)
    table.game.add(changes.relieve(table.home, salas))
    table.home.due_up = 0  # His turn will not come.
    table.go_to(9, score=(3, 4))
    assert hooks(table) == 0
