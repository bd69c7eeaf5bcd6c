"""Who is on the bench when a real game is taken over."""

import pytest

from engine.history.benches import with_real_bench
from engine.history.listings import listings_of
from engine.imports.retrosheet.importing import import_seasons
from engine.manager.lineups import regular_lineup
from engine.rulebooks.registry import rulebook
from engine.teams.entering import enter
from rosters import bundle
from tests.retrosheet.files import log_line

pytestmark = pytest.mark.slow


def bench(path, text, club, game):
    path.write_text(text, encoding="utf-8")
    import_seasons(path)
    book = rulebook("ttt")
    [team] = enter([bundle.clubs()[club]], book, book.rules())
    pitcher = next(each for each in team.players if each.is_pitcher)
    lineup = regular_lineup(team, pitcher, pitcher, False)
    played = {each.retro_id for each in team.players if each not in lineup.reserves}
    reserves = with_real_bench(lineup, listings_of(team.year)[game], played).reserves
    return {each.name for each in reserves}


def test_a_series_has_its_real_squad_and_a_second_catcher(tmp_path):
    log = log_line("19861025", "BOS", has_orders=False, changes={7: "NYN"})
    names = bench(tmp_path / "glws.txt", log, "1986-BOS", "NYN198610250")
    assert {"Marc Sullivan", "Dave Stapleton"} <= names
    assert "Tom Seaver" not in names  # He was hurt.


def test_in_the_season_a_second_catcher_is_kept_however_long_he_sat(tmp_path):
    # Bengough catches, and Paschal is in left field, only on a day two months later.
    may = log_line(changes={154: "collp101", 156: 2})
    july = log_line("19270704", changes={154: "bengb101", 156: 2, 145: "pascb102"})
    names = bench(tmp_path / "gl1927.txt", may + july, "1927-NYA", "NYA192705020")
    assert "Benny Bengough" in names
    assert "Ben Paschal" not in names
