import re

import pytest

from engine.exports.site import writer
from engine.exports.site.charts import plot
from engine.report.links import GameLink, PlayerLink
from engine.report.pages import Chart, Curve
from tests.news.competitions import league, stored, world_series_of_1975


def links(text):
    return set(re.findall(r'href="([^"]*)"', text))


def anchors(text):
    return {f"#{each}" for each in re.findall(r' id="([^"]*)"', text)}


@pytest.mark.slow
def test_every_link_of_a_folder_leads_somewhere_and_every_page_is_linked(tmp_path):
    series = world_series_of_1975()
    writer.write_site(series, tmp_path)
    pages = {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()}

    linked = {link for text in pages.values() for link in links(text) - anchors(text)}
    assert linked == set(pages)
    assert sum(name.startswith("game-") for name in pages) == len(series.results)
    assert "World Series MVP" in pages["index.html"]
    assert any("<title>Carlton Fisk" in text for text in pages.values())


@pytest.mark.slow
def test_one_file_of_a_long_competition_has_some_pages_and_no_dead_link(monkeypatch):
    monkeypatch.setattr(writer, "MOST_GAMES_IN_FULL", 3)
    monkeypatch.setattr(writer, "LATEST_GAMES", 2)
    monkeypatch.setattr(writer, "_SOME_PAGES", {GameLink: 2, PlayerLink: 5})
    text = writer.site_in_one_file(stored().project)

    assert links(text) <= anchors(text)
    assert (text.count('<article id="game-'), text.count('<article id="player-')) == (2, 5)


def test_names_stay_text_on_every_page_even_before_the_first_game():
    season = league(games=2)
    season.config.title = "<script>title"
    season.config.entries[0].title = season.config.entries[0].short_title = "<script>team"
    text = writer.site_in_one_file(season)

    assert "&lt;script&gt;team" in text
    assert "<script" not in text


@pytest.mark.slow
def test_one_file_tells_how_far_it_has_got():
    notes = []
    text = writer.site_in_one_file(league(games=2), notes.append)
    linked = text.count('<article id="team-') + text.count('<article id="player-')
    assert notes[-1] == f"Writing page {linked} of {linked} so far"


def test_a_chart_is_drawn_on_its_own_scale():
    chart = Chart("", "abc", [Curve("", [50, 75, 100])], "", (50, 0, 100), "{:.0f}%".format)
    drawing = plot(chart)
    heights = {level.label: level.height for level in drawing.levels}

    assert [level.label for level in drawing.levels if level.is_even] == ["50%"]
    assert drawing.curves[0].end == heights["100%"] < heights["50%"] < heights["0%"]
