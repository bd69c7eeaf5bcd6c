"""The Strat-O-Matic enhanced hit and run."""

import pytest

from engine.baseball.log import Call, Guard, Order
from tests.rulebooks.house.table import extra_innings, house, moves, runs
from tests.table import QUIET, grade, rate

RULE, CALL = "strat-hit-and-run", Call.HIT_AND_RUN
PLAY_ON = 20  # No override, for any grade.
POP = (QUIET, "4-1-4:20")
INDEX = {"A": 0.5, "B": 0.5, "C": 0.8, "D": 1.2}
FOUL, STEAL, STRIKEOUT = "foul", "steal 1-2stealing", "strikeout Bx1(2) 1-2stealing"


def graded(letter="D", bases="1", *guards, **situation):
    table = house(RULE, bases=bases, **situation)
    grade(table.batter, strikeout_index=INDEX[letter])
    rate(table.pitcher, mound="BK 5 WP 5")
    rate(table.fielder(2), catching="PB 3")
    for guard in (*guards, *[Guard.CORNERS_IN] * (letter == "A")):
        table.game.add(Order(table.game.fielding.home, guard))
    return table


def test_it_is_called_with_first_and_at_most_one_other_base_and_any_outs():
    def allowed(bases, outs=0):
        table = graded(bases=bases, outs=outs)
        return table.rules.allows(table.game, CALL)

    assert all([allowed("1"), allowed("12"), allowed("13"), allowed("1", outs=2)])
    assert not any(map(allowed, ["", "2", "3", "23", "123"]))


@pytest.mark.parametrize(
    ("index", "own", "lifted"),
    [(0.634, "B", "A"), (0.635, "C", "B"), (0.929, "C", "B"), (0.93, "D", "C")],
)
def test_grades_and_the_lift(index, own, lifted):
    both = [Guard.HOLD_RUNNER, Guard.CORNERS_IN]
    for guards in ([], both[:1], both[1:], both):
        table = graded("D", "1", *guards)
        grade(table.batter, strikeout_index=index)
        table.roll(PLAY_ON, *POP, call=CALL)
        assert table.dice.readings[0] == f"grade_{lifted if guards else own}"


@pytest.mark.parametrize(
    ("letter", "first", "last"), [("A", 5, 5), ("B", 5, 6), ("C", 5, 8), ("D", 3, 11)]
)
def test_the_override_columns(letter, first, last):
    assert graded(letter).roll(1, 20, call=CALL) == STEAL
    assert graded(letter).roll(2, 1, 5, call=CALL) == "balk 1-2"
    for roll in range(3, first):
        assert graded(letter).roll(roll, call=CALL) == "out ball=grounder fielder=4 1-2 Bx1(43)"
    for roll in (first, last):
        assert graded(letter).roll(roll, 1, call=CALL) == STEAL
    assert graded(letter).roll(last + 1, *POP, call=CALL).startswith("out ball=pop")


@pytest.mark.parametrize(("hand", "field"), [("R", 9), ("L", 7)])
def test_only_a_held_runner_draws_the_infielder_away(hand, field):
    table = graded("C", "1", Guard.HOLD_RUNNER)
    table.batter.bats = hand
    assert table.roll(4, call=CALL) == f"single ball=grounder fielder={field} 1-3 B-1"


@pytest.mark.parametrize(
    ("override", "rating", "event"),
    [([1], 5, "wild_pitch"), ([2, 4], 3, "passed_ball"), ([2, 6], 3, "passed_ball")],
)
def test_a_pitch_in_the_dirt(override, rating, event):
    def pitch(*answers, bases="1", arm="--"):
        table = graded(bases=bases)
        table.glove(2, arm=arm)
        return table.roll(*override, *answers, call=CALL)

    assert pitch(rating + 1) == pitch(rating, 5) == pitch(rating, 6, "hold") == STEAL
    # His running is 12, and 17 on the hit and run: less 3 for third, and 8 for home.
    assert pitch(rating, 6, "send", 14) == f"{event} 1-3stealing"
    assert pitch(rating, 6, "send", 15) == "steal 1x3(25)stealing"
    assert "x" not in pitch(rating, 6, "send", 12, arm="T-1")
    assert "x" in pitch(rating, 6, "send", 13, arm="T-1")
    assert "x" not in pitch(rating, 6, "send", "throw_to_home", 9, bases="12")
    assert "2xH" in pitch(rating, 6, "send", "throw_to_home", 10, bases="12")


