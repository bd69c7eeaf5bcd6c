"""A project's progress in words."""

from engine.competition.formats.fixtures import Fixture, Result
from engine.competition.formats.series import Series, Spot
from engine.competition.projects.project import Project


def project_status(project: Project) -> str:
    draw = project.draw
    if draw.champion is not None:
        return f"won by the {project.name(draw.champion)}"
    first = draw.upcoming[0]
    if not first.series:
        return f"{first.round}, {len(project.results)} of {len(project.schedule)} games"
    if len(draw.series) == 1:
        return series_status(project, draw.series[first.series])
    return first.round


def series_status(project: Project, series: Series) -> str:
    fewer, more = sorted(series.wins)
    if fewer == more:
        return f"tied {more}-{more}" if more else f"best of {series.terms.best_of}"
    leader = spot_name(project, series.spots[series.wins[1] == more])
    return f"{leader} {'win' if series.is_over else 'lead'} {more}-{fewer}"


def spot_name(project: Project, spot: Spot) -> str:
    return spot.label if spot.club is None else project.name(spot.club)


def day_name(project: Project, day: int) -> str:
    date = project.date_of(day)
    return f"{date:%a %b} {date.day}"


def occasion(fixture: Fixture, brief: bool = False) -> str:
    """The round, and in a series the game's number."""
    number = fixture.key.rpartition(".")[2]
    if not fixture.series:
        return fixture.round
    return f"G{number} {fixture.round}" if brief else f"{fixture.round}, game {number}"


def score(result: Result) -> str:
    """The visitors' runs first, with the innings of a long game."""
    innings = f" ({result.innings})" if result.innings > 9 else ""
    return f"{result.runs[0]}-{result.runs[1]}{innings}"
