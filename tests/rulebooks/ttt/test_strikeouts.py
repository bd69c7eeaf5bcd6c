"""The strikeout chart, and an owner's own table in its place."""

from statistics import fmean

import pytest

from engine.dice import LINES, write_line
from engine.errors import MalformedError
from engine.report.chart_words import chart_sections
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.storage.game_file import GameFile
from engine.teams.entering import enter
from rosters import bundle
from tests.report.test_explanation import by_hand, said
from tests.table import QUIET, Table, rate

BOOK = rulebook("ttt")
TABLE = """\
[table]
pitchers = "1     2     3"
1 =        "--    6-6-1 6-4-1"
2 =        "6-6-1 6-3-1 5-6-1"
"""


def own(text=TABLE):
    return {"strikeouts": Source(text, "strikeouts.toml", is_custom=True)}


def table_with(batter, pitcher):
    table = Table(charts=own())
    rate(table.batter, batting=f"K {batter}")
    rate(table.pitcher, pitching=f"K {pitcher}")
    return table


@pytest.mark.parametrize(
    ("batter", "pitcher", "throw", "result"),
    [
        (1, 1, "6-6-6:20", "out"),
        (1, 3, "6-3-6:20", "out"),
        (1, 3, "6-4-1:1", "strikeout"),
        (2, 1, "6-5-6:20", "out"),
        (2, 3, "5-6-1:1", "strikeout"),
    ],
)
def test_the_range_starts_where_the_two_ratings_cross(batter, pitcher, throw, result):
    assert table_with(batter, pitcher).roll(QUIET, throw).split()[0] == result


def test_a_table_is_explained_with_both_ratings_and_no_sum():
    words = " ".join(said(by_hand(table_with(2, 3).match(), QUIET, "5-6-1:1")))
    assert "strikeout rating (K) is 2" in words
    assert "strikeout rating (K) 3: your Strikeouts chart starts that pair at 5-6-1" in words
    assert "sum" not in words


def test_a_table_is_printed_in_place_of_the_sums():
    rules = BOOK.rules(custom_charts=own())
    chart = rules.charts.charts["strikeouts"]
    _, second = chart_sections(chart)
    assert (second.title, second.rows[2]) == ("Batter's K 2", ("Pitcher's K 3", "5-6-1"))
    assert "sum" not in " ".join((chart.about, *rules.look_ups()))


def test_a_save_keeps_the_table(tmp_path):
    GameFile(path := tmp_path / "game.toml", table_with(2, 3).match()).save()
    kept = GameFile.open(path).match.setup.rules
    assert write_line(kept.strikeouts.first_line(2, 3)) == "5-6-1"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("pitchers =", "Pitcher ="),
        ('"1     2     3"', "[1, 2, 3]"),
        ('"6-6-1 6-3-1 5-6-1"', "[661, 631, 561]"),
        ("--    6-6-1 6-4-1", "n/a, 6–6–1, 641"),
        ("--    6-6-1", "- 6-6-1"),
    ],
)
def test_an_ordinary_variation_reads_like_a_clean_table(old, new):
    chart = BOOK.rules(custom_charts=own(TABLE.replace(old, new))).strikeouts
    starts = [chart.first_line(batter, pitcher) for batter in (1, 2) for pitcher in (1, 2, 3)]
    assert starts == [217, 211, 199, 211, 193, 175]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (" 5-6-1", "", "row 2 has 2 readings for 3 pitcher ratings"),
        ("5-6-1", "5-7-1", "row 2: '5-7-1'"),
        ("5-6-1", "5-6-1:10", "row 2: '5-6-1:10' has a d20"),
        ("2     3", "2     2", "pitcher's rating 2 is there twice"),
        ("2 =  ", "B =", "batter's rating must be a number: 'B'"),
        ('pitchers = "1     2     3"', "", "no pitcher's rating is given. Add"),
    ],
)
def test_a_mistake_names_the_file_and_the_row(old, new, complaint):
    with pytest.raises(MalformedError, match=f"^strikeouts.toml.*{complaint}"):
        BOOK.rules(custom_charts=own(TABLE.replace(old, new)))


def test_no_other_chart_takes_a_table():
    with pytest.raises(MalformedError, match="this chart has no table"):
        BOOK.rules(custom_charts={"errors": Source(TABLE, "errors.toml", is_custom=True)})


def test_the_printed_sums_leave_none_out():
    [sums] = BOOK.rules().look_ups().values()
    first, *_, last = sums.items()
    # The chance of a strikeout passes half a line, or 1 in 432, at 20 times the log of 431.
    assert (first, last) == (("-122 or less", "--"), ("+122 or more", "1-1-1"))


@pytest.mark.slow
@pytest.mark.parametrize("way", [1, -1], ids=["rising", "falling"])
@pytest.mark.parametrize("id", ["1927-NYA", "1961-NYA"])
def test_real_teams_are_rated_on_the_tables_scale(id, way):
    scale = range(1, 13)
    rows = (
        f'{way * b} = "{" ".join(write_line(LINES + 1 - b * p // 2 - b - p) for p in scale)}"'
        for b in scale
    )
    text = "\n".join(("[table]", f'pitchers = "{" ".join(map(str, scale))}"', *rows))
    club = bundle.clubs()[id]

    def chances(rules):
        [team] = enter([club], BOOK, rules)
        batters = [x.card.batting[0].strikeout for x in team.players if x.real.at_bats > 300]
        pitchers = [x.card.pitching[0].strikeout for x in team.players if x.real.outs > 300]
        lines = [fmean(rules.strikeouts.first_line(b, p) for p in pitchers) for b in batters]
        return batters, [(LINES + 1 - line) / LINES for line in lines]

    ratings, by_table = chances(BOOK.rules(custom_charts=own(text)))
    _, by_sum = chances(BOOK.rules())
    assert {way * each for each in ratings} <= set(scale)
    assert by_table == pytest.approx(by_sum, abs=0.035)
    assert fmean(by_table) == pytest.approx(fmean(by_sum), abs=0.015)
