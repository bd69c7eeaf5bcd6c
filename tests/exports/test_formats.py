"""CSV and HTML, and `ttt export`."""

import csv
import io
from collections import Counter
from html.parser import HTMLParser

import pytest

from engine.exports.html import game_html
from engine.exports.spreadsheet import game_csv, table_csv
from engine.storage.saves import new_save
from tests.exports import chadwick
from tests.exports.games import AWKWARD_NAMES, short_game, with_awkward_names
from tests.table import HOMER, Table
from ttt_tui.cli import main


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig"), newline="")))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.classes, self.attributes, self.texts = Counter(), Counter(), set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes |= dict(attributes).keys()
        self.classes.update(dict(attributes).get("class", "").split())

    def handle_data(self, data):
        self.texts.append(data)


def test_csv_has_a_row_for_each_player():
    rows = {row["name"]: row for row in rows_of(game_csv(short_game()))}
    assert len(rows) == 19
    batter, reliever = rows["Visitors 2B"], rows["Hosts Relief1"]
    assert [batter[key] for key in ("side", "order", "AB", "2B", "RBI", "IPouts")] == [
        "away", "2", "3", "1", "1", "",
    ]  # fmt: skip
    assert [reliever[key] for key in ("positions", "SV", "IPouts", "P_SO")] == ["P", "1", "3", "3"]


def test_csv_keeps_awkward_names_in_their_column():
    text = game_csv(with_awkward_names())
    assert text.encode().startswith(b"\xef\xbb\xbf")
    rows = rows_of(text)[: len(AWKWARD_NAMES)]
    assert [row["name"] for row in rows] == [n.replace("=1+1", "'=1+1") for n in AWKWARD_NAMES]
    assert {row["HR"] for row in rows} == {"1"}


@pytest.mark.parametrize("text", ["=A1", "+1", "-1+A1", "@SUM(A1)", " =A1", "\t=A1", "＝A1"])
def test_csv_disarms_formulas_but_not_numbers(text):
    assert rows_of(table_csv(["a", "b"], [[text, -1]])) == [{"a": f"'{text}", "b": "-1"}]


def test_html_draws_every_box_run_and_out_and_needs_no_other_file():
    text = game_html(short_game(), {})
    page = Page(text)
    assert page.tags["svg"] == 2 * 9 * 9
    assert (page.classes["scored"], page.classes["batted-in"], page.classes["cut"]) == (3, 3, 1)
    assert page.classes["out"] == 2 * (27 + 24)  # A ring and its number.
    assert page.classes["relief"] == 1
    assert not page.attributes & {"src", "href"}
    assert "url(" not in text
    assert "@import" not in text


def test_html_opens_another_column_for_a_side_that_bats_around():
    table = Table()
    table.play(*[HOMER] * 10)
    assert Page(game_html(table.game, {})).tags["svg"] == 9 * 10 + 9 * 9


def test_html_keeps_names_as_text():
    game = with_awkward_names()
    page = Page(game_html(game, {}))
    assert set(AWKWARD_NAMES) <= set(page.texts)
    for player in game.away.team.players:
        player.name = player.short_name = "Plain"
    game.away.team.name = "Plain"
    assert page.tags == Page(game_html(game, {})).tags


@pytest.fixture
def save():
    file = new_save(Table(inning=3, score=(2, 1), bases="2").match())
    file.save()
    return file


def export(save, kind, out):
    return main(["export", str(save), "--format", kind, "--out", str(out)])


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("text", "\nBottom 2nd: 2000 Hosts\n"),
        ("html", "Top 3rd, 0 out"),
        ("csv", ",Hosts CF,1,CF,"),
    ],
)
def test_export_writes_a_file(kind, expected, save, tmp_path):
    out = tmp_path / "new" / "game"
    assert export(save.path.stem, kind, out) == 0
    assert expected in out.read_text(encoding="utf-8")


def test_export_writes_a_retrosheet_folder_once(save, tmp_path, capsys):
    out = tmp_path / "events"
    assert export(save.path, "retrosheet", out) == 0
    assert export(save.path, "retrosheet", out) == 2
    assert "already has Retrosheet files" in capsys.readouterr().err
    assert len(chadwick.events(out)) == len(save.match.turns)


def test_export_refuses_bad_paths_and_loses_nothing(save, tmp_path, capsys):
    before = save.path.read_bytes()
    for name, out, reason in [
        (save.path, save.path, "may be a save"),
        (save.path, tmp_path, "is a folder"),
        (save.path, save.path / "game.txt", "Cannot write"),
        ("nothing", tmp_path / "game.txt", "There is no save"),
    ]:
        assert export(name, "text", out) == 2
        assert reason in capsys.readouterr().err
    assert save.path.read_bytes() == before
