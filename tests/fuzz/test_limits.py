from pathlib import Path

import pytest

from engine import limits
from engine.errors import TttError
from engine.imports.roster_files import open_roster
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.storage import files
from engine.storage.draft_file import read_draft
from engine.storage.game_file import GameFile
from engine.storage.settings import load_settings, settings_path

GAME = files.read_text(Path(__file__).parents[1] / "fixtures" / "game-format-1.toml")
DEEPER = limits.MOST_DEPTH + 1

READERS = {
    "game": GameFile.open,
    "draft": read_draft,
    "settings": lambda _: load_settings(),
    "roster": open_roster,
    "chart": lambda path: rulebook("ttt").rules(
        {}, {"errors": Source(path.read_text(encoding="utf-8"), "mine")}
    ),
}
TOO_MUCH = {
    "bytes": ("#" * (limits.MOST_BYTES + 1), "MB, the limit"),
    "arrays": ("a = " + "[" * DEEPER + "]" * DEEPER, "nested too deeply"),
    "brackets": ("a = " + "[" * 100_000, "nested too deeply"),
    "dots": ("a." * 100_000 + "a = 1", "nested too deeply"),
    "quoted dots": ("[" + '"a" . ' * 100_000 + "a]", "nested too deeply"),
    "items": ("a = [" + "1," * (limits.MOST_ITEMS + 1) + "]", "more than 10,000 items"),
}


@pytest.mark.parametrize("excess", TOO_MUCH)
@pytest.mark.parametrize("reader", READERS)
def test_every_kind_of_file_is_refused_past_each_limit(reader, excess, data_dir):
    text, message = TOO_MUCH[excess]
    data_dir.mkdir()
    settings_path().write_text(text, encoding="utf-8")
    with pytest.raises(TttError, match=message):
        READERS[reader](settings_path())


def test_a_file_at_the_limits_is_read():
    depth = limits.MOST_DEPTH - 1
    text = "a = " + "[" * depth + "1," * limits.MOST_ITEMS + "]" * depth + "\n"
    assert "a" in limits.parse_toml(text.ljust(limits.MOST_BYTES, "#"), "it")


def test_a_log_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(
        GAME.replace("away infield in\n", "away infield in\n" * limits.MOST_STEPS), encoding="utf-8"
    )
    with pytest.raises(TttError, match="steps in one game, and the limit is 10,000"):
        GameFile.open(path)
