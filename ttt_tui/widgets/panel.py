"""The base of the widgets that each draw one part of a game's report."""

from typing import Generic, TypeVar

from engine.report.live import GameReport
from ttt_tui.widgets.canvas import Drawing

Report = TypeVar("Report", bound=GameReport)


class Panel(Drawing, Generic[Report]):
    def __init__(self, report: Report, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.report = report

    def show_report(self, report: Report) -> None:
        self.report = report
        self.redraw()
