"""Making and changing a team of one's own, without the screens."""

import tomllib
from pathlib import Path

import pytest

from engine.baseball.field import POSITION_LABELS
from engine.competition.config import Format
from engine.competition.ready_made import tournament
from engine.competition.season.plan import prepare_season
from engine.errors import TttError
from engine.imports import roster_files
from engine.imports.roster_writer import write_empty_team
from engine.manager.team_roles import roles_of, with_position
from engine.report.players import season_in_brief
from engine.report.team_needs import team_needs
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.setup.clubs import players_clubs
from engine.setup.games import pregame, series
from engine.setup.team_editor import TeamEditor
from engine.storage.settings import Settings
from engine.teams.custom import forms
from engine.teams.custom.editing import with_player, without_player
from engine.teams.custom.real_players import read_real_player
from engine.teams.custom.roles import with_roles
from engine.teams.entering import RAW, enter, rate_unfinished
from engine.teams.season_search import find_seasons
from rosters import bundle
from tests.custom.rosters import TEXT, changed, club, man, with_line, write

EI = rulebook("ei")  # The quickest to rate.
RUTH, KOUFAX = "ruthba01 1927-NYA", "koufasa01 1965-LAN"
ORDER = ["Flynn", "Cooney", "Casey", "The Spare", "Barrows", "The Catcher"]


@pytest.fixture
def empty(data_dir):
    return TeamEditor(roster_files.new_roster(write_empty_team("Stars"), "Stars"))


@pytest.fixture
def nine(data_dir):
    return TeamEditor(roster_files.open_roster(write(data_dir / "rosters" / "nine.toml", TEXT)))


def cards(editor):
    return with_roles(rate_unfinished(editor.club, EI, EI.rules(), RAW), editor.club.roster_file)


def on_disk(editor):
    return Path(editor.club.roster_file.place).read_text(encoding="utf-8")


def comments(text):
    return [line for line in text.splitlines() if line.startswith("#")]


def with_named_roles(editor):
    team = cards(editor)
    order = dict(roles_of(team).order)
    first = {man(team, name): order[man(team, name)] for name in ORDER}
    editor.set_order(team, list((first | order).items()))
    editor.set_rotation(team, [man(team, "The Fireman"), man(team, "Pitcher A")])
    return editor.club


@pytest.mark.parametrize(
    "game", [key if key == "ei" else pytest.param(key, marks=pytest.mark.slow) for key in RULEBOOKS]
)
def test_a_real_player_has_the_card_of_his_own_season(game):
    book = rulebook(game)
    own = club(with_player(TEXT, {"real": RUTH}))
    mudville, yankees = enter([own, bundle.clubs()["1927-NYA"]], book, book.rules(), RAW)
    ours, theirs = man(mudville, "Babe Ruth"), man(yankees, "Babe Ruth")
    assert book.notation.write_card(ours.card) == book.notation.write_card(theirs.card)
    assert (ours.id, ours.real.homers, ours.positions) == ("ruthba01", 60, "RF-LF")


def test_two_seasons_of_one_man_are_told_apart():
    text = with_player(with_player(TEXT, {"real": RUTH}), {"real": "ruthba01 1928-NYA"})
    first, second = enter([club(text)], EI, EI.rules())[0].players[-2:]
    assert (first.short_name, second.short_name) == ("Ruth 1927", "Ruth 1928")
    assert first.id != second.id


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ('real = "ruthba01 1927-XXX"', "line 74, real: .* names no real team"),
        ('real = "ruthba01 1950-NYA"', "The 1950 New York Yankees have no player 'ruthba01'"),
        (f'real = "{RUTH}"\nbatting = "AB 5"', "line 75, batting: A real player keeps his own"),
        ('name = "A"\nlineup = "10 RF"', "where he bats and plays"),
        ('name = "A"\nlineup = "9 P"', "not a position in the lineup"),
        ('name = "A"\nlineup = "3 LF"', "line 75, A, lineup: Casey already bats 3rd"),
        ('name = "A"\nlineup = "4 rf"', "Casey already plays RF"),
        ('name = "A"\npositions = "C"\nrotation = 1', "He does not pitch"),
    ],
)
def test_a_mistake_in_a_real_player_or_a_role_is_named(lines, fault):
    with pytest.raises(TttError, match=fault):
        club(changed('name = "Casey"', 'name = "Casey"\nlineup = "3 RF"') + f"[[players]]\n{lines}")


