"""The manager's moves follow the situation. Each is tried with many seeds, and counted."""

import tomllib
from dataclasses import replace as replace_fields

import pytest
from msgspec.structs import astuple, replace

import assets
from engine.baseball import changes
from engine.baseball.common_plays import caught_stealing
from engine.baseball.field import (
    CATCHER,
    FIRST,
    FIRST_BASEMAN,
    LEFT_FIELDER,
    PITCHER,
    SECOND,
    SHORTSTOP,
    THIRD_BASEMAN,
)
from engine.baseball.log import Call, Turn
from engine.baseball.profile import Glove, Workload
from engine.limits import MOST_STEPS
from engine.manager.habits import TABLES
from engine.manager.historical import Manager
from engine.manager.questions import offense, pitching, relief
from engine.manager.randomness import draws_for
from tests.table import HOMER, STRIKEOUT, Table, grade, man

SEEDS = range(0, 8000, 20)
ACE = Workload(34, 34, 2, 0, 0, 669, 25.0, 5.0, 2.7)  # About Verlander in 2019.
LEMON = Workload(36, 33, 21, 2, 0, 775, 32.0, 7.0, 3.3)  # About Bob Lemon in 1954.
CLOSER = Workload(66, 0, 0, 61, 53, 219, 0.0, 4.2, 1.5)  # About Hoffman in 1998.


def table_in(year, **situation):
    table = Table(**situation)
    for side in table.game.sides:
        side.team.year = year
        side.team.habits = replace(side.team.habits, games=162, intentional_walks=1.0)
    return table


def share(table, side, ask):
    """The share of seeds with which the side's manager says yes."""
    answers = [bool(ask(Manager(table.game, side, table.rules, seed))) for seed in SEEDS]
    return answers.count(True) / len(answers)


def calls(table, call):
    return share(table, table.game.batting, lambda manager: manager.call() is call)


def hooks(table):
    return share(table, table.game.fielding, lambda manager: manager.bullpen.change())


def newcomers(change):
    return [each.player.short_name for each in change.assignments]


def teach(player, *positions):
    player.gloves += tuple(Glove(position, 30) for position in positions)
    player.__post_init__()


def bring_pitcher_to_bat(table):
    side = table.game.batting
    side.due_up = 8
    table.game.batter = side.order[8]
    grade(table.batter, value=-0.12)


def test_the_tables_have_a_weight_for_every_value_of_every_factor():
    tables = tomllib.loads(assets.read(TABLES))
    questions = [*pitching.STARTER, *pitching.RELIEVER, *relief.JOBS, relief.LEFT_HANDER]
    questions += [each for each in vars(offense).values() if hasattr(each, "situation")]
    assert {each.name for each in questions} == tables.keys() - {"seasons", "eras"}
    assert not {1938, 1967, 2020} & set(tables["seasons"])
    for question in questions:
        for name, values in question.factors.items():
            assert len(tables[question.name][name]) == len(values)


@pytest.mark.parametrize("seed", [0, 8190, 2**55])
def test_no_two_decisions_of_a_game_share_a_draw_and_the_longest_game_has_enough(seed):
    sides = [draws_for(seed, home) for home in (False, True)]
    kinds = [each for side in sides for each in astuple(side) if each is not side.patience]
    assert len({draw for each in kinds for draw in each[:200]}) == 200 * len(kinds)
    assert min(map(len, kinds)) > MOST_STEPS


@pytest.mark.parametrize("behind", [1, 4])
@pytest.mark.parametrize("is_rested", [True, False])
def test_a_pitcher_never_bats_in_the_ninth_with_the_game_in_reach(behind, is_rested):
    table = table_in(1986, inning=9, score=(0, behind), bases="123")
    bring_pitcher_to_bat(table)
    if not is_rested:
        tired = {each: 0.0 for each in table.away.reserves if each.is_pitcher}
        table.away.lineup = replace_fields(table.away.lineup, needs_work=tired, is_paced=True)
    assert share(table, table.away, Manager.at_bat) == 1


