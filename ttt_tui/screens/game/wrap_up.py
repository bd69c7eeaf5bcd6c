"""The page that ends a game."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from engine.report.wrap_up import wrap_up
from engine.setup.rematch import rematch
from engine.storage.game_file import GameFile
from ttt_tui.keys import in_order
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.box_score import BoxScoreScreen
from ttt_tui.screens.game.export import ask_export
from ttt_tui.screens.game.review import ReviewScreen
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.autosave import Autosave
from ttt_tui.widgets.key_footer import KeyFooter
from ttt_tui.widgets.wrap_up import WrapUpView

_ABOUT = (
    "How the game was won. The star is the winner who added most to his team's chance of winning, "
    "in percentage points, or a pitcher who threw a no-hitter. The swings are the three plays that "
    "moved that chance furthest. A taller terminal also graphs it."
)


class WrapUpScreen(BaseScreen[bool]):
    """Shows a finished game. Its result is whether the player is done with it."""

    DEFAULT_CSS = stylesheet("wrap_up")
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("v", "review", "Review", tooltip="Review the managing, decision by decision"),
        Binding("x", "box_score", "Box score"),
        Binding("r", "rematch", "Rematch", tooltip="Play again with the same lineups"),
        Binding("E", "export", "Export", tooltip="Export as text, HTML, CSV or Retrosheet files"),
        Binding("enter,q", "close(True)", "Done", key_display="Enter"),
        Binding("escape", "close(False)", "Back", key_display="Esc", tooltip="See the scorecard"),
        Binding("question_mark", "help", "Help"),
    )

    def __init__(self, file: GameFile, may_rematch: bool) -> None:
        super().__init__()
        self._file, self._may_rematch = file, may_rematch

    def compose(self) -> ComposeResult:
        yield WrapUpView(wrap_up(self._file.match, self._file.background))
        yield KeyFooter()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rematch" or self._may_rematch

    def action_close(self, done: bool) -> None:
        if self.is_active:
            self.dismiss(done)

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self._file.match))

    async def action_box_score(self) -> None:
        match = self._file.match
        await self.app.push_screen(BoxScoreScreen(match.game, self._file.background, match.setup))

    async def action_rematch(self) -> None:
        # The game beneath is about to be closed, and may not have been saved.
        savers = (saver for screen in self.app.screen_stack for saver in screen.query(Autosave))
        if all(saver.may_leave() for saver in savers):
            with self.warning_of_errors():
                await self.app.open_game(rematch(self._file.match))

    async def action_export(self) -> None:
        await ask_export(self, self._file)

    async def action_help(self) -> None:
        await self.app.push_screen(HelpScreen("The wrap-up", _ABOUT))
