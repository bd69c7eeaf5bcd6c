import io
import lzma
import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest

from engine.errors import StorageError
from engine.imports import source_files, store
from engine.scouting.stored_seasons import play_by_play
from rosters.play_by_play import NOTICE, Results
from tests.retrosheet.events import FIRST_PLAY, disagreements, event_file, read, read_season
from tests.retrosheet.files import log_line

CLEAN = event_file("colle101 S8", "lamab101 D7.1-H", "cobbt101 K")
FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "retrosheet-format-1.json"


@pytest.mark.slow
def test_every_players_totals_agree_with_chadwicks(season):
    assert disagreements(season.folder, 1878) == {}


def test_the_command_says_what_it_kept_and_credits_retrosheet(season, ttt, data_dir):
    done = ttt("import", "retrosheet", season.folder)
    assert done.status == 0
    assert f"Imported 1878: {len(season.games)} games, 6 teams" in done.out
    assert NOTICE in done.out
    with zipfile.ZipFile(data_dir / "imports" / "retrosheet-1878.zip") as archive:
        assert archive.read("NOTICE.txt").decode() == NOTICE
    assert play_by_play(1878) == read_season(season.folder)


def test_the_many_years_of_a_postseason_log_share_a_line(ttt, tmp_path):
    series = [log_line(f"{year}1005", has_orders=False) for year in range(1921, 1929)]
    (tmp_path / "glws.txt").write_text("".join(series), encoding="utf-8")
    (tmp_path / "gl1927.txt").write_text(log_line(), encoding="utf-8")
    out = ttt("import", "retrosheet", tmp_path / "glws.txt", tmp_path / "gl1927.txt").out
    imported = [line for line in out.splitlines() if line.startswith("Imported")]
    assert imported[0].endswith("without plays, of 7 seasons from 1921 to 1928.")
    assert [line.split(",")[0] for line in imported[1:]] == ["Imported 1927: 2 games"]


@pytest.mark.parametrize("kind", ["zip", "xztar", "gztar"])
def test_an_archive_reads_as_its_folder_whatever_else_it_holds(season, tmp_path, kind):
    inner = shutil.copytree(season.folder, tmp_path / "all" / "1878")
    for name in ("._1878BSN.EVN", "glas.txt", "1878.EBN"):
        (inner / name).write_bytes(b"\0\5\26\7")
    archive = shutil.make_archive(tmp_path / "1878", kind, tmp_path / "all")
    assert read_season(Path(archive)) == read_season(season.folder)


@pytest.mark.parametrize(
    "variation",
    [
        lambda text: ("\ufeff" + text.replace("\n", "\r\n") + "\x1a").encode(),
        lambda text: text.replace("A, B", "Peña").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", ",,,\n\n,,,,\n"),
        lambda text: text.replace(",", " , "),
        lambda text: text.replace("1927/05/02", "1927-5-2"),
        lambda text: text.replace("\nplay", '\ncom,"An open quote\nplay'),
        str.upper,
        str.lower,
    ],
)
def test_an_ordinary_variation_reads_as_a_clean_file(tmp_path, variation):
    assert read(tmp_path, variation(CLEAN)) == read(tmp_path, CLEAN)


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_roster_file_says_which_hand(tmp_path, delimiter):
    read(tmp_path, CLEAN)
    (tmp_path / "NYA1927.ROS").write_text(
        "hoytw101,Hoyt,Waite,R,L,NYA,P\n".replace(",", delimiter), encoding="utf-8"
    )
    cobb = read_season(tmp_path).tallies["PHA"]["cobbt101"]
    assert cobb.batting[:2] == [Results(), Results(1, strikeouts=1)]


