"""Estimates how often each club was caught stealing, where nobody recorded it, from its outs.

A club's innings hold more outs than its batters made. The rest are runners who were lost, less the
men who were safe on errors.
"""

from collections.abc import Mapping, Sequence
from math import fsum

from engine.scouting.estimates import CAUGHT_STEALING, BatLine, PitchLine, ratio, total
from engine.scouting.fielding import LeagueFielding
from engine.scouting.player_report import PlayerReport
from rosters.records import NEGRO_LEAGUES, Club

# Counted: from Retrosheet's play-by-play.
REACHED_PER_ERROR = 0.62  # Batters who were safe on one.
SECOND_OUTS_PER_DOUBLE_PLAY = 0.9  # The rest were caught stealing.
# Counted: in 1914, for each batter. Runners who were picked off or thrown out on a hit; and errors.
_OTHER_RUNNERS_LOST, _DEADBALL_ERRORS = 0.016, 0.044

# Judged: a winner bats one inning fewer than it pitches in half of its wins.
_OUTS_SAVED_BY_A_WIN = 1.5
# Judged: the outs may move the first estimate only within these multiples of it.
_LEAGUE_LIMITS, _CLUB_LIMITS = (0.3, 1.0), (0.4, 1.8)
_FEWEST_GAMES = 50  # In fewer, the count is mostly luck.


def estimate_caught_stealing(
    clubs: Mapping[Club, Sequence[PlayerReport]], fielding: LeagueFielding
) -> None:
    """Rescale the estimated figures of one league's batters. Recorded ones are left alone."""
    bat = {club: total(BatLine, (x.bat for x in reports)) for club, reports in clubs.items()}
    outs = {club: total(PitchLine, (x.pitch for x in own)).outs for club, own in clubs.items()}
    league = total(BatLine, bat.values())
    for_league = _league_factor(league, fsum(outs.values()), fielding)

    # Early Negro League box scores are missing for one side or the other.
    whole = [x for x in clubs if x.games >= _FEWEST_GAMES and x.league not in NEGRO_LEAGUES]
    unexplained = {
        club: outs[club]
        - _OUTS_SAVED_BY_A_WIN * (club.wins - club.losses)
        - _outs_by_batters(bat[club], fielding, league)
        - for_league * bat[club].caught_stealing
        for club in whole
    }
    on_first = fsum(bat[club].times_on_first for club in whole)
    usual = ratio(fsum(unexplained.values()), on_first)
    for club, reports in clubs.items():
        factor = for_league
        if club in unexplained:
            more = unexplained[club] - usual * bat[club].times_on_first
            factor *= within(1 + ratio(more, for_league * bat[club].caught_stealing), _CLUB_LIMITS)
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


def within(figure: float, limits: tuple[float, float]) -> float:
    return min(limits[1], max(limits[0], figure))


def _league_factor(league: BatLine, outs: float, fielding: LeagueFielding) -> float:
    """Before 1898 an extra base was a steal too, so the usual rate of failure overcounts."""
    errors = fsum(fielding.errors)
    if errors < _DEADBALL_ERRORS:
        return 1.0
    lost = REACHED_PER_ERROR * errors - spare_outs(league, outs, fielding)
    more = (lost - _OTHER_RUNNERS_LOST) * league.plate_appearances
    return within(1 + ratio(more, league.caught_stealing), _LEAGUE_LIMITS)


def _outs_by_batters(bat: BatLine, fielding: LeagueFielding, league: BatLine) -> float:
    """Those that its batters were charged with, less its share of the league's errors."""
    reached = REACHED_PER_ERROR * fsum(fielding.errors) * league.plate_appearances
    in_play = bat.chances - bat.hits - bat.strikeouts
    share = ratio(in_play, league.chances - league.hits - league.strikeouts)
    return bat.chances - bat.hits + bat.bunts - share * reached
