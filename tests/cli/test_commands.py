import json
import re

import pytest

from engine.match.match import Match
from engine.storage.saves import find_save, new_save
from tests.clubs import real_setup

SIM = ("sim", "1927-NYA", "61 yankees")


def saved_game(plays):
    match = Match(real_setup(), (False, False))
    while len(match.turns) < plays and not match.game.over:
        match.autoplay()
    file = new_save(match)
    file.save()
    return file.path


def test_teams_as_json(ttt):
    assert json.loads(ttt("teams", "27", "yanks", "--json").out) == [
        {"id": "1927-NYA", "year": 1927, "name": "New York Yankees", "league": "AL"}
    ]


def test_teams_without_words_lists_all(ttt):
    assert len(json.loads(ttt("teams", "--json").out)) == 3614


def test_teams_marks_a_club_that_cannot_play(ttt):
    assert "cannot field a team" in ttt("teams", "1932-COT").out


def test_teams_that_finds_nothing_names_the_nearest(ttt):
    status, out, err = ttt("teams", "1960 mets", "--json")
    assert (status, json.loads(out)) == (0, [])
    assert "1962-NYN" in err


def test_a_card_shows_the_real_season_and_what_was_estimated(ttt):
    out = ttt("card", "1927-NYA", "ruth").out
    assert ".356 60 HR" in out
    assert re.search("Estimated +intentional walks", out)
    assert "Gehrig" not in out


@pytest.mark.parametrize("name", [["Babe", "Ruth"], ["RUTH"], ["ruthba01"]])
def test_a_card_as_json(ttt, name):
    [card] = json.loads(ttt("card", "1927-NYA", "--json", *name).out)
    assert (card["id"], card["name"]) == ("ruthba01", "Babe Ruth")
    assert card["running"].startswith("Go ")
    assert card["chances"]["home_run"] == pytest.approx(60 / 691, abs=0.015)


def test_cards_for_a_whole_team(ttt):
    assert len(json.loads(ttt("card", "1927-NYA", "--json").out)) == 25


def test_an_option_reaches_the_cards(ttt):
    assert "vs left" in ttt("card", "1927-NYA", "ruth").out
    assert "vs left" not in ttt("card", "1927-NYA", "ruth", "--option", "left_right=off").out


def test_sim_repeats_with_a_seed_and_differs_with_another(ttt):
    first, again, other = (ttt(*SIM, "--games", 5, "--json", "--seed", n).out for n in (1, 1, 2))
    assert first == again
    games = json.loads(first)["games"]
    assert games != json.loads(other)["games"]
    assert len(games) == 5
    for game in games:
        assert game["innings"] >= 9
        assert set(game["away"]) == set(game["home"]) == {"runs", "hits", "errors"}


def test_sim_names_the_seed_that_it_picked(ttt):
    out = ttt(*SIM).out
    assert "Babe Ruth" in out
    assert ttt(*SIM, "--seed", out.split()[-1]).out == out


def test_the_summary_agrees_with_the_games(ttt):
    series = (*SIM, "--games", 9, "--seed", 3)
    games = json.loads(ttt(*series, "--json").out)["games"]
    wins = sum(game["away"]["runs"] > game["home"]["runs"] for game in games)
    runs = sum(game["away"]["runs"] for game in games) / 9
    row = rf"1927 New York Yankees +{wins} +{9 - wins} +[.\d]+ +{runs:.2f} "
    assert re.search(row, ttt(*series).out)


def test_the_designated_hitter_can_be_switched(ttt):
    def has_one(*argv):
        return bool(re.search(r"\bdh\b", ttt(*SIM, "--seed", 1, *argv).out, re.IGNORECASE))

    assert (has_one(), has_one("--dh", "on")) == (False, True)


def test_sim_writes_retrosheet_files(ttt, tmp_path):
    assert ttt(*SIM, "--games", 3, "--retrosheet", tmp_path / "out").status == 0
    events = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / "out").glob("*.EV?"))
    assert len(re.findall("^id,", events, re.MULTILINE)) == 3


def test_saves_lists_a_damaged_file_beside_the_good(ttt):
    path = saved_game(4)
    path.with_name("torn.toml").write_text("format = ")
    status, out, err = ttt("saves", "--json")
    records = json.loads(out)
    title = "1927 Yankees at 1961 Yankees"
    good = {"path": str(path), "kind": "game", "title": title, "plays": 4, "finished": False}
    assert (status, len(records)) == (0, 2)
    assert good in records
    assert "torn.toml is not valid TOML" in err


def test_a_title_cannot_command_the_terminal(ttt):
    path = saved_game(0)
    path.write_text(path.read_text("utf-8").replace('title = "', 'title = "\\u001b[2J', 1), "utf-8")
    _, out, err = ttt("saves")
    assert "\x1b" not in out + err
    assert "control character" in err


def test_resume_prefers_the_unfinished_game_and_knows_saves_by_name():
    unfinished, finished = saved_game(2), saved_game(1000)
    assert find_save() == unfinished
    assert find_save(finished.stem) == find_save(str(finished)) == finished


def test_resume_refuses_a_truncated_save_and_leaves_it(ttt):
    path = saved_game(2)
    path.write_bytes(torn := path.read_bytes()[:3000])
    status, _, err = ttt("resume")
    assert (status, path.read_bytes()) == (2, torn)
    assert path.name in err


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (("sim", "27 yankes", "1961-NYA"), "1927-NYA"),
        (("play", "1927-NYA", "1961 chicago"), "1961-CHN"),
        (("sim", "1932-COT", "1961-NYA"), "cannot field a team"),
        (("card", "1927-NYA", "gerhig"), "The nearest: Lou Gehrig"),
        (("card", "1927-NYA", "mantle"), "They have: "),
        (("card", "ruth"), "name his team first"),
        (("resume",), "no saved game"),
        (("resume", "x" * 999), "There is no save"),
        (("play", "1927-NYA", "1961-NYA"), "needs a terminal"),
        ((*SIM, "--games", "0"), "from 1 up"),
        ((*SIM, "--seed", "9" * 30), "up to 18 digits"),
        ((*SIM, "--game", "chess"), "invalid choice"),
        ((*SIM, "--era", "1968-XX"), "NL (National League)"),
        ((*SIM, "--option", "dice"), "KEY=VALUE"),
        ((*SIM, "--option", "dice=2d6"), "3d6+d20"),
        (("simulate",), "'simulate' is not a command"),
        (("paly", "1927-NYA"), "Did you mean play?"),
        (("sim", "27", "yankees", "61", "yankees"), "A name with spaces needs quotes"),
        ((*SIM, "--sed", "1"), "unrecognized arguments: --sed 1"),
        (("replay", "1961", "--league", "american"), "AL (American League), NL"),
    ],
)
def test_bad_input_exits_2_and_says_what_to_do(ttt, argv, message):
    status, out, err = ttt(*argv)
    assert (status, out) == (2, "")
    assert message in err


def test_help_as_a_command_is_the_same_as_the_flag(ttt):
    assert ttt("help") == ttt("--help")
    assert ttt("help", "sim") == ttt("sim", "--help")


def test_a_script_is_told_of_damaged_settings(ttt, data_dir):
    data_dir.mkdir()
    (data_dir / "settings.toml").write_text('era = "1968-XX"')
    status, _, err = ttt(*SIM)
    assert status == 2
    assert "settings.toml" in err