def fast(bases, *guards, failed_lead=False):
    """Runners who always steal, so that their second number is 14."""
    table = graded("D", bases, *guards)
    for base in table.game.runners:
        rate(table.runner(base), running="SB 6-6-6")
    if failed_lead:
        table.roll(20, call=Call.GOOD_LEAD)
    return table


BMP, PICK_OFF = [5], [2, 3, 6]


@pytest.mark.parametrize(
    ("start", "bases", "target", "failed_lead", "safe_up_to", "caught"),
    [
        (BMP, "1", [], False, 8, "steal 1x2(24)stealing"),
        (BMP, "13", [], False, 8, "steal 1x2(24)stealing"),
        (BMP, "12", ["throw_to_third"], False, 4, "steal 2x3(25)stealing 1-2"),
        (BMP, "12", ["throw_to_second"], False, 8, "steal 1x2(24)stealing 2-3"),
        (BMP, "1", [], True, 6, "steal 1x2(24)stealing"),
        (BMP, "12", ["throw_to_third"], True, 2, "steal 2x3(25)stealing 1-2"),
        (PICK_OFF, "1", [], False, 8, "pickoff 1x2(134)stealing"),
        (PICK_OFF, "12", ["throw_to_third"], False, 4, "pickoff 2x3(15)stealing 1-2"),
        (PICK_OFF, "1", [], True, 2, "pickoff 1x2(134)stealing"),
    ],
)
def test_steals_on_a_poor_lead(start, bases, target, failed_lead, safe_up_to, caught):
    safe, out = (fast(bases, failed_lead=failed_lead) for _ in range(2))
    stolen = "steal " + "2-3stealing " * (bases == "12") + "1-2stealing"
    assert safe.roll(*start, *target, safe_up_to, call=CALL) == stolen
    assert out.roll(*start, *target, safe_up_to + 1, call=CALL) == caught


@pytest.mark.parametrize(
    ("arm", "guards", "safe_up_to"),
    [("T-1", [], 6), ("T+1", [], 10), ("--", [Guard.HOLD_RUNNER], 6)],
)
def test_the_catcher_and_the_hold_move_a_forced_steal(arm, guards, safe_up_to):
    for roll in (safe_up_to, safe_up_to + 1):
        table = fast("1", *guards)
        table.glove(2, arm=arm)
        assert (table.roll(*BMP, roll, call=CALL) == STEAL) == (roll == safe_up_to)


@pytest.mark.parametrize(("reach", "rating"), [("SD", 1), ("--", 3), ("LD", 4)])
def test_the_minimum_safe_chance(reach, rating):
    def is_safe(*throws, steal="3-2-6"):  # A second number of 6, so a safe chance of 0.
        table = graded()
        rate(table.runner(1), running=f"SB {steal}")
        table.glove(4, range=reach)
        return table.roll(*BMP, *throws, call=CALL) == STEAL

    assert [is_safe(1, rating), is_safe(1, rating + 1), is_safe(2)] == [True, False, False]
    assert is_safe(1, steal="3-5-6")  # A chance of 1 needs no second die.


