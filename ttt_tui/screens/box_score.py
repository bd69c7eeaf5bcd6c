"""Pages about a game: its box score, and its whole play-by-play."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from engine.baseball.game import Game
from engine.baseball.stats import Stats
from engine.report.background import Background
from engine.report.box_score import (
    BATTING_COLUMNS,
    PITCHING_COLUMNS,
    BoxScore,
    TeamBox,
    box_score,
    figures,
)
from engine.report.columns import aligned, cells, cut, wrap
from engine.report.live import GameReport
from ttt_tui.keys import in_order
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.canvas import Canvas, Drawing, Span, span_width
from ttt_tui.widgets.key_footer import KeyFooter
from ttt_tui.widgets.play_by_play import FullPlayByPlay
from ttt_tui.widgets.scoreboard import draw_result

_ABOUT = (
    "AB at-bats, R runs, H hits, RBI runs batted in, BB walks, SO strikeouts, PO putouts, "
    "A assists; IP innings pitched, ER earned runs, BF batters faced. A substitute is under the "
    "man whom he replaced. A wide terminal shows every column.\n\n"
    "After a pitcher's name: W a win, L a loss, S a save, H a hold and BS a blown save. In a "
    "competition, AVG, ERA and the figures in brackets are running totals, with this game."
)
_GUTTER = 3
_COLUMN_WIDTHS = {"RBI": 4, "IP": 5, "AVG": 5, "ERA": 6}  # Those that need more than the rest.
_ROOMY, _NARROW_COLUMNS = 54, 6
_WIDEST_TABLE = 80


class _Row(NamedTuple):
    name: str
    role: str
    stats: Stats
    average: str = ""


class BoxScoreScreen(BaseScreen[None]):
    DEFAULT_CSS = stylesheet("box_score")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("escape,enter,q,x", "close", "Back", key_display="Esc"),
        Binding("question_mark", "help", "Help"),
    )

    def __init__(self, game: Game, background: Background | None = None) -> None:
        super().__init__()
        self._box = box_score(game, background)

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield BoxScoreView(self._box)
        yield KeyFooter()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen("Box score", _ABOUT))


class PlayByPlayScreen(BaseScreen[None]):
    DEFAULT_CSS = stylesheet("play_by_play")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("escape,enter,q,l", "close", "Back", key_display="Esc"),
        Binding("question_mark", "help", "Help"),
    )

    def __init__(self, report: GameReport) -> None:
        super().__init__()
        self._story = report

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield FullPlayByPlay(self._story)
        yield KeyFooter()

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).scroll_end(animate=False)

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen("Play by play", "Every play and move of the game so far."))


class BoxScoreView(Drawing):
    def __init__(self, box: BoxScore) -> None:
        super().__init__()
        self.box = box

    def draw(self, canvas: Canvas, height: int) -> None:
        box = self.box
        draw_result(canvas, box)
        width = (canvas.width - _GUTTER) // 2
        y = 5 if box.decisions else 4
        for section in (_batting, _pitching, _notes):
            sides = [section(side, width) for side in box.sides]
            if section is _pitching and not all(_decisions_fit(x, width) for x in box.sides):
                away, home = (
                    _pitching(x, min(canvas.width, _WIDEST_TABLE), True) for x in box.sides
                )
                sides = [[*away, *home], []]
            for x, lines in zip((0, width + _GUTTER), sides, strict=True):
                for offset, line in enumerate(lines):
                    canvas.write(x, y + offset, line)
            y += max(map(len, sides)) + 1


def _batting(side: TeamBox, width: int) -> list[list[Span]]:
    rows = [
        _Row((" ↳" if x.substitute else "") + x.player.short_name, x.positions, x.stats, x.average)
        for x in side.batting
    ]
    totals = _Row("Totals", "", side.batting_totals)
    average = "AVG" if side.has_totals else ""
    return _table(side.team.short_title, BATTING_COLUMNS, average, rows, totals, width)


def _pitching(side: TeamBox, width: int, names_team: bool = False) -> list[list[Span]]:
    rows = [
        _Row(x.player.short_name, x.decision, x.stats, x.earned_run_average) for x in side.pitching
    ]
    title = f"{side.team.short_title} pitching" if names_team else "Pitching"
    return _table(title, PITCHING_COLUMNS, "ERA" if side.has_totals else "", rows, None, width)


def _decisions_fit(side: TeamBox, width: int) -> bool:
    """If not, the two sides' pitchers go one above the other."""
    room = width - sum(_sizes(PITCHING_COLUMNS, "ERA" if side.has_totals else "", width).values())
    decided = (each for each in side.pitching if each.decision)
    return all(cells(f"{each.player.short_name} {each.decision}") <= room for each in decided)


def _notes(side: TeamBox, width: int) -> list[list[Span]]:
    return [
        [(f"{'' if number else note.label:4} ", "muted"), (text, "")]
        for note in side.notes
        for number, text in enumerate(wrap(note.text, width - 5))
    ]


def _sizes(columns: dict[str, str], average: str, width: int) -> dict[str, int]:
    """The width of each column that there is room for."""
    roomy = width >= _ROOMY
    labels = list(columns) if roomy else list(columns)[:_NARROW_COLUMNS]
    if average:
        labels.append(average)
    return {label: _COLUMN_WIDTHS.get(label, 4 if roomy else 3) for label in labels}


def _role_within(role: str, width: int) -> str:
    return cut(f" {role}", width) if role and width > 1 else ""


def _table(
    title: str,
    columns: dict[str, str],
    average: str,
    rows: Sequence[_Row],
    totals: _Row | None,
    width: int,
) -> list[list[Span]]:
    sizes = _sizes(columns, average, width)
    room = width - sum(sizes.values())

    def line(name: str, role: str, texts: Sequence[str], style: str) -> list[Span]:
        start = [(cut(name, room), style), (_role_within(role, room - cells(name)), "muted")]
        padding = " " * (room - span_width(start))
        numbers = (
            (aligned(cell, size, left=False), "muted" if cell == "0" and not style else style)
            for cell, size in zip(texts, sizes.values(), strict=True)
        )
        return [*start, (padding, style), *numbers]

    def row_line(row: _Row, style: str) -> list[Span]:
        texts = dict(zip(columns, figures(row.stats, columns), strict=True))
        return line(row.name, row.role, [texts.get(x, row.average) for x in sizes], style)

    heading = line(title, "", list(sizes), "title")
    lines = [[(text, f"{style} shade") for text, style in heading]]
    lines += [row_line(row, "") for row in rows]
    if totals:
        lines.append(row_line(totals, "bold"))
    return lines
