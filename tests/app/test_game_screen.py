"""The game screen must say why each play happened, at any size."""

import asyncio
import re

import pytest
from rich.color import ColorSystem
from rich.style import Style
from textual import events
from textual.geometry import Size

from engine.baseball import changes
from engine.baseball.log import Call
from engine.match.match import Match
from engine.report.live import LiveReporter
from engine.storage.game_file import GameFile
from engine.storage.settings import load_settings
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.app.game_table import playing, settled, stored_game
from tests.clubs import real_setup
from tests.table import Table, man, rate
from ttt_tui.chart_card_layout import STYLES
from ttt_tui.screens.game import panels
from ttt_tui.screens.game.offers import CALLS, ORDER_KEYS
from ttt_tui.screens.game.refusals import why_not_call
from ttt_tui.screens.game.why import WhyScreen
from ttt_tui.strip_layout import MARKER
from ttt_tui.widgets.canvas import span_width
from ttt_tui.widgets.play_by_play import RecentPlays
from ttt_tui.widgets.throw_rows import DiceStyle, Priority, ThrowRow, ThrowRows, fitted

SOME_SIZES = [(80, 24), (120, 36), (160, 50)]
MANY_SIZES = [
    (w, h) for w in (80, 99, 119, 120, 140, 200) for h in (24, 29, 34, 35, 42, 48, 49, 60)
]


def words(text):
    return " ".join(text.split())


def file_of(tmp_path, table, humans=(True, True)):
    return GameFile(tmp_path / "game.toml", table.match(humans))


def slugger():
    table = Table()
    rate(table.batter, batting="HR 6-6-6 T 6-6-6 D 6-6-6 S 6-6-6")
    return table


@pytest.mark.parametrize("sizes", [SOME_SIZES, pytest.param(MANY_SIZES, marks=pytest.mark.slow)])
@synchronous
async def test_at_every_size_nothing_that_explains_the_play_is_cropped(tmp_path, sizes):
    file = stored_game(tmp_path)
    async with playing(file) as pilot:
        app, screen = pilot.app, pilot.app.screen
        for size in sizes:
            app._driver._size = size
            app.post_message(events.Resize(Size(*size), Size(*size)))
            await settled(pilot)
            text, report = shown(app), screen.report
            assert words(report.last.explanation.summary) in words(text), size
            assert report.caption in text
            assert all(each.player.short_name[:6] in text for each in report.game.batting.order)
            real = report.game.batter.player.real
            assert f"{real.hits / real.at_bats:.3f}"[1:] in text
            for name in ("walk", "hit", "home run|HR", "strikeout|K"):
                assert re.search(rf"({name}) +\d+%", text)
            (plays,) = (each for each in screen.query(RecentPlays) if each.display)
            least = 5 if size[0] >= 120 and size[1] >= 36 else 3
            assert plays.size.height - 1 >= least, size


