"""Chadwick reads whole games without a complaint, and agrees with every player's line."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine.baseball import common_plays
from engine.baseball.field import SHORTSTOP, occupied
from engine.baseball.notation import write_play
from engine.match.simulation import simulate
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.ttt.life.misplays import with_everyone_safe
from tests.clubs import real_setup
from tests.exports import chadwick
from tests.exports.games import ERAS, managed_games, wild_game
from tests.rulebooks.house.table import HOUSE_BOOKS, random_switches
from tests.table import Table

every_rulebook = pytest.mark.parametrize("book", RULEBOOKS)


@every_rulebook
@pytest.mark.parametrize("each_era", [3, pytest.param(667, marks=pytest.mark.slow)])
def test_managed_games_of_three_eras(book, each_era, tmp_path):
    games = [game for clubs in ERAS for game in managed_games(clubs, book, each_era)]
    chadwick.export(games, tmp_path)
    assert chadwick.disagreements(games, tmp_path) == []


@every_rulebook
@pytest.mark.parametrize("each_era", [2, pytest.param(200, marks=pytest.mark.slow)])
def test_games_of_random_calls_and_substitutions(book, each_era, tmp_path):
    setups = [real_setup(*clubs, game=book) for clubs in ERAS]
    games = [wild_game(replace(s, seed=seed), seed) for s in setups for seed in range(each_era)]
    chadwick.export(games, tmp_path)
    assert chadwick.disagreements(games, tmp_path) == []


@pytest.mark.parametrize("book", HOUSE_BOOKS)
@pytest.mark.parametrize("games", [3, pytest.param(100, marks=pytest.mark.slow)])
def test_games_of_random_calls_by_the_book(book, games, tmp_path):
    setup = real_setup(*ERAS[0], game=book, ruleset="book")
    played = [wild_game(replace(setup, seed=seed), seed) for seed in range(games)]
    chadwick.export(played, tmp_path)
    assert chadwick.disagreements(played, tmp_path) == []


@pytest.mark.parametrize("games", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_games_that_are_true_to_life(games, tmp_path):
    """The teams of 1884 make every kind of error."""
    setups = [real_setup(*x, ruleset="life") for x in (("1884-PRO", "1884-BSN"), ERAS[-1])]
    seeded = [replace(setup, seed=seed) for setup in setups for seed in range(games)]
    played = [game for x in seeded for game in (wild_game(x, x.seed), simulate(x))]
    chadwick.export(played, tmp_path)
    assert chadwick.disagreements(played, tmp_path) == []


def test_a_wild_throw_at_a_runner_from_any_base(tmp_path):
    games = []
    for bases, outs, base in product(range(1, 8), range(2), (1, 2, 3)):
        if base in occupied(bases):
            table = Table(bases="".join(map(str, occupied(bases))), outs=outs)
            out = common_plays.runner_out(base, SHORTSTOP, bases)
            table.play(write_play(with_everyone_safe(out, bases)))
            games.append(table.game)
    chadwick.export(games, tmp_path)
    assert chadwick.disagreements(games, tmp_path) == []


@pytest.mark.parametrize("book", HOUSE_BOOKS)
@pytest.mark.parametrize("sets", [3, pytest.param(300, marks=pytest.mark.slow)])
def test_games_with_random_house_rules(book, sets, tmp_path):
    setups, games = [real_setup(*clubs, game=book) for clubs in ERAS], []
    for seed in range(sets):
        setup = setups[seed % len(setups)]
        rules = setup.book.rules(dict.fromkeys(random_switches(Random(seed)), "on"))
        setup = replace(setup, rules=rules, seed=seed)
        games += [wild_game(setup, seed), simulate(setup)]
    chadwick.export(games, tmp_path)
    assert chadwick.disagreements(games, tmp_path) == []


# Plays too rare to count on meeting at random, by the bases that they start from.
HOUSE_PLAYS = {
    "1": [
        "steal 1x3(25)stealing",
        "wild_pitch 1-3stealing",
        "passed_ball 1-3stealing",
        "pickoff 1x2(134)stealing",
        "single ball=liner fielder=8 1-3 Bx2(864)",
        "single ball=liner fielder=8 error=8 1-H+1 B-2+1",
        "double ball=ground_rule fielder=8 1-3 B-2",
    ],
    "12": [
        "wild_pitch 2-Hstealing 1-3stealing",
        "wild_pitch 2xH(21)stealing 1-3stealing",
        "passed_ball 2-Hstealing 1x3(25)stealing",
        "pickoff 2x3(15)stealing 1-2",
        "strikeout Bx1(2) 1x2(24)stealing 2-3",
        "single ball=liner fielder=8 2-H 1x3(835) B-1",
        "out ball=fly fielder=8 error=8 Bx1(8) 2-3+1 1-2+1",
        "out ball=fly fielder=8 Bx1(8) 2x2(84)doubled_off 1x1(43)doubled_off",
    ],
    "13": [
        "balk 3-H 1-2stealing",
        "wild_pitch 3-H 1-2stealing",
        "wild_pitch 3-H 1x3(25)stealing",
        "passed_ball 3-H 1x3(25)stealing",
        "out ball=robbed fielder=8 Bx1(8) 3-H 1x2(84)",
    ],
}


@pytest.mark.slow
def test_the_rarest_plays_of_the_house_rules(tmp_path):
    games = []
    for bases, plays in HOUSE_PLAYS.items():
        for play, outs in product(plays, range(3)):
            table = Table(bases=bases, outs=outs)
            table.play(play)
            games.append(table.game)
    chadwick.export(games, tmp_path)
    assert chadwick.disagreements(games, tmp_path) == []


@pytest.mark.parametrize(
    ("written", "spoilt", "finding"),
    [
        ("S8/L.3-H", "S8/L.3-H(NR)", "runs_batted_in"),
        ("S8/L.3-H", "S8/L", "'runs'"),
        ("S8/L.3-H", "E8/L.3-H", "errors"),
        ("S8/L.3-H", "S8/L.3-H(UR)", "earned_runs"),
        ("63/G", "53/G", "assists"),
        (r"play.*63/G\n", "", "pitching outs"),
        (r"(play.*63/G\n)", r"\1\1\1\1", "a fourth out|wrong inning or outs"),
        (r"play,1,0,\S{8}(,\?\?,,63/G)", r"play,1,0,ss--v501\1", "out of order"),
        ("63/G", "63/G.2-3", "complains.*empty base"),
        ("63/G", "what", "complains.*Invalid play"),
    ],
)
def test_the_check_finds_a_spoilt_file(written, spoilt, finding, tmp_path):
    table = Table(bases="3")
    table.play("single ball=liner fielder=8 3-H B-1", "out ball=grounder fielder=6 Bx1(63)")
    chadwick.export([table.game], tmp_path)
    (path,) = tmp_path.glob("*.EV?")
    text, count = re.subn(written, spoilt, path.read_text(encoding="utf-8"))
    assert count == 1
    path.write_text(text, encoding="utf-8")
    try:
        found = chadwick.disagreements([table.game], tmp_path)
    except AssertionError as complaint:
        found = [str(complaint)]
    assert re.search(finding, " ".join(found))
