"""A project's standings, series and games as tables."""

from collections.abc import Sequence

from engine.baseball.stats import write_average
from engine.competition.config import Format
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.formats.series import BracketSlot, Series
from engine.competition.formats.standings import Standing, divisions, ranked
from engine.competition.projects.project import Project
from engine.report.tables import Column, Table, TableRow, text_columns

_MAGIC = "Magic: the leader's wins and its rival's losses that make first place sure."


def standing_tables(project: Project) -> list[Table]:
    """One for each division; and for each league with wild cards, one for that race."""
    if not project.config.has_standings:
        return []
    groups, draw = divisions(project.config.entries), project.draw
    tables, races = [], dict[str, list[Standing]]()
    for (league, division), clubs in groups.items():
        standings = draw.table(clubs)
        tables.append(_standings(project, f"{league} {division}".strip() or "Standings", standings))
        races.setdefault(league, []).extend(standings[1:])
    for league, others in races.items():
        winners = sum(each == league for each, _ in groups)
        places = project.config.qualifiers - winners
        if winners > 1 and 0 < places < len(others):
            tables.append(_wild_cards(project, league, ranked(others), places))
    return tables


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


def _standings(project: Project, title: str, standings: Sequence[Standing]) -> Table:
    leader, *others = standings
    magic: int | str | None = leader.magic_number(others) or "won"
    if leader.club in project.draw.division_winners:
        magic = "won"
    elif not leader.wins or not others:
        magic = None
    columns = [*_COLUMNS, Column("Runs", _signed), Column("Streak"), Column("Magic")]
    lines = [
        TableRow(
            (
                *_record(project, each, leader),
                each.runs - each.runs_allowed,
                f"{'W' if each.streak > 0 else 'L'}{abs(each.streak)}" if each.streak else None,
                magic if each is leader else None,
            ),
            each.club,
        )
        for each in standings
    ]
    note = _MAGIC
    if project.config.format is Format.ROUND_ROBIN:
        note += " Ties go by games among the tied, then by runs."
    return Table(title, columns, lines, note)


def _wild_cards(project: Project, league: str, race: Sequence[Standing], places: int) -> Table:
    last_in = race[places - 1]
    lines = [TableRow(_record(project, each, last_in), each.club) for each in race[: places + 3]]
    return Table(f"{league} wild card, {places} to qualify".strip(), _COLUMNS, lines)


def _record(project: Project, own: Standing, mark: Standing) -> tuple[object, ...]:
    share = float(own.percentage) if own.wins + own.losses else None
    return project.name(own.club), own.wins, own.losses, share, own.games_behind(mark)


def _signed(runs: int) -> str:
    return f"{runs:+}" if runs else "0"


def _games_behind(games: float) -> str:
    """
    >>> [_games_behind(games) for games in (0, 0.5, 19, -1.5)]
    ['–', '0.5', '19.0', '+1.5']
    """
    return f"{games:.1f}".replace("-", "+") if games else "–"


_COLUMNS = (
    Column("Team", is_text=True),
    Column("W"),
    Column("L"),
    Column("Pct", write_average),
    Column("GB", _games_behind),
)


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
    leader = spot_name(project, series.spots[series.wins.index(more)])
    return f"{leader} {'win' if series.is_over else 'lead'} {more}-{fewer}"


def spot_name(project: Project, spot: BracketSlot) -> str:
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


def score(result: GameResult) -> str:
    """The visitors' runs first, with the innings of a long game."""
    innings = f" ({result.innings})" if result.innings > 9 else ""
    return f"{result.runs[0]}-{result.runs[1]}{innings}"
