"""The dice go on from a place in a real game."""

import shutil
from dataclasses import replace

import pytest

from engine.errors import IllegalError, TttError
from engine.history.games import open_game
from engine.history.starts import read_start
from engine.history.stepping import Stepper
from engine.match.match import Match
from engine.report.endings import both_endings
from engine.report.record_book.entries import game_entries
from engine.report.scorecard import scorecards
from engine.rulebooks.registry import rulebook
from engine.setup.takeovers import setup_from
from engine.storage import moment_records
from engine.storage.game_file import GameFile
from engine.storage.saves import new_save
from engine.storage.settings import Settings
from rosters import imports
from tests.audit import audit
from tests.history.games import GAME

pytestmark = pytest.mark.usefixtures("comeback")

HOSTS = (False, True)


def setup_at(place, game="ttt", seed=1):
    settings = Settings(game=game)
    return setup_from(read_start(f"{GAME}:{place}"), settings, settings.rules(rulebook(game)), seed)


def finished(setup, humans=HOSTS):
    match = Match(setup, humans)
    match.simulate(to_the_end=True)
    return match


def test_it_begins_with_the_real_score_runners_lineups_and_workload():
    game = Match(setup_at("b9+3"), (True, True)).game
    assert (game.inning, game.outs, game.away.runs, game.home.runs) == (9, 1, 2, 0)
    on_base = {base: game.runner(base).player.short_name for base in game.runners}
    assert on_base == {3: "Grabowski", 2: "Combs"}
    assert [(x.player.short_name, x.faced) for x in game.away.outings] == [
        ("Grove", 25),
        ("Quinn", 3),
    ]
    assert "Hoyt" not in {each.short_name for each in game.home.reserves}


@pytest.mark.slow
def test_those_who_really_came_in_later_are_on_the_bench():
    game = setup_at("t5").new_game()
    assert "Quinn" in {each.short_name for each in game.away.reserves}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ttt", "ei", "si"])
def test_it_saves_and_resumes_even_when_its_season_is_gone(game):
    setup = setup_at("t8", game)
    file = new_save(Match(setup, HOSTS))
    file.match.autoplay()
    file.save()
    shutil.rmtree(imports.folder())
    resumed = GameFile.open(file.path).match
    for match in (file.match, resumed):
        match.simulate(to_the_end=True)
    audit(resumed.game)
    assert both_endings(resumed).real.story == both_endings(file.match).real.story
    assert resumed.turns == file.match.turns


@pytest.mark.slow
def test_a_save_whose_real_game_is_cut_short_is_refused():
    file = new_save(Match(setup_at("t8"), HOSTS))
    file.save()
    lines = file.path.read_text(encoding="utf-8").splitlines(keepends=True)
    file.path.write_text("".join(each for each in lines if "is_last" not in each), encoding="utf-8")
    with pytest.raises(TttError, match="no ending"):
        GameFile.open(file.path)


def test_history_cannot_be_undone_or_overruled():
    match = Match(setup_at("b9"), (True, True))
    real = list(match.game.log)
    match.autoplay()
    with pytest.raises(IllegalError):
        match.overrule(0, real[0])
    while match.can_undo:
        match.undo()
    assert match.game.log == real


@pytest.mark.slow
def test_the_scorecard_marks_where_history_ended_and_the_wrap_up_has_both_endings():
    match = finished(setup_at("b9"))
    hosts = scorecards(match.game)[1]
    marked = [x.inning for x in hosts.columns for box in x.boxes.values() if box.follows_history]
    assert marked == [9]
    endings = both_endings(match)
    assert "walk-off" in endings.real.story
    assert (endings.verdict == "You changed history") == (not match.game.winner.home)


def test_stepping_stops_before_and_after_a_substitution():
    stepper = Stepper(open_game(GAME))
    stepper.skip_to_end(True)
    assert (stepper.game().over, stepper.step(True)) == (True, False)
    stepper.skip_half(False)
    assert str(stepper.start) == f"{GAME}:b9"
    assert stepper.game().fielding.outing.player.short_name == "Quinn"
    stepper.step(False)
    assert stepper.game().fielding.outing.player.short_name == "Grove"


def test_it_sets_no_records_since_history_played_part_of_it():
    entries = game_entries(finished(setup_at("b9")))
    assert (entries.marks, entries.managed) == ([], [])


def famous(seed):
    setup = setup_at("b9", seed=seed)
    return replace(setup, takeover=setup.takeover._replace(moment="key"))


@pytest.mark.slow
def test_a_moment_counts_once_a_game_and_only_with_one_side_managed():
    matches = [finished(famous(1)), finished(famous(2))]
    for match in (*matches, matches[0], finished(famous(3), (True, True)), Match(famous(4), HOSTS)):
        new_save(match).save()
    wins = sum(each.game.winner.home for each in matches)
    assert moment_records.record_of(moment_records.load_attempts()["key"], True) == (wins, 2 - wins)


@pytest.mark.slow
def test_a_damaged_record_is_kept_aside(data_dir):
    moment_records.records_path().write_text("not [ toml")
    new_save(finished(famous(1))).save()
    assert len(moment_records.load_attempts()["key"]) == 1
    assert [each.read_text(encoding="utf-8") for each in data_dir.glob("moments-*")] == [
        "not [ toml"
    ]
