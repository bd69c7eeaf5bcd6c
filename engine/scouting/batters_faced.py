"""Counts again the batters that early pitchers faced, from their outs and the men who reached base.

Before 1920 the recorded figure runs short by up to 5%, and by more for some teams than for others.
Rated on it, a staff would give up more or fewer hits an inning than it really did.
"""

from collections.abc import Mapping, Sequence
from math import fsum

from engine.scouting.custom_club import CustomClub
from engine.scouting.estimates import BATTERS_FACED, PitchLine, ratio
from engine.scouting.lost_runners import REACHED_PER_ERROR, SECOND_OUTS_PER_DOUBLE_PLAY
from engine.scouting.player_report import PlayerReport
from rosters.records import Club

FIRST_SOUND_YEAR = 1920


def recount_batters_faced(clubs: Mapping[Club, Sequence[PlayerReport]]) -> None:
    """For one league, whose pitchers then face as many batters as came to the plate.

    A team from a roster file keeps its own figures.
    """
    members = {club: reports for club, reports in clubs.items() if not club.is_guest}
    real = [report for reports in members.values() for report in reports]
    usual = ratio(fsum(map(_batters_beyond_outs, members)), _outs(real))
    per_out = {
        club: 1 + ratio(_batters_beyond_outs(club), _outs(reports)) if club.errors else 1 + usual
        for club, reports in clubs.items()
    }
    # Every other runner who was put out has been counted twice, as a runner and as an out.
    counted = fsum(per_out[x.club] * x.pitch.outs + _reached(x.pitch) for x in real)
    twice = counted - fsum(each.bat.plate_appearances for each in real)
    lost = ratio(twice, fsum(_reached(each.pitch) for each in real))
    for club, reports in clubs.items():
        for report in () if isinstance(club, CustomClub) else reports:
            if (line := report.pitch).outs:
                _set_faced(report, per_out[club] * line.outs + (1 - lost) * _reached(line))


def _batters_beyond_outs(club: Club) -> float:
    """Those who were safe on the team's errors, less the second outs of its double plays."""
    safe = REACHED_PER_ERROR * (club.errors or 0)
    return safe - SECOND_OUTS_PER_DOUBLE_PLAY * (club.double_plays or 0)


def _outs(reports: Sequence[PlayerReport]) -> float:
    return fsum(report.pitch.outs for report in reports)


def _reached(line: PitchLine) -> float:
    return line.hits + line.free_passes + line.intentional_walks


def _set_faced(report: PlayerReport, faced: float) -> None:
    line = report.pitch
    added = max(faced - line.faced, line.hits + line.strikeouts - line.chances)
    report.pitch = report.whole_pitch = line._replace(
        faced=line.faced + added, chances=line.chances + added
    )
    if BATTERS_FACED not in report.estimated:
        report.estimated.append(BATTERS_FACED)
