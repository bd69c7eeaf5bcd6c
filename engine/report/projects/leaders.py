"""A project's lists of leaders, and each man's places on them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.competition.formats.standings import leagues
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report.links import Link, PlayerLink
from engine.report.pages import Linked, linked_row
from engine.report.projects.statistics import ABOUT_COMBINED, PlayerTables
from engine.report.tables import Column, Table, text_columns

_CHIEF_BATTING, _CHIEF_PITCHING = ("AVG", "HR", "RBI", "SB", "OPS"), ("W", "ERA", "SO", "SV")
_BATTING_LEADERS = {
    "AVG": "Batting average", "HR": "Home runs", "RBI": "Runs batted in", "R": "Runs", "H": "Hits",
    "SB": "Steals", "OBP": "On-base average", "SLG": "Slugging", "OPS": "OPS", "OPS+": "OPS+",
    "WPA": "Batters' WPA",
}  # fmt: skip
_PITCHING_LEADERS = {
    "ERA": "Earned run avg.", "W": "Wins", "SO": "Strikeouts", "SV": "Saves", "IP": "Innings",
    "SHO": "Shutouts", "WHIP": "WHIP", "ERA+": "ERA+", "HLD": "Holds", "WPA": "Pitchers' WPA",
}  # fmt: skip
_LOWEST_RANK, _RANKED_ONE_IN = 10, 8  # A short list has fewer places worth telling of.


class Rank(NamedTuple):
    place: int
    heading: str
    is_tied: bool


def leader_tables(project: Project, phase: Phase, places: int = 5) -> list[Table]:
    """Batting's and pitching's in turn, so that the first few to be seen are the chief ones."""
    make = PlayerTables(Statistics(project), phase, None)
    bats, arms = make.batting(list(_BATTING_LEADERS)), make.pitching(list(_PITCHING_LEADERS))
    batting = [(bats, *each) for each in _BATTING_LEADERS.items()]
    pitching = [(arms, *each) for each in _PITCHING_LEADERS.items()]
    paired = [each for pair in zip(batting, pitching, strict=False) for each in pair]
    groups, tables = _groups(project, phase), []
    for table, heading, title in paired + batting[len(pitching) :]:
        for league, clubs in groups.items():
            best = _leaders(_of_clubs(table, clubs), heading, places)
            is_combined = any(row.links[0] in make.combined for row in best.rows)
            named = f"{league} {title}" if len(groups) > 1 else title
            tables.append(best._replace(title=named, note=ABOUT_COMBINED if is_combined else ""))
    return [table for table in tables if table.rows]


def team_leader_table(figures: Statistics, club: int) -> Table:
    """The best of one club on each of the chief lists."""
    make, rows = PlayerTables(figures, figures.phases()[0], club), []
    for table in (make.batting(_CHIEF_BATTING), make.pitching(_CHIEF_PITCHING)):
        for heading in table.headings[2:]:
            best = _leaders(table, heading, places=1)
            for row in best.rows:
                name, _, value = best.cells(row)
                rows.append(linked_row((heading, Linked(name, row.links[0]), value)))
    return Table("Leaders", (*text_columns("List", "Player"), Column("")), rows)


class LeagueRanks:
    """Everyone's high places among the leaders, worked out once for any number of pages."""

    def __init__(self, figures: Statistics) -> None:
        self._figures = figures
        self._known: dict[tuple[Phase, bool], dict[Link, list[Rank]]] = {}

    def of(self, who: PlayerKey, phase: Phase, is_pitching: bool) -> list[Rank]:
        """His best places first. `who` is on the last club that he played for in its league."""
        if (phase, is_pitching) not in self._known:
            self._known[phase, is_pitching] = self._everyones(phase, is_pitching)
        ranks = self._known[phase, is_pitching].get(PlayerLink(*who), [])
        return sorted(ranks, key=lambda each: each.place)

    def _everyones(self, phase: Phase, is_pitching: bool) -> dict[Link, list[Rank]]:
        make, ranks = PlayerTables(self._figures, phase, None), defaultdict(list)
        if is_pitching:
            table = make.pitching(list(_PITCHING_LEADERS))
        else:
            table = make.batting(list(_BATTING_LEADERS))
        for clubs in _groups(self._figures.project, phase).values():
            for link, rank in _high_ranks(_of_clubs(table, clubs)):
                ranks[link].append(rank)
        return ranks


def _high_ranks(table: Table) -> Iterator[tuple[Link, Rank]]:
    lowest = max(1, min(_LOWEST_RANK, len(table.rows) // _RANKED_ONE_IN))
    for heading in table.headings[2:]:
        rows = _leaders(table, heading, len(table.rows)).rows
        values = [row.values[2] for row in rows]
        for row, value in zip(rows, values, strict=True):
            if (place := values.index(value) + 1) > lowest:
                break
            yield row.links[0], Rank(place, heading, values.count(value) > 1)


def _groups(project: Project, phase: Phase) -> dict[str, list[int]]:
    """Each league of a regular season has its own leaders."""
    entries = project.config.entries
    return leagues(entries) if phase is Phase.SCHEDULED else {"": list(range(len(entries)))}


def _of_clubs(table: Table, clubs: Sequence[int]) -> Table:
    return table._replace(rows=[row for row in table.rows if row.club in clubs])


def _leaders(table: Table, heading: str, places: int) -> Table:
    """Its names, its teams and the one column."""
    place = table.headings.index(heading)
    column = table.columns[place]
    rows = [
        row._replace(values=(*row.values[:2], value))
        for row in table.sorted_by(heading).rows[:places]
        if (value := row.values[place]) is not None
        and (row.qualifies if column.is_rate else value > 0)
    ]
    return Table("", (*table.columns[:2], column), rows)
