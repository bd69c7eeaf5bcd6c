import dataclasses

import pytest
from rich.cells import cell_len

from engine.baseball import common_plays
from engine.baseball.field import CENTER_FIELDER, PITCHER, SHORTSTOP
from engine.baseball.log import Call, Depth
from engine.baseball.play import Event
from engine.dice import D6, Decision
from engine.match.match import Match
from engine.rulebooks.registry import rulebook
from engine.storage.game_file import GameFile
from engine.text.prose import paragraphs
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.app.game_table import playing, settled, stored_game
from tests.table import Table
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.game.offers import CALLS, offers
from ttt_tui.screens.too_small import SMALLEST
from ttt_tui.widgets.dice import large_dice


@pytest.fixture
def file_of(tmp_path):
    return lambda table, humans=(True, True): GameFile(tmp_path / "game.toml", table.match(humans))


def rows(pilot):
    return shown(pilot.app).split("\n")


def names(men):
    return [man.player.short_name for man in men]


def test_every_call_has_a_key():
    assert set(CALLS) == set(Call) - {Call.FATIGUE_TEST}


@pytest.mark.parametrize(
    ("situation", "humans", "labels"),
    [
        ({}, (True, False), ["Swing"]),
        ({}, (False, True), ["Pitch", "Walk him"]),
        ({"bases": "1"}, (False, False), ["Next play"]),
        ({"bases": "3"}, (True, False), ["Swing", "Squeeze", "Tag if deep"]),
        ({"bases": "3"}, (False, True), ["Pitch", "Walk him", "Infield half-way"]),
        ({"bases": "3", "outs": 2}, (True, True), ["Swing", "Walk him"]),
    ],
)
def test_the_bar_offers_only_the_legal_moves_of_the_players_side(situation, humans, labels):
    assert [offer.label for offer in offers(Table(**situation).match(humans))] == labels


@pytest.mark.slow
@synchronous
async def test_all_nine_batters_and_the_whole_primer_fit_the_smallest_screen(file_of):
    async with playing(file_of(Table()), SMALLEST) as pilot:
        assert rows(pilot)[12].split()[:2] == ["P", "P"]
        assert " ".join(paragraphs(rulebook("ttt").primer)) in " ".join(shown(pilot.app).split())


@pytest.mark.slow
@synchronous
async def test_a_lone_kind_of_substitution_needs_no_choosing(file_of):
    async with playing(file_of(Table(), (True, False))) as pilot:
        await type_fast(pilot, "p")
        assert "Who bats for" in shown(pilot.app)


@synchronous
async def test_each_move_is_saved_and_undo_brings_the_same_dice(tmp_path):
    file = stored_game(tmp_path)
    before = file.match.turns
    async with playing(file) as pilot:
        await type_fast(pilot, "space")
        await settled(pilot)
        played, screen = GameFile.open(file.path).match.turns, shown(pilot.app)
        assert played[:-1] == before
        await type_fast(pilot, "u")
        assert GameFile.open(file.path).match.turns == before
        await type_fast(pilot, "space")
        await settled(pilot)
        assert (file.match.turns, shown(pilot.app)) == (played, screen)


@synchronous
async def test_keys_and_clicks_make_calls_and_illegal_ones_do_nothing(file_of):
    file = file_of(Table(bases="3"))
    game = file.match.game
    async with playing(file) as pilot:
        await type_fast(pilot, "b", "h", "s", "d", "2")
        assert len(game.log) == 1
        await type_fast(pilot, "i", "i")
        assert game.depth is Depth.IN
        y, row = next((y, row) for y, row in enumerate(rows(pilot)) if "Walk him" in row)
        await pilot.click(offset=(row.index("Walk him"), y))
        assert game.log[-1].play.event is Event.INTENTIONAL_WALK


