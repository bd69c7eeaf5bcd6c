import pytest

from engine.match.match import Match
from engine.storage.game_file import GameFile
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.app.game_table import looks_the_same, playing
from tests.clubs import real_setup
from tests.rulebooks.si.table import BOOK, Table, load_dice, mark
from ttt_tui import card_layout
from ttt_tui.screens.game.offers import offers

BATTING = (
    "2 F HR HR HR HR HR F F 3 / 3 2 (2) DP DP SO SO G* G* 1 / 1 (1) (1+) (F) BB BB BB (SF) E SO"
)
PITCHING = "- - - K - - - - (HR) BB / - - - SO G G F - - (HR) / (HR) (HR) - - - - D - X -"

LOOKS = {
    "decision-small": ((80, 24), []),
    "decision-large": ((160, 50), []),
    "sent-small": ((80, 24), ["2"]),
    "cards-small": ((80, 24), ["c"]),
    "cards-large": ((160, 50), ["c", "down"]),
}


@pytest.fixture
def match(monkeypatch):
    """A tired pitcher's 27 is a swing, and a 31 is a single that may score the man on second."""
    load_dice(monkeypatch, 14, 27, 31, 35)
    table = Table("2", fatigue="on")
    table.batter.bats = "L"
    mark(table.batter, vs_right=BATTING)
    mark(table.pitcher, pitching=PITCHING)
    match = table.match()
    while not match.decision:
        match.proceed()
    return match


@pytest.mark.parametrize("look", LOOKS)
def test_look(snap_compare, tmp_path, match, look):
    size, keys = LOOKS[look]

    assert looks_the_same(snap_compare, GameFile(tmp_path / "game.toml", match), size, keys)


def test_the_bar_names_the_runner_and_his_chance(match):
    labels = [offer.label for offer in offers(match)]
    assert labels == ["Hold CF at third", "Send CF home: 63% safe"]


@pytest.mark.parametrize("height", [8, 14, 24])
@pytest.mark.parametrize("width", [60, 76, 150])
def test_a_card_fits_and_lights_one_box_without_color(match, width, height):
    lines = card_layout.card_lines(
        match.game.batter.player, BOOK, width, ["box_against_right=31"], height
    )
    text = card_layout.plain(lines)
    assert len(lines) <= height
    assert max(map(len, text.splitlines())) <= width
    assert text.count("▶") == 1
    assert text.partition("▶")[2].split("▏")[0].strip() == "(1)"


@pytest.mark.parametrize("height", [16, 24])
def test_34_has_a_larger_box_than_24_and_19_the_smallest(match, height):
    def area(number):
        lit = [f"box_against_right={number}"]
        lines = card_layout.card_lines(match.game.batter.player, BOOK, 76, lit, height)
        return sum(len(span.text) for line in lines for span in line if span.role == "rolled")

    assert area(34) > area(24) > area(14) > area(19)


@pytest.mark.slow
@synchronous
async def test_why_has_each_throw_for_fatigue_and_each_play_under_its_own_words(tmp_path):
    match = Match(real_setup(game="si", seed=2), (True, True))
    first, second = (player.short_name for player, _ in match.setup.away.order[:2])
    async with playing(GameFile(tmp_path / "game.toml", match), size=(120, 36)) as pilot:
        await type_fast(pilot, "space", "y")
        assert "Tire rating" in shown(pilot.app)
        await type_fast(pilot, "escape")
        while match.game.batter.player.short_name in (first, second):
            await type_fast(pilot, "space")
        await type_fast(pilot, "y")
        play, remark = pilot.app.screen._steps._shown
    assert play.headline.startswith(second)
    assert second in remark.text


@pytest.mark.slow
@synchronous
async def test_the_worth_of_each_call_waits_for_the_throw_for_fatigue(tmp_path):
    match = Table(fatigue="on").match()
    async with playing(GameFile(tmp_path / "game.toml", match)) as pilot:
        await type_fast(pilot, "o")
        assert "throws to see if he is tired" in warnings(pilot.app)
        await type_fast(pilot, "space", "o")
        assert "What each call is worth" in shown(pilot.app)
