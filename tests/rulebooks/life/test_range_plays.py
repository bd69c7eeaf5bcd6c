"""Range plays, as the chart sets them out."""

from collections import Counter
from random import Random

import pytest

from engine.baseball.field import CENTER_FIELDER, DEFENSE, SHORTSTOP
from engine.baseball.log import Call
from engine.dice import Dice
from engine.errors import MalformedError
from engine.rulebooks.charts import Source
from engine.scouting.rates import Rates
from engine.teams.entering import RAW, enter
from rosters import bundle
from tests.table import BOOK, QUIET, Table, rate

TO_SHORT, TO_CENTER = "2-1-6:5", "2-2-3:5"  # Singles, for a batter whose range has them.
GROUNDER_TO_SHORT, FLY_TO_CENTER, POP_TO_SHORT = "5-2-6:5", "3-4-3:5", "4-1-6:5"


def table_with(position, grade, **situation):
    table = Table(range_plays="on", **situation)
    table.glove(position, range=grade)
    rate(table.batter, batting="D 1-3-1 S 3-2-1")
    return table


@pytest.mark.parametrize(
    ("position", "grade", "throws", "play"),
    [
        (SHORTSTOP, "SD", (TO_SHORT, 7), "out ball=grounder fielder=6"),
        (SHORTSTOP, "SD", (TO_SHORT, 8), "single ball=grounder fielder=6"),
        (CENTER_FIELDER, "SD", (TO_CENTER, 1), "out ball=fly fielder=8"),
        (CENTER_FIELDER, "SD", (TO_CENTER, 2), "single ball=liner fielder=8"),
        (SHORTSTOP, "LD", (GROUNDER_TO_SHORT, 20), "single ball=grounder fielder=6"),
        (SHORTSTOP, "LD", (GROUNDER_TO_SHORT, 19), "out ball=grounder fielder=6"),
        (CENTER_FIELDER, "LD", (FLY_TO_CENTER, 20), "single ball=liner fielder=8"),
        (CENTER_FIELDER, "LD", (FLY_TO_CENTER, 19), "out ball=deep_fly fielder=8"),
        # None of these has a throw.
        (SHORTSTOP, "LD", (POP_TO_SHORT,), "out ball=pop fielder=6"),
        (SHORTSTOP, "--", (TO_SHORT,), "single ball=grounder fielder=6"),
        (SHORTSTOP, "SD", (GROUNDER_TO_SHORT,), "out ball=grounder fielder=6"),
        (CENTER_FIELDER, "SD", ("1-2-3:5",), "double ball=liner fielder=8"),
    ],
)
def test_a_d20_settles_a_range_play(position, grade, throws, play):
    assert table_with(position, grade).roll(QUIET, *throws).startswith(play)


def test_a_runner_plays_on_the_new_result():
    table = table_with(SHORTSTOP, "LD", bases="3", outs=2)
    assert "3-H" in table.roll(QUIET, GROUNDER_TO_SHORT, 20)
    table = table_with(CENTER_FIELDER, "SD", bases="3", outs=2)
    table.roll(QUIET, TO_CENTER, 1)
    assert (table.away.runs, table.game.batting) == (0, table.home)


def single_check(club, pitcher, choice):
    [team] = enter([bundle.clubs()[club]], BOOK, BOOK.rules({"range_plays": choice}), RAW)
    return next(each for each in team.players if each.id == pitcher).card.pitching[0].single


def test_a_pitchers_card_is_net_of_his_fielders():
    # Palmer had Robinson, Belanger, Johnson and Blair behind him.
    assert single_check("1970-BAL", "palmeji01", "on") > single_check(
        "1970-BAL", "palmeji01", "off"
    )


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["standard", "life"])
@pytest.mark.parametrize("grade", ["SD", "LD"])
def test_cards_allow_for_as_many_singles_as_the_dice_give(ruleset, grade):
    table, at_bats = Table(ruleset=ruleset, range_plays="on"), 40_000
    # A quarter of the 2nd Roll is singles, and a third of those were thrown as doubles.
    rate(table.batter, batting="D 1-3-6 S 2-3-6")
    rate(table.pitcher, pitching="D --")
    table.batter.bats = "B"
    for position in DEFENSE:
        table.glove(position, range=grade)
    dice, plays = Dice(Random(1).random), Counter()
    for number in range(at_bats):
        table.pitcher.throws = "RL"[number % 2]
        plays[bool(table.rules.play(table.game, Call.SWING, dice).hit_bases)] += 1
    spread = table.rules.ball_spread(Rates(0, 0, 0, 0, 0.25, 0), 2000)
    gloves = (table.fielder(position).glove_at[position] for position in DEFENSE)
    saved = sum(table.rules.singles_saved(glove, spread) for glove in gloves)
    assert abs(saved) > 0.015
    assert plays[True] / at_bats == pytest.approx(0.25 - saved, abs=0.007)


def test_a_chart_that_cannot_be_played_is_refused():
    chart = Source("[numbers]\nLD_infielder_misses_from = 0", "range_plays.toml", is_custom=True)
    with pytest.raises(MalformedError, match="LD_infielder_misses_from must be from 1 to 21"):
        BOOK.rules({"range_plays": "on"}, {"range_plays": chart})
