"""A project's clubs and players beside their real seasons, with its leaders and its feats."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.baseball.stats import (
    Stats,
    qualifies_for_batting_title,
    qualifies_for_era_title,
    write_average,
    write_innings,
)
from engine.baseball.team import Player, RealLine
from engine.baseball.totals import TeamTotals
from engine.competition.formats.fixtures import GameResult
from engine.competition.projects.feats import longest_streaks
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase
from engine.report.project_results import day_name
from engine.report.tables import Column, Table, TableRow, text_columns
from rosters import formulas

_REAL = "* in the real season"
_BATTING_LEADERS = {
    "AVG": "Batting average", "HR": "Home runs", "RBI": "Runs batted in", "R": "Runs", "H": "Hits",
    "SB": "Steals", "OBP": "On-base average", "SLG": "Slugging",
}  # fmt: skip
_PITCHING_LEADERS = {
    "ERA": "Earned run avg.", "W": "Wins", "SO": "Strikeouts", "SV": "Saves", "IP": "Innings",
    "SHO": "Shutouts",
}  # fmt: skip
_REAL_TOTALS = ("at_bats", "hits", "homers", "steals", "outs", "earned_runs")
_STREAKS, _SHORTEST_STREAK = 5, 3


class PlayerTotals(NamedTuple):
    """One man's games for one club."""

    club: int
    player: Player
    batting: Stats
    pitching: Stats | None


def phases(project: Project) -> list[Phase]:
    """Those that have statistics. Playoffs are kept apart from the games that led to them."""
    if not project.schedule:
        return [Phase.SERIES]
    return list(Phase) if project.totals.series else [Phase.SCHEDULED]


def seasons(project: Project, phase: Phase) -> Iterator[PlayerTotals]:
    for club, totals in sorted(_totals(project, phase).items()):
        for place, player in enumerate(project.clubs.team(club).players):
            pitching = totals.pitcher(place) if totals.pitching.get(place) else None
            if totals.batting.get(place) or pitching:
                yield PlayerTotals(club, player, totals.batter(place), pitching)


def batting_table(project: Project, phase: Phase) -> Table:
    columns = (
        *text_columns("Batter", "Team"),
        *map(Column, ("G", "AB", "H", "HR", "RBI")),
        *_averages("AVG", "AVG*"),
        *map(Column, ("HR*", "RBI*", "AB*", "R", "2B", "3B", "BB", "SO", "SB", "SB*", "E")),
        *_averages("OBP", "SLG"),
    )
    games, lines = _games_scored(project, phase), []
    for club, player, own, _ in seasons(project, phase):
        if own.plate_appearances or not player.is_pitcher:
            real = player.real
            values = (
                *(player.name, project.name(club), own.games, own.at_bats, own.hits, own.homers),
                *(own.runs_batted_in, _average(own), _average(real), real.homers),
                *(real.runs_batted_in, real.at_bats, own.runs, own.doubles, own.triples, own.walks),
                *(own.strikeouts, own.steals, real.steals, own.errors),
                *(_on_base(own), _slugging(own)),
            )
            enough = qualifies_for_batting_title(own.plate_appearances, games[club])
            lines.append(TableRow(values, club, enough))
    return Table("Batting", columns, lines, _REAL).sorted_by("AVG")


def pitching_table(project: Project, phase: Phase) -> Table:
    columns = (
        *text_columns("Pitcher", "Team"),
        *map(Column, ("W", "L", "SV")),
        Column("IP", write_innings),
        Column("SO"),
        *_earned_run_averages("ERA", "ERA*"),
        *map(Column, ("W*", "L*", "SV*")),
        Column("IP*", write_innings),
        *map(Column, ("G", "GS", "CG", "SHO", "H", "ER", "HR", "BB")),
    )
    games, lines = _games_scored(project, phase), []
    for club, player, _, own in seasons(project, phase):
        if own:
            real = player.real
            values = (
                *(player.name, project.name(club), own.wins, own.losses, own.saves, own.outs),
                *(own.strikeouts, _era(own), _era(real), real.wins, real.losses, real.saves),
                *(real.outs, own.games, own.starts, own.complete_games, own.shutouts, own.hits),
                *(own.earned_runs, own.homers, own.walks),
            )
            lines.append(TableRow(values, club, qualifies_for_era_title(own.outs, games[club])))
    return Table("Pitching", columns, lines, _REAL).sorted_by("ERA")


