"""What an older release saved or copied is still explained, and truly."""

import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.baseball.log import Call
from engine.baseball.play import FatigueResult
from engine.report.workings import workings
from engine.rulebooks.charts import Charts, Source
from engine.rulebooks.registry import rulebook
from engine.storage.custom_charts import paths_of
from tests.rulebooks.si import table as si
from tests.table import Table

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "game-format-1.toml"
OLD_CHARTS = tomllib.loads(FORMAT_1.read_text(encoding="utf-8"))["charts"]


def copied(text):
    return Source(text, "mine.toml", is_custom=True)


def test_an_old_copy_of_a_chart_is_not_in_the_players_own_words():
    assert "he misses the pitch, and the runner must steal" in OLD_CHARTS["hit_and_run"]
    paths = paths_of(rulebook("ttt"))
    charts = Charts(paths, {name: copied(text) for name, text in OLD_CHARTS.items()})
    assert charts.reworded == {}
    assert charts.readings["missed_pitch"] == Charts(paths).readings["missed_pitch"]
    assert charts.charts["hit_and_run"].about == Charts(paths).charts["hit_and_run"].about


def test_an_old_save_calls_the_rolls_what_the_screen_does():
    assert 'title = "First Roll"' in OLD_CHARTS["first_roll"]
    old = {name: Source(text, "game.toml") for name, text in OLD_CHARTS.items()}
    charts = Charts(paths_of(rulebook("ttt")), old).charts
    assert charts["first_roll"].title == "1st Roll"
    assert charts["second_roll"].title == "2nd Roll"


def test_words_that_he_changed_in_an_old_copy_are_kept():
    text = OLD_CHARTS["hit_and_run"].replace("he misses the pitch", "whiff")
    charts = Charts(["three_dice/hit_and_run"], {"hit_and_run": copied(text)})
    assert charts.reworded == {"missed_pitch": "whiff, and the runner must steal"}


@pytest.mark.parametrize(("figure", "is_explained"), [(0, True), (1, False)])
def test_a_reading_may_lack_its_figure_but_not_have_another(figure, is_explained):
    table = Table("1")
    match = table.match()
    match.use_real_dice(True)
    match.proceed()
    match.throw("4-3-1:1")
    match.use_real_dice(False)
    turn = match.turns[-1]
    first, *others = turn.answers
    assert [key for key, _ in first.readings] == ["past_double_play_range"]
    old = replace(first, readings=(("past_double_play_range", figure),))
    found = workings(table.rules, table.game, replace(turn, answers=(old, *others)))
    assert (found is not None) == is_explained


def test_a_play_may_say_again_that_the_pitcher_is_tired():
    table = si.Table(fatigue="on")
    table.roll(14, call=Call.FATIGUE_TEST)
    match = table.match()
    match.proceed()
    turn = match.turns[-1]
    old = replace(turn, play=replace(turn.play, form=FatigueResult.TIRED))
    assert workings(table.rules, table.game, old)
