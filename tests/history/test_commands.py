"""`ttt history`, its search, and `--from`."""

import json

import pytest

from engine.history.search import find_games
from engine.imports.retrosheet.importing import import_seasons
from tests.history.games import COMEBACK, GAME, game_text, store, sub
from tests.retrosheet.files import log_line

LATER, UNRECORDED = "NYA192707040", "NYA192708010"


@pytest.fixture(autouse=True)
def season(tmp_path):
    later = game_text({"b1": f"{sub('pascb102', True, 1, 11)} HR K K K"}, day="1927/07/04")
    store(tmp_path, COMEBACK, later)
    (tmp_path / "gl1927.txt").write_text(log_line("19270801", "CLE"), encoding="utf-8")
    import_seasons(tmp_path / "gl1927.txt")


def test_games_are_found_by_team_player_date_or_id():
    wanted = {
        "27 yankees": [GAME, LATER, UNRECORDED],
        "athletics at yankees 1927": [GAME, LATER],
        "ben paschal": [LATER],
        "july 4 1927": [LATER],
        "1927-05-02": [GAME],
        GAME.lower(): [GAME],
        "1927 world series": [],
    }
    assert {text: [each.game.id for each in find_games(text).games] for text in wanted} == wanted
    assert find_games("61 yankees").to_download == [1961]


def test_a_season_is_listed_as_json(ttt):
    first, _, last = json.loads(ttt("history", 1927, "--json").out)
    assert first == {
        "id": GAME,
        "date": "1927-05-02",
        "playable": True,
        "away": {"id": "1927-PHA", "runs": 2, "hits": 2, "errors": 0},
        "home": {"id": "1927-NYA", "runs": 3, "hits": 3, "errors": 0},
    }
    assert last["playable"] is False
    assert last["away"] == {"id": "1927-CLE", "runs": 3, "hits": 7, "errors": 2}


@pytest.mark.parametrize("team", ["1927-CLE", "CLE", "indians"])
def test_a_team_narrows_the_list(ttt, team):
    assert [each["id"] for each in json.loads(ttt("history", 1927, team, "--json").out)] == [
        UNRECORDED
    ]


@pytest.mark.parametrize("words", ["1927-07-04", "27 paschal", "july 4 1927", "7/4/27"])
def test_the_command_takes_the_words_that_the_app_does(ttt, words):
    listed = json.loads(ttt("history", *words.split(), "--json").out)
    assert [each["id"] for each in listed] == [LATER]


def test_a_game_is_printed_with_the_notice(ttt):
    text = " ".join(ttt("history", GAME).out.split())
    assert "W: George Pipgras. L: Jack Quinn." in text
    assert "copyrighted by Retrosheet" in text


def test_a_place_in_a_game_names_the_game(ttt):
    for flags in ([], ["--json"]):
        assert ttt("history", f"{GAME}:b9", *flags).out == ttt("history", GAME, *flags).out != ""


def test_a_game_without_plays_has_what_its_log_tells(tmp_path):
    changes = {13: "N", 15: "H", 20: 300000}  # As a spreadsheet saves 000300000.
    (tmp_path / "gl1927.txt").write_text(log_line("19270802", changes=changes), encoding="utf-8")
    import_seasons(tmp_path / "gl1927.txt")
    [listing] = find_games("august 2 1927").games
    assert listing.setting == "August 2, 1927, at night, before 25,000"
    assert listing.notes == "forfeit, no plays"
    assert listing.result.startswith("Athletics 000300000, Yankees 20000021x. W: ")


def test_a_round_may_be_one_leagues(tmp_path):
    american = log_line("19861007", "CAL", changes={7: "BOS"})
    national = log_line("19861008", "NYN", changes={7: "HOU"})
    (tmp_path / "gllc.txt").write_text(american + national, encoding="utf-8")
    import_seasons(tmp_path / "gllc.txt")
    wanted = {
        "1986 nlcs": ["HOU"],
        "1986 ALCS": ["BOS"],
        "nl championship series 1986": ["HOU"],
        "1986 lcs": ["BOS", "HOU"],
        "1986 league championship series": ["BOS", "HOU"],
        "1986 nlds": [],
    }
    assert {text: [x.game.home.club for x in find_games(text).games] for text in wanted} == wanted
    assert find_games("1986 nlcs").games[0].label == "NLCS Game 1"


def test_sim_says_how_often_the_side_behind_comes_back(ttt):
    command = "sim", "--from", f"{GAME}:b9+3", "--games", 20, "--seed", 1
    games = json.loads(ttt(*command, "--json").out)["games"]
    assert all(each["away"]["runs"] >= 2 and each["home"]["hits"] >= 2 for each in games)
    wins = sum(each["home"]["runs"] > each["away"]["runs"] for each in games)
    assert 0 < wins < 20
    assert f"The Yankees come back in {wins} of 20 games." in ttt(*command).out


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("history 1961", "ttt download 1961"),
        ("history NYA196110010", "ttt download 1961"),
        ("history yankees", "names no year"),
        ("history NYA1927050", "is not a game"),
        ("history 61 yankees", "ttt download 1961"),
        ("history 1927 all-star", "All-Star Games are not kept"),
        (f"history {UNRECORDED}", "without its plays"),
        ("history NYA192705021", f"That day has {GAME}"),
        (f"sim --from {GAME}:b10", f"{GAME}:b9"),
        (f"sim --from {GAME}:b9+4", "at most +3"),
        (f"sim --from {GAME}:ninth", "Write t or b"),
        (f"sim 1927-NYA --from {GAME}", "one or the other"),
        (f"play --from {GAME} --dh on", "its own rules"),
        ("sim 1927-NYA", "Give two teams"),
    ],
)
def test_bad_input_gets_advice(ttt, command, advice):
    result = ttt(*command.split())
    assert (result.status, result.out) == (2, "")
    assert advice in " ".join(result.err.split())
