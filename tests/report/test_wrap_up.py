from dataclasses import replace
from functools import cache

import pytest

from engine.baseball import changes
from engine.baseball.notation import read_play
from engine.match.match import Match
from engine.report.play_names import name_play
from engine.report.wrap_up import wrap_up
from tests.clubs import real_setup
from tests.manager.ordinary_table import ordinary_table
from tests.table import HOMER, STRIKEOUT, Table, man

SINGLE = "single ball=liner fielder=8 B-1"


@cache
def shared_setup():
    """Its table of chances is worked out only once."""
    return ordinary_table().setup


def new_table():
    table = Table()
    table.setup = shared_setup()
    table.game = table.setup.new_game()
    table.away, table.home = table.game.sides
    return table


def finished(table, humans=(False, True)):
    while not table.game.over:
        table.retire_side()
    return wrap_up(table.match(humans))


def grand_slam_in_the_ninth():
    table = new_table()
    table.go_to(9, True, (3, 0), outs=2, bases="123")
    table.play("home_run ball=deep_fly fielder=7 3-H 2-H 1-H B-H")
    return table


def test_a_walk_off_grand_slam():
    report = finished(grand_slam_in_the_ninth())
    assert report.story[:2] == [
        "The 2000 Hosts came from 3 runs down to beat the 2000 Visitors 4-3.",
        "It ended in a walk-off, on RF's grand slam with two out in the 9th.",
    ]
    star, swing = report.stars[0], report.swings[0]
    assert (star.player.name, star.line) == ("Hosts RF", "1 for 4, HR, 4 RBI")
    # Real teams have won about one game in ten from there.
    assert (swing.when, swing.after) == ("Bottom 9th", 1)
    assert 0.04 < swing.before < 0.16


@pytest.mark.parametrize(
    ("humans", "headline", "last_chance"),
    [
        ((False, True), "You win", 1),
        ((True, False), "You lose", 0),
        ((True, True), "Hosts win", 1),
        ((False, False), "Hosts win", 1),
    ],
)
def test_the_headline_and_chances_are_the_players(humans, headline, last_chance):
    report = finished(grand_slam_in_the_ninth(), humans)
    assert (report.headline, report.chances[-1]) == (headline, last_chance)


def test_a_late_first_run_breaks_a_scoreless_tie():
    table = new_table()
    table.go_to(8, False, (0, 0))
    table.go_to(9, False, (1, 0))
    assert "The Visitors broke a scoreless tie in the 8th" in " ".join(finished(table).story)


def test_a_rout():
    table = new_table()
    table.go_to(2, False, (9, 1))
    story = finished(table).story
    assert story[0] == "The 2000 Visitors routed the 2000 Hosts 9-1."
    assert (
        "The Visitors scored first, on CF's home run in the 1st, and were never caught" in story[1]
    )


def test_extra_innings_with_the_tying_run_left_on():
    table = new_table()
    table.go_to(11, True, (2, 1), bases="2")
    story = finished(table).story
    assert story[0] == "The 2000 Visitors edged the 2000 Hosts 2-1 in 11 innings."
    assert "went ahead for good in the 11th" in story[1]
    assert story[-1] == "The 2000 Hosts left the tying run on base at the end."


@pytest.mark.parametrize(
    ("play", "relieved", "told"),
    [
        (STRIKEOUT, False, "Visitors P pitched a perfect game"),
        ("walk B-1", False, "Visitors P pitched a no-hitter"),
        ("walk B-1", True, "P and Relief1 pitched a combined no-hitter"),
        (SINGLE, False, "Visitors P went the distance: he allowed 1 hit and struck out 27"),
    ],
)
def test_shutouts(play, relieved, told):
    table = new_table()
    table.go_to(1, True, (1, 0))
    table.play(play)
    if relieved:
        table.game.add(changes.relieve(table.away, man(table.away, "Relief1")))
    report = finished(table)
    assert report.story[0] == "The 2000 Visitors shut out the 2000 Hosts 1-0."
    assert told in " ".join(report.story)
    assert ("no-hitter" in " ".join(report.story)) == ("no-hitter" in told)


def test_a_no_hitter_makes_the_star_even_in_a_rout():
    table = new_table()
    table.play(*[HOMER] * 8)
    star = finished(table).stars[0]
    assert (star.player.name, star.line) == ("Visitors P", "9.0 IP, 0 H, 0 R, 0 BB, 27 SO")


@pytest.mark.parametrize(
    ("bases", "play", "name"),
    [
        ("23", "single ball=liner fielder=8 3-H 2-H B-1", "RF's two-run single"),
        ("3", "out ball=deep_fly fielder=8 Bx1(8) 3-H", "2B's sacrifice fly"),
        ("3", "out ball=grounder fielder=6 Bx1(63) 3-H", "2B's run-scoring ground out"),
        ("3", "wild_pitch 3-H", "a wild pitch"),
        ("1", "steal 1-2", "CF's steal of second"),
    ],
)
def test_names_of_plays(bases, play, name):
    assert name_play(Table(bases=bases).game, read_play(play)) == name


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ttt", "ei", "si"])
def test_every_game_has_a_wrap_up_that_agrees_with_it(game):
    setup = real_setup("1968-NYN", "2019-ATL", game=game)
    for seed in range(40):
        match = Match(replace(setup, seed=seed), (False, False))
        while not match.game.over:
            match.autoplay()
        report, final = wrap_up(match), match.game
        story = " ".join(report.story)
        assert 2 <= len(report.story) <= 4
        assert f" {final.winner.runs}-{final.loser.runs}" in report.story[0]
        assert ("walk-off" in story) == (final.batting is final.winner)
        assert report.stars[0].player in final.winner.team.players
        assert report.stars[0].added > 0
        assert not any("a play with" in swing.what.lower() for swing in report.swings)
