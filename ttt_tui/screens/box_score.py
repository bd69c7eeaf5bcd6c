"""Pages about a game: its box score, and its whole play-by-play."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.geometry import Offset, Region

from engine.baseball.game import Game
from engine.baseball.stats import Stats
from engine.baseball.team import Player
from engine.match.setup import Setup
from engine.report.background import Background
from engine.report.box_score import (
    BATTING_COLUMNS,
    PITCHING_COLUMNS,
    BoxScore,
    TeamBox,
    box_score,
    figures,
)
from engine.report.card_chances import GameOpposition
from engine.report.columns import aligned, cells, cut, wrap
from engine.report.live import GameReport
from engine.report.player_lists import ListedPlayer
from ttt_tui.keys import in_order
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.careers import career_without_card
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.canvas import Canvas, Drawing, Line, span_width
from ttt_tui.widgets.key_footer import KeyFooter
from ttt_tui.widgets.play_by_play import FullPlayByPlay
from ttt_tui.widgets.scoreboard import draw_result

_ABOUT = (
    "AB at-bats, R runs, H hits, RBI runs batted in, BB walks, SO strikeouts, PO putouts, "
    "A assists; IP innings pitched, ER earned runs, BF batters faced. A substitute is under the "
    "man whom he replaced. A wide terminal shows every column.\n\n"
    "After a pitcher's name: W a win, L a loss, S a save, H a hold and BS a blown save. In a "
    "competition, AVG, ERA and the figures in brackets are running totals, with this game.\n\n"
    "The arrow keys move among the names, and Enter or a click opens that player's page."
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
    player: Player | None = None


class _DrawnRow(NamedTuple):
    spans: Line  # The name is the first.
    player: Player | None = None


class _Name(NamedTuple):
    """A player's name, where it was drawn."""

    x: int
    y: int
    text: str
    player: Player


class BoxScoreScreen(BaseScreen[None]):
    DEFAULT_CSS = stylesheet("box_score")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "player", "Player", key_display="Enter", tooltip="Open his page"),
        Binding("down", "step(1)", "Choose a name", key_display="↑↓"),
        Binding("up", "step(-1)", show=False),
        Binding("left,right", "across", show=False),
        Binding("escape,enter,q,x", "close", "Back", key_display="Esc"),
        Binding("question_mark", "help", "Help"),
    )

    def __init__(
        self, game: Game, background: Background | None = None, setup: Setup | None = None
    ) -> None:
        """A real game has no `setup`, and its players have no cards."""
        super().__init__()
        self._game, self._background, self._setup = game, background, setup
        self._view = BoxScoreView(box_score(game, background))
        self._scroll = VerticalScroll(self._view)

    def compose(self) -> ComposeResult:
        yield self._scroll
        yield KeyFooter()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "player" or self._view.chosen is not None

    async def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self._view)
        if at is not None and (name := self._view.name_at(at)):
            await self._open(name.player)

    async def action_player(self) -> None:
        if name := self._view.chosen:
            await self._open(name.player)

    def action_step(self, rows: int) -> None:
        """To the next name up or down; or past the last, scroll."""
        if name := self._view.next_name(rows):
            self._choose(name)
        elif rows < 0 and not self._scroll.scroll_offset.y:
            self._choose(None)
        else:
            self._scroll.scroll_relative(y=rows, animate=False, immediate=True)

    def action_across(self) -> None:
        self._choose(self._view.name_across())

    def _choose(self, name: _Name | None) -> None:
        self._view.choose(name)
        if name:
            self._scroll.scroll_to_region(Region(0, name.y, 1, 1), animate=False, immediate=True)
        self.refresh_bindings()

    async def _open(self, player: Player) -> None:
        if not self.is_active:
            return
        setup, game = self._setup, self._game
        if setup is None:
            await self.app.push_screen(career_without_card(self.app, player.id, player))
            return
        opposition = GameOpposition(setup, game, home=player in game.home.team.players)
        to_date = self._background.players[player] if self._background else None
        man = ListedPlayer(player, player.is_pitcher, opposition, to_date=to_date)
        await self.app.show_player(setup.book, man)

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
        self._names: list[_Name] = []
        self._cursor: int | None = None  # Among the names, whose order no width changes.

    @property
    def chosen(self) -> _Name | None:
        return None if self._cursor is None else self._names[self._cursor]

    def choose(self, name: _Name | None) -> None:
        self._cursor = self._names.index(name) if name else None
        self.redraw()

    def next_name(self, rows: int) -> _Name | None:
        """The nearest above or below the cursor, in its own column if there is one."""
        x, y = self.chosen[:2] if self.chosen else (0, 0)
        ahead = (each for each in self._names if (each.y - y) * rows > 0)
        return min(ahead, key=lambda each: (each.x != x, abs(each.y - y)), default=None)

    def name_across(self) -> _Name | None:
        if (name := self.chosen) is None:
            return self.next_name(1)
        others = (each for each in self._names if each.x != name.x)
        return min(others, key=lambda each: abs(each.y - name.y))

    def name_at(self, at: Offset) -> _Name | None:
        in_row = (each for each in self._names if each.y == at.y)
        return next((each for each in in_row if 0 <= at.x - each.x < cells(each.text)), None)

    def draw(self, canvas: Canvas, height: int) -> None:
        box, self._names = self.box, []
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
            for x, rows in zip((0, width + _GUTTER), sides, strict=True):
                for row_y, (spans, player) in enumerate(rows, y):
                    canvas.write(x, row_y, spans)
                    if player:
                        self._names.append(_Name(x, row_y, spans[0][0], player))
            y += max(map(len, sides)) + 1
        if name := self.chosen:
            canvas.put(name.x, name.y, name.text, "lit")


