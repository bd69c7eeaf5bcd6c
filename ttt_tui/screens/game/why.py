"""Every step of any play, with its numbers."""

from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content

from engine.baseball.log import Turn
from engine.match.match import Match
from engine.report.columns import fit, wrap
from engine.report.commentary import Remark
from engine.report.live import LiveReport
from engine.report.play_view import PlayView, headline, play_view
from engine.report.situation import half_inning
from ttt_tui.keys import in_order
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.canvas import Canvas, Drawing
from ttt_tui.widgets.dice import needs_letters
from ttt_tui.widgets.key_footer import KeyFooter
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.throw_rows import DiceStyle, ThrowRows

_ABOUT = (
    "Every throw of a play, with each rating and modifier that it met. Up and Down choose any "
    "play of the game. So does a click on its box, on the scorecard."
)


class _Play(NamedTuple):
    place: int
    remark: Remark


class WhyScreen(BaseScreen[None]):
    DEFAULT_CSS = stylesheet("why")
    AUTO_FOCUS = "Rows"
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("left", "step(-1)", "Earlier or later play", key_display="↑↓"),
        Binding("right", "step(1)", show=False),
        Binding("space", "page", "More steps", key_display="Space"),
        Binding("question_mark", "help", "Help"),
        Binding("escape,enter,q,y", "dismiss", "Back", key_display="Esc"),
    )

    def __init__(self, match: Match, report: LiveReport, place: int | None = None) -> None:
        """It opens at the play with this place in the log, or else at the last."""
        super().__init__()
        self._match = match
        plays = [
            _Play(place, remark if remark.text else remark._replace(text=headline(before, step)))
            for place, ((before, step), remark) in enumerate(
                zip(match.game.history(), report.remarks, strict=True)
            )
            if isinstance(step, Turn)
        ]
        places = [play.place for play in plays]
        self._plays = Rows(_describe, plays)
        self._plays.cursor = len(plays) - 1 if place is None else places.index(place)
        self._plays.border_title = "Why"
        self._steps = _Steps()

    def compose(self) -> ComposeResult:
        yield self._plays
        yield VerticalScroll(self._steps, can_focus=False)
        yield KeyFooter()

    def on_mount(self) -> None:
        self.on_rows_highlighted()

    def on_rows_highlighted(self) -> None:
        chosen = self._plays.items[self._plays.cursor]
        for place, (before, step) in enumerate(self._match.game.history()):
            if place == chosen.place and isinstance(step, Turn):
                self._steps.show(play_view(self._match.setup, before, step), chosen.remark)
                break
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def action_step(self, plays: int) -> None:
        self._plays.action_step(plays)

    def action_page(self) -> None:
        page = self.query_one(VerticalScroll)
        if page.scroll_y < page.max_scroll_y:
            page.scroll_page_down(animate=False)
        else:
            page.scroll_home(animate=False)

    def action_help(self) -> None:
        setup = self._match.setup
        self.app.push_screen(HelpScreen("Why", _ABOUT, setup.book, setup.rules))


class _Steps(Drawing):
    _shown: tuple[PlayView, Remark] | None = None

    def show(self, play: PlayView, remark: Remark) -> None:
        self._shown = play, remark
        self.redraw()
        self.refresh(layout=True)

    def draw(self, canvas: Canvas, height: int) -> None:
        if self._shown is None:
            return
        play, remark = self._shown
        style = DiceStyle(has_pips=False, is_lettered=needs_letters(self.app))
        rows = ThrowRows(play, canvas.width, style, whole_charts=True, every_step=True).rows()
        lines = [[(line, "accent")] for line in wrap(remark.text, canvas.width)]
        lines += [[(line, "bold")] for line in wrap(play.explanation.summary, canvas.width)]
        lines += [[], *(line for row in rows for line in row.lines)]
        for y, line in enumerate(lines):
            canvas.write(0, y, line)


def _describe(play: _Play, width: int) -> Content:
    half = half_inning(play.remark.inning, play.remark.bottom, short=True)
    return Content.assemble((fit(half, 10), "$secondary"), fit(play.remark.text, width - 10))
