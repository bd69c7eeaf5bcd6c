"""Pictures of the screens that lead to a game. Only the team search's depend on the ratings."""

from pathlib import Path

import pytest

from engine.match.pregame import Pregame
from engine.storage.game_file import GameFile
from engine.storage.saves import saves_dir
from engine.storage.settings import Settings
from tests.app.driving import shown, type_fast
from tests.custom.rosters import TEXT, write
from ttt_tui.app import TttApp
from ttt_tui.screens.lineups import LineupScreen

STORED_GAME = Path(__file__).parents[1] / "fixtures/game-format-1.toml"
TABLE = "Name,Pos,AB,H,HR,Snack\nAl Arden,1st,60,20,,oranges\nBo Birch,C,50,15,1,\n"
SAVES = [
    ("1927 Yankees at 1961 Yankees", "3-1, top 6", 47, "false"),
    ("1943 Grays at 1943 Cardinals", "5-4, final", 81, "true"),
    ("[/] <b> at 大谷", "0-0, top 1", 1, "false"),
]


@pytest.fixture(autouse=True)
def saves(data_dir):
    """Only the top of each, which is all that a list reads."""
    saves_dir().mkdir(parents=True)
    for number, (title, status, plays, finished) in enumerate(SAVES):
        (saves_dir() / f"game-{number}.toml").write_text(
            f'format = 1\nkind = "game"\ntitle = "{title}"\nstatus = "{status}"\n'
            f"plays = {plays}\nfinished = {finished}\nsaved = 2025-07-0{9 - number}T19:05:00Z\n",
            encoding="utf-8",
        )


def lineup_cards():
    return LineupScreen(Pregame(GameFile.open(STORED_GAME).match.setup, (False, True)))


@pytest.mark.parametrize(
    ("size", "theme"),
    [
        pytest.param(size, theme, id=f"{size[0]}x{size[1]}-{theme}")
        for size in ((80, 24), (160, 50))
        for theme in ("dark", "light")
    ],
)
@pytest.mark.parametrize(
    ("first", "keys", "landmark"),
    [
        pytest.param(None, [], "Continue", id="home"),
        pytest.param(None, ["g"], "after 47 plays", id="saves"),
        pytest.param(None, ["s", "down"], "Era", id="settings"),
        pytest.param(None, ["n", *"1927 ruth"], "Babe Ruth  RF", id="new_game"),
        pytest.param(None, ["n", *"27 yanks", "enter", *"75 reds", "enter"], "Rules", id="matchup"),
        pytest.param(None, ["g", "ctrl+p"], "Quick game", id="commands"),
        pytest.param(lineup_cards, ["down", "down"], "Visitors:", id="lineups"),
        pytest.param(lineup_cards, ["s", "right"], "Instead of", id="bench"),
    ],
)
def test_screen(snap_compare, first, keys, landmark, size, theme):
    async def go_there(pilot):
        await type_fast(pilot, *keys)
        assert landmark in shown(pilot.app)

    app = TttApp(first and first(), Settings(theme=theme))
    assert snap_compare(app, terminal_size=size, run_before=go_there)


@pytest.mark.parametrize(
    ("keys", "landmark"),
    [
        pytest.param([], "cannot be read", id="list"),
        pytest.param(["enter"], "Ready to play", id="editor"),
        pytest.param(["enter", "enter"], "Positions", id="form"),
        pytest.param(["i", "enter"], "2 players and 10 stand-in", id="preview"),
    ],
)
def test_teams(snap_compare, data_dir, monkeypatch, keys, landmark):
    write(data_dir / "rosters" / "nine.toml", TEXT)
    write(data_dir / "rosters" / "torn.toml", "name = ")
    monkeypatch.chdir(write(data_dir / "tables" / "club.csv", TABLE).parent)

    async def go_there(pilot):
        # The list gives a sound team's whole path, so its picture is of the broken one.
        for key in ("m", *(keys or ["down"])):
            await type_fast(pilot, key)
        assert landmark in shown(pilot.app)

    assert snap_compare(TttApp(settings=Settings(game="ei")), run_before=go_there)


def test_choosing_a_position(snap_compare):
    assert snap_compare(TttApp(lineup_cards()), run_before=lambda pilot: type_fast(pilot, "f"))


def test_too_small(snap_compare):
    assert snap_compare(TttApp(), terminal_size=(50, 12))
