"""Names that look like markup, a formula or two columns, from a table to every export."""

import csv
import html
import io
import re

import pytest

from engine.exports.html import game_html
from engine.exports.spreadsheet import game_csv
from engine.exports.text import game_text
from engine.report.columns import cells
from engine.storage.game_file import GameFile
from engine.storage.saves import list_saves
from engine.storage.settings import Settings
from tests.app.driving import shown, synchronous, type_fast
from tests.custom.rosters import write
from tests.exports import chadwick
from ttt_tui.app import TttApp

NAMES = ["[/b]", "<b>", "=1+1", '"Buck" O\'Neil, Jr.', "大谷"]
CLUB = "[/] <b> 大谷"


@pytest.fixture
def roster(ttt, tmp_path):
    """Nine batters and no more, so that every one of them plays."""
    rows = zip([*NAMES, "Ash", "Birch", "Cedar", "Elm"], "23456789D", strict=True)
    table = io.StringIO()
    csv.writer(table).writerows([("Name", "Pos", "AB", "H"), *((*row, 500, 130) for row in rows)])
    assert (
        ttt("import", "stats", write(tmp_path / "in.csv", table.getvalue()), "--name", CLUB).status
        == 0
    )


@pytest.mark.slow
@synchronous
async def test_they_stay_text_and_keep_their_columns(roster, tmp_path):
    async with TttApp(settings=Settings(tutorial="off")).run_test(size=(160, 50)) as pilot:

        def check_screen():
            screen = shown(pilot.app)
            assert {cells(line) for line in screen.split("\n")} == {160}
            assert [name for name in NAMES if name[:8] not in screen] == []

        await type_fast(pilot, "enter", *"own roster")
        check_screen()
        await type_fast(pilot, "enter", *"own roster", "enter", "enter")
        check_screen()
        await type_fast(pilot, "enter", "enter", " ")
        check_screen()
        await type_fast(pilot, "escape")

    match = GameFile.open(list_saves()[0].path).match
    while not match.game.over:
        match.autoplay()
    game, readings = match.game, match.setup.rules.charts.readings

    page = game_html(game, readings)
    assert "<b> 大谷" not in page
    assert "&lt;b&gt;" in page
    assert all(name in html.unescape(page) for name in NAMES)

    rows = list(csv.reader(io.StringIO(game_csv(game).lstrip("\ufeff"))))
    values = {cell for row in rows for cell in row}
    assert len({len(row) for row in rows}) == 1
    assert {"[/b]", "<b>", "'=1+1", '"Buck" O\'Neil, Jr.', "大谷"} <= values
    assert "=1+1" not in values

    box = game_text(game, readings).split("\n")
    lines = [
        next(x for x in box if x.startswith(name) and re.search(r"\d +\d+$", x)) for name in NAMES
    ]
    assert len(set(map(cells, lines))) == 1

    chadwick.export([game], tmp_path / "events")
    assert chadwick.run("cwevent", tmp_path / "events")
    for path in (tmp_path / "events").glob("*.ROS"):
        assert {len(line.split(",")) for line in path.read_text("utf-8").splitlines()} == {7}
    starts = [
        row
        for path in (tmp_path / "events").glob("*.EV?")
        for row in csv.reader(path.read_text("utf-8").splitlines())
        if row[0] == "start"
    ]
    assert {len(row) for row in starts} == {6}
    assert {"[/b]", "<b>", "大谷", "'Buck' O'Neil Jr."} <= {row[2] for row in starts}