def test_the_format_rises_only_for_what_an_older_release_cannot_read():
    assert tomllib.loads(with_player(TEXT, {"name": "A"}))["format"] == 1
    assert tomllib.loads(with_player(TEXT, {"real": RUTH}))["format"] == 2
    assert tomllib.loads(with_line(changed("format = 1\n", ""), 1, "lineup", "3 RF"))["format"] == 2


def test_an_unfinished_team_says_what_it_lacks_and_cannot_play(empty):
    assert team_needs(empty.club.roster_file).startswith("Needs 9 batters and a pitcher.")
    for real in (RUTH, "ruthba01 1921-NYA", KOUFAX):
        empty.add_real(read_real_player(real))
    assert team_needs(empty.club.roster_file) == (
        "Needs 7 more batters. Nobody for C, 1B, 2B, 3B, SS, CF. "
        "Could use 3 more starters and 3 relievers."
    )
    # Ruth started one game in 1921, which does not make him a starter.
    assert [each.turn for each in empty.club.roster_file.players] == [None, None, 1]
    assert players_clubs()[0] == []
    with pytest.raises(TttError, match="need more players"):
        enter([empty.club], EI, EI.rules())


def test_each_change_keeps_the_comments_and_can_be_undone(nine):
    text = changed('[[players]]\nname = "Flynn"', '# A lulu.\n[[players]]\nname = "Flynn"')
    nine.save(text)
    nine.add_real(read_real_player(KOUFAX))
    with_named_roles(nine)
    nine.remove(1)
    assert "Casey" not in [each.season.name for each in nine.club.roster_file.players]
    assert comments(on_disk(nine)) == comments(text)
    while nine.can_undo:
        nine.undo()
    assert on_disk(nine) == TEXT


@pytest.mark.parametrize(
    "players",
    [
        'players = [{name = "A"}, {name = "B"}]\n[ei]\ndefense = "DP 3-2-4"',
        '[[Players]]\nname = "A"\n[Players.ttt]\nsb = "1-3-4 4-5-3"\n[[Players]]\nname = "B"',
        '[[players]]\nname = "A"\n[ei]\ndefense = "DP 3-2-4"\n[[players]]\nname = "B"',
    ],
)
def test_men_are_added_and_removed_however_the_file_is_laid_out(players):
    text = f'name = "X"\n{players}'
    before = tomllib.loads(text)
    after = tomllib.loads(without_player(with_player(text, {"name": "C"}), 0))
    key = "Players" if "Players" in before else "players"
    assert after == before | {key: [{"name": "B"}, {"name": "C"}]}


def test_a_form_changes_only_what_was_typed():
    roster_file = club(changed("BB 137", "BB 137 IBB 9")).roster_file
    answers = {"batting:HR": "50", "batting:SO": "", "positions": "LF"}
    casey = tomllib.loads(forms.with_player_answers(roster_file, 1, answers))["players"][1]
    assert casey["batting"] == "G 151 AB 540 R 158 H 192 2B 29 3B 8 HR 50 BB 137 SB 7 CS 6 IBB 9"
    assert (casey["positions"], casey.get("fielding", {})) == ("LF", {})
    assert casey["ei"] == tomllib.loads(TEXT)["players"][1]["ei"]


def test_a_position_is_traded_with_whoever_holds_it(nine):
    nine.add_real(read_real_player(RUTH))
    team = cards(nine)
    roles = roles_of(team)
    [reserve], (first, old), (second, new) = roles.bench, *roles.order[:2]
    assert with_position(roles.order, first, new)[:2] == [(first, new), (second, old)]
    assert with_position(roles.order, reserve, new) == [
        (first, old), (reserve, new), *roles.order[2:],
    ]  # fmt: skip


@pytest.mark.parametrize("hitter", ["on", "off"])
def test_a_game_follows_the_named_order_and_rotation(nine, hitter):
    own, settings = with_named_roles(nine), Settings(game="ei", designated_hitter=hitter)
    wanted = [name for name in ORDER if hitter == "on" or name != "The Spare"]
    card = pregame(own, own, settings, EI.rules(), 1).lineup(home=True)
    card.check(settings.regulations(card.team))
    assert [each.name for each, _ in card.order][: len(wanted)] == wanted
    assert card.pitcher.name == "The Fireman"
    assert (POSITION_LABELS[card.order[-1][1]] == "P") == (hitter == "off")
    _, games = series(own, own, settings, EI.rules(), 3, 1)
    lineups = [game.home.lineup for game in games]
    assert [each.pitcher.short_name for each in lineups] == ["Fireman", "Pitcher A", "Fireman"]
    assert {each.order[0][0].name for each in lineups} == {"Flynn"}


