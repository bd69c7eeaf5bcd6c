"""Plays in Retrosheet's notation. Chadwick must score each one as we do."""

import pytest

from engine.baseball.notation import read_play
from engine.exports.retrosheet.events import event_text
from tests.exports import chadwick
from tests.table import Table

# The runners on base, the play in the log's notation, and its event.
PLAYS = [
    ("", "strikeout Bx1(2)", "K"),
    ("", "strikeout Bx1(23)", "K23"),
    ("", "strikeout ball=bunt Bx1(2)", "K/BF"),
    ("", "strikeout error=2 spared=B B-1+1", "K.B-1(E2)"),
    ("1", "strikeout Bx1(2) 1x2(26)stealing", "K+CS2(26)/DP"),
    ("12", "strikeout Bx1(2) 2-3stealing 1-2stealing", "K+SB3;SB2"),
    ("1", "strikeout error=2 Bx1(2) 1-3stealing+1", "K+SB2.1-3(E2)"),
    ("1", "strikeout Bx1(2) 1x1(23)picked_off", "K+PO1(23)/DP"),
    ("123", "walk 3-H 2-3 1-2 B-1", "W.3-H;2-3;1-2"),
    ("2", "walk 2-3stealing B-1", "W+SB3"),
    ("2", "intentional_walk B-1", "IW"),
    ("1", "hit_by_pitch 1-2 B-1", "HP.1-2"),
    ("123", "interference error=2 3-H 2-3 1-2 B-1", "C/E2.3-H;2-3;1-2;B-1"),
    ("13", "home_run ball=deep_fly fielder=7 3-H 1-H B-H", "HR/7/F.3-H;1-H"),
    ("1", "double ball=deep_fly fielder=8 1-3 B-2", "D8/F.1-3"),
    ("", "triple ball=liner fielder=9 B-3", "T9/L"),
    ("", "single ball=liner fielder=8 Bx2(84)", "S8/L.BX2(84)"),
    ("12", "single ball=liner fielder=9 2-H 1x3(965) B-2", "S9/L.2-H;1X3(965);B-2"),
    ("13", "single ball=liner fielder=8 error=8 3-H 1-H+1 B-2+1", "S8/L.3-H;1-H(NR);B-2(E8)"),
    ("2", "single ball=liner fielder=8 error=2 spared=2 2-H(82)+1 B-1", "S8/L.2-H(8E2)(NR)"),
    ("", "out ball=grounder fielder=6 Bx1(63)", "63/G"),
    ("", "out ball=foul_pop fielder=2 Bx1(2)", "2/P/FL"),
    ("1", "out ball=grounder fielder=6 1x2(64)forced B-1", "64(1)/FO/G.B-1"),
    ("13", "out ball=grounder fielder=6 3-H 1x2(64)forced Bx1(43)", "64(1)3/GDP.3-H"),
    ("1", "out ball=grounder fielder=4 1x2(4)forced Bx1(43)", "4(1)3/GDP"),
    ("1", "out ball=grounder fielder=3 Bx1(3) 1x2(36)", "3(B)6(1)/GDP"),
    ("1", "out ball=bunt fielder=1 1x2(16)forced Bx1(64)", "16(1)4/BGDP"),
    ("1", "out ball=grounder fielder=6 error=4 1x2(64)forced B-2+1", "64(1)/FO/G.B-2(E4)"),
    ("3", "out ball=grounder fielder=5 3xH(52) B-1", "FC5/G.3XH(52);B-1"),
    ("3", "out ball=grounder fielder=6 3-H B-1", "FC6/G.3-H;B-1"),
    ("1", "out ball=grounder fielder=6 error=4 spared=1 1-2(64)+1 B-1", "FC6/G.1-2(6E4);B-1"),
    ("3", "out ball=fly fielder=9 Bx1(9) 3-H", "9/SF/F.3-H"),
    ("3", "out ball=fly fielder=9 Bx1(9) 3xH(92)", "9/F/DP.3XH(92)"),
    ("2", "out ball=fly fielder=9 error=9 Bx1(9) 2-H+1", "9/F.2-H(E9)(NR)"),
    ("1", "out ball=liner fielder=3 Bx1(3) 1x1(3)doubled_off", "3(B)3(1)/L/DP"),
    (
        "12",
        "out ball=liner fielder=6 Bx1(6) 2x2(64)doubled_off 1x1(43)doubled_off",
        "6(B)4(2)3(1)/L/TP",
    ),
    ("12", "out ball=grounder fielder=5 2x3(5)forced 1x2(54)forced Bx1(43)", "5(2)4(1)3/G/TP"),
    ("1", "sacrifice ball=bunt fielder=1 1-2 Bx1(13)", "13/SH/BG.1-2"),
    ("1", "sacrifice ball=bunt fielder=1 1-2 B-1", "FC1/SH/BG.1-2;B-1"),
    ("1", "sacrifice ball=bunt fielder=5 error=5 spared=B 1-2 B-1+1", "E5/SH/BG.1-2"),
    ("3", "error ball=grounder fielder=6 error=6 spared=B 3-H B-2+2", "E6/G.3-H;B-2"),
    ("3", "error ball=grounder fielder=6 error=6 spared=B 3-H+1 B-1+1", "E6/G.3-H(NR)"),
    ("", "error ball=grounder fielder=6 error=3 spared=B B-1(63)+1", "6E3/G"),
    ("", "error ball=grounder fielder=5 error=5 spared=B Bx2(94)", "E5/G.BX2(94)"),
    ("3", "error ball=deep_fly fielder=8 error=8 spared=B 3-H B-2+2", "E8/SF/F.3-H;B-2"),
    ("", "foul ball=foul_pop fielder=2 error=2 spared=B", "FLE2"),
    ("1", "foul", "NP"),
    ("123", "steal 3-Hstealing 2-3stealing 1-2stealing", "SBH;SB3;SB2"),
    ("12", "steal 2x3(25)stealing 1-2", "CS3(25).1-2"),
    ("1", "steal error=4 spared=1 1-2(24)stealing+1", "CS2(2E4)"),
    ("13", "steal error=2 3-H+1 1-3stealing+1", "SB2.3-H;1-3(E2)"),
    ("1", "steal 1-2", "DI.1-2"),
    ("1", "pickoff fielder=1 1x1(13)picked_off", "PO1(13)"),
    ("1", "pickoff fielder=1 1x2(136)stealing", "POCS2(136)"),
    ("1", "pickoff error=1 1-2+1", "PO1(E1).1-2"),
    ("12", "pickoff error=1 2-3+1 1-2+1", "PO2(E1).2-3;1-2"),
    ("13", "pickoff error=5 3-H+1 1-2+1", "PO3(E5).3-H;1-2"),
    ("23", "wild_pitch 3-H 2-3", "WP.3-H;2-3"),
    ("1", "wild_pitch 1-3stealing", "SB2.1-3(WP)"),
    ("13", "passed_ball 3-H 1-2stealing", "SB2.3-H(PB)"),
    ("23", "wild_pitch 3xH(21) 2-3", "WP.3XH(21);2-3"),
    ("3", "balk 3-H", "BK.3-H"),
    ("2", "no_play 2x3(15)", "OA.2X3(15)"),
]


@pytest.mark.parametrize(("play", "event"), [row[1:] for row in PLAYS])
def test_a_play_has_its_event(play, event):
    assert event_text(read_play(play)) == event


def test_unearned_runs_are_marked_in_the_order_that_they_scored():
    homer = read_play("home_run 2-H 1-H B-H")
    assert event_text(homer, "run", ("", "(UR)", "(TUR)")) == "HR.2-H;1-H(UR);B-H(TUR)"


def test_a_fly_is_a_sacrifice_by_the_scoring_rule_of_the_game():
    fly = read_play("out ball=fly fielder=9 Bx1(9) 3-H")
    assert event_text(fly, "never") == "9/F.3-H"


def test_chadwick_scores_every_play_as_we_do(tmp_path):
    games = []
    for bases, play, _ in PLAYS:
        table = Table(bases=bases)
        table.play(play)
        # If Chadwick has left a runner on the wrong base, or off them all, this shows it.
        runners = sorted(table.game.runners, reverse=True)
        table.play(" ".join(["home_run", *(f"{base}-H" for base in runners), "B-H"]))
        games.append(table.game)
    chadwick.export(games, tmp_path)
    assert chadwick.disagreements(games, tmp_path) == []
