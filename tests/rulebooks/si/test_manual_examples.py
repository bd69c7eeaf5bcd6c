"""The worked examples of the manual: its dice, its at-bat, and its two cards."""

from collections import Counter

import pytest

from engine.dice import BLACK_AND_WHITE, NUMBER_OF
from engine.errors import MalformedError
from engine.teams.entering import RAW, enter
from engine.teams.search import find_club, find_players
from tests.rulebooks.si.table import BOOK, Table, column, mark
from tests.table import STRIKEOUT

THROWS = range(1, BLACK_AND_WHITE.sides + 1)


def star(club, name):
    [team] = enter([find_club(club)], BOOK, BOOK.rules(), RAW)
    [player] = find_players(team, name)
    return player


def test_a_black_2_with_whites_of_3_and_4_is_27():
    throw = BLACK_AND_WHITE.read("2-3-4")
    assert NUMBER_OF[throw] == 27
    assert BLACK_AND_WHITE.faces(throw) == (("black", 2), ("white", 3), ("white", 4))


def test_the_thirties_come_half_the_time_34_and_35_most_and_19_least():
    ways = Counter(NUMBER_OF[throw] for throw in THROWS)
    units = (2, 3, 4, 5, 6, 6, 4, 3, 2, 1)
    assert ways == {10 * tens + n: tens * units[n] for tens in (1, 2, 3) for n in range(10)}


def test_every_throw_reads_back_with_the_same_faces():
    for throw in THROWS:
        again = BLACK_AND_WHITE.read(BLACK_AND_WHITE.write(throw))
        assert BLACK_AND_WHITE.faces(again) == BLACK_AND_WHITE.faces(throw)


@pytest.mark.parametrize("text", ["9", "40", "4-1-1", "2-5-5", "2-6-0", "", "two"])
def test_an_impossible_throw_is_refused(text):
    with pytest.raises(MalformedError, match="10 to 39"):
        BLACK_AND_WHITE.read(text)


@pytest.mark.parametrize(
    ("hand", "play"), [("R", STRIKEOUT), ("L", "home_run ball=deep_fly fielder=8 B-H")]
)
def test_browns_27_is_a_swing_and_ruths_31_depends_on_the_hand(hand, play):
    table = Table()
    table.pitcher.throws = hand
    mark(table.pitcher, pitching=column("G", n27="-"))
    mark(table.batter, vs_left=column("F", n31="HR"), vs_right=column("F", n31="SO"))
    assert table.roll("2-3-4", 31) == play


def test_three_finger_browns_card():
    brown = star("1900s decade", "mordecai brown")
    assert BOOK.band(brown) == ("Mordecai Brown  1906-1910  TR/BB", "green")
    ratings, *columns = BOOK.display.card_rows(brown)
    printed = {cell.label: cell.value for cell in ratings.cells}
    assert printed == {"$": "7", "Bunt": "A", "Run": "0", "P": "+1", "Tire": "15", "2 Wind": "27"}
    assert [each.title for each in columns] == ["Bat", "Pitch"]


def test_babe_ruths_card():
    ruth = star("1920s decade", "ruth")
    assert BOOK.band(ruth).color == "red"
    ratings, left, right, *_ = BOOK.display.card_rows(ruth)
    assert [cell.value for cell in ratings.cells[:3]] == ["14", "B", "2"]
    assert (left.title, right.title) == ("vs L", "vs R")
