"""At the wall, ground-rule doubles, and the parks that they read."""

import pytest

from engine.exports.retrosheet.events import event_text
from engine.rulebooks.charts import Charts
from engine.rulebooks.house.parks import park_of
from tests.rulebooks.house.table import extra_innings, house, moves
from tests.table import QUIET

DRIVE = "2-4-4:10"
RANGE_SCORES = {"SP": (0.921, 1), "VG": (0.751, 0.919), "AV": (0.251, 0.749), "FR": (0, 0.249)}
# The manual's chart: the lowest roll that robs, for SP, VG, AV and FR.
WALL = {
    (12, 37): (None, None, None, None),
    (10, 11): (98, 99, None, None),
    (8, 9): (96, 98, 99, None),
    (6, 7): (94, 97, 98, None),
    (1, 5): (92, 95, 97, 99),
}


def robs(roll, fences=None, position=8, score=1):
    table = house("at-the-wall", hits="homer", park=fences and f"fences = {fences}")
    table.glove(position, range_score=score)
    return table.roll(QUIET, DRIVE, roll).startswith(f"out ball=robbed fielder={position} ")


@pytest.mark.parametrize("feet", WALL)
@pytest.mark.parametrize("grade", RANGE_SCORES)
def test_the_wall_chart(feet, grade):
    lowest = WALL[feet][list(RANGE_SCORES).index(grade)]
    for height, score in zip(feet, RANGE_SCORES[grade], strict=True):
        fences = [height] * 3
        assert robs("599", fences, score=score) == bool(lowest)
        if lowest:
            assert robs(f"5{lowest}", fences, score=score)
            assert not robs(f"5{lowest - 1}", fences, score=score)


@pytest.mark.parametrize(("blue", "position"), [(0, 7), (2, 7), (3, 8), (6, 8), (7, 9), (9, 9)])
def test_the_blue_die_picks_the_fielder_and_his_fence(blue, position):
    fences = [8 if each == position else 20 for each in (7, 8, 9)]
    assert robs(f"{blue}96", fences, position)
    homer = house("at-the-wall", hits="homer").roll(QUIET, DRIVE, f"{blue}00")
    assert homer == f"home_run ball=deep_fly fielder={position} B-H"


def test_an_unlisted_fence_is_eight_feet():
    assert robs("596")
    assert not robs("595")


@pytest.mark.parametrize(
    ("answers", "first"),
    [(["hold"], ""), (["send", 15], " 1-2"), (["send", 16], " 1x2(84)")],
)
def test_runners_move_up_on_a_robbed_homer_and_the_man_on_first_may_try(answers, first):
    table = house("at-the-wall", hits="homer", bases="123")
    assert moves(table.roll(QUIET, DRIVE, "599", *answers)) == "Bx1(8) 3-H 2-3" + first
    assert table.away.stats.sacrifice_flies == 1


def test_a_robbed_homer_with_two_out_scores_nobody():
    table = house("at-the-wall", hits="homer", bases="13", outs=2)
    assert moves(table.roll(QUIET, DRIVE, "599")) == "Bx1(8)"


@pytest.mark.parametrize(("surface", "last"), [("grass", 3), ("turf", 7)])
def test_a_ground_rule_double_holds_runners_to_two_bases(surface, last):
    def double(*throws):
        park = f'surface = "{surface}"'
        table = house("ground-rule-double", hits="double", bases="1", park=park)
        return table.roll(QUIET, DRIVE, *throws), event_text(table.game.log[-1].play)

    for roll in (0, last):
        assert double(roll) == ("double ball=ground_rule fielder=8 1-3 B-2", "DGR.1-3")
    assert double(last + 1, "1-1-1:1")[0] == "double ball=liner fielder=8 1-H B-2"


@pytest.mark.parametrize("hit", ["single", "triple"])
def test_only_a_double_can_bounce_out(hit):
    assert house("ground-rule-double", hits=hit).roll(QUIET, DRIVE).startswith(hit)


def test_both_rules_act_in_extra_innings():
    table = extra_innings("at-the-wall", "ground-rule-double", bases="1", outs=2)
    table.bats("1-6-6 -- 2-6-6 2-6-6")
    assert table.roll(QUIET, "2-4-4", "03") == "double ball=ground_rule fielder=8 1-3 B-2"
    table.bats("1-6-6 -- 2-6-6 2-6-6")
    assert table.roll(QUIET, "1-4-4", "599") == "out ball=robbed fielder=8 Bx1(8)"


@pytest.mark.parametrize(
    ("team", "surface"),
    [
        ("1965-HOU", "grass"), ("1966-HOU", "turf"), ("1995-SLN", "turf"), ("1996-SLN", "grass"),
        ("2020-TOR", "grass"), ("2025-TBA", "grass"), ("1927-NYA", "grass"), ("my club", "grass"),
    ],
)  # fmt: skip
def test_known_surfaces(team, surface):
    park = park_of(Charts(["house/parks"]), team)
    assert (park.surface, park.fences) == (surface, None)
