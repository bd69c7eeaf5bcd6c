"""`ttt check` on each kind of file."""

import shutil

import pytest

import assets
from engine.imports.roster_files import LARGEST_ROSTER
from tests.custom.rosters import FIXTURES, TEXT, changed, write

GAME = (FIXTURES / "game-format-1.toml").read_text(encoding="utf-8")
CHART = assets.read("charts/three_dice/second_roll.toml")


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.toml", TEXT, "a roster: the 1961 Mudville Nine, with 11 players"),
        ("a.toml", changed('"SS"', '"2B"'), "Nobody plays SS"),
        ("a.toml", GAME, "a saved game: 2000 Visitors at 2000 Hosts"),
        ("second_roll.toml", CHART, "the chart second_roll"),
        ("settings.toml", 'theme = "light"', "settings"),
    ],
    ids=lambda value: value[:12],
)
def test_a_sound_file(ttt, tmp_path, name, text, expected):
    result = ttt("check", write(tmp_path / name, text))
    assert result.status == 0
    assert expected in result.out


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("a.toml", changed("1-3-2:14", "1-3-7"), "line 14, Batter A"),
        ("a.toml", TEXT + "#" * LARGEST_ROSTER, "over 1 MB"),
        ("a.toml", GAME[: GAME.index("[progress]")], "progress"),
        ("second_rol.toml", CHART, "Did you mean second_roll?"),
        (
            "second_roll.toml",
            "\n".join(x for x in CHART.split("\n") if not x.startswith('"1-1-1')),
            "1-1-1",
        ),
        ("settings.toml", 'theme = "pink"', "pink"),
        ("a.toml", "", "is not a roster, a chart, a save or settings"),
    ],
    ids=lambda value: value[:12],
)
def test_a_faulty_file(ttt, tmp_path, name, text, complaint):
    path = write(tmp_path / name, text)
    result = ttt("check", path)
    assert (result.status, result.out) == (2, "")
    assert str(path) in result.err
    assert complaint in result.err


def test_a_project_is_read_to_its_last_card_and_left_as_it_was(ttt, tmp_path):
    def everything():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    project = shutil.copytree(FIXTURES / "project-format-1", tmp_path / "project")
    before = everything()
    assert "a saved project" in ttt("check", project).out
    assert everything() == before
    cards = max(project.glob("c*/*.toml"))
    write(cards, changed("HR ", "HR 7", cards.read_text(encoding="utf-8")))
    assert str(cards) in ttt("check", project).err


@pytest.mark.parametrize(
    ("name", "text", "instead"),
    [
        ("settings.toml", 'theme = "pink"', "The default settings are in use"),
        ("charts/second_roll.toml", "[columns", "The game's own charts are in use"),
    ],
)
@pytest.mark.slow
def test_another_broken_file_is_only_a_warning(ttt, tmp_path, data_dir, name, text, instead):
    write(data_dir / name, text)
    checked = ttt("check", write(tmp_path / "nine.toml", TEXT))
    imported = ttt("import", "stats", FIXTURES / "tables" / "batting.csv", "--year", "1961")
    for result in (checked, imported):
        assert result.status == 0, result.err
        assert result.out.count(instead) == 1
