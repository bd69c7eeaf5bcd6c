"""Tire and 2 Wind, for a pitcher rated 15 and 27."""

import pytest

from engine.baseball import changes
from engine.report.commentary import commentary
from engine.storage.game_file import GameFile
from tests.rulebooks.si.table import ANY, BOOK, Table, load_dice, rate
from tests.table import STRIKEOUT, man


def tired(bases=""):
    table = Table(bases, fatigue="on")
    table.roll(14, ANY, ANY)
    return table


def next_inning(table):
    table.go_to(table.game.inning + 1)
    return table


@pytest.mark.parametrize(("number", "form"), [(10, "tired"), (14, "tired"), (15, "fresh")])
def test_he_tires_under_his_rating(number, form):
    assert Table(fatigue="on").roll(number, ANY, ANY) == f"strikeout form={form} Bx1(2)"


def test_he_throws_once_an_inning():
    table = tired()
    assert table.roll(ANY, ANY) == STRIKEOUT
    assert table.dice.asked == ["pitch", "swing"]


@pytest.mark.parametrize(
    ("code", "swing", "event"),
    [
        ("G", "2", "double"),
        ("F", "BB", "walk"),
        ("SO", "2", "double"),
        ("SO", "BB", "strikeout"),
        ("(HR)", "HR", "single"),
    ],
)
def test_a_tired_pitchers_column(code, swing, event):
    assert tired("2").pitches(code).bats(swing).roll(ANY, ANY).split()[0] == event


def test_he_is_tired_for_the_very_batter_that_he_threw_before():
    table = Table(fatigue="on").pitches("G").bats("BB")
    assert table.roll(14, ANY, ANY) == "walk form=tired B-1"


@pytest.mark.parametrize(("number", "form"), [(26, "fresh"), (27, "tired")])
def test_he_gets_a_second_wind_under_his_rating(number, form):
    table = next_inning(tired())
    assert table.roll(number, ANY, ANY) == f"strikeout form={form} Bx1(2)"
    assert table.dice.asked[0] == "2_wind"
    next_inning(table).roll(ANY, ANY, ANY)
    assert table.dice.asked[0] == {"fresh": "tire", "tired": "2_wind"}[form]


def test_a_strict_reliever_never_recovers():
    table = next_inning(tired())
    rate(table.pitcher, second_wind=0)
    assert table.roll(ANY, ANY) == "strikeout form=tired Bx1(2)"


def test_a_reliever_throws_in_the_middle_of_an_inning():
    table = tired()
    table.game.add(changes.relieve(table.home, man(table.home, "Relief1")))
    assert table.roll(15, ANY, ANY) == "strikeout form=fresh Bx1(2)"


def test_undo_and_resume_know_that_he_is_tired(monkeypatch, tmp_path):
    load_dice(monkeypatch, 14, *[ANY] * 4)
    match = Table(fatigue="on").match()
    match.proceed()
    GameFile(tmp_path / "game.toml", match).save()
    resumed = GameFile.open(tmp_path / "game.toml").match
    resumed.proceed()
    assert [each.question for each in resumed.turns[-1].answers] == ["pitch", "swing"]
    resumed.undo()
    assert resumed.game.home.outing.tired
    resumed.undo()
    assert not resumed.game.home.outing.tired


def test_the_computer_has_less_patience_with_a_tired_pitcher():
    fresh = Table(fatigue="on")
    fresh.roll(15, ANY, ANY)
    matches = (fresh.match(), tired().match())
    before, after = (each.manager(each.game.home).bullpen.batters_left() for each in matches)
    assert after < before - 1


def test_the_card_in_play_and_the_commentary_show_it():
    table = tired().pitches("SO")
    _, pitching = BOOK.display.matchup(table.game)
    assert (pitching.title, pitching.boxes[5].text) == ("Tired", "K")
    first_sentence = commentary(table.game, {})[0].text.partition(". ")[0]
    assert "tiring" in first_sentence or "tire" in first_sentence
