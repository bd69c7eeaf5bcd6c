import pytest

from engine.baseball import changes
from engine.baseball.field import PITCHER
from engine.baseball.regulations import Regulations
from engine.match.simulation import simulate
from engine.report.scorecard import scorecards
from tests.clubs import real_setup
from tests.table import HOMER, STRIKEOUT, Table, man


def boxes(table, column=0):
    return scorecards(table.game)[0].columns[column].boxes


@pytest.mark.parametrize(
    ("bases", "play", "written"),
    [
        ("", "out ball=grounder fielder=6 Bx1(63)", "6-3"),
        ("", "out ball=grounder fielder=3 Bx1(3)", "3U"),
        ("", "out ball=deep_fly fielder=8 Bx1(8)", "F8"),
        ("", "out ball=liner fielder=6 Bx1(6)", "L6"),
        ("", "out ball=foul_pop fielder=2 Bx1(2)", "P2f"),
        ("", "error ball=grounder fielder=5 error=5 spared=B B-1+1", "E5"),
        ("", "double ball=liner fielder=7 B-2", "2B"),
        ("", "intentional_walk B-1", "IBB"),
        ("", STRIKEOUT, "K"),
        ("1", "out ball=grounder fielder=6 1x2(64)forced Bx1(43)", "6-4-3"),
        ("1", "out ball=grounder fielder=6 1x2(64)forced B-1", "FC6"),
        ("1", "sacrifice ball=bunt fielder=1 1-2 Bx1(13)", "SH1-3"),
        ("3", "out ball=deep_fly fielder=9 Bx1(9) 3-H", "SF9"),
    ],
)
def test_a_play_is_written_as_a_scorer_would(bases, play, written):
    table = Table(bases=bases)
    table.play(play)
    assert boxes(table)[len(bases)].result == written


def test_a_runner_is_followed_round_the_bases():
    table = Table(bases="1")
    table.play("steal 1-2stealing", "wild_pitch 2-3", "single ball=liner fielder=8 3-H B-1")
    runner, batter = boxes(table)[0], boxes(table)[1]
    assert (runner.scored, runner.notes) == (True, {2: "SB", 3: "WP"})
    assert (batter.reached, batter.runs_batted_in, batter.is_hit) == (1, 1, True)


def test_outs_are_numbered_in_the_box_of_the_man_put_out():
    table = Table(bases="1", outs=1)
    table.play("out ball=grounder fielder=6 1x2(64)forced Bx1(43)")
    assert [box.out for box in boxes(table).values()] == [1, 2, 3]
    assert (boxes(table)[1].out_at, boxes(table)[1].notes) == (2, {2: "6-4"})
    assert boxes(table)[2].ends_inning


def test_a_batter_left_at_the_plate_leads_off_the_next_inning():
    table = Table(bases="1", outs=2)
    table.play("steal 1x2(26)stealing")
    table.retire_side()
    assert list(boxes(table)) == [0, 1, 2]
    assert boxes(table)[2].notes == {2: "CS"}
    assert scorecards(table.game)[0].at_bat == (1, 3)


def test_batting_around_opens_a_second_column():
    table = Table()
    table.play(*[HOMER] * 10)
    card = scorecards(table.game)[0]
    assert [column.inning for column in card.columns] == [1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    assert card.at_bat == (1, 1)


def test_a_substitute_is_under_the_starter_and_a_reliever_is_marked():
    table = Table(inning=2)
    table.game.add(changes.move_to(table.home, man(table.home, "Relief1"), PITCHER))
    table.game.add(changes.pinch(table.game, man(table.away, "Bench1")))
    table.play(STRIKEOUT, STRIKEOUT)
    entries = scorecards(table.game)[0].order[3]
    assert [(x.appearance.player.short_name, x.positions, x.inning) for x in entries] == [
        ("1B", "1B", 0),
        ("Bench1", "PH", 2),
    ]
    first, second = boxes(table, 1)[3], boxes(table, 1)[4]
    assert (first.new_pitchers, first.substitute) == ((man(table.home, "Relief1"),), True)
    assert (second.new_pitchers, second.substitute) == ((), False)


def test_the_automatic_runner_has_a_box_of_his_own():
    table = Table(inning=10, regulations=Regulations(automatic_runner=True))
    assert (boxes(table, 9)[8].result, boxes(table, 9)[8].reached) == ("AR", 2)
    table.play("single ball=liner fielder=8 2-H B-1")
    assert boxes(table, 9)[8].scored


@pytest.mark.parametrize("clubs", [("1911-NY1", "1985-SLN"), ("2023-LAA", "2025-SEA")])
def test_the_card_proves_against_the_scorer(clubs):
    for seed in range(4):
        game = simulate(real_setup(*clubs, seed))
        for card, opponents in zip(scorecards(game), reversed(game.sides), strict=True):
            filled = [box for column in card.columns for box in column.boxes.values()]
            assert sum(box.scored for box in filled) == card.side.runs
            assert sum(box.is_hit for box in filled) == card.side.hits
            assert sum(box.out > 0 for box in filled) == sum(x.outs for x in opponents.outings)


@pytest.mark.parametrize("inning", [3, 9])
@pytest.mark.parametrize("out", ["pickoff 1x1(13)picked_off", "steal 1x2(26)stealing"])
def test_a_reliever_who_faces_nobody_is_marked_in_his_own_inning(inning, out):
    table = Table("1", 2, inning, score=(0, 1))
    reliever = man(table.home, "Relief1")
    table.game.add(changes.relieve(table.home, reliever))
    table.play(out)
    if not table.game.over:
        table.retire_side()
        table.game.add(changes.relieve(table.home, man(table.home, "Relief2")))
    columns = scorecards(table.game)[0].columns
    marked = [
        (column.inning, box.result)
        for column in columns
        for box in column.boxes.values()
        if reliever in box.new_pitchers
    ]
    assert marked == [(inning, "→")]
