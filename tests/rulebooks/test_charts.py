from string import Template

import pytest

import assets
from engine.errors import MalformedError
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import RULEBOOKS
from tests.table import BOOK, QUIET, Table

SAMPLE = assets.read("charts/samples/second_roll.toml")


def own(name, text):
    return {name: Source(text, "mine.toml")}


@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_every_bundled_chart_says_what_it_is_and_where_it_came_from(book):
    charts = book.rules().charts
    for chart in charts.charts.values():
        assert chart.title
        assert chart.about
        assert chart.origin != "player"
    assert all(Template(text).is_valid() for text in charts.readings.values())


@pytest.mark.parametrize(
    "text",
    [SAMPLE, SAMPLE.replace('"pull_side"', '" Pull_Side"').replace('"green"', '"GREEN"')],
    ids=["clean", "case and spacing"],
)
@pytest.mark.parametrize(
    ("bats", "roll", "fielder"), [("R", "5-2-2", 6), ("L", "5-2-2", 4), ("R", "5-1-2", 2)]
)
def test_the_sample_sends_green_2_up_the_middle_unless_white_is_1(text, bats, roll, fielder):
    table = Table(charts=own("second_roll", text))
    table.batter.bats = bats
    assert f"fielder={fielder}" in table.roll(QUIET, roll)
    assert table.rules.charts.charts["second_roll"].origin == "player"


def test_a_player_may_write_his_own_rare_plays():
    text = '[columns.event]\ndie = "d20"\n"1 TO 20" = "Eclipse"\n[legend]\nEclipse = "Darkness."'
    table = Table(charts=own("rare_plays", text), rare_plays="on")
    assert "note=Eclipse" in table.roll("4-6-4", "1-1-1", 20)


BASES = '[columns.bases]\ndie = "d6"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BASES + '"1 to 5" = "one_base_error"', "no row covers 6"),
        (BASES + '"1 to 6" = "one_base_error"\n"6" = "two_base_error"', "overlaps"),
        (BASES + '"6 to 1" = "one_base_error"', "runs backward"),
        (BASES + '"1 to 7" = "one_base_error"', "1 to 6, not '7'"),
        (BASES + '"1 to 6" = "oops"', "'oops' is not one of its results. Choose from: one_base"),
        ('[columns.bases]\n"1 to 6" = "one_base_error"', 'needs the line die = "d6"'),
        ('[columns.basis]\ndie = "d6"', "'basis' is not one of its columns"),
        ("[numbers]\nsuperior = 1", "'superior' is not one of its numbers"),
        ('[numbers]\nlimited_extra_lines = "two"', "limited_extra_lines: write a whole number"),
        ('[legend]\n"two words" = "x"', "letters, digits and _"),
        ('[legend]\nbell = "\\u0007"', "control character"),
        ('titel = "x"', "titel"),
        ("[columns", "Expected"),
    ],
)
def test_a_mistake_in_a_chart_names_the_file_and_the_cause(text, message):
    with pytest.raises(MalformedError, match=f"mine.toml.*{message}"):
        BOOK.rules({}, own("errors", text))


def test_a_result_must_suit_its_column():
    with pytest.raises(MalformedError, match=r"mine\.toml: column ground cannot have 'left'"):
        BOOK.rules({}, own("second_roll", SAMPLE.replace('"pull_side"', '"left"')))
