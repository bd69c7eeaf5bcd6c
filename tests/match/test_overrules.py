"""A person overrules the dice or the scorer. Expected credits are the Official Baseball Rules'."""

import csv
import io
from dataclasses import replace
from random import Random

import pytest

from engine.baseball import changes
from engine.baseball.notation import write_play
from engine.errors import IllegalError, MalformedError
from engine.exports.html import game_html
from engine.exports.retrosheet.records import render
from engine.exports.spreadsheet import game_csv
from engine.exports.text import game_text
from engine.match.match import Match
from engine.match.overrule_options import OverruleOptions, last_play
from engine.report.scorecard import scorecards
from engine.storage import log_format
from engine.storage.game_file import GameFile
from tests.audit import audit
from tests.clubs import real_setup
from tests.exports import chadwick
from tests.match.test_random_play import random_move, random_overrule
from tests.table import STRIKEOUT, Table, man

SINGLE = "single ball=liner fielder=8 3-H B-1"
MUFF = "error ball=grounder fielder=6 error=6 spared=B 3-H+1 B-1+1"


def after(*plays, **situation):
    table = Table(**situation)
    table.play(*plays)
    return table.match()


def overrule_options(match, back=0):
    return OverruleOptions(match.game, last_play(match.game) - back)


def rule(match, choose, back=0):
    open_to = overrule_options(match, back)
    match.overrule(open_to.place, choose(open_to))
    return match.game


def rescore(open_to):
    (turn,) = open_to.rescorings()
    return turn


def moved(start, notation):
    return lambda x: next(y for y in x.moves(start) if notation in write_play(y.play).split())


def test_a_hit_becomes_an_error():
    game = rule(after(SINGLE, bases="3", outs=2), rescore)
    assert (game.away.hits, game.home.errors, game.away.runs) == (1, 1, 1)
    assert (game.away.stats.runs_batted_in, game.home.outing.stats.earned_runs) == (0, 0)


def test_an_error_becomes_a_hit_after_play_has_gone_on():
    game = rule(after(MUFF, "home_run fielder=7 1-H B-H", bases="3", outs=2), rescore, back=1)
    assert (game.away.hits, game.home.errors, game.away.stats.runs_batted_in) == (3, 0, 3)
    assert game.home.outing.stats.earned_runs == 3


def test_a_wild_pitch_becomes_a_passed_ball():
    game = rule(after("wild_pitch 1-2", bases="1"), rescore)
    assert (game.home.outing.stats.wild_pitches, game.home.stats.passed_balls) == (0, 1)


def test_a_runner_is_called_out_and_the_inning_ends():
    game = rule(after(SINGLE, bases="3", outs=2), moved(3, "3xH(82)"))
    assert (game.away.runs, game.away.hits, game.batting.home) == (0, 2, True)


def test_a_runner_who_was_caught_stealing_is_called_safe():
    game = rule(after("steal 1x2(26)stealing", bases="1", outs=2), moved(1, "1-2stealing"))
    assert (game.outs, game.bases, game.away.stats.steals) == (2, 2, 1)


def test_no_runner_may_pass_another_or_share_his_base():
    open_to = overrule_options(after("single ball=liner fielder=8 2-3 1-2 B-1", bases="12"))
    offered = [turn.play.move_from(1) for turn in open_to.moves(1)]
    assert offered
    assert all(move.out for move in offered)


def test_a_base_that_is_added_to_a_play_with_an_error_is_owed_to_the_error():
    match = after("error ball=grounder fielder=6 error=6 spared=B 1-2+1 B-1+1", bases="1")
    offered = {turn.play.move_from(1) for turn in overrule_options(match).moves(1)}
    assert {(move.end, move.aided) for move in offered if not move.out} == {(3, 2), (4, 3)}


def test_a_runner_on_first_may_stay_there_on_a_catch_and_not_on_a_ground_ball():
    def may_stay(play):
        turns = overrule_options(after(play, bases="1")).moves(1)
        return any(turn.play.move_from(1) is None for turn in turns)

    assert may_stay("out ball=deep_fly fielder=8 Bx1(8) 1-2")
    assert not may_stay("out ball=grounder fielder=6 1-2 Bx1(63)")


def test_an_error_that_is_chosen_as_the_result_gives_the_batter_his_base():
    errors = [x.play for x in overrule_options(after(STRIKEOUT)).results() if x.play.error]
    assert [play.batter.aided for play in errors] == [1] * 9


def test_a_runner_cannot_be_moved_once_play_has_gone_on():
    match = after(SINGLE, bases="3")
    place, turn = last_play(match.game), moved(3, "3xH(82)")(overrule_options(match))
    match.proceed()
    assert OverruleOptions(match.game, place).moves(3) == []
    with pytest.raises(IllegalError, match="first undo the plays"):
        match.overrule(place, turn)


