"""Holds, blown saves, and the pitcher who leaves the mound and comes back."""

import pytest

from engine.baseball import changes
from engine.baseball.field import LEFT_FIELDER, PITCHER
from engine.baseball.log import Call, Overrule, Turn
from engine.baseball.notation import read_play
from engine.baseball.substitution import may_relieve
from tests.audit import audit
from tests.table import HOMER, STRIKEOUT, Table, man

LETTERS = {"W": "wins", "L": "losses", "S": "saves", "H": "holds", "B": "blown_saves"}


def relieve(table, job):
    table.game.add(changes.relieve(table.home, man(table.home, job)))


def finish(table):
    while not table.game.over:
        table.play(STRIKEOUT)


def credits(table):
    """Each of the home side's pitchers, with a letter for each credit."""
    audit(table.game)
    return [
        "".join(letter * getattr(outing.stats, name) for letter, name in LETTERS.items())
        for outing in table.home.outings
    ]


@pytest.mark.parametrize(
    ("bases", "lead", "held"), [("", 3, "H"), ("", 4, ""), ("12", 4, "H"), ("123", 6, "")]
)
def test_a_hold_needs_a_save_situation(bases, lead, held):
    table = Table(bases, inning=8, score=(0, lead))
    relieve(table, "Relief1")
    table.play(STRIKEOUT)
    relieve(table, "Relief2")
    finish(table)
    assert credits(table)[1] == held


def test_a_hold_needs_an_out():
    table = Table(inning=8, score=(0, 3))
    relieve(table, "Relief1")
    table.play(HOMER)
    relieve(table, "Relief2")
    finish(table)
    assert credits(table) == ["W", "", "S"]


def test_an_inherited_tying_run_is_a_blown_save_and_the_man_who_left_it_may_hold_and_lose():
    table = Table(inning=8, score=(0, 1))
    relieve(table, "Relief1")
    table.play(STRIKEOUT, "walk B-1", "walk 1-2 B-1")
    relieve(table, "Relief2")
    table.play("home_run ball=deep_fly fielder=7 2-H 1-H B-H")
    finish(table)
    assert credits(table) == ["", "LH", "B"]


def test_a_man_blows_one_save_however_many_leads_he_loses_and_may_win():
    table = Table(inning=7, score=(0, 1))
    relieve(table, "Relief1")
    for _ in range(2):
        table.play(HOMER, *[STRIKEOUT] * 3, HOMER, *[STRIKEOUT] * 3)
    relieve(table, "Relief2")
    finish(table)
    assert credits(table) == ["", "WB", "S"]


def test_a_starter_and_a_reliever_who_stands_to_win_blow_no_save():
    table = Table(inning=2, score=(0, 1))
    table.play(HOMER, *[STRIKEOUT] * 3, HOMER, *[STRIKEOUT] * 3)
    relieve(table, "Relief1")
    table.play(HOMER, HOMER)
    finish(table)
    assert credits(table) == ["", "L"]


def test_a_man_who_is_given_the_win_gives_up_his_hold():
    table = Table(inning=8, score=(0, 1))
    relieve(table, "Relief1")
    table.go_to(9, score=(0, 1))
    relieve(table, "Relief2")
    table.play(STRIKEOUT, STRIKEOUT)
    table.game.add(Turn(Call.SWING, read_play(STRIKEOUT), (), Overrule(pitchers={"win": 2})))
    assert credits(table) == ["", "W", "S"]


def to_left_field_and_back(table):
    """Another man faces one batter."""
    side, pitcher = table.home, table.pitcher
    table.game.add(changes.realign(side, {PITCHER: man(side, "Relief3"), LEFT_FIELDER: pitcher}))
    table.play(STRIKEOUT)
    table.game.add(changes.realign(side, {PITCHER: pitcher, LEFT_FIELDER: man(side, "Bench1")}))


def test_9_19_a_starter_who_comes_back_has_one_game_and_the_win_but_no_save():
    table = Table(inning=8, score=(0, 1))
    to_left_field_and_back(table)
    assert not may_relieve(table.game, table.home)
    finish(table)
    line = table.home.outings[0].stats
    assert credits(table) == ["W", "H"]
    assert (line.games, line.starts, line.outs, line.complete_games) == (1, 1, 26, 0)


def test_9_17b_a_starter_who_comes_back_and_is_short_of_five_innings_has_no_win_or_save():
    table = Table(inning=2, score=(0, 1))
    side, starter = table.home, table.pitcher
    table.game.add(changes.realign(side, {PITCHER: man(side, "Relief1"), LEFT_FIELDER: starter}))
    table.go_to(9, score=(0, 1))
    table.game.add(changes.move_to(side, starter, PITCHER))
    finish(table)
    assert credits(table) == ["", "W"]


def test_a_reliever_who_comes_back_to_finish_has_the_save_and_no_hold():
    table = Table(inning=8, score=(0, 1))
    relieve(table, "Relief1")
    table.play(STRIKEOUT)
    to_left_field_and_back(table)
    finish(table)
    assert credits(table) == ["W", "S", "H"]