def test_a_reliever_gives_way_with_the_bases_full():
    table = table_in(1986, inning=6, bottom=True, score=(2, 3))
    table.game.add(changes.relieve(table.away, man(table.away, "Relief1")))
    table.go_to(7, score=(2, 3), outs=1, bases="123")
    bring_pitcher_to_bat(table)
    assert share(table, table.away, Manager.at_bat) > 0.9


def test_a_starter_bats_for_himself_early():
    table = table_in(1986, inning=3, bases="1")
    bring_pitcher_to_bat(table)
    assert share(table, table.away, Manager.at_bat) < 0.03


def test_a_single_game_gets_the_best_pinch_hitter():
    table = table_in(1986, inning=9, score=(0, 1))
    bring_pitcher_to_bat(table)
    grade(man(table.away, "Bench2"), value=0.05)
    best = share(table, table.away, lambda manager: newcomers(manager.at_bat()) == ["Bench2"])
    assert best == 1


def test_a_single_game_does_not_trust_a_few_good_trips_to_the_plate():
    table = table_in(1986, inning=9, score=(0, 1))
    bring_pitcher_to_bat(table)
    for name, trips, value in (("Bench1", 4, 0.5), ("Bench2", 400, -0.025)):
        hitter = man(table.away, name)
        grade(hitter, value=value)
        hitter.usage = replace(hitter.usage, plate_appearances=trips)
    grade(table.batter, value=-0.2)
    assert share(table, table.away, lambda manager: newcomers(manager.at_bat()) == ["Bench1"]) == 0


@pytest.mark.parametrize("is_paced", [True, False])
def test_a_save_goes_to_the_closer_whatever_his_quota(is_paced):
    table = table_in(1998, inning=8, score=(0, 2))
    closer = man(table.home, "Relief2")
    closer.workload = CLOSER
    needs = {closer: 0.01} if is_paced else {}
    table.home.lineup = replace_fields(table.home.lineup, needs_work=needs, is_paced=is_paced)
    table.game.add(changes.relieve(table.home, man(table.home, "Relief1")))
    table.go_to(9, score=(0, 2))
    assert share(table, table.home, lambda manager: manager.bullpen.change() is closer) == 1


def test_a_single_game_that_is_tied_late_gets_the_best_reliever():
    table = table_in(1998, inning=9, score=(2, 2))
    closer = man(table.home, "Relief2")
    closer.workload = CLOSER
    assert share(table, table.home, lambda manager: manager.bullpen.reliever() is closer) == 1


@pytest.mark.parametrize(("behind", "is_always_the_best"), [(2, True), (3, True), (6, False)])
def test_a_single_game_within_reach_gets_the_best_reliever(behind, is_always_the_best):
    table = table_in(1998, inning=6, score=(behind, 0))
    best = man(table.home, "Relief2")
    best.workload = replace(best.workload, runs_per_nine=1.0)
    chosen = share(table, table.home, lambda manager: manager.bullpen.reliever() is best)
    assert (chosen == 1) is is_always_the_best


def test_a_starter_who_is_hit_hard_gets_a_quick_hook():
    calm = table_in(1961, inning=2, bases="1")
    battered = table_in(1961, inning=2, score=(2, 0))
    battered.play(*[HOMER] * 3)
    battered.go_to(2, score=(5, 0), bases="12")
    assert hooks(calm) < 0.01
    assert hooks(battered) > 0.25


def test_a_starter_is_left_to_finish_a_no_hitter():
    no_hitter, shutout = (table_in(2019, inning=8, score=(0, 2)) for _ in range(2))
    shutout.away.hits = 5
    for table in (no_hitter, shutout):
        man(table.home, "P").workload = ACE
        man(table.home, "Relief2").workload = CLOSER
        table.go_to(9, score=(0, 2))
        table.home.outing.faced = 28
    assert hooks(no_hitter) == 0
    assert hooks(shutout) > 0.25  # Of all starters with eight shutout innings, 55% were lifted.