@pytest.mark.slow
@synchronous
async def test_playing_on_leads_to_the_wrap_up_and_out(tmp_path):
    file = stored_game(tmp_path)
    game = file.match.game
    batting = game.batting
    async with playing(file) as pilot:
        await type_fast(pilot, "x", "enter")
        assert isinstance(pilot.app.screen, GameScreen), "An unfinished game is not done."
        await type_fast(pilot, "n")
        assert (game.batting is batting, game.under_way) == (False, False)
        await type_fast(pilot, "e", "enter")
        await type_fast(pilot, "space")
        assert "Star of the game" in shown(pilot.app)
        assert GameFile.open(file.path).match.game.over
        await type_fast(pilot, "enter")
        assert not any(isinstance(each, GameScreen) for each in pilot.app.screen_stack)


@pytest.mark.slow
@synchronous
async def test_a_pinch_hitter_and_a_pinch_runner(file_of):
    file = file_of(Table(bases="2"), (True, False))
    async with playing(file) as pilot:
        await type_fast(pilot, "p")
        assert "Relief pitcher" not in shown(pilot.app)
        await type_fast(pilot, "enter", "escape", "down", "enter", "down", "enter")
        await type_fast(pilot, "p", "enter", "down", "enter")
    assert names([file.match.game.runner(2), file.match.game.batter]) == ["DH", "Bench1"]


@pytest.mark.slow
@synchronous
async def test_a_position_change_and_a_double_switch(file_of):
    file = file_of(Table(outs=1), (False, True))
    side = file.match.game.home
    async with playing(file) as pilot:
        # The fifth fielder is the shortstop. After him come the bench, and then the lineup.
        await type_fast(pilot, "p", "down", "enter", *["down"] * 4, "enter", *["down"] * 5, "enter")
        assert names([side.fielders[SHORTSTOP], side.fielders[CENTER_FIELDER]]) == ["CF", "SS"]
        await type_fast(pilot, "p", "end", "enter", "down", "enter", "enter", "down", "enter")
    assert names([side.fielders[PITCHER], side.order[6], side.order[8]]) == [
        "Relief1",
        "Relief1",
        "DH",
    ]


@pytest.mark.slow
@synchronous
async def test_keys_typed_before_a_menu_opens_choose_nothing_in_it(file_of):
    async with playing(file_of(Table())) as pilot:
        await type_fast(pilot, "down", "enter", "enter", "m")
        assert "Who do you manage?" in shown(pilot.app)


def test_a_special_die_shows_its_numeral():
    middle = large_dice([("black", 3), ("white", 0), ("white", 4)])[1]
    assert "".join(text for text, _ in middle).split() == ["3", "0", "4"]


@pytest.mark.slow
@synchronous
async def test_a_reliever_must_face_a_batter(file_of):
    file = file_of(Table(outs=1), (False, True))
    async with playing(file) as pilot:
        await type_fast(pilot, "r", "down", "down", "enter", "r")
        assert isinstance(pilot.app.screen, GameScreen)
    assert names(file.match.game.home.outings) == ["P", "Relief2"]


@pytest.mark.slow
@synchronous
async def test_an_injury_stops_play_until_he_is_replaced(file_of):
    table = Table()
    table.play("out ball=fly fielder=8 Bx1(8) injury=fielder8:0")
    file = file_of(table)
    async with playing(file) as pilot:
        assert "Accept: " in shown(pilot.app)
        assert "Swing" not in shown(pilot.app)
        await type_fast(pilot, "space")
        assert "Swing" in shown(pilot.app)
    assert names(file.match.game.home.order)[0] != "CF"
    assert len(file.match.turns) == 1


@pytest.mark.slow
@synchronous
async def test_a_decision_in_mid_play_comes_up_on_the_bar(tmp_path):
    table = Table()

    class Asking(type(table.rules)):
        def play(self, game, call, dice):
            dice.throw("jump", D6)
            choice = dice.choose(Decision("take_the_pitch", False, ("swing_at_it", "let_it_go")))
            return (
                common_plays.STRIKEOUT
                if choice == "swing_at_it"
                else common_plays.free_pass(Event.WALK, 0)
            )

    setup = dataclasses.replace(table.setup, rules=Asking(table.rules.options, table.rules.charts))
    file = GameFile(tmp_path / "game.toml", Match(setup, (True, True)))
    async with playing(file) as pilot:
        await type_fast(pilot, "space")
        assert all(text in shown(pilot.app) for text in ("Take the pitch? Swing at it", "Jump"))
        assert "take_the_pitch" in file.path.read_text(encoding="utf-8")  # The open question.
        await type_fast(pilot, "p", "o", "w", "3", "2")
    assert [turn.play.event for turn in file.match.turns] == [Event.WALK]


