"""`ttt download`, against a server on loopback."""

import signal
import subprocess
import sys
from threading import Event
from unittest.mock import Mock

import pytest

from engine.errors import CancelledError, DownloadError
from engine.history.games import stored_game
from engine.imports.retrosheet import address
from engine.imports.retrosheet import site as client
from engine.imports.retrosheet.download import download_seasons
from engine.scouting.stored_seasons import listed_games, play_by_play, stored_years
from rosters.play_by_play import NOTICE
from tests.network import Answer, only_loopback
from tests.retrosheet.events import event_file
from tests.retrosheet.files import (
    LOG,
    PLAYS,
    POSTSEASON,
    SERIES_LOG,
    log_line,
    site_files,
    stored_files,
    zip_of,
)

WHOLE = site_files()[PLAYS]
HALF = Answer(WHOLE[:100], headers={"Content-Length": len(WHOLE)})


class Waits(Event):
    """Notes each wait, and does not make it."""

    def __init__(self):
        super().__init__()
        self.seconds = []

    def wait(self, timeout=None):
        self.seconds.append(timeout)
        return self.is_set()


@pytest.fixture
def stored(site, ttt, tmp_path):
    """What an earlier import left, of another game than the site's."""
    (tmp_path / "gl1927.txt").write_text(log_line("19270601"), encoding="utf-8")
    assert ttt("import", "retrosheet", tmp_path).status == 0
    site.files = site_files()
    return stored_files()


def test_a_season_is_its_game_log_plays_and_postseason(site, ttt):
    site.files = site_files()
    done = ttt("download", 1927)
    assert done.status == 0
    assert f"of 1927 (up to 4 MB) from a copy of Retrosheet, at {site.address}" in done.err
    assert "Regular season: 2 games, 1 with plays. Postseason: 1 game, with plays." in done.out
    assert NOTICE in done.out
    assert site.asked == [LOG, PLAYS, POSTSEASON, SERIES_LOG]
    assert [agent.partition("/")[0] for agent in site.agents] == ["ttt"]
    assert stored_years() == (1927,)
    assert [game.id for game in listed_games(1927)] == [
        "NYA192705020",
        "NYA192705030",
        "NYA192710070",
    ]
    assert stored_game(listed_games(1927)[0]).events[0].fields[5] == "S8"


@pytest.mark.slow
def test_nothing_else_uses_the_network(site, ttt):
    site.files = site_files()
    assert ttt("sim", "1927-NYA", "1927-PHA").status == 0
    assert site.asked == []
    ttt("download", 1927)
    site.asked.clear()
    assert ttt("sim", "1927-NYA", "1927-PHA").status == 0
    assert site.asked == []


def test_a_season_with_a_game_log_and_no_plays_is_normal(site, ttt):
    site.files = {LOG: site_files()[LOG]}
    done = ttt("download", 1927)
    assert (done.status, "2 games, without plays" in done.out) == (0, True)
    assert (len(listed_games(1927)), play_by_play(1927)) == (2, None)


def test_a_missing_year_stops_no_other_and_a_rounds_log_is_fetched_once(site, ttt):
    site.files = site_files() | {
        "gamelogs/gl1928.zip": zip_of({"gl1928.txt": log_line("19280502")})
    }
    done = ttt("download", "1926-1928")
    assert (done.status, stored_years(), site.asked.count(SERIES_LOG)) == (2, (1927, 1928), 1)
    assert "has no files for 1926. Check the year" in done.err
    assert "ttt import retrosheet" in done.err


@pytest.mark.slow
def test_only_the_site_knows_its_last_year(site, ttt):
    site.files = {"gamelogs/gl2098.zip": zip_of({"gl2098.txt": log_line("20980502")})}
    said = ttt("download", "2098-2999").err
    assert "no statistics for 2098. Add them first with `ttt import lahman`" in said
    assert "has no files for 2099-2999" in said
    assert site.asked[-1] == "events/2099post.zip"


@pytest.mark.parametrize("years", ["75", "nineteen", "1977-1975", "1870", "../1927"])
def test_what_is_no_year_is_refused_before_any_request(site, ttt, years):
    done = ttt("download", 1927, years)
    assert (done.status, site.asked) == (2, [])
    assert "is not a year" in done.err or "The first is 1871" in done.err


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        pytest.param(b"\n<!DOCTYPE html><p>Sign in", "sent a web page, not a zip", id="page"),
        pytest.param(HALF, "connection broke before all of", id="connection-cut"),
        pytest.param(WHOLE[:-30], "came cut short or damaged", id="zip-cut"),
        pytest.param(WHOLE[:60] + bytes(20) + WHOLE[80:], "cut short or damaged", id="garbled"),
        pytest.param(b"", "came cut short or damaged", id="empty"),
        pytest.param(zip_of({"a.txt": ""}), "holds no game of 1927", id="other-zip"),
        pytest.param(Answer(headers={"Content-Length": 10**10}), "is over 1 MB", id="said-large"),
        pytest.param(Answer(bytes(2**20 + 1), headers={}), "is over 1 MB", id="large"),
        pytest.param(Answer(status=403), "answered 403 Forbidden", id="forbidden"),
        pytest.param(Answer(status=503), "answered 503 Service Unavailable", id="down"),
        pytest.param(Answer(b"", 429, {"Retry-After": 3600}), "3,600 seconds", id="long-wait"),
        pytest.param(Answer(b"", 302, {"Location": f"/{PLAYS}"}), "redirects", id="circle"),
        pytest.param(
            HALF._replace(stalls=True), "sent nothing for", id="silent", marks=pytest.mark.slow
        ),
    ],
)
def test_a_failure_changes_nothing_and_says_what_to_do(
    site, ttt, stored, monkeypatch, answer, says
):
    monkeypatch.setattr(client, "LARGEST_DOWNLOAD", 2**20)
    monkeypatch.setattr(client, "WAITS", (0, 0))
    if says == "sent nothing for":
        monkeypatch.setattr(client, "TIMEOUT", 2)
    site.files[PLAYS] = answer
    done = ttt("download", 1927)
    assert (done.status, done.out, stored_files()) == (2, "", stored)
    assert says in done.err
    assert "run `ttt import retrosheet 1927eve.zip`" in done.err


