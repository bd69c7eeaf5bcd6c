"""Ids, dates, rosters and folders."""

import pickle
import re
import tracemalloc
from datetime import date, datetime

import pytest

from engine.baseball import changes
from engine.baseball.field import PITCHER, RIGHT_FIELDER, SECOND
from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Call
from engine.baseball.regulations import Regulations
from engine.errors import StorageError
from engine.exports.retrosheet import RetrosheetWriter, render
from engine.match.simulation import simulate
from tests.clubs import real_setup
from tests.exports import chadwick
from tests.exports.games import AWKWARD_NAMES, with_awkward_names
from tests.rulebooks.si.table import Table as SportsIllustratedTable
from tests.table import HOMER, STRIKEOUT, Table, man


def records(folder, kind):
    lines = [line for path in sorted(folder.glob("*.EV?")) for line in lines_of(path)]
    return [line.removeprefix(f"{kind},") for line in lines if line.startswith(f"{kind},")]


def lines_of(path):
    return path.read_text(encoding="utf-8").splitlines()


def assert_agrees(game, folder):
    chadwick.export([game], folder)
    assert chadwick.disagreements([game], folder) == []


def game_ids(folder, days):
    sheet = render(Table().game)
    with RetrosheetWriter(folder) as writer:
        for day in days:
            writer.write(sheet._replace(day=day))
    return records(folder, "id")


def test_real_clubs_and_players_keep_their_retrosheet_ids(tmp_path):
    chadwick.export([simulate(real_setup("1927-NYA", "1960-PIT"))], tmp_path)
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {"1960PIT.EVN", "TEAM1960", "NYA1960.ROS", "PIT1960.ROS"}
    assert lines_of(tmp_path / "TEAM1960") == ["NYA,A,New York,Yankees", "PIT,N,Pittsburgh,Pirates"]
    assert "ruthb101,Ruth,Babe,L,L,NYA,RF" in lines_of(tmp_path / "NYA1960.ROS")


@pytest.mark.parametrize("visitors", ["1927-NYA", "1928-NYA"])
def test_two_ruths_have_two_ids(visitors, tmp_path):
    assert_agrees(simulate(real_setup(visitors, "1927-NYA")), tmp_path)
    rosters = [line.split(",") for path in tmp_path.glob("*.ROS") for line in lines_of(path)]
    assert len({row[0] for row in rosters}) == len(rosters)
    assert len({row[5] for row in rosters if row[1] == "Ruth"}) == 2


def test_missing_clashing_and_malformed_ids_are_replaced(tmp_path):
    table = Table()
    for player, retro_id in zip(table.home.team.players, ["same-001"] * 3 + ["a,b"], strict=False):
        player.id, player.name, player.retro_id = "same", "John Smith", retro_id
    table.home.team.retro_code = "../x"
    table.go_to(2)
    assert_agrees(table.game, tmp_path)
    ids = {start.split(",")[0] for start in records(tmp_path, "start")}
    assert len(ids) == 18
    assert all(re.fullmatch(r"[a-z-]{5}\d{3}", each) for each in ids)
    assert (tmp_path / "2000HOS.EVE").exists()


def test_awkward_names_keep_their_columns(tmp_path):
    chadwick.export([with_awkward_names()], tmp_path)
    for pattern, columns in (("*.ROS", 7), ("TEAM*", 4)):
        rows = [line.split(",") for path in tmp_path.glob(pattern) for line in lines_of(path)]
        assert {len(row) for row in rows} == {columns}
    names = [start.split(",")[1] for start in records(tmp_path, "start")]
    assert names[:6] == ['"[/]"', '"<b>"', '"=1+1"', "\"O'Neil 'Buck'\"", '"大谷"', '"{0} Pena"']
    # Chadwick finds a batter's hand only if it can read his line of the roster.
    assert [row["hand"] for row in chadwick.events(tmp_path)] == ["R"] * len(AWKWARD_NAMES)


def test_thousands_of_games_in_one_park_have_valid_ids_of_their_own(tmp_path):
    ids = game_ids(tmp_path, [None] * 3000)
    assert len(set(ids)) == 3000
    assert ids[0] == "HOS200004010"
    days = [f"{datetime.strptime(each, 'HOS%Y%m%d0'):%Y/%m/%d}" for each in ids]
    assert days == records(tmp_path, "info,date")


def test_real_dates_doubleheaders_and_a_season_played_again(tmp_path):
    season = [date(2000, 2, 29), date(2000, 7, 4), date(2000, 7, 4), date(2000, 7, 5)]
    assert [each.removeprefix("HOS") for each in game_ids(tmp_path, season * 2)] == [
        "200002290", "200007041", "200007042", "200007050",
        "200103010", "200107041", "200107042", "200107050",
    ]  # fmt: skip


def test_any_number_of_games_on_one_date_have_ids_of_their_own(tmp_path):
    ids = game_ids(tmp_path, [date(2000, 7, 4)] * 50)
    assert len(set(ids)) == 50
    assert {len(each) for each in ids} == {12}


def test_memory_does_not_grow_with_the_games(tmp_path):
    sheet = render(Table(inning=9).game)
    with RetrosheetWriter(tmp_path) as writer:
        writer.write(sheet)
        tracemalloc.start()
        for _ in range(1000):
            writer.write(sheet)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert held < 10 * len(sheet.records)


