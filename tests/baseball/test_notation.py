import pytest

from engine.baseball.notation import read_play, write_play
from engine.errors import IllegalError, MalformedError
from tests.table import Table


@pytest.mark.parametrize(
    "text",
    [
        "no_play",
        "steal error=4 spared=1 1-2(24)stealing+1",
        "out ball=liner fielder=4 note=bees Bx1(4) 2x2(46)doubled_off",
        "single ball=grounder fielder=3 injury=runnerB:stays B-1",
        "out ball=deep_fly fielder=9 injury=fielder9:33 Bx1(9) 3-H",
    ],
)
def test_a_play_reads_back(text):
    assert write_play(read_play(text)) == text


@pytest.mark.parametrize(
    "text",
    [
        "", "homer B-H", "out Bx1", "out Bx5(3)", "single 3-1 B-1", "out fielder=10 Bx1(3)",
        "out wind=3 Bx1(3)", "out spared=H Bx1(3)", "out injury=coach Bx1(3)", "steal 1-2flying",
    ],
)  # fmt: skip
def test_a_malformed_play_is_refused(text):
    with pytest.raises(MalformedError, match="Cannot read the play"):
        read_play(text)


@pytest.mark.parametrize(
    "text", ["walk B-1", "balk 2-3", "single 1-2", "balk 1-2 B-1", "balk 1-2 1-3"]
)
def test_a_play_that_does_not_fit_the_runners_is_illegal(text):
    table = Table("1")
    with pytest.raises(IllegalError, match="does not fit"):
        table.play(text)
    assert len(table.game.log) == 1
