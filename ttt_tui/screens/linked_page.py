"""A page with a tab for each section, whose names lead to other pages."""

from collections.abc import Awaitable, Callable, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget

import assets
from engine.report import pages
from engine.report.links import Link
from ttt_tui.keys import in_order
from ttt_tui.screens.page import BACK, HELP, TURN_CARD, Page
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.page_view import PageView
from ttt_tui.widgets.tab_row import TAB_KEYS, TabRow

Follow = Callable[[Link], Awaitable[object]]


class LinkedPage(Page):
    DEFAULT_CSS = stylesheet("linked_page")
    AUTO_FOCUS = None
    HEADING = "Page"
    ABOUT = assets.read("help/linked_page.txt")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "follow", "Open", key_display="Enter", tooltip="Open this name's page"),
        Binding("tab", "turn(1)", "Next page", key_display="Tab"),
        *TAB_KEYS[1:],
        TURN_CARD,
        BACK,
        HELP,
    )

    def __init__(
        self, page: pages.Page, follow: Follow, more: Mapping[str, Widget] | None = None
    ) -> None:
        """`more` are further tabs, by title."""
        super().__init__()
        self._page, self._follow = page, follow
        self._views = [PageView() for _ in page.sections]
        self._tabs: list[Widget] = [*self._views, *(more or {}).values()]
        self._row = TabRow([*(section.title for section in page.sections), *(more or {})])
        self._shown = self._tabs[0]
        for tab in self._tabs:
            tab.add_class("tab").display = tab is self._shown
        self.show_page(page)

    def title_words(self) -> str:
        return self._page.title

    def body(self) -> ComposeResult:
        yield self._row
        yield from self._tabs

    def on_mount(self) -> None:
        self.retitle(self._page.subtitle)
        self.action_view(0)

    def show_page(self, page: pages.Page) -> None:
        """Bring the tabs up to date."""
        blocks = {section.title: section.blocks for section in page.sections}
        for view, section in zip(self._views, self._page.sections, strict=True):
            view.show(blocks.get(section.title, ()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self._shown
        if action == "follow":
            return isinstance(view, PageView) and view.link is not None
        if action == "turn_card":
            return isinstance(view, CardView)
        if action == "view":
            return parameters[0] in range(len(self._tabs))
        return action != "turn" or len(self._tabs) > 1

    def why_unusable(self, key: str) -> str:
        if key != "enter":
            return ""
        if isinstance(self._shown, PageView) and self._shown.has_links:
            return "Choose a name first, with the arrow keys."
        return "There is no name to open here. Tab turns the page."

    def action_view(self, number: int) -> None:
        self._shown = self._tabs[number]
        for tab in self._tabs:
            tab.display = tab is self._shown
        self._row.choose(number)
        self.set_focus(self._shown if self._shown.can_focus else None)
        self.refresh_bindings()

    def action_turn(self, step: int) -> None:
        self.action_view((self._tabs.index(self._shown) + step) % len(self._tabs))

    async def action_follow(self) -> None:
        if isinstance(self._shown, PageView) and self._shown.link:
            await self._open(self._shown.link)

    async def on_page_view_followed(self, message: PageView.Followed) -> None:
        await self._open(message.link)

    def on_page_view_moved(self) -> None:
        self.refresh_bindings()

    async def _open(self, link: Link) -> None:
        if self.is_active:
            with self.warning_of_errors():
                await self._follow(link)
