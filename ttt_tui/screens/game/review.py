"""The review of a finished game's managing."""

import asyncio
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from engine.match.match import Match
from engine.match.review import Grade
from engine.report.columns import cut, fit, wrap
from engine.report.review import (
    EFFECT_MEANING,
    ReviewedDecision,
    ReviewReport,
    review_report,
    write_points,
)
from ttt_tui.keys import in_order
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.canvas import Canvas, Drawing
from ttt_tui.widgets.key_footer import KeyFooter
from ttt_tui.widgets.rows import Rows

_ABOUT = """\
Each decision is judged by the odds when it was made, and not by how it turned out. Its effect is \
the percentage points that it added to the chance of winning, against the usual thing: swinging \
away, pitching with the infield back, running by the book, or making no change.

Best: nothing was better. Fine: something was about the same, or a little better. \
Mistake: it gave up a point or more. Blunder: it gave up four or more. Swinging away, pitching to \
a batter and playing back are routine. The short list leaves them out unless something was \
clearly better.

A substitute is valued at the job that he came in for, and not for later innings: a pinch hitter \
for his turn, a reliever for three batters, a pinch runner for the next swing or steal, and a \
fielder for the rest of the inning. He is a mistake only if he is worse than the man whom he \
replaced. When a pitcher was due to leave anyway, the measure is the staff's average pitcher.

The dice are all that the decisions do not explain, which includes how today's players differ \
from their team's average. Decisions that the computer made while simulating count as your side's.
"""
_MARK_STYLES = {
    Grade.BEST: "$success",
    Grade.FINE: "",
    Grade.MISTAKE: "$warning",
    Grade.BLUNDER: "bold $error",
}
_WHEN, _EFFECT, _MARK = 12, 5, 9
_WIDEST_DECISION = 36
_FEW_DECISIONS = 20  # Among more, the routine ones would bury the rest.


class ReviewScreen(BaseScreen[None]):
    DEFAULT_CSS = stylesheet("review")
    ALLOW_SELECT = False
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("n", "next_mistake", "Next mistake"),
        Binding("a", "list_all(True)", "List all", tooltip="List the routine decisions too"),
        Binding("a", "list_all(False)", "Short list", tooltip="Leave out the routine decisions"),
        Binding("escape,enter,q,v", "close", "Back", key_display="Esc"),
        Binding("question_mark", "help", "Help"),
    )

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._match = match
        self._rows = Rows[ReviewedDecision](
            _row, empty="There was nothing to do but let them play."
        )
        self._detail = _Detail()
        self._entries: list[ReviewedDecision] = []

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static("Working out the odds of every decision…", id="working")
        yield KeyFooter()

    @work
    async def on_mount(self) -> None:
        report = await asyncio.to_thread(review_report, self._match)
        page = self.query_one(Vertical)
        self.query_one("#working").display = False
        await page.mount(_Summary(report), _Headings(), self._rows, self._detail)
        self._entries = report.entries
        has_room = self.has_class("-tall") and len(report.entries) <= _FEW_DECISIONS
        self.action_list_all(has_room or not any(each.is_notable for each in report.entries))
        self._rows.focus()

    def on_rows_highlighted(self) -> None:
        self._detail.entry = self._rows.item
        self._detail.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "list_all":
            lists_all = len(self._rows.items) == len(self._entries)
            has_routine = not all(each.is_notable for each in self._entries)
            return has_routine and parameters != (lists_all,)
        return action != "next_mistake" or bool(self._mistakes())

    def action_list_all(self, wanted: bool) -> None:
        entries = [each for each in self._entries if wanted or each.is_notable]
        current = self._rows.item
        self._rows.show(entries, entries.index(current) if current in entries else 0)
        self.refresh_bindings()

    def action_next_mistake(self) -> None:
        mistakes = self._mistakes()
        self._rows.move_to(next((row for row in mistakes if row > self._rows.cursor), mistakes[0]))

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    async def action_help(self) -> None:
        await self.app.push_screen(HelpScreen("The review", _ABOUT))

    def _mistakes(self) -> list[int]:
        wrong = (Grade.MISTAKE, Grade.BLUNDER)
        return [row for row, entry in enumerate(self._rows.items) if entry.mark in wrong]


