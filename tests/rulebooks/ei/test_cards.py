"""The rating formulas, real players' cards, and cards in writing."""

import pytest

from engine.errors import MalformedError
from engine.rulebooks.charts import Source
from engine.rulebooks.ei import formulas, notation
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.three_dice.rules import CHART_PATHS
from engine.teams.entering import enter
from rosters import bundle
from tests.rulebooks.ei.table import BOOK, PLAIN_CARD, RUTH, Table


def dealt(*clubs, era="midpoint", **options):
    return enter([bundle.clubs()[each] for each in clubs], BOOK, BOOK.rules(options), era)[0]


def card(team, player):
    return BOOK.notation.write_card(next(each for each in team.players if each.id == player).card)


@pytest.mark.parametrize(("bats", "right", "left"), [("L", 55, 49), ("R", 53, 59), ("B", 54, 54)])
def test_a_250_hitter_against_each_hand(bats, right, left):
    assert [hits[3] for hits in formulas.hitting(0.25, 0, 0, 0, bats)] == [right, left]


@pytest.mark.parametrize(
    ("rate", "walks", "strikeouts"),
    [
        (0.049, "MW", "MK"),
        (0.05, "--", "MK"),
        (0.099, "--", "MK"),
        (0.1, "--", "--"),
        (0.199, "--", "--"),
        (0.2, "PW", "PK"),
    ],
)
def test_the_edges_of_the_marks(rate, walks, strikeouts):
    assert (formulas.walk_mark(rate), formulas.strikeout_mark(rate)) == (walks, strikeouts)


def test_the_walk_range_stops_at_1_6_6():
    assert formulas.walk_lines(outs=30, hits=10, walks=40) == 36


@pytest.mark.parametrize(
    ("low", "high", "lines"),
    [(0, 1.99, 22), (2, 2.99, 19), (3, 3.99, 18), (4, 4.99, 16), (5, 5.99, 16), (6, 12, 15)],
)
def test_one_double_play_a_game_by_the_staffs_era(low, high, lines):
    for era in (low, high):
        assert formulas.team_card(era, 1, 1).double_plays == 72 + lines


def test_gibson_in_1968():
    """304.2 innings, 198 hits, 62 walks and 268 strikeouts give 10 lines and 52."""
    assert card(dealt("1968-SLN"), "gibsobo01")["pitching"].startswith("BB 1-2-4 K 5-4-3")


def test_the_1927_yankees_defense():
    """An ERA of 3.20, 123 double plays in 155 games and a .969 average give 14 lines and 7."""
    assert BOOK.notation.write_team_card(dealt("1927-NYA").card) == {"defense": "DP 3-3-2 E 3-6-2"}


@pytest.mark.parametrize(
    ("club", "player", "marks"),
    [("1941-BOS", "willite01", "PW MK"), ("1979-CHN", "kingmda01", "PK")],
)
def test_real_marks(club, player, marks):
    assert card(dealt(club), player)["batting"].split()[4:] == marks.split()


@pytest.mark.parametrize(
    ("clubs", "settings", "lines"),
    [
        (["1927-NYA", "1927-PHA"], {}, -10),
        (["1927-NYA", "1961-NYA"], {}, -5),
        (["1927-NYA", "1961-NYA"], {"era": "raw"}, -10),
        (["1927-NYA", "1961-NYA"], {"era": "1927-AL"}, -5),
        (["1927-NYA", "1961-NYA"], {"era_norm": "league"}, -10),
        (["1927-NYA", "1927-PHA"], {"era_norm": "chart"}, -5),
    ],
)
def test_an_era_is_rebased_only_within_a_league(clubs, settings, lines):
    """Hoyt's 2.63, in a league of 4.14, is 1.83 in one of 3.34."""
    assert card(dealt(*clubs, **settings), "hoytwa01")["pitching"].endswith(f"ERA {lines}")


def test_by_a_setting_a_part_timer_has_one_line():
    two, one = dealt("1927-NYA"), dealt("1927-NYA", platoon_specialists="one_line")
    assert "/" in card(two, "paschbe01")["batting"]
    assert "/" not in card(one, "paschbe01")["batting"]
    assert card(one, "ruthba01")["batting"] == RUTH


def test_one_scoreless_inning_does_not_make_an_ace():
    team = dealt("1927-NYA")
    assert max(each.card.batting.hits[0][3] for each in team.players) <= 82  # Gehrig's .373.
    brief = [each for each in dealt("2019-NYA").players if 0 < each.real.outs <= 6]
    assert any(not each.real.earned_runs for each in brief)
    assert all(each.card.pitching.era > 0 for each in brief)


@pytest.mark.parametrize("club", ["1884-WIL", "1927-NYA", "2019-NYA"])
def test_every_card_reads_back(club):
    team = dealt(club)
    assert BOOK.notation.read_team_card(BOOK.notation.write_team_card(team.card)) == team.card
    for player in team.players:
        assert BOOK.notation.read_card(BOOK.notation.write_card(player.card)) == player.card


def test_a_line_as_people_type_it():
    typed = BOOK.notation.read_card(PLAIN_CARD | {"batting": " 146 153  213 266 / 316 pk Pw"})
    assert notation.write_card(typed)["batting"] == f"{RUTH} PW PK"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ({"batting": "1-4-6 1-5-3 2-1-3"}, "not a batting line"),
        ({"batting": f"{RUTH} PW MW"}, "not a batting line"),
        ({"batting": f"{RUTH} XK"}, "not a batting line"),
        ({"batting": "1-4-7 1-5-3 2-1-3 2-6-6"}, "not a dice reading"),
        ({"batting": "1-4-6:3 1-5-3 2-1-3 2-6-6"}, "has a d20"),
        ({"batting": "1-4-6 1-3-3 2-1-3 2-6-6"}, "1-3-3 is too low"),
        ({"batting": "1-4-6 1-5-3 2-1-3 1-6-6"}, "end before"),
        ({"pitching": "BB 2-1-1 K -- ERA 0"}, "stops at 1-6-6"),
        ({"pitching": "BB -- K -- ERA 16"}, "15 lines at most"),
        ({"pitching": "BB -- ERA 0"}, "no K rating"),
        ({"running": "SUP"}, "no line 'running'"),
    ],
)
def test_a_mistake_on_a_card_is_named(lines, message):
    with pytest.raises(MalformedError, match=message):
        BOOK.notation.read_card(PLAIN_CARD | lines)


def test_the_matchup_shows_the_line_against_this_pitcher():
    table = Table().bats(f"{RUTH} PK", "L").pitches("BB 1-3-1 K 6-2-1 ERA -3", "L")
    batting, pitching = (
        [cell.value for cell in row.cells] for row in BOOK.display.matchup(table.game)
    )
    assert batting == ["1-4-6", "1-5-3", "2-1-3", "2-6-6", "PK"]
    assert pitching == ["1-3-1", "6-2-1", "-3"]


def test_its_own_charts_share_no_name_with_another_games():
    def names(book):
        return {path.rpartition("/")[2] for path in book.chart_paths if path not in CHART_PATHS}

    assert not any(names(BOOK) & names(other) for other in RULEBOOKS.values() if other is not BOOK)


def test_a_players_era_chart_is_checked():
    with pytest.raises(MalformedError, match="a band of 1 or more"):
        BOOK.rules({}, {"ei_era": Source("[numbers]\nband = 0", "mine.toml")})
