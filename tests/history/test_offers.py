"""A download is offered wherever it could add something, and nowhere else."""

import pytest

from engine.errors import MalformedError
from engine.history.games import NotStoredError, open_game
from engine.history.moments import moments
from engine.history.search import find_games
from engine.imports import store
from engine.imports.retrosheet.download import download_seasons
from engine.imports.retrosheet.importing import import_seasons
from engine.imports.retrosheet.inventory import needs_download
from tests.history.games import GAME
from tests.retrosheet.events import event_file
from tests.retrosheet.files import LOG, log_line, site_files
from tests.retrosheet.test_import import FORMAT_1


@pytest.fixture
def bring(tmp_path):
    def run(name, text, replace=False):
        (tmp_path / name).write_text(text, encoding="utf-8")
        import_seasons(tmp_path / name, replace=replace)

    return run


def test_a_season_that_has_no_plays_is_not_offered_once_downloaded(site, bring):
    bring("gl1927.txt", log_line())
    with pytest.raises(NotStoredError):
        open_game(GAME)
    site.files = {LOG: site_files()[LOG]}
    list(download_seasons([1927]))
    bring("gl1927.txt", log_line("19270601"))
    with pytest.raises(MalformedError, match="Retrosheet has only the result"):
        open_game(GAME)
    with pytest.raises(MalformedError, match="There is no game"):
        open_game("NYA192705090")
    assert find_games("1927 yankees").to_download == find_games(GAME).to_download == []
    bring("gl1927.txt", log_line(), replace=True)
    assert find_games("1927 yankees").to_download == [1927]


def test_imported_files_are_enough_if_they_lack_nothing(bring):
    bring("gl1927.txt", log_line())
    bring("1927NYA.EVA", event_file("colle101 S8"))
    assert needs_download(1927)
    bring("1927WS.EVE", event_file(day="1927/10/07", visitors="PIT"))
    assert not needs_download(1927)


def test_the_negro_leagues_are_not_offered():
    assert find_games("1943 homestead grays").to_download == []
    assert find_games("1943 yankees").to_download == [1943]


def test_a_season_that_is_stored_in_part_is_offered(bring):
    bring("glws.txt", log_line("19861025", "BOS", changes={7: "NYN"}))
    found = find_games("1986 mets")
    assert (len(found.games), found.to_download) == (1, [1986])
    assert moments()["NYN198610250:b10"].needs_download


def test_a_first_format_import_is_offered_and_claims_no_result():
    store.keep("retrosheet-1878.json", FORMAT_1.read_bytes())
    found = find_games("1878")
    assert found.to_download == [1878]
    with pytest.raises(NotStoredError, match="kept only the lineups"):
        open_game(found.games[0].game.id)
