"""Game logs, as Retrosheet's description of their fields gives them."""

from datetime import date
from unicodedata import normalize

import pytest

from engine.imports.retrosheet.importing import import_seasons
from engine.scouting.stored_seasons import listed_games, real_players, stored_years
from rosters.real_games import GameKind
from tests.retrosheet.events import event_file
from tests.retrosheet.files import log_line, zip_of

CLEAN = log_line(number=1) + log_line(number=2)


def imported(folder, content, name="gl1927.txt"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    import_seasons(folder / name, replace=True)
    return listed_games(1927)


def test_a_line_gives_the_day_park_score_totals_and_starters(tmp_path):
    first, second = imported(tmp_path, CLEAN)
    assert (first.id, second.id) == ("NYA192705021", "NYA192705022")
    assert (first.day, first.park, first.attendance) == (date(1927, 5, 2), "NYC16", 25000)
    assert [(x.club, x.runs, x.totals.hits, x.totals.errors, x.pitcher) for x in first.sides] == [
        ("PHA", 3, 7, 2, "grovl101"),
        ("NYA", 5, 9, 0, "hoytw101"),
    ]
    assert (first.home.totals.homers, first.away.totals.strikeouts) == (3, None)
    assert (first.home.order[2], first.winning_pitcher) == (("ruthb101", 9), "hoytw101")
    assert real_players(1927)["ruthb101"].games == {"NYA": [first.id, second.id]}


def test_an_early_log_has_starting_pitchers_and_no_orders(tmp_path):
    [game] = imported(tmp_path, log_line(has_orders=False))
    assert (game.home.pitcher, game.home.order) == ("hoytw101", ())


def test_a_rounds_log_is_known_by_its_name(tmp_path):
    [game] = imported(tmp_path, log_line("19271007", "PIT"), "GLWS.TXT")
    assert game.kind is GameKind.WORLD_SERIES


@pytest.mark.parametrize(
    "variation",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\x1a",
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace('"', "").replace(",", ";"),
        lambda text: text.replace('"', "").replace(",", "\t"),
        lambda text: text.replace(',"",""\n', "\n,,,\n\n"),
        lambda text: text.replace("19270502", "1927-05-02"),
        lambda text: text.replace('"', "").replace(",", " , "),
        str.lower,
        lambda text: text.replace(",25000,", ",25000.0,").replace('"19270502"', "19270502.0"),
        lambda text: "sep=,\nThe games of 2 May 1927\n\nDate,Number,Day,Visitors\n" + text,
    ],
)
def test_an_ordinary_variation_reads_as_a_clean_log(tmp_path, variation):
    assert imported(tmp_path, variation(CLEAN), "my games.csv") == imported(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        (log_line("19270603")[:200], "161 fields, not"),
        (log_line("19270631"), "is not a date"),
        (log_line("19270603").replace(",3,5,", ",3,S,"), "The score is 'S'"),
        (log_line(number=1, visitors="BOS"), "Another game has the same home team"),
    ],
    ids=["cut", "date", "score", "twice"],
)
def test_a_line_that_cannot_be_read_is_named_and_left_out(tmp_path, ttt, line, says):
    (tmp_path / "gl1927.txt").write_text(CLEAN + line, encoding="utf-8")
    done = ttt("import", "retrosheet", tmp_path)
    assert (done.status, "gl1927.txt, line 3: " in done.out, says in done.out) == (0, True, True)
    assert len(listed_games(1927)) == 2


@pytest.mark.parametrize(
    "files",
    [
        {"gl1927.txt": log_line(), "GL1928.TXT": log_line("19280502")},
        {"1927NYA.EVA": event_file(), "1928NYA.EVA": event_file(day="1928/05/02")},
        {
            "1927eve.zip": zip_of({"1927NYA.EVA": event_file()}),
            "gl1928.zip": zip_of({"gl1928.txt": log_line("19280502")}),
        },
    ],
    ids=["logs", "plays", "zips"],
)
def test_a_decades_zip_gives_each_of_its_seasons(tmp_path, ttt, files):
    (tmp_path / "1920s.zip").write_bytes(zip_of(files))
    assert ttt("import", "retrosheet", tmp_path / "1920s.zip").status == 0
    assert [game.id for year in stored_years() for game in listed_games(year)] == [
        "NYA192705020",
        "NYA192805020",
    ]


def test_a_first_line_with_a_bad_date_is_not_taken_for_a_heading(tmp_path, ttt):
    (tmp_path / "gl1927.txt").write_text(log_line("May 1") + CLEAN, encoding="utf-8")
    assert "line 1: '\"May 1\"' is not a date" in ttt("import", "retrosheet", tmp_path).out


def test_a_log_without_a_game_is_named(tmp_path, ttt):
    (tmp_path / "gl1927.txt").write_text("Date,Number,Day\n", encoding="utf-8")
    assert "gl1927.txt holds no game" in ttt("import", "retrosheet", tmp_path).err


def test_a_name_is_stored_with_its_accents_joined(tmp_path):
    imported(tmp_path, normalize("NFD", CLEAN))
    assert real_players(1927)["ruthb101"].name == "Jos\u00e9 Pe\u00f1a"
