import re
import tomllib
from pathlib import Path

import pytest

import assets
from engine.baseball.log import Answer, Call
from engine.baseball.notation import write_play
from engine.errors import StorageError
from engine.match.recorder import Pending, Roll
from engine.rulebooks.charts import Source
from engine.storage import files
from engine.storage.game_file import GameFile
from engine.text.toml import write_table
from tests.table import Table, man, rate

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "game-format-1.toml"
TEXT = files.read_text(FORMAT_1)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


def without_time(path):
    return re.sub(r"(?m)^saved = .*", "", files.read_text(path))


@pytest.mark.parametrize(
    "raw",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace(" = ", "\N{NO-BREAK SPACE}= ").encode(),
    ],
    ids=["clean", "BOM", "CRLF", "UTF-16", "no-break spaces"],
)
def test_a_format_1_save_always_opens_and_plays_on(path, raw):
    path.write_bytes(raw)
    match = GameFile.open(path).match
    game = match.game
    assert (game.away.line_score, game.home.line_score) == ([2, 0], [1, 1])
    assert (game.outs, list(game.runners), game.home.tag_up) == (2, [1], "deep_only")
    assert game.away.order[4].player is game.away.outing.player is man(game.away, "Relief1")
    assert [outing.runs for outing in game.away.outings] == [2, 0]
    match.proceed()
    # The sixth and seventh numbers of Random(1), read on the saved cards.
    assert [each.text for each in match.turns[-1].answers] == ["3-5-2:2", "4-6-3:15"]
    assert write_play(match.turns[-1].play) == "out ball=grounder fielder=3 Bx1(3)"


def test_a_format_1_save_keeps_the_manuals_rule_for_stealing_third(path):
    path.write_text(TEXT, encoding="utf-8")
    GameFile.open(path).save()
    assert GameFile.open(path).match.setup.rules.options["steals_of_third"] == "base_stealers"
    GameFile(path, Table().match()).save()
    assert GameFile.open(path).match.setup.rules.options["steals_of_third"] == "any_runner"


def test_a_pending_play_waits_for_the_throw_that_todays_rules_want(path):
    """A chart die of 18 was once a sure miss, even in the batter's hit range."""
    table = Table("1")
    rate(table.batter, batting="S 3-2-1")
    rate(table.pitcher, pitching="S 10")
    throws = (("first", "3-5-5:10"), ("second", "1-5-5:18"), ("first", "6-5-5:16"))
    answers = tuple(Answer(name, "3d6+d20", text, "person") for name, text in throws)
    match = table.match()
    match.pending = Pending(Call.HIT_AND_RUN, answers, Roll("steal", "3d6+d20"))
    GameFile(path, match).save()
    resumed = GameFile.open(path).match
    assert resumed.roll == Roll("check", "d20")
    assert [each.text for each in resumed.pending.answers] == ["3-5-5:10", "1-5-5:18"]


def test_opening_and_saving_again_changes_nothing(path):
    GameFile(path, Table("13", 1, 3).match()).save()
    before = without_time(path)
    GameFile.open(path).save()
    assert without_time(path) == before


def test_a_save_keeps_its_charts_and_any_name(path):
    sample = Source(assets.read("charts/samples/second_roll.toml"), "mine.toml")
    table = Table(charts={"second_roll": sample})
    table.batter.name = name = "O'Neil, \"Buck\" ''' [/] \\ 大谷"
    GameFile(path, table.match()).save()
    match = GameFile.open(path).match
    assert match.setup.rules.charts.column("second_roll", "ground")[2] == "pull_side"
    assert match.game.batter.player.name == name


@pytest.mark.parametrize("text", ["a\nb\n", "\na", "a\n''", "a\tb\\\n'''\"\"\"", "a\r\nb"])
def test_any_text_and_key_read_back(text):
    table = {"key": text, "two words": {"a.b": text}}
    assert tomllib.loads(write_table("", table)) == table


