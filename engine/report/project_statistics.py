"""A project's clubs and players beside their real seasons, with its leaders and its feats."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.baseball.field import CATCHER, DEFENSE, PITCHER, POSITION_LABELS
from engine.baseball.stats import (
    Stats,
    qualifies_for_batting_title,
    qualifies_for_era_title,
    write_average,
)
from engine.baseball.team import Player
from engine.competition.formats.fixtures import Feat, GameResult
from engine.competition.projects.feats import longest_streaks
from engine.competition.projects.game_records import FieldingLine
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, PlayerTotals, Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report import stat_lines
from engine.report.links import Link, PlayerLink, TeamLink
from engine.report.pages import Linked
from engine.report.project_links import game_words, linked_row, player_words, team_words
from engine.report.project_results import day_name
from engine.report.real_lines import printed_line
from engine.report.stat_lines import FIELDING_COLUMNS, StatLine, fielding_values
from engine.report.tables import Column, Table, TableRow, text_columns

_REAL = "* in the real season."
_COMBINED = "A + after a team adds a man's other teams in its league."
_BATTING = (
    "G", "AB", "H", "HR", "RBI", "AVG", "AVG*", "HR*", "RBI*", "AB*", "R", "2B", "3B", "BB", "SO",
    "SB", "SB*", "E", "OBP", "SLG", "OPS", "OPS+", "WPA",
)  # fmt: skip
_PITCHING = (
    "W", "L", "SV", "IP", "SO", "ERA", "ERA*", "W*", "L*", "SV*", "IP*", "G", "GS", "CG", "SHO",
    "HLD", "BS", "H", "ER", "HR", "BB", "WHIP", "ERA+", "WPA",
)  # fmt: skip
_TEAM_BATTING = ("G", "AB", "R", "HR", "RBI", "SB", "AVG", "OPS", "OPS+", "WPA", "AVG*", "HR*")
_TEAM_PITCHING = ("W", "L", "SV", "G", "IP", "SO", "ERA", "WHIP", "ERA+", "WPA", "ERA*", "W*")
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
_REAL_TOTALS = ("at_bats", "hits", "homers", "steals", "outs", "earned_runs", "wins")
_LOWEST_RANK, _RANKED_ONE_IN = 10, 8  # A short list has fewer places worth telling of.
_STREAKS, _SHORTEST_STREAK = 5, 3


class ClubTotals(NamedTuple):
    """One man's games for one club."""

    club: int
    player: Player
    batting: Stats
    pitching: Stats | None


class Rank(NamedTuple):
    place: int
    heading: str
    is_tied: bool


def phases(project: Project) -> list[Phase]:
    return Statistics(project).phases()


def seasons(project: Project, phase: Phase) -> Iterator[ClubTotals]:
    figures = Statistics(project)
    for club in range(len(project.clubs)):
        for _, player, own in figures.seasons(phase, club):
            yield ClubTotals(
                club, player, own.batting, own.pitching if own.pitching.games else None
            )


def batting_table(project: Project, phase: Phase, club: int | None = None) -> Table:
    """A man's clubs within a league are combined, unless one club is asked for."""
    return _PlayerTables(Statistics(project), phase, club).batting(_BATTING).sorted_by("AVG")


def pitching_table(project: Project, phase: Phase, club: int | None = None) -> Table:
    return _PlayerTables(Statistics(project), phase, club).pitching(_PITCHING).sorted_by("ERA")


def fielding_table(project: Project, phase: Phase, club: int | None = None) -> Table:
    """A row for each man at each position."""
    return _PlayerTables(Statistics(project), phase, club).fielding().sorted_by("Inn")


