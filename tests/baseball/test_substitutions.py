"""Rules 5.10 and 5.11."""

import pytest

from engine.baseball import changes, substitution
from engine.baseball.field import POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import NOT_BATTING, Assignment, Change, Depth, Order
from engine.baseball.regulations import Regulations, regulations_of
from engine.errors import IllegalError
from tests.table import HOMER, STRIKEOUT, Table, man, plain_lineup, plain_team

WITH_DH = Regulations(designated_hitter=True)


def card(side):
    """The batting order, and a pitcher outside it, as "job" or "job:position"."""
    spots = ((each.player.short_name, POSITION_LABELS[each.position]) for each in side.playing)
    return " ".join(job if job == at else f"{job}:{at}" for job, at in spots)


def realign(table, double_switch=False, **jobs):
    side = table.game.fielding
    wanted = {POSITION_LABELS.index(at): man(side, job) for at, job in jobs.items()}
    table.game.add(changes.realign(side, wanted, double_switch))
    return card(side)


def pinch(table, job, base=0):
    table.game.add(changes.pinch(table.game, man(table.game.batting, job), base))


def test_a_pinch_hitter_bats_and_must_then_take_a_position():
    table = Table()
    pinch(table, "Bench1")
    table.play(HOMER)
    assert [each.stats.homers for each in table.away.appearances if each.slot == 0] == [0, 1]
    table.retire_side()
    with pytest.raises(IllegalError, match="Bench1 must take a position"):
        table.play(STRIKEOUT)
    assert realign(table) == "Bench1:CF 2B RF 1B LF 3B C SS P"


def test_a_pinch_runner_scores_the_run():
    table = Table("2")
    pinch(table, "Bench1", 2)
    table.play(f"{HOMER} 2-H")
    assert [each.stats.runs for each in table.away.appearances if each.slot == 0] == [0, 1]


def test_5_10d_after_a_pinch_hitter_a_new_pitcher_is_needed_and_nobody_returns():
    table = Table(inning=3, outs=2)
    pinch(table, "Bench1")
    table.play(STRIKEOUT)
    with pytest.raises(IllegalError, match="must take a position"):
        table.play(STRIKEOUT)
    with pytest.raises(IllegalError, match="out of the game"):
        realign(table, P="P")
    assert realign(table, P="Relief1").endswith("SS Relief1:P")
    assert [each.player.short_name for each in table.away.outings] == ["P", "Relief1"]


def test_fielders_trade_places_but_keep_their_turns():
    table = Table()
    table.game.add(changes.move_to(table.home, man(table.home, "LF"), 8))
    assert card(table.home) == "CF:LF 2B RF 1B LF:CF 3B C SS P"
    table.play("out ball=fly fielder=8 Bx1(8)")
    assert table.home.order[4].stats.putouts == 1


def test_a_double_switch():
    after = realign(Table(outs=1), True, P="Relief1", LF="Bench1")
    assert after == "CF 2B RF 1B Relief1:P 3B C SS Bench1:LF"


@pytest.mark.parametrize(("three", "batters"), [(False, 1), (True, 3)])
def test_5_10g_a_new_pitcher_faces_one_batter_or_three(three, batters):
    table = Table(inning=2, regulations=Regulations(three_batter_minimum=three))
    realign(table, P="Relief1")
    for _ in range(batters):
        with pytest.raises(IllegalError, match="Relief1 must face"):
            realign(table, P="Relief2")
        table.play(HOMER)
    assert realign(table, P="Relief2").endswith("Relief2:P")


def test_5_10g_the_end_of_an_inning_frees_him_unless_he_starts_the_next():
    table = Table(inning=2, outs=2, regulations=Regulations(three_batter_minimum=True))
    realign(table, P="Relief1")
    table.go_to(3)
    assert substitution.may_relieve(table.game, table.home)
    table.play(STRIKEOUT)
    assert not substitution.may_relieve(table.game, table.home)
    table.play(STRIKEOUT)
    assert substitution.may_relieve(table.game, table.home)


def test_5_10g_a_hurt_pitcher_may_leave_at_once_and_must():
    table = Table(regulations=Regulations(three_batter_minimum=True))
    table.play("out ball=grounder fielder=1 injury=fielder1:0 Bx1(13)")
    with pytest.raises(IllegalError, match="is hurt"):
        table.play(STRIKEOUT)
    assert realign(table, P="Relief1").endswith("Relief1:P")


@pytest.mark.parametrize(
    ("jobs", "after"),
    [
        ({"P": "Relief1"}, "CF 2B RF 1B LF 3B C SS DH Relief1:P"),
        ({"LF": "Bench1"}, "CF 2B RF 1B Bench1:LF 3B C SS DH P"),
        ({"LF": "DH"}, "CF 2B RF 1B P 3B C SS DH:LF"),
        ({"LF": "DH", "P": "Relief1"}, "CF 2B RF 1B Relief1:P 3B C SS DH:LF"),
        ({"P": "DH"}, "CF 2B RF 1B LF 3B C SS DH:P"),
        ({"P": "LF", "LF": "Bench1"}, "CF 2B RF 1B LF:P 3B C SS Bench1:LF"),
        ({"P": "LF", "LF": "P"}, "CF 2B RF 1B LF:P 3B C SS P:LF"),
        ({"P": "Relief1", "LF": "P"}, "CF 2B RF 1B P:LF 3B C SS Relief1:P"),
    ],
)
def test_5_11a_what_keeps_the_dh_and_what_loses_him(jobs, after):
    assert realign(Table(outs=1, regulations=WITH_DH), **jobs) == after