def _name_width(width: int) -> int:
    """For the decision, and again for its alternative."""
    return min(_WIDEST_DECISION, (width - _WHEN - _MARK - 2 * _EFFECT - 1) // 2)


def _row(entry: ReviewedDecision, width: int) -> Content:
    names = _name_width(width)
    other = write_points(entry.alternative_effect) if entry.alternative else ""
    return Content.assemble(
        (fit(entry.when, _WHEN), "$secondary"),
        (fit(entry.decision, names), "bold" if entry.is_notable else "$secondary"),
        write_points(entry.effect).rjust(_EFFECT),
        (f"  {entry.mark:{_MARK - 1}}", _MARK_STYLES[entry.mark]),
        (fit(entry.alternative, names) + other.rjust(_EFFECT), "$secondary"),
    )


class _Headings(Drawing):
    def draw(self, canvas: Canvas, height: int) -> None:
        names = _name_width(canvas.width - 4)
        headings = (
            f"  {'Inning':{_WHEN}}{'Decision':{names - 1}}Effect"
            f"  {'Mark':{_MARK - 1}}{'Best alternative':{names - 1}}Effect"
        )
        canvas.put(0, 0, headings.ljust(canvas.width), "title shade")


class _Summary(Drawing):
    """The account of the result, with a bar for each change."""

    def __init__(self, report: ReviewReport) -> None:
        super().__init__()
        self._report = report

    def draw(self, canvas: Canvas, height: int) -> None:
        report = self._report
        canvas.rule(0, f" {report.title}")
        canvas.right(canvas.width, 0, " chance of winning ", "muted")
        start, *changes, result = report.account
        for y, (label, points) in ((1, start), (len(changes) + 2, result)):
            canvas.put(2, y, label, "bold")
            canvas.right(30, y, f"{points}%", "bold")
        reach = (canvas.width - 35) // 2
        middle, largest = 33 + reach, max(50, *(abs(points) for _, points in changes))
        for y, (label, points) in enumerate(changes, 2):
            canvas.put(2, y, label)
            canvas.right(29, y, f"{points:+}" if points else "0")
            canvas.put(middle, y, "│", "rule")
            bar = "■" * max(1, round(abs(points) / largest * reach))
            if points > 0:
                canvas.put(middle + 1, y, bar, "good")
            elif points < 0:
                canvas.right(middle, y, bar, "bad")
        y = len(canvas.rows)
        for line in wrap(report.conclusion, canvas.width - 3):
            canvas.put(2, y, line, "accent")
            y += 1
        canvas.put(2, y, report.marks, "muted")
        canvas.put(2, y + 1, EFFECT_MEANING, "muted")


class _Detail(Drawing):
    """The decision at the cursor, with the chance after each option."""

    entry: ReviewedDecision | None = None

    def draw(self, canvas: Canvas, height: int) -> None:
        if not (entry := self.entry):
            return
        canvas.rule(0, f" {entry.when}: {entry.decision}")
        lines = wrap(f"{entry.situation} {entry.outcome}", canvas.width - 3)
        for y, line in enumerate(lines, 1):
            canvas.put(2, y, line)
        top = len(lines) + 1
        options = entry.options[: max(1, height - top)]
        if entry.decision not in dict(options):
            options[-1] = entry.decision, dict(entry.options)[entry.decision]
        for y, (name, chance) in enumerate(options, top):
            is_chosen = name == entry.decision
            style = "bold" if is_chosen else "muted"
            canvas.put(2, y, cut(name, _WIDEST_DECISION), style)
            canvas.right(_WIDEST_DECISION + 9, y, f"{chance:.1%}", style)
            canvas.put(_WIDEST_DECISION + 10, y, "to win (chosen)" if is_chosen else "", style)