@pytest.mark.parametrize("letter", "ABCD")
@pytest.mark.parametrize("die", [1, 3, 4, 6])
def test_both_cards_conversions(letter, die):
    def converted(batting, throws, expected):
        table = graded(letter)
        rate(table.batter, batting=batting)
        assert (
            table.roll(PLAY_ON, *throws, die, *[1] * ("steal" in expected), call=CALL) == expected
        )

    batters = die <= 3
    homer = "home_run ball=deep_fly fielder=9 1-H B-H"
    converted("HR 2-6-6", (QUIET, "2-4-5:9"), FOUL if batters else STEAL)
    converted("HR 2-6-6", (QUIET, "2-4-6:9"), STEAL if batters else homer)
    walk = {"A": "walk 1-2 B-1", "B": FOUL, "C": FOUL, "D": STRIKEOUT}[letter]
    converted("BB 2-6-6", ("2-1-1:9",), walk if batters else FOUL)
    converted("K 200", (QUIET, "6-6-6:9"), FOUL if letter == "A" and not batters else STRIKEOUT)


def test_only_a_final_reading_of_a_home_run_is_converted():
    table = graded(hits="homer")
    rate(table.pitcher, pitching="HR 5")
    assert moves(table.roll(PLAY_ON, QUIET, "2-4-4:9", 6, call=CALL)) == "1-3 B-1"


@pytest.mark.parametrize("second", [(PLAY_ON, QUIET, "2-4-4:9", 1), BMP])
def test_a_foul_or_a_miss_after_a_foul_is_a_strikeout_and_the_runner_must_steal(second):
    table = graded(hits="homer")
    assert table.roll(PLAY_ON, QUIET, "2-4-4:9", 1, call=CALL) == FOUL
    assert table.roll(*second, 4, call=CALL) == "strikeout Bx1(2) 1x2(24)stealing"


def test_nobody_steals_on_the_third_out():
    table = graded(outs=2)
    rate(table.batter, batting="K 200")
    assert table.roll(PLAY_ON, QUIET, "6-6-6:9", 1, call=CALL) == "strikeout Bx1(2)"


@pytest.mark.parametrize("outs", [0, 2])
@pytest.mark.parametrize(
    ("hits", "line", "expected"),
    [
        ("single", "2-4-4", "2-H 1-3 B-1"),
        ("single", "2-1-4", "2-H 1-3 B-1"),
        ("double", "2-4-4", "2-H 1-H B-2"),
        ("triple", "2-4-4", "2-H 1-H B-3"),
    ],
)
def test_runners_take_two_bases_on_a_single_and_three_on_a_double(hits, line, expected, outs):
    table = graded(bases="12", hits=hits, outs=outs)
    assert moves(table.roll(PLAY_ON, QUIET, f"{line}:1", call=CALL)) == expected


@pytest.mark.parametrize(
    ("first", "d20", "expected"),
    [
        (QUIET, 1, "1-2 Bx1(63)"),
        (QUIET, 10, "1-2 Bx1(63)"),
        ("3-6-1", 10, "1-2 Bx1(63)"),
        ("5-6-6", 1, "1x2(64)forced Bx1(43)"),  # An X reading is not changed.
        ("5-6-6", 10, "1x2(64)forced B-1"),
    ],
)
def test_double_plays_and_forces_become_gbc(first, d20, expected):
    table = graded()
    rate(table.home.team, defense="Pivot 5")
    assert moves(table.roll(PLAY_ON, first, f"5-4-6:{d20}", call=CALL)) == expected


@pytest.mark.parametrize(("bases", "outs_made"), [("1", 2), ("12", 3), ("13", 2)])
def test_a_line_drive_takes_every_runner_who_was_going(bases, outs_made):
    assert graded(bases=bases).roll(PLAY_ON, QUIET, "4-4-4:9", call=CALL).count("x") == outs_made


