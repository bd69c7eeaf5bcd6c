import pytest

from engine.baseball.log import Call
from engine.storage.game_file import GameFile
from tests.app.game_table import looks_the_same
from tests.rulebooks.ei.table import RUTH, Table, load_dice
from tests.table import QUIET

LOOKS = {
    "homer-small": ((80, 24), ["space"]),
    "homer-large": ((160, 50), ["space"]),
    "hit-and-run-small": ((80, 24), []),
    "master-chart-small": ((80, 24), ["question_mark", "down", "down"]),
}


@pytest.mark.parametrize("look", LOOKS)
def test_look(snap_compare, tmp_path, monkeypatch, look):
    size, keys = LOOKS[look]
    load_dice(monkeypatch, QUIET, "3-6-6", "1-5-1")  # The second is a chart die of 10.
    match = Table("1").bats(f"{RUTH} PW", "L").pitches("BB 1-3-1 K 6-2-1 ERA +6").match()
    match.call(Call.HIT_AND_RUN)

    assert looks_the_same(snap_compare, GameFile(tmp_path / "game.toml", match), size, keys)
