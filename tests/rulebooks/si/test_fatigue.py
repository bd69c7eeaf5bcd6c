"""Tire and 2 Wind, for a pitcher rated 15 and 27."""

import dataclasses

import pytest

from engine.baseball import changes, substitution
from engine.baseball.log import Call
from engine.baseball.regulations import Regulations
from engine.manager.odds.win_expectancy import win_table
from engine.report.commentary import commentary
from engine.report.live import LiveReporter
from engine.report.win_impact import play_impacts
from engine.storage.game_file import GameFile
from tests.rulebooks.si.table import ANY, BOOK, Table, load_dice, rate
from tests.table import STRIKEOUT, man


def tired(bases=""):
    table = Table(bases, fatigue="on")
    table.roll(14, call=Call.FATIGUE_TEST)
    table.roll(ANY, ANY)
    return table


def next_inning(table):
    table.go_to(table.game.inning + 1)
    return table


@pytest.mark.parametrize(("number", "form"), [(10, "tired"), (14, "tired"), (15, "fresh")])
def test_he_tires_under_his_rating(number, form):
    assert Table(fatigue="on").roll(number, call=Call.FATIGUE_TEST) == f"no_play form={form}"


def test_the_throw_is_not_among_a_managers_choices():
    table = Table(fatigue="on")
    assert table.rules.forced_call(table.game) is Call.FATIGUE_TEST
    assert table.rules.calls(table.game) == [Call.SWING, Call.INTENTIONAL_WALK]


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


def test_a_play_of_format_1_that_began_with_the_throw_still_ends():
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
    assert table.rules.forced_call(table.game) is None
    assert table.pitches("G").bats("BB").roll(ANY, ANY) == "walk B-1"


def test_the_throw_comes_before_any_call_and_a_tired_pitcher_can_be_relieved(monkeypatch):
    load_dice(monkeypatch, 14, 15)
    table = Table(inning=2, fatigue="on")
    match, reliever = table.match(), man(table.home, "Relief1")
    assert match.calls() == []
    match.proceed()
    game = match.game
    assert game.home.outing.tired
    assert (game.outs, game.home.outing.faced) == (0, 3)
    assert Call.INTENTIONAL_WALK in match.calls()

    match.change(changes.relieve(game.home, reliever))
    assert match.calls() == []
    match.proceed()
    assert (game.home.outing.player, game.home.outing.tired) == (reliever, False)
    assert [answer.question for answer in match.turns[-1].answers] == ["tire"]


def test_the_throw_does_not_commit_a_reliever_to_three_batters():
    table = Table("1", outs=2, fatigue="on", regulations=Regulations(three_batter_minimum=True))
    table.game.add(changes.relieve(table.home, man(table.home, "Relief1")))
    next_inning(table).roll(14, call=Call.FATIGUE_TEST)
    assert substitution.may_relieve(table.game, table.home)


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
    def changes_after(number):
        table = Table(inning=8, score=(3, 3), fatigue="on")
        table.roll(number, call=Call.FATIGUE_TEST)
        setups = (dataclasses.replace(table.setup, seed=seed) for seed in range(300))
        return sum(each.managers(table.game)[True].bullpen.is_done() for each in setups)

    assert changes_after(14) > 1.5 * changes_after(15) > 0


def test_the_card_in_play_and_the_commentary_show_it():
    table = tired().pitches("SO")
    _, pitching = BOOK.display.matchup(table.game)
    assert (pitching.title, pitching.boxes[5].text) == ("Tired", "K")
    first_sentence = commentary(table.game, {})[0].text.partition(". ")[0]
    assert "tiring" in first_sentence or "tire" in first_sentence


def test_the_throw_is_not_a_play_in_the_list_of_saves(tmp_path):
    path = tmp_path / "game.toml"
    GameFile(path, tired().match()).save()
    assert "\nplays = 1\n" in path.read_text(encoding="utf-8")
    assert len(GameFile.open(path).match.turns) == 2


@pytest.mark.slow
def test_the_throw_is_not_a_point_on_the_win_graph():
    table = tired()
    early, late = LiveReporter(table.match()), LiveReporter(table.match())
    late.report()
    for reporter in (early, late):
        reporter.use_win_table(win_table(table.rules, table.game))
    [strikeout] = play_impacts(table.rules, table.game)
    assert strikeout.place == 1
    assert early.report().win_chances == [strikeout.before, strikeout.after]
    assert late.report().win_chances == [strikeout.before, strikeout.after]