@pytest.mark.parametrize(
    ("inning", "runs", "faced"), [(4, 0, 9), (1, 4, 5), (6, 0, 18)], ids=["early", "hit", "sixth"]
)
def test_a_single_game_leaves_in_an_ace_who_is_in_little_trouble(inning, runs, faced):
    table = table_in(2019, inning=inning, score=(runs, 0))
    man(table.home, "P").workload = ACE
    table.home.outing.faced = faced
    assert not any(
        Manager(table.game, table.home, table.rules, seed).bullpen.is_done() for seed in range(8191)
    )


@pytest.mark.parametrize(("inning", "runs", "faced"), [(7, 10, 42), (14, 2, 60)])
def test_a_single_game_never_leaves_in_a_starter_to_spare_the_bullpen(inning, runs, faced):
    table = table_in(1954, inning=inning, score=(runs, runs))
    man(table.home, "P").workload = LEMON
    table.go_to(inning + 1, score=(runs, runs))
    table.home.outing.faced, table.away.hits = faced, 15
    assert hooks(table) == 1


def test_a_single_game_hits_for_the_starter_in_the_eighth_when_a_run_is_needed():
    def pinch_hits(score, bases, hits_allowed=5):
        table = table_in(1961, inning=8, score=score, bases=bases)
        man(table.away, "P").workload = LEMON
        table.home.hits = hits_allowed
        bring_pitcher_to_bat(table)
        return share(table, table.away, Manager.at_bat)

    assert pinch_hits((0, 1), "") == pinch_hits((0, 0), "12") == 1
    assert pinch_hits((0, 0), "") < 0.5
    assert pinch_hits((0, 0), "2", hits_allowed=0) == 0


def test_a_single_game_keeps_the_closer_out_of_the_middle_innings():
    table = table_in(1998, inning=6, score=(5, 0))
    closer = man(table.home, "Relief2")
    closer.workload = replace(CLOSER, batters_per_relief=8.0, finished=20)
    assert share(table, table.home, lambda manager: manager.bullpen.reliever() is closer) == 0


def test_a_closer_who_came_in_for_the_eighth_bats_for_himself():
    table = table_in(1998, inning=8, score=(0, 2))
    closer = man(table.home, "Relief2")
    closer.workload = CLOSER
    table.game.add(changes.relieve(table.home, closer))
    table.go_to(8, bottom=True, score=(0, 2))
    bring_pitcher_to_bat(table)
    assert share(table, table.home, Manager.at_bat) == 0


def test_nobody_runs_for_a_man_behind_the_winning_run():
    def pinch_runners(bases):
        table = table_in(1986, inning=9, bottom=True, score=(2, 2))
        table.home.due_up, table.game.batter = 2, table.home.order[2]  # No pitcher will be on.
        table.go_to(9, bottom=True, score=(2, 2), bases=bases)
        table.home.team.habits = replace(table.home.team.habits, pinch_runners=0.5)
        grade(table.runner(1), speed_score=0.0)
        for reserve in (man(table.home, "Bench1"), man(table.home, "Bench2")):
            grade(reserve, speed_score=1.0)
            teach(reserve, *range(CATCHER, 10))
        return share(table, table.home, lambda manager: manager.bench.pinch_run())

    assert pinch_runners("1") > 0.1
    assert pinch_runners("13") == 0


@pytest.mark.parametrize("score", [(0, 5), (5, 0)])
def test_nobody_plays_for_one_run_in_a_single_game_that_is_a_rout(score):
    table = table_in(1986, inning=6, outs=1, score=score, bases="2")
    grade(table.runner(2), steal_rate=0.6, steals=90)
    grade(table.batter, intentional_walk_rate=0.05)
    assert calls(table, Call.SWING) == 1
    assert share(table, table.home, Manager.walks_batter) == 0