def test_sheets_from_workers_make_the_same_files(tmp_path):
    # Each worker deals its own copy of a club.
    games = [simulate(real_setup(seed=seed)) for seed in (1, 2)]
    with RetrosheetWriter(tmp_path) as writer:
        for game in games:
            writer.write(pickle.loads(pickle.dumps(render(game))))
    assert len(lines_of(tmp_path / "TEAM1961")) == 2
    assert len({each[:8] for each in records(tmp_path, "start") if "Babe Ruth" in each}) == 1


def test_the_designated_hitter_takes_the_field(tmp_path):
    table = Table(regulations=Regulations(designated_hitter=True), outs=1)
    table.game.add(changes.move_to(table.home, man(table.home, "DH"), RIGHT_FIELDER))
    table.go_to(3)
    assert_agrees(table.game, tmp_path)
    subs = {each.split(",", 1)[1] for each in records(tmp_path, "sub")}
    assert subs == {'"Hosts DH",1,9,9', '"Hosts P",1,3,1'}


def test_the_pitcher_bats_for_the_designated_hitter(tmp_path):
    table = Table(regulations=Regulations(designated_hitter=True), inning=3, outs=2)
    table.game.add(changes.pinch(table.game, man(table.away, "P")))
    table.play(HOMER, STRIKEOUT, "out ball=grounder fielder=1 Bx1(13)")
    table.game.add(changes.move_to(table.away, man(table.away, "Relief1"), PITCHER))
    table.go_to(7, score=(1, 0))
    assert_agrees(table.game, tmp_path)


def test_a_two_way_starter_stays_on_as_designated_hitter(tmp_path):
    table = Table(regulations=Regulations(designated_hitter=True))
    hosts = table.setup.home
    two_way = Lineup.of(hosts.team, hosts.order, man(hosts.team, "DH"))
    game = table.game = Game(table.setup.away, two_way, table.setup.regulations)
    table.play("out ball=grounder fielder=1 Bx1(13)")
    game.add(changes.move_to(game.home, man(game.home, "Relief1"), PITCHER))
    table.play(*[STRIKEOUT] * 2, *[HOMER] * 9)
    assert_agrees(game, tmp_path)
    starts = [each[-6:].lstrip(",") for each in records(tmp_path, "start") if "Hosts DH" in each]
    assert starts == ["1,9,10", "1,0,1"]


def test_a_pinch_runner_for_the_automatic_runner_scores_on_a_new_pitcher(tmp_path):
    table = Table(regulations=Regulations(automatic_runner=True), inning=10)
    table.game.add(changes.move_to(table.home, man(table.home, "Relief1"), PITCHER))
    table.game.add(changes.pinch(table.game, man(table.away, "Bench1"), SECOND))
    table.play("foul", "double ball=liner fielder=7 2-H B-2")
    assert_agrees(table.game, tmp_path)
    assert records(tmp_path, "radj") == ["bencv501,2"]
    assert records(tmp_path, "play")[-2].endswith("D7/L.2-H(UR)")


def test_the_automatic_runner_is_charged_to_a_reliever_who_follows_a_throw_for_fatigue(tmp_path):
    extras = Regulations(automatic_runner=True)
    table = SportsIllustratedTable(regulations=extras, inning=10, fatigue="on")
    table.roll(14, call=Call.FATIGUE_TEST)
    table.game.add(changes.relieve(table.home, man(table.home, "Relief1")))
    table.roll(15, call=Call.FATIGUE_TEST)
    table.play("double ball=liner fielder=7 2-H B-2")
    assert [outing.runs for outing in table.home.outings] == [0, 1]
    assert_agrees(table.game, tmp_path)
    # One for the change of pitchers, and one because the game is unfinished.
    assert sum(play.endswith(",NP") for play in records(tmp_path, "play")) == 2


@pytest.mark.parametrize("situation", [{}, {"inning": 4}, {"inning": 5, "bases": "13", "outs": 1}])
def test_an_unfinished_game_says_so_and_has_no_decisions(situation, tmp_path):
    assert_agrees(Table(**situation).game, tmp_path)
    assert records(tmp_path, "info,wp") == [""]
    assert "unfinished" in records(tmp_path, "com")[-1]


@pytest.mark.parametrize("name", ["1927NYA.EVA", "nya1927.ros", "TEAM1927"])
def test_a_folder_with_retrosheet_files_is_refused_untouched(name, tmp_path):
    (tmp_path / name).write_text("precious")
    with pytest.raises(StorageError, match=f"already has Retrosheet files, such as {name}"):
        RetrosheetWriter(tmp_path)
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["precious"]


def test_other_files_may_share_the_folder_but_cannot_be_it(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("precious")
    with pytest.raises(StorageError, match="need a folder"):
        RetrosheetWriter(notes)
    assert len(game_ids(tmp_path, [None])) == 1
    assert notes.read_text(encoding="utf-8") == "precious"


def test_an_interrupted_export_can_still_be_read(tmp_path):
    game = Table(inning=3).game
    writer = RetrosheetWriter(tmp_path)
    writer.add(game, chadwick.FIRST_DAY)
    with pytest.raises(KeyboardInterrupt), writer:
        raise KeyboardInterrupt
    assert chadwick.disagreements([game], tmp_path) == []
