"""A project's latest scores and next games: two lines of them, or a whole column."""

from collections.abc import Sequence

from engine.competition.formats.fixtures import Fixture
from engine.report.columns import cut
from engine.report.projects.results import day_name, extra_innings, occasion
from engine.storage.project_folder import ProjectFolder
from ttt_tui.widgets.canvas import Canvas, Drawing, Span

_GAME_HEIGHT = 3


def next_fixture(folder: ProjectFolder) -> Fixture | None:
    """The game in progress; or else the player's next, or anybody's."""
    if folder.playing:
        return folder.playing[0]
    upcoming = folder.project.draw.upcoming
    return next(filter(folder.project.is_mine, upcoming), next(iter(upcoming), None))


class Ticker(Drawing):
    def __init__(self, folder: ProjectFolder) -> None:
        super().__init__()
        self._folder = folder

    def draw(self, canvas: Canvas, height: int) -> None:
        folder, project = self._folder, self._folder.project
        if project.results:
            last = max(project.results.values(), key=lambda each: each.serial)
            game = self._game(last.fixture, last.runs, extra_innings(last))
            canvas.write(1, 0, [("Last    ", "muted"), *game])
        if fixture := next_fixture(folder):
            label = "Playing " if folder.playing else "Next    "
            runs = None
            if folder.playing:
                live = folder.playing[1].match.game
                runs = live.away.runs, live.home.runs
            canvas.write(1, 1, [(label, "accent"), *self._game(fixture, runs)])
        elif (champion := project.draw.champion) is not None:
            title = project.config.entries[champion].title
            canvas.write(1, 1, [("★ Champions  ", "accent"), (title, "bold")])

    def _game(self, fixture: Fixture, runs: Sequence[int] | None, innings: str = "") -> list[Span]:
        project = self._folder.project
        away, home = map(project.name, fixture.clubs)
        when = occasion(fixture) if fixture.series else day_name(project, fixture.day)
        away_runs, home_runs = (f" {each}" for each in runs) if runs else ("", "")
        return [
            (away, ""), (away_runs, "bold"), (f" at {home}", ""), (home_runs + innings, "bold"),
            (f"  {when}", "muted"),
        ]  # fmt: skip


class Scores(Drawing):
    def __init__(self, folder: ProjectFolder) -> None:
        super().__init__()
        self._project = folder.project

    def draw(self, canvas: Canvas, height: int) -> None:
        project, room = self._project, max(2, (height - 2) // _GAME_HEIGHT)
        coming = project.draw.upcoming[: room // 2 if project.results else room]
        latest = [each.fixture for each in project.totals.in_order()[::-1][: room - len(coming)]]
        y = self._list(canvas, 0, "Latest", latest)
        self._list(canvas, y, "Coming up", coming)

    def _list(self, canvas: Canvas, y: int, title: str, fixtures: Sequence[Fixture]) -> int:
        project = self._project
        if not fixtures:
            return y
        canvas.rule(y, title)
        for fixture in fixtures:
            result = project.results.get(fixture.key)
            canvas.put(0, y + 1, day_name(project, fixture.day)[4:], "muted")
            for side, club in enumerate(fixture.clubs):
                has_won = result is not None and result.winner == club
                style = "bold" if has_won else ""
                if project.config.entries[club].mine:
                    style = "accent"
                canvas.put(8, y + 1 + side, cut(project.name(club), canvas.width - 12), style)
                if result:
                    canvas.right(
                        canvas.width,
                        y + 1 + side,
                        str(result.runs[side]),
                        "good" if has_won else "",
                    )
            y += _GAME_HEIGHT
        return y + 1