@pytest.mark.parametrize(
    ("green", "arm", "base", "safe_up_to"),
    [
        (4, "--", 1, 13),
        (1, "--", 1, 15),
        (6, "--", 1, 11),
        (4, "T-1", 1, 11),
        (4, "T+1", 1, 15),
        (1, "--", 2, 13),
        (6, "--", 2, 13),
    ],
)
def test_the_defense_may_throw_behind_a_runner_on_a_shallow_fly(green, arm, base, safe_up_to):
    def fly(*answers):
        table = graded(bases="12")
        runs(table, base, 1)  # Running 8, and 13 on the hit and run.
        for position in (7, 8, 9):
            table.glove(position, arm=arm)
        return moves(table.roll(PLAY_ON, QUIET, f"2-4-{green}:9", *answers, call=CALL)).split()[1:]

    target = "throw_to_first" if base == 1 else "throw_to_second"
    assert fly("hold_the_ball") == fly(target, 2) == fly(target, safe_up_to) == []
    assert fly(target, safe_up_to + 1)[0].startswith(f"{base}x{base}")
    assert fly(target, 1) == ["2-3+1", "1-2+1"]


def test_the_runner_on_third_tags_up_as_usual():
    assert moves(graded(bases="13").roll(PLAY_ON, QUIET, "2-4-4:9", call=CALL)) == "Bx1(8) 3-H"


@pytest.mark.parametrize(("go", "last"), [("--", 2), ("3-6-6", 10)])
def test_a_good_lead_is_tried_once(go, last):
    for roll, note in ((last, "good_lead"), (last + 1, "poor_lead")):
        table = graded()
        rate(table.runner(1), running=f"Go {go}")
        assert table.roll(roll, call=Call.GOOD_LEAD) == f"no_play note={note}"
        assert not table.rules.allows(table.game, Call.GOOD_LEAD)


@pytest.mark.parametrize(
    ("lead", "guards", "last", "next_"),
    [
        (1, [], "5-3-1", "5-3-2"),
        (20, [], "4-5-3", "4-5-4"),
        (20, [Guard.HOLD_RUNNER], "4-1-5", "4-1-6"),
    ],
)
def test_a_lead_or_a_hold_is_two_in_twenty_on_a_straight_steal(lead, guards, last, next_):
    for roll in (last, next_):
        table = graded("D", "1", *guards)
        table.roll(lead, call=Call.GOOD_LEAD)
        assert (table.roll(QUIET, roll, call=Call.STEAL_SECOND) == STEAL) == (roll == last)


def test_corners_in_is_three_better_against_a_bunt():
    def bunt(d20, *guards):
        table = graded("D", "1", *guards)
        grade(table.batter, bunting="A")
        return table.roll(QUIET, f"2-4-4:{d20}", call=Call.BUNT).split()[0]

    assert [bunt(13), bunt(12, Guard.CORNERS_IN)] == ["sacrifice"] * 2
    assert bunt(13, Guard.CORNERS_IN) == "out"


def test_the_computer_holds_a_stealer_and_comes_in_on_a_bunter():
    table = graded()
    assert not table.match((True, False)).game.home.holds_runner
    grade(table.runner(1), steal_rate=0.4)
    grade(table.batter, bunt_rate=0.1)
    match = table.match((True, False))
    assert match.game.home.holds_runner
    assert match.game.home.corners_in
    assert match.manager(match.game.away).with_a_lead(Call.STEAL_SECOND) is Call.GOOD_LEAD


def test_it_plays_in_extra_innings():
    def roll(*throws, hand="R"):
        table = extra_innings(RULE, bases="1").pitches("BB 1-3-6", hand).bats("-- -- -- 2-6-6")
        return table.roll(*throws, call=CALL)

    assert roll(PLAY_ON, "1-1-1", 4) == FOUL
    assert moves(roll(PLAY_ON, QUIET, "2-1-4")) == "1-3 B-1"
    assert roll(1, 11) == roll(1, 10, 5) == STEAL
    # An average runner steals on 114 lines: a second number of 8, less 6, and 1 for a left-hander.
    assert [roll(*BMP, 2), roll(*BMP, 1, hand="L")] == [STEAL] * 2
    assert STEAL not in (roll(*BMP, 3), roll(*BMP, 2, hand="L"))
