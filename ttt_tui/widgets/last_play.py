"""The play just made: the dice on the cards, and in a sentence or two, why it came out so."""

from engine.report.columns import cells, first_that_fits, wrap
from engine.report.live import LiveReport
from engine.report.play_view import PlayView
from ttt_tui.widgets.canvas import Canvas, Line
from ttt_tui.widgets.dice import needs_letters
from ttt_tui.widgets.panel import Panel
from ttt_tui.widgets.throw_rows import DiceStyle, ThrowRows, fitted, without_detail

# The heights from which it has room for the commentary, and for dice with pips.
_ROOMY, _PIPS = 11, 14
_PIPS_WIDTH = 120
_SENTENCES = 2  # The lines at the foot that are kept for them.


class LastPlay(Panel[LiveReport]):
    _revealed: int | None = None  # While a play is staged: how many of its throws are shown.
    _shows_primer = True  # Before the first play.

    def show_report(self, report: LiveReport) -> None:
        self._revealed = None
        super().show_report(report)

    def show_primer(self, is_shown: bool) -> None:
        if is_shown != self._shows_primer:
            self._shows_primer = is_shown
            self.redraw()

    def reveal(self, report: LiveReport, throws: int) -> None:
        """Show the first throws of a play, and not yet its result."""
        self.report, self._revealed = report, throws
        self.redraw()

    def draw(self, canvas: Canvas, height: int) -> None:
        self._draw_heading(canvas)
        if self.report.last:
            lines = self._play_lines(self.report.last, canvas.width, height)
        else:
            first, *rest = self.report.welcome
            rest += self.report.primer if self._shows_primer else []
            lines = _prose(first, canvas.width, "bold")
            lines += [line for each in rest for line in _prose(each, canvas.width)]
        for y, line in enumerate(lines, 1):
            canvas.write(0, y, line)

    def _draw_heading(self, canvas: Canvas) -> None:
        report, play = self.report, self.report.last
        title = play.headline if play else "Play ball"
        moment = next((each.moment for each in report.latest if each.is_play), "")
        if play and self._revealed is not None:
            title, moment = f"{play.batter.player.short_name} at bat", ""
        if moment:
            title = f" ★ {moment} ★ "
            canvas.put(0, 0, title.ljust(canvas.width), "lit")
        else:
            canvas.rule(0, title)
        caption = first_that_fits(report.captions, canvas.width - cells(title) - 3)
        canvas.right(canvas.width, 0, f" {caption}", "lit" if moment else "muted")

    def _play_lines(self, play: PlayView, width: int, height: int) -> list[Line]:
        words = _prose(play.explanation.summary, width, "bold")
        if height >= _ROOMY:
            said = " ".join(each.text for each in self.report.latest if each.is_play)
            words += _prose(said, width, "accent")
        room = height - 1 - len(words)
        style = DiceStyle(height >= _PIPS and width >= _PIPS_WIDTH, needs_letters(self.app))
        rows = ThrowRows(play, width, style, whole_charts=height >= _PIPS).rows()
        if sum(len(row.lines) for row in rows) > room and play.pitcher.row.boxes:
            rows = ThrowRows(play, width, style, whole_charts=False).rows()
        if height < _ROOMY:  # The sentences give these steps, and the dice keep their rows.
            rows = without_detail(rows)
        rows = fitted(rows, room)
        if self._revealed is not None:
            return [line for row in rows if row.place < self._revealed for line in row.lines]
        lines = [line for row in rows for line in row.lines]
        gap: list[Line] = [[] for _ in range(min(room, height - 1 - _SENTENCES) - len(lines))]
        return lines + gap + words


def _prose(text: str, width: int, style: str = "") -> list[Line]:
    return [[(line, style)] for line in wrap(text, width)]