def team_player_tables(figures: Statistics, phase: Phase, club: int) -> list[Table]:
    """One club's batting, pitching and fielding, with the chief columns and the busiest first."""
    make = _PlayerTables(figures, phase, club)
    fielding = make.fielding().sorted_by("Inn")
    by_position = sorted(fielding.rows, key=lambda row: POSITION_LABELS.index(row.values[2]))
    totals, league = figures.team_totals(club, phase), figures.league_totals(club, phase)
    games = sum(1 for result in figures.results(phase, club) if result.has_log)
    bat = StatLine(totals.batting._replace(games=games), league.batting, totals.batting_wpa)
    arm = StatLine(totals.pitching._replace(games=games), league.pitching, totals.pitching_wpa)
    real = _real_totals(figures.project, club)
    tables = (
        _with_totals(_without_team(make.batting(_TEAM_BATTING).sorted_by("AB")), bat, real),
        _with_totals(_without_team(make.pitching(_TEAM_PITCHING).sorted_by("IP")), arm, real),
        _without_team(fielding._replace(rows=by_position)),
    )
    title = None if phase is figures.phases()[0] else phase.value
    return [table._replace(title=title or table.title) for table in tables]


def team_leader_table(figures: Statistics, club: int) -> Table:
    """The best of one club on each of the chief lists."""
    make, rows = _PlayerTables(figures, figures.phases()[0], club), []
    for table in (make.batting(_CHIEF_BATTING), make.pitching(_CHIEF_PITCHING)):
        for heading in table.headings[2:]:
            best = _leaders(table, heading, "", places=1)
            for row in best.rows:
                name, _, value = best.cells(row)
                rows.append(linked_row((heading, Linked(name, row.links[0]), value)))
    return Table("Leaders", (*text_columns("List", "Player"), Column("")), rows)


def club_table(project: Project, phase: Phase) -> Table:
    figures, batting = Statistics(project), ("AVG", "AVG*")
    columns = (
        *text_columns("Team"),
        *map(Column, ("W", "L")),
        *(Column(heading, write_average, is_rate=True) for heading in ("Pct", "Pct*")),
        *stat_lines.columns((*batting, "ERA", "ERA*", "HR", "HR*", "R")),
        Column("RA", low_is_good=True),
        *map(Column, ("SB", "SB*", "E", "DP", "W*", "L*")),
        *stat_lines.columns(("OPS", "OPS+", "WHIP", "ERA+")),
    )
    rows = []
    for club, entry in enumerate(project.config.entries):
        results, totals = figures.results(phase, club), figures.team_totals(club, phase)
        league = figures.league_totals(club, phase)
        bat = StatLine(totals.batting, league.batting)
        arm = StatLine(totals.pitching, league.pitching)
        real = _real_totals(project, club)
        wins = sum(1 for each in results if each.winner == club)
        runs = sum(each.runs_of(club) for each in results)
        cells = (
            *(team_words(project, club), wins, len(results) - wins),
            *(_rate(wins, len(results)), _rate(entry.real[0], sum(entry.real))),
            *stat_lines.values(batting, bat, real),
            *stat_lines.values(("ERA", "ERA*"), arm, real),
            *stat_lines.values(("HR", "HR*"), bat, real),
            *(runs, sum(sum(each.runs) for each in results) - runs),
            *stat_lines.values(("SB", "SB*", "E"), bat, real),
            figures.double_plays(club, phase),
            *(entry.real if any(entry.real) else (None, None)),
            *stat_lines.values(("OPS", "OPS+"), bat),
            *stat_lines.values(("WHIP", "ERA+"), arm),
        )
        rows.append(linked_row(cells, club))
    return Table("Teams", columns, rows, _REAL).sorted_by("W")


def leader_tables(project: Project, phase: Phase, places: int = 5) -> list[Table]:
    """Batting's and pitching's in turn, so that the first few to be seen are the chief ones.

    Each league of a regular season has its own.
    """
    make = _PlayerTables(Statistics(project), phase, None)
    bats, arms = make.batting(list(_BATTING_LEADERS)), make.pitching(list(_PITCHING_LEADERS))
    batting = [(bats, *each) for each in _BATTING_LEADERS.items()]
    pitching = [(arms, *each) for each in _PITCHING_LEADERS.items()]
    paired = [each for pair in zip(batting, pitching, strict=False) for each in pair]
    leagues: dict[str, set[int]] = {}
    for club, entry in enumerate(project.config.entries):
        leagues.setdefault(entry.league if phase is Phase.SCHEDULED else "", set()).add(club)
    tables = []
    for table, heading, title in paired + batting[len(pitching) :]:
        for league, clubs in sorted(leagues.items()):
            own = table._replace(rows=[row for row in table.rows if row.club in clubs])
            named = f"{league} {title}" if len(leagues) > 1 else title
            tables.append(_leaders(own, heading, named, places))
    return [table for table in tables if table.rows]


