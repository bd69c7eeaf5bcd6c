"""Help for any screen: what it is for and its keys; and, for a game, the cards and every chart."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList

from engine.report.chart_words import ORIGINS, chart_sections, chart_title
from engine.report.columns import wrap
from engine.report.guide import CASE, guide, options_in_force
from engine.rulebooks.charts import Chart
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.text.prose import paragraphs
from ttt_tui.keys import key_commands
from ttt_tui.screens.base import Overlay
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.canvas import Canvas, Drawing, Span
from ttt_tui.widgets.choices import Choices
from ttt_tui.widgets.key_footer import KeyFooter

Lines = list[list[Span]]
HelpPage = Callable[[int], Lines]  # Given a width.


class HelpScreen(Overlay[None]):
    DEFAULT_CSS = stylesheet("help")
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "escape,q,enter,question_mark", "dismiss", "Back", key_display="Esc", priority=True
        ),
        Binding("space,pagedown", "page(1)", "More", key_display="Space", priority=True),
        Binding("backspace,pageup", "page(-1)", "Up a page", key_display="PgUp", priority=True),
    ]

    def __init__(
        self, title: str, about: str, book: Rulebook | None = None, rules: Rules | None = None
    ) -> None:
        super().__init__()
        self._title, self._about = title, about
        self._pages: list[tuple[str, HelpPage]] = [("This screen", self._screen_page)]
        if book:
            self._pages.append(("Reading a card", partial(_glossary, book)))
            self._pages += [(title, partial(_table, title, book)) for title in book.tables]
        if book and rules:
            self._pages.append(("Rules in force", partial(_options, book, rules)))
        if rules:
            charts = rules.charts.charts.values()
            self._pages += [(chart_title(chart), partial(_chart, chart)) for chart in charts]
        if book and rules and rules.guide:
            self._pages.append(("Rules, step by step", partial(_guide, book, rules)))

    def compose(self) -> ComposeResult:
        with Horizontal(id="help", classes="dialog-frame") as frame:
            frame.border_title = "Help"
            if len(self._pages) > 1:
                frame.border_subtitle = "↑ ↓ choose a page"
                yield Choices(*(title for title, _ in self._pages), markup=False, compact=True)
            with VerticalScroll():
                yield _PageView(self._screen_page)
        yield KeyFooter()

    def on_mount(self) -> None:
        if len(self._pages) == 1:
            self.query_one(VerticalScroll).focus()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one(_PageView).turn_to(self._pages[event.option_index][1])
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def action_page(self, way: int) -> None:
        page = self.query_one(VerticalScroll)
        page.scroll_relative(y=way * (page.size.height - 1), animate=False)

    def _screen_page(self, width: int) -> Lines:
        first, *rest = self._about.strip().split("\n\n")
        lines = [*_heading(self._title), *_prose(first, width), [], *_heading("Keys")]
        lines += _terms(self._keys(), width)
        return lines + [line for paragraph in rest for line in ([], *_prose(paragraph, width))]

    def _keys(self) -> list[tuple[str, str]]:
        """Those of the screen beneath, with the ones that do the same thing on one line."""
        stack = self.app.screen_stack
        beneath = stack[stack.index(self) - 1] if self in stack else stack[-1]
        keys: dict[str, list[str]] = {}
        for _, binding, names in key_commands(beneath):
            keys.setdefault(binding.tooltip or binding.description, []).append(names)
        listed = [(" ".join(names), about) for about, names in keys.items()]
        return [*listed, ("Ctrl+P", "Search every command")]


class _PageView(Drawing):
    def __init__(self, page: HelpPage) -> None:
        super().__init__()
        self._page = page

    def turn_to(self, page: HelpPage) -> None:
        self._page = page
        self.redraw()
        self.refresh(layout=True)

    def draw(self, canvas: Canvas, height: int) -> None:
        for y, line in enumerate(self._page(canvas.width)):
            canvas.write(0, y, line)


def _glossary(book: Rulebook, width: int) -> Lines:
    lines = _heading(f"Reading a card in {book.title}")
    lines += [
        line for paragraph in paragraphs(book.primer) for line in (*_prose(paragraph, width), [])
    ]
    return lines + _terms(book.glossary.items(), width)


def _options(book: Rulebook, rules: Rules, width: int) -> Lines:
    manual = f'"The manual" means the printed rules of the tabletop game, {book.title}.'
    lines = [*_prose(manual, width), []]
    for source, in_force in groupby(options_in_force(book, rules), lambda each: each.source):
        lines += _heading(source)
        for rule in in_force:
            lines += [[(f"{rule.label}: {rule.choice}", "accent")], *_prose(rule.about, width)]
        lines.append([])
    return lines


def _table(title: str, book: Rulebook, width: int) -> Lines:
    return _heading(title) + _terms(book.tables[title].items(), width)


def _chart(chart: Chart, width: int) -> Lines:
    lines = [*_heading(chart.title), [(ORIGINS[chart.origin], "muted")], []]
    lines += _prose(chart.about, width)
    for title, rows, is_rolled in chart_sections(chart):
        lines += [[], *_heading(title)]
        if is_rolled:
            lines += _terms(rows, width)
        else:
            lines += _terms(((CASE, f"{label}: {value}") for label, value in rows), width)
    return lines


def _guide(book: Rulebook, rules: Rules, width: int) -> Lines:
    lines: Lines = []
    for title, items in guide(book, rules):
        lines += _heading(title)
        for marker, text in items:
            if marker:
                lines += _terms([(f"  {CASE}" if marker == CASE else marker, text)], width)
            else:
                lines += _prose(text, width)
        lines.append([])
    for title, table in rules.look_ups().items():
        lines += [*_heading(title), *_terms(table.items(), width), []]
    return lines


def _heading(text: str) -> Lines:
    return [[(text, "title")]]


def _prose(text: str, width: int) -> Lines:
    return [[(line, "")] for line in wrap(text, width)]


def _terms(terms: Iterable[tuple[str, str]], width: int) -> Lines:
    listed = list(terms)
    column = max((len(term) for term, _ in listed), default=0) + 2
    return [
        [(("" if number else term).ljust(column), "accent"), (line, "")]
        for term, meaning in listed
        for number, line in enumerate(wrap(meaning, width - column))
    ]
