"""A project's standings, series and games as tables."""

from collections.abc import Sequence

from engine.baseball.stats import write_average
from engine.competition.formats.charter import Format
from engine.competition.formats.standings import Standing, divisions, ranked
from engine.competition.projects.project import Project
from engine.report.project_words import occasion, series_status, spot_name
from engine.report.tables import Column, Line, Table, text_columns

_MAGIC = "Magic: the leader's wins and its rival's losses that make first place sure."


def standing_tables(project: Project) -> list[Table]:
    """One for each division; and for each league with wild cards, one for that race."""
    if not project.charter.has_standings:
        return []
    groups, draw = divisions(project.charter.entries), project.draw
    tables, races = [], dict[str, list[Standing]]()
    for (league, division), clubs in groups.items():
        standings = draw.table(clubs)
        tables.append(_standings(project, f"{league} {division}".strip() or "Standings", standings))
        races.setdefault(league, []).extend(standings[1:])
    for league, others in races.items():
        winners = sum(each == league for each, _ in groups)
        places = project.charter.qualifiers - winners
        if winners > 1 and 0 < places < len(others):
            tables.append(_wild_cards(project, league, ranked(others), places))
    return tables


def series_table(project: Project) -> Table:
    lines = [
        Line((x.round, *(spot_name(project, spot) for spot in x.spots), series_status(project, x)))
        for x in project.draw.series.values()
        if None not in x.clubs
    ]
    return Table("Series", tuple(text_columns("Round", "Club", "Against", "Result")), lines)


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
        lines.append(Line(values))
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
        Line(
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
    is_robin = project.charter.format is Format.ROUND_ROBIN
    ties = " Ties go by games among the tied, then by runs." * is_robin
    return Table(title, columns, lines, _MAGIC + ties)


def _wild_cards(project: Project, league: str, race: Sequence[Standing], places: int) -> Table:
    last_in = race[places - 1]
    lines = [Line(_record(project, each, last_in), each.club) for each in race[: places + 3]]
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
    Column("Club", is_text=True),
    Column("W"),
    Column("L"),
    Column("Pct", write_average),
    Column("GB", _games_behind),
)