def league_ranks(figures: Statistics, who: PlayerKey, phase: Phase) -> list[Rank]:
    """The lists of leaders that a man is high on, his best places first."""
    make, entries = _PlayerTables(figures, phase, None), figures.project.config.entries
    own = {PlayerLink(*each) for each in figures.stints(who)}
    if figures.player(who).is_pitcher:
        table = make.pitching(list(_PITCHING_LEADERS))
    else:
        table = make.batting(list(_BATTING_LEADERS))
    if phase is Phase.SCHEDULED:
        league = entries[who.club].league
        table = table._replace(
            rows=[x for x in table.rows if entries[x.club or 0].league == league]
        )
    ranks = []
    for heading in table.headings[2:]:
        rows = _leaders(table, heading, "", len(table.rows)).rows
        values = [row.values[2] for row in rows]
        for value in (row.values[2] for row in rows if row.links[0] in own):
            ranks.append(Rank(values.index(value) + 1, heading, values.count(value) > 1))
    lowest = max(1, min(_LOWEST_RANK, len(table.rows) // _RANKED_ONE_IN))
    return sorted((each for each in ranks if each.place <= lowest), key=lambda each: each.place)


def feat_tables(project: Project) -> list[Table]:
    results = project.totals.in_order()

    def when(result: GameResult) -> Linked | str:
        return game_words(day_name(project, result.fixture.day), result)

    feats = [
        linked_row(
            (when(x), _doer(project, feat), team_words(project, feat.club), feat.what), feat.club
        )
        for x in reversed(results)
        for feat in x.feats
    ]
    hitting: list[TableRow] = []
    winning: list[TableRow] = []
    for games, club, place, last in longest_streaks(results):
        rows = winning if place is None else hitting
        if games >= _SHORTEST_STREAK and len(rows) < _STREAKS:
            who = () if place is None else (player_words(project, PlayerKey(club, place)),)
            rows.append(linked_row((*who, team_words(project, club), when(last), games), club))
    tables = (
        Table("Hitting streaks", (*text_columns("Batter", "Team", "To"), Column("G")), hitting),
        Table("Winning streaks", (*text_columns("Team", "To"), Column("G")), winning),
        Table("Feats", tuple(text_columns("Date", "Player", "Team", "Feat")), feats),
    )
    return [table for table in tables if table.rows]


def qualifies_for_fielding_title(position: int, line: FieldingLine, club_games: int) -> bool:
    """Rule 9.22(c)."""
    if position == PITCHER:
        return qualifies_for_era_title(line.outs, club_games)
    if position == CATCHER:
        return 2 * line.games >= club_games
    return 3 * line.games >= 2 * club_games


class _PlayerTables:
    def __init__(self, figures: Statistics, phase: Phase, club: int | None) -> None:
        self._figures, self._phase, self._club = figures, phase, club
        self._seasons = list(figures.seasons(phase, club))
        scored = (each for each in figures.results(phase) if each.has_log)
        self._games = Counter(club for each in scored for club in each.fixture.clubs)
        is_combined = any(len(each.stints) > 1 for each in self._seasons)
        self._note = f"{_REAL} {_COMBINED}" if is_combined else _REAL

    def batting(self, headings: Sequence[str]) -> Table:
        rows = []
        for season in self._seasons:
            own, club = season.totals.batting, season.stints[-1].club
            if own.plate_appearances or not season.player.is_pitcher:
                league = self._figures.league_totals(club, self._phase).batting
                line = StatLine(own, league, season.totals.batting_wpa)
                enough = qualifies_for_batting_title(own.plate_appearances, self._games[club])
                rows.append(self._row(season, self._values(headings, line, season), enough))
        columns = [*text_columns("Batter", "Team"), *stat_lines.columns(headings)]
        return Table("Batting", columns, rows, self._note)

    def pitching(self, headings: Sequence[str]) -> Table:
        rows = []
        for season in self._seasons:
            own, club = season.totals.pitching, season.stints[-1].club
            if own.games:
                league = self._figures.league_totals(club, self._phase).pitching
                line = StatLine(own, league, season.totals.pitching_wpa)
                enough = qualifies_for_era_title(own.outs, self._games[club])
                rows.append(self._row(season, self._values(headings, line, season), enough))
        columns = [*text_columns("Pitcher", "Team"), *stat_lines.columns(headings)]
        return Table("Pitching", columns, rows, self._note)

    def fielding(self) -> Table:
        rows = []
        for season in self._seasons:
            games = self._games[season.stints[-1].club]
            for position, line in self._figures.fielding(season.stints, self._phase).items():
                if position in DEFENSE:
                    enough = qualifies_for_fielding_title(position, line, games)
                    cells = POSITION_LABELS[position], *fielding_values(line)
                    rows.append(self._row(season, cells, enough))
        columns = (*text_columns("Fielder", "Team", "Pos"), *FIELDING_COLUMNS)
        return Table("Fielding", columns, rows, stat_lines.ABOUT_FIELDING)

    def _values(
        self, headings: Sequence[str], line: StatLine, season: PlayerTotals
    ) -> Sequence[object]:
        if not any(heading.endswith("*") for heading in headings):
            return stat_lines.values(headings, line)
        stints = season.stints
        if self._club is None:  # His real season in the league, with any club still to come.
            stints = self._figures.stints(stints[-1], in_league=True)
        return stat_lines.values(headings, line, printed_line(self._figures.real_line(stints)))

    def _row(self, season: PlayerTotals, cells: Sequence[object], qualifies: bool) -> TableRow:
        club, place = season.stints[-1]
        team = self._figures.project.name(club) + ("+" if len(season.stints) > 1 else "")
        links: dict[int, Link] = {0: PlayerLink(club, place), 1: TeamLink(club)}
        return TableRow((season.player.name, team, *cells), club, qualifies, links)


def _real_totals(project: Project, club: int) -> StatLine:
    men = [each.real for each in project.clubs.cards(club).players]
    return StatLine(Stats(**{x: sum(getattr(man, x) for man in men) for x in _REAL_TOTALS}))


def _with_totals(table: Table, line: StatLine, real: StatLine) -> Table:
    totals = TableRow(("Team", *stat_lines.values(table.headings[1:], line, real)))
    return table._replace(rows=[*table.rows, totals]) if table.rows else table


def _without_team(table: Table) -> Table:
    rows = [
        TableRow((row.values[0], *row.values[2:]), None, row.qualifies, {0: row.links[0]})
        for row in table.rows
    ]
    return table._replace(columns=(table.columns[0], *table.columns[2:]), rows=rows)


def _leaders(table: Table, heading: str, title: str, places: int) -> Table:
    place = table.headings.index(heading)
    column = table.columns[place]
    rows = [
        row._replace(values=(*row.values[:2], value))
        for row in table.sorted_by(heading).rows[:places]
        if (value := row.values[place]) is not None
        and (row.qualifies if column.is_rate else value > 0)
    ]
    note = _COMBINED if any(row.values[1].endswith("+") for row in rows) else ""
    return Table(title, (*table.columns[:2], column), rows, note)


def _doer(project: Project, feat: Feat) -> Linked | str:
    """The pitchers of a combined no-hitter are reached through its game."""
    players = project.clubs.team(feat.club).players
    places = [place for place, player in enumerate(players) if player.name == feat.who]
    return player_words(project, PlayerKey(feat.club, places[0])) if len(places) == 1 else feat.who


def _rate(count: int, chances: int) -> float | None:
    return count / chances if chances else None
