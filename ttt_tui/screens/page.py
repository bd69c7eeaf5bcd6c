"""What the screens outside a game have in common."""

from collections.abc import Callable
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from engine.rulebooks.rulebook import Rulebook
from ttt_tui.screens.base import BaseScreen
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.key_footer import KeyFooter

HELP = Binding("question_mark", "help", "Help")
TURN_CARD = Binding("right", "turn_card", "Show the rest of a long card", show=False)
PLAYER_PAGE = Binding("i", "player_page", "Open the page of the man at the cursor", show=False)
BACK = Binding("escape,q", "back", "Back", key_display="Esc")


class Page(BaseScreen[None]):
    """A title bar, a body and a footer of keys. `ABOUT` is what `?` says."""

    DEFAULT_CSS = stylesheet("page")
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (132, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (38, "-tall")]  # noqa: RUF012
    HEADING: ClassVar[str]
    ABOUT: ClassVar[str]

    book: Rulebook | None = None  # The game whose cards are on show, for help to explain.

    def compose(self) -> ComposeResult:
        yield Static(self._title_bar(), id="title-bar")
        yield from self.body()
        yield KeyFooter()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def title_words(self) -> str:
        return self.HEADING

    def retitle(self, detail: str) -> None:
        self.query_one("#title-bar", Static).update(self._title_bar(detail))

    def why_unusable(self, key: str) -> str:
        """What to say to a key that `check_action` has turned off for now, if anything."""
        return ""

    async def confirm(
        self, question: str, yes: str, then: Callable[[], object], no: str = "No, keep it"
    ) -> None:
        """Ask before something is deleted. Enter alone keeps it."""
        dialog = ChoiceDialog(question, {False: no, True: yes}, False)
        await self.ask(dialog, lambda is_sure: then() if is_sure else None)

    @on(events.Key)
    def _explain_unusable_key(self, event: events.Key) -> None:
        if event.key not in self.active_bindings and (reason := self.why_unusable(event.key)):
            self.app.refuse(reason)

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_turn_card(self) -> None:
        self.query_one(CardView).turn_over()

    async def action_help(self) -> None:
        await self.app.push_screen(HelpScreen(self.HEADING, self.ABOUT, self.book))

    def _title_bar(self, detail: str = "") -> Content:
        return Content.assemble(("◆ ", "$accent"), (self.title_words(), "bold"), "   ", detail)
