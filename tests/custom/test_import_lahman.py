"""`ttt import lahman`, with a small database: a new season of two clubs."""

import json
import shutil
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from engine.imports import source_files
from engine.scouting.league_season import league_season_of
from engine.storage import files
from rosters import bundle, imports
from tests.custom.rosters import FIXTURES, changed, write

POSITIONS = ("P", "P", "C", "1B", "2B", "3B", "SS", "OF", "OF", "OF", "OF")


def database(year=2099, clubs=("NYA", "BOS")):
    men = [
        (f"{club.lower()}man{n:02}", club, at) for club in clubs for n, at in enumerate(POSITIONS)
    ]
    stint = "playerID,yearID,stint,teamID"
    tables = {
        "People": ["playerID,nameFirst,nameLast,bats,throws"]
        + [f"{id},José,Zed{id},R,R" for id, *_ in men],
        "Teams": ["yearID,lgID,teamID,name,G,W,L"]
        + [f"{year},AL,{club},{club} Futures,10,5,5" for club in clubs],
        "Batting": [f"{stint},G,AB,R,H,2B,3B,HR,BB,SO"]
        + [f"{id},{year},1,{club},10,40,5,10,2,0,1,4,NA" for id, club, _ in men],
        "Pitching": [f"{stint},G,GS,IPouts,H,R,ER,BB,SO"]
        + [f"{id},{year},1,{club},5,5,135,55,27,25,22,30" for id, club, at in men if at == "P"],
        "Fielding": [f"{stint},POS,G"] + [f"{id},{year},1,{club},{at},9" for id, club, at in men],
    }
    return {f"{name}.csv": "\n".join(rows) + "\n" for name, rows in tables.items()}


def folder(path, tables, encoding="utf-8"):
    for name, text in tables.items():
        write(path / name, text, encoding)
    return path


def zipped(path, tables):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in tables.items():
            archive.writestr(f"lahman/core/{name}", text)
    return path


@pytest.mark.slow
def test_a_new_season_is_found_and_replays_alike_in_other_processes(ttt, tmp_path):
    assert (
        "New teams: 2, in 2099" in ttt("import", "lahman", folder(tmp_path / "db", database())).out
    )
    assert [each["id"] for each in json.loads(ttt("teams", "zedbosman03", "--json").out)] == [
        "2099-BOS"
    ]
    replays = [
        ttt("replay", 2099, "--times", 2, "--seed", 1, "--json", "--jobs", n) for n in (1, 2)
    ]
    assert replays[0].out == replays[1].out
    assert json.loads(replays[0].out)["games"] == 20
    assert bundle.clubs()["1927-NYA"].wins == 110


@pytest.mark.slow
def test_a_corrected_club_replaces_the_bundled_one_until_the_next_import(ttt, tmp_path):
    assert ttt("card", "1927-NYA", "ruth").status == 0
    said = ttt("import", "lahman", zipped(tmp_path / "db.zip", database(1927, ["NYA"]))).out
    assert "Corrected teams: 1, in 1927" in said
    assert ttt("card", "1927-NYA", "ruth").status == 2
    assert "1927-NYA" not in ttt("teams", "babe ruth").out
    assert len([each for each in bundle.season(1927) if each.club.league == "AL"]) == 8
    ttt("import", "lahman", folder(tmp_path / "db", database()))
    assert ttt("card", "1927-NYA", "ruth").status == 0


def test_an_ordinary_variation_reads_like_a_clean_database(ttt, tmp_path):
    ttt("import", "lahman", folder(tmp_path / "clean", database()))
    clean = bundle.season(2099)
    (imports.folder() / "lahman.zip").unlink()
    varied = {
        name.upper(): text.replace("playerID", "PLAYERID")
        .replace(",", "; ")
        .replace("\n", "\r\n\r\n")
        for name, text in database().items()
    }
    assert ttt("import", "lahman", folder(tmp_path / "varied", varied, "cp1252")).status == 0
    assert bundle.season(2099) == clean
    assert clean[0].players[0].first_name == "José"


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("Batting.csv", ",40,", ",4O,", "Batting.csv, line 2: AB is '4O'. Write a whole number"),
        ("Batting.csv", ",AB,", ",A,", "Batting.csv has no column AB"),
        ("Batting.csv", "nyaman01", "nyaman00", "line 3: nyaman00 2100 NYA 1 is given twice"),
        ("Batting.csv", ",2,0,1,4,NA", "", "line 2: It has 8 cells, not 13"),
        ("Fielding.csv", "nyaman00", "nobody01", "line 2: nobody01 is not in People.csv"),
        ("Fielding.csv", "NYA", "NYY", "line 2: NYY is not in Teams.csv"),
        ("People.csv", "José", "\x1b[31m", "People.csv, line 2: '\\x1b[31m' holds a control"),
        ("Pitching.csv", "\n", "\n" + "x" * 200_000, "Pitching.csv, line 2: field larger"),
        ("Pitching.csv", ",135,", ",0,", "Pitching.csv has nothing for the 2100 BOS Futures"),
    ],
    ids=lambda value: value[:12],
)
def test_a_failed_import_changes_nothing(ttt, tmp_path, name, old, new, complaint):
    ttt("import", "lahman", folder(tmp_path / "good", database()))
    before = {path: path.read_bytes() for path in imports.folder().iterdir()}
    tables = database(2100)
    tables[name] = (
        tables[name].replace(old, new) if "135" in old else changed(old, new, tables[name])
    )
    result = ttt("import", "lahman", folder(tmp_path / "bad", tables))
    assert result.status == 2
    assert complaint in result.err
    assert {path: path.read_bytes() for path in imports.folder().iterdir()} == before