def test_a_competition_takes_the_roles_and_outlives_the_file(nine):
    nine.add_real(read_real_player(RUTH))
    plan = tournament("Cup", Format.SERIES, [with_named_roles(nine), bundle.clubs()["1961-NYA"]])
    plan.config.game = "ei"
    prepared = prepare_season(plan)
    roster_files.delete_roster(Path(nine.club.roster_file.place))
    day = prepared.start().clubs.daily_roster(0, 0)
    starter = day.pitcher()
    assert starter.name == "The Fireman"
    assert [each.name for each, _ in day.lineup(starter, starter, True).order][:3] == ORDER[:3]
    assert prepared.config.entries[0].club().players == 12


def test_deleting_and_restoring_never_replace_another_file(nine, data_dir):
    path = Path(nine.club.roster_file.place)
    first = roster_files.delete_roster(path)
    second = roster_files.delete_roster(write(path, "not a roster"))
    assert players_clubs() == ([], [])
    restored = [roster_files.restore_roster(each) for each in (first, second)]
    assert [each.read_text(encoding="utf-8") for each in restored] == [TEXT, "not a roster"]


def test_a_copy_has_its_own_name_and_file(nine):
    copy = roster_files.copy_roster(nine.club, "Second Nine")
    assert (copy.id, copy.title) == ("my-second-nine", "1961 Second Nine")
    assert comments(copy.roster_file.text) == comments(TEXT)
    assert on_disk(nine) == TEXT


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "name", "years"),
    [
        ("bob gibson", "Bob Gibson", {1968}),
        ("bonds", "Barry Bonds", {2001, 2004}),  # The records for home runs and for on-base.
        ("maris", "Roger Maris", {1961}),
        ("mays 54", "Willie Mays", {1954}),
        ("75 reds", "Joe Morgan", {1975}),
    ],
)
def test_the_first_season_found_is_the_famous_one(words, name, years):
    first = find_seasons(words)[0]
    assert first.season.name == name
    assert first.club.year in years


def test_a_man_is_moved_and_somebody_has_to_start(nine):
    team = cards(nine)
    leadoff, ace = nine.roles(team).order[0][0], man(team, "Pitcher A")
    nine.move_in_order(team, leadoff, 1)
    assert cards(nine).order[1][0].name == leadoff.name
    nine.set_rotation(team, [ace])
    team = cards(nine)
    with pytest.raises(TttError, match="Somebody has to start"):
        nine.to_bullpen(team, man(team, "Pitcher A"))
    nine.to_rotation(team, man(team, "The Fireman"))
    team = cards(nine)
    nine.move_in_rotation(team, man(team, "The Fireman"), -1)
    assert [each.name for each in cards(nine).rotation] == ["The Fireman", "Pitcher A"]


@pytest.mark.parametrize("men", [9, 10])
def test_a_small_teams_pitchers_fill_its_batting_order(empty, men):
    for number, label in enumerate([*POSITION_LABELS[2:11], "DH"][:men]):
        keys = {"name": f"Kid {number}", "positions": label, "batting": "G 15 AB 40 H 14"}
        keys |= {"pitching": "G 9 GS 5 IP 20 H 20"} if number in (1, 4, 6) else {}
        empty.save(with_player(empty.club.roster_file.text, keys))
    team = cards(empty)
    order = empty.roles(team).order
    assert sorted(at for _, at in order) == list(range(2, 11))
    assert all(each.plays(at) for each, at in order)
    empty.move_in_order(team, order[0][0], 1)
    assert len(cards(empty).order) == 9


def test_a_son_is_told_from_his_father():
    firsts = [find_seasons(f"ken griffey {x}")[0].season.id for x in ("sr", "jr.")]
    assert firsts == ["griffke01", "griffke02"]


def test_a_two_way_season_shows_its_pitching_too():
    _, figures = season_in_brief(read_real_player("ohtansh01 2021-LAA").season)
    assert figures.split() == [".257", "46", "HR", "9-2", "3.18"]
