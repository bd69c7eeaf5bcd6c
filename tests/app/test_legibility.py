"""What is drawn to scale is true, and a small screen still names every figure."""

import re
from itertools import permutations

import pytest
from textual.widgets._toast import Toast

from engine.baseball.field import FIRST
from engine.baseball.log import Call, Turn
from engine.baseball.notation import read_play
from engine.dice import LINES
from engine.match.match import Match
from engine.match.pregame import Pregame
from engine.report.live import LiveReporter
from engine.rulebooks.strips import Strip, swing_ranges
from engine.storage.game_file import GameFile
from engine.storage.settings import Settings
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.app.game_table import playing, settled, stored_game
from tests.clubs import real_setup
from tests.table import QUIET, Table, rate
from ttt_tui.app import TttApp
from ttt_tui.chart_card_layout import flat, rolled_line
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.game.offers import offers
from ttt_tui.screens.game.refusals import why_no_change
from ttt_tui.strip_layout import MARKER, strip_line
from ttt_tui.widgets.decision_bar import DecisionBar, Offer
from ttt_tui.widgets.throw_rows import DiceStyle, ThrowRows, fitted, without_detail

SLUGGER = swing_ranges((22, 23, 29, 59), 180, LINES)  # 22, 1, 6 and 30 throws for his hits.
FIRST_AND_THIRD = [Turn(Call.SWING, read_play(each)) for each in ("triple B-3", "walk B-1")]


def text_of(line):
    return "".join(text for text, _ in line)


def small_rows(match, *throws):
    """The rows that these dice get at 80x24."""
    match.use_real_dice(True)
    match.call(Call.SWING)
    for text in throws:
        match.throw(text)
    play = LiveReporter(match).report().last
    rows = ThrowRows(play, 80, DiceStyle(False, False), whole_charts=False).rows()
    return "\n".join(text_of(x) for row in fitted(without_detail(rows), 5) for x in row.lines)


def lineup_app(game="ttt"):
    return TttApp(Pregame(real_setup(game=game), (True, True)), Settings(tutorial="off"))


def test_a_strips_ranges_are_as_wide_as_their_chances_and_all_labelled():
    # Of 36 cells, each is six throws.
    spans = strip_line(Strip(SLUGGER, ()), 36)
    assert [len(text) for text, _ in spans] == [4, 1, 5, 20, 6]
    assert [text.strip("▏ ") for text, _ in spans] == ["HR", "D", "1B", "out", "K"]


@pytest.mark.parametrize("hits", [(5, 10, 18, 59), (6, 6, 11, 59), (22, 27, 32, 59)])
def test_the_labels_of_narrow_ranges_are_there_and_never_run_together(hits):
    ranges = swing_ranges(hits, 180, LINES)
    labels = {label for each in ranges for label in each.labels}
    for width in range(30, 80):
        spans = strip_line(Strip(ranges, ()), width)
        text = text_of(spans)
        assert len(text) == width
        assert all(part.strip("▏ ") for part, _ in spans)
        assert set(text.replace("▏", " ").split()) <= labels | {"home", "run"}


@pytest.mark.parametrize("width", range(-3, 6))
def test_a_strip_takes_no_more_room_than_it_has(width):
    assert len(text_of(strip_line(Strip(SLUGGER, (), landed=23), width))) == max(0, width)


@pytest.mark.parametrize("width", [33, 56, 118])
def test_every_throw_has_its_marker_on_a_strip_of_the_same_width(width):
    for landed in range(1, LINES + 1):
        text = text_of(strip_line(Strip(SLUGGER, (), landed=landed), width))
        assert len(text) == width
        assert abs(text.index(MARKER) - landed * width / LINES) < 3


@pytest.mark.parametrize("width", [50, 56, 78])
def test_no_box_is_wider_than_a_likelier_one_and_no_result_is_cut(width):
    setup = real_setup("1927-NYA", "1961-NYA", game="si")
    for player in setup.away.team.players:
        for column in (row for row in setup.book.display.card_rows(player) if row.boxes):
            boxes, lines = column.boxes[-10:], [flat([column], width, set())[-1]]
            if width > 50:
                lines += [rolled_line(column, width, set(box.lit_by)) for box in boxes]
            for line in lines:
                assert len(text_of(line)) <= width
                drawn = [(box, text) for box, (text, _) in zip(boxes, line[1:], strict=True)]
                assert all(box.text in text for box, text in drawn)
                for (box, text), (other, its_text) in permutations(drawn, 2):
                    assert box.ways > other.ways or len(text) <= len(its_text)


