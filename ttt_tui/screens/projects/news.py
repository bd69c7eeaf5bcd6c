"""The news of a competition's latest games, and its final page."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

import assets
from engine.competition.projects.project import Project
from engine.errors import TeamError
from engine.report.news.final_page import final_page
from engine.setup.games import new_seed
from engine.setup.next_season import next_season
from ttt_tui.keys import in_order
from ttt_tui.screens.linked_page import Follow, LinkedPage
from ttt_tui.screens.projects.setup import SetupScreen
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.autosave import Autosave
from ttt_tui.widgets.pennant import Pennant


class NewsPage(LinkedPage):
    HEADING = "News"
    ABOUT = assets.read("help/news.txt")


class FinalPage(LinkedPage):
    DEFAULT_CSS = stylesheet("final_page")
    HEADING = "Final page"
    ABOUT = assets.read("help/final_page.txt")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("n", "next_season", "Next season", tooltip="Your team's next real season")
    )

    def __init__(self, project: Project, follow: Follow, autosave: Autosave) -> None:
        """`autosave` is the competition's own."""
        super().__init__(final_page(project), follow)
        self._project, self._autosave = project, autosave
        assert project.draw.champion is not None
        champions = project.config.entries[project.draw.champion]
        self._pennant = Pennant(champions.title.upper())

    def body(self) -> ComposeResult:
        tabs, *pages = super().body()
        yield from (tabs, self._pennant, *pages)

    def action_view(self, number: int) -> None:
        self._pennant.display = number == 0
        super().action_view(number)

    async def action_next_season(self) -> None:
        try:
            plan = next_season(self._project, new_seed())
        except TeamError as error:
            self.app.refuse(str(error))
            return
        if self._autosave.may_leave():
            await self.app.push_screen(SetupScreen(plan))
