"""The rules in force as steps that a person can follow, on the screen or on paper.

Each class of rules, and each mixin, may name a page of `assets/guide` in its `guide`. A page is a
Jinja template that sees the options and the charts, and comes to lines of four kinds:

    # A heading
    + A numbered step
    - A case of the step above it
    A paragraph

A page that repeats a heading adds to the top of that section, as its mixin wraps that step.
"""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from jinja2 import Environment, FunctionLoader, StrictUndefined

import assets
from engine.dice import D20, LINES
from engine.report.chart_words import write_d20_or_more, write_shift, write_signed
from engine.rulebooks.mixins import Addition
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.rulebooks.rulesets import BOOK, RULESET
from engine.text.prose import listed

OURS = "Our rule:"
CASE = "•"


class Item(NamedTuple):
    marker: str  # Such as `2.`; or `CASE`; or nothing, for a paragraph.
    text: str


class Section(NamedTuple):
    title: str
    items: list[Item]


def guide(book: Rulebook, rules: Rules) -> list[Section]:
    sections: dict[str, list[str]] = {}
    for page in _pages(rules):
        for part in f"\n{_render(page, rules)}".split("\n# ")[1:]:
            title, *lines = filter(None, map(str.strip, part.splitlines()))
            sections[title] = lines + sections.get(title, [])
    for addition in book.additions:
        if addition.is_on(rules.options) and "guide" not in vars(addition.mixin):
            sections[f"{OURS} {addition.option.label}"] = _in_brief(addition, rules)
    return [Section(title, list(_items(lines))) for title, lines in sections.items()]


class RuleInForce(NamedTuple):
    label: str
    choice: str
    about: str
    source: str  # A heading for the rules of its kind.
    mark: str = ""  # What says, where one is in play, that it is not the manual's.

    @property
    def in_brief(self) -> str:
        return f"{self.choice}. {self.mark} {self.about}" if self.mark else self.choice


def options_in_force(book: Rulebook, rules: Rules) -> list[RuleInForce]:
    """The ruleset, our additions, the manual's options, and the house rules that are on."""
    by_the_book = book.resolve_options({RULESET.key: BOOK})
    rows = [RuleInForce(RULESET.label, book.name_ruleset(rules.options), RULESET.about, "Rules")]
    for option in sorted(book.options, key=lambda option: not option.is_ours):
        choice = rules.options[option.key]
        source = "Ours, not the manual's" if option.is_ours else "The manual's options"
        mark = OURS if option.is_ours and choice != by_the_book[option.key] else ""
        about = option.about
        if option.is_ours and not mark:
            about = f"Our rule is off. This is what it does when it is on. {about}"
        rows.append(RuleInForce(option.label, option.label_of(choice), about, source, mark))
    return rows + [
        RuleInForce(each.label, "on", each.about, "House rules", "House rule:")
        for each in book.switches
        if each.key in rules.options
    ]


def _in_brief(addition: Addition, rules: Rules) -> list[str]:
    """For a rule of ours that has no page, and leaves the rest to its charts."""
    names = (path.rpartition("/")[2] for path in addition.chart_paths)
    lines = [addition.option.about]
    if titles := [rules.charts.charts[name].title for name in names]:
        lines.append(f"Over any step above, follow these charts: {listed(titles)}.")
    return lines


def _pages(rules: Rules) -> list[str]:
    """The game's own page, and then those of its mixins from the innermost out."""
    named = (vars(each).get("guide") for each in reversed(type(rules).__mro__))
    return [page for page in named if page]


def _render(page: str, rules: Rules) -> str:
    numbers = {name: chart.numbers for name, chart in rules.charts.charts.items()}
    template = _environment().get_template(page)
    return template.render(option=rules.options, number=numbers, rolls=partial(_rolls, rules))


def _rolls(rules: Rules, chart: str, column: str, *results: str) -> str:
    """The rows of a column that have any of these results, such as `3-6-1 to 3-6-6`."""
    rows = rules.charts.charts[chart].columns[column]
    return listed([roll for roll, result in rows.items() if result in results] or ["no roll"])


def _items(lines: list[str]) -> Iterator[Item]:
    steps = 0
    for line in lines:
        if line.startswith("+ "):
            steps += 1
            yield Item(f"{steps}.", line[2:])
        elif line.startswith("- "):
            yield Item(CASE, line[2:])
        else:
            yield Item("", line)


@cache
def _environment() -> Environment:
    # The pages come to plain text, which is escaped if it is put into HTML.
    environment = Environment(
        loader=FunctionLoader(lambda name: assets.read(f"guide/{name}.txt")),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    environment.globals.update(ours=OURS)
    environment.filters.update(
        shift=write_shift,
        d20_or_more=write_d20_or_more,
        signed=write_signed,
        d20_in_lines=lambda pips: round(pips * LINES / D20.sides),
        lines_in_d20=lambda lines: round(lines * D20.sides / LINES),
    )
    return environment
