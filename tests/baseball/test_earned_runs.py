"""Rule 9.16."""

import pytest

from engine.baseball import changes
from engine.baseball.regulations import Regulations
from tests.table import HOMER, STRIKEOUT, Table, man

K = STRIKEOUT
NEW_PITCHER = "a new pitcher"
WALK = "walk B-1"
ERROR = "error ball=grounder fielder=6 error=6 spared=B"
BOOT = f"{ERROR} B-1+1"
DROPPED_FOUL = "foul ball=foul_pop fielder=2 error=2 spared=B"
FORCE = "out ball=grounder fielder=6 1x2(64)forced B-1"
TRIPLE = "triple ball=liner fielder=8 B-3"


def homer(*runners):
    return HOMER.replace("B-H", "".join(f"{base}-H " for base in runners) + "B-H")


def charged(table, *plays):
    """Each pitcher's runs and earned runs."""
    for play in plays:
        if play == NEW_PITCHER:
            reliever = man(table.home, f"Relief{len(table.home.outings)}")
            table.game.add(changes.realign(table.home, {1: reliever}))
        else:
            table.play(play)
    return [(each.runs, each.stats.earned_runs) for each in table.home.outings]


CASES = {
    "g: a force of an inherited runner, then a homer, is a run to each": (
        [WALK, NEW_PITCHER, FORCE, homer(1)], [(1, 1), (1, 1)]),
    "g: an inherited runner caught stealing is off the account": (
        [WALK, NEW_PITCHER, "steal 1x2(24)stealing", WALK, homer(1)], [(0, 0), (2, 2)]),
    "g: the reliever's own runner is forced": (
        [WALK, NEW_PITCHER, "walk 1-2 B-1", f"{FORCE} 2-3", homer(3, 1)], [(1, 1), (2, 2)]),
    "g: an inherited runner is forced at home": (
        [WALK, "walk 1-2 B-1", NEW_PITCHER, "walk 2-3 1-2 B-1",
         "out ball=grounder fielder=1 2-3 1-2 3xH(12)forced B-1",
         "single ball=liner fielder=8 3-H 2-H 1-2 B-1"], [(2, 2), (0, 0)]),
    "b: a homer after a dropped foul": ([DROPPED_FOUL, HOMER], [(1, 0)]),
    "b: a dropped foul that cost no out": ([K, DROPPED_FOUL, K, HOMER], [(1, 1)]),
    "b: a dropped foul and then a force are one out, not two": (
        [K, WALK, DROPPED_FOUL, FORCE, homer(1)], [(2, 1)]),
    "b: a batter who reached on an error": ([BOOT, homer(1)], [(2, 1)]),
    "b: a batter who forces one who reached on an error": ([BOOT, FORCE, homer(1)], [(2, 1)]),
    "b: interference is unearned but is no missed out": (
        [K, K, "interference error=2 B-1", homer(1)], [(2, 1)]),
    "c: a runner whose life an error prolonged": (
        [WALK, "steal error=4 spared=1 1-2(24)stealing+1", homer(2)], [(2, 1)]),
    "a: everything after what should have been the third out": (
        [K, K, BOOT, homer(1), HOMER], [(3, 0)]),
    "a: an early error shortens the inning": ([BOOT, K, homer(1), K, HOMER], [(3, 1)]),
    "a: a man who reached on an error and is caught stealing is one out, not two": (
        [K, BOOT, "steal 1x2(24)stealing", HOMER], [(1, 1)]),
    "a: nor is he out twice in a double play": (
        [BOOT, "out ball=grounder fielder=6 1x2(64)forced Bx1(43)", HOMER], [(1, 1)]),
    "a: but his force leaves the batter in his place": (
        [K, BOOT, FORCE, homer(1)], [(2, 0)]),
    "d: a steal of third does not force in a man who should have been there": (
        [K, K, TRIPLE, "passed_ball 3-H", WALK, "steal 1-2stealing", "steal 2-3stealing", K],
        [(1, 0)]),
    "a: a passed ball with two out, then a strikeout": (
        [K, K, TRIPLE, "passed_ball 3-H", K], [(1, 0)]),
    "a: a wild pitch with two out, then a strikeout": (
        [K, K, TRIPLE, "wild_pitch 3-H", K], [(1, 1)]),
    "a: a balk": ([TRIPLE, "balk 3-H"], [(1, 1)]),
    "d: a passed ball, then a hit that would have scored him": (
        [K, K, TRIPLE, "passed_ball 3-H", "single ball=liner fielder=8 B-1"], [(1, 1)]),
    "d: a base on an error, then a single that needed it": (
        [WALK, "pickoff error=1 1-2+1", "single ball=liner fielder=8 2-H B-1", K, K, K], [(1, 0)]),
    "d: a base on an error, then a homer": ([WALK, "pickoff error=1 1-2+1", homer(2)], [(2, 2)]),
    "d: a run that the out would have scored": ([K, TRIPLE, f"{ERROR} 3-H B-1+1"], [(1, 1)]),
    "d: a triple and an error, and nothing more": (
        ["triple ball=liner fielder=8 error=8 B-H+1", K, K, K], [(1, 0)]),
    "i: a reliever is not excused by an earlier error": (
        [K, K, BOOT, NEW_PITCHER, homer(1)], [(1, 0), (1, 1)]),
    "i: but is by one behind him": ([K, K, NEW_PITCHER, BOOT, homer(1)], [(0, 0), (2, 0)]),
    "a: a man who stopped at third on a double scores on a wild pitch, before the third out": (
        [DROPPED_FOUL, K, K, "double ball=liner fielder=8 B-2",
         "double ball=liner fielder=8 2-3 B-2", "wild_pitch 3-H 2-3", K], [(1, 1)]),
    "i: and so is the man whom he relieved": (
        [K, K, WALK, NEW_PITCHER, f"{ERROR} 1-2+1 B-1+1", homer(2, 1)], [(1, 0), (2, 0)]),
}  # fmt: skip


@pytest.mark.parametrize(("plays", "expected"), CASES.values(), ids=CASES)
def test_9_16(plays, expected):
    assert charged(Table(), *plays) == expected


def test_9_16i_the_relievers_earned_run_is_unearned_for_the_team():
    table = Table(outs=2)
    charged(table, BOOT, NEW_PITCHER, homer(1))
    runs = [(each.earned, each.earned_for_team) for each in table.game.scorers]
    assert runs == [(False, False), (True, False)]


@pytest.mark.parametrize(
    ("plays", "expected"),
    [
        ([homer(2)], [(2, 1)]),
        ([K, K, homer(2)], [(2, 1)]),
        (["out ball=grounder fielder=6 2x3(65) B-1", homer(1)], [(2, 1)]),
        ([NEW_PITCHER, homer(2)], [(0, 0), (2, 1)]),
    ],
)
def test_7_01b_the_automatic_runner_is_unearned(plays, expected):
    table = Table(inning=10, regulations=Regulations(automatic_runner=True))
    assert table.game.runner(2).slot == 8
    assert charged(table, *plays) == expected
