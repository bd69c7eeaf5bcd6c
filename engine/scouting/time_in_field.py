"""How a team's starts and innings at each position were shared among its players."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum

from msgspec import Struct

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.profile import TRIPS_PER_START, is_mainly_pitcher
from engine.scouting.estimates import ratio
from rosters.records import Club, PlayerSeason

OUTS_PER_GAME = 27

# Judged: for records that lack starts or innings.
_STARTS_PER_APPEARANCE = 0.15  # What any game is worth, besides a start in it.
_OUTS_PER_START = 24
_MOST_INNINGS_PER_GAME = 9.5

_FIRST_TWO_WAY_YEAR = 2022


class TimeAtPosition(Struct, frozen=True, gc=False):
    starts: float
    share: float  # Of the team's innings there.


def games_covered(players: Iterable[PlayerSeason]) -> int:
    """The games that a team's statistics cover, which in the Negro Leagues is not its record's."""
    lines = [each.pitching for each in players if each.pitching]
    innings = sum(line.outs for line in lines) / 3
    return max(1, sum(line.starts for line in lines), round(innings / _MOST_INNINGS_PER_GAME))


def time_in_field(club: Club, players: Sequence[PlayerSeason]) -> list[dict[int, TimeAtPosition]]:
    """For each of the players, his time at each position."""
    games = games_covered(players)
    starts = [_starts(player, club.year) for player in players]
    outs = [_outs(player, own) for player, own in zip(players, starts, strict=True)]
    all_starts, all_outs = _totals(starts), _totals(outs)

    def time(position: int, started: float, played: float) -> TimeAtPosition:
        if club.is_decade:  # Its men never had to share their innings.
            return TimeAtPosition(started, played / (OUTS_PER_GAME * games))
        # Every game has one starter at each position, but not always a designated hitter.
        scale = 1 if position == DESIGNATED_HITTER else ratio(games, all_starts[position])
        return TimeAtPosition(started * scale, ratio(played, all_outs[position]))

    return [
        {at: time(at, started[at], played[at]) for at in started}
        for started, played in zip(starts, outs, strict=True)
    ]


def _totals(players: Iterable[dict[int, float]]) -> dict[int, float]:
    totals: dict[int, float] = defaultdict(float)
    for counts in players:
        for position, count in counts.items():
            totals[position] += count
    return totals


def _outs(player: PlayerSeason, starts: dict[int, float]) -> dict[int, float]:
    outs: dict[int, float] = {}
    for line in player.fielding:
        known = line.outs
        if line.position == PITCHER:
            known = player.pitching.outs if player.pitching else 0
        if known is None or (known == 0 and line.errors is None):
            games = starts[line.position] + _STARTS_PER_APPEARANCE * line.games
            outs[line.position] = _OUTS_PER_START * games
        else:
            outs[line.position] = known
    return outs


def _starts(player: PlayerSeason, year: int) -> dict[int, float]:
    """His starts by position. Those that the records do not place are shared by games."""
    pitched = player.pitching.starts if player.pitching else 0
    known: dict[int, float] = {
        line.position: pitched if line.position == PITCHER else line.starts or 0
        for line in player.fielding
        if line.starts is not None or line.position == PITCHER
    }
    unknown = {line.position: line.games for line in player.fielding if line.position not in known}
    if not unknown:
        return known
    line = player.batting
    trips = line.trips + (line.hit_by_pitch or 0) + (line.sacrifices or 0)
    in_all = trips / TRIPS_PER_START if player.starts is None else player.starts
    left = in_all - fsum(known.values())
    # A two-way player's start on the mound may be a start at designated hitter as well.
    if player.pitching and DESIGNATED_HITTER in unknown and year >= _FIRST_TWO_WAY_YEAR:
        left += 0 if is_mainly_pitcher(player.pitching.games, player.fielding) else pitched
    share = min(1.0, ratio(max(0.0, left), fsum(unknown.values())))
    return known | {position: games * share for position, games in unknown.items()}
