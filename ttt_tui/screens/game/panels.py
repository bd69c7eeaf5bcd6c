"""The panels of the game screen, and what is staged or taught on them."""

from collections.abc import Callable
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.timer import Timer

from engine.match.match import Match
from engine.report.live import LiveReport
from engine.report.tutorial import Tutorial
from ttt_tui.widgets.diamond import Diamond
from ttt_tui.widgets.last_play import LastPlay
from ttt_tui.widgets.lesson import Lesson
from ttt_tui.widgets.panel import Panel
from ttt_tui.widgets.play_by_play import RecentPlays
from ttt_tui.widgets.scoreboard import Scoreboard, WinGraph
from ttt_tui.widgets.scorecard import ScorecardView
from ttt_tui.widgets.up_now import UpNow

SECONDS_A_THROW = 0.8  # Judged: long enough to read one line.


class GamePanels(Vertical):
    def __init__(self, report: LiveReport) -> None:
        super().__init__()
        self.scorecard, self.up_now = ScorecardView(report), UpNow(report)
        self.win_graph = WinGraph(report)
        self._lesson, self._last_play = Lesson(), LastPlay(report)
        self._left: list[Panel[Any]] = [Scoreboard(report), self.scorecard, RecentPlays(report)]
        self._right: list[Panel[Any]] = [
            self.win_graph,
            Diamond(report),
            self.up_now,
            RecentPlays(report),
        ]
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        scoreboard, *below = self._left
        with Horizontal(id="table"):
            yield Vertical(scoreboard, self._lesson, *below, id="paper")
            yield Vertical(*self._right, id="field")
        yield self._last_play

    @property
    def is_revealing(self) -> bool:
        return self._timer is not None

    def show(self, report: LiveReport) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None
        for panel in (*self._left, *self._right, self._last_play):
            panel.show_report(report)

    def reveal(self, report: LiveReport, when_shown: Callable[[], None]) -> None:
        """Show the last play a throw at a time. The other panels would give its result away."""
        throws = report.last.explanation.throws if report.last else []
        stages = [number for number, throw in enumerate(throws, 1) if not throw.is_idle]

        def show_next() -> None:
            if stages:
                self._last_play.reveal(report, stages.pop(0))
                self._timer = self.set_timer(SECONDS_A_THROW, show_next)
            else:
                when_shown()

        show_next()

    def teach(self, tutorial: Tutorial | None, match: Match) -> None:
        self._lesson.display, self.scorecard.display = tutorial is not None, tutorial is None
        self._last_play.show_primer(tutorial is None)  # The lessons say the same, in steps.
        if tutorial:
            number = tutorial.number(match.game)
            heading = f"How to play, {number + 1} of {len(tutorial.lessons)}"
            self._lesson.show(heading, tutorial.lesson(match.game, match.real_dice))
