"""The tool that tests the printed kit on a reader."""

import pytest

from benchmarks.kit_proof.__main__ import main
from benchmarks.kit_proof.answers import differences, read_answers
from engine.errors import MalformedError


@pytest.mark.parametrize(
    ("theirs", "ends_inning", "wrong"),
    [
        ("single fielder=8 B-1 2-out 3-H", False, []),
        ("single fielder=8 3-H 2-out", True, []),
        ("single fielder=8 3-H 2-out", False, ["runners"]),
        ("single fielder=8 2-out B-1", True, ["runners"]),
        ("error fielder=7 error=7 3-H 2-out B-1", False, ["event", "fielder", "error"]),
    ],
)
def test_an_answer_is_compared_part_by_part(theirs, ends_inning, wrong):
    found = read_answers(f"1 {theirs}\n2 single fielder=8 3-H 2-out B-1")
    assert differences(found[1], found[2], ends_inning) == wrong


@pytest.mark.parametrize("text", ["single B-1", "1 bloop", "1 out B1", "1 walk\n1 walk"])
def test_a_line_that_cannot_be_read_is_refused(text):
    with pytest.raises(MalformedError):
        read_answers(text)


@pytest.mark.slow
def test_a_wrong_answer_is_listed_with_its_situation(tmp_path, capsys):
    assert main(["make", str(tmp_path), "--game", "ei", "--plays", "5"]) == 0
    right, wrong = tmp_path / "engine/answers.txt", tmp_path / "mine.txt"
    assert main(["check", str(tmp_path), str(right)]) == 0
    wrong.write_text("3 intentional_walk B-1")
    assert main(["check", str(tmp_path), str(wrong)]) == 1
    printed = capsys.readouterr().out
    assert "\n3. " in printed
    assert printed.endswith("0 agree, 1 disagree, 4 unanswered.\n")
