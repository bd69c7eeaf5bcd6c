"""A league's fielding: its rates of errors, and each player's time and grades by position."""

from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from engine.baseball.field import DEFENSE
from engine.baseball.profile import Glove
from engine.scouting.fielding_grades import Grades, grade_fielders
from engine.scouting.player_report import PlayerReport
from engine.scouting.time_in_field import games_covered, time_in_field
from rosters import bundle
from rosters.records import NEGRO_LEAGUES, Club, Fielding


class LeagueFielding(NamedTuple):
    """A league's rates per batter faced."""

    errors: tuple[float, ...]  # By position.
    passed_balls: float
    double_plays: float


# Counted: from Retrosheet's play-by-play of 1927, for a league that kept no such record.
_ERRORS = (0, 0.0027, 0.0032, 0.0032, 0.0058, 0.0044, 0.0082, 0.0019, 0.0023, 0.0021)
_PASSED_BALLS = 0.0017
_NEGRO_LEAGUE_ERRORS = 1.5  # Counted: as a multiple of those, in the seasons that were recorded.
# Counted: from the Negro Leagues' fielders' credits, three a play. Only they lack teams' totals.
_DOUBLE_PLAYS = 0.015
_FEWEST_ERRORS = 0.01  # Judged: for a fielder in a game. Fewer are zeros that stand for blanks.
_PULL_IN_BATTERS = 100  # Judged: a few games.


def league_fielding(clubs: Mapping[Club, Sequence[PlayerReport]]) -> LeagueFielding:
    faced = {club: fsum(each.pitch.faced for each in reports) for club, reports in clubs.items()}
    lines = {club: kept_lines(reports) for club, reports in clubs.items()}

    def rate(counts: Mapping[Club, float], stand_in: float) -> float:
        """Among the clubs that have any. The stand-in steadies a tiny league."""
        batters = fsum(faced[club] for club, count in counts.items() if count)
        return (fsum(counts.values()) + _PULL_IN_BATTERS * stand_in) / (batters + _PULL_IN_BATTERS)

    def errors(club: Club, position: int) -> float:
        return fsum(line.errors or 0 for line in lines[club] if line.position == position)

    is_negro_league = all(club.league in NEGRO_LEAGUES for club in clubs)
    usual = [rate * (_NEGRO_LEAGUE_ERRORS if is_negro_league else 1) for rate in _ERRORS]

    passed_balls = {club: sum(line.passed_balls or 0 for line in lines[club]) for club in clubs}
    return LeagueFielding(
        (0, *(rate({club: errors(club, at) for club in clubs}, usual[at]) for at in DEFENSE)),
        rate(passed_balls, _PASSED_BALLS),
        rate({club: club.double_plays or 0 for club in clubs}, _DOUBLE_PLAYS),
    )


def kept_lines(reports: Sequence[PlayerReport]) -> list[Fielding]:
    """A club's fielding; or none, if most of it is blank, as in the Negro Leagues of 1925."""
    lines = [line for report in reports for line in report.season.fielding]
    kept = sum(line.games for line in lines if line.errors is not None)
    errors = fsum(line.errors or 0 for line in lines)
    if errors < _FEWEST_ERRORS * kept and reports[0].club.league in NEGRO_LEAGUES:
        return []
    return lines if 2 * kept >= sum(line.games for line in lines) else []


def games_played(staff: Iterable[PlayerReport]) -> int:
    return games_covered(each.season for each in staff)


def rate_fielding(clubs: Mapping[Club, Sequence[PlayerReport]]) -> None:
    """Fill in each player's gloves, and his share of the innings at each position."""
    starts = {}
    for club, reports in clubs.items():
        times = time_in_field(club, [report.season for report in reports])
        for report, own in zip(reports, times, strict=True):
            report.innings_share = {position: time.share for position, time in own.items()}
            starts[report] = {position: round(time.starts, 1) for position, time in own.items()}
    grades = grade_fielders(clubs, bundle.honors())
    for report, started in starts.items():
        for line in report.season.fielding:
            at = line.position
            report.gloves[at] = Glove(
                at, line.games, started[at], *grades.get((report, at), Grades())
            )