def test_with_no_network_nothing_is_changed(ttt, stored, no_site, monkeypatch):
    monkeypatch.setenv(address.VARIABLE, no_site)
    done = ttt("download", 1927)
    assert (done.status, stored_files()) == (2, stored)
    assert f"Cannot reach {no_site}/{LOG}" in done.err
    assert "run `ttt import retrosheet gl1927.zip`" in done.err


def test_a_game_that_cannot_be_followed_is_named_and_the_rest_are_stored(site, ttt):
    games = event_file("colle101 Q8") + event_file("colle101 S8", day="1927/05/03")
    site.files = site_files() | {PLAYS: zip_of({"1927NYA.EVA": games})}
    done = ttt("download", 1927)
    assert (done.status, "NYA192705020: " in done.out, "'Q8'" in done.out) == (0, True, True)
    assert [game.has_plays for game in listed_games(1927)] == [False, True, True]


def test_a_busy_site_is_tried_again_after_longer_and_longer_waits(site):
    site.files = site_files()
    site.files[LOG] = [Answer(status=500), Answer(status=429), Answer(status=502), site.files[LOG]]
    site.files[PLAYS] = [Answer(b"", 429, {"Retry-After": 30}), WHOLE]
    assert len(list(download_seasons([1927], stop=(waits := Waits())))) == 1
    assert waits.seconds == [1, 2, 4, 30]


@pytest.mark.parametrize(("status", "tries"), [(503, 4), (403, 1)])
def test_the_tries_are_few(site, status, tries):
    site.files = {LOG: Answer(status=status)}
    with pytest.raises(DownloadError):
        list(download_seasons([1927, 1928], stop=Waits()))
    assert site.asked == [LOG] * tries


@pytest.mark.parametrize("step", ["fetching the plays", "the site is busy", "reading the games"])
def test_a_cancelled_download_changes_nothing(site, stored, step):
    site.files[POSTSEASON] = [Answer(status=503), site.files[POSTSEASON]]
    stop = Waits()
    with pytest.raises(CancelledError):
        list(download_seasons([1927], lambda progress: step in progress.step and stop.set(), stop))
    assert stored_files() == stored


def start_download(prelude=""):
    program = f"import os, sys; from ttt_tui.cli import main; {prelude}\nsys.exit(main())"
    command = [sys.executable, "-c", program, "download", "1927"]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_a_kill_in_the_middle_of_a_file_changes_nothing(site, ttt, stored, name):
    site.files[PLAYS] = [HALF._replace(stalls=True), WHOLE]
    # A shell starts a job in the background with SIGINT ignored.
    with start_download("import signal; signal.signal(2, signal.default_int_handler)") as process:
        has_begun = site.stalled.wait(60)
        process.send_signal(getattr(signal, name))
        said = process.communicate(timeout=60)[1]
    assert (has_begun, stored_files()) == (True, stored)
    if name == "SIGINT":
        assert (process.returncode, "Stopped. Run the command again" in said) == (130, True)
    assert (ttt("download", 1927).status, len(listed_games(1927))) == (0, 4)


@pytest.mark.slow
def test_a_kill_while_the_season_is_being_written_changes_nothing(site, ttt, stored):
    with start_download("os.fsync = lambda handle: os._exit(9)") as process:
        process.communicate(timeout=60)
    assert (process.returncode, stored_files()) == (9, stored)
    assert (ttt("download", 1927).status, len(listed_games(1927))) == (0, 4)


@pytest.mark.parametrize("written", ["127.0.0.1:8000", "file:///retrosheet", "http://[::1"])
def test_a_base_that_is_no_web_address_is_refused(ttt, monkeypatch, written):
    monkeypatch.setenv(address.VARIABLE, written)
    done = ttt("download", 1927)
    assert (done.status, "TTT_RETROSHEET_URL is" in done.err) == (2, True)


def test_no_test_can_reach_the_real_site(no_site, monkeypatch):
    assert address.base_address() == no_site
    monkeypatch.delenv(address.VARIABLE)
    assert address.base_address().startswith(no_site)
    look_up = Mock()
    with pytest.raises(pytest.fail.Exception):
        only_loopback(look_up)("site.invalid", 443)
    look_up.assert_not_called()
