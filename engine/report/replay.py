"""A replay's standings, league totals and leaders, each beside the real ones."""

from collections.abc import Callable, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from engine.baseball.stats import (
    qualifies_for_batting_title,
    qualifies_for_era_title,
    write_average,
)
from engine.competition.replay import Replay
from engine.report.columns import grid_text
from engine.report.replay_comparison import ColumnFigures, ComparedRow, Comparison, one_row_each
from rosters.records import DIVISION_NAMES, LEAGUE_NAMES, NEGRO_LEAGUES, Club

_LEADERS = 5


class Measure(NamedTuple):
    title: str
    column: str
    per: str = ""  # The column to divide by, for a rate.
    scale: float = 1
    write: Callable[[float], str] = "{:.0f}".format
    qualifies: Callable[[ColumnFigures, float], bool] = lambda figures, club_games: True

    def of(self, figures: ColumnFigures) -> float | None:
        count, whole = figures[self.column], figures[self.per] if self.per else 1
        return None if count is None or not whole else self.scale * count / whole

    def shown(self, figures: ColumnFigures) -> str:
        value = self.of(figures)
        return "-" if value is None else self.write(value)


def _has_enough_trips(figures: ColumnFigures, club_games: float) -> bool:
    trips = fsum(figures[column] or 0 for column in ("AB", "BB", "HBP", "SH", "SF"))
    return qualifies_for_batting_title(trips, club_games)


def _has_enough_innings(figures: ColumnFigures, club_games: float) -> bool:
    return qualifies_for_era_title(figures["IPouts"] or 0, club_games)


_AVERAGE = Measure("Batting average", "H", "AB", 1, write_average, _has_enough_trips)
_ERA = Measure("Earned run average", "ER", "IPouts", 27, "{:.2f}".format, _has_enough_innings)
_HOMERS, _STEALS = Measure("Home runs", "HR"), Measure("Stolen bases", "SB")
_STRIKEOUTS = Measure("Strikeouts", "SO")
_LEAGUE = (
    Measure("Runs per nine innings", "R", "IPouts", 27, "{:.2f}".format),
    *(_AVERAGE, _ERA, _HOMERS, Measure("Walks", "BB"), _STRIKEOUTS, _STEALS),
    *(Measure("Errors", "E"), Measure("Double plays", "DP"), Measure("Complete games", "CG")),
)
_BATTING = (_AVERAGE, _HOMERS, Measure("Runs batted in", "RBI"), _STEALS)
_PITCHING = (Measure("Wins", "W"), _ERA, _STRIKEOUTS, Measure("Saves", "SV"))


def schedule_note(replay: Replay) -> str:
    """Where the schedule came from."""
    leagues = {club.league for club in replay.clubs}
    real = sorted(leagues.intersection(replay.real_leagues))
    if not real:
        note = "The schedule is generated."
        if not replay.plan.real_if_stored or leagues <= NEGRO_LEAGUES:
            return note
        return f"{note} For the real one: ttt download {replay.plan.year}"
    what = "schedule is"
    if lineups := replay.prepared.real_lineups.values():
        # Early game logs name only the pitchers.
        has_orders = len([each for each in lineups if each.order]) > len(lineups) / 2
        what = "schedule and lineups are" if has_orders else "schedule and starting pitchers are"
    if len(real) == len(leagues):
        return f"The {what} real."
    return f"The {what} real in the {' and '.join(real)}, and otherwise generated."


def replay_text(season: Comparison, clubs: Sequence[Club], times: int) -> str:
    blocks = []
    for league in sorted({club.league for club in clubs}):
        own = {club.code: club for club in clubs if club.league == league}
        teams, batters, pitchers = (
            [row for row in rows if row.team in own]
            for rows in (season.teams, season.batters, season.pitchers)
        )
        games = {row.team: row.replay["G"] or 0 for row in teams}
        mean = f", the mean of {times} replays" if times > 1 else ""
        blocks.append(f"{clubs[0].year} {LEAGUE_NAMES.get(league, league)}{mean}")
        for division in dict.fromkeys([*DIVISION_NAMES, *(club.division for club in own.values())]):
            if rivals := [row for row in teams if own[row.team].division == division]:
                blocks.append(_standings(DIVISION_NAMES.get(division, division), rivals))
        blocks.append(_league_totals(teams))
        batters, pitchers = (one_row_each(rows, clubs[0].year) for rows in (batters, pitchers))
        blocks += [_leaders(measure, batters, games) for measure in _BATTING]
        blocks += [_leaders(measure, pitchers, games) for measure in _PITCHING]
    return "\n\n".join(blocks)


def _standings(title: str, teams: Sequence[ComparedRow]) -> str:
    def share(figures: ColumnFigures) -> float:
        wins, losses = figures["W"] or 0, figures["L"] or 0
        return wins / max(1, wins + losses)

    def record(figures: ColumnFigures) -> list[str]:
        wins, losses, *runs = (f"{figures[key] or 0:.0f}" for key in ("W", "L", "R", "RA"))
        return [wins, losses, write_average(share(figures)), *runs]

    heads = ("W", "L", "Pct", "R", "RA")
    ranked = sorted(teams, key=lambda row: -share(row.replay))
    rows = [(row.name, *record(row.replay), "", *record(row.actual)) for row in ranked]
    return grid_text([(title, *heads, "Real", *heads), *rows])


def _league_totals(teams: Sequence[ComparedRow]) -> str:
    def summed(clubs: Sequence[ColumnFigures]) -> ColumnFigures:
        return {key: fsum(club[key] or 0 for club in clubs) or None for key in clubs[0]}

    replay, actual = summed([row.replay for row in teams]), summed([row.actual for row in teams])
    rows = [(each.title, each.shown(replay), each.shown(actual)) for each in _LEAGUE]
    return grid_text([("League", "Replay", "Real"), *rows])


def _leaders(measure: Measure, rows: Sequence[ComparedRow], games: Mapping[str, float]) -> str:
    """The replay's leaders with their real figures, and then the real leaders."""

    def club_games(row: ComparedRow) -> float:
        return max(games[team] for team in row.team.split("/"))

    def best(figures: Callable[[ComparedRow], ColumnFigures]) -> list[ComparedRow]:
        qualified = [row for row in rows if measure.qualifies(figures(row), club_games(row))]
        known = [row for row in qualified if figures(row)[measure.column] or measure.per]
        sign = 1 if measure is _ERA else -1
        return sorted(known, key=lambda row: sign * (measure.of(figures(row)) or 0))[:_LEADERS]

    real = [(row.name, measure.shown(row.actual)) for row in best(lambda row: row.actual)]
    real += [("", "")] * _LEADERS
    lines = [
        (row.name, row.team, measure.shown(row.replay), measure.shown(row.actual), "", *leader)
        for row, leader in zip(best(lambda row: row.replay), real, strict=False)
    ]
    return grid_text(
        [(measure.title, "", "Replay", "Real", "", "Real leaders", ""), *lines], (0, 1, 5)
    )
