import tomllib
from string import Template

import pytest

import assets
from engine.baseball import changes
from engine.baseball.field import PITCHER, SHORTSTOP
from engine.baseball.log import Depth, TagUp
from engine.baseball.play import Event
from engine.report.commentary import commentary
from tests.table import HOMER, STRIKEOUT, Table, man

PHRASES = tomllib.loads(assets.read("commentary/plays.toml"))


def said(table):
    return [each.text for each in commentary(table.game, table.rules.charts.readings)]


@pytest.mark.parametrize(
    ("situation", "play", "facts"),
    [
        (
            {"bases": "123"},
            "home_run ball=deep_fly fielder=7 3-H 2-H 1-H B-H",
            ["rand slam", "4-0"],
        ),
        ({"bases": "23"}, "single ball=liner fielder=8 3-H 2-H B-1", ["CF and 2B", "2-0"]),
        ({"bases": "1"}, "out ball=grounder fielder=6 1x2(64)forced Bx1(43)", ["6-4-3"]),
        ({"bases": "1"}, "out ball=grounder fielder=6 1x2(64)forced B-1", ["CF is forced at sec"]),
        ({"bases": "1"}, "steal 1x2(26)stealing", ["CF", "caught stealing", "second"]),
        ({"bases": "1"}, "steal error=2 1-3stealing+1", ["second", "third", "error"]),
        ({"bases": "1"}, "pickoff fielder=1 1x1(13)picked_off", ["picked off", "first"]),
        ({}, "double ball=liner fielder=9 Bx3(95)", ["at third, 9-5"]),
        ({}, f"{STRIKEOUT} note=rain_delay", ["A shower holds up the game."]),
        ({}, "out ball=fly fielder=8 Bx1(8) injury=fielder8:4", ["CF is hurt", "4 more games"]),
        ({"inning": 9, "bottom": True, "score": (2, 2)}, HOMER, ["Hosts walk off", "3-2"]),
        ({"inning": 9, "outs": 2, "score": (0, 1)}, STRIKEOUT, ["Hosts win", "1-0"]),
        ({"inning": 3, "bottom": True, "score": (1, 0)}, HOMER, ["1-1"]),
    ],
)
def test_a_remark_has_the_facts_of_its_play(situation, play, facts):
    table = Table(**situation)
    table.play(play)
    assert [fact for fact in facts if fact not in said(table)[-1]] == []


def test_a_tie_after_nine_is_not_called_a_win():
    assert " win" not in said(Table(inning=10, score=(1, 1)))[-1]


def test_changes_name_who_comes_and_goes():
    table = Table(outs=1)
    table.game.add(changes.pinch(table.game, man(table.away, "Bench1")))
    wanted = {PITCHER: man(table.home, "Relief1"), SHORTSTOP: man(table.home, "Bench2")}
    table.game.add(changes.realign(table.home, wanted, double_switch=True))
    pinch, switch = said(table)[-2:]
    assert pinch.startswith("Visitors Bench1")
    assert pinch.endswith("for 2B.")
    assert switch.startswith("Hosts Relief1")
    assert switch.endswith("bat 8th. Hosts Bench2 comes in at shortstop. He will bat 9th.")


def test_the_same_play_twice_is_told_two_ways():
    first, second = said(Table(outs=2))
    assert first.replace("CF", "2B") != second


def test_every_event_and_order_has_phrases_that_can_be_filled():
    assert {*Event, *Depth, *TagUp} - PHRASES.keys() == {Event.STEAL, Event.PICKOFF}
    assert all(Template(phrase).is_valid() for each in PHRASES.values() for phrase in each)
