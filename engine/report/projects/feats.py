"""A project's longest streaks, and its no-hitters, cycles and big days."""

from engine.competition.formats.fixtures import Feat, GameResult
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report.pages import Linked, linked_row
from engine.report.projects.links import game_words, player_words, team_words
from engine.report.projects.results import day_name
from engine.report.tables import Column, Table, TableRow, text_columns

_STREAKS, _SHORTEST_STREAK = 5, 3


def feat_tables(project: Project) -> list[Table]:
    figures = Statistics(project)
    feats = [
        linked_row(
            (_when(project, x), _doer(project, feat), team_words(project, feat.club), feat.what),
            feat.club,
        )
        for x in reversed(figures.results())
        for feat in x.feats
    ]
    streaks = [each for phase in figures.phases() for each in figures.longest_streaks(phase)]
    hitting: list[TableRow] = []
    winning: list[TableRow] = []
    for games, club, place, last in sorted(streaks, key=lambda each: -each.games):
        rows = winning if place is None else hitting
        if games >= _SHORTEST_STREAK and len(rows) < _STREAKS:
            who = () if place is None else (player_words(project, PlayerKey(club, place)),)
            cells = (*who, team_words(project, club), _when(project, last), games)
            rows.append(linked_row(cells, club))
    tables = (
        Table("Hitting streaks", (*text_columns("Batter", "Team", "To"), Column("G")), hitting),
        Table("Winning streaks", (*text_columns("Team", "To"), Column("G")), winning),
        Table("Feats", tuple(text_columns("Date", "Player", "Team", "Feat")), feats),
    )
    return [table for table in tables if table.rows]


def _when(project: Project, result: GameResult) -> Linked | str:
    return game_words(day_name(project, result.fixture.day), result)


def _doer(project: Project, feat: Feat) -> Linked | str:
    """The pitchers of a combined no-hitter are reached through its game."""
    if feat.place is None:
        return feat.who
    return player_words(project, PlayerKey(feat.club, feat.place))