def test_a_trailing_runner_does_not_try_for_third_just_after_the_lead_runner_is_caught():
    table = table_in(1986, inning=3, bases="12")
    grade(table.runner(1), steal_rate=0.6, steals=90)
    table.game.add(Turn(Call.DOUBLE_STEAL, caught_stealing((SECOND, FIRST), THIRD_BASEMAN)))
    assert list(table.game.runners) == [SECOND]
    assert calls(table, Call.STEAL_THIRD) == 0


def test_a_tired_starter_comes_out_sooner():
    table = table_in(1986, inning=7, score=(3, 3), bases="12")
    outing = table.home.outing
    outing.tested_in = 7
    when_fresh = hooks(table)
    outing.tired = True
    assert hooks(table) > 1.5 * when_fresh > 0


def test_a_hitter_bunts_when_one_run_matters_and_seldom_when_far_behind():
    def bunts(score):
        table = table_in(1975, inning=8, score=score, bases="1")
        grade(table.batter, bunt_rate=0.015)
        return calls(table, Call.BUNT)

    assert bunts((2, 2)) > 0.25
    assert bunts((2, 6)) < 0.03


def test_nobody_runs_in_the_ninth_unless_the_tying_run_is_up():
    def holds(behind):
        table = table_in(1986, inning=9, score=(0, behind), bases="1")
        grade(table.runner(1), steal_rate=0.5, go_chance=0.6)
        return calls(table, Call.SWING)

    assert holds(3) == 1
    assert holds(1) < 0.7


def test_a_runner_of_modest_totals_sometimes_steals_third():
    table = table_in(1986, inning=3, outs=1, bases="2")
    grade(table.runner(2), steal_rate=0.12, steals=12)
    assert 0.01 < calls(table, Call.STEAL_THIRD) < 0.08  # Of all runners there, 1.7% tried.


def test_an_intentional_walk_is_for_late_in_a_close_game():
    def walks(inning):
        table = table_in(1986, inning=inning, outs=1, bases="23")
        grade(table.batter, intentional_walk_rate=0.012)
        return share(table, table.home, Manager.walks_batter)

    assert walks(8) > 0.4
    assert walks(1) < walks(8) / 4


def pinch_hit_for_shortstop():
    table = table_in(1986, inning=7, outs=2)
    table.away.due_up = 7
    table.game.batter = table.away.order[7]
    table.game.add(changes.pinch(table.game, man(table.away, "Bench1")))
    table.play(STRIKEOUT)
    return table


def positions_after_filling(table):
    table.game.add(Manager(table.game, table.away, table.rules, seed=1).required_change())
    return {each.player.short_name: each.position for each in table.away.order}


def test_fielders_shift_so_that_a_pinch_hitter_plays_where_he_really_did():
    table = pinch_hit_for_shortstop()
    teach(man(table.away, "Bench1"), LEFT_FIELDER)
    teach(man(table.away, "LF"), FIRST_BASEMAN)
    teach(man(table.away, "1B"), SHORTSTOP)
    positions = positions_after_filling(table)
    moved = (positions["Bench1"], positions["LF"], positions["1B"])
    assert moved == (LEFT_FIELDER, FIRST_BASEMAN, SHORTSTOP)
    assert (positions["C"], positions["P"]) == (CATCHER, PITCHER)


def test_a_reserve_who_played_there_takes_over_even_if_he_is_ahead_of_his_quota():
    table = pinch_hit_for_shortstop()
    glove = man(table.away, "Bench3")
    teach(glove, SHORTSTOP)
    table.away.lineup = replace_fields(table.away.lineup, needs_work={glove: 0.0}, is_paced=True)
    positions = positions_after_filling(table)
    assert positions["Bench3"] == SHORTSTOP
    assert "Bench1" not in positions
