"""The counted charts of the `life` ruleset. Real rates are Retrosheet's."""

from collections import Counter
from random import Random

import pytest

from engine.baseball.field import BATTER, CATCHER, FIRST, LEFT_FIELDER, SECOND, SHORTSTOP, THIRD
from engine.baseball.log import Call
from engine.baseball.play import Event
from engine.dice import FOUR_DICE, Dice
from engine.errors import MalformedError
from engine.rulebooks.charts import Source
from engine.rulebooks.eras import for_years
from tests.clubs import real_setup
from tests.table import BOOK, QUIET, Table, grade, rate

ERROR = "5-1-1:1"  # A 1st Roll within any error range.
# 2nd Rolls for a right-handed batter in 1986, which are read from the green die.
TO_SHORT, TO_THIRD, TO_SECOND = "4-3-3:20", "4-3-2:20", "4-5-1:20"
SHALLOW_TO_LEFT, DEEP_TO_RIGHT, POP_TO_SHORT = "3-1-5:20", "4-5-6:20", "3-6-4:5"
SINGLE_TO_RIGHT = "1-6-6"
COUNTED = ("batted_balls", "extra_bases", "productive_outs", "misplays")


def table_in(year=1986, *situation, **options):
    options = dict.fromkeys(COUNTED, "counted") | options
    table = Table(*situation, **options)
    table.home.team.year = year
    return table


def with_singles(table):
    rate(table.batter, batting="S 3-6-6")
    for base in table.game.runners:
        rate(table.runner(base), running="Extra 3-6-6 Safe 6-6-1")
    return table


class QuietDice(Dice):
    """Random, but for a 1st Roll that needs a triple to do anything."""

    first = FOUR_DICE.read("4-4-6")

    def throw(self, name, dice_set):
        return self.first if name == "first" else super().throw(name, dice_set)


def swings(table, count=4000):
    dice = QuietDice(Random(1).random)
    return [table.rules.play(table.game, Call.SWING, dice) for _ in range(count)]


def swings_by_both_hands(table):
    right_handed = swings(table, 3600)
    table.batter.bats = "L"
    return right_handed + swings(table, 2400)


def share(plays, test):
    return sum(map(test, plays)) / len(plays)


@pytest.mark.parametrize(
    ("year", "catcher", "shortstop"), [(1927, 0.033, 0.182), (1986, 0.015, 0.179)]
)
def test_outs_go_to_each_fielder_as_they_did(year, catcher, shortstop):
    fielders = Counter(play.fielder for play in swings_by_both_hands(table_in(year)))
    assert fielders[CATCHER] / 6000 == pytest.approx(catcher, abs=0.006)
    assert fielders[SHORTSTOP] / 6000 == pytest.approx(shortstop, abs=0.016)


@pytest.mark.parametrize(("bats", "right_side"), [("L", 0.669), ("R", 0.336)])
def test_a_batter_pulls_the_ball(bats, right_side):
    table = table_in()
    table.batter.bats = bats
    infield = [play for play in swings(table) if CATCHER < play.fielder < LEFT_FIELDER]
    assert share(infield, lambda play: play.fielder < 5) == pytest.approx(right_side, abs=0.03)


@pytest.mark.parametrize(
    ("year", "base", "outs", "real"),
    [(1986, SECOND, 0, 0.594), (1986, SECOND, 2, 0.903), (1986, FIRST, 1, 0.333),
     (1950, SECOND, 1, 0.729), (2019, SECOND, 1, 0.529)],
)  # fmt: skip
def test_runners_take_an_extra_base_on_a_single_as_they_did(year, base, outs, real):
    plays = swings(with_singles(table_in(year, str(base), outs)))
    singles = [x.move_from(base) for x in plays if x.hit_bases and x.fielder >= LEFT_FIELDER]
    taken = share(singles, lambda move: move.end == base + 2 and not move.out)
    assert taken == pytest.approx(real, abs=0.05)


@pytest.mark.parametrize(("base", "real"), [(THIRD, 0.495), (SECOND, 0.410)])
def test_runners_move_up_on_an_out_as_they_did(base, real):
    moves = [play.move_from(base) for play in swings_by_both_hands(table_in(1986, str(base)))]
    moved_up = share(moves, lambda move: bool(move and not move.out))
    assert moved_up == pytest.approx(real, abs=0.05)


