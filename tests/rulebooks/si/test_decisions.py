"""The Manager's Decision: who is asked, what the chart does, and how the computer answers."""

import pytest

from engine.storage.game_file import GameFile
from tests.rulebooks.si.table import ANY, Table, load_dice, rate

SINGLE, DEEP_FLY = "single ball=liner fielder=8", "out ball=deep_fly fielder=8 Bx1(8)"
SAFE, OUT, WILD = "runner_safe", "runner_out", "runner_safe_on_error"


@pytest.mark.parametrize(
    ("code", "bases", "outs", "tries", "play"),
    [
        ("(1)", "12", 0, [SAFE, SAFE], f"{SINGLE} 2-H 1-3 B-1"),
        ("(1)", "12", 0, [OUT, SAFE], f"{SINGLE} 2xH(82) 1-3 B-1"),
        ("(1)", "12", 0, [OUT, OUT], f"{SINGLE} 2xH(82) 1x3(25) B-1"),
        ("(1)", "12", 0, [OUT, WILD], f"{SINGLE} error=2 2xH(82) 1-H+1 B-2+1"),
        ("(1)", "12", 2, [OUT], f"{SINGLE} 2xH(82) 1-2 B-1"),
        ("(1)", "12", 2, [SAFE, OUT], f"{SINGLE} 2-H 1x3(85) B-1"),
        ("(1)", "12", 0, [WILD], f"{SINGLE} error=8 2-H 1-3+1 B-2+1"),
        ("(1+)", "12", 0, [SAFE], f"{SINGLE} 2-H 1-3 B-1"),
        ("(1+)", "1", 0, [WILD], f"{SINGLE} error=8 1-H+1 B-2+1"),
        ("(2)", "1", 0, [SAFE], "double ball=liner fielder=8 1-H B-2"),
        ("(2)", "1", 0, [OUT], "double ball=liner fielder=8 1xH(82) B-2"),
        ("(F)", "13", 0, [SAFE], "out ball=fly fielder=8 Bx1(8) 3-H"),
        ("(F)", "3", 0, [WILD], "out ball=fly fielder=8 Bx1(8) 3-H"),
        ("(F)", "3", 1, [OUT], "out ball=fly fielder=8 Bx1(8) 3xH(82)"),
        ("(SF)", "123", 0, [SAFE, SAFE], f"{DEEP_FLY} 3-H 2-3 1-2"),
        ("(SF)", "123", 1, [OUT], f"{DEEP_FLY} 3-H 2x3(85)"),
    ],
)
def test_runners_are_sent_one_at_a_time(code, bases, outs, tries, play):
    table = Table(bases, outs)
    answers = [x for each in tries for x in ("send", table.number("si_decision", "run_2", each))]
    assert table.swing(code, *answers) == play


def test_a_runner_reads_his_own_column():
    slow, fast = Table("2"), Table("2")
    columns = (slow.rules.charts.column("si_decision", f"run_{run}")[1:] for run in (0, 5))
    number = 10 + list(zip(*columns, strict=True)).index((OUT, SAFE))
    rate(slow.runner(2), run=0)
    rate(fast.runner(2), run=5)
    assert slow.swing("(1)", "send", number) == f"{SINGLE} 2xH(82) B-1"
    assert fast.swing("(1)", "send", number) == f"{SINGLE} 2-H B-1"


def test_nobody_is_asked_once_the_winning_run_is_in():
    table = Table("23", inning=9, bottom=True)
    table.swing("(1)")
    assert table.game.over


@pytest.mark.parametrize(
    ("run", "outs", "score", "choice"),
    [
        (2, 0, (0, 0), "hold"),  # 63% does not pay with nobody out,
        (2, 2, (0, 0), "send"),  # but does with two.
        (0, 2, (0, 0), "hold"),
        (5, 0, (0, 0), "send"),
        (5, 2, (0, 3), "hold"),  # His run means nothing in the ninth.
    ],
)
def test_the_computer_sends_a_runner_when_it_pays(monkeypatch, run, outs, score, choice):
    table = Table("2", outs, inning=9, score=score).bats("(1)")
    rate(table.runner(2), run=run)
    load_dice(monkeypatch, ANY, ANY, ANY)
    match = table.match()
    match.proceed()
    assert match.manager(match.game.batting).decide(match.pending.decision) == choice


def test_a_save_keeps_an_open_decision(monkeypatch, tmp_path):
    table = Table("2").bats("(1)")
    load_dice(monkeypatch, ANY, ANY, table.number("si_decision", "run_2", SAFE))
    match = table.match()
    match.proceed()
    GameFile(tmp_path / "game.toml", match).save()
    resumed = GameFile.open(tmp_path / "game.toml").match
    assert resumed.pending == match.pending
    assert resumed.pending.decision.risk.chance == pytest.approx(136 / 216, abs=0.001)
    resumed.answer("send")
    assert resumed.game.away.runs == 1
