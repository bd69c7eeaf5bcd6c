"""How a club's games are divided among its opponents: by division, and as each real year did it."""

from collections.abc import Sequence
from math import fsum

from engine.competition.config import ClubEntry
from engine.scouting.league_season import interleague_share
from rosters.records import DIVISION_NAMES, MAJOR_LEAGUES

Shares = list[dict[int, float]]  # For each club, the share of its games against each other club.

_IN_DIVISION = 2  # A club meets a rival this many times as often as the rest of its league.
_FULL_SEASON, _USUAL_DIVISION = 162, 5  # Games, and clubs.
# From each year on, how often two clubs of one division met in a full season.
_RIVAL_GAMES = {
    "AL": ((2023, 13), (2013, 19), (2007, 18), (2001, 19), (1997, 12), (1979, 13), (1977, 15),
           (1969, 18)),
    "NL": ((2023, 13), (2013, 19), (2007, 18), (2001, 19), (1997, 12), (1993, 13), (1969, 18)),
}  # fmt: skip
_REGIONAL_YEAR = 2020  # Each club met only its own division, and the other league's beside it.
_ROTATION_BEGINS, _EVERYONE_MEETS = 2002, 2023
# How many divisions further west an American League club found its opponents, in the years that
# broke the cycle of three.
_SHIFTS = {2002: 2, 2003: 1, 2020: 0, 2022: 1}
_EAST_TO_WEST = tuple(DIVISION_NAMES.values())


def by_division(entries: Sequence[ClubEntry], games: Sequence[int]) -> Shares:
    """Each club stays in its league, and meets its own division most often."""
    return [
        _as_shares(
            {
                other: games[other] * (_IN_DIVISION if entry.division == own.division else 1)
                for other, entry in enumerate(entries)
                if entry.league == own.league and other != club
            }
        )
        for club, own in enumerate(entries)
    ]


def as_in_year(entries: Sequence[ClubEntry], games: Sequence[int], year: int) -> Shares:
    """The real balance of division, league and interleague games, among those entered."""
    shares = by_division(entries, games)
    for club, own in enumerate(entries):
        if own.division and own.league in _RIVAL_GAMES:
            shares[club] = _as_shares(_real_meetings(club, entries, year))
    return shares


def _real_meetings(club: int, entries: Sequence[ClubEntry], year: int) -> dict[int, float]:
    own = entries[club]
    league = [n for n, entry in enumerate(entries) if entry.league == own.league and n != club]
    rivals = [other for other in league if entries[other].division == own.division]
    across = [other for other, entry in enumerate(entries) if _meet_across(own, entry, year)]
    interleague = _FULL_SEASON * interleague_share(year)
    # Both clubs must count on the same games, though their divisions may differ in size.
    divisions_met = len(_EAST_TO_WEST) if year >= _EVERYONE_MEETS else 1
    meetings = dict.fromkeys(across, interleague / (divisions_met * _USUAL_DIVISION))
    if year == _REGIONAL_YEAR:
        return meetings | dict.fromkeys(rivals, (_FULL_SEASON - interleague) / len(rivals))
    with_rival = next(count for first, count in _RIVAL_GAMES[own.league] if year >= first)
    rest = [other for other in league if other not in rivals]
    left = _FULL_SEASON - with_rival * len(rivals) - fsum(meetings.values())
    return meetings | dict.fromkeys(rivals, with_rival) | {each: left / len(rest) for each in rest}


def _meet_across(one: ClubEntry, other: ClubEntry, year: int) -> bool:
    if {one.league, other.league} != MAJOR_LEAGUES or not interleague_share(year):
        return False
    if year >= _EVERYONE_MEETS:
        return True
    american, national = (one, other) if one.league == "AL" else (other, one)
    shift = _SHIFTS.get(year, 2 - year % 3) if year >= _ROTATION_BEGINS else 0
    gap = _EAST_TO_WEST.index(national.division) - _EAST_TO_WEST.index(american.division)
    return gap % len(_EAST_TO_WEST) == shift


def _as_shares(weights: dict[int, float]) -> dict[int, float]:
    total = fsum(weights.values())
    return {other: weight / total for other, weight in weights.items()}