def test_only_the_regular_season_is_tallied_and_exhibitions_are_left_out(tmp_path, ttt):
    read(tmp_path, CLEAN + event_file(day="1927/05/03", visitors="ALS"))
    (tmp_path / "1927WS.EVE").write_text(
        event_file(day="1927/10/07", visitors="PIT"), encoding="utf-8"
    )
    (tmp_path / "1927.EVR").write_text(
        event_file("info,gametype,exhibition", day="1927/10/11"), encoding="utf-8"
    )
    out = ttt("import", "retrosheet", tmp_path).out
    assert "Regular season: 1 game, with plays. Postseason: 1 game, with plays." in out
    assert "Left out 2 games" in out
    assert "Some games of NYA, PHA have no plays" in out
    assert [str(game.day) for game in play_by_play(1927).games] == ["1927-05-02"]


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (CLEAN.replace("S8", "Q8"), FIRST_PLAY, "'Q8' is not a play. Write one such as"),
        (CLEAN.replace("1-H", "2-H"), FIRST_PLAY + 1, "Nobody is on second base. Look for"),
        (CLEAN.replace("0,cobbt101", "0,cobbt110"), FIRST_PLAY + 2, "not in the lineup of PHA"),
        (CLEAN[:-5], FIRST_PLAY + 2, "7 fields, not 5. Complete the line"),
        (CLEAN.replace("play,1,0,colle", "paly,1,0,colle"), FIRST_PLAY, "is not a record"),
        (event_file(*["cobbt101 K"] * 4), FIRST_PLAY + 3, "The side is already out"),
        (CLEAN.replace(",0,1,8", ",2,1,8"), 5, "The side is '2'. Write a number from 0 to 1"),
        (CLEAN.replace("start,ruthb101", "com,"), 1, "NYA has no full starting lineup"),
        (CLEAN.replace("1927/05/02", "05/02/27"), 4, "Write it as 1927/04/12"),
        (CLEAN.replace("info,hometeam", "com"), 1, "no info,hometeam record"),
        (CLEAN.partition("\n")[2], 1, "must begin with a line such as id,"),
    ],
    ids=lambda value: str(value)[-24:] if len(str(value)) < 60 else "",
)
def test_a_mistake_names_its_place_and_changes_nothing(tmp_path, ttt, data_dir, text, line, says):
    path = tmp_path / "1927NYA.EVA"
    path.write_text(CLEAN, encoding="utf-8")
    assert ttt("import", "retrosheet", path).status == 0
    before = {each: each.read_bytes() for each in (data_dir / "imports").iterdir()}
    path.write_text(text, encoding="utf-8")
    done = ttt("import", "retrosheet", path)
    assert (done.status, done.out) == (2, "")
    assert f"{path}, line {line}: " in done.err
    assert says in done.err
    assert {each: each.read_bytes() for each in (data_dir / "imports").iterdir()} == before


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def test_what_is_no_season_is_refused(tmp_path, ttt, data_dir):
    whole = zipped(tmp_path / "whole.zip", {"1927NYA.EVA": CLEAN}).read_bytes()
    (tmp_path / "cut.zip").write_bytes(whole[:-30])
    (tmp_path / "garbled.zip").write_bytes(whole[:60] + bytes(20) + whole[80:])
    (tmp_path / "cut.tar.xz").write_bytes(lzma.compress(whole)[:-30])
    zipped(tmp_path / "logs.zip", {"notes.txt": ""})
    zipped(tmp_path / "empty.zip", {"events/1927NYA.EVA": ""})
    for name, says in {
        "missing": "Cannot read",
        "cut.zip": "a whole zip file",
        "cut.tar.xz": "Download it again",
        "garbled.zip": "Download it again",
        "logs.zip": "no event files or game logs in",
        "empty.zip": "empty.zip/events/1927NYA.EVA holds no game",
    }.items():
        done = ttt("import", "retrosheet", tmp_path / name)
        assert (done.status, says in done.err) == (2, True), done.err
    assert not data_dir.exists()


def test_an_archive_past_a_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(source_files, "MOST_ENTRIES", 3)
    monkeypatch.setattr(source_files, "LARGEST_ZIP", 2**20)
    monkeypatch.setattr("engine.imports.retrosheet.sources.MOST_TEXT", 2**20)
    with pytest.raises(StorageError, match="over 3 files"):
        read_season(zipped(tmp_path / "many.zip", dict.fromkeys("abcd", "")))
    with pytest.raises(StorageError, match=r"large\.zip/b\.EVA, this import is over 1 MB"):
        read_season(
            zipped(tmp_path / "large.zip", dict.fromkeys(["a.EVA", "b.EVA"], " " * 600_000))
        )
    with tarfile.open(tmp_path / "padded.tgz", "w:gz") as tar:
        padding = tarfile.TarInfo("notes.txt")
        padding.size = 2_000_000
        tar.addfile(padding, io.BytesIO(bytes(padding.size)))
    with pytest.raises(StorageError, match=r"padded\.tgz, unpacked, .* MB"):
        read_season(tmp_path / "padded.tgz")


def test_the_first_format_still_opens(ttt):
    """It was imported from one game that this program played and exported."""
    before = ttt("card", "1878-BSN", "bond").out
    store.keep("retrosheet-1878.json", FORMAT_1.read_bytes())
    (game,) = play_by_play(1878).games
    assert (game.home.club, game.home.pitcher) == ("BSN", "bondt101")
    assert ttt("card", "1878-BSN", "bond").out != before


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda raw: raw[:-9], "again, or delete it"),
        (lambda raw: raw.replace(b'"format":1', b'"format":2'), "newer ttt"),
    ],
)
def test_a_kept_season_that_cannot_be_used_is_named_and_spoils_no_other(ttt, damage, says):
    path = store.keep("retrosheet-1878.json", damage(FORMAT_1.read_bytes()))
    done = ttt("card", "1878-BSN")
    assert (done.status, str(path) in done.err, says in done.err) == (2, True, True)
    assert ttt("card", "1879-BSN").status == 0
