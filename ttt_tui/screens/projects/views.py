"""The pages of a project, of which its screen shows one at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, Statistics
from engine.report.columns import fit
from engine.report.links import Link
from engine.report.pages import Block
from engine.report.projects import statistics
from engine.report.projects.feats import feat_tables
from engine.report.projects.leaders import leader_tables
from engine.report.projects.results import day_name, occasion, score
from engine.report.projects.standings import race_charts, standing_tables
from engine.report.tables import Table
from engine.storage.project_folder import ProjectFolder
from ttt_tui.widgets.bracket import Bracket
from ttt_tui.widgets.bracket_pane import BracketPane
from ttt_tui.widgets.page_view import PageView
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.sortable import Sortable

_NOTHING_YET = "Nothing has been played yet."
_NO_FEATS = "No-hitters, cycles, big days and streaks will be listed here."


class ViewFilter:
    """Which games and which club the lists are narrowed to."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.phase = Statistics(project).phases()[0]
        self.club: int | None = None

    @property
    def mine(self) -> set[int]:
        return set(self.project.config.followed_clubs)

    def turn_phase(self) -> None:
        phases = Statistics(self.project).phases()
        self.phase = phases[-1] if self.phase is phases[0] else phases[0]


class View(Container):
    """`part` is what takes the keys."""

    part: Widget
    by_phase = by_club = False
    has_scores = False  # Whether a wide screen lists scores beside it.

    def __init__(self, title: str, view_filter: ViewFilter) -> None:
        super().__init__()
        self.title, self.view_filter = title, view_filter

    @property
    def link(self) -> Link | None:
        """Where the name at the cursor leads."""
        return None

    def compose(self) -> ComposeResult:
        yield self.part

    def update(self) -> None:
        raise NotImplementedError


class BracketView(View):
    has_scores = True

    def __init__(self, title: str, view_filter: ViewFilter) -> None:
        super().__init__(title, view_filter)
        self._bracket = Bracket(view_filter.project)
        self.part = self._pane = BracketPane(self._bracket)

    @property
    def link(self) -> Link | None:
        return self._pane.link

    def on_resize(self) -> None:
        self.update()

    def update(self) -> None:
        width, height = self.size
        due = self._bracket.fit_to(Size(max(0, width - 3), max(0, height - 1)))
        self.call_after_refresh(self.part.scroll_to_region, due, animate=False)


class LinkedView(View):
    """Small tables and charts, with a cursor that moves among their names."""

    def __init__(
        self,
        title: str,
        view_filter: ViewFilter,
        page: PageView,
        blocks: Callable[[], Sequence[Block]],
    ) -> None:
        super().__init__(title, view_filter)
        self.part = self.page = page
        self._blocks = blocks

    @property
    def link(self) -> Link | None:
        return self.page.link

    def update(self) -> None:
        self.page.show(self._blocks(), self.view_filter.mine)


class StatisticsView(View):
    by_phase = by_club = True

    def __init__(
        self,
        title: str,
        view_filter: ViewFilter,
        table: Callable[[Project, Phase, int | None], Table],
        sorted_by: str,
    ) -> None:
        super().__init__(title, view_filter)
        self._table, self._sortable = table, Sortable(sorted_by)
        self.part = self.rows = self._sortable.rows

    @property
    def link(self) -> Link | None:
        return row.links[0] if (row := self.rows.item) else None

    def compose(self) -> ComposeResult:
        yield self._sortable

    def update(self) -> None:
        view_filter = self.view_filter
        table = self._table(view_filter.project, view_filter.phase, view_filter.club)
        self._sortable.show(table, view_filter.mine)


class GamesView(View):
    """The cursor follows the next game, until the player moves it off."""

    by_club = True

    def __init__(self, title: str, view_filter: ViewFilter, folder: ProjectFolder) -> None:
        super().__init__(title, view_filter)
        self._folder = folder
        self.part = self.rows = Rows(self._describe, empty="It has no games yet.")
        self._followed: Fixture | None = None

    def update(self) -> None:
        project, club, before = self.view_filter.project, self.view_filter.club, self.rows.item
        games = [each for each in project.fixtures() if club is None or club in each.clubs]
        unplayed = (n for n, each in enumerate(games) if each.key not in project.results)
        cursor = next(unplayed, len(games) - 1)
        follows = before is None or before == self._followed or before not in games
        self._followed = games[cursor] if games else None
        self.rows.show(games, cursor if follows or before is None else games.index(before))

    def _describe(self, fixture: Fixture, width: int) -> Content:
        project = self.view_filter.project
        result = project.results.get(fixture.key)
        state = score(result) if result else ""
        if result and not result.has_log:
            state += "*"
        if self._folder.is_playing(fixture):
            state = "playing"
        room = min(26, (width - 42) // 2)

        def club(number: int) -> tuple[str, str]:
            has_won = result is not None and result.winner == number
            style = "$accent" if project.config.entries[number].mine else ""
            if has_won:
                style += " bold"
            return fit(project.name(number), room), style.strip()

        return Content.assemble(
            (fit(day_name(project, fixture.day), 11), "$secondary"),
            club(fixture.away),
            (" at ", "$secondary"),
            club(fixture.home),
            (f" {state:<10}", "bold $success" if state == "playing" else "bold"),
            (occasion(fixture, brief=width < 100), "$secondary"),
        )


def views_of(folder: ProjectFolder, view_filter: ViewFilter) -> list[View]:
    project = folder.project

    def races() -> list[Block]:
        return [*standing_tables(project), *race_charts(project)]

    def leaders() -> list[Table]:
        return leader_tables(project, view_filter.phase)

    def every_club(project: Project, phase: Phase, _: int | None) -> Table:
        return statistics.club_table(project, phase)

    standings = LinkedView("Standings", view_filter, PageView(), races)
    standings.has_scores = True
    teams = StatisticsView("Teams", view_filter, every_club, "W")
    teams.by_club = False
    leading = LinkedView("Leaders", view_filter, PageView(_NOTHING_YET, least_width=36), leaders)
    leading.by_phase = True
    views = [
        BracketView("Playoffs" if project.schedule else "Bracket", view_filter),
        GamesView("Games", view_filter, folder),
        teams,
        StatisticsView("Batting", view_filter, statistics.batting_table, "AVG"),
        StatisticsView("Pitching", view_filter, statistics.pitching_table, "ERA"),
        leading,
        LinkedView("Feats", view_filter, PageView(_NO_FEATS), partial(feat_tables, project)),
        StatisticsView("Fielding", view_filter, statistics.fielding_table, "Inn"),
    ]
    return [standings, *views] if project.schedule else views
