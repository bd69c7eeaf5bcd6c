"""The printed rules follow the options and charts in force, and charts are printed in words."""

import re

import pytest

from engine.dice import THREE_DICE
from engine.report.chart_words import chart_sections
from engine.report.guide import OURS, guide, options_in_force
from engine.rulebooks.charts import Charts, Source
from engine.rulebooks.house.switches import NAMES, PRESETS
from engine.rulebooks.mixins import Addition
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.rules import Option, Rules
from engine.rulebooks.unused import InUse
from engine.storage.custom_charts import paths_of

TTT, EI = RULEBOOKS["ttt"], RULEBOOKS["ei"]
every_game = pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)


def steps(book, charts=None, **options):
    sections = guide(book, book.rules(options, charts))
    return {title: " ".join(item.text for item in items) for title, items in sections}


def rows(book, chart):
    sections = chart_sections(book.rules().charts.charts[chart])
    return dict(row for section in sections for row in section.rows)


@every_game
def test_the_book_has_no_rule_of_ours(book):
    printed = [
        *steps(book, ruleset="book").values(),
        *(each.in_brief for each in options_in_force(book, book.rules({"ruleset": "book"}))),
    ]
    assert not [text for text in printed if OURS in text]


@pytest.mark.parametrize(
    ("heading", "by_the_book", "ours"),
    [
        ("2nd Roll", "Any single with a white 1", "only if the roll was in the S range"),
        ("Signalled double play", "tagged out at the next base", "any other runner holds"),
        ("Steal", "go back to the bases that they left", "safe at the base that he was stealing"),
        ("Ground ball", "Ground balls chart", "team's Pivot"),
        ("Runners on a hit", "Within his Extra", "a runner from first takes third when"),
    ],
)
def test_a_step_of_ours_is_marked_and_gives_way_to_the_book(heading, by_the_book, ours):
    standard, book = steps(TTT)[heading], steps(TTT, ruleset="book")[heading]
    assert re.search(f"{OURS}.*{ours}", standard)
    assert by_the_book in book
    assert ours not in book


def test_three_dice_have_their_own_check():
    assert "Throw nothing more" in steps(TTT, dice="3d6")["The pitcher's check"]
    assert "throw a fresh d20" in steps(TTT)["The pitcher's check"]


def test_a_players_own_numbers_are_in_the_steps():
    own = {"stealing": Source("[numbers]\nhome_plate_lines = -72", "mine.toml")}
    assert "For home, two lower on the red die" in steps(TTT, own)["Steal"]


@every_game
def test_every_choice_of_every_option_can_be_printed(book):
    for option in book.options:
        for choice in option.choices[1:]:
            assert all(steps(book, **{option.key: choice}).values())


@pytest.mark.parametrize("book", [TTT, EI], ids=["ttt", "ei"])
def test_each_house_rule_brings_steps_and_points_to_headings_that_exist(book):
    usual = steps(book)
    for names in (*PRESETS.values(), *([name] for name in NAMES)):
        printed = steps(book, **dict.fromkeys(names, "on"))
        assert len(printed) >= len(usual) + len(names)
        headings = tuple(title.lower().removeprefix("house rule: ") for title in printed)
        pointers = re.findall(r"(?:under|[Gg]o to) ([A-Z].*?)[.,]", " ".join(printed.values()))
        assert not [each for each in pointers if not each.lower().startswith(headings)]


def test_a_mixin_adds_to_the_top_of_the_step_that_it_wraps():
    assert steps(TTT, **{"at-the-wall": "on"})["Home run"].startswith("House rule: see At the wall")


def test_an_addition_with_no_page_is_told_by_its_option_and_charts(monkeypatch):
    class Pivot(Rules):
        pass

    option = Option("pivot", "Wind", "It blows.", ("off", "on"), is_ours=True)
    rules = TTT.rules()
    monkeypatch.setattr(type(TTT), "additions", (Addition(option, Pivot, ("three_dice/range",)),))
    title, items = guide(TTT, rules)[-1]
    assert title == f"{OURS} Wind"
    assert items[0].text == "It blows."
    assert items[1].text.endswith("follow these charts: Range.")


def test_numbers_are_printed_as_dice():
    assert rows(TTT, "stealing")["SB, stealing home"] == "three lower on the red die (108 lines)"
    assert rows(EI, "ei_stealing")["Stealing second, SUP runner"] == "safe to 5-5-6"
    assert rows(EI, "ei_hitting")["A PK batter's strikeouts start"].startswith("three lower")


@every_game
def test_every_column_and_number_of_a_games_charts_has_a_label(book):
    for chart in Charts(paths_of(book)).charts.values():
        assert chart.labels.keys() == {*chart.columns, *chart.numbers}
        assert not re.search(r"[_$]", str([x[:2] for x in chart_sections(chart)]))


def test_the_era_table_adds_up_the_column():
    [table] = EI.rules().look_ups().values()
    assert table["±1 to ±2"] == "only singles"
    assert table["±8 to ±12"] == "1 home run, 2 doubles"
    assert table["±15"] == "1 home run, 1 triple, 3 doubles"


def test_the_era_example_is_what_the_rules_do():
    example = re.search(r"that Hits (.*) become (.*?)\.", steps(EI)["2nd Roll"])
    before, after = (tuple(map(THREE_DICE.read, each.split())) for each in example.groups())
    assert EI.rules().era_chart.adjusted(before, -8) == after


def test_columns_that_agree_are_printed_once_until_one_is_changed():
    def infielders(charts):
        sections = chart_sections(TTT.rules({}, charts).charts.charts["second_roll"])
        return [each.title for each in sections if each.title.startswith("Infielder")]

    own = '[columns.ground_on_white_1]\ndie = "green"\n"1 to 6" = "short"'
    assert infielders(None) == ["Infielder on the ground (green die)"]
    assert len(infielders({"second_roll": Source(own, "mine.toml")})) == 2


def charts_in_use(book, **options):
    rules = book.rules(options)
    return {x.title: x for x in InUse(book.unused, rules.options).charts(rules.charts.charts)}


def test_what_the_options_do_not_use_is_left_out():
    usual = charts_in_use(TTT, rare_plays="off")
    assert not usual.keys() & {"Advancing on base hits", "Rare plays"}
    assert not usual["Errors"].numbers
    assert usual["1st Roll"].columns["signal"]["4-6-4 to 4-6-6"] == "no_effect"
    others = charts_in_use(TTT, base_running="chart", errors="team", rare_plays="on")
    assert others.keys() >= {"Advancing on base hits", "Rare plays"}
    assert others["Errors"].numbers


@every_game
def test_no_step_names_a_chart_that_is_left_out(book):
    for ruleset in book.rulesets:
        text = " ".join(steps(book, ruleset=ruleset).values())
        titles = {each.title for each in book.rules({"ruleset": ruleset}).charts.charts.values()}
        left_out = titles - charts_in_use(book, ruleset=ruleset).keys()
        assert not [title for title in left_out if f"{title} chart" in text]


@every_game
def test_all_that_is_listed_as_unused_exists(book):
    charts = Charts(book.chart_paths).charts
    for each in book.unused:
        assert set(each.terms) <= book.glossary.keys()
        for name, _, part in (path.partition(".") for path in each.charts):
            assert part in {"", *charts[name].columns, *charts[name].numbers}


def test_only_one_rule_names_the_field_that_a_home_run_left():
    by_the_chart = "The outfielder column"
    assert by_the_chart in steps(TTT)["Home run"]
    assert by_the_chart not in steps(TTT, **{"at-the-wall": "on"})["Home run"]