def test_three_dice_throw_a_chart_die_only_where_a_row_is_split():
    assert table_in(dice="3d6").roll(QUIET, TO_SHORT) == "out ball=grounder fielder=6 Bx1(63)"
    assert table_in(dice="3d6").roll(QUIET, "4-1-2:1", 20) == "out ball=grounder fielder=5 Bx1(53)"


@pytest.mark.parametrize(
    ("second_roll", "ball", "outs"),
    [(TO_THIRD, "grounder", 2), (POP_TO_SHORT, "liner", 2), (SHALLOW_TO_LEFT, "fly", 1)],
)
def test_a_signalled_double_play_needs_a_ball_that_allows_it(second_roll, ball, outs):
    table = table_in(1986, "1")
    assert f"ball={ball} " in table.roll("3-6-1", second_roll)
    assert table.game.outs == outs


@pytest.mark.parametrize(
    ("bases", "throws", "left_on", "outs", "runs"),
    [
        ("3", (TO_SHORT, 1), [], 1, 1),
        ("3", (TO_SHORT, 13), [1], 1, 0),
        ("3", (TO_SHORT, 20), [3], 1, 0),
        ("23", (TO_SECOND, 1, 1), [3], 1, 1),
        ("23", (TO_SECOND, 20), [2, 3], 1, 0),
        ("13", (TO_THIRD, 20), [2, 3], 1, 0),
        ("123", (TO_THIRD, 20), [1, 2, 3], 1, 0),
        ("23", (DEEP_TO_RIGHT, 1), [3], 1, 1),
        ("23", (SHALLOW_TO_LEFT, 1), [2], 1, 1),
        ("3", (SHALLOW_TO_LEFT, 12), [], 2, 0),
    ],
)
def test_productive_outs(bases, throws, left_on, outs, runs):
    table = table_in(1986, bases)
    table.roll(QUIET, *throws)
    assert (sorted(table.game.runners), table.game.outs, table.away.runs) == (left_on, outs, runs)


def test_a_fast_runner_scores_where_a_slow_one_holds():
    for speed, runs in (("SUP", 1), ("SLO", 0)):
        table = table_in(1986, "3")
        grade(table.runner(THIRD), speed=speed)
        table.roll(QUIET, TO_SHORT, 11)
        assert table.away.runs == runs


def test_the_batter_follows_a_throw_or_is_caught_rounding_the_base():
    table = with_singles(table_in(1986, "2"))
    assert table.roll(QUIET, f"{SINGLE_TO_RIGHT}:11", "1-1-1").endswith("2-H B-2")
    table = with_singles(table_in())
    assert table.roll(QUIET, f"{SINGLE_TO_RIGHT}:11").endswith("B-1")
    table = with_singles(table_in())
    assert table.roll(QUIET, f"{SINGLE_TO_RIGHT}:13", 1).endswith("Bx2(96)")
    assert table.away.appearances[0].stats.hits == 1  # Rule 9.06(d).


def test_a_wild_throw_can_follow_the_out():
    table = table_in(1986, "1")
    rate(table.fielder(SHORTSTOP), errors="SS 5-1-6")
    table.roll(ERROR, TO_SHORT, 1)
    play = table.game.log[-1].play
    assert (play.event, play.error, list(table.game.runners)) == (Event.OUT, SHORTSTOP, [THIRD])


def test_a_wild_throw_at_a_runner_is_a_fielders_choice():
    table = table_in(1986, "1")
    rate(table.fielder(SHORTSTOP), errors="SS 5-1-6")
    table.roll(ERROR, "4-3-3:10", 15)
    play = table.game.log[-1].play
    assert (play.event, play.error, play.saved_by_error) == (Event.OUT, SHORTSTOP, FIRST)
    assert (sorted(table.game.runners), table.game.outs) == ([FIRST, SECOND], 0)


def test_it_is_no_fielders_choice_if_the_play_was_on_the_batter():
    table = table_in(1986, "1")
    rate(table.fielder(SHORTSTOP), errors="SS 5-1-6")
    assert table.roll(ERROR, TO_SHORT, 15).startswith("error")


