"""The live game. It turns keys into moves in the match, saves, and shows the result."""

import asyncio
import gc
from collections.abc import Callable
from typing import ClassVar, TypeVar

from msgspec.structs import replace
from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.events import Key, Paste

import assets
from engine.baseball.log import Call, Change, Order
from engine.manager.odds.win_expectancy import win_table
from engine.manager.odds.win_table import WinTable
from engine.match.dice_entry import DIGITS, DiceEntry
from engine.report.explanation import what_the_d20_decides
from engine.report.live import LiveReporter
from engine.report.tutorial import Tutorial
from engine.storage.game_file import GameFile
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.box_score import BoxScoreScreen, PlayByPlayScreen
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.game import menus, refusals
from ttt_tui.screens.game.bindings import GAME_BINDINGS
from ttt_tui.screens.game.menu_screen import Menu, MenuScreen
from ttt_tui.screens.game.offers import CALLS, next_order, offers, purpose_of_throw
from ttt_tui.screens.game.overruling import Replacement, overrules
from ttt_tui.screens.game.panels import GamePanels
from ttt_tui.screens.game.substitutions import Substitutions
from ttt_tui.screens.game.why import WhyScreen
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.autosave import Autosave
from ttt_tui.widgets.decision_bar import DecisionBar, Offer
from ttt_tui.widgets.dice_prompt import DicePrompt
from ttt_tui.widgets.key_footer import KeyFooter
from ttt_tui.widgets.scorecard import ScorecardView

Choice = TypeVar("Choice")

_LONGEST_PASTE = 200
_BEFORE_ODDS = 0.04  # Judged: seconds in which the play is drawn first.
_ODDS = "odds"  # A group of workers.
_SKIP = Offer("Any key", "Show the result", "skip_reveal")


