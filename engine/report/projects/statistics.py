"""A project's clubs and players beside their real seasons."""

from collections import Counter
from collections.abc import Sequence

from engine.baseball.field import DEFENSE, POSITION_LABELS
from engine.baseball.stats import (
    Stats,
    qualifies_for_batting_title,
    qualifies_for_era_title,
    qualifies_for_fielding_title,
    write_average,
)
from engine.competition.formats.standings import WonLost
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, PlayerTotals, Statistics
from engine.report import stat_lines
from engine.report.links import Link, PlayerLink, TeamLink
from engine.report.pages import linked_row
from engine.report.projects.links import team_words
from engine.report.real_lines import card_line
from engine.report.stat_lines import FIELDING_COLUMNS, StatLine, fielding_values
from engine.report.tables import Column, Table, TableRow, text_columns

_REAL = "* in the real season."
ABOUT_COMBINED = "A + after a team adds a man's other teams in its league."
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
_REAL_TOTALS = ("at_bats", "hits", "homers", "steals", "outs", "earned_runs", "wins")


def batting_table(project: Project, phase: Phase, club: int | None = None) -> Table:
    """A man's clubs within a league are combined, unless one club is asked for."""
    return PlayerTables(Statistics(project), phase, club).batting(_BATTING).sorted_by("AVG")


def pitching_table(project: Project, phase: Phase, club: int | None = None) -> Table:
    return PlayerTables(Statistics(project), phase, club).pitching(_PITCHING).sorted_by("ERA")


def fielding_table(project: Project, phase: Phase, club: int | None = None) -> Table:
    """A row for each man at each position."""
    return PlayerTables(Statistics(project), phase, club).fielding().sorted_by("Inn")


def team_player_tables(figures: Statistics, phase: Phase, club: int) -> list[Table]:
    """One club's batting, pitching and fielding, with the chief columns and the busiest first."""
    make = PlayerTables(figures, phase, club)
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
        record = WonLost.of(results, club)
        cells = (
            *(team_words(project, club), record.wins, record.losses),
            *(record.percentage, entry.real_percentage),
            *stat_lines.values(batting, bat, real),
            *stat_lines.values(("ERA", "ERA*"), arm, real),
            *stat_lines.values(("HR", "HR*"), bat, real),
            *(record.runs, record.runs_allowed),
            *stat_lines.values(("SB", "SB*", "E"), bat, real),
            figures.double_plays(club, phase),
            *(entry.real if any(entry.real) else (None, None)),
            *stat_lines.values(("OPS", "OPS+"), bat),
            *stat_lines.values(("WHIP", "ERA+"), arm),
        )
        rows.append(linked_row(cells, club))
    return Table("Teams", columns, rows, _REAL).sorted_by("W")


def about_fielding(project: Project) -> str:
    note = "RF is putouts and assists for each nine innings."
    if project.config.options.get("batted_balls") == "counted":
        return note
    return (
        f"{note} The dice game's own charts say who fields each ball, so the positions do not "
        "share these as in life. In Top of the Tenth, the ruleset True to life shares them so."
    )


class PlayerTables:
    """A row for everyone who has played; or given a club, for its own men."""

    def __init__(self, figures: Statistics, phase: Phase, club: int | None) -> None:
        self._figures, self._phase, self._club = figures, phase, club
        self._seasons = list(figures.seasons(phase, club))
        scored = (each for each in figures.results(phase) if each.has_log)
        self._games = Counter(club for each in scored for club in each.fixture.clubs)
        # The rows that add up a man's clubs.
        self.combined = {PlayerLink(*x.stints[-1]) for x in self._seasons if len(x.stints) > 1}
        self._note = f"{_REAL} {ABOUT_COMBINED}" if self.combined else _REAL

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
                    enough = qualifies_for_fielding_title(position, line.games, line.outs, games)
                    cells = POSITION_LABELS[position], *fielding_values(line)
                    rows.append(self._row(season, cells, enough))
        columns = (*text_columns("Fielder", "Team", "Pos"), *FIELDING_COLUMNS)
        return Table("Fielding", columns, rows, about_fielding(self._figures.project))

    def _values(
        self, headings: Sequence[str], line: StatLine, season: PlayerTotals
    ) -> Sequence[object]:
        if not any(heading.endswith("*") for heading in headings):
            return stat_lines.values(headings, line)
        stints = season.stints
        if self._club is None:  # His real season in the league, with any club still to come.
            stints = self._figures.stints(stints[-1], in_league=True)
        return stat_lines.values(headings, line, card_line(self._figures.real_line(stints)))

    def _row(self, season: PlayerTotals, cells: Sequence[object], qualifies: bool) -> TableRow:
        club, place = season.stints[-1]
        team = self._figures.project.name(club) + ("+" if len(season.stints) > 1 else "")
        links: dict[int, Link] = {0: PlayerLink(club, place), 1: TeamLink(club)}
        return TableRow((season.player.name, team, *cells), club, qualifies, links)


def _real_totals(project: Project, club: int) -> StatLine:
    men = [each.real for each in project.clubs.cards(club).players]
    # Whole numbers.
    return StatLine(Stats(**{x: sum(getattr(man, x) for man in men) for x in _REAL_TOTALS}))


def _with_totals(table: Table, line: StatLine, real: StatLine) -> Table:
    totals = TableRow(("Team", *stat_lines.values(table.headings[1:], line, real)))
    return table._replace(rows=[*table.rows, totals]) if table.rows else table


def _without_team(table: Table) -> Table:
    """For one club's page, where marking every row as that club's would say nothing."""
    return table._replace(rows=[row._replace(club=None) for row in table.rows]).without(1)
