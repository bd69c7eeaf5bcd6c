"""Cases that scorers get wrong. The numbers are the Official Baseball Rules'."""

import pytest

from engine.baseball import changes
from engine.baseball.log import Call
from engine.baseball.notation import write_play
from engine.baseball.pitching_decisions import is_save_situation
from engine.baseball.regulations import Regulations
from engine.baseball.stats import Stats
from tests.audit import audit
from tests.table import HOMER, QUIET, STRIKEOUT, Table, grade, man, rate

GROUNDER = "out ball=grounder fielder=6"
SIX_FOUR_THREE = f"{GROUNDER} 3-H 1x2(64)forced Bx1(43)"
SINGLE = "single ball=liner fielder=8"
DOUBLE = "double ball=liner fielder=8"


def bottom_of_the_ninth(bases, outs=0, behind=0):
    return Table(bases, outs, 9, True, (behind, 0))


def last_play(table):
    return write_play(table.game.log[-1].play)


@pytest.mark.parametrize(
    ("bases", "outs", "play", "left"),
    [
        ("13", 1, SIX_FOUR_THREE, 1),
        ("123", 2, f"{GROUNDER} 3-H 2-3 1x2(64)forced B-1", 3),
        ("3", 2, f"{GROUNDER} 3-H Bx1(63)", 1),
        ("3", 2, "out ball=fly fielder=8 Bx1(8) 3-H", 1),
        ("23", 2, f"{GROUNDER} 3-H 2x3(65) Bx1(53)", 2),
    ],
)
def test_5_08a_no_run_when_the_third_out_is_a_force_or_the_batter(bases, outs, play, left):
    table = Table(bases, outs)
    table.play(play)
    assert (table.away.runs, table.away.left_on_base, table.home.outing.outs) == (0, left, 3)


@pytest.mark.parametrize(
    ("bases", "outs", "play", "runs"),
    [
        ("13", 2, f"{SINGLE} 3-H 1x3(85) B-1", 1),
        ("23", 1, "out ball=deep_fly fielder=8 Bx1(8) 3-H 2x3(85)", 1),
        ("13", 1, "out ball=grounder fielder=3 Bx1(3) 3-H 1x2(36)", 1),
        ("13", 2, f"{SINGLE} 1x3(85) 3-H B-1", 0),
    ],
)
def test_5_08a_a_run_counts_if_it_beats_a_tag_for_the_third_out(bases, outs, play, runs):
    table = Table(bases, outs)
    table.play(play)
    assert table.away.line_score == [runs]
    assert table.game.batting is table.home


def test_9_04b_no_rbi_on_a_ground_ball_double_play():
    table = Table("13")
    table.play(SIX_FOUR_THREE)
    stats = table.away.stats
    assert (stats.runs, stats.runs_batted_in, stats.grounded_into_double_plays) == (1, 0, 1)
    assert table.home.double_plays == 1


def test_9_02a_a_double_play_without_a_force_is_not_grounded_into():
    table = Table("2")
    table.play("out ball=bunt fielder=1 2x3(15) Bx1(53)")
    assert (table.away.stats.grounded_into_double_plays, table.home.double_plays) == (0, 1)


@pytest.mark.parametrize(
    ("bases", "play", "batted_in"),
    [
        ("123", "walk 3-H 2-3 1-2 B-1", 1),
        ("123", "interference error=2 3-H 2-3 1-2 B-1", 1),
        ("3", "error ball=grounder fielder=6 error=6 spared=B 3-H B-1+1", 1),
        ("3", "error ball=grounder fielder=5 error=5 spared=B 3-H+1 B-1+1", 0),
        ("2", f"{SINGLE} error=8 2-H+1 B-2+1", 0),
        ("3", "strikeout Bx1(2) 3-Hstealing", 0),
    ],
)
def test_9_04a_runs_batted_in(bases, play, batted_in):
    table = Table(bases)
    table.play(play)
    assert (table.away.runs, table.away.stats.runs_batted_in) == (1, batted_in)


@pytest.mark.parametrize(
    ("rule", "base", "move", "flies"),
    [("run", "3", "3-H", 1), ("run", "2", "2-3", 0), ("advance", "2", "2-3", 1),
     ("never", "3", "3-H", 0)],
)  # fmt: skip
def test_9_08d_sacrifice_flies_by_era(rule, base, move, flies):
    table = Table(base, regulations=Regulations(sacrifice_flies=rule))
    batter = table.game.batter
    table.play(f"out ball=deep_fly fielder=9 Bx1(9) {move}")
    assert (batter.stats.sacrifice_flies, batter.stats.at_bats) == (flies, 1 - flies)


def test_9_06f_a_game_ending_double_with_a_runner_on_third_is_a_single():
    table = bottom_of_the_ninth("3")
    rate(table.batter, batting="D 3-2-1")
    assert table.roll(QUIET, "1-2-3") == f"{SINGLE} 3-H B-1"
    assert table.home.runs == 1
    audit(table.game)


