"""Who joined a club or left it, and who was hurt."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.competition.config import Format
from engine.competition.formats.fixtures import GameResult
from engine.competition.projects.statistics import Statistics
from engine.competition.projects.stints import PlayerKey


class RosterMove(NamedTuple):
    day: int  # His first with the club, or its first without him.
    who: PlayerKey
    is_arrival: bool
    other_club: int | None  # `None` if that one is not in the competition.
    is_real: bool  # Or else it is the player's own trade.


class Injury(NamedTuple):
    result: GameResult
    who: PlayerKey
    games: int  # The further games that it cost him.


def arrivals_and_departures(figures: Statistics, club: int) -> list[RosterMove]:
    """In order, with the real moves that are still to come."""
    moves = list(_real_moves(figures, club))
    for old, (transfer, new) in figures.trades.items():
        if old.club == club:
            moves.append(RosterMove(transfer.day, old, False, new.club, is_real=False))
        elif new.club == club:
            moves.append(RosterMove(transfer.day, new, True, old.club, is_real=False))
    return sorted(moves, key=lambda move: (move.day, move.is_arrival, move.who))


def injuries(figures: Statistics, club: int) -> list[Injury]:
    return [
        Injury(record.result, PlayerKey(club, place), games)
        for record in figures.records(club=club)
        for place, games in record.side_of(club).injuries.items()
    ]


def hurt_now(figures: Statistics, club: int) -> dict[PlayerKey, int]:
    """The games that each hurt man has still to miss, if he is with the club and it plays on."""
    project = figures.project
    if not project.draw.is_still_playing(club):
        return {}
    members = project.clubs.members(club, project.next_day(club))
    hurt = project.clubs.tracker(club).injured()
    return {figures.key_of(club, man): games for man, games in hurt.items() if man in members}


def _real_moves(figures: Statistics, club: int) -> Iterator[RosterMove]:
    project = figures.project
    if project.config.format is not Format.SEASON:
        return
    traded = {(old, transfer.day) for old, (transfer, _) in figures.trades.items()}
    traded |= {(new, transfer.day) for transfer, new in figures.trades.values()}
    before = set(project.clubs.members(club, 0))
    for day in range(1, project.schedule[-1].day + 1):
        members = set(project.clubs.members(club, day))
        for player in before ^ members:
            who, is_arrival = figures.key_of(club, player), player in members
            if (who, day) not in traded:
                yield RosterMove(day, who, is_arrival, _other_club(figures, who, is_arrival), True)
        before = members


def _other_club(figures: Statistics, who: PlayerKey, is_arrival: bool) -> int | None:
    """The club whose time with him meets this one's. He may have had another in between."""
    own = figures.player(who).usage
    for stint in figures.stints(who):
        other = figures.player(stint).usage
        meets = other.left == own.joined if is_arrival else other.joined == own.left
        if stint != who and meets:
            return stint.club
    return None
