"""A new game needs only its own folder and a line in the registry."""

import json
import re

import pytest

from engine.baseball.log import Call, Turn
from engine.match.simulation import simulate
from engine.rulebooks.registry import RULEBOOKS
from engine.storage.game_file import GameFile
from engine.storage.saves import list_saves
from engine.storage.settings import Settings
from tests.app.driving import shown, synchronous, type_fast
from tests.clubs import real_setup
from tests.rulebooks.one_die import OneDie
from ttt_tui.app import TttApp
from ttt_tui.cli import main


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(RULEBOOKS, OneDie.key, OneDie())


def test_sim(capsys):
    command = "sim 1927-NYA 2004-SFN --game one --games 30 --json --seed 1"
    assert main(command.split()) == 0
    games = json.loads(capsys.readouterr().out)["games"]
    assert len(games) == 30
    assert all(game["away"]["errors"] == game["home"]["errors"] == 0 for game in games)


def test_it_is_never_given_a_call_that_it_does_not_allow():
    """Bonds was walked on purpose 120 times in 2004, and this game has no such walk."""
    for seed in range(10):
        game = simulate(real_setup("2004-SFN", "1985-SLN", seed, "one"))
        assert {step.call for step in game.log if isinstance(step, Turn)} == {Call.SWING}


def test_card(capsys):
    """Ruth reached base 48.6% of the time."""
    assert main(["card", "1927-NYA", "ruth", "--game", "one"]) == 0
    assert re.search(r"Batting +Hit (9|10)\n", capsys.readouterr().out)


def test_print(tmp_path):
    page = tmp_path / "kit.html"
    assert main(["print", "1927-NYA", "--game", "one", "--out", str(page)]) == 0
    assert all(
        words in page.read_text(encoding="utf-8") for words in ("One Die", "Babe Ruth", "Hit&nbsp;")
    )


@pytest.mark.slow
@synchronous
async def test_the_app():
    app = TttApp(settings=Settings(game="one"))
    async with app.run_test(size=(120, 36)) as pilot:
        for keys in (["s"], ["escape"], ["n"], [*"27 yanks", "enter"], [*"61 yanks", "enter"]):
            await type_fast(pilot, *keys)
        await type_fast(pilot, "enter", "enter", "enter")
        await type_fast(pilot, " ")
        assert re.search("doubled|struck out", shown(app))
        await type_fast(pilot, "question_mark", "down")
        assert "Reading a card in One Die" in shown(app)
        await type_fast(pilot, "escape")
        await type_fast(pilot, "e", "enter")
    [save] = list_saves()
    match = GameFile.open(save.path).match
    assert (match.setup.book.title, match.game.over) == ("One Die", True)