@pytest.mark.parametrize(
    ("year", "bases", "outs", "is_routine"),
    [(1986, "", 0, True), (1986, "1", 2, True), (1986, "1", 1, False), (1884, "", 0, False)],
)
def test_a_ground_ball_may_be_routine_unless_the_fielder_is_hurried(year, bases, outs, is_routine):
    table = table_in(year, bases, outs)
    for position in range(1, LEFT_FIELDER):
        rate(table.fielder(position), errors="P 5-6-6 C 5-6-6 1B 5-6-6 2B 5-6-6 3B 5-6-6 SS 5-6-6")
    table.roll(ERROR, TO_SHORT, *(() if is_routine else (10,)))
    assert bool(table.game.log[-1].play.error) is not is_routine


def test_a_wilder_team_gives_more_bases_on_an_error():
    for team_range, base in (("5-1-6", FIRST), ("6-4-6", THIRD)):
        table = table_in(1884)
        rate(table.home.team, defense=f"E {team_range}")
        rate(table.fielder(SHORTSTOP), errors="SS 6-4-6")
        table.roll("6-4-6", TO_SHORT, 15)
        assert table.game.log[-1].play.move_from(BATTER).end == base


def test_a_routine_fly_is_never_dropped():
    table = table_in()
    rate(table.fielder(LEFT_FIELDER), errors="LF 5-6-6")
    assert table.roll(ERROR, SHALLOW_TO_LEFT) == "out ball=fly fielder=7 Bx1(7)"
    assert table.roll(ERROR, "3-1-5:1", 1).startswith("error")


def test_a_rating_over_20_has_a_second_row():
    table = table_in(1884, "1")
    rate(table.fielder(CATCHER), catching="PB 27")
    assert table.roll("6-6-1:7") == "passed_ball 1-2"
    assert table.roll("6-6-1:8", "4-6-6:20", 20).startswith("out")


def test_a_runner_who_leaves_early_is_still_caught_stealing():
    table = table_in(2019, "1")
    runner = table.game.runner(FIRST)
    assert table.roll(QUIET, "6-6-6:1", call=Call.STEAL_SECOND).startswith("pickoff")
    assert runner.stats.caught_stealing == 1  # Rule 9.07(h).


def test_the_kit_keeps_only_the_eras_in_play():
    outs = table_in().rules.charts.charts["outs"]
    assert list(for_years(outs, {1927}).columns) == [
        "right_handed_from_1920",
        "left_handed_from_1920",
    ]


@pytest.mark.parametrize("bases", ["", "1"])
def test_a_saved_chart_plays_on_with_its_own_rows_and_no_routine_grounders(bases):
    text = """origin = "counted"
        [columns.with_a_runner_left]
        die = "modified d20"
        "1 to 25" = "one_base_each"
        [numbers]
        for_a_wide_error_range_from_1874 = 0
        for_a_wide_error_range_from_1886 = 1"""
    table = table_in(1986, bases)
    table.rules = BOOK.rules({"ruleset": "life"}, {"misplays": Source(text, "the save")})
    rate(table.fielder(SHORTSTOP), errors="SS 5-1-6")
    assert table.roll(ERROR, TO_SHORT, 1).startswith("error")


def test_a_double_cannot_be_sent_to_an_infielder():
    text = '[columns.double_left_handed]\ndie = "green-white:d20"\n"1-1:1 to 6-6" = "hit_to_short"'
    with pytest.raises(MalformedError, match="cannot have 'hit_to_short'"):
        BOOK.rules({"ruleset": "life"}, {"hits": Source(text, "mine.toml", True)})


def test_gloveless_fielders_have_ranges_past_the_manuals():
    def widest(ruleset):
        team = real_setup("1873-BS1", "1873-PH1", ruleset=ruleset).away.team
        return max(end for player in team.players for end in player.card.errors.values())

    assert widest("standard") == FOUR_DICE.read("5-6-6") < widest("life")


@pytest.mark.parametrize(
    ("bases", "d20", "walks"), [("", 11, False), ("2", 11, True), ("1", 10, False)]
)
def test_a_pitcher_works_around_the_batter_only_with_first_base_open(bases, d20, walks):
    table = Table(bases, pitching_around="on")
    rate(table.batter, batting="BB 1-6-6")
    rate(table.pitcher, pitching="BB 10")
    throws = () if walks else ("4-2-2:1",)
    assert table.roll("1-1-1", d20, *throws).startswith("walk") == walks


@pytest.mark.parametrize(("lefty", "pulled"), [(False, "hit_to_left"), (True, "hit_to_right")])
def test_most_home_runs_are_pulled(lefty, pulled):
    column = table_in(1986).rules.column_for(4, lefty, 1986)
    assert column.count(pulled) > len(column) / 2
