"""A list to choose from over the game, which may lead to another. Escape goes back one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from engine.report.columns import cells, fit
from engine.report.player_lists import ABOUT_TO_DATE, ListedPlayer, chances_note
from engine.rulebooks.rulebook import Rulebook
from ttt_tui.keys import in_order
from ttt_tui.screens.base import Overlay
from ttt_tui.screens.help import HelpScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.key_footer import KeyFooter
from ttt_tui.widgets.player_list import CURSOR_KEYS, SORT_KEYS, PlayerList
from ttt_tui.widgets.rows import Rows

Choice = TypeVar("Choice")

_HOW_TO_CHOOSE = "Move with the arrow keys. Nothing changes until the last choice is made."
_ABOUT_PLAYERS = (
    "A list of players gives each man's real season, and then his chances of a walk (BB%), a hit "
    "(H%), a home run (HR%) and a strikeout (K%) against the man whom he would face.\n\n"
    + ABOUT_TO_DATE
)


@dataclass(frozen=True)
class Pick(Generic[Choice]):
    """One line of a menu. It has a result, or leads to a further menu, or closes the menu."""

    label: str
    detail: str = ""
    result: Choice | None = None
    further: "Callable[[], Menu[Choice]] | None" = None
    man: ListedPlayer | None = None  # Whose card to show.
    refusal: str = ""  # Why it cannot be chosen.


@dataclass(frozen=True)
class Menu(Generic[Choice]):
    """If every pick has a man, it is drawn as a table of players."""

    title: str
    picks: Sequence[Pick[Choice]]
    note: str = ""
    start: int = 0
    situation: str = ""  # The score, outs and runners. Further menus keep the first one's.
    headings: str = ""  # Over the picks' details.
    opens_pages: bool = False  # Whether choosing a man opens his page.
    about: str = _ABOUT_PLAYERS  # For the help screen. Further menus keep the first one's.

    @property
    def is_table(self) -> bool:
        return all(pick.man for pick in self.picks)


class MenuScreen(Overlay[Choice | None]):
    DEFAULT_CSS = stylesheet("game_menu")
    AUTO_FOCUS = ""  # A focused list would also act on keys left over from the screen beneath.
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (96, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (40, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "choose", "Choose", key_display="Enter"),
        *CURSOR_KEYS,
        *SORT_KEYS,
        Binding("t", "turn_card", "Turn card", tooltip="Show the rest of a long card"),
        Binding("i", "player_page", "Player", tooltip="Open the page of the man at the cursor"),
        Binding("escape", "back", "Back", key_display="Esc"),
        Binding("q", "close", "Close the menu", show=False),
        Binding("question_mark", "help", "Help"),
    )

    def __init__(self, menu: Menu[Choice], book: Rulebook) -> None:
        super().__init__()
        self._menus = [menu]
        self._book = book
        self._label_width = 0
        self._refused: Pick[Choice] | None = None
        self._picks = Rows(self._describe, id="picks", classes="-active")
        self._picks.can_focus = False
        self._players = PlayerList()
        self._players.rows.add_class("-active")
        self._card = CardView(book, turn_key="(t)")

    @property
    def _menu(self) -> Menu[Choice]:
        return self._menus[-1]

    @property
    def _pick(self) -> Pick[Choice]:
        """The one at the cursor."""
        if self._menu.is_table:
            return next(pick for pick in self._menu.picks if pick.man is self._players.rows.item)
        return self._menu.picks[self._picks.cursor]

    def compose(self) -> ComposeResult:
        with Vertical(id="menu", classes="dialog-frame"):
            yield Static(id="situation", markup=False)
            yield Static(id="note", markup=False)
            yield Static(id="headings", markup=False)
            yield self._picks
            yield self._players
            yield self._card
        yield KeyFooter()

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._fit_list()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("sort", "reverse"):
            return self._menu.is_table
        if action in ("turn_card", "player_page"):
            return any(pick.man for pick in self._menu.picks)
        return True

    def on_rows_highlighted(self) -> None:
        self._caption()
        self._card.show_listed(self._pick.man)
        self._card.display = self._pick.man is not None

    async def on_rows_chosen(self) -> None:
        await self.action_choose()

    async def action_player_page(self) -> None:
        if not (man := self._pick.man):
            self.app.refuse("Move the cursor to a player first.")
        elif self.is_active:
            await self.app.show_player(self._book, man)

    async def action_choose(self) -> None:
        pick = self._pick
        if pick.refusal:
            self._refused = pick
            self._caption()
        elif pick.further and (menu := pick.further()).picks:
            self._menus.append(menu)
            self._show()
        elif pick.further:
            self.app.refuse("The rules allow nobody there now.")
        elif self._menu.opens_pages:
            await self.action_player_page()
        elif self.is_active:
            self.dismiss(pick.result)

    async def action_cursor(self, move: str) -> None:
        rows = self._players.rows if self._menu.is_table else self._picks
        await rows.run_action(move)

    def action_sort(self, step: int) -> None:
        self._players.sort(step)

    def action_reverse(self) -> None:
        self._players.reverse()

    def action_turn_card(self) -> None:
        self._card.turn_over()

    def action_back(self) -> None:
        if len(self._menus) == 1:
            self.action_close()
        else:
            self._menus.pop()
            self._show()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss(None)

    def action_help(self) -> None:
        about = f"{_HOW_TO_CHOOSE}\n\n{self._menus[0].about}"
        self.app.push_screen(HelpScreen(self._menu.title, about, self._book))

    def _show(self) -> None:
        menu = self._menu
        men = [pick.man for pick in menu.picks if pick.man]
        self._label_width = max(cells(pick.label) for pick in menu.picks) + 2
        self.query_one("#menu").border_title = Content(menu.title)
        headings = " " * (2 + self._label_width) + menu.headings if menu.headings else ""
        texts = {"#situation": self._menus[0].situation, "#note": menu.note, "#headings": headings}
        for name, text in texts.items():
            self.query_one(name, Static).update(text)
            self.query_one(name).display = bool(text)
        self.set_class(bool(men), "-cards")
        self.set_class(bool(headings), "-headings")
        self._players.display, self._picks.display = menu.is_table, not menu.is_table
        if menu.is_table:
            self._fit_list()
            self._players.unsort()
            self._players.show(men, menu.start)
        else:
            self._picks.show(menu.picks, menu.start)
        self.refresh_bindings()

    def _fit_list(self) -> None:
        """A long list leaves room for the card."""
        with_headings = len(self._menu.picks) + 1
        self._players.styles.height = min(with_headings, self.app.size.height * 2 // 5)

    def _caption(self) -> None:
        """A refusal goes in the frame, because a key held down would pile up notifications."""
        if self._refused is not self._pick:
            self._refused = None
        caption = Content(chances_note(self._players.rows.items) if self._menu.is_table else "")
        if self._refused:
            caption = Content.styled(self._refused.refusal, "bold $warning")
        self.query_one("#menu").border_subtitle = caption

    def _describe(self, pick: Pick[Choice], width: int) -> Content:
        return Content(fit(pick.label, self._label_width) + pick.detail)
