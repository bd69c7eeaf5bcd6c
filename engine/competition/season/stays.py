"""When each man joined and left his club, as a downloaded season shows it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from msgspec.structs import replace

from engine.baseball.team import Team
from engine.scouting.days_played import Member, days_played
from engine.scouting.league_season import parts_of_season
from engine.scouting.stored_seasons import regular_games
from rosters import bundle

PartOfSeason = Callable[[date], float]  # How much of the season has gone by before a day.

# Judged: a game log names only starters, so it dates a man only if he started most of his games.
_MOST_GAMES = 0.8
# A man is on the bench for a while before his first game, and after his last.
_UNUSED, _UNUSED_AT_EITHER_END = timedelta(days=2), timedelta(days=14)
_NEXT_DAY = timedelta(days=1)
_SHORTEST_STAY = 0.001  # Judged: however early or late he moved, each club has him for a little.


@dataclass
class _Stint:
    club: str
    days: list[date]  # Of those of his games that are known, in order.
    is_dated: bool  # Whether they include his first and his last, or nearly.
    joined: float
    left: float


def date_stays(teams: Sequence[Team], part_of_season: PartOfSeason) -> None:
    """Set when each player of these teams, which are of one stored year, is with his team."""
    year = teams[0].year
    careers = _stints(year, days_played(year, with_postseason=False))
    games = regular_games(year)
    for stints in careers.values():
        for stint in (each for each in stints if each.is_dated):
            _date(stint, games[0].day, games[-1].day, part_of_season)
        for earlier, later in pairwise(stints):
            _date_move(earlier, later, part_of_season)
    in_postseason = {
        (f"{year}-{roster.club}", each.id)
        for roster in bundle.series_rosters().values()
        if roster.year == year
        for each in roster.players
    }
    for team in teams:
        for player in team.players:
            for stint in (x for x in careers[player.retro_id] if x.club == team.retro_code):
                joined = min(stint.joined, 1 - _SHORTEST_STAY)
                left = 1.0 if (team.id, player.id) in in_postseason else stint.left
                left = max(left, joined + _SHORTEST_STAY)
                player.usage = replace(player.usage, joined=round(joined, 4), left=round(left, 4))


def _stints(year: int, days: Mapping[Member, list[date]]) -> dict[str, list[_Stint]]:
    """Each man's clubs in order, with the season shared among them by his games with each."""
    lines = defaultdict(list)
    for roster in bundle.season(year):
        for each in filter(lambda player: player.retro_id, roster.players):
            lines[each.retro_id].append((each.stint, each.batting.games, roster.club.retro_code))
    careers: dict[str, list[_Stint]] = defaultdict(list)
    for player, own in lines.items():
        own.sort()
        parts = parts_of_season([games for _, games, _ in own])
        for (_, games, club), part in zip(own, parts, strict=True):
            known = days.get((player, club), [])
            is_dated = len(known) >= _MOST_GAMES * max(1, games)
            careers[player].append(_Stint(club, known, is_dated, *part))
    return careers


def _date(stint: _Stint, opening_day: date, closing_day: date, part: PartOfSeason) -> None:
    first, last = stint.days[0], stint.days[-1]
    began_there = first <= opening_day + _UNUSED_AT_EITHER_END
    ended_there = last >= closing_day - _UNUSED_AT_EITHER_END
    stint.joined = 0.0 if began_there else part(first - _UNUSED)
    stint.left = 1.0 if ended_there else part(last + _UNUSED + _NEXT_DAY)


def _date_move(earlier: _Stint, later: _Stint, part: PartOfSeason) -> None:
    """Keep a traded man from being with two clubs at once, unless he went back to the first."""
    if earlier.days and later.days and earlier.days[-1] > later.days[0]:
        earlier.left = earlier.left if earlier.is_dated else 1.0
        later.joined = part(later.days[0])
        return
    if later.is_dated:
        move = part(later.days[0])
    else:
        move = earlier.left
        if earlier.days:
            move = max(move, part(earlier.days[-1] + _NEXT_DAY))
        if later.days:
            move = min(move, part(later.days[0]))
    earlier.left = min(earlier.left, move) if earlier.is_dated else move
    later.joined = move