def _batting(side: TeamBox, width: int) -> list[_DrawnRow]:
    rows = []
    for line in side.batting:
        name = (" ↳" if line.substitute else "") + line.player.short_name
        rows.append(_Row(name, line.positions, line.stats, line.average, line.player))
    totals = _Row("Totals", "", side.batting_totals)
    average = "AVG" if side.has_totals else ""
    return _table(side.team.short_title, BATTING_COLUMNS, average, rows, totals, width)


def _pitching(side: TeamBox, width: int, names_team: bool = False) -> list[_DrawnRow]:
    rows = [
        _Row(x.player.short_name, x.decision, x.stats, x.earned_run_average, x.player)
        for x in side.pitching
    ]
    title = f"{side.team.short_title} pitching" if names_team else "Pitching"
    return _table(title, PITCHING_COLUMNS, "ERA" if side.has_totals else "", rows, None, width)


def _decisions_fit(side: TeamBox, width: int) -> bool:
    """If not, the two sides' pitchers go one above the other."""
    room = width - sum(_sizes(PITCHING_COLUMNS, "ERA" if side.has_totals else "", width).values())
    decided = (each for each in side.pitching if each.decision)
    return all(cells(f"{each.player.short_name} {each.decision}") <= room for each in decided)


def _notes(side: TeamBox, width: int) -> list[_DrawnRow]:
    return [
        _DrawnRow([(f"{'' if number else note.label:4} ", "muted"), (text, "")])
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
) -> list[_DrawnRow]:
    sizes = _sizes(columns, average, width)
    room = width - sum(sizes.values())

    def line(name: str, role: str, texts: Sequence[str], style: str) -> Line:
        start = [(cut(name, room), style), (_role_within(role, room - cells(name)), "muted")]
        padding = " " * (room - span_width(start))
        numbers = (
            (aligned(cell, size, left=False), "muted" if cell == "0" and not style else style)
            for cell, size in zip(texts, sizes.values(), strict=True)
        )
        return [*start, (padding, style), *numbers]

    def row_line(row: _Row, style: str) -> _DrawnRow:
        texts = dict(zip(columns, figures(row.stats, columns), strict=True))
        spans = line(row.name, row.role, [texts.get(x, row.average) for x in sizes], style)
        return _DrawnRow(spans, row.player)

    heading = line(title, "", list(sizes), "title")
    lines = [_DrawnRow([(text, f"{style} shade") for text, style in heading])]
    lines += [row_line(row, "") for row in rows]
    if totals:
        lines.append(row_line(totals, "bold"))
    return lines