def test_extra_innings_names_each_adjustment_and_each_limit():
    match = Match(real_setup("1927-NYA", "1961-NYA", game="ei"), (True, True))
    rows = small_rows(match, "453", "535")
    assert "past the defense's error range" in rows
    assert re.search(r"\d-\d-\d → \d-\d-\d for Ford's ERA", rows)
    assert re.search(r"\d-\d-\d → \d-\d-\d for Combs's few strikeouts \(MK\)", rows)


def test_a_walk_range_that_the_batter_has_emptied_says_so_in_one_line():
    match = Match(real_setup("1961-NYA", "1927-NYA", game="ei"), (True, True))
    assert match.game.batter.player.short_name == "Richardson"
    assert "for Richardson's few walks (MW)" in small_rows(match, "121", "355")


def test_a_tall_screen_gives_each_step_of_a_swing_its_own_line():
    match = Match(real_setup("1927-NYA", "1961-NYA"), (True, True))
    small_rows(match, QUIET, "553:10")
    play = LiveReporter(match).report().last
    rows = ThrowRows(play, 160, DiceStyle(False, False), whole_charts=False).rows()
    lines = [text_of(line).strip() for row in rows for line in row.lines]
    steps = [each.text for each in play.explanation.throws[1].main_reasons]
    assert len(steps) > 3
    assert set(steps) <= set(lines)


def test_a_pitcher_who_may_not_be_relieved_is_named_with_the_rule():
    assert why_no_change(Table().match()) == "Hosts P must face a batter or end the inning."


def test_a_runners_throw_names_him_and_his_rating_in_one_line():
    table = Table("1")
    rate(table.batter, batting="HR 1-1-1 T 1-1-2 D 1-1-3 S 5-5-5")
    rate(table.pitcher, pitching="S 15")
    rate(table.runner(FIRST), running="XB 3-4-5")
    rows = small_rows(table.match(), QUIET, "345:10", "3", "211:5")
    assert re.search(r"CF takes an extra base, within his range, to \d-\d-\d", rows)


def test_a_runners_throw_leads_with_the_lead_runner():
    table = Table("12", ruleset="life")
    rate(table.batter, batting="S 5-5-5")
    rate(table.pitcher, pitching="S 15")
    rows = small_rows(table.match(), QUIET, "446:10", "3", "111:5")
    assert re.search(r"Runner .* CF takes an extra base, within his range, to \d-\d-\d", rows)


@pytest.mark.slow
@synchronous
async def test_a_crowded_bar_keeps_every_call_and_every_chance(tmp_path):
    match = Match(real_setup("1927-NYA", "1961-NYA"), (True, True), FIRST_AND_THIRD)
    async with playing(GameFile(tmp_path / "game.toml", match)) as pilot:
        await settled(pilot)
        bar = " ".join(shown(pilot.app).split("\n")[-3:-1])
    assert all(f"{each.key} {each.short_label or each.label}" in bar for each in offers(match))
    assert bar.count("%") == len([each for each in offers(match) if each.call]) >= 5
    assert bar.count("% on base") == 2


@pytest.mark.slow
@synchronous
async def test_a_bar_that_leaves_out_an_order_says_where_to_find_it(tmp_path):
    many = [Offer(key, f"Order {key} of many", "proceed") for key in "abcdefghijklm"]
    async with playing(stored_game(tmp_path)) as pilot:
        await settled(pilot)
        pilot.app.screen.query_one(DecisionBar).show(many, {})
        await pilot.pause()
        assert "Ctrl+P More" in shown(pilot.app)
        assert "Order m" not in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_a_note_covers_only_the_footer_and_goes_with_its_screen(tmp_path):
    app = TttApp(GameScreen(stored_game(tmp_path)), Settings(tutorial="off"))
    async with app.run_test(size=(80, 24), notifications=True) as pilot:
        await settled(pilot)
        await type_fast(pilot, "R", "R")
        await settled(pilot)
        assert [each.region for each in app.screen.query(Toast)] == [(0, 23, 80, 1)]
        app.warn("A warning.")
        await type_fast(pilot, "x")
        assert warnings(app) == "A warning."


@pytest.mark.slow
@synchronous
async def test_space_accepts_the_lineup_cards_under_the_usual_footer():
    async with lineup_app().run_test(size=(80, 24)) as pilot:
        await settled(pilot)
        assert "Enter Accept  -+ Order  s Swap" in shown(pilot.app)
        assert "Esc Back  ? Help" in shown(pilot.app)
        await type_fast(pilot, "space", "space")
        assert isinstance(pilot.app.screen, GameScreen)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ttt", "ei", "si"])
@pytest.mark.parametrize("height", [50, 60])
@synchronous
async def test_the_glossary_leaves_the_bench_room(game, height):
    async with lineup_app(game).run_test(size=(160, height)) as pilot:
        await settled(pilot)
        assert pilot.app.screen.query_one("#bench").rows.size.height >= 5
