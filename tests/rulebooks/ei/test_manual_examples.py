"""Every worked example in the manual."""

import pytest

from engine.dice import write_line
from engine.rulebooks.ei import formulas, notation
from engine.rulebooks.ei.book import master_chart
from engine.teams.entering import enter
from rosters import bundle
from tests.rulebooks.ei.table import BOOK, ERROR, NO_HITS, RUTH, Table
from tests.table import QUIET


def test_ruths_card_comes_from_his_statistics():
    [yankees] = enter([bundle.clubs()["1927-NYA"]], BOOK, BOOK.rules())
    ruth = next(each for each in yankees.players if each.id == "ruthba01")
    assert BOOK.display.card_rows(ruth)[0].cells[0].value == RUTH


@pytest.mark.parametrize(
    ("first", "last", "hand", "event"),
    [
        ("1-1-1", "1-4-6", "R", "home_run"),
        ("1-5-1", "1-5-3", "R", "triple"),
        ("1-5-4", "2-1-3", "L", "double"),
        ("2-1-4", "2-6-6", "L", "single"),
        ("2-1-4", "3-1-6", "R", "single"),
        ("3-1-1", "6-6-6", "L", "out"),
        ("3-2-1", "6-6-6", "R", "out"),
    ],
)
def test_reading_ruths_card(first, last, hand, event):
    for roll in (first, last):
        assert Table().bats(RUTH, "L").pitches(hand=hand).event(QUIET, roll) == event


def test_25_homers_in_525_at_bats_run_to_1_2_4():
    (homer, *_), _ = formulas.hitting(0.3, 25 / 525, 0, 0, "B")
    assert write_line(homer) == "1-2-4"


@pytest.mark.parametrize(
    ("mark", "last_out", "first_strikeout"),
    [("", "6-1-6", "6-2-1"), ("PK", "5-4-6", "5-5-1"), ("MK", "6-3-6", "6-4-1")],
)
def test_a_strikeout_rating_of_6_2_1(mark, last_out, first_strikeout):
    def event(roll):
        return Table().bats(f"{NO_HITS} {mark}").pitches("K 6-2-1").event(QUIET, roll)

    assert event(last_out) == "out"
    assert event(first_strikeout) == event("6-6-6") == "strikeout"


@pytest.mark.parametrize(
    ("rating", "mark", "last_walk", "past"),
    [
        ("1-3-1", "", "1-3-1", "1-3-2"),
        ("1-3-1", "PW", "1-6-1", "1-6-2"),
        ("1-5-1", "MW", "1-3-1", "1-3-2"),  # Two white numbers, as the rating section has it.
        ("1-5-1", "PW", "1-6-6", "2-2-1"),
    ],
)
def test_the_batter_moves_a_walk_rating(rating, mark, last_walk, past):
    def table():
        return Table().bats(f"{NO_HITS} {mark}").pitches(f"BB {rating}")

    assert table().roll("1-1-1") == table().roll(last_walk) == "walk B-1"
    assert table().event(past, "1-1-1") == "out"


def test_an_era_of_3_50_and_1_1_double_plays_a_game_reach_3_4_1():
    assert notation.team_ratings(formulas.team_card(3.5, 1.1, 1))["DP"] == "3-4-1"


def test_a_fielding_average_of_982_reaches_3_5_5():
    assert notation.team_ratings(formulas.team_card(3.5, 1.1, 0.982))["E"] == "3-5-5"


def test_an_error_on_a_single_to_left_is_the_left_fielders():
    play = Table("3").bats(RUTH).roll(ERROR, "2-3-1")
    assert play == "single ball=liner fielder=7 error=7 3-H B-2+1"


@pytest.mark.parametrize(
    ("roll", "hand", "out"),
    [
        ("3-2-1", "R", "deep_fly fielder=7"),
        ("1-2-3", "L", "fly fielder=8"),
        ("3-6-6", "R", "deep_fly fielder=9"),
        ("4-2-1", "L", "pop fielder=4"),
        ("4-2-1", "R", "pop fielder=6"),
        ("4-2-2", "R", "foul_pop fielder=2"),
        ("4-3-3", "R", "liner fielder=3"),
        ("4-4-6", "R", "pop fielder=6"),
        ("4-5-1", "R", "grounder fielder=1"),
        ("6-6-6", "R", "grounder fielder=6"),
    ],
)
def test_the_zones_of_the_second_roll(roll, hand, out):
    assert Table().bats(NO_HITS, hand).roll(QUIET, roll).startswith(f"out ball={out}")


@pytest.mark.parametrize(
    ("grades", "reach"),
    [
        ({}, "3-3-5"),
        ({6: "SD"}, "3-4-1"),
        ({4: "SD"}, "3-4-1"),
        ({3: "SD", 5: "SD"}, "3-4-1"),
        ({4: "LD", 5: "LD", 8: "SD"}, "3-3-2"),
        (dict.fromkeys((3, 4, 5, 6), "SD"), "3-4-4"),  # The double plays end there.
    ],
)
def test_a_drafted_clubs_ranges(grades, reach):
    table = Table()
    for position, grade in grades.items():
        table.ranges(position, grade)
    card = BOOK.ratings.drafted_card({at: table.fielder(at) for at in range(1, 10)}, [])
    assert notation.team_ratings(card) == {"DP": reach, "E": "3-5-6"}


def test_the_master_chart():
    rows = master_chart()
    assert len(rows) == 36
    assert rows["1-1-1 to 1-1-6"] == ".005 .009 .014 .019 .023 .028"
    assert rows["6-6-1 to 6-6-6"].endswith(".995 1.000")
