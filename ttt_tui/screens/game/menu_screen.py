"""A list to choose from over the game, which may lead to another. Escape goes back one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, OptionList, Static

from engine.baseball.team import Player
from engine.rulebooks.rulebook import Rulebook
from ttt_tui.keys import in_order
from ttt_tui.screens.base import Overlay
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.choices import Choices

Choice = TypeVar("Choice")

_MOVES = {
    "up": "cursor_up", "down": "cursor_down", "pageup": "page_up", "pagedown": "page_down",
    "home": "first", "end": "last",
}  # fmt: skip


@dataclass(frozen=True)
class Pick(Generic[Choice]):
    """One line of a menu. It has a result, or leads to a further menu, or is only to look at."""

    label: str
    detail: str = ""
    result: Choice | None = None
    further: "Callable[[], Menu[Choice]] | None" = None
    player: Player | None = None  # Whose card to show.


@dataclass(frozen=True)
class Menu(Generic[Choice]):
    title: str
    picks: Sequence[Pick[Choice]]
    note: str = ""
    start: int = 0


class MenuScreen(Overlay[Choice | None]):
    DEFAULT_CSS = stylesheet("game_menu")
    AUTO_FOCUS = ""  # A focused list would also act on keys left over from the screen beneath.
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "choose", "Choose", key_display="Enter"),
        Binding("escape", "back", "Back", key_display="Esc"),
        *(Binding(key, f"cursor('{move}')", show=False) for key, move in _MOVES.items()),
        Binding("shift+down", "scroll_card(1)", "More of the card", show=False),
        Binding("shift+up", "scroll_card(-1)", "Back up the card", show=False),
        Binding("question_mark", "help", "Help"),
    )

    def __init__(self, menu: Menu[Choice], book: Rulebook) -> None:
        super().__init__()
        self._menus = [menu]
        self._book = book

    def compose(self) -> ComposeResult:
        with Vertical(id="menu"):
            yield Static(id="note", markup=False)
            yield Choices(compact=True)
            with VerticalScroll(id="card", can_focus=False):
                yield CardView(self._book)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._show()

    def on_option_list_option_highlighted(self) -> None:
        place = self.query_one(OptionList).highlighted or 0
        self.query_one(CardView).show(self._menus[-1].picks[place].player)

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        pick = self._menus[-1].picks[self.query_one(OptionList).highlighted or 0]
        if pick.further and (menu := pick.further()).picks:
            self._menus.append(menu)
            self._show()
        elif pick.further:
            self.notify("The rules allow nobody there now.")
        elif pick.result is not None and self.is_active:
            self.dismiss(pick.result)

    async def action_cursor(self, move: str) -> None:
        await self.query_one(OptionList).run_action(move)

    def action_back(self) -> None:
        if len(self._menus) == 1:
            self.dismiss(None)
        else:
            self._menus.pop()
            self._show()

    def action_scroll_card(self, way: int) -> None:
        self.query_one("#card").scroll_relative(y=3 * way, animate=False)

    def action_help(self) -> None:
        about = "Move with the arrow keys. Nothing changes until the last choice is made."
        self.app.push_screen(HelpScreen(self._menus[-1].title, about, self._book))

    def _show(self) -> None:
        menu = self._menus[-1]
        self.query_one("#menu").border_title = Content(menu.title)
        self.query_one("#note", Static).update(menu.note)
        self.query_one("#note").display = bool(menu.note)
        player = next((pick.player for pick in menu.picks if pick.player), None)
        self.set_class(player is not None, "-cards")
        if player:
            self.set_class(
                any(row.boxes for row in self._book.display.card_rows(player)), "-charts"
            )
        column = max(cell_len(pick.label) for pick in menu.picks) + 2
        options = self.query_one(OptionList).set_options(
            Content(pick.label + " " * (column - cell_len(pick.label)) + pick.detail)
            for pick in menu.picks
        )
        options.highlighted = menu.start
