"""Cards in the manual's notation, and the options that shape them."""

import pytest

from engine.dice import POINTS, read_point, write_check, write_point
from engine.errors import MalformedError
from engine.rulebooks.ttt.cards import with_no_blanks
from engine.rulebooks.ttt.notation import read_check
from tests.clubs import real_setup
from tests.table import BOOK, PLAIN_CARD, Table, rate


def test_every_rating_reads_back():
    assert all(read_point(write_point(point)) == point for point in range(POINTS + 1))
    assert all(read_check(write_check(check)) == check for check in range(401))


@pytest.mark.parametrize("text", ["7-1-1", "1-1", "1-1-1:0", "1-1-1:21", ""])
def test_a_bad_reading_is_refused(text):
    with pytest.raises(MalformedError, match="not a dice reading"):
        read_point(text)


@pytest.mark.parametrize("text", ["21", "11(0)", "11(21)", "0(5)", "x"])
def test_a_bad_check_is_refused(text):
    with pytest.raises(MalformedError, match="not a check"):
        read_check(text)


def test_real_cards_read_back():
    setup = real_setup("2004-SFN", "1877-LS1")
    for team in (setup.away.team, setup.home.team):
        written = BOOK.notation.write_team_card(team.card)
        assert BOOK.notation.write_team_card(BOOK.notation.read_team_card(written)) == written
        for player in team.players:
            assert BOOK.notation.read_card(BOOK.notation.write_card(player.card)) == player.card


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"batting": "BB -- HR 2-1-1 T 1-1-1 D -- S -- K 0"}, "T 1-1-1 ends before"),
        ({"pitching": "BB 20 HR 20 D 20 K 0"}, "pitching line has no S rating"),
        ({"errors": "XX 5-1-1"}, "'XX' is not a position"),
        ({"errors": "SS 1-2-3"}, "starts at 5-1-1:1"),
        ({"mound": "BK one WP 0 PO 0 POE 0"}, "'one' is not a whole number"),
        ({"batting_vs_lefty": PLAIN_CARD["batting"]}, "no line 'batting_vs_lefty'"),
    ],
)
def test_a_mistake_on_a_card_is_named(line, message):
    with pytest.raises(MalformedError, match=message):
        BOOK.notation.read_card(PLAIN_CARD | line)


def test_a_blank_range_borrows_one_number_and_leaves_the_next_where_it_ended():
    batter = Table().batter
    rate(batter, batting="HR 1-3-2:14 D 2-1-5:4 S 3-2-1")
    written = BOOK.notation.write_card(with_no_blanks(batter.card, 1))
    assert "HR 1-3-2:14 T 1-3-2:15 D 2-1-5:4 S 3-2-1" in written["batting"]


def batting_lines(club="1927-NYA", **options):
    return [player.card.batting for player in real_setup(club, club, **options).away.team.players]


def test_the_blank_ranges_option():
    assert all(
        0 < line.homer < line.triple < line.double
        for lines in batting_lines(blank_ranges="borrow")
        for line in lines
    )


def test_the_split_options():
    def varies(**options):
        cards = batting_lines(**options)
        return any(a != b for a, b, _, _ in cards), any(a != c for a, _, c, _ in cards)

    assert varies() == (True, True)
    assert varies(left_right="off") == (False, True)
    assert varies(home_road="off") == (True, False)


def test_the_plus_option():
    def pluses(option):
        cards = batting_lines("2004-SFN", plus=option)
        return sum(line.walk_plus + line.power_plus for lines in cards for line in lines)

    assert pluses("on") > pluses("off") == 0


def test_cards_for_3d6_are_dealt_in_whole_lines():
    assert all(line.single % 20 == 0 for lines in batting_lines(dice="3d6") for line in lines)


@pytest.mark.parametrize(
    ("options", "message"), [({"dise": "3d6"}, "no option 'dise'"), ({"dice": "2d6"}, "3d6")]
)
def test_an_unknown_option_is_refused(options, message):
    with pytest.raises(MalformedError, match=message):
        BOOK.rules(options)
