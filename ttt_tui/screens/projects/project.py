"""A project: its pages under a row of tabs, and the keys that move it on."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

import assets
from engine.competition.projects.stretches import Stretch, Until
from engine.exports.projects import export_project
from engine.report.project_results import project_status, spot_name
from engine.report.project_statistics import phases
from engine.storage import files
from engine.storage.project_folder import ProjectFolder
from ttt_tui.keys import in_order
from ttt_tui.screens.asking import SearchDialog, WaitDialog
from ttt_tui.screens.page import HELP
from ttt_tui.screens.projects.club import ClubScreen
from ttt_tui.screens.projects.playing import PlayingPage
from ttt_tui.screens.projects.terms import OptionsScreen, TermsScreen
from ttt_tui.screens.projects.views import GamesView, StatisticsView, View, ViewFilter, views_of
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.scores import Scores, Ticker, next_fixture

_EVERY_CLUB = -1
_WHILE_SIMULATING = ("stop", "view", "turn", "help")


class ProjectScreen(PlayingPage):
    DEFAULT_CSS = stylesheet("project")
    AUTO_FOCUS = None
    HEADING = "Project"
    ABOUT = assets.read("help/project.txt")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding(
            "enter", "choose", "Play", key_display="Enter", tooltip="The next game, or this row"
        ),
        Binding("enter", "look", "Open", key_display="Enter", tooltip="This club, or past games"),
        Binding("d", "simulate('DAY')", "Day", tooltip="Simulate a day"),
        Binding("r", "simulate('ROUND')", "Round", tooltip="Simulate a round, or a week"),
        Binding("n", "to_my_game", "To mine", tooltip="Simulate up to your club's next game"),
        Binding("e", "simulate('END')", "End", tooltip="Simulate to the end"),
        Binding("escape,space", "stop", "Stop", key_display="Esc", tooltip="Stop simulating"),
        Binding("tab", "turn(1)", "The next page", key_display="Tab", show=False),
        Binding("shift+tab", "turn(-1)", show=False),
        *(Binding(str(n), f"view({n - 1})", "That page", show=False) for n in range(1, 9)),
        Binding("f", "filter", "Club", tooltip="Show one club's players or games"),
        Binding("p", "phase", "Regular season or playoff statistics", show=False),
        Binding("c", "club", "Roster", tooltip="A club's roster, rotation and trades"),
        Binding("t", "terms", "Set the terms of a series that has not begun", show=False),
        Binding("o", "options", "Switch undo and usage limits", show=False),
        Binding("x", "export", "Export the project as HTML and CSV", show=False),
        Binding("escape", "back", "Leave; the project is saved", key_display="Esc", show=False),
        HELP,
    )

    def __init__(self, folder: ProjectFolder) -> None:
        super().__init__(folder)
        self._view_filter = ViewFilter(self.project)
        self._views = views_of(folder, self._view_filter)
        self._tabs = Static(id="tabs")
        self.view: View = self._views[bool(self.project.schedule and self.project.draw.series)]

    def body(self) -> ComposeResult:
        yield self._tabs
        yield Horizontal(*self._views, Scores(self.folder), id="pages")
        yield self.progress
        yield Ticker(self.folder)
        yield self.autosave

    def on_mount(self) -> None:
        self.action_view(self._views.index(self.view))
        self.autosave.save()
        self.call_later(self.resume_game)

    def on_screen_resume(self) -> None:
        self.show()

    def on_resize(self) -> None:
        tabs = list(map(self._tab, range(len(self._views))))
        spare = self.app.size.width - 2 - sum(tab.cell_length for tab in tabs)
        self._tabs.update(Content(" " * min(4, max(1, spare // len(tabs)))).join(tabs))

    def title_words(self) -> str:
        return self.project.config.title

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_simulating:
            return action in _WHILE_SIMULATING
        if action == "to_my_game" and not any(each.mine for each in self.project.config.entries):
            return False
        if action in ("simulate", "to_my_game"):
            return bool(self.project.draw.upcoming)
        if action in ("choose", "look"):
            plays = next_fixture(self.folder) and not isinstance(self.view, StatisticsView)
            return bool(plays) == (action == "choose")
        if action == "phase":
            return self.view.by_phase and len(phases(self.project)) > 1
        return self.view.by_club if action == "filter" else action != "stop"

    def show(self) -> None:
        if self.folder.is_behind:
            self.autosave.save()
        with self.warning_of_errors():
            self.view.update()
        self.query_one(Ticker).redraw()
        self.query_one(Scores).redraw()
        view_filter, details = self._view_filter, [project_status(self.project)]
        if self.view.by_phase and len(phases(self.project)) > 1:
            details = [f"{view_filter.phase} (p switches)"]
        if self.view.by_club and view_filter.club is not None:
            details.insert(0, self.project.name(view_filter.club))
        if isinstance(self.view, StatisticsView):
            details.append("* real season")
        self.retitle(" · ".join(details))
        if not self.is_simulating:
            self.refresh_bindings()

    def action_view(self, number: int) -> None:
        if number >= len(self._views):
            return
        self.view = self._views[number]
        for view in self._views:
            view.display = view is self.view
        self.set_class(self.view.has_scores, "-scores")
        self.on_resize()
        self.set_focus(self.view.part)
        self.show()

    def action_turn(self, step: int) -> None:
        self.action_view((self._views.index(self.view) + step) % len(self._views))

    @on(Rows.Chosen)
    async def action_choose(self) -> None:
        view = self.view
        if self.is_simulating:
            return
        if isinstance(view, StatisticsView):
            if (line := view.rows.item) and line.club is not None:
                await self._open_club(line.club)
        elif isinstance(view, GamesView):
            if view.rows.item:
                await self.offer(view.rows.item)
        elif fixture := next_fixture(self.folder):
            await self.offer(fixture)
        else:
            self.action_view([type(each) for each in self._views].index(GamesView))

    async def action_look(self) -> None:
        await self.action_choose()

    def action_simulate(self, until: str) -> None:
        self.simulate(Stretch(self.project, Until[until]), None)

    def action_to_my_game(self) -> None:
        self.simulate(Stretch(self.project, Until.END), False)

    def action_stop(self) -> None:
        self.must_stop = True

    def action_phase(self) -> None:
        self._view_filter.turn_phase()
        self.show()

    async def action_filter(self) -> None:
        def narrow(club: int) -> None:
            self._view_filter.club = None if club == _EVERY_CLUB else club
            self.show()

        clubs = {_EVERY_CLUB: "Every club"} | self._clubs()
        await self.ask(SearchDialog("Show which club?", clubs), narrow)

    async def action_club(self) -> None:
        await self.ask(SearchDialog("Whose roster?", self._clubs()), self._open_club)

    async def action_terms(self) -> None:
        project, busy = self.project, self.folder.playing and self.folder.playing[0].series
        labels = {
            key: f"{each.round}: {' v. '.join(spot_name(project, x) or '…' for x in each.spots)}"
            for key, each in project.draw.series.items()
            if not each.results and key != busy
        }
        if labels:
            dialog = SearchDialog("Set the terms of which series?", labels)
            await self.ask(dialog, lambda key: self.app.push_screen(TermsScreen(self.folder, key)))
        else:
            self.notify("There is no series that has still to begin.")

    async def action_options(self) -> None:
        await self.app.push_screen(OptionsScreen(self.folder))

    async def action_export(self) -> None:
        def export(_: object) -> Path:
            out = files.data_dir() / "exports" / self.folder.path.name
            export_project(self.project, "html", out / "project.html")
            export_project(self.project, "csv", out)
            return out

        def tell(out: Path) -> None:
            self.notify(f"The HTML page and the CSV files are in {out}", timeout=12, markup=False)

        await self.ask(WaitDialog("Exporting", export), tell)

    async def _open_club(self, club: int) -> None:
        with self.warning_of_errors():
            self.project.clubs.tracker(club)
            await self.app.push_screen(ClubScreen(self.folder, club))

    def _clubs(self) -> dict[int, str]:
        """The player's own first."""
        entries = sorted(enumerate(self.project.config.entries), key=lambda each: not each[1].mine)
        return {club: entry.title for club, entry in entries}

    def _tab(self, number: int) -> Content:
        view = self._views[number]
        styles = ("bold reverse $primary",) * 2 if view is self.view else ("$accent", "$secondary")
        tab = Content.assemble((f"{number + 1} ", styles[0]), (view.title, styles[1]))
        return tab.stylize(Style.from_meta({"@click": f"screen.view({number})"}))
