"""How long pitchers really stayed in, as starters and as relievers."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from engine.baseball.profile import Workload, starters_days_off
from engine.scouting.estimates import ratio, within
from engine.scouting.player_report import PlayerReport

# Judged: limits on batters per outing, where the records would give an impossible figure.
_LEAGUE_RELIEF, _RELIEF = (3.5, 18.0), (2.0, 25.0)
_SHORTEST_START, _MOST_OVER_LEAGUE = 3.0, 7
# Judged: how much pitchers vary, in batters a start and as a share of the league's relief outing.
_START_SPREAD, _RELIEF_SPREAD = 3, 0.3
_FINISHED = 0.6  # Judged: of games in relief, in the early years when nobody recorded it.
_UNKNOWN_RUNS = 1.2  # Judged: nine innings of this many times the league's runs are added to his.
_OUTS_IN_A_GAME = 26.9  # Counted: by one side in a replayed game, where none is called or tied.
_STRETCH = (1.0, 1.08)  # Judged: more than this is bad data.


class OutingLengths(NamedTuple):
    """A league's batters per start and per relief outing."""

    start: float
    relief: float
    stretch: float  # A replayed game's outs, for each that a real game had.


def league_stints(reports: Sequence[PlayerReport]) -> OutingLengths:
    """The records give only total batters faced, so part them by least squares."""
    rows = [
        (line.starts, line.games - line.starts, report.pitch.faced)
        for report in reports
        if (line := report.season.pitching)
    ]
    rows += [(1, 0, 32), (0, 1, 10)]  # So that a league without relievers still has an answer.

    def moment(first: int, second: int) -> float:
        return fsum(row[first] * row[second] / max(1, row[0] + row[1]) for row in rows)

    starts, reliefs, both = moment(0, 0), moment(1, 1), moment(0, 1)
    relief = (moment(1, 2) * starts - moment(0, 2) * both) / (starts * reliefs - both * both)
    relief = within(relief, _LEAGUE_RELIEF)
    return OutingLengths((moment(0, 2) - relief * both) / starts, relief, _stretch(reports))


def _stretch(reports: Sequence[PlayerReport]) -> float:
    """Early games were often called for darkness."""
    games = sum(each.season.pitching.starts for each in reports if each.season.pitching)
    outs = fsum(each.pitch.outs for each in reports)
    return within(ratio(_OUTS_IN_A_GAME * games, outs, 1), _STRETCH)


def days_off(staff: Sequence[PlayerReport], games: int) -> int:
    starts = max((x.season.pitching.starts for x in staff if x.season.pitching), default=0)
    return starters_days_off(games, starts)


def workload(
    report: PlayerReport, league: OutingLengths, league_runs: float, days_off: int
) -> Workload | None:
    if (line := report.season.pitching) is None:
        return None
    starts, reliefs = line.starts, max(0, line.games - line.starts)
    # Share his surplus of batters between the two roles by how much pitchers vary in each.
    surplus = report.pitch.faced - starts * league.start - reliefs * league.relief
    in_starts, in_relief = (
        (_START_SPREAD * starts) ** 2,
        (_RELIEF_SPREAD * league.relief * reliefs) ** 2,
    )
    per_start = league.start + ratio(surplus * ratio(in_starts, in_starts + in_relief), starts)
    per_start = within(per_start, (_SHORTEST_START, league.start + _MOST_OVER_LEAGUE))
    per_relief = ratio(report.pitch.faced - starts * per_start, reliefs, league.relief)
    # A game that was cut short took batters only from a starter who was still in it.
    complete_games = min(starts, line.complete_games)
    per_start *= 1 + (league.stretch - 1) * ratio(complete_games, starts)
    whole = report.whole_pitch
    return Workload(
        games=max(1, line.games, starts),
        starts=starts,
        complete_games=complete_games,
        finished=line.finished if line.finished is not None else round(_FINISHED * reliefs),
        saves=line.saves,
        outs=line.outs,
        batters_per_start=round(per_start, 1),
        batters_per_relief=round(within(per_relief, _RELIEF), 1),
        runs_per_nine=round(27 * (whole.runs + _UNKNOWN_RUNS * league_runs) / (whole.outs + 27), 2),
        days_off=days_off,
    )