def test_5_11a_a_pinch_hitter_for_the_dh_becomes_the_dh():
    table = Table(inning=3, outs=2, regulations=WITH_DH)
    pinch(table, "Bench1")
    table.play(STRIKEOUT, STRIKEOUT)
    assert card(table.away).endswith("SS Bench1:DH P")


def test_5_11a_a_pinch_hitter_who_goes_on_to_pitch_loses_the_dh():
    table = Table(inning=2, regulations=WITH_DH)
    pinch(table, "Bench1")
    table.retire_side()
    after = realign(table, P="Bench1", **{"1B": "Bench2"})
    assert after == "CF 2B RF Bench1:P LF 3B C SS Bench2:1B"


def test_5_11a_the_pitcher_may_bat_only_for_the_dh_which_loses_him():
    table = Table(inning=3, outs=1, regulations=WITH_DH)
    with pytest.raises(IllegalError, match="pinch hitter"):
        pinch(table, "P")
    table.play(STRIKEOUT)
    pinch(table, "P")
    table.play(STRIKEOUT, STRIKEOUT)
    assert card(table.away) == "CF 2B RF 1B LF 3B C SS P"
    assert len(table.away.outings) == 1


def with_two_way_starter():
    table = Table(regulations=WITH_DH)
    team = table.home.team
    order = [*table.home.lineup.order[:8], (man(team, "P"), 10)]
    lineup = Lineup.of(team, order, man(team, "P"))
    lineup.check(WITH_DH)
    table.game = Game(table.away.lineup, lineup, WITH_DH)
    table.away, table.home = table.game.sides
    table.play(STRIKEOUT)
    return table


def test_5_11b_a_two_way_starter_bats_on_after_he_is_relieved():
    table = with_two_way_starter()
    assert realign(table, P="Relief1").endswith("SS P:DH Relief1:P")
    assert table.home.stats.games == 10


def test_5_11b_a_two_way_starter_pitches_on_after_a_pinch_hitter():
    table = with_two_way_starter()
    table.go_to(3, True, outs=2)
    pinch(table, "Bench1")
    table.play(STRIKEOUT, STRIKEOUT)
    assert card(table.home).endswith("SS Bench1:DH P")


def test_a_two_way_starter_hurt_on_the_mound_cannot_bat():
    table = with_two_way_starter()
    table.play("out ball=grounder fielder=1 injury=fielder1:0 Bx1(13)")
    realign(table, P="Relief1")
    table.go_to(3, True, outs=2)
    assert substitution.vacancy(table.game, table.home).appearance is table.game.batter


@pytest.mark.parametrize(
    ("regulations", "assignments", "message"),
    [
        (None, [], "must name a player"),
        (None, [("Bench1", 0, 7)], "nobody at CF"),
        (None, [("CF", 1, 8)], "cannot change his place"),
        (None, [("Bench1", 0, 8), ("Bench1", 1, 4)], "same player twice"),
        (None, [("Bench1", 0, 8), ("Bench2", 0, 8)], "same slot twice"),
        (None, [("Relief1", NOT_BATTING, 1)], "must bat"),
        (None, [("Bench1", 12, 8)], "no such place"),
        (WITH_DH, [("Bench1", 0, 10), ("DH", 8, 8)], "place in the order is fixed"),
        (WITH_DH, [("DH", 8, 8), ("Bench1", 0, 7)], "pitcher must bat"),
        (WITH_DH, [("P", 0, 8), ("Relief1", NOT_BATTING, 1)], "pitcher must bat"),
        (WITH_DH, [("P", 8, 10), ("Relief1", NOT_BATTING, 1)], "pitcher must bat"),
    ],
)
def test_an_illegal_change_gives_its_reason_and_changes_nothing(regulations, assignments, message):
    table = Table(outs=1, regulations=regulations)
    before = card(table.home), len(table.game.log)
    made = tuple(Assignment(man(table.home, job), *place) for job, *place in assignments)
    with pytest.raises(IllegalError, match=message):
        table.game.add(Change(True, made))
    assert (card(table.home), len(table.game.log)) == before


def test_the_side_at_bat_cannot_change_its_pitcher():
    table = Table(inning=2)
    with pytest.raises(IllegalError, match="only send up"):
        table.game.add(changes.realign(table.away, {1: man(table.away, "Relief1")}))


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ([], "nine batters, not 8"),
        ([("CF", 1)], "twice"),
        ([("DH", 10)], "no designated hitter"),
        ([("DH", 1)], "he must bat"),
    ],
)
def test_a_bad_lineup_card_is_refused(last, message):
    team = plain_team("Hosts")
    order = [*plain_lineup(team).order[:8], *((man(team, job), at) for job, at in last)]
    with pytest.raises(IllegalError, match=message):
        Lineup.of(team, order, man(team, "P")).check(Regulations())


@pytest.mark.parametrize(
    ("year", "league", "expected"),
    [
        (1972, "AL", Regulations()),
        (1973, "AL", WITH_DH),
        (2019, "NL", Regulations()),
        (2020, "NL", Regulations(True, True, True)),
        (2021, "NL", Regulations(False, True, True)),
        (2022, "NL", Regulations(True, True, True)),
    ],
)
def test_the_regulations_follow_the_season(year, league, expected):
    assert regulations_of(year, league) == expected


def test_only_the_side_in_the_field_moves_its_infield_and_only_against_a_runner_on_third():
    with pytest.raises(IllegalError, match="side in the field"):
        Table("3").game.add(Order(False, Depth.IN))
    with pytest.raises(IllegalError, match="run from third"):
        Table("12").game.add(Order(True, Depth.IN))


def test_a_change_that_names_nobody_is_refused():
    with pytest.raises(IllegalError, match="must name a player"):
        Table().game.add(Change(True, ()))
