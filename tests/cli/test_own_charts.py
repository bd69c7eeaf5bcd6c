"""A player writes a chart out, edits it, and plays with it."""

import pytest
from msgspec.structs import replace

import assets
from engine.rulebooks import charts
from engine.rulebooks.registry import RULEBOOKS
from engine.storage.custom_charts import bundled_paths, custom_charts, paths_of, write_out
from engine.storage.game_file import GameFile
from tests.table import Table, rate


@pytest.fixture
def errors(data_dir):
    (data_dir / "charts").mkdir(parents=True)
    return data_dir / "charts/errors.toml"


def test_every_chart_written_out_is_the_same_chart_but_the_players(data_dir):
    for name in bundled_paths():
        assert write_out(name).read_text("utf-8").startswith("# Your own copy")
    for book in RULEBOOKS.values():
        bundled, own = charts.Charts(paths_of(book)), charts.Charts(paths_of(book), custom_charts())
        assert own.readings == bundled.readings
        for name, chart in own.charts.items():
            same = replace(bundled.charts[name], origin="player", about=chart.about)
            assert chart == same


def test_the_command_writes_a_chart_once_and_lists_it(ttt, errors):
    assert ttt("chart", "Errors").out.strip() == str(errors)
    errors.write_text("# Mine.\n")
    again = ttt("chart", "errors")
    assert (again.status, errors.read_text(encoding="utf-8")) == (2, "# Mine.\n")
    assert f"yours: {errors}" in ttt("chart").out
    assert "Did you mean stealing?" in ttt("chart", "steeling").err


def test_a_copy_that_claims_to_be_the_manuals_is_the_players_even_in_a_save(errors, tmp_path):
    errors.write_text(assets.read("charts/ttt/errors.toml"), "utf-8")
    GameFile(path := tmp_path / "game.toml", Table(charts=custom_charts()).match()).save()
    errors.unlink()
    kept = GameFile.open(path).match.setup.rules.charts.charts
    assert (kept["errors"].origin, kept["hitting"].origin) == ("player", "manual")


def test_a_save_keeps_all_of_a_chart_that_was_given_in_part(errors, tmp_path):
    errors.write_text("[numbers]\nsuperior_saves_up_to = 19\n")
    GameFile(path := tmp_path / "game.toml", Table(charts=custom_charts()).match()).save()
    errors.write_text("[numbers]\nsuperior_saves_up_to = 1\n")
    kept = GameFile.open(path).match.setup.rules.charts
    assert kept.numbers("errors")["superior_saves_up_to"] == 19
    assert "limited_extra_lines" in kept.sources["errors"]


@pytest.mark.parametrize(
    "raw",
    [
        b'[columns.bases]\ndie = "d6"\n"1 to 6" = "two_base_error"\n',
        b'\xef\xbb\xbf[Columns.Bases]\r\nDie = "D6"\r\n1-6 = "Two base error"\r\n',
        '[columns.bases]\ndie = "d6"\n"1 – 6" = "two_base_error"'.encode("cp1252"),
        "[columns.bases]\ndie = “d6”\n“1 to 6” = “two_base_error”".encode(),
        '[columns.bases]\ndie = "d6"\n"1..6" = "two_base_error"'.encode("utf-16"),
    ],
    ids=["clean", "Notepad and capitals", "a dash in cp1252", "curly quotes", "UTF-16"],
)
def test_the_game_plays_by_it_however_it_was_saved(errors, raw):
    errors.with_name("Errors.TOML").write_bytes(raw)
    table = Table(charts=custom_charts())
    rate(table.fielder(6), errors="SS 5-1-2")
    assert "B-2" in table.roll("5-1-1", "5-2-6", 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[columns.bases]\ndie = "d6"\n"1 to 7" = "one_base_error"', "bases, row '1 to 7': A d6"),
        ('[columns.bases]\ndie = "d6"\n"6 to 1" = "one_base_error"', 'Write "1 to 6"'),
        ('[columns.bases]\ndie = "d6"\n"1 to 4" = "one_base_error"', "covers 5. Add a row"),
        ('[columns.bases]\ndie = "d6"\n1-6 = "one_bass_error"', "Did you mean one_base_error?"),
        ('[columns.bases]\ndie = "d6"\n1-6 = "x"\n[legend]\nx = "?"', "'x' is not one of its"),
        ("[numbers]\nlimited_extra_line = 1", "Did you mean limited_extra_lines?"),
        ("[numbers]\nlimited_extra_lines = 1.5", "write a whole number"),
        ("[numbers]\n\nlimited_extra_lines 1", "line 3"),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_fix(ttt, errors, text, words):
    errors.write_text(text, encoding="utf-8")
    status, _, message = ttt("sim", "1927-NYA", "1961-NYA")
    assert status == 2
    assert str(errors) in message
    assert words in message
