"""Roster files: what they mean, what they forgive, and how they complain."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.baseball.field import CENTER_FIELDER, LEFT_FIELDER, RIGHT_FIELDER
from engine.competition.config import Format, SeriesRules
from engine.competition.season.plan import tournament
from engine.errors import MalformedError, TttError
from engine.imports.roster_files import open_roster, rewrite_roster
from engine.imports.roster_writer import write_real_club
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.scouting.league_season import league_season_of
from engine.storage.project_folder import ProjectFolder
from engine.teams.entering import enter
from rosters import bundle
from tests.custom.rosters import SAMPLE, TEXT, changed, club, dealt, man, with_line, write
from tests.fuzz.mangling import refused_naming
from tests.table import QUIET, Table

BATTER_A = "HR 1-3-2:14 T 1-3-4:5 D 2-1-5:4 S 3-2-1"


def card(team, name, game="ttt"):
    return rulebook(game).notation.write_card(man(team, name).card)


@pytest.mark.parametrize("era", ["raw", "1930-NL"])
@pytest.mark.parametrize(
    ("throws", "result"),
    [
        (("1-3-2:14", 10), "home_run"),
        (("1-3-2:14", 11, 3), "home_run"),
        (("1-1-1:1", 11, 4), "single"),
        (("1-3-2:15",), "triple"),
        (("1-3-4:5",), "triple"),
        (("1-3-4:6", 6, 7), "double"),
        (("2-1-5:4", 6, 8), "single"),
        (("2-1-5:5", 14, 12), "single"),
        (("3-2-1:20", 14, 13), "out"),
    ],
)
def test_batter_a_and_pitcher_a_give_the_manuals_results_in_any_era(era, throws, result):
    team, table = dealt(era=era), Table()
    table.batter.card, table.pitcher.card = man(team, "Batter A").card, man(team, "Pitcher A").card
    assert table.roll(QUIET, *throws).split()[0] == result


def test_the_first_format_is_still_read_in_every_game():
    team, extra, sports = (dealt(game=game) for game in ("ttt", "ei", "si"))
    assert (team.title, team.park, len(team.players)) == (
        "1961 Mudville Nine",
        "Mudville Grounds",
        11,
    )
    assert (
        rulebook("ttt")
        .notation.write_team_card(team.card)["defense"]
        .startswith("DP 4-2-3 Pivot 9")
    )
    batter, casey = man(team, "Batter A"), man(team, "Casey")
    assert (batter.offense.speed, batter.glove_at[CENTER_FIELDER].range) == ("AAR", "SD")
    assert (casey.real.homers, casey.glove_at[RIGHT_FIELDER].arm) == (60, "T-1")
    assert casey.glove_at[LEFT_FIELDER].games == 151 - 95
    assert man(team, "The Fireman").real.outs == 181
    assert card(extra, "Casey", "ei")["batting"] == "1-4-6 1-5-3 2-1-3 2-6-6/3-1-6 PW"
    assert card(extra, "Pitcher A", "ei")["pitching"] == "BB 1-2-4 K 6-4-1 ERA -10"
    flynn = card(sports, "Flynn", "si")
    assert flynn["vs_left"] == flynn["vs_right"]
    assert flynn["vs_left"].endswith("DP DP BB BB 2 2 3 HR E SF")
    assert "bunt A run 4" in flynn["ratings"]


def test_ratings_for_one_game_tell_the_manager_and_the_others_who_is_good():
    weak = changed(BATTER_A, "HR -- T -- D 1-1-3 S 1-6-6")
    strong, feeble = (man(dealt(text, "ei"), "Batter A") for text in (TEXT, weak))
    assert strong.offense.value > 0 > feeble.offense.value
    assert strong.card.batting.hits[0][0] > feeble.card.batting.hits[0][0] == 0
    assert strong.real.at_bats == 0


def test_a_range_that_was_not_typed_gives_way():
    text = changed('arm = "RF T-1"', 'ttt.batting_vs_left = "HR 4-1-1"')
    lines = card(dealt(text), "Casey")
    assert "HR 4-1-1 T -- D -- S --" in lines["batting_home_vs_left"]
    assert lines["batting_home_vs_right"] == card(dealt(), "Casey")["batting_home_vs_right"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (BATTER_A, "hr 132:14  t 134:5, d 215:4; s 321:20"),
        (BATTER_A, "S 3-2-1 HR: 1–3–2 : 14 T=1-3-4:5 D 2-1-5:4"),
        (BATTER_A, "1-3-2:14 1-3-4:5 2-1-5:4 3-2-1"),
        (f'"{BATTER_A}"', '{HR = "1-3-2:14", T = "1-3-4:5", D = "2-1-5:4", S = 321}'),
        ("HR 11(3) T n/a D 6(7) S 14(12)", "11 (3) n/a 6(7) 14( 12 )"),
        (
            '[[players]]\nname = "Casey"\nbats = "L"',
            '[[ players ]]\n  Name = " Casey "\nBATS = "left"',
        ),
        ('positions = "RF LF"', 'Positions = ["rf", "lf"]'),
        ("AB 540 R 158", "ab 540, r 158"),
        ('year = 1961\nleague = "AL"', 'Year = "1961"\nleague = "al"'),
        ('format = 1\nkind = "roster"', ""),
    ],
)
def test_an_ordinary_variation_reads_like_a_clean_file(old, new):
    def everything(team):
        return [(x.name, x.bats, x.gloves, x.offense, x.card) for x in team.players]

    assert everything(dealt(changed(old, new))) == everything(dealt())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows(tmp_path, encoding):
    text = changed("Casey", "Peña").replace("\n", "\r\n")
    read = open_roster(write(tmp_path / "nine.toml", text, encoding))
    assert read.roster_file.players[1].season.name == "Peña"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("1-3-2:14", "1-7-2:14", r"line 14, Batter A, ttt.batting: '1-7-2:14' .* dice from 1 to 6"),
        ("D 2-1-5:4", "D 1-2-1", r"line 14, .*D 1-2-1 ends before T 1-3-4:5.*order HR, T, D, S"),
        ("HR 11(3)", "HR 21", r"Pitcher A, ttt.pitching: '21' is not a check. Write 1 to 20"),
        ("T n/a", "T 5", r"Pitchers do not affect triples"),
        ("ttt.batting", "ttt.bating", r"line 14, .*Did you mean batting\?"),
        ('throws = "L"', 'thows = "L"', r"line 22, Casey, thows: .*Did you mean throws\?"),
        ("park =", "prak =", r"line 7, prak: .*Did you mean park\?"),
        ("H 192", "H 592", r"line 24, Casey, batting: H 592 is more than AB 540"),
        ("IP 60.1", "IP 60.5", r"The Fireman, pitching: .*200.1 or 200.2"),
        ("ttt.batting", "batting", r"Ratings go in one of: ttt.batting"),
        ("2-6-6/3-1-6", "2-6-7", r"line 26, Casey, ei.batting: "),
        ("HR E SF", "HR E", r"Flynn, si.batting: .*29 boxes. It needs 30"),
        ("DP 4-2-3", "DP 5-2-3", r"line 8, ttt.defense: .*stops at 4-4-4"),
        ('"SS"', '"XX"', r"Cooney, positions: 'XX' is not a position. Choose from: P, C"),
        ('"AL"', '"Beer"', r"line 6, league: .*Choose from: AL, NL"),
        (
            '[[players]]\nname = "The Spare"\npositions = "DH"',
            "",
            r"9 batters, and this has 8. Add",
        ),
        ('name = "Cooney"', "", r"has no name. Add"),
        ("Cooney", r"Coo\u001bney", r"control character"),
        ('"Casey"', "Casey", r"not valid TOML: .*line 20.*straight quotes"),
        ("format = 1", "format = 3", r"newer ttt"),
        ("# By statistics", '[[players]]\nname = "X"\n' * 200 + "#", r"up to 200 players"),
    ],
    ids=lambda value: value[:16],
)
def test_a_mistake_names_the_file_the_place_and_the_fix(old, new, complaint):
    with pytest.raises(MalformedError, match=rf"^nine\.toml.*{complaint}"):
        club(changed(old, new))


WORDS = [*re.findall(r"\S+", TEXT), "[]", "{}", "true", "-1", "1e9", "0", '""', "--"]
SPANS = [
    found.span()
    for each in (r'[^\s"]+|"[^"]*"', r"[\w:()+-]+")
    for found in re.finditer(each, TEXT)
]


@given(st.sampled_from(SPANS), st.sampled_from(WORDS))
@settings(max_examples=300)
def test_a_mangled_file_is_read_or_refused_in_words(span, word):
    start, end = span
    with refused_naming("nine.toml"):
        club(TEXT[:start] + word + TEXT[end:])


@pytest.mark.parametrize("game", RULEBOOKS)
def test_unlikely_statistics_are_still_rated(game):
    text = changed("AB 400 H 100", "AB 900 H 900 HR 800 R 0 SO 999 SB 999")
    text = changed("IP 60.1 H 50 ER 20 BB 18 SO 45", "IP 0 H 0 HR 9 ER 50 R 3 SO 500", text)
    assert man(dealt(text, game), "Jimmy Blake").real.homers == 800


def test_an_own_club_leaves_its_league_as_it_was():
    assert (
        league_season_of(club()).environment
        == league_season_of(bundle.clubs()["1961-NYA"]).environment
    )


def test_a_copy_of_the_1927_yankees_has_the_manuals_ruth():
    team = dealt(write_real_club(bundle.clubs()["1927-NYA"]), "ei")
    assert card(team, "Babe Ruth", "ei")["batting"] == "1-4-6 1-5-3 2-1-3 2-6-6/3-1-6"


@pytest.mark.parametrize("game", RULEBOOKS)
@pytest.mark.parametrize("id", ["1943-HG", "1961-NYA"])
def test_a_club_written_with_its_ratings_keeps_them(game, id):
    book, real = rulebook(game), bundle.clubs()[id]
    [team] = enter([real], book, book.rules())
    copy = dealt(write_real_club(real, (team, book)), game, "1968-NL")
    assert copy.card == team.card
    assert {x.name: x.card for x in copy.players} == {x.name: x.card for x in team.players}


@pytest.mark.slow
def test_every_real_club_can_be_written_out_and_read_back():
    for real in bundle.clubs_and_decades().values():
        if real.players >= 9:
            assert club(write_real_club(real)).players == real.players


@pytest.mark.parametrize("game", RULEBOOKS)
def test_a_path_is_a_team(ttt, game):
    games = json.loads(ttt("sim", SAMPLE, "1961-NYA", "--game", game, "--games", 12, "--json").out)
    assert all(each["away"]["runs"] != each["home"]["runs"] for each in games["games"])
    options = ("--format", "round-robin", "--game", game, "--auto", "--json")
    played = json.loads(ttt("tournament", SAMPLE, "1961-NYA", "1961-DET", *options).out)
    assert "my-roster-format-1" in {each["away"]["id"] for each in played["games"]} | {
        each["home"]["id"] for each in played["games"]
    }


def test_a_project_needs_the_file_no_more(tmp_path):
    path = write(tmp_path / "nine.toml", TEXT)
    plan = tournament("Test", Format.SERIES, [open_roster(path), bundle.clubs()["1961-NYA"]], 3)
    plan.config.terms = SeriesRules(3, era="1968-NL")  # For which the clubs are rated afresh.
    saved = ProjectFolder.create(plan).path
    path.unlink()
    folder = ProjectFolder.open(saved)
    [result] = folder.simulate(folder.project.fixtures()[:1])
    teams = {side.team.id: side.team for side in folder.project.game_of(result).sides}
    assert BATTER_A in card(teams["my-nine"], "Batter A")["batting"]


def test_rosters_in_the_folder_are_listed_and_found(ttt, data_dir):
    write(data_dir / "rosters" / "nine.toml", TEXT)
    write(data_dir / "rosters" / "bad.toml", "name = ")
    assert ttt("roster", "1927-NYA").out.strip() == str(data_dir / "rosters" / "1927-nya.toml")
    for words in ("mudville", "61 mudv", "cooney mudville"):
        listed = ttt("teams", words, "--json")
        assert [each["id"] for each in json.loads(listed.out)] == ["my-nine"]
        assert "bad.toml is not valid TOML" in listed.err
    for words in ("my-nine", "mudville nine", "mudville", "nine.toml"):
        assert ttt("card", words, "casey").out.startswith("1961 Mudville Nine")
    assert ttt("card", "27 yankees", "ruth").out.startswith("1927 New York Yankees")


def test_writing_a_club_out_overwrites_nothing(ttt, tmp_path):
    path = write(tmp_path / "nine.toml", TEXT)
    assert ttt("roster", "1927-NYA", "--out", path).status == 2
    assert path.read_text(encoding="utf-8") == TEXT


@pytest.mark.parametrize(
    ("player", "key", "value", "old", "new"),
    [
        (0, "ttt.batting", "HR 1-1-1", BATTER_A, "HR 1-1-1"),
        (0, "ttt.running", "SB 4-5-3", '"SD"\n', '"SD"\nttt.running = "SB 4-5-3"\n'),
        (0, "bunt", "A", '"SD"\n', '"SD"\nbunt = "A"\n'),
        (4, "ei.batting", "x", '"SS"\n', '"SS"\nei.batting = "x"\n'),
        (10, "speed", "SLO", 'SV 12"\n', 'SV 12"\nspeed = "SLO"\n'),
        (0, "speed", "", 'speed = "AAR"\n', ""),
        (2, "si.ratings", "", 'si.ratings = "run 4 bunt A"\n', ""),
    ],
)
def test_an_edit_changes_one_line_and_keeps_the_comments(player, key, value, old, new):
    assert with_line(TEXT, player, key, value) == changed(old, new)


@pytest.mark.parametrize(
    "game", ['[players.TTT]\nRunning = "SB 1-1-1"', 'ttt = {running = "SB 1-1-1"}']
)
@pytest.mark.parametrize("key", ["ttt.running", "ttt.errors", "ei.pitching", "speed"])
def test_an_edit_follows_the_way_that_the_file_is_written(game, key):
    value = {"ttt.running": "SB 4-5-3", "ttt.errors": "SS 5-1-4", "ei.pitching": "ERA 2"}.get(
        key, "SLO"
    )
    text = with_line(changed('"SS"', f'"SS"\n{game}'), 4, key, value)
    cooney = club(text).roster_file.players[4]
    assert cooney.lines | cooney.grades["profile"] == {"ttt.running": "SB 1-1-1", key: value}


def test_an_edit_keeps_line_endings_and_a_bad_one_changes_nothing(tmp_path):
    path = write(tmp_path / "nine.toml", TEXT.replace("\n", "\r\n"))
    edited = rewrite_roster(open_roster(path), with_line(TEXT, 0, "speed", "SUP"))
    expected = changed("AAR", "SUP").replace("\n", "\r\n").encode()
    with pytest.raises(MalformedError):
        rewrite_roster(edited, with_line(TEXT, 0, "ttt.batting", "HR 7-1-1"))
    assert path.read_bytes() == expected
    write(path, TEXT)
    with pytest.raises(TttError, match="has changed"):
        rewrite_roster(edited, with_line(TEXT, 0, "speed", "SLO"))