def test_another_result_reopens_a_finished_game():
    match = after(STRIKEOUT, inning=9, bottom=True, outs=2, score=(1, 0))
    game = rule(match, lambda x: next(y for y in x.results() if y.play.event == "home_run"))
    assert (game.over, game.home.runs, game.decisions) == (False, 1, None)


@pytest.mark.parametrize(("play", "runs", "mark"), [(SINGLE, 0, "(NR)"), (MUFF, 1, "(RBI)")])
def test_a_run_batted_in(play, runs, mark):
    game = rule(after(play, bases="3"), lambda x: next(x.runs_batted_in())[2])
    box = scorecards(game)[0].columns[0].boxes[1]
    assert (game.away.stats.runs_batted_in, box.runs_batted_in) == (runs, runs)
    assert mark in render(game).records


def test_an_unearned_run_stays_so_when_later_play_would_have_earned_it():
    match = after("passed_ball 3-H", "triple ball=liner fielder=8 B-3", bases="3")
    assert match.game.home.outing.stats.earned_runs == 1
    game = rule(match, lambda x: next(x.earned_runs())[2], back=1)
    assert game.home.outing.stats.earned_runs == 0


def test_a_run_ruled_earned_is_not_counted_twice():
    match = after("passed_ball 3-H", bases="3")
    game = rule(match, lambda x: next(x.earned_runs())[2])
    game.add(log_format.read_step("swing | triple fielder=8 B-3", ()))
    assert game.home.outing.stats.earned_runs == 1


def saved_game():
    table = Table(inning=9, score=(0, 1))
    table.game.add(changes.move_to(table.home, man(table.home, "Relief1"), 1))
    table.retire_side()
    return table.match()


def test_the_win_goes_to_the_reliever_who_then_has_no_save():
    def lines(game):
        return [(each.stats.wins, each.stats.saves) for each in game.home.outings]

    match = saved_game()
    assert lines(match.game) == [(1, 0), (0, 1)]
    game = rule(match, lambda x: next(x.decisions())[2][0][1])
    assert lines(game) == [(0, 0), (1, 0)]
    assert "the win goes to Relief1" in game_text(game, {})


def test_an_overrule_is_withdrawn():
    match = after(SINGLE, bases="3")
    log = match.game.log[:]
    rule(match, moved(3, "3xH(82)"))
    assert rule(match, OverruleOptions.withdrawn).log == log


def test_the_log_the_scorecard_and_every_export_mark_it(tmp_path):
    match = after(SINGLE, bases="3")
    assert "verruled:" not in game_text(match.game, {}) + render(match.game).records
    game, path = rule(match, rescore), tmp_path / "game.toml"
    GameFile(path, match).save()
    assert f"| overruled was {SINGLE}" in path.read_text("utf-8")
    assert GameFile.open(path).match.turns == match.turns
    boxes = scorecards(game)[0].columns[0].boxes
    assert [slot for slot, box in boxes.items() if box.overruled] == [1]
    for text in (" ".join(game_text(game, {}).split()), game_html(game, {}), render(game).records):
        assert "Overruled: the dice said single" in text
    assert '<text class="overruled"' in game_html(game, {})
    rows = csv.DictReader(io.StringIO(game_csv(game)))
    assert [row["name"] for row in rows if row["overruled"] == "1"] == ["Visitors 2B"]


@pytest.mark.parametrize(
    "overrule",
    ["overruled", "vetoed win=1", "overruled rbi=2:no", "overruled win=1", "overruled rbi=3:x"],
)
def test_an_overrule_that_does_not_fit_is_refused(overrule):
    game = Table(bases="3").game
    with pytest.raises((MalformedError, IllegalError)):
        game.add(log_format.read_step(f"swing | {SINGLE} | | {overrule}", ()))
    assert game.away.runs == 0


def test_nothing_is_overruled_where_undo_is_off():
    match = after(SINGLE, bases="3")
    match.allows_undo = False
    with pytest.raises(IllegalError):
        rule(match, rescore)


@pytest.mark.parametrize("count", [4, pytest.param(100, marks=pytest.mark.slow)])
def test_chadwick_agrees_with_games_that_are_full_of_overrules(count, tmp_path):
    setup, games = real_setup(), []
    for seed in range(count):
        random, match = Random(seed), Match(replace(setup, seed=seed), (True, True))
        while not match.game.over:
            random_move(match, random)
            if match.can_overrule and random.random() < 0.3:
                random_overrule(match, random)
        audit(match.game)
        assert game_text(match.game, {}).count("(Overruled:") > 5
        games.append(match.game)
    chadwick.export(games, tmp_path)
    assert chadwick.disagreements(games, tmp_path) == []
