"""A real game, a play at a time."""

from typing import Any, ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

import assets
from engine.history.moments import Moment
from engine.history.stepping import Stepper
from engine.match.match import Match
from engine.setup.games import new_seed, usable_rules
from engine.setup.takeovers import takeover_setup
from engine.storage.saves import new_save
from rosters.play_by_play import NOTICE
from ttt_tui.keys import in_order
from ttt_tui.screens.box_score import BoxScoreScreen, PlayByPlayScreen
from ttt_tui.screens.history.takeover import TakeoverChoice, TakeoverDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.diamond import Diamond
from ttt_tui.widgets.panel import Panel
from ttt_tui.widgets.play_by_play import RecentPlays
from ttt_tui.widgets.real_game import Facing, RealPlay, Timeline
from ttt_tui.widgets.scoreboard import Scoreboard, WinGraph
from ttt_tui.widgets.scorecard import ScorecardView

_NOTHING_EARLIER, _NOTHING_LATER = "This is the first pitch.", "That was the last play."


class RealGameScreen(Page):
    DEFAULT_CSS = stylesheet("real_game")
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-medium"), (48, "-tall")]  # noqa: RUF012
    HEADING = "A real game"
    ABOUT = f"{assets.read('help/real_game.txt')}\n{NOTICE}"
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter,t", "take_over", "Take over", key_display="Enter"),
        Binding("right,space", "step(True)", "Next", key_display="→", tooltip="The next play"),
        Binding("left,backspace", "step(False)", show=False, tooltip="The play before"),
        Binding("down,pagedown", "half(True)", "Half", key_display="↓", tooltip="Next half inning"),
        Binding("up,pageup", "half(False)", show=False, tooltip="The half inning before"),
        Binding("n", "big_play(True)", "Big play", tooltip="Stop just before the next big play"),
        Binding("N", "big_play(False)", show=False, tooltip="Stop before the last big play"),
        Binding("home", "end(False)", show=False, tooltip="The first pitch"),
        Binding("end", "end(True)", show=False, tooltip="The final score"),
        Binding("x", "box_score", "Box", tooltip="The box score so far"),
        Binding("l", "play_by_play", show=False, tooltip="The play-by-play so far"),
        Binding("tab", "turn_over", show=False, tooltip="The other team's scorecard"),
        BACK,
        HELP,
    )

    def __init__(self, stepper: Stepper, moment: Moment | None = None) -> None:
        """At a famous `moment`, it offers at once to take over."""
        super().__init__()
        self._stepper, self._moment, self._opened_at = stepper, moment, stepper.place
        self._report = report = stepper.report()
        self._scorecard = ScorecardView(report)
        self._paper: list[Panel[Any]] = [Scoreboard(report), self._scorecard, RecentPlays(report)]
        self._field: list[Panel[Any]] = [
            WinGraph(report),
            Diamond(report),
            Facing(report),
            RecentPlays(report),
        ]
        self._play, self._timeline = RealPlay(stepper), Timeline(stepper)

    def title_words(self) -> str:
        return self._stepper.real.occasion

    def body(self) -> ComposeResult:
        with Horizontal(id="table"):
            yield Vertical(*self._paper, id="paper")
            yield Vertical(*self._field, id="field")
        yield self._play
        yield self._timeline

    async def on_mount(self) -> None:
        self.retitle(str(self._stepper.start))
        self.call_after_refresh(self._show_chances)
        if self._moment:
            await self.action_take_over()

    def on_timeline_chosen(self, message: Timeline.Chosen) -> None:
        self._stepper.go_to_play(message.play)
        self._show()

    def on_scorecard_view_chosen(self, message: ScorecardView.Chosen) -> None:
        self._stepper.place = message.place
        self._show()

    def action_step(self, forward: bool) -> None:
        self._moved(self._stepper.step(forward), forward)

    def action_half(self, forward: bool) -> None:
        self._moved(self._stepper.skip_half(forward), forward)

    def action_end(self, forward: bool) -> None:
        self._moved(self._stepper.skip_to_end(forward), forward)

    def action_big_play(self, forward: bool) -> None:
        if self._stepper.skip_to_big_play(forward):
            self._show()
        else:
            self.app.refuse(f"There is no big play {'after' if forward else 'before'} this.")

    def action_turn_over(self) -> None:
        self._scorecard.turn_over()

    async def action_box_score(self) -> None:
        await self.app.push_screen(BoxScoreScreen(self._report.game))

    async def action_play_by_play(self) -> None:
        await self.app.push_screen(PlayByPlayScreen(self._report))

    async def action_take_over(self) -> None:
        game = self._report.game
        if game.over:
            self.app.refuse("The game is over. Step back to a play, and take over there.")
            return
        title, about = "Take over here", ""
        offered = TakeoverChoice("home" if game.batting.home else "away", self.app.settings.game)
        if self._moment and self._stepper.place == self._opened_at:
            title, about = self._moment.title, self._moment.about
            offered = offered._replace(manage=self._moment.manage)
        await self.ask(TakeoverDialog(title, about, game, offered), self._take_over)

    async def _take_over(self, choice: TakeoverChoice) -> None:
        settings = replace(self.app.settings, game=choice.game, manage=choice.manage)
        rules, stepper = usable_rules(settings, self.app.warn), self._stepper
        setup = takeover_setup(stepper.real, stepper.place, settings, rules, new_seed())
        await self.app.open_game(new_save(Match(setup, settings.humans)))

    def _moved(self, has_moved: bool, forward: bool) -> None:
        if has_moved:
            self._show()
        else:
            self.app.refuse(_NOTHING_LATER if forward else _NOTHING_EARLIER)

    def _show_chances(self) -> None:
        self._stepper.compute_chances()
        self._show()

    def _show(self) -> None:
        self.app.withdraw_refusal()
        self._report = report = self._stepper.report()
        for panel in (*self._paper, *self._field):
            panel.show_report(report)
        self._play.redraw()
        self._timeline.redraw()
        stepper = self._stepper
        self.retitle(stepper.real.id if report.game.over else str(stepper.start))