@pytest.mark.parametrize(
    ("bases", "behind", "play", "scored"),
    [
        ("123", 0, f"{DOUBLE} 3-H 2-H 1-H B-2", f"{SINGLE} 3-H 2-3 1-2 B-1"),
        ("23", 1, "triple ball=liner fielder=8 3-H 2-H B-3", f"{DOUBLE} 3-H 2-H B-2"),
        ("2", 0, f"{SINGLE} 2-H B-1", f"{SINGLE} 2-H B-1"),
        ("23", 0, f"{SINGLE} 3-H 2xH(82) B-1", f"{SINGLE} 3-H 2-3 B-1"),
        ("3", 0, f"{SINGLE} error=8 3-H B-2+1", f"{SINGLE} 3-H B-1"),
        ("2", 0, f"{SINGLE} error=8 2-H+1 B-2+1", f"{SINGLE} error=8 2-H+1 B-1"),
        ("123", 0, "walk 3-H 2-3 1-2 B-1", "walk 3-H 2-3 1-2 B-1"),
        ("3", 0, f"{GROUNDER} 3-H Bx1(63)", f"{GROUNDER} 3-H Bx1(63)"),
    ],
)
def test_9_06f_play_stops_with_the_winning_run(bases, behind, play, scored):
    table = bottom_of_the_ninth(bases, behind=behind)
    table.play(play)
    assert last_play(table) == scored
    assert table.home.runs == behind + 1
    audit(table.game)


def test_5_08a_a_double_play_takes_away_the_winning_run():
    table = bottom_of_the_ninth("13", 1)
    table.play(SIX_FOUR_THREE)
    assert (table.game.over, table.game.inning, table.home.runs) == (False, 10, 0)


def test_9_06g_a_game_ending_grand_slam_is_four_runs():
    table = bottom_of_the_ninth("123")
    table.play("home_run ball=deep_fly fielder=7 3-H 2-H 1-H B-H")
    assert (table.home.runs, table.home.stats.runs_batted_in) == (4, 4)
    audit(table.game)


def test_7_01g_a_wild_pitch_ends_the_game_with_no_plate_appearance():
    table = bottom_of_the_ninth("3")
    before = table.home.stats.plate_appearances
    table.play("wild_pitch 3-H")
    assert table.home.stats.plate_appearances == before
    audit(table.game)


def test_7_01g_the_home_side_does_not_bat_in_the_ninth_when_ahead():
    table = Table(inning=9, score=(0, 1))
    table.retire_side()
    assert len(table.home.line_score) == 8
    assert (table.home.outing.stats.shutouts, table.away.outing.stats.complete_games) == (1, 1)
    audit(table.game)


@pytest.mark.parametrize(
    ("outs", "play", "slots_on"),
    [(2, "steal 1x2(24)stealing", 0), (1, "strikeout Bx1(2) 1x2(24)stealing", 1)],
)
def test_5_04a_who_leads_off_after_a_caught_stealing_ends_the_inning(outs, play, slots_on):
    table = Table("1", outs)
    slot = table.game.batter.slot
    table.play(play)
    table.retire_side()
    assert table.game.batter.slot == slot + slots_on


def test_9_07_steals_and_caught_stealing():
    table = Table("12")
    table.play("steal 2x3(25)stealing 1-2")
    assert (table.away.stats.steals, table.away.stats.caught_stealing) == (0, 1)
    table.play("steal error=5 spared=2 2-3(25)stealing+1")
    assert (table.away.stats.steals, table.away.stats.caught_stealing) == (0, 2)
    assert table.home.fielders[2].stats.assists == 2


def test_9_02a_interference_is_no_at_bat_and_an_error_on_the_catcher():
    table = Table()
    batter = table.game.batter
    table.play("interference error=2 B-1")
    assert batter.stats == Stats(games=1, starts=1, plate_appearances=1)
    assert table.home.fielders[2].stats.errors == table.home.errors == 1


def test_9_09a_a_6_4_force_is_a_putout_for_the_second_baseman_alone():
    table = Table("1")
    table.roll(QUIET, "5-1-6:10")
    credits = {at: table.home.fielders[at].stats for at in (3, 4, 6)}
    assert {at: (each.putouts, each.assists) for at, each in credits.items()} == {
        3: (0, 0), 4: (1, 0), 6: (0, 1),
    }  # fmt: skip


def test_5_06b_a_runner_on_second_stays_on_a_walk():
    table = Table("2")
    rate(table.batter, batting="BB 2-6-6")
    assert table.roll("1-2-3") == "walk B-1"
    assert sorted(table.game.runners) == [1, 2]


def relieve(table, job="Relief1"):
    side = table.game.fielding
    table.game.add(changes.realign(side, {1: man(side, job)}))


def decisions(table):
    audit(table.game)
    return [outing and outing.player.name for outing in table.game.decisions]


