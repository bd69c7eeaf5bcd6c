"""Pages about a game: its box score, and its whole play-by-play."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from engine.baseball.game import Game
from engine.baseball.stats import Stats
from engine.report.box_score import (
    BATTING_COLUMNS,
    PITCHING_COLUMNS,
    BoxScore,
    TeamBox,
    box_score,
    figures,
)
from engine.report.columns import aligned, cells, cut, wrap
from engine.report.live import LiveReport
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
    "man whom he replaced. A wide terminal shows every column."
)
_GUTTER = 3
_COLUMN_WIDTHS = {"RBI": 4, "IP": 5}  # Those that need more than the rest.


class BoxScoreScreen(BaseScreen[None]):
    DEFAULT_CSS = stylesheet("box_score")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("escape,enter,q,x", "close", "Back", key_display="Esc"),
        Binding("question_mark", "help", "Help"),
    )

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield BoxScoreView(box_score(self._game))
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

    def __init__(self, report: LiveReport) -> None:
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
            for x, lines in zip((0, width + _GUTTER), sides, strict=True):
                for offset, line in enumerate(lines):
                    canvas.write(x, y + offset, line)
            y += max(map(len, sides)) + 1


def _batting(side: TeamBox, width: int) -> list[list[Span]]:
    rows = [
        ((" ↳" if each.substitute else "") + each.player.short_name, each.positions, each.stats)
        for each in side.batting
    ]
    return _table(side.team.short_title, BATTING_COLUMNS, rows, side.batting_totals, width)


def _pitching(side: TeamBox, width: int) -> list[list[Span]]:
    rows = [
        (each.player.short_name, f"({each.decision})" if each.decision else "", each.stats)
        for each in side.pitching
    ]
    return _table("Pitching", PITCHING_COLUMNS, rows, None, width)


def _notes(side: TeamBox, width: int) -> list[list[Span]]:
    return [
        [(f"{'' if number else note.label:4} ", "muted"), (text, "")]
        for note in side.notes
        for number, text in enumerate(wrap(note.text, width - 5))
    ]


def _table(
    title: str,
    columns: dict[str, str],
    rows: Sequence[tuple[str, str, Stats]],
    totals: Stats | None,
    width: int,
) -> list[list[Span]]:
    roomy = width >= 54
    columns = columns if roomy else dict(list(columns.items())[:6])
    sizes = [_COLUMN_WIDTHS.get(label, 4 if roomy else 3) for label in columns]
    room = width - sum(sizes)

    def line(name: str, role: str, texts: Sequence[str], style: str) -> list[Span]:
        start = [(cut(name, room), style), (f" {role}"[: max(0, room - cells(name))], "muted")]
        padding = " " * (room - span_width(start))
        numbers = (
            (aligned(cell, size, left=False), "muted" if cell == "0" and not style else style)
            for cell, size in zip(texts, sizes, strict=True)
        )
        return [*start, (padding, style), *numbers]

    heading = line(title, "", list(columns), "title")
    lines = [[(text, f"{style} shade") for text, style in heading]]
    lines += [line(name, role, figures(stats, columns), "") for name, role, stats in rows]
    if totals:
        lines.append(line("Totals", "", figures(totals, columns), "bold"))
    return lines
