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
        ({"bases": "1"}, "pickoff fielder=1 error=1 1-2", ["pick-off", "second", "error"]),
        ({"bases": "1"}, "out ball=bunt fielder=3 1x2(36)forced Bx1(63)", ["bunts", "3-6-3"]),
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


def test_a_force_out_is_told_before_the_runners_who_moved_up():
    table = Table(bases="12")
    table.play("out ball=grounder fielder=6 2-3 1x2(64)forced B-1")
    assert said(table)[-1].index("forced at second") < said(table)[-1].index("third")


@pytest.mark.parametrize(
    ("situation", "plays", "key", "words"),
    [
        ({"inning": 5}, [HOMER], None, {}),
        ({"inning": 6}, [HOMER], "first_hit", {}),
        ({"inning": 6}, [HOMER] * 2, None, {}),
        ({}, [HOMER] * 10, "another_homer", {"nth": "2nd"}),
        ({}, ["single B-1", "pickoff fielder=1 1x1(13)picked_off"], None, {}),
        ({"inning": 3, "bottom": True, "outs": 2}, [STRIKEOUT], None, {}),
        ({"inning": 4}, [STRIKEOUT], "many_strikeouts", {"count": 10}),
        ({"bases": "1", "outs": 2}, [STRIKEOUT], None, {}),
        ({"bases": "12", "outs": 1}, [STRIKEOUT], None, {}),
        ({"bases": "12", "outs": 2}, ["out fielder=6 1x2(64)forced B-1"], "left_2", {}),
        ({"bases": "123", "outs": 2}, [STRIKEOUT], "left_3", {}),
    ],
)
def test_feats_and_men_left_on_are_told_when_they_are_notable(situation, plays, key, words):
    """A table reaches its situation by strikeouts."""
    table = Table(**situation)
    for play in plays:
        table.play(play)
    told = [
        each
        for each in ("first_hit", "another_homer", "many_strikeouts", "left_2", "left_3")
        if any(
            Template(x).safe_substitute(words).split("$")[0] in said(table)[-1]
            for x in PHRASES[each]
        )
    ]
    assert told == [key] * bool(key)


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
