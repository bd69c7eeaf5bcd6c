"""Steals, bunts and squeezes; and every side chart's ways, as players' own charts have them."""

import pytest

from engine.baseball.log import Call
from engine.errors import MalformedError
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.si.boxes import ways_of
from tests.rulebooks.si.table import BOOK, Table, rate

RULES = BOOK.rules()
BUNT = "ball=bunt fielder=1"
WILD_THROW = "steal error=2 3-H+1 1-3stealing+1"
BUNTS = "sacrifice single all_safe error force popped double_play fouls missed"


def ways(chart, column, *results):
    return ways_of(RULES.charts.column(chart, column)[1:], *results)


@pytest.mark.parametrize(
    ("chart", "column", "not_out"),
    [
        ("si_steals", "second", [82, 109, 153, 154, 166, 178]),
        ("si_steals", "third", [73, 99, 126, 145, 160, 166]),
        ("si_steals", "home", [11, 22, 41, 60, 75, 86]),
        ("si_decision", "run", [65, 100, 136, 158, 179, 194]),
    ],
)
def test_ways_to_be_safe_by_running_rating(chart, column, not_out):
    outs = ("caught_stealing", "picked_off", "runner_out")
    assert [216 - ways(chart, f"{column}_{run}", *outs) for run in range(6)] == not_out


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        ("sacrifice_A", [118, 6, 10, 15, 24, 12, 4, 27, 0]),
        ("sacrifice_B", [69, 5, 8, 12, 41, 21, 6, 54, 0]),
        ("squeeze_A", [70, 11, 6, 18, 15, 15, 0, 36, 45]),
        ("squeeze_B", [43, 7, 3, 9, 18, 18, 0, 51, 67]),
    ],
)
def test_ways_on_a_bunt(column, expected):
    assert [ways("si_bunts", column, f"bunt_{each}") for each in BUNTS.split()] == expected


def test_ways_on_the_yellow_x():
    results = ("wild_pitch", "passed_ball", "balk", "hit_batter", "injury")
    assert [ways("si_yellow_x", "result", each) for each in results] == [85, 39, 18, 36, 38]


def test_the_defense_chart_rises_in_24_steps_and_breaks_even_at_55():
    columns = [RULES.defense_chart.column(total) for total in range(130)]
    superb = [ways_of(each, "superb_play") for each in columns]
    assert (superb[9], superb[10], superb[55], superb[109], superb[129]) == (2, 3, 14, 26, 26)
    assert superb == sorted(superb)
    assert set(superb) == set(range(2, 27))
    assert [ways_of(each, "bonehead_play") for each in columns] == [28 - n for n in superb]


@pytest.mark.parametrize(
    ("bases", "call", "column", "result", "play"),
    [
        ("1", Call.STEAL_SECOND, "second", "stolen", "steal 1-2stealing"),
        ("1", Call.STEAL_SECOND, "second", "caught_stealing", "steal 1x2(24)stealing"),
        ("1", Call.STEAL_SECOND, "second", "picked_off", "pickoff fielder=1 1x1(13)picked_off"),
        ("13", Call.STEAL_SECOND, "second", "steal_balk", "balk 3-H 1-2"),
        ("13", Call.STEAL_SECOND, "second", "stolen_with_error", WILD_THROW),
        ("2", Call.STEAL_THIRD, "third", "caught_stealing", "steal 2x3(25)stealing"),
        ("3", Call.STEAL_HOME, "home", "stolen", "steal 3-Hstealing"),
        ("12", Call.DOUBLE_STEAL, "third", "stolen", "steal 2-3stealing 1-2stealing"),
    ],
)
def test_a_steal(bases, call, column, result, play):
    table = Table(bases)
    assert table.roll(table.number("si_steals", f"{column}_2", result), call=call) == play


@pytest.mark.parametrize(
    ("bases", "result", "play"),
    [
        ("12", "sacrifice", f"sacrifice {BUNT} 2-3 1-2 Bx1(13)"),
        ("1", "single", f"single {BUNT} 1-2 B-1"),
        ("1", "all_safe", f"sacrifice {BUNT} 1-2 B-1"),
        ("1", "error", f"sacrifice {BUNT} error=1 spared=B 1-2 B-1+1"),
        ("1", "force", f"out {BUNT} 1x2(16)forced B-1"),
        ("1", "double_play", f"out {BUNT} 1x2(16)forced Bx1(63)"),
        ("1", "popped", "out ball=bunt_pop fielder=1 Bx1(1)"),
        ("3", "sacrifice", f"sacrifice {BUNT} 3-H Bx1(13)"),
        ("3", "force", f"out {BUNT} 3xH(12) B-1"),
        ("3", "popped", "out ball=bunt_pop fielder=1 Bx1(1) 3x3(15)doubled_off"),
    ],
)
@pytest.mark.parametrize("grade", "AB")
def test_a_bunt(bases, result, play, grade):
    table = Table(bases)
    rate(table.batter, bunt=grade)
    kind, call = ("squeeze", Call.SQUEEZE) if bases == "3" else ("sacrifice", Call.BUNT)
    number = table.number("si_bunts", f"{kind}_{grade}", f"bunt_{result}")
    assert table.roll(number, call=call) == play


def test_two_fouls_and_two_more_strike_him_out():
    table = Table("1")
    fouls = table.number("si_bunts", "sacrifice_A", "bunt_fouls")
    assert table.roll(fouls, call=Call.BUNT) == "foul ball=bunt"
    assert table.roll(fouls, call=Call.BUNT) == "strikeout ball=bunt Bx1(2)"


def test_on_a_missed_squeeze_the_runner_must_steal_home():
    table = Table("3")
    missed = table.number("si_bunts", "squeeze_A", "bunt_missed")
    caught = table.number("si_steals", "home_2", "caught_stealing")
    assert table.roll(missed, caught, call=Call.SQUEEZE) == "steal 3xH(2)stealing"


def test_there_is_no_hit_and_run_and_no_infield_in():
    table = Table("13")
    assert not {Call.HIT_AND_RUN, Call.GREEN_LIGHT} & set(table.rules.calls(table.game))
    assert table.match().orders() == []


def test_no_other_game_has_a_chart_of_the_same_name():
    others = {
        name
        for book in RULEBOOKS.values()
        if book is not BOOK
        for name in book.rules().charts.charts
    }
    assert others
    assert others.isdisjoint(RULES.charts.charts)


def test_a_players_own_chart_is_played():
    text = '[columns.second_2]\ndie = "10-39"\n"10 to 39" = "stolen"'
    table = Table("1", charts={"si_steals": Source(text, "mine")})
    out = Table().number("si_steals", "second_2", "caught_stealing")
    assert table.roll(out, call=Call.STEAL_SECOND) == "steal 1-2stealing"


@pytest.mark.parametrize(
    ("chart", "text", "message"),
    [
        ("si_yellow_x", '[columns.result]\ndie = "10-39"\n"10 to 38" = "balk"', "covers 39"),
        ("si_yellow_x", '[columns.result]\ndie = "10-39"\n"1 to 39" = "balk"', "10 to 39, not"),
        ("si_injuries", '[columns.length]\ndie = "10-39"\n"10 to 39" = "SS"', "cannot have 'SS'"),
        ("si_defense", "[numbers]\nbest_sum = 9", "worst_sum below best_sum"),
    ],
)
def test_a_chart_that_cannot_be_played_is_refused(chart, text, message):
    with pytest.raises(MalformedError, match=message):
        BOOK.rules({}, {chart: Source(text, "mine")})