@pytest.mark.slow
@synchronous
async def test_the_sides_can_change_hands_and_a_call_be_made_from_its_odds(file_of):
    file = file_of(Table(), (True, False))
    async with playing(file) as pilot:
        await type_fast(pilot, "m", "down", "enter")
        assert GameFile.open(file.path).match.humans == (False, True)
        await type_fast(pilot, "o", "enter", "down", "enter")
    assert [turn.call for turn in file.match.turns] == [Call.INTENTIONAL_WALK]


@pytest.mark.slow
@synchronous
async def test_a_failed_save_warns_until_one_succeeds(tmp_path):
    blocker = tmp_path / "saves"
    blocker.write_text("A file, where the folder should be.")
    file = GameFile(blocker / "game.toml", Table().match())
    async with playing(file) as pilot:
        await type_fast(pilot, "space", "space")
        assert "Not saved" in shown(pilot.app)
        await type_fast(pilot, "escape")
        assert "could not be saved" in shown(pilot.app)
        await type_fast(pilot, "enter")
        blocker.unlink()
        await type_fast(pilot, "space")
        assert "Not saved" not in shown(pilot.app)
    assert len(GameFile.open(file.path).match.turns) == 3


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@synchronous
async def test_names_stay_text_and_keep_their_columns(file_of, size):
    table = Table(bases="13")
    odd = ("[/]", "大谷", "[b]$x", "Jose\u0301", "大谷翔平" * 5)
    for side in table.game.sides:
        for player, name in zip(side.team.players, odd * 4, strict=False):
            player.name = player.short_name = name
    async with playing(file_of(table), size) as pilot:
        for keys in (["w"], ["c"], ["escape", "p", "enter"], ["escape", "escape", "x"]):
            await type_fast(pilot, *keys)
            assert "[/]" in shown(pilot.app)
            assert {cell_len(row) for row in rows(pilot)} == {size[0]}


@pytest.mark.slow
@synchronous
async def test_the_scorecard_turns_over_and_moves_back(tmp_path):
    async with playing(stored_game(tmp_path)) as pilot:
        heading = rows(pilot)[3]
        await type_fast(pilot, "v")
        assert {heading[:4], rows(pilot)[3][:4]} == {"1927", "1961"}
        assert " 1 " not in rows(pilot)[3].partition("│")[0]
        await type_fast(pilot, *["left"] * 5)
        assert " 1 " in rows(pilot)[3]


@pytest.mark.slow
@synchronous
async def test_help_has_the_keys_the_card_and_every_chart_with_its_origin(file_of):
    file = file_of(Table())
    async with playing(file, (160, 50)) as pilot:
        await type_fast(pilot, "question_mark")
        assert "Hit and run" in shown(pilot.app)
        assert "Simulate the rest of the game" in shown(pilot.app)
        await type_fast(pilot, "down")
        assert "Strikeout grade" in shown(pilot.app)
        assert all(
            x.title[:20] in shown(pilot.app) for x in file.match.setup.rules.charts.charts.values()
        )
        await type_fast(pilot, "end", "up")
        assert "Reconstructed" in shown(pilot.app)
        assert "A dog tours the outfield" in shown(pilot.app)


@pytest.mark.slow
@synchronous
async def test_a_refusal_replaces_the_last_and_leaves_a_warning(file_of):
    async with playing(file_of(Table())) as pilot:
        pilot.app.warn("The disk is full.")
        await type_fast(pilot, "z", "b")
        assert warnings(pilot.app).startswith("The disk is full. A sacrifice needs")
        await type_fast(pilot, " ")
        assert warnings(pilot.app) == "The disk is full."