@pytest.mark.parametrize(("outs", "winner"), [(14, "Hosts Relief1"), (15, "Hosts P")])
def test_9_17b_a_starter_needs_five_innings_to_win(outs, winner):
    table = Table(inning=outs // 3 + 1, outs=outs % 3, score=(0, 1))
    relieve(table)
    table.go_to(9, score=(0, 1))
    table.retire_side()
    assert decisions(table)[:2] == [winner, "Visitors P"]


def test_9_17b_of_two_relievers_who_did_about_as_well_the_earlier_wins():
    table = Table(inning=5, score=(0, 1))
    relieve(table)
    table.go_to(7, score=(0, 1))
    table.play(STRIKEOUT)
    relieve(table, "Relief2")
    table.go_to(9, score=(0, 1))
    table.retire_side()
    assert [outing.outs for outing in table.home.outings] == [12, 7, 8]
    assert decisions(table) == ["Hosts Relief1", "Visitors P", "Hosts Relief2"]


def test_9_17a_a_pitcher_lifted_for_a_pinch_hitter_wins_if_his_side_goes_ahead():
    table = Table(inning=9, outs=2)
    assert table.batter is table.away.outing.player
    table.game.add(changes.pinch(table.game, man(table.away, "Bench1")))
    table.play(HOMER, STRIKEOUT)
    relieve(table)
    table.retire_side()
    assert decisions(table) == ["Visitors P", "Hosts P", "Visitors Relief1"]


def test_9_17c_a_brief_and_ineffective_reliever_does_not_win():
    table = Table(inning=7, outs=2, score=(0, 1))
    relieve(table)
    table.play(HOMER, HOMER, STRIKEOUT, HOMER, HOMER)
    table.retire_side()
    relieve(table, "Relief2")
    table.go_to(9, score=(2, 3))
    table.retire_side()
    assert decisions(table) == ["Hosts Relief2", "Visitors P", None]


def test_9_17d_the_loser_is_whoever_put_the_go_ahead_run_on():
    table = bottom_of_the_ninth("1")
    relieve(table)
    table.play("home_run ball=deep_fly fielder=7 1-H B-H")
    assert decisions(table) == ["Hosts P", "Visitors P", None]


def test_9_19_a_save_for_holding_a_one_run_lead_in_the_tenth():
    table = Table(inning=10, bottom=True, score=(1, 0))
    relieve(table)
    table.retire_side()
    assert decisions(table) == ["Visitors P", "Hosts P", "Visitors Relief1"]


@pytest.mark.parametrize(
    ("inning", "outs", "bases", "lead", "saved"),
    [
        (7, 0, "", 10, True), (7, 1, "", 10, False), (9, 0, "", 3, True), (9, 0, "", 4, False),
        (9, 1, "", 3, False), (9, 2, "", 2, True), (9, 2, "123", 5, True), (9, 2, "123", 6, False),
    ],
)  # fmt: skip
def test_9_19_what_earns_a_save(inning, outs, bases, lead, saved):
    table = Table(bases, outs, inning, score=(0, lead))
    relieve(table)
    while not table.game.over:
        table.play(STRIKEOUT)
    assert decisions(table)[2] == ("Hosts Relief1" if saved else None)


@pytest.mark.parametrize(
    ("lead", "runners", "is_one"),
    [(0, 0, False), (3, 0, True), (4, 1, False), (4, 2, True), (5, 3, True), (6, 3, False)],
)
def test_9_19_a_save_situation_has_a_lead_of_three_or_the_tying_run_on_deck(lead, runners, is_one):
    assert is_save_situation(lead, runners) == is_one


@pytest.mark.parametrize(
    ("play", "flies"),
    [
        ("out ball=fly fielder=8 Bx1(8) 3-H", 1),
        ("out ball=liner fielder=6 Bx1(6) 3-H", 0),
        ("out ball=grounder fielder=9 3-H Bx1(93)", 0),
    ],
)
def test_9_08d_a_sacrifice_fly_is_in_the_air_and_to_the_outfield(play, flies):
    table = Table("3")
    table.play(play)
    assert (table.away.runs, table.away.stats.sacrifice_flies) == (1, flies)


def test_9_19_the_winner_gets_no_save():
    table = Table(inning=9, score=(0, 1))
    relieve(table)
    table.play(HOMER)
    table.retire_side()
    table.play(HOMER)
    assert decisions(table) == ["Hosts Relief1", "Visitors P", None]


@pytest.mark.parametrize("outs", [0, 1, 2])
def test_the_computer_never_walks_in_the_winning_run(outs):
    for seed in range(40):
        table = Table("123", outs, 9, True, seed=seed)
        grade(table.batter, intentional_walk_rate=0.2, value=0.2, on_base=0.6, power=0.4)
        match = table.match((False, False))
        match.autoplay()
        assert match.turns[-1].call is not Call.INTENTIONAL_WALK


@pytest.mark.parametrize(
    ("position", "bench"), [(2, ["Bench1"]), (1, ["Bench1"]), (2, []), (1, [])]
)
def test_another_fills_in_for_the_last_catcher_or_pitcher_or_else_he_stays(position, bench):
    table = Table(inning=2)
    hurt = table.fielder(position)
    table.home.lineup.reserves = [man(table.home, job) for job in bench]
    table.play(f"out ball=pop fielder={position} injury=fielder{position}:0 Bx1({position})")
    match = table.match((False, False))
    assert (hurt in [each.player for each in match.game.home.playing]) == (not bench)
    assert match.required_change() is None
    match.autoplay()
    assert match.game.outs == 2
