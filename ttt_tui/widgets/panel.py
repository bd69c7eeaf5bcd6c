"""The base of the widgets that each draw one part of a game's live report."""

from engine.report.live import LiveReport
from ttt_tui.widgets.canvas import Drawing


class Panel(Drawing):
    def __init__(self, report: LiveReport, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.report = report

    def show_report(self, report: LiveReport) -> None:
        self.report = report
        self.redraw()