def test_imported_awards_grade_fielders_and_leave_the_bundled_ones(ttt, tmp_path):
    def shortstop():
        club = bundle.clubs()["2099-BOS"]
        reports = league_season_of(club).clubs[club]
        return next(each.gloves[6].range for each in reports if 6 in each.gloves)

    clubs = ("NYA", "BOS", "DET", "CLE")
    ttt("import", "lahman", folder(tmp_path / "plain", database(clubs=clubs)))
    assert shortstop() == "--"
    awards = {
        "AwardsPlayers.csv": "playerID,awardID,yearID,lgID,tie,notes\n"
        "bosman06,Gold Glove,2099,AL,,SS\nnobody01,Gold Glove,2099,AL,,C\n",
        "AllstarFull.csv": "playerID,yearID,teamID\nbosman06,1970,XXX\nbosman05,,BOS\n",
    }
    said = ttt("import", "lahman", folder(tmp_path / "db", database(clubs=clubs) | awards)).out
    assert "Seasons with new awards: 2" in said
    assert shortstop() == "SD"
    assert bundle.honors()[1970].gold_gloves["robinbr01"] == "3B"
    assert {"robinbr01", "bosman06"} <= set(bundle.honors()[1970].all_stars)


def test_stray_rows_of_an_optional_table_are_skipped_and_counted(ttt, tmp_path):
    appearances = (
        "yearID,teamID,playerID,GS\n2099,BOS,nobody01,1\n2099,XXX,bosman02,1\n2099,BOS,bosman02,7\n"
    )
    tables = database() | {"Appearances.csv": appearances}
    done = ttt("import", "lahman", folder(tmp_path / "db", tables))
    assert (done.status, "Skipped 2 rows of Appearances.csv" in done.out) == (0, True)
    assert "line 2: nobody01 is not in People.csv" in done.out
    assert bundle.season(2099)[0].players[2].starts == 7


def test_a_blank_ballot_and_a_date_with_slashes_are_no_faults(ttt, tmp_path):
    tables = database() | {
        "HallOfFame.csv": "playerID,yearID,inducted\nbosman02,2099,\n",
        "HomeGames.csv": "yearkey,teamkey,spanfirst,spanlast\n2099,BOS,2099/04/03,2099/09/27\n",
    }
    assert "Skipped" not in ttt("import", "lahman", folder(tmp_path / "db", tables)).out
    assert bundle.dates()[2099].at_home["BOS"].first == date(2099, 4, 3)


def test_a_new_season_brings_its_dates_and_postseason_rosters(ttt, tmp_path):
    tables = database() | {
        "HomeGames.csv": "year.key,team.key,span.first,span.last\n2099,BOS,2099-04-03,2099-09-27\n",
        "BattingPost.csv": "yearID,round,playerID,teamID\n2099,WS,bosman02,BOS\n",
    }
    assert ttt("import", "lahman", folder(tmp_path / "db", tables)).status == 0
    at_home = bundle.dates()[2099].at_home["BOS"]
    assert (at_home.first, at_home.last) == (date(2099, 4, 3), date(2099, 9, 27))
    assert [each.id for each in bundle.series_rosters()[2099, "WS", "BOS"].players] == ["bosman02"]


def test_an_archive_past_the_limits_is_refused(ttt, tmp_path, monkeypatch):
    crowded = database() | {f"{n}.txt": "" for n in range(source_files.MOST_ENTRIES)}
    assert "over 5,000 files" in ttt("import", "lahman", zipped(tmp_path / "a.zip", crowded)).err
    monkeypatch.setattr(files, "LARGEST_FILE", 2**20)
    swollen = database() | {"People.csv": " " * (2**20 + 1)}
    assert (
        "People.csv is over 1 MB"
        in ttt("import", "lahman", zipped(tmp_path / "b.zip", swollen)).err
    )


def test_the_first_format_is_still_read():
    imports.folder().mkdir(parents=True)
    shutil.copy(FIXTURES / "lahman-format-1.zip", imports.folder() / "lahman.zip")
    boston = bundle.season(2099)[0]
    assert (boston.club.title, boston.players[0].pitching.outs) == ("2099 BOS Futures", 135)
    assert boston.players[2].batting.strikeouts is None
    assert league_season_of(boston.club).reports[2].gloves[2].arm == "--"
    assert bundle.honors()[1970].gold_gloves["robinbr01"] == "3B"


def test_a_damaged_import_is_reported_and_the_bundle_still_plays(ttt):
    write(imports.folder() / "lahman.zip", "half a file")
    result = ttt("teams", "1927-NYA")
    assert "New York Yankees" in result.out
    assert "lahman.zip cannot be read" in result.err