def club_table(project: Project, phase: Phase) -> Table:
    columns = (
        *text_columns("Team"),
        *map(Column, ("W", "L")),
        *_averages("Pct", "Pct*", "AVG", "AVG*"),
        *_earned_run_averages("ERA", "ERA*"),
        *map(Column, ("HR", "HR*", "R")),
        Column("RA", low_is_good=True),
        *map(Column, ("SB", "SB*", "E", "DP", "W*", "L*")),
    )
    wins, losses, runs, allowed = (Counter[int]() for _ in range(4))
    for result in _results(project, phase):
        wins[result.winner] += 1
        losses[result.loser] += 1
        runs.update(dict(zip(result.fixture.clubs, result.runs, strict=True)))
        allowed.update(dict(zip(result.fixture.clubs, result.runs[::-1], strict=True)))
    lines = []
    for club, entry in enumerate(project.config.entries):
        totals = _totals(project, phase).get(club, TeamTotals())
        bat, arm = totals.team_batting, totals.team_pitching
        men = [each.real for each in project.clubs.cards(club).players]
        # Whole numbers.
        real = Stats(**{name: sum(getattr(man, name) for man in men) for name in _REAL_TOTALS})
        record = entry.real if any(entry.real) else (None, None)
        values = (
            *(entry.short_title, wins[club], losses[club]),
            _rate(wins[club], wins[club] + losses[club]),
            *(_rate(entry.real[0], sum(entry.real)), _average(bat), _average(real)),
            *(_era(arm), _era(real), bat.homers, real.homers, runs[club], allowed[club]),
            *(bat.steals, real.steals, bat.errors, totals.double_plays, *record),
        )
        lines.append(TableRow(values, club))
    return Table("Teams", columns, lines, _REAL).sorted_by("W")


def leader_tables(project: Project, phase: Phase, places: int = 5) -> list[Table]:
    """Batting's and pitching's in turn, so that the first few to be seen are the chief ones."""
    bats, arms = batting_table(project, phase), pitching_table(project, phase)
    batting = [_leaders(bats, *each, places) for each in _BATTING_LEADERS.items()]
    pitching = [_leaders(arms, *each, places) for each in _PITCHING_LEADERS.items()]
    paired = [table for pair in zip(batting, pitching, strict=False) for table in pair]
    return [table for table in paired + batting[len(pitching) :] if table.rows]


def feat_tables(project: Project) -> list[Table]:
    results, name = project.totals.in_order(), project.name
    feats = [
        TableRow(
            (day_name(project, each.fixture.day), feat.who, name(feat.club), feat.what), feat.club
        )
        for each in reversed(results)
        for feat in each.feats
    ]
    hitting: list[TableRow] = []
    winning: list[TableRow] = []
    for games, club, player, last in longest_streaks(results):
        lines = winning if player is None else hitting
        if games >= _SHORTEST_STREAK and len(lines) < _STREAKS:
            who = () if player is None else (project.clubs.team(club).players[player].name,)
            lines.append(
                TableRow((*who, name(club), day_name(project, last.fixture.day), games), club)
            )
    tables = (
        Table("Hitting streaks", (*text_columns("Batter", "Team", "To"), Column("G")), hitting),
        Table("Winning streaks", (*text_columns("Team", "To"), Column("G")), winning),
        Table("Feats", tuple(text_columns("Date", "Player", "Team", "Feat")), feats),
    )
    return [table for table in tables if table.rows]


def _leaders(table: Table, heading: str, title: str, places: int) -> Table:
    place = table.headings.index(heading)
    column = table.columns[place]
    lines = [
        TableRow((*line.values[:2], value), line.club)
        for line in table.sorted_by(heading).rows[:places]
        if (value := line.values[place]) is not None
        and (line.qualifies if column.is_rate else value)
    ]
    return Table(title, (*table.columns[:2], column), lines)


def _totals(project: Project, phase: Phase) -> dict[int, TeamTotals]:
    return project.totals.series if phase is Phase.SERIES else project.totals.scheduled


def _results(project: Project, phase: Phase) -> Iterator[GameResult]:
    in_series = phase is Phase.SERIES
    return (each for each in project.results.values() if bool(each.fixture.series) == in_series)


def _games_scored(project: Project, phase: Phase) -> Counter[int]:
    results = _results(project, phase)
    return Counter(club for each in results if each.has_log for club in each.fixture.clubs)


def _averages(*headings: str) -> Iterator[Column]:
    return (Column(heading, write_average, is_rate=True) for heading in headings)


def _earned_run_averages(*headings: str) -> Iterator[Column]:
    return (Column(each, "{:.2f}".format, low_is_good=True, is_rate=True) for each in headings)


def _rate(count: int, chances: int) -> float | None:
    return count / chances if chances else None


def _average(line: Stats | RealLine) -> float | None:
    return formulas.per_at_bat(line.hits, line.at_bats) if line.at_bats else None


def _era(line: Stats | RealLine) -> float | None:
    return formulas.earned_run_average(line.earned_runs, line.outs) if line.outs else None


def _on_base(line: Stats) -> float | None:
    free = line.walks + line.hit_by_pitch
    if not (line.at_bats or free or line.sacrifice_flies):
        return None
    return formulas.on_base_percentage(line.hits, free, line.at_bats, line.sacrifice_flies)


def _slugging(line: Stats) -> float | None:
    return formulas.per_at_bat(formulas.total_bases(line), line.at_bats) if line.at_bats else None
