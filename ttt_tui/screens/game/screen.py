"""The live game. It turns keys into moves in the match, saves, and updates each panel."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Paste
from textual.widgets import Footer

import assets
from engine.baseball.log import Call, Change, Order
from engine.limits import MOST_PLAYS_UNATTENDED
from engine.manager.odds.win_expectancy import win_history, win_table
from engine.match.dice_entry import COLON, DIGITS, DiceEntry
from engine.report.live import live_report
from engine.storage.game_file import GameFile
from ttt_tui.keys import in_order
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.box_score import BoxScoreScreen, PlayByPlayScreen
from ttt_tui.screens.game import menus
from ttt_tui.screens.game.menu_screen import Menu, MenuScreen
from ttt_tui.screens.game.offers import CALLS, next_order, offers, write_odds
from ttt_tui.screens.game.overruling import Replacement, overrules
from ttt_tui.screens.game.substitutions import Substitutions
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.autosave import Autosave
from ttt_tui.widgets.decision_bar import DecisionBar
from ttt_tui.widgets.diamond import Diamond
from ttt_tui.widgets.dice_prompt import DicePrompt
from ttt_tui.widgets.last_play import LastPlay
from ttt_tui.widgets.matchup import Matchup
from ttt_tui.widgets.panel import Panel
from ttt_tui.widgets.play_by_play import RecentPlays
from ttt_tui.widgets.scoreboard import Scoreboard, WinGraph
from ttt_tui.widgets.scorecard import ScorecardView

Choice = TypeVar("Choice")

_CALL_KEYS = {each.key: each.about for each in CALLS.values()}
_DICE_GAPS = {"colon": COLON, "minus": "-", "comma": ","}
_LONGEST_PASTE = 200


class GameScreen(BaseScreen[None]):
    """Plays the match in a file, and is dismissed when the player leaves."""

    DEFAULT_CSS = stylesheet("game")
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-medium"), (48, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding(
            "space",
            "proceed",
            "Throw the dice, or as the bar says",
            key_display="Space",
            show=False,
        ),
        *(Binding(key, f"call('{key}')", about, show=False) for key, about in _CALL_KEYS.items()),
        Binding("i", "order('i')", "Infield back, half-way or in", show=False),
        Binding("k", "order('k')", "Hold the runner on (a house rule)", show=False),
        Binding("I", "order('I')", "Corners in or back (a house rule)", show=False),
        Binding("f", "order('f')", "Whether runners tag up on a fly", show=False),
        Binding("1", "type('1')", "Answer in mid-play; type dice", key_display="0-9", show=False),
        *(Binding(n, f"type('{n}')", show=False) for n in DIGITS if n != "1"),
        *(Binding(name, f"type('{key}')", show=False) for name, key in _DICE_GAPS.items()),
        Binding(
            "enter", "enter_dice", "Real dice: let the app throw", key_display="Enter", show=False
        ),
        Binding(
            "backspace", "erase_dice", "Real dice: correct a slip", key_display="Bksp", show=False
        ),
        Binding("D", "real_dice", "Throw real dice, or stop", show=False),
        Binding("O", "overrule", "Overrule a play or its scoring", show=False),
        Binding("p", "substitute", "Subs", tooltip="Pinch hit, pinch run or change the defense"),
        Binding("r", "relieve", "Bring in a relief pitcher", show=False),
        Binding("u", "undo", "Undo", tooltip="Undo a play or a move; the dice stay the same"),
        Binding("n", "play_inning", "Inning", tooltip="Play on to the end of the half inning"),
        Binding("e", "play_game", "End", tooltip="Play on to the end of the game"),
        Binding("o", "win_chances", "Odds", tooltip="What each call does to the chance of winning"),
        Binding("c", "cards", "Cards", tooltip="Look at any player's card"),
        Binding("x", "box_score", "Box", tooltip="Box score"),
        Binding("v", "turn_over", "Flip", tooltip="The other side's scorecard"),
        Binding("left", "move(-1)", "Earlier or later innings", show=False),
        Binding("right", "move(1)", "Earlier or later innings", show=False),
        Binding("l", "play_by_play", "The whole play-by-play", show=False),
        Binding("m", "managers", "Choose which sides you manage", show=False),
        Binding("question_mark", "help", "Help"),
        Binding("escape", "leave", "Leave", key_display="Esc", tooltip="Leave; the game is saved"),
    )

    def __init__(self, file: GameFile) -> None:
        super().__init__()
        self.file, self.match = file, file.match
        self.report = live_report(self.match)
        self._entry = DiceEntry(self.match)
        self._autosave = Autosave(file.path, file.save)
        self._has_win_table = False

    def compose(self) -> ComposeResult:
        with Horizontal(id="table"):
            with Vertical(id="paper"):
                yield Scoreboard(self.report)
                yield ScorecardView(self.report)
                yield RecentPlays(self.report)
            with Vertical(id="field"):
                yield WinGraph(self.report)
                yield Diamond(self.report)
                yield Matchup(self.report)
                yield LastPlay(self.report, id="beside")
        yield LastPlay(self.report, id="below")
        yield self._autosave
        yield DecisionBar()
        yield DicePrompt(self._entry)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.set_class(any(row.boxes for _, row in self.report.coming.cards), "-charts")
        self._choose_dice()
        self._offer()
        self.call_after_refresh(self._autosave.save)
        self.call_after_refresh(self._build_win_table)

    async def on_decision_bar_chosen(self, message: DecisionBar.Chosen) -> None:
        await self.run_action(message.offer.action)

    def on_paste(self, event: Paste) -> None:
        self._type(lambda: all(map(self._entry.press, event.text.strip()[:_LONGEST_PASTE])))

    def action_proceed(self) -> None:
        if self._type(lambda: self._entry.press(" ")):
            return
        if self.match.game.over:
            self.action_box_score()
        else:
            self.match.proceed()
            self._moved()

    def action_call(self, key: str) -> None:
        if call := next((each for each in self.match.calls() if CALLS[each].key == key), None):
            self._make(call)

    def action_order(self, key: str) -> None:
        if order := next_order(self.match, key):
            self._make(order)

    def action_answer(self, number: int) -> None:
        if (decision := self.match.decision) and 0 < number <= len(decision.options):
            self.match.answer(decision.options[number - 1])
            self._moved()

    def action_type(self, key: str) -> None:
        if not self._type(lambda: self._entry.press(key)) and key in DIGITS:
            self.action_answer(int(key))

    def action_enter_dice(self) -> None:
        self._type(self._entry.enter)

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
            self.notify("Only a finished play can be overruled, in a game that allows undo.")

    def action_undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._moved()

    def action_play_inning(self) -> None:
        batting = self.match.game.batting
        self._play_on(lambda: self.match.game.batting is batting)

    def action_play_game(self) -> None:
        self._play_on(lambda: True)

    async def action_substitute(self) -> None:
        await self._substitute(Substitutions.all)

    async def action_relieve(self) -> None:
        await self._substitute(Substitutions.relievers)

    async def action_win_chances(self) -> None:
        if not self.match.game.over and not self.match.pending:
            await self._ask(menus.win_chances(self.match), self._make)

    async def action_cards(self) -> None:
        await self.app.push_screen(MenuScreen(menus.cards(self.match), self.match.setup.book))

    async def action_managers(self) -> None:
        def hand_over(humans: tuple[bool, bool]) -> None:
            self.match.hand_over(humans)
            self._moved()

        await self._ask(menus.managers(self.match), hand_over)

    def action_box_score(self) -> None:
        async def closed(done: bool | None) -> None:
            if done:
                await self.action_leave()

        self.app.push_screen(BoxScoreScreen(self.match.game), closed)

    def action_play_by_play(self) -> None:
        self.app.push_screen(PlayByPlayScreen(self.report))

    def action_turn_over(self) -> None:
        self.query_one(ScorecardView).turn_over()

    def action_move(self, innings: int) -> None:
        self.query_one(ScorecardView).move(innings)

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

    async def _ask(self, menu: Menu[Choice], then: Callable[[Choice], object]) -> None:
        await self.ask(MenuScreen(menu, self.match.setup.book), then)

    async def _substitute(self, kind: Callable[[Substitutions], Menu[Change]]) -> None:
        match = self.match
        if not match.game.over and not match.pending and (menu := kind(Substitutions(match))).picks:
            await self._ask(menu, self._make)
        else:
            self.notify("You have no such change to make now. m chooses the sides that you manage.")

    def _make(self, move: Call | Order | Change) -> None:
        match move:
            case Call():
                self.match.call(move)
            case Order():
                self.match.give(move)
            case Change():
                self.match.change(move)
        self._moved()

    def _play_on(self, goes_on: Callable[[], bool]) -> None:
        for _ in range(MOST_PLAYS_UNATTENDED):
            if self.match.game.over or not goes_on():
                break
            self.match.autoplay()
        self._moved()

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
            self._show()
            return True
        self._prompt()
        return bool(is_taken)

    def _moved(self) -> None:
        self._entry.clear()
        self._show()

    def _show(self) -> None:
        self._autosave.save()
        self.report = live_report(self.match, self.report)
        for panel in self.query(Panel):
            panel.show_report(self.report)
        self._graph()
        self._offer()

    def _offer(self) -> None:
        """Each call's odds take a few milliseconds, so all but the first wait for the screen."""
        bar, offered = self.query_one(DecisionBar), offers(self.match)

        def show(count: int) -> None:
            if bar.offers is offered or count == 1:
                calls = (each.call for each in offered[:count] if each.call)
                bar.show(offered, {call: write_odds(self.match, call) for call in calls})

        show(1)
        self._prompt()
        if any(each.call for each in offered[1:]):
            self.call_after_refresh(show, len(offered))

    def _prompt(self) -> None:
        prompt, pending = self.query_one(DicePrompt), self.match.pending
        is_plain = pending is None or pending.call in (Call.SWING, Call.GREEN_LIGHT)
        prompt.call = CALLS[pending.call].label if pending and not is_plain else ""
        prompt.redraw()
        # A class on the screen would restyle every panel.
        prompt.display = self._entry.dice_set is not None
        self.query_one(DecisionBar).display = not prompt.display

    @work(thread=True)
    def _build_win_table(self) -> None:
        """It takes a quarter of a second, once, and reads only the lineups."""
        win_table(self.match.setup.rules, self.match.game)
        self._has_win_table = True
        self.call_later(self._graph)

    def _graph(self) -> None:
        if self._has_win_table:
            graph = self.query_one(WinGraph)
            graph.chances = win_history(self.match.setup.rules, self.match.game)
            graph.redraw()
