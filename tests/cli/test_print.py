"""The page that `ttt print` writes has all that a game at a table needs."""

import html
import re
from pathlib import Path

import pytest

from engine.exports.print_kit import PARTS, print_kit
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.unused import InUse
from tests.clubs import real_setup
from tests.table import BOOK, plain_team

MUDVILLE = Path(__file__).parents[1] / "fixtures/roster-format-1.toml"


def words(page):
    return " ".join(
        html.unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", page, flags=re.S)).split()
    )


@pytest.fixture
def printed(ttt, tmp_path):
    def run(*argv):
        assert ttt("print", *argv, "--out", tmp_path / "kit.html") == (0, "", "")
        return (tmp_path / "kit.html").read_text("utf-8")

    return run


@pytest.mark.slow
def test_the_kit_credits_its_statistics(printed):
    page = words(printed("1927-NYA"))
    for credit in ("Lahman", "SABR", "CC BY-SA 3.0", "copyrighted by Retrosheet"):
        assert credit in page


@pytest.mark.slow
@pytest.mark.parametrize("game", RULEBOOKS)
def test_every_rating_and_every_row_of_every_chart_is_there(printed, game):
    page = printed("1927-NYA", "1961-NYA", "--game", game)
    setup, cards = real_setup(game=game), re.findall(r'class="player">(.*?)</section>', page, re.S)
    players = [*setup.away.team.players, *setup.home.team.players]
    assert len(cards) == len(players)
    for player in players:
        (card,) = (words(each) for each in cards if f"<bdi>{player.name}<" in html.unescape(each))
        assert re.search(r"about: walk \d+%, hit \d+%, home run \d+%, strikeout \d+%", card)
        for row in setup.book.display.card_rows(player):
            shown = [f"{x.number} {x.text}".strip() for x in row.boxes] or [
                x.value for x in row.cells
            ]
            assert all(each in card for each in shown)
    text = words(page)
    in_use = InUse(setup.book.unused, setup.rules.options)
    for chart in in_use.charts(setup.rules.charts.charts):
        assert all(f" {roll} " in text for rows in chart.columns.values() for roll in rows)
    assert "Score sheet" in text
    assert not re.search(r"\$[a-z]|https?:", text)


def test_a_person_at_a_terminal_is_told_what_was_written(ttt, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    page = tmp_path / "kit.html"
    assert f"Wrote {page}." in ttt("print", "--only", "charts", "--out", page).err


def test_the_strikeout_table_has_even_odds_for_grades_that_cancel(printed):
    assert " +0 4-1-1 " in words(printed("--only", "charts"))


def test_typed_ratings_are_printed_as_they_stand(printed):
    text = words(printed(MUDVILLE, "--only", "cards"))
    assert "HR 1-3-2:14 T 1-3-4:5 D 2-1-5:4 S 3-2-1" in text
    assert "Score sheet" not in text


def test_a_players_chart_is_printed_as_his(ttt, printed):
    ttt("chart", "errors")
    assert "Errors (yours) Your own chart." in words(printed("--only", "charts"))


def test_cards_need_a_team(ttt, tmp_path):
    assert ttt("print", "--only", "cards", "--out", tmp_path / "kit.html").status == 2
    assert not (tmp_path / "kit.html").exists()


def test_names_stay_text():
    team, names = plain_team("<b>"), ["[/]", "<b>", "=1+1", 'O\'Neil, "Buck"', "大谷"]
    for player, name in zip(team.players, names, strict=False):
        player.name = name
    page = print_kit(BOOK, BOOK.rules(), [team], PARTS)
    assert "<bdi><b>" not in page
    assert all(words(page).count(f" {name} ") >= 2 for name in names)


def test_a_team_has_the_ratings_that_no_players_card_holds(printed):
    text = words(printed(MUDVILLE, "--rule", "at-the-wall"))
    assert re.search(r"Out of position P \S+ C \S+ 1B", text)
    assert "Surface grass LF fence 8 ft" in text
    assert re.search(r"Steals \d+ House running Running \d+", text)
    assert re.search(r"any right-hander .*? On the mound BK .*? Catching PB", text)