class GameScreen(BaseScreen[None]):
    """Plays the match in a file, and is dismissed when the player leaves."""

    DEFAULT_CSS = stylesheet("game")
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (35, "-medium"), (49, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = GAME_BINDINGS

    def __init__(self, file: GameFile, may_rematch: bool = True) -> None:
        super().__init__()
        self.file, self.match = file, file.match
        self._may_rematch = may_rematch
        self._reporter = LiveReporter(self.match, file.background)
        self.report = self._reporter.report()
        self._entry = DiceEntry(self.match)
        self._autosave = Autosave(file.path, file.save)
        self._panels = GamePanels(self.report)
        self._bar, self._dice_prompt = DecisionBar(), DicePrompt(self._entry)
        self._tutorial: Tutorial | None = None
        self._footer_state = self._what_applies()

    def compose(self) -> ComposeResult:
        yield self._panels
        yield self._autosave
        yield self._bar
        yield self._dice_prompt
        yield KeyFooter()

    def on_mount(self) -> None:
        self.set_class(any(card.row.boxes for card in self.report.coming), "-charts")
        self.set_class(self.file.background is not None, "-competition")
        if self.app.settings.tutorial == "on" and not self.match.turns:
            self.action_switch_tutorial()
        self._choose_dice()
        self._offer()
        self.call_after_refresh(self._autosave.save)
        self.call_after_refresh(self._build_win_table)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._panels.is_revealing:  # Every key falls through to `on_key`.
            return action == _SKIP.action
        return not refusals.why_not_action(self.match, action)

    def on_key(self, event: Key) -> None:
        self.action_skip_reveal()

    def on_paste(self, event: Paste) -> None:
        self._type(lambda: all(map(self._entry.press, event.text.strip()[:_LONGEST_PASTE])))

    async def on_decision_bar_chosen(self, message: DecisionBar.Chosen) -> None:
        await self.run_action(message.offer.action)

    def on_scorecard_view_chosen(self, message: ScorecardView.Chosen) -> None:
        if not self._panels.is_revealing:
            self.app.push_screen(WhyScreen(self.match, self.report, message.place))

    def action_refuse(self, action: str) -> None:
        self.app.refuse(refusals.why_not_action(self.match, action))

    def action_skip_reveal(self) -> None:
        if self._panels.is_revealing:
            self._draw()

    def action_proceed(self) -> None:
        if self._type(lambda: self._entry.press(" ")):
            return
        if self.match.game.over:
            self._show_wrap_up()
        else:
            self._play(self.match.proceed)

    def action_enter(self) -> None:
        if self.match.real_dice and (self._entry.dice_set or self.match.is_pitch_next):
            self._type(self._entry.enter)
        else:
            self.action_proceed()

    def action_call(self, key: str) -> None:
        if call := next((each for each in self.match.calls() if CALLS[each].key == key), None):
            self._make(call)
        else:
            self.app.refuse(refusals.why_not_call(self.match, key))

    def action_order(self, key: str) -> None:
        if order := next_order(self.match, key):
            self._make(order)
        else:
            self.app.refuse(refusals.why_not_call(self.match, key))

    def action_answer(self, number: int) -> None:
        decision = self.match.decision
        if decision and 0 < number <= len(decision.options):
            self.match.answer(decision.options[number - 1])
            self._moved()
        elif decision:
            self.app.refuse(f"The choices are 1 to {len(decision.options)}.")
        elif not self.match.real_dice:
            self.app.refuse("Numbers are for real dice, which D turns on.")

    def action_type(self, key: str) -> None:
        if not self._type(lambda: self._entry.press(key)) and key in DIGITS:
            self.action_answer(int(key))

    def action_erase_dice(self) -> None:
        self._type(self._entry.erase)

    def action_real_dice(self) -> None:
        self.match.use_real_dice(not self.match.real_dice)
        self._moved()

    async def action_overrule(self) -> None:
        def overrule(replacement: Replacement) -> None:
            self.match.overrule(*replacement)
            self._moved()

        if self.match.can_overrule:
            await self._ask(overrules(self.match), overrule)
        else:
            self.app.refuse("Only a finished play can be overruled, in a game that allows undo.")

    def action_undo(self) -> None:
        self.match.undo()
        self._moved()

    def action_sim_inning(self) -> None:
        self.match.simulate(to_the_end=False)
        self._moved()

    async def action_sim_game(self) -> None:
        def answered(wanted: bool) -> None:
            if wanted:
                self.match.simulate(to_the_end=True)
                self._moved()

        undo = "u takes it back" if self.match.allows_undo else "it cannot be undone"
        labels = {True: f"Yes ({undo})", False: "No, keep playing"}
        await self.ask(ChoiceDialog("Simulate the rest of the game?", labels, True), answered)

    async def action_substitute(self) -> None:
        await self._substitute(Substitutions.all)

    async def action_relieve(self) -> None:
        await self._substitute(Substitutions.relievers)

    async def action_win_chances(self) -> None:
        if reason := refusals.why_no_calls(self.match):
            self.app.refuse(reason)
        else:
            await self._ask(menus.win_chances(self.match), self._make)

    async def action_cards(self) -> None:
        await self.app.push_screen(
            MenuScreen(menus.cards(self.match, self.file.background), self.match.setup.book)
        )

    async def action_managers(self) -> None:
        def hand_over(humans: tuple[bool, bool]) -> None:
            self.match.hand_over(humans)
            self._moved()

        await self._ask(menus.managers(self.match), hand_over)

    def action_why(self) -> None:
        self.app.push_screen(WhyScreen(self.match, self.report))

    def action_box_score(self) -> None:
        match = self.match
        self.app.push_screen(BoxScoreScreen(match.game, self.file.background, match.setup))

    def action_play_by_play(self) -> None:
        self.app.push_screen(PlayByPlayScreen(self.report))

    async def action_export(self) -> None:
        from ttt_tui.screens.game.export import ask_export

        await ask_export(self, self.file)

    def action_turn_over(self) -> None:
        self._panels.scorecard.turn_over()

    def action_move(self, innings: int) -> None:
        self._panels.scorecard.move(innings)

    def action_switch_reveal(self) -> None:
        is_on = self.app.settings.reveal == "on"
        self.app.change_settings(replace(self.app.settings, reveal="off" if is_on else "on"))
        self.notify("Plays are shown at once." if is_on else "Plays are shown a throw at a time.")

    def action_switch_tutorial(self) -> None:
        if self._tutorial:
            self._end_tutorial()
        else:
            self._tutorial = Tutorial(self.match.setup.book, self.match.game)
            self._teach()

    def action_help(self) -> None:
        setup = self.match.setup
        about = assets.read("help/game.txt")
        self.app.push_screen(HelpScreen("The game", about, setup.book, setup.rules))

    async def action_leave(self) -> None:
        if self._autosave.catch_up():
            self.dismiss()
            return

        def answered(leave: bool) -> None:
            if leave:
                self.dismiss()

        await self._ask(menus.leaving_unsaved(), answered)

    async def _leave_if(self, is_done: bool | None) -> None:
        if is_done:
            await self.action_leave()

    def _show_wrap_up(self) -> None:
        from ttt_tui.screens.game.wrap_up import WrapUpScreen

        self.app.push_screen(WrapUpScreen(self.file, self._may_rematch), self._leave_if)

    async def _ask(self, menu: Menu[Choice], then: Callable[[Choice], object]) -> None:
        await self.ask(MenuScreen(menu, self.match.setup.book), then)

    async def _substitute(self, kind: Callable[[Substitutions], Menu[Change]]) -> None:
        if reason := refusals.why_not_now(self.match):
            self.app.refuse(reason)
        elif (menu := kind(Substitutions(self.match, self.file.background))).picks:
            await self._ask(menu, self._make)
        else:
            self.app.refuse(refusals.why_no_change(self.match))

    def _make(self, move: Call | Order | Change) -> None:
        match move:
            case Call():
                self._play(lambda: self.match.call(move))
            case Order():
                self.match.give(move)
                self._moved()
            case Change():
                self.match.change(move)
                self._moved()

    def _play(self, move: Callable[[], None]) -> None:
        """Make a move that may throw the dice. The settings say whether they are staged."""
        before = self.report.last
        is_staged = self.app.settings.reveal == "on" and not self.match.pending
        move()
        self._entry.clear()
        self._save_and_report()
        if is_staged and not self.match.real_dice and self.report.last is not before:
            self._bar.show([_SKIP], {})
            self._panels.reveal(self.report, when_shown=self._draw)
        else:
            self._draw()

    def _choose_dice(self) -> None:
        """A flag decides for any game, and the setting for a new one."""
        match, wanted = self.match, self.app.real_dice
        if wanted is None:
            wanted = match.real_dice or (not match.turns and self.app.settings.real_dice == "on")
        if wanted != match.real_dice:
            self.action_real_dice()

    def _type(self, key: Callable[[], bool | None]) -> bool:
        """Give a key to the dice, and say if they took it. Most change only the prompt."""
        match = self.match
        before = match.game, len(match.game.log), match.pending
        is_taken = key()
        if before != (match.game, len(match.game.log), match.pending):
            self._save_and_report()
            self._draw()
            return True
        self._prompt()
        return bool(is_taken)

    def _moved(self) -> None:
        self._entry.clear()
        self._save_and_report()
        self._draw()

    def _save_and_report(self) -> None:
        self.workers.cancel_group(self, _ODDS)
        self._autosave.save()
        self.report = self._reporter.report()

    def _draw(self) -> None:
        self.app.withdraw_refusal()  # Its reason no longer holds.
        self._panels.show(self.report)
        self._teach()
        self._offer()
        if self._footer_state != (state := self._what_applies()):  # Remaking the footer is slow.
            self._footer_state = state
            self.refresh_bindings()

    def _what_applies(self) -> tuple[bool, ...]:
        return tuple(not refusals.why_not_action(self.match, x) for x in refusals.FOOTER_ACTIONS)

    def _teach(self) -> None:
        if self._tutorial and self._tutorial.is_over(self.match.game):
            self._end_tutorial()
        elif self._tutorial:
            self._panels.teach(self._tutorial, self.match)

    def _end_tutorial(self) -> None:
        self._tutorial = None
        self._panels.teach(None, self.match)
        if self.app.settings.tutorial == "on":
            self.app.change_settings(replace(self.app.settings, tutorial="off"))

    def _offer(self) -> None:
        self._bar.show(offers(self.match), {})
        self._prompt()
        self._show_odds()

    def _prompt(self) -> None:
        prompt, match = self._dice_prompt, self.match
        prompt.call = purpose_of_throw(match)
        prompt.decides = what_the_d20_decides(match.setup.rules, match.game, match.pending)
        # A class on the screen would restyle every panel.
        prompt.display = self._entry.dice_set is not None
        self._bar.display = not prompt.display
        if prompt.display:
            prompt.redraw()

    @work(exclusive=True, group=_ODDS)
    async def _show_odds(self) -> None:
        """It gives way to keys between small batches. A thread would fight them for Python."""
        await asyncio.sleep(_BEFORE_ODDS)
        if self.match.game.over or self._panels.is_revealing:
            return
        forecast, offered = self.match.forecast, self._bar.offers
        calls = [each.call for each in offered if each.call]
        for call in (Call.SWING, *calls):
            for _ in forecast.prepare(call):
                await asyncio.sleep(0)
        self._panels.up_now.show_chances(forecast.chances())
        odds = {call: forecast.odds(call) for call in calls}
        self._bar.show(offered, {call: each.chance for call, each in odds.items() if each})
        gc.collect(0)  # Left to itself, it would pause one key in twenty.

    @work(thread=True)
    def _build_win_table(self) -> None:
        """It takes a quarter of a second, once, and reads only the lineups."""
        self.call_later(self._use_win_table, win_table(self.match.setup.rules, self.match.game))

    def _use_win_table(self, table: WinTable) -> None:
        self._reporter.use_win_table(table)
        self.report = self._reporter.report()
        if not self._panels.is_revealing:
            self._panels.win_graph.show_report(self.report)