@pytest.mark.parametrize("game", ["ttt", "ei", "si"])
@pytest.mark.parametrize("games", [1, pytest.param(40, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_any_play_fits_and_keeps_the_cards_that_its_throws_landed_on(game, games):
    for seed in range(games):
        match = Match(real_setup(seed=seed, game=game), (False, False))
        reporter = LiveReporter(match)
        while not match.game.over:
            match.autoplay()
            play = reporter.report().last
            for width, height, pips in ((80, 5, False), (120, 9, False), (120, 11, True)):
                rows = ThrowRows(play, width, DiceStyle(pips, False), whole_charts=False).rows()
                kept = fitted(rows, height)
                assert all(span_width(line) <= width for row in kept for line in row.lines)
                assert all(row in kept for row in rows if row.priority is Priority.CARD)


@pytest.mark.slow
@synchronous
async def test_a_home_run_has_its_strip_its_moment_and_its_steps(tmp_path):
    async with playing(file_of(tmp_path, slugger())) as pilot:
        await type_fast(pilot, "space")
        assert "★ HOME RUN" in shown(pilot.app)
        (strip,) = (row for row in shown(pilot.app).split("\n") if row.startswith("2nd Roll"))
        assert MARKER in strip
        assert "home run" in strip
        await type_fast(pilot, "space")
        await pilot.click(offset=(shown(pilot.app).split("\n")[4].index("HR"), 4))
        await settled(pilot)
        assert isinstance(pilot.app.screen, WhyScreen)
        assert "HR 6-6-6" in shown(pilot.app)
        await type_fast(pilot, "down")
        assert "HR 6-6-6" not in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_a_staged_play_hides_its_result_until_any_key(tmp_path, monkeypatch):
    monkeypatch.setattr(panels, "SECONDS_A_THROW", 60)
    file = file_of(tmp_path, slugger())
    async with playing(file, reveal="on") as pilot:
        await type_fast(pilot, "space")
        assert len(GameFile.open(file.path).match.turns) == 1
        assert MARKER in shown(pilot.app)
        assert "HOME RUN" not in shown(pilot.app)
        await type_fast(pilot, "u")
        assert "HOME RUN" in shown(pilot.app)
        assert len(file.match.turns) == 1
        monkeypatch.setattr(panels, "SECONDS_A_THROW", 0.01)
        await type_fast(pilot, "space")
        async with asyncio.timeout(20):
            while "Show the result" in shown(pilot.app):
                await pilot.pause(0.02)
        assert "2B: " in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_the_first_game_teaches_three_batters_once_and_can_teach_them_again(tmp_path):
    async with playing(file_of(tmp_path, Table()), tutorial="on") as pilot:
        assert "Read the dice as a three-digit number" in shown(pilot.app)
        assert "A rating is the highest throw" not in shown(pilot.app)
        await type_fast(pilot, "space", "space", "space")
        assert "How to play, 4 of 4" in shown(pilot.app)
        await type_fast(pilot, "space")
        assert "How to play" not in shown(pilot.app)
        assert load_settings().tutorial == "off"
        await type_fast(pilot, "T")
        assert "How to play, 1 of 4" in shown(pilot.app)
        await type_fast(pilot, "T")
        assert "How to play" not in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_the_tutorial_asks_for_a_typed_throw_once_the_dice_are_real(tmp_path):
    async with playing(file_of(tmp_path, Table()), (160, 50), tutorial="on") as pilot:
        assert "Press Space." in shown(pilot.app)
        await type_fast(pilot, "D")
        assert "Type your throw." in shown(pilot.app)
        assert "Press Space." not in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_simulating_the_game_asks_first_and_is_undone_in_one_step(tmp_path):
    file = stored_game(tmp_path)
    before = file.match.turns
    async with playing(file) as pilot:
        await type_fast(pilot, "e", "escape")
        assert file.match.turns == before
        await type_fast(pilot, "e", "enter")
        assert file.match.game.over
        assert "Sim game" not in shown(pilot.app)
        await type_fast(pilot, "n")
        assert "The game is over" in warnings(pilot.app)
        await type_fast(pilot, "u")
    assert file.match.turns == before


def test_a_play_after_a_simulation_is_undone_before_it():
    match = Match(real_setup(), (True, True))
    match.simulate(to_the_end=False)
    simulated = match.turns
    match.proceed()
    match.undo()
    assert match.turns == simulated
    match.undo()
    assert match.turns == []


def test_every_call_that_cannot_be_made_says_why():
    both, visitors = Table().match(), Table("1").match((True, False))
    keys = {each.key for each in CALLS.values()} | ORDER_KEYS.keys()
    assert len({why_not_call(both, key) for key in keys}) == len(keys)
    assert "runner on third" in why_not_call(both, CALLS[Call.SQUEEZE].key)
    assert "which the computer manages" in why_not_call(visitors, "w")


@pytest.mark.slow
@synchronous
async def test_each_figure_on_the_bar_is_named(tmp_path):
    async with playing(file_of(tmp_path, Table("1"))) as pilot:
        await settled(pilot)
        bar = words(" ".join(shown(pilot.app).split("\n")[-3:-1]))
    named = sum(bar.count(f"% {name}") for name in ("on base", "safe", "advance"))
    assert named == bar.count("%") >= 4


@pytest.mark.slow
@synchronous
async def test_in_sixteen_colors_the_dice_are_lettered(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("COLORTERM")
    file = file_of(tmp_path, slugger())
    async with playing(file) as pilot:
        await type_fast(pilot, "space")
        red, white, green = file.match.turns[0].answers[1].text[:5].split("-")
        assert f"R{red} W{white} G{green}" in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_a_substitute_is_not_shown_with_the_turns_of_the_man_he_replaced(tmp_path):
    table = Table(inning=4)
    table.game.add(changes.pinch(table.game, man(table.away, "Bench1"), 0))
    async with playing(file_of(tmp_path, table)) as pilot:
        assert shown(pilot.app).split("\n")[4].split()[:3] == ["▸↳Bench1", "PH", "(K)"]


def test_a_cards_colors_stay_apart_in_sixteen():
    grounds = [Style.parse(style).bgcolor for look, style in STYLES.items() if look != "rolled"]
    assert len({each.downgrade(ColorSystem.STANDARD).number for each in grounds}) == len(grounds)


def test_no_throw_is_drawn_where_the_sentences_take_every_row():
    assert fitted([ThrowRow([[]], Priority.DETAIL, 0)], -1) == []
