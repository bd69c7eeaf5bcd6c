"""Who else could have played in a real game, and how rested the pitchers were.

The files name only the men who played, so the day's roster is inferred from the games around it.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from engine.baseball.field import CATCHER
from engine.baseball.lineup import Lineup
from engine.baseball.profile import MOST_DAYS_OFF
from engine.baseball.side import Side
from engine.baseball.team import Player, Team
from engine.competition.config import ClubEntry
from engine.competition.season.daily_roster import roster_limits
from engine.competition.season.squads import FEWEST_CATCHERS, real_squads
from engine.errors import TttError
from engine.history.games import stored_game
from engine.history.listings import Listing, listings_of
from engine.history.teams import game_without_cards
from engine.manager.usage.tracker import UsageTracker
from engine.scouting.days_played import days_played

_SEPTEMBER, _LAST_YEAR_OF_CALL_UPS = 9, 2019
_CALLED_UP = 7  # Days. In September, anyone who played this near the game is on the bench.
_FARTHEST = 30  # Days. A man who did not play this near the game was elsewhere, or hurt.
_OUTSIDE_HIS_STAY = 3  # Days before his first game or after his last count this many times.


class _Appearance(NamedTuple):
    day: date
    club: str


def with_real_bench(lineup: Lineup, listing: Listing, played: Collection[str]) -> Lineup:
    """`played` has the ids of those who appeared in the game. They are always on the roster."""
    team = lineup.team
    roster = _days_roster(team, listing, played)
    reserves = [each for each in lineup.reserves if each in roster]
    tracker = _recent_work(team, listing)
    resting = [
        each
        for each in reserves
        if each.is_pitcher and each.retro_id not in played and not tracker.is_rested(each)
    ]
    return replace(
        lineup,
        reserves=reserves,
        needs_work=dict.fromkeys(resting, 0.0),
        worked=tracker.worked,
        rest=tracker.rest,
    )


def _days_roster(team: Team, listing: Listing, played: Collection[str]) -> set[Player]:
    in_game = {player for player in team.players if player.retro_id in played}
    entry = ClubEntry(team.id, team.title, team.short_title)
    if squad := _series_squad(team, entry, listing):
        return in_game.union(squad)
    game = listing.game
    distances = _distances(team, game.day)
    nearest_first = sorted(distances, key=lambda each: (each not in in_game, distances[each]))
    catchers = [each for each in nearest_first if each.plays(CATCHER)]
    roster = in_game.union(catchers[:FEWEST_CATCHERS])
    size, _ = roster_limits(team, entry)
    has_call_ups = game.is_regular and _is_time_of_call_ups(game.day)
    for player in nearest_first:
        has_room = len(roster) < size and distances[player] <= _FARTHEST
        if has_room or (has_call_ups and distances[player] <= _CALLED_UP):
            roster.add(player)
    return roster


def _series_squad(team: Team, entry: ClubEntry, listing: Listing) -> list[Player]:
    """The one that a real postseason gives the team. The regular season has none."""
    if not (series := listing.series):
        return []
    club = listing.away if listing.away.id == team.id else listing.home
    squads = real_squads(team, entry, club.code, [(series, 0)])
    return [team.players[place] for squad in squads for place in squad.players]


def _is_time_of_call_ups(day: date) -> bool:
    return day.month >= _SEPTEMBER and day.year <= _LAST_YEAR_OF_CALL_UPS


def _distances(team: Team, day: date) -> dict[Player, int]:
    """How far each man's nearest game for the team is, if none for another team lies between.

    A season's stays would not do: they run from his first game to his last, through any injury.
    """
    players = team.by_retro_id()
    games: dict[str, list[_Appearance]] = {man: [] for man in players}
    for (man, club), days in days_played(day.year, with_postseason=True).items():
        if man in games:
            games[man] += [_Appearance(each, club) for each in days]
    distances = {}
    for man, own in games.items():
        last = max((each for each in own if each.day <= day), default=None)
        following = min((each for each in own if each.day > day), default=None)
        for_team = [each for each in (last, following) if each and each.club == team.retro_code]
        gaps = [abs((each.day - day).days) for each in for_team]
        if gaps:
            distances[players[man]] = min(gaps) if len(gaps) == 2 else gaps[0] * _OUTSIDE_HIS_STAY
    return distances


def _recent_work(team: Team, listing: Listing) -> UsageTracker:
    """The team's pitching in the days before, as a season would have counted it."""
    tracker, players = UsageTracker(team), team.by_retro_id()
    today = listing.game.day
    for day, side in _recent_sides(team, listing):
        outings = [each for each in side.outings if each.player.retro_id in players]
        for outing in outings:
            outing.player = players[outing.player.retro_id]  # The same man, with his card.
        tracker.record_pitching(MOST_DAYS_OFF + 1 - (today - day).days, outings)
    tracker.start_day(MOST_DAYS_OFF + 1, team.players)
    return tracker


def _recent_sides(team: Team, listing: Listing) -> Iterator[tuple[date, Side]]:
    today = listing.game.day
    for each in listings_of(today.year).values():
        game = each.game
        if game.id == listing.game.id:
            return
        is_ours = team.retro_code in (game.away.club, game.home.club)
        if is_ours and (today - game.day).days <= MOST_DAYS_OFF and (records := stored_game(game)):
            try:
                sides = game_without_cards(records).sides
            except TttError:
                continue  # Its pitchers pass for rested.
            yield game.day, next(side for side in sides if side.team.id == team.id)
