"""A season as it was played: the schedule and starting lineups of imported play-by-play."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from engine.baseball.field import DEFENSE, DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup
from engine.baseball.team import Team
from engine.competition.formats.fixtures import Fixture
from engine.errors import MalformedError, TeamError, TttError
from engine.manager.lineup_edits import with_designated_hitter
from engine.scouting.observed import is_covered, play_by_play
from rosters.play_by_play import Starters
from rosters.records import Club

_LINEUP = re.compile(r"([0-9]+) ([0-9]{1,3}) ([0-9]{1,4})((?: [0-9]{1,4}:[0-9]{1,2}){9})")
_POSITIONS = ({*DEFENSE}, {*DEFENSE, DESIGNATED_HITTER} - {PITCHER})
# Judged: however early or late a man moved, each club has him for a little of the season.
_EARLIEST_MOVE, _LATEST_MOVE = 0.001, 0.999


class AsPlayed(StrEnum):
    SCHEDULE = "schedule"
    LINEUPS = "lineups"  # And the schedule.


class RealLineup(NamedTuple):
    """A real starting lineup, by places on the team. Each batter comes with his position."""

    pitcher: int
    order: tuple[tuple[int, int], ...]

    def fits(self, team: Team) -> bool:
        """Whether the team has every man named, as it does unless its file was edited."""
        return max(self.pitcher, *(place for place, _ in self.order)) < len(team.players)

    def lineup(self, team: Team, hitter: bool) -> Lineup:
        order = [(team.players[place], position) for place, position in self.order]
        return with_designated_hitter(Lineup.of(team, order, team.players[self.pitcher]), hitter)


RealLineups = Mapping[tuple[str, int], RealLineup]  # By fixture's key, and club.


class RealSeason:
    """The games that some clubs of one year played among themselves. A tie is played again."""

    def __init__(self, clubs: Sequence[Club]) -> None:
        year = clubs[0].year
        advice = f"Import all of {year}'s event files with `ttt import retrosheet PATH`."
        if (season := play_by_play(year)) is None:
            raise TeamError(f"{year} can be had as played only from its play-by-play. {advice}")
        for club in clubs:
            if club.year != year or not is_covered(club, season):
                count = season.games_played[club.retro_code] if club.year == year else 0
                raise TeamError(
                    f"The play-by-play has {count} of the {club.games} games of the {club.title}. "
                    f"{advice} Or choose a league that it covers."
                )
        self._season = season
        number = {club.retro_code: number for number, club in enumerate(clubs)}
        self._games = [x for x in season.games if x.away.club in number and x.home.club in number]
        if not self._games:
            raise TeamError(f"The {clubs[0].title} played none of the other teams.")
        self.opening_day = self._games[0].day
        self.schedule = [
            Fixture(str(key), day, number[x.away.club], number[x.home.club], f"Week {day // 7 + 1}")
            for key, x in enumerate(self._games, 1)
            for day in [self._day(x.day)]
        ]

    def real_lineups(self, teams: Sequence[Team]) -> RealLineups:
        """The real lineups, except any that name a man whom the statistics lack for that club."""
        places = [{x.retro_id: place for place, x in enumerate(team.players)} for team in teams]
        return {
            (fixture.key, club): nine
            for fixture, game in zip(self.schedule, self._games, strict=True)
            for club, starters in zip(fixture.clubs, (game.away, game.home), strict=True)
            if (nine := _real_lineup(starters, places[club]))
        }

    def date_trades(self, teams: Sequence[Team]) -> None:
        """Have each traded man change clubs on the day of his first game with the new one."""
        days = self.schedule[-1].day + 1
        arrivals = defaultdict(list)
        for code, tallies in self._season.tallies.items():
            for retro_id, tally in tallies.items():
                arrivals[retro_id].append((self._day(tally.joined), code))
        for team in teams:
            for player in team.players:
                stints = sorted(arrivals[player.retro_id])
                moves = (round((day - 0.5) / days, 4) for day, _ in stints[1:])
                ends = [0.0, *(min(_LATEST_MOVE, max(_EARLIEST_MOVE, each)) for each in moves), 1.0]
                for (_, code), (joined, left) in zip(stints, pairwise(ends), strict=False):
                    if code == team.retro_code and joined < left:
                        player.usage = replace(player.usage, joined=joined, left=left)

    def _day(self, day: date) -> int:
        return (day - self.opening_day).days


def is_available(clubs: Sequence[Club]) -> bool:
    """Whether these clubs can have their season as it was played."""
    try:
        RealSeason(clubs)
    except TttError:
        return False
    return True


def write_real_lineups(real_lineups: RealLineups) -> str:
    """A line for each: the game, the club, its pitcher, and each batter with his position."""
    return "".join(
        f"{key} {club} {nine.pitcher} {' '.join(f'{man}:{at}' for man, at in nine.order)}\n"
        for (key, club), nine in real_lineups.items()
    )


def read_real_lineups(text: str) -> RealLineups:
    real_lineups = {}
    for number, line in enumerate(filter(str.strip, text.splitlines()), 1):
        found = _LINEUP.fullmatch(line.strip())
        spots = (spot.split(":") for spot in (found[4].split() if found else ()))
        order = tuple((int(man), int(position)) for man, position in spots)
        if not (found and len(dict(order)) == 9 and set(dict(order).values()) in _POSITIONS):
            raise MalformedError(f"Line {number} of its lineups cannot be read.")
        real_lineups[found[1], int(found[2])] = RealLineup(int(found[3]), order)
    return real_lineups


def _real_lineup(starters: Starters, places: Mapping[str, int]) -> RealLineup | None:
    try:
        return RealLineup(
            places[starters.pitcher], tuple((places[x], at) for x, at in starters.order)
        )
    except KeyError:
        return None
