"""Chadwick reads whole games without a complaint, and agrees with every player's line."""

import re
from dataclasses import replace

import pytest

from engine.rulebooks.registry import RULEBOOKS
from tests.clubs import real_setup
from tests.exports import chadwick
from tests.exports.games import ERAS, managed_games, wild_game
from tests.table import Table

every_rulebook = pytest.mark.parametrize("book", RULEBOOKS)


@every_rulebook
@pytest.mark.parametrize("each_era", [70, pytest.param(667, marks=pytest.mark.slow)])
def test_managed_games_of_three_eras(book, each_era, tmp_path):
    games = [game for clubs in ERAS for game in managed_games(clubs, book, each_era)]
    chadwick.export(games, tmp_path)
    assert chadwick.disagreements(games, tmp_path) == []


@every_rulebook
@pytest.mark.parametrize("each_era", [8, pytest.param(200, marks=pytest.mark.slow)])
def test_games_of_random_calls_and_substitutions(book, each_era, tmp_path):
    setups = [real_setup(*clubs, game=book) for clubs in ERAS]
    games = [wild_game(replace(s, seed=seed), seed) for s in setups for seed in range(each_era)]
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
    text, count = re.subn(written, spoilt, path.read_text())
    assert count == 1
    path.write_text(text)
    try:
        found = chadwick.disagreements([table.game], tmp_path)
    except AssertionError as complaint:
        found = [str(complaint)]
    assert re.search(finding, " ".join(found))
