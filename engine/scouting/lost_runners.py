"""Estimates how often a league was caught stealing, where nobody recorded it, from its outs.

Its innings hold more outs than its batters made. The rest are runners who were lost, less the men
who were safe on errors. One team's outs are too few to tell its own rate from the league's.
"""

from collections.abc import Sequence
from math import fsum

from engine.scouting.estimates import CAUGHT_STEALING, BatLine, PitchLine, ratio, total, within
from engine.scouting.fielding import LeagueFielding
from engine.scouting.player_report import PlayerReport
from rosters.records import NEGRO_LEAGUES

# Counted: from Retrosheet's play-by-play.
REACHED_PER_ERROR = 0.62  # Batters who were safe on one.
SECOND_OUTS_PER_DOUBLE_PLAY = 0.9  # The rest were caught stealing.
# Counted: in 1914, for each batter. Runners who were picked off or thrown out on a hit; and errors.
_OTHER_RUNNERS_LOST, ERRORS_OF_1914 = 0.016, 0.044

# Judged: the outs may move the first estimate only within these multiples of it.
_LIMITS = (0.3, 1.0)


def estimate_caught_stealing(reports: Sequence[PlayerReport], fielding: LeagueFielding) -> None:
    """Rescale the estimated figures of one league's batters. Recorded ones are left alone."""
    bat = total(BatLine, (report.bat for report in reports))
    outs = total(PitchLine, (report.pitch for report in reports)).outs
    # The usual rate of failure was counted in the later major leagues, and serves only for them.
    is_negro_league = all(report.club.league in NEGRO_LEAGUES for report in reports)
    goes_by_outs = is_negro_league or fsum(fielding.errors) >= ERRORS_OF_1914
    factor = _league_factor(bat, outs, fielding) if goes_by_outs else 1.0
    for report in reports:
        if CAUGHT_STEALING in report.estimated:
            report.bat = report.whole_bat = report.bat._replace(
                caught_stealing=factor * report.bat.caught_stealing
            )


def spare_outs(bat: BatLine, outs: float, fielding: LeagueFielding) -> float:
    """By how much, for each batter, a league's records account for more outs than were made.

    That is the men who reached on errors, less the runners who were picked off or thrown out.
    """
    charged = bat.chances - bat.hits + bat.bunts + bat.caught_stealing
    spare = ratio(charged - outs, bat.plate_appearances)
    return spare + SECOND_OUTS_PER_DOUBLE_PLAY * fielding.double_plays


def runners_lost(bat: BatLine, outs: float, fielding: LeagueFielding) -> float:
    """Those picked off or thrown out, for each batter, if errors put their usual share on base."""
    return REACHED_PER_ERROR * fsum(fielding.errors) - spare_outs(bat, outs, fielding)


def _league_factor(league: BatLine, outs: float, fielding: LeagueFielding) -> float:
    """Before 1898 an extra base was a steal too, so the usual rate of failure overcounts."""
    more = (runners_lost(league, outs, fielding) - _OTHER_RUNNERS_LOST) * league.plate_appearances
    return within(1 + ratio(more, league.caught_stealing), _LIMITS)
