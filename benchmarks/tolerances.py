"""How far a replay is from the real season, figure by figure, against what is allowed."""

from collections.abc import Callable, Iterable, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from engine.report.replay_comparison import ColumnFigures, ComparedRow, Comparison

FULL_SEASON = 154
FIGURES = (
    "runs", "average", "HR", "BB", "SO", "SB", "E", "DP", "CG",
    "batter average", "at-bats", "ERA", "innings",
)  # fmt: skip
_WHOLE_RECORD = 0.9  # A real total is compared only if it covers this share of the season.


class Miss(NamedTuple):
    """A difference and its tolerance, as a share of the real figure if `relative`."""

    off: float
    allowed: float
    relative: bool = True

    @property
    def passes(self) -> bool:
        return abs(self.off) <= self.allowed


def misses(season: Comparison) -> dict[str, Miss]:
    """Each of the `FIGURES` that the real season recorded."""
    teams = season.teams

    def total(column: str, share: float, at_least: Callable[[float], float] = lambda _: 0) -> Miss:
        ours, theirs = league_total(teams, column)
        theirs = max(1, theirs)
        return Miss(ours / theirs - 1, max(share, at_least(theirs) / theirs))

    # A short season has lower minimums, and more luck in each player's figures.
    length = min(1.0, league_total(teams, "G")[1] / len(teams) / FULL_SEASON)
    length = length if length < 0.95 else 1.0
    luck = 1 / sqrt(length)
    batters = [row for row in season.batters if _figure(row.actual, "AB") >= 400 * length]
    pitchers = [row for row in season.pitchers if _figure(row.actual, "IPouts") >= 450 * length]
    runs, average = league_rate(teams, "R", "IPouts"), league_rate(teams, "H", "AB")
    found = {
        "runs": Miss(runs[0] / runs[1] - 1, 0.03),
        "average": Miss(average[0] - average[1], 0.003, False),
        **{column: total(column, 0.04, sqrt) for column in ("HR", "BB", "SO")},
        **{column: total(column, 0.1) for column in ("SB", "E", "DP")},
        "CG": total("CG", 0.2, lambda _: 15),
        "batter average": Miss(_rate_error(batters, "H", "AB"), 0.009 * luck, False),
        "at-bats": Miss(_share_error(batters, "AB"), 0.08 * luck),
        "ERA": Miss(27 * _rate_error(pitchers, "ER", "IPouts"), 0.55 * luck, False),
        "innings": Miss(_share_error(pitchers, "IPouts"), 0.1 * luck),
    }
    return {name: miss for name, miss in found.items() if _is_recorded(teams, name)}


def _is_recorded(teams: Sequence[ComparedRow], column: str) -> bool:
    """Some leagues have a figure for only a few teams or players, or zeros in place of blanks."""
    if column not in ("SO", "SB", "E", "DP"):
        return True
    if column == "SO":
        return league_total(teams, "SO")[1] > _WHOLE_RECORD * league_total(teams, "SOA")[1]
    games = sum(_figure(row.actual, "G") for row in teams if row.actual[column])
    return games > _WHOLE_RECORD * league_total(teams, "G")[1]


def league_total(teams: Sequence[ComparedRow], column: str) -> tuple[float, float]:
    """The replay's, and then the real one."""
    return (
        sum(_figure(row.replay, column) for row in teams),
        sum(_figure(row.actual, column) for row in teams),
    )


def league_rate(teams: Sequence[ComparedRow], part: str, whole: str) -> tuple[float, float]:
    (ours, theirs), (our_whole, their_whole) = league_total(teams, part), league_total(teams, whole)
    return ours / our_whole, theirs / their_whole


def root_mean_square(errors: Iterable[float]) -> float:
    squares = [error * error for error in errors]
    return sqrt(fsum(squares) / max(1, len(squares)))


def wins_error(teams: Sequence[ComparedRow]) -> float:
    """Per 162 games, leaving real ties out."""

    def wins(figures: ColumnFigures) -> float:
        return 162 * _figure(figures, "W") / (_figure(figures, "W") + _figure(figures, "L"))

    return root_mean_square(wins(row.replay) - wins(row.actual) for row in teams)


def _rate_error(rows: Sequence[ComparedRow], part: str, whole: str) -> float:
    def rate(figures: ColumnFigures) -> float:
        return _figure(figures, part) / max(1, _figure(figures, whole))

    return root_mean_square(rate(row.replay) - rate(row.actual) for row in rows)


def _share_error(rows: Sequence[ComparedRow], column: str) -> float:
    return root_mean_square(
        _figure(row.replay, column) / _figure(row.actual, column) - 1 for row in rows
    )


def _figure(figures: ColumnFigures, column: str) -> float:
    return figures[column] or 0