def assert_refused(path, text, message):
    path.write_bytes(text.encode())
    with pytest.raises(StorageError, match=f"(?s)game.toml.*{message}"):
        GameFile.open(path)
    assert path.read_bytes() == text.encode()


def test_a_save_cut_short_anywhere_is_refused_and_untouched(path):
    for length in [*range(0, len(TEXT), 1499), TEXT.index("log = "), len(TEXT.rstrip()) - 1]:
        assert_refused(path, TEXT[:length], "")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 4", "newer ttt"),
        ("format = 1", "", "no format number"),
        ('kind = "game"', 'kind = "opera"', "kind"),
        ('game = "ttt"', 'game = "chess"', "no game 'chess'"),
        ("seed = 1", "seed = " + "9" * 5000, "not valid TOML"),
        ('["historical",', '["wild",', "no manager style 'wild'"),
        ('dice = "3d6+d20"', 'dice = "2d6"', "dice cannot be '2d6'"),
        ("1:CF 2:2B", "99:CF 2:2B", "no player 99"),
        ("1:CF 2:2B", "2:CF 2:2B", "twice"),
        ("HR 1-3-2:14", "HR 7-3-2:14", "Visitors CF: '7-3-2:14'"),
        ('name = "Visitors CF"', r'name = "\u001b[2J"', "control character"),
        ("2000-VIS", r"\u001b[2J", "control character"),
        ('"1 to 5" = "one_base_error"', "", "chart errors.*no row covers 1"),
        ("fielder=7 3-H B-1", "fielder=7 2-H B-1", "Line 19 of its log.*does not fit"),
        ("away change 14:P@5", "away change 9:P@5", "Line 17 of its log"),
        ("away infield in", "away infield up", "Line 15 of its log"),
        ("1-5-6:1 ", "1-5-7:1 ", "Line 18 of its log"),
        ("swing | home_run ball=deep_fly fielder=7 B-H\n", "", "damaged"),
        ("plays = 16", "plays = 17", "16 plays, not 17"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_or_newer_save_is_refused_with_the_cause(path, old, new, message):
    assert old in TEXT
    assert_refused(path, TEXT.replace(old, new, 1), message)


@pytest.mark.parametrize(
    ("call", "options", "message"),
    [("squeeze", '["a"]', "does not fit"), ("swing", "[]", "options")],
)
def test_a_damaged_play_in_progress_is_refused(path, call, options, message):
    question = f'question = {{name = "q", home = true, options = {options}}}'
    pending = f'[progress.pending]\ncall = "{call}"\nanswers = ""\n{question}\n'
    assert_refused(path, TEXT + pending, message)


@pytest.mark.parametrize(
    ("roll", "fits"),
    [
        ('{name = "second", cup = "3d6+d20"}', True),
        ('{name = "first", cup = "d20", completes = 0}', True),
        ('{name = "first", cup = "d20", completes = 1}', False),
        ('{name = "first", cup = "d6", completes = 0}', False),
        ('{name = "second", cup = "d7"}', False),
    ],
)
def test_a_throw_that_a_save_waits_for_must_fit_its_play(path, roll, fits):
    answers = "first@person 3d6 3-2-1"
    text = f'{TEXT}[progress.pending]\ncall = "swing"\nanswers = "{answers}"\nroll = {roll}\n'
    if fits:
        path.write_text(text, encoding="utf-8")
        assert GameFile.open(path).match.roll
    else:
        assert_refused(path, text, "does not fit the play")


def test_a_missing_save_says_so(path):
    with pytest.raises(StorageError, match="Cannot read"):
        GameFile.open(path)


def test_a_failed_write_leaves_the_old_file_and_no_litter(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    files.write_atomically(path, "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        files.write_atomically(path, "new")
    assert [each.read_text(encoding="utf-8") for each in path.parent.iterdir()] == ["old"]


def test_a_starters_outing_cannot_be_lengthened_without_limit(path):
    path.write_text(re.sub(r"(?m)^leash = .*", "leash = -1e9", TEXT), "utf-8")
    with pytest.raises(StorageError, match="leash"):
        GameFile.open(path)
