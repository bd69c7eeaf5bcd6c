"""Downloading in the app, from a server on loopback."""

import asyncio
import threading

import pytest

from engine.competition.ready_made import real_season
from engine.imports.retrosheet import address
from engine.imports.retrosheet.download import download_seasons
from engine.scouting.stored_seasons import stored_years
from tests.app.driving import shown, synchronous, type_fast, warnings
from tests.network import Answer
from tests.retrosheet.files import LOG, PLAYS, site_files
from ttt_tui.app import TttApp
from ttt_tui.screens.download import DownloadDialog
from ttt_tui.screens.projects.setup import SetupScreen

pytestmark = pytest.mark.slow

OFFER_1927 = ("s", "d", "enter", *"1927", "enter")


def words(app):
    """What is on the screen, with its lines joined."""
    return " ".join(shown(app).replace("│", " ").split())


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.02)


async def accept(pilot):
    await type_fast(pilot, "enter")
    await until(lambda: not isinstance(pilot.app.screen, DownloadDialog))
    await pilot.pause()


@synchronous
async def test_settings_downloads_only_when_asked_and_lists_and_removes_a_season(site):
    site.files = site_files()
    async with TttApp().run_test() as pilot:
        app = pilot.app
        await type_fast(pilot, *OFFER_1927)
        assert "game log, plays and postseason of 1927" in words(app)
        assert site.address in words(app)
        assert "copyrighted by Retrosheet" in words(app)
        assert site.asked == []
        await accept(pilot)
        assert "1927 3 games, 2 with plays" in words(app)
        await type_fast(pilot, "escape")
        assert "Real seasons 1 stored" in words(app)
        await type_fast(pilot, "d", "down", "r", "enter")
        assert stored_years() == (1927,)
        await type_fast(pilot, "r", "down", "enter")
        assert (stored_years(), "1927" in words(app)) == ((), False)


@synchronous
async def test_escape_cancels_at_once_though_the_site_has_gone_quiet(site):
    whole = site_files()[PLAYS]
    site.files = site_files() | {PLAYS: Answer(whole, headers={}, stalls=True)}
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, *OFFER_1927)
        await type_fast(pilot, "enter")
        await until(lambda: site.stalled.is_set() and "fetching the plays" in words(pilot.app))
        await type_fast(pilot, "escape")
        assert not isinstance(pilot.app.screen, DownloadDialog)
        assert "cancelled. Nothing was changed for 1927" in warnings(pilot.app)
        site.closing.set()  # The file now arrives whole, but too late.
        await until(lambda: "download" not in [each.name for each in threading.enumerate()])
    assert (stored_years(), site.asked) == ((), [LOG, PLAYS])


@synchronous
async def test_a_failure_says_what_to_do_and_enter_tries_again(site):
    site.files = site_files()
    site.files[PLAYS] = [b"<html>[/]", site.files[PLAYS]]
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, *OFFER_1927)
        await type_fast(pilot, "enter")
        await until(lambda: "Enter tries again" in words(pilot.app))
        assert "ttt import retrosheet 1927eve.zip" in words(pilot.app)
        assert stored_years() == ()
        await accept(pilot)
        assert stored_years() == (1927,)


@synchronous
async def test_the_matchup_offers_its_teams_season_until_it_is_stored(site):
    site.files = site_files()
    async with TttApp().run_test() as pilot:
        await type_fast(pilot, "n", *"1927-NYA", "enter", *"1927-PHA", "enter")
        assert "d Download" in words(pilot.app)
        await type_fast(pilot, "d")
        await accept(pilot)
        await type_fast(pilot, "d")
        assert "nothing more to download" in warnings(pilot.app)


@synchronous
async def test_a_real_season_offers_its_download():
    async with TttApp(SetupScreen(real_season(1927, "AL"))).run_test(size=(100, 36)) as pilot:
        await pilot.pause()
        assert "Download 1927" in words(pilot.app)


@synchronous
async def test_the_home_screen_and_the_settings_give_the_credits():
    async with TttApp().run_test() as pilot:
        assert "Lahman Baseball Database, SABR (CC BY-SA 3.0)" in words(pilot.app)
        await type_fast(pilot, "s", "c")
        assert "creativecommons.org/licenses/by-sa/3.0" in words(pilot.app)
        assert "copyrighted by Retrosheet" in words(pilot.app)


@pytest.mark.parametrize("keys", [["down"], ["down", "enter"]], ids=["list", "offer"])
def test_screen(snap_compare, site, monkeypatch, keys):
    site.files = site_files()
    list(download_seasons([1927]))
    monkeypatch.setenv(address.VARIABLE, "http://127.0.0.1:8000")  # It is shown, and never asked.
    assert snap_compare(TttApp(), run_before=lambda pilot: type_fast(pilot, "s", "d", *keys))
