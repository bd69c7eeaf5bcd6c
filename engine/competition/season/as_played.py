"""A season as it was played: the schedule and starting lineups of a downloaded or imported year."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.baseball.lineup import Lineup, is_whole_order
from engine.baseball.team import Team
from engine.competition.formats.fixtures import DatedGame, Fixture
from engine.errors import MalformedError, TeamError, TttError
from engine.manager.lineup_edits import with_designated_hitter
from engine.scouting.observed import is_nearly_all
from engine.scouting.stored_seasons import regular_games
from rosters.real_games import ListedSide
from rosters.records import Club

_LINEUP = re.compile(r"([0-9]+) ([0-9]{1,3}) ([0-9]{1,4})((?: [0-9]{1,4}:[0-9]{1,2}){0,9})")


class AsPlayed(StrEnum):
    SCHEDULE = "schedule"
    LINEUPS = "lineups"  # And the schedule.


class RealLineup(NamedTuple):
    """A real starting lineup, by places on the team. Each batter comes with his position."""

    pitcher: int
    order: tuple[tuple[int, int], ...]  # Empty if only the pitcher is known.

    @property
    def places(self) -> list[int]:
        return [self.pitcher, *(place for place, _ in self.order)]

    def fits(self, team: Team) -> bool:
        """Whether the team has every man named, as it does unless its file was edited."""
        return max(self.places) < len(team.players)

    def lineup(self, team: Team, hitter: bool) -> Lineup:
        order = [(team.players[place], position) for place, position in self.order]
        return with_designated_hitter(Lineup.of(team, order, team.players[self.pitcher]), hitter)


RealLineups = Mapping[tuple[str, int], RealLineup]  # By fixture's key, and club.


class RealSchedule:
    """The games that some clubs of one year played among themselves. A tie is played again.

    A league is `covered` if nearly all the games of each of its clubs are stored.
    """

    def __init__(self, clubs: Sequence[Club]) -> None:
        year = clubs[0].year
        advice = (
            f"Get it with `ttt download {year}`, or import its game log or all of its event files "
            "with `ttt import retrosheet PATH`."
        )
        if not (games := regular_games(year)):
            raise TeamError(f"The real schedule of {year} is not stored. {advice}")
        counts = Counter(side.club for game in games for side in game.sides)
        lacking = [x for x in clubs if x.year != year or not is_nearly_all(counts[x.retro_code], x)]
        left_out = {club.league for club in lacking}
        self.covered = [number for number, club in enumerate(clubs) if club.league not in left_out]
        if not self.covered:
            club = lacking[0]
            raise TeamError(
                f"What is stored of {year} has {counts[club.retro_code]} of the {club.games} games "
                f"of the {club.title}. {advice} Or choose a league that it covers."
            )
        number = {clubs[each].retro_code: each for each in self.covered}
        self._games = [x for x in games if x.away.club in number and x.home.club in number]
        if not self._games:
            raise TeamError(f"The {clubs[0].title} played none of the other teams.")
        self.games = [
            DatedGame(x.day, number[x.away.club], number[x.home.club]) for x in self._games
        ]

    def real_lineups(self, teams: Sequence[Team], schedule: Sequence[Fixture]) -> RealLineups:
        """For a schedule that has these games in their order, perhaps among other leagues'."""
        places = [
            {each.retro_id: place for place, each in enumerate(team.players) if each.retro_id}
            for team in teams
        ]
        fixtures = [fixture for fixture in schedule if fixture.home in self.covered]
        return {
            (fixture.key, club): lineup
            for fixture, game in zip(fixtures, self._games, strict=True)
            for club, side in zip(fixture.clubs, game.sides, strict=True)
            if (lineup := _real_lineup(side, places[club]))
        }


def stored_leagues(clubs: Sequence[Club]) -> list[str]:
    """Those of their leagues whose season can be had as it was played."""
    try:
        covered = RealSchedule(clubs).covered
    except TttError:
        return []
    return list(dict.fromkeys(clubs[club].league for club in covered))


def is_available(clubs: Sequence[Club]) -> bool:
    return bool(stored_leagues(clubs))


def write_real_lineups(real_lineups: RealLineups) -> str:
    """A line for each: the game, the club, its pitcher, and each batter with his position."""
    return "".join(
        f"{key} {club} {nine.pitcher}{''.join(f' {man}:{at}' for man, at in nine.order)}\n"
        for (key, club), nine in real_lineups.items()
    )


def read_real_lineups(text: str) -> RealLineups:
    real_lineups = {}
    for number, line in enumerate(filter(str.strip, text.splitlines()), 1):
        found = _LINEUP.fullmatch(line.strip())
        spots = (spot.split(":") for spot in (found[4].split() if found else ()))
        order = tuple((int(man), int(position)) for man, position in spots)
        if not found or (order and not is_whole_order(order)):
            raise MalformedError(f"Line {number} of its lineups cannot be read.")
        real_lineups[found[1], int(found[2])] = RealLineup(int(found[3]), order)
    return real_lineups


def _real_lineup(side: ListedSide, places: Mapping[str, int]) -> RealLineup | None:
    """Only the pitcher, if the order is unknown or names a man whom the statistics lack."""
    if side.pitcher not in places:
        return None
    order = tuple((places[man], at) for man, at in side.order if man in places)
    return RealLineup(places[side.pitcher], order if is_whole_order(order) else ())
