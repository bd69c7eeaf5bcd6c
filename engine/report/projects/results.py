"""A project's series and games as tables, and the words for its dates and scores."""

from collections.abc import Sequence

from engine.baseball.regulations import INNINGS
from engine.competition.config import Format
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.formats.series import BracketSlot, Series
from engine.competition.formats.standings import divisions
from engine.competition.projects.project import Project
from engine.report.tables import Column, Table, TableRow, text_columns


def series_table(project: Project) -> Table:
    lines = [
        TableRow(
            (x.round, *(spot_name(project, spot) for spot in x.spots), series_status(project, x))
        )
        for x in project.draw.series.values()
        if None not in x.clubs
    ]
    return Table("Series", tuple(text_columns("Round", "Team", "Against", "Result")), lines)


def game_table(project: Project) -> Table:
    columns = (
        *text_columns("Date", "Round", "Visitors"),
        Column("R"),
        *text_columns("Home"),
        Column("Home R"),
        Column("Innings"),
    )
    lines = []
    for fixture in project.fixtures():
        result = project.results.get(fixture.key)
        away, home = result.runs if result else (None, None)
        values = (
            *(project.date_of(fixture.day).isoformat(), occasion(fixture)),
            *(project.name(fixture.away), away, project.name(fixture.home), home),
            result.innings if result and result.has_log else None,
        )
        lines.append(TableRow(values))
    return Table("Games", columns, lines)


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


def why_no_series(project: Project) -> str:
    """What to say in place of a bracket that is empty."""
    config, champion = project.config, project.draw.champion
    if champion is not None:
        return f"There were no playoffs. The {project.name(champion)} won by finishing first."
    if config.qualifiers > 1 or len(divisions(config.entries)) > 1:
        return "The playoffs are drawn when the schedule has been played."
    if config.format is Format.ROUND_ROBIN:
        return "There are no playoffs. The team that finishes first wins."
    return "There are no playoffs, unless teams are tied for first at the end."


def series_status(project: Project, series: Series) -> str:
    names = [spot_name(project, spot) for spot in series.spots]
    return series_words(names, series.wins, series.terms.best_of)


def series_words(names: Sequence[str], wins: Sequence[int], best_of: int) -> str:
    """
    >>> [series_words(["Reds", "Red Sox"], wins, 7) for wins in ((0, 0), (3, 3), (4, 3))]
    ['best of 7', 'tied 3-3', 'Reds win 4-3']
    """
    fewer, more = sorted(wins)
    if fewer == more:
        return f"tied {more}-{more}" if more else f"best of {best_of}"
    return f"{names[wins.index(more)]} {'win' if more > best_of // 2 else 'lead'} {more}-{fewer}"


def spot_name(project: Project, spot: BracketSlot) -> str:
    return spot.label if spot.club is None else project.name(spot.club)


def day_name(project: Project, day: int) -> str:
    date = project.date_of(day)
    return f"{date:%a %b} {date.day}"


def short_date(project: Project, day: int) -> str:
    date = project.date_of(day)
    return f"{date:%b} {date.day}"


def period_of(project: Project, fixture: Fixture) -> str:
    """What a long list of games is parted by: the month, or the round of a series."""
    return fixture.round if fixture.series else f"{project.date_of(fixture.day):%B}"


def occasion(fixture: Fixture, brief: bool = False) -> str:
    """The round, and in a series the game's number."""
    if not fixture.series:
        return fixture.round
    number = fixture.number
    return f"G{number} {fixture.round}" if brief else f"{fixture.round}, game {number}"


def score(result: GameResult) -> str:
    """The visitors' runs first, with the innings of a long game."""
    return f"{result.runs[0]}-{result.runs[1]}{extra_innings(result)}"


def extra_innings(result: GameResult) -> str:
    """Such as ` (11)`, to follow the score of a long game."""
    return f" ({result.innings})" if result.innings > INNINGS else ""
